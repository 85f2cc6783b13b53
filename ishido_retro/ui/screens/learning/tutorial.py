"""A short lesson on a set deal: the stones, each kind of move, a first 4-way and the end."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES, square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action, Device
from ishido_retro.ui.render import bars, board_drawing
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.spacing import has_pull_downs
from ishido_retro.ui.screens.board.screen import BoardScreen
from ishido_retro.ui.screens.puzzles.screen import open_first_puzzle, open_puzzles
from ishido_retro.ui.screens.starting.setup import play_at_once
from ishido_retro.ui.widgets.menus import draw_corner_button
from ishido_retro.ui.widgets.questions import Question, confirm, nothing
from ishido_retro.ui.widgets.rows import Row


class Step(NamedTuple):
    stone: str
    square: str
    words: str


SITE = "g4"
LESSON = (
    Step("A4", "e4", "A stone goes beside one of its own colour. Put it on the ring."),
    Step("D1", "f3", "Or beside one with its symbol."),
    Step("D4", "e3", "Two neighbours: one must match its colour, the other its symbol."),
    Step("C6", "k8", "The dark Beyond scores nothing, but it is a good place to park a stone."),
    Step("A5", "e5", "Put this one on the ring, and see the gap that it leaves."),
    Step("A2", "f5", "A 3-way: two match its colour and one its symbol. Or the reverse."),
    Step("E1", "g3", "The dot will be a 4-way. The ring gives it two with the symbol of [B1]"),
    Step("B5", "h5", "The ring is a step toward two more for the dot, of the colour of [B1]"),
    Step("B6", "h4", "The ring closes the last side. The dot then has two of each."),
    Step("B1", SITE, "Here is the stone you built for. Make the 4-way!"),
)
BUILDING_FROM = 6  # the step at which the dot appears
LAST_WORDS = "A 4-way! Each is worth more than the last."
_HOW_IT_ENDS = (
    "A game ends when the pouch is empty, which earns a bonus, or when your stone fits nowhere."
)
_WHAT_A_COLOUR_IS = {"ishido": "A colour is tile and ink together."}
_LAST_WORDS_MS = 4000
_HEADINGS = {
    Device.MOUSE: "Tutorial (a click here leaves)",
    Device.FINGER: "Tutorial",
    Device.KEYS: "Tutorial (Esc leaves)",
    Device.PAD: "Tutorial (A places, B leaves)",
}
_OPENING = ("E5", "D3", "C4", "F6", "A1", "B2")


def lesson_deal() -> Deal:
    first = [step.stone for step in LESSON]
    rest = Counter(STONE_NAMES * 2) - Counter((*_OPENING, *first))
    return Deal.of(_OPENING, [*first, *rest.elements()])


def _way_on(app: App, play: Run | None) -> Row:
    if play is None and app.is_in_a_game and not app.flow.match.game.over:
        return Row("back-to-my-game", "Back to my game", nothing)
    return Row(
        "a-first-game", "A first game", play or partial(play_at_once, app, app.flow.quick_setup())
    )


class Tutorial(BoardScreen):
    ends_with_a_choice = True

    def __init__(self, app: App, play: Run | None = None) -> None:
        """`play` starts the game that the player had asked for, if there was one."""
        super().__init__(app, Match(Setup(), lesson_deal()))
        self.way_on = _way_on(app, play)
        self._since_end_ms = 0

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        if self.step is None and self.ends_with_a_choice:
            self._since_end_ms += elapsed_ms
            if self._since_end_ms >= _LAST_WORDS_MS:
                self._offer_what_next()

    @property
    def heading(self) -> str:
        return _HEADINGS[self.app.device]

    @property
    def step(self) -> Step | None:
        done = self.match.game.board.move_count
        return LESSON[done] if done < len(LESSON) else None

    @property
    def persons_turn(self) -> bool:
        return self.step is not None

    def act(self, action: Action) -> None:
        if action is Action.BACK and self.put_message_away():
            return
        if action in (Action.BACK, Action.MENU):
            self.close()
        elif action in TURNS and self.step:
            self.aim(square_index(self.step.square))  # any other square would be refused
        else:
            super().act(action)

    def _ask_to_leave(self) -> None:
        """On a Game Boy its button is the menu's, which promises no such thing."""
        confirm(self.app, "Tutorial", "Leave the tutorial?", "Leave", self.close)

    def _offer_what_next(self) -> None:
        if self.on_top and not self.flashing:
            self.app.open(_WhatNext(self))

    def try_square(self, square: int) -> None:
        if self.step is None:
            self._offer_what_next()
        elif SQUARE_NAMES[square] != self.step.square and self.match.game.board.is_legal(square):
            self.say("That is legal too, but for now use the ring.")
        else:
            super().try_square(square)

    @property
    def _signs(self) -> dict[int, str]:
        step = self.step
        if step is None:
            return {}
        is_building = self.match.game.board.move_count >= BUILDING_FROM
        site = {square_index(SITE): "legal"} if is_building else {}
        return site | {square_index(step.square): "hint"}

    @property
    def saying(self) -> Message:
        words = self.step.words if self.step else LAST_WORDS
        played = map(square_index, self.match.game.moves)
        return Message(self.message or words, (*self._signs, *self.marks, *played))

    def message_clicked(self) -> None:
        if self.step is None:
            self._offer_what_next()
        else:
            super().message_clicked()

    def draw_words(self, canvas: Canvas) -> None:
        bars.draw_heading(canvas, self.heading)
        if has_pull_downs(canvas) and self.app.device is not Device.FINGER:
            canvas.hot(canvas.layout.menus, self.close, id="close")
        else:
            draw_corner_button(canvas, Row("close", "Leave", self._ask_to_leave))
        if self.step is None:
            canvas.hot(canvas.layout.squares, self._offer_what_next, id="board")
        for square, name in self._signs.items():
            board_drawing.mark(canvas, name, square)
        if self.on_top:
            super().draw_words(canvas)


