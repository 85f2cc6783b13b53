"""The Macintosh's proportional font, plain and bold."""

from tools.art.kit.fonts import bold, font_sheet, tall
from tools.art.kit.paint import Array, grid


def fonts() -> dict[str, Array]:
    slim = {"i": grid("# . . # # # # # # ."), "l": grid("#. #. #. #. #. #. #. #. .# ..")}
    letters = tall() | slim
    return {
        "text": font_sheet(letters, width=8, height=13, top=2),
        "heading": font_sheet(bold(letters), width=8, height=13, top=2),
    }
