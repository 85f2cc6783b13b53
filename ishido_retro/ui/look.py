"""A display with a stoneset and a board, loaded and ready to draw."""

from functools import cached_property, lru_cache

from ishido_retro.displays import DISPLAYS, art
from ishido_retro.displays.display import Display
from ishido_retro.displays.stone_rules import stones_of
from ishido_retro.storage.pictures import Picture, StoneArt
from ishido_retro.ui.font import Font
from ishido_retro.ui.sprites import Sprite


class _Sprites(dict[str, Sprite]):
    """One bank's pictures, each made into a sprite when it is first drawn."""

    def __init__(self, display: Display, bank: str) -> None:
        self._display, self._bank = display, f"{display.name}/{bank}"

    def __missing__(self, name: str) -> Sprite:
        self[name] = Sprite.of(art.bank(self._bank).pictures[name], self._display)
        return self[name]


@lru_cache(maxsize=len(DISPLAYS))
def _chrome(name: str) -> tuple[_Sprites, Font, Font]:
    display, pictures = DISPLAYS[name], art.bank(f"{name}/chrome").pictures
    text, heading = (
        Font(pictures[font], font in display.metrics.proportional) for font in ("text", "heading")
    )
    return _Sprites(display, "chrome"), text, heading


class Look:
    def __init__(
        self, display: Display, stone_art: StoneArt, board: str, other_palette: bool = False
    ) -> None:
        self.display = display
        self.stone_art = stone_art
        self.board_name = board
        self.chrome, self.text, self.heading = _chrome(display.name)
        self.board = _Sprites(display, f"board/{board}")
        self.table = _Sprites(display, "table")
        self.title = _Sprites(display, "title")
        self._other = display.other_palette[1] if other_palette and display.other_palette else ()

    @cached_property
    def palette(self) -> tuple[int, ...]:
        return self._other or art.palette_for(self.display, self.stone_art, self.board_name)

    @cached_property
    def title_palette(self) -> tuple[int, ...]:
        return self._other or art.bank(f"{self.display.name}/title").palette

    @cached_property
    def stone_pictures(self) -> list[Picture]:
        return stones_of(self.display, self.stone_art)

    @cached_property
    def stones(self) -> list[Sprite]:
        return [Sprite.of(stone, self.display) for stone in self.stone_pictures]

    def with_art(self, stone_art: StoneArt) -> "Look":
        look = Look(self.display, stone_art, self.board_name, bool(self._other))
        look.board = self.board
        return look