class _WhatNext(Question):
    def __init__(self, lesson: Tutorial) -> None:
        app, self._lesson = lesson.app, lesson
        game = lesson.way_on._replace(run=self._leaving(lesson.way_on.run or nothing))
        puzzle = Row(
            "a-first-puzzle", "A first puzzle", self._leaving(partial(open_first_puzzle, app))
        )
        super().__init__(app, "You are ready", _HOW_IT_ENDS, game, puzzle)

    def _leaving(self, run: Run) -> Run:
        def leave_and_run() -> None:
            self._lesson.close()
            run()

        return leave_and_run

    def dismiss(self) -> None:
        self.close()
        self._lesson.close()


def open_tutorial(app: App, play: Run | None = None) -> None:
    app.flow.note_lesson_offered()
    app.open(Tutorial(app, play))
    colours = "".join(f"[{colour}1]" for colour in "ABCDEF")
    symbols = "".join(f"[A{symbol}]" for symbol in "123456")
    remark = _WHAT_A_COLOUR_IS.get(app.flow.preferences.look.stoneset, "")
    text = f"Six colours. {remark}".strip() + f"\n{colours}\n\nSix symbols.\n{symbols}"
    app.open(Question(app, "The stones", text, Row("begin", "Begin", nothing)))


def after_offering_lesson(app: App, play: Run) -> None:
    """A new player is asked, once, whether to learn first."""
    if app.flow.is_new_player():
        offer_lesson(app, play)
    else:
        play()


def offer_lesson(app: App, play: Run) -> None:
    def decline(instead: Run) -> None:
        app.flow.note_lesson_offered()
        instead()

    text = "New to Ishido? The tutorial takes two minutes."
    rows = [
        Row("tutorial", "Tutorial", partial(open_tutorial, app, play), key="t"),
        Row("just-play", "Just play", partial(decline, play), key="p"),
    ]
    if app.flow.kiosk:  # a visitor does not pass the title
        rows.append(Row("puzzles", "Puzzles", partial(decline, partial(open_puzzles, app))))
    app.open(Question(app, "Welcome", text, *rows))
