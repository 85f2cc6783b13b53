"""EGA's 8×14 font, with serifs."""

from tools.art.kit.fonts import font_sheet, scribe
from tools.art.kit.paint import Array


def fonts() -> dict[str, Array]:
    sheet = font_sheet(scribe(), width=8, height=14, top=2)
    return {"text": sheet, "heading": sheet}
