"""`make cartridge`: writes dist/ishido.gb, and leaves its C in dist/cartridge to be read."""

import shutil
import sys
from pathlib import Path

from tools.cartridge.build import BuildError, build_in
from tools.translator.source import TranslationError

_DIST = Path(__file__).resolve().parents[2] / "dist"

if __name__ == "__main__":
    shutil.rmtree(folder := _DIST / "cartridge", ignore_errors=True)
    folder.mkdir(parents=True)
    try:
        cartridge = build_in(folder)
    except (BuildError, TranslationError) as error:
        sys.exit(str(error))
    (_DIST / "ishido.gb").write_bytes(cartridge.rom)
    print(f"dist/ishido.gb uses {cartridge.rom_used:,} of its {len(cartridge.rom):,} bytes")
