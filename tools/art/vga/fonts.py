"""VGA's 8×16 font, with serifs."""

from tools.art.kit.fonts import each, font_sheet, scribe, taller
from tools.art.kit.paint import Array


def fonts() -> dict[str, Array]:
    letters = each(scribe(), lambda mask: taller(mask, range(1, 3), range(6, 8)))
    sheet = font_sheet(letters, width=8, height=16, top=2)
    return {"text": sheet, "heading": sheet}
