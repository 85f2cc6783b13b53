"""What a screen may ask of its machine."""

from typing import NamedTuple

from ishido_retro.graphics.colour_models import ColourModel
from ishido_retro.graphics.colours import ACCENT, BLACK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.machines.style import Style

_COLUMNS, _ROWS = 12, 8  # as the rules number the squares, row by row


class Theme(NamedTuple):
    """Which palette entry plays each part."""

    paper: int
    ink: int
    accent: int
    faint: int  # what cannot be chosen
    chosen_paper: int
    chosen_ink: int
    bar_paper: int
    bar_ink: int
    title_paper: int
    title_ink: int
    message_paper: int
    message_ink: int
    button_ink: int
    chosen_button_ink: int
    faint_clashes: bool = False  # the faint colour cannot be shown beside a stone's

    @property
    def mount(self) -> int:
        """For quiet lines round stones and their colours."""
        return self.ink if self.faint_clashes else self.faint


# For a machine whose colours are chosen: the menus take on the board's.
LACQUER = Theme(
    paper=DEEP, ink=WHITE, accent=ACCENT, faint=MID, chosen_paper=ACCENT, chosen_ink=BLACK,
    bar_paper=PALE, bar_ink=BLACK, title_paper=BLACK, title_ink=ACCENT,
    message_paper=PALE, message_ink=BLACK,
    button_ink=WHITE, chosen_button_ink=BLACK,
)  # fmt: skip


class Metrics(NamedTuple):
    row: int  # the height of an item in a menu
    button: int  # from one line of buttons to the next
    pad: Point  # between a frame and its text
    border: Point  # the thickness of a panel's frame
    dialog: int  # the usual width of a dialog
    leading: int = 0  # between lines of running text
    proportional: tuple[str, ...] = ()  # which of the "text" and "heading" fonts are


class Pouch(NamedTuple):
    area: Rect
    first_mark: Point
    pitch: Point
    columns: int


class Layout(NamedTuple):
    board: Point
    cell: Point
    touchstone: Point
    scoreboard: Rect
    pouch: Pouch
    status: Rect
    menus: Rect
    logo: Point
    title_menu: Point  # the middle of its bottom edge
    rulers: Point  # the left edge of the tags down the board's side, and the top of those across it
    messages: tuple[Rect, ...] = ()  # off the board; a message takes the first that holds it
    lists: tuple[Rect, ...] = ()  # with none of those: for the sites' stones, and for what fits
    clock_bar: Rect | None = None  # it empties as a clock runs
    legend: Rect | None = None
    captions: tuple[tuple[Rect, str], ...] = ()
    upright: bool = False  # 8 across and 12 down: a1 stays top left, and the letters run down

    @property
    def board_shape(self) -> Point:
        """How many squares the player sees across, and down."""
        return (_ROWS, _COLUMNS) if self.upright else (_COLUMNS, _ROWS)

    def place_of(self, square: int) -> Point:
        """How many squares across and down the screen it is."""
        row, column = divmod(square, _COLUMNS)
        return (row, column) if self.upright else (column, row)

    def square_at(self, across: int, down: int) -> int:
        column, row = (down, across) if self.upright else (across, down)
        return row * _COLUMNS + column

    def square(self, square: int) -> Rect:
        (across, down), (width, height) = self.place_of(square), self.cell
        return Rect(self.board[0] + across * width, self.board[1] + down * height, width, height)

    def squares_under(self, area: Rect) -> set[int]:
        def reached(start: int, stop: int, axis: int) -> range:
            first, last = ((at - self.board[axis]) // self.cell[axis] for at in (start, stop - 1))
            return range(max(first, 0), min(last + 1, self.board_shape[axis]))

        across, down = reached(area.x, area.right, 0), reached(area.y, area.bottom, 1)
        if self.upright:
            across, down = down, across
        return {row * _COLUMNS + column for row in down for column in across}

    def square_beside(self, square: int, across: int, down: int) -> int:
        """The square that an arrow leads to, round the edges."""
        (x, y), (wide, tall) = self.place_of(square), self.board_shape
        return self.square_at((x + across) % wide, (y + down) % tall)

    @property
    def squares(self) -> Rect:
        (wide, tall), (width, height) = self.board_shape, self.cell
        return Rect(*self.board, wide * width, tall * height)


class SpriteRoom(NamedTuple):
    """How many sprites of 8×8 a console can show."""

    in_all: int
    on_a_line: int


class Card(NamedTuple):
    """What the chooser tells of a machine. Each part is a message."""

    maker: str
    limits: str  # of its picture, in plain words
    release: str  # who published the game on it and when, as far as is known


class Machine(NamedTuple):
    name: str
    title: str
    order: int  # its place in any list of machines
    card: Card
    size: Point
    colours: ColourModel
    layout: Layout
    theme: Theme
    metrics: Metrics
    stonesets: tuple[str, ...]  # the default first
    colour_blind_sets: tuple[str, ...]
    boards: tuple[str, ...]
    style: Style = Style()
    sprites: SpriteRoom | None = None  # if it cannot draw what moves into its picture
    nickname: str = ""  # if its title is a long one
    tube: bool = False  # its pixels were not square, and filled a 4:3 picture
    dot_shape: float = 0  # a pixel's height over its width, where its clock says otherwise
    is_default: bool = False
    is_for_narrow_screens: bool = False  # phones, and the smallest handhelds

    @property
    def file_name(self) -> str:
        """Of its module here, its art folder and its limits."""
        return self.name.replace("-", "_")

    @property
    def short_title(self) -> str:
        return self.nickname or self.title

    @property
    def tint_names(self) -> tuple[str, ...]:
        """The two makes of a machine that came in two, or none."""
        return tuple(tint.name for tint in self.colours.tints)

    @property
    def has_a_board_for_each_set(self) -> bool:
        return len(self.boards) > 1 and set(self.boards) >= set(self.stonesets)

    @property
    def stone_size(self) -> Point:
        return self.layout.cell

    @property
    def area(self) -> Rect:
        return Rect(0, 0, *self.size)

    @property
    def pixel_height(self) -> float:
        return (self.dot_shape or self.size[0] * 3 / 4 / self.size[1]) if self.tube else 1.0
