"""`python -m tools.bench [PART...] [DISPLAY...]`"""

import platform
import sys
from importlib import import_module

from ishido_retro.machines.catalogue import MACHINES

PARTS = (
    "engine",
    "frames",
    "animations",
    "window",
    "files",
    "library",
    "thinking",
    "strength",
    "rivals",
    "coach",
    "cartridge",
    "translation",
)
FOR_EACH_DISPLAY = ("frames", "animations", "window")


def main(names: list[str]) -> None:
    displays = [name for name in names if name in MACHINES]
    parts = [name for name in names if name not in MACHINES]
    if unknown := set(parts) - set(PARTS):
        raise SystemExit(f"no such part: {', '.join(unknown)}; choose from {', '.join(PARTS)}")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for part in parts or (FOR_EACH_DISPLAY if displays else PARTS):
        module = import_module(f"tools.bench.{part}")
        print(f"\n{part}: {module.__doc__}", flush=True)
        if displays and part in FOR_EACH_DISPLAY:
            module.run(displays)
        else:
            module.run()


if __name__ == "__main__":
    main(sys.argv[1:])
