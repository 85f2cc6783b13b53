"""The C128's 8×8 font, with every upright two pixels thick."""

from tools.art.kit.fonts import each, font_sheet, heavy, plain
from tools.art.kit.paint import Array


def fonts() -> dict[str, Array]:
    sheet = font_sheet(each(plain(), heavy), width=8, height=8, top=0)
    return {"text": sheet, "heading": sheet}
