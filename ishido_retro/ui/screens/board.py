"""A match on the table: the cursor, placing a stone, and the computer's turns."""

from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.engine.squares import AROUND, COLUMNS, ROWS, SQUARES
from ishido_retro.engine.stones import COLOUR, EMPTY, SYMBOL
from ishido_retro.play.computer import Thought
from ishido_retro.play.match import Match
from ishido_retro.play.notation import SQUARE_NAMES, square_index
from ishido_retro.ui.input.events import STEPS, Action, Device
from ishido_retro.ui.pace import HURRIED, UNHURRIED, steps_for
from ishido_retro.ui.render import table
from ishido_retro.ui.render.canvas import Canvas, Hotspot
from ishido_retro.ui.render.scoreboard import draw_scoreboard
from ishido_retro.ui.screen import Screen

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

FLASH_MS = 1200
FLASH_PERIOD_MS = 400  # under three flashes a second
MESSAGE_MS = 5000
COMPUTER_PAUSE_MS = 600  # so that a person can see which stone it holds


class BoardScreen(Screen):
    opaque = True
    shows_board = True
    prompts = ""

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.cursor = square_index("f5")
        self.aiming = False  # the cursor has been put somewhere since the last move
        self.show_legal = False
        self.show_kin = False
        self.best_today: int | None = None
        self.message = ""
        self.marks: dict[int, str] = {}  # they go with the message
        self._message_ms: int | None = None
        self._flash_ms = 0
        self._thought: Thought | None = None
        self._thinking_ms = 0
        self._hotspots: list[Hotspot] = []

    @property
    def persons_turn(self) -> bool:
        return not self.match.game.over and self.match.seat.is_person

    def say(self, message: str, marks: dict[int, str] | None = None, lasting: bool = False) -> None:
        self.message, self.marks = message, marks or {}
        self._message_ms = None if lasting else MESSAGE_MS
        self.app.redraw()

    def position_changed(self) -> None:
        self._thought, self._thinking_ms, self._flash_ms = None, 0, 0
        self.aiming = False
        self.say("")

    def act(self, action: Action) -> None:
        if action in STEPS:
            row, column = divmod(self.cursor, COLUMNS)
            across, down = STEPS[action]
            self.aim((row + down) % ROWS * COLUMNS + (column + across) % COLUMNS)
        elif action in (Action.NEXT, Action.PREVIOUS):
            way = 1 if action is Action.NEXT else -1
            onward = ((self.cursor + way * step) % SQUARES for step in range(1, SQUARES + 1))
            self.aim(next(filter(self.match.game.state.is_legal, onward), self.cursor))
        elif action is Action.CONFIRM:
            self.try_square(self.cursor)

    def aim(self, square: int) -> None:
        if square != self.cursor or not self.aiming:
            self.cursor, self.aiming = square, True
            self.app.redraw()

    def click(self, square: int) -> None:
        previewed = self.aiming and square == self.cursor
        self.aim(square)
        if previewed or not self.app.home.touch:
            self.try_square(square)

    def try_square(self, square: int) -> None:
        if not self.persons_turn:
            return
        if refusal := self.match.game.why_not(SQUARE_NAMES[square]):
            blamed = dict.fromkeys(map(square_index, refusal.at_fault), "fault")
            self.say(refusal.reason, blamed | {square: "refused"})
            self.app.ring("refusal")
        else:
            self.place(square)

    def place(self, square: int) -> None:
        neighbours = self.match.place(SQUARE_NAMES[square])
        self.position_changed()
        self.app.ring("four-way" if neighbours == 4 else "clack")
        if neighbours == 4:
            self._flash_ms = FLASH_MS
        self.placed(neighbours)

    def placed(self, neighbours: int) -> None:
        """A stone has just gone down."""

    @property
    def flashing(self) -> bool:
        return self._flash_ms > 0

    @property
    def _flash_lit(self) -> bool:
        steady = not self.app.settings.animation
        return self.flashing and (
            steady or -self._flash_ms % FLASH_PERIOD_MS < FLASH_PERIOD_MS // 2
        )

    def tick(self, elapsed_ms: int) -> None:
        if self.message and self._message_ms is not None:
            self._message_ms -= elapsed_ms
            if self._message_ms <= 0:
                self.say("")
        if self.flashing:
            was_lit, self._flash_ms = self._flash_lit, max(0, self._flash_ms - elapsed_ms)
            if was_lit != self._flash_lit or not self.flashing:
                self.app.redraw()
        elif not self.match.game.over and not self.match.seat.is_person:
            self._think(elapsed_ms)

    def _think(self, elapsed_ms: int) -> None:
        self._thinking_ms += elapsed_ms
        if self._thought is None:
            self._thought = Thought.about(self.match, self.match.seat.kind)
            return
        due = self._thinking_ms >= COMPUTER_PAUSE_MS
        square = self._thought.step(steps_for(elapsed_ms, HURRIED if due else UNHURRIED))
        if square and due:
            self.place(square_index(square))

    def draw(self, canvas: Canvas) -> None:
        table.draw_board(canvas)
        draw_scoreboard(canvas, self.match, self.app.settings.roman, self.best_today)
        self.draw_play(canvas)
        canvas.hotspots += self._square_hotspots(canvas)
        self.draw_words(canvas)

    def _square_hotspots(self, canvas: Canvas) -> list[Hotspot]:
        if not self._hotspots or self._hotspots[-1].area != canvas.squares[-1]:
            self._hotspots = [
                Hotspot(area, partial(self.click, at), partial(self.aim, at), SQUARE_NAMES[at])
                for at, area in enumerate(canvas.squares)
            ]
        return self._hotspots

    def draw_play(self, canvas: Canvas) -> None:
        state = self.match.game.state
        table.draw_stones(canvas, self.match.game)
        if self.persons_turn and (self.show_legal or self.show_kin):
            self._draw_aids(canvas)
        if self._flash_lit:
            for square in AROUND[state.square_of(state.placed - 1)]:
                table.mark(canvas, "flash", square)
        for square, name in self.marks.items():
            table.mark(canvas, name, square)
        if (
            self.persons_turn
            and self.on_top
            and (self.aiming or self.app.device is not Device.MOUSE)
        ):
            if state.board.cells[self.cursor] == EMPTY and self.marks.get(self.cursor) != "refused":
                canvas.stone(state.stone(), *canvas.squares[self.cursor][:2])
            table.mark(canvas, "cursor", self.cursor)

    def _draw_aids(self, canvas: Canvas) -> None:
        state = self.match.game.state
        held = state.stone()
        for square, stone in enumerate(state.board.cells[:SQUARES]):
            if self.show_legal and state.is_legal(square):
                table.mark(canvas, "legal", square)
            if self.show_kin and stone != EMPTY:
                if COLOUR[stone] == COLOUR[held]:
                    table.mark(canvas, "kin-colour", square)
                if SYMBOL[stone] == SYMBOL[held]:
                    table.mark(canvas, "kin-symbol", square)

    def draw_words(self, canvas: Canvas) -> None:
        if self.message and not table.draw_status(canvas, self.message):
            table.draw_banner(canvas, self.message, next(reversed(self.marks), self.cursor))
