"""The tutorial, on a set deal: the stones, each kind of move, a first 4-way and the Oracle."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from ishido_retro.flow.plain_look import plain_look
from ishido_retro.flow.preferences import ChosenLook
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES, square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action, Device
from ishido_retro.ui.render import bars, board_drawing, prose
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.spacing import has_pull_downs
from ishido_retro.ui.screens.board.screen import BoardScreen
from ishido_retro.ui.screens.learning.sample_reading import SampleReading
from ishido_retro.ui.screens.puzzles.screen import open_first_puzzle, open_puzzles
from ishido_retro.ui.screens.starting.setup import play_at_once
from ishido_retro.ui.widgets.menus import draw_corner_button
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row


class Step(NamedTuple):
    stone: str
    square: str
    words: str  # a message


SITE = "g4"
TUTORIAL_STEPS = (
    Step(
        "A4", "e4", tr_noop("A stone can go next to one of the same colour. Use the marked square.")
    ),
    Step("D1", "f3", tr_noop("A stone can also go next to one with the same symbol.")),
    Step("D4", "e3", tr_noop("Two neighbours: match one by colour and the other by symbol.")),
    Step(
        "C6",
        "k8",
        tr_noop("The outer edge scores nothing. Use it for stones that you do not need."),
    ),
    Step("A5", "e5", tr_noop("Put this one on the marked square, to leave a gap for the next.")),
    Step(
        "A2",
        "f5",
        tr_noop("Three neighbours: match two by colour and one by symbol, or the reverse."),
    ),
    # Translators: [B1] is drawn as a stone. Keep it first or last, where small screens have room.
    Step(
        "E1", "g3", tr_noop("Now build a 4-way: surround the dot with four stones that match [B1]")
    ),
    Step("B5", "h5", tr_noop("Put this one here, so that the next can reach the dot's last side.")),
    Step(
        "B6",
        "h4",
        tr_noop("Close the last side: two then match by colour, two by symbol, for [B1]"),
    ),
    Step("B1", SITE, tr_noop("This is the stone that you built for. Place it to make the 4-way!")),
)
BUILDING_FROM = 6  # the step at which the dot appears
LAST_WORDS = tr_noop("A 4-way! Each one scores more than the one before.")
_LAST_WORDS_MS = 4000
_HEADINGS = {
    Device.MOUSE: tr_noop("Tutorial (click here to leave)"),
    Device.FINGER: tr_noop("Tutorial"),
    Device.KEYS: tr_noop("Tutorial (Esc to leave)"),
    Device.PAD: tr_noop("Tutorial (A Place, B Leave)"),
}
_COLOURS = "".join(f"[{colour}1]" for colour in "ABCDEF")
_SYMBOLS = "".join(f"[A{symbol}]" for symbol in "123456")
_OPENING = ("E5", "D3", "C4", "F6", "A1", "B2")


def _deal() -> Deal:
    first = [step.stone for step in TUTORIAL_STEPS]
    rest = Counter(STONE_NAMES * 2) - Counter((*_OPENING, *first))
    return Deal.of(_OPENING, [*first, *rest.elements()])


def _way_on(app: App, play: Run | None) -> Row:
    """Return the button that leads from the tutorial to a game."""
    if play is None and app.is_in_a_game and not app.flow.match.game.over:
        return Row("back-to-my-game", tr("Back to my game"), nothing)
    return Row(
        "a-first-game",
        tr("Play a game"),
        play or partial(play_at_once, app, app.flow.quick_setup()),
    )


class Tutorial(BoardScreen):
    ends_with_a_choice = True

    def __init__(self, app: App, play: Run | None = None) -> None:
        """Set out the board. `play` starts the game that the player had asked for, if any."""
        super().__init__(app, Match(Setup(), _deal()))
        self.way_on = _way_on(app, play)
        self.own_look = plain_look(app.flow.preferences.look)
        self._since_end_ms = 0
        self._has_shown_the_oracle = False

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        if self.step is None and self.ends_with_a_choice:
            self._since_end_ms += elapsed_ms
            if self._since_end_ms >= _LAST_WORDS_MS:
                self._go_on()

    @property
    def heading(self) -> str:
        return tr(_HEADINGS[self.app.device])

    @property
    def step(self) -> Step | None:
        done = self.match.game.board.move_count
        return TUTORIAL_STEPS[done] if done < len(TUTORIAL_STEPS) else None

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
        """Ask before leaving, since on a Game Boy the button looks like the menu's."""
        leave = Row("yes", tr_context("tutorial", "Leave"), self.close, key="y")
        stay = Row("cancel", tr("Keep going"), nothing, key="n")
        question = Question(self.app, tr("Tutorial"), tr("Leave the tutorial?"), leave, stay)
        question.move_to(1)  # so that a repeated press does no harm
        self.app.open(question)

    def _go_on(self) -> None:
        """Go on from the 4-way: to the Oracle's answer, and from that to the ways on."""
        if not self.on_top or self.celebration:
            return
        if not self._has_shown_the_oracle:
            self._has_shown_the_oracle, self._since_end_ms = True, _LAST_WORDS_MS
            self.app.open(SampleReading(self.app, self.match.game))
            return
        lesson_stones, self.own_look = self.own_look, None
        self.app.open(_WhatNext(self, lesson_stones))

    def try_square(self, square: int) -> None:
        if self.step is None:
            self._go_on()
        elif SQUARE_NAMES[square] != self.step.square and self.match.game.board.is_legal(square):
            self.say(tr("It fits there too, but for now use the marked square."))
        else:
            super().try_square(square)

    @property
    def _signs(self) -> dict[int, str]:
        """The marks on the square to play, and on the 4-way that is being built."""
        step = self.step
        if step is None:
            return {}
        is_building = self.match.game.board.move_count >= BUILDING_FROM
        site = {square_index(SITE): "legal"} if is_building else {}
        return site | {square_index(step.square): "hint"}

    @property
    def saying(self) -> Message:
        words = prose.markup(tr(self.step.words if self.step else LAST_WORDS))
        played = map(square_index, self.match.game.moves)
        return Message(self.message or words, (*self._signs, *self.marks, *played))

    def message_clicked(self) -> None:
        if self.step is None:
            self._go_on()
        else:
            super().message_clicked()

    def draw_words(self, canvas: Canvas) -> None:
        bars.draw_heading(canvas, self.heading)
        if has_pull_downs(canvas) and self.app.device is not Device.FINGER:
            canvas.hot(canvas.layout.menus, self.close, id="close")
        else:
            leave = Row("close", tr_context("tutorial", "Leave"), self._ask_to_leave)
            draw_corner_button(canvas, leave)
        if self.step is None:
            canvas.hot(canvas.layout.squares, self._go_on, id="board")
        for square, name in self._signs.items():
            board_drawing.mark(canvas, name, square)
        if self.on_top:
            super().draw_words(canvas)


