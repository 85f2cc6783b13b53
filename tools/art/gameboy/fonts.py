"""The Game Boy's fonts: a narrow one for long text, and a bold one of whole tiles."""

from pathlib import Path

from tools.art.kit.fonts import (
    bold,
    font_sheet,
    plain,
    read_alphabet,
)
from tools.art.kit.paint import (
    Array,
)


def fonts() -> dict[str, Array]:
    narrow = plain() | read_alphabet(Path(__file__).with_name("narrow_font.txt"), 8)
    return {
        "text": font_sheet(narrow, width=7, height=8, top=0),
        "heading": font_sheet(bold(plain()), width=8, height=8, top=0),
    }
