"""CGA's 8×8 font, of thick and thin strokes."""

from tools.art.kit.fonts import each, font_sheet, plain, thick_and_thin
from tools.art.kit.paint import Array


def fonts() -> dict[str, Array]:
    sheet = font_sheet(each(plain(), thick_and_thin), width=8, height=8, top=0)
    return {"text": sheet, "heading": sheet}