class _WhatNext(Question):
    def __init__(self, tutorial: Tutorial, lesson_stones: ChosenLook | None) -> None:
        """`lesson_stones` are the tutorial's, if they are not the player's own."""
        app, self._tutorial = tutorial.app, tutorial
        game = tutorial.way_on._replace(run=self._leaving(tutorial.way_on.run or nothing))
        puzzle = Row(
            "a-first-puzzle", tr("Try a puzzle"), self._leaving(partial(open_first_puzzle, app))
        )
        text = tr(
            "A game ends when your stone fits nowhere, or when you empty the pouch, "
            "which earns a bonus."
        )
        rows = [game, puzzle]
        if lesson_stones:
            colours = tr("The six colours in your games:")
            text += prose.markup(f"\n\n{colours}\n{_COLOURS}")
            keep = partial(self._keep, lesson_stones)
            rows.append(Row("keep-the-stones", tr("Keep the plain stones"), keep))
        super().__init__(app, tr("You are ready"), text, *rows)

    def _keep(self, look: ChosenLook) -> None:
        self.app.flow.preferences.choose(stonesets={look.machine.name: look.stoneset})
        self.app.open(_WhatNext(self._tutorial, None))

    def _leaving(self, run: Run) -> Run:
        def leave_and_run() -> None:
            self._tutorial.close()
            run()

        return leave_and_run

    def dismiss(self) -> None:
        self.close()
        self._tutorial.close()


def open_tutorial(app: App, play: Run | None = None) -> None:
    app.flow.note_tutorial_offered()
    app.open(Tutorial(app, play))
    lines = tr("There are six colours:"), _COLOURS, "", tr("And six symbols:"), _SYMBOLS
    text = prose.markup("\n".join(lines))
    app.open(Question(app, tr("The stones"), text, Row("begin", tr("Begin"), nothing)))


def after_offering_tutorial(app: App, play: Run) -> None:
    """Start a game, but first offer the tutorial to a player who is new."""
    if app.flow.is_new_player():
        offer_tutorial(app, play)
    else:
        play()


def offer_tutorial(app: App, play: Run) -> None:
    def decline(instead: Run) -> None:
        app.flow.note_tutorial_offered()
        instead()

    text = tr("New to Ishido? The tutorial takes two minutes.")
    rows = [
        Row("tutorial", tr("Tutorial"), partial(open_tutorial, app, play), key="t"),
        Row("just-play", tr("Just play"), partial(decline, play), key="p"),
    ]
    if app.flow.kiosk:  # a visitor does not pass the title
        rows.append(Row("puzzles", tr("Puzzles"), partial(decline, partial(open_puzzles, app))))
    app.open(Question(app, tr("Welcome"), text, *rows))
