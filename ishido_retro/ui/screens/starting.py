"""The ways into a game: each asks what it must, tells the flow, and shows the table."""

from collections.abc import Callable
from functools import partial

from ishido_retro.flow.keeper import GoingBackError
from ishido_retro.flow.tables import NameTakenError
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.match import Match
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action
from ishido_retro.ui.interval import Interval
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.screens.costs import assisted_cost
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import DIGIT_KEYS, TextBox


def start_game(app: App, setup: Setup, deal: int | None = None) -> None:
    app.flow.start(setup, deal)
    _show_game(app)


def start_again(app: App) -> None:
    app.flow.start_again()
    _show_game(app)


class _CostlyQuestion(Question):
    """Tab and Enter place a stone with no need to look, so they must not choose what costs."""

    def act(self, action: Action) -> None:
        if action not in TURNS:
            super().act(action)


class _GameAtRisk(_CostlyQuestion):
    def dismiss(self) -> None:
        self.choose(self.rows()[0])


def _show_game(app: App) -> None:
    app.to_game()
    if app.flow.match.game.over or not (at_risk := app.flow.games_put_at_risk()):
        return

    def open_the_other() -> None:
        if other := app.flow.find.game_with_identity(at_risk[0].identity):
            open_game(app, other)

    title = "Tournament" if app.flow.match.setup.tournament else "Practice"
    text = "You have an unfinished game on this deal. Going further here puts it out of the tables."
    rows = Row("Open that game", open_the_other), Row("Play here", nothing)
    app.open(_GameAtRisk(app, title, text, *rows))


def open_game(app: App, match: Match, going_back: bool = False) -> None:
    try:
        app.flow.open(match, going_back)
    except GoingBackError:
        text = f"This game has gone further since. {_cost_of_going_back(app, match)}"
        rows = *_ways_on(app, match, costs_a_mark=True), Row("Cancel", nothing, key="n")
        _ask_which_way(_CostlyQuestion(app, "An earlier copy", text, *rows))
    except IshidoError as refusal:
        app.tell(str(refusal))
    else:
        _show_game(app)


class _Overtaken(_CostlyQuestion):
    def __init__(self, app: App, costs_a_mark: bool) -> None:
        self._costs_a_mark, self._between_looks = costs_a_mark, Interval()
        rows = *_ways_on(app, app.flow.match, costs_a_mark), Row("Title screen", app.to_title)
        super().__init__(app, "Another window", _overtaken_words(app, costs_a_mark), *rows)

    def dismiss(self) -> None:
        self.app.to_title()

    def _ask_again_if_stale(self) -> bool:
        """The other window may have finished the game since, and going back then costs more."""
        flow = self.app.flow
        has_lost_its_latest = self.rows()[0].enabled and not flow.find.latest_copy(flow.match)
        has_other_words = _overtaken_words(self.app, self._costs_a_mark) != self.text()
        if is_stale := has_other_words or has_lost_its_latest:
            self.close()
            _ask_which_way(_Overtaken(self.app, self._costs_a_mark))
        return is_stale

    def tick(self, elapsed_ms: int) -> None:
        if self._between_looks.has_passed(elapsed_ms):
            self._ask_again_if_stale()

    def choose(self, row: Row) -> None:
        if not self._ask_again_if_stale():
            super().choose(row)


def _overtaken_words(app: App, costs_a_mark: bool) -> str:
    text = "This game has changed in another window."
    if costs_a_mark and app.flow.find.has_ended(app.flow.match):
        text = "This game has ended in another window."
    return f"{text} {_cost_of_going_back(app, app.flow.match)}" if costs_a_mark else text


def ask_about_other_window(app: App, error: GoingBackError) -> None:
    _ask_which_way(_Overtaken(app, error.costs_a_mark))


def _cost_of_going_back(app: App, match: Match) -> str:
    if app.flow.tables.entry_of(match) and not match.setup.tournament:
        return "Going back is an undo, and takes its score out of the table."
    return f"Going back is an undo. {assisted_cost(match)}"


def _ways_on(app: App, match: Match, costs_a_mark: bool) -> list[Row]:
    def catch_up() -> None:
        open_game(app, app.flow.find.latest_copy(match) or match)

    label = "Go back" if costs_a_mark else "Play on from here"
    go_back = Row(label, partial(open_game, app, match, going_back=True))
    return [Row("Open the latest", catch_up if app.flow.find.latest_copy(match) else None), go_back]


def _ask_which_way(question: Question) -> None:
    """A press of Enter that was meant for the board must not choose what costs a mark."""
    question.move_to(0 if question.rows()[0].enabled else -1)
    question.app.open(question)


def start_round(app: App, setup: Setup, player: str, deal: int | None = None) -> None:
    try:
        app.flow.start_round(setup, player, deal)
    except NameTakenError as taken:
        ask_again = partial(ask_next_player, app, setup, deal, f"{taken} Another name:")
        if begun := app.flow.find.round_under_way(setup.tournament, player):
            text = f"{short_name(app.canvas, begun.player)}'s round is under way."
            go_on = Row("Go on with it", partial(open_game, app, begun))
            app.open(Question(app, "Tournament", text, go_on, Row("Another name…", ask_again)))
        else:
            ask_again()
    except IshidoError as refusal:
        app.tell(str(refusal))
    else:
        _show_game(app)


def ask_next_player(app: App, setup: Setup, deal: int | None, prompt: str) -> None:
    app.open(TextBox(app, "Tournament", prompt, partial(start_round, app, setup, deal=deal)))


def ask_deal(app: App, chosen: Callable[[int], object]) -> None:
    def done(digits: str) -> None:
        if digits:
            chosen(int(digits))

    app.open(TextBox(app, "Deal by number", "0 to 999,999,999", done, limit=9, keys=DIGIT_KEYS))


def ask_ishudas_players(app: App, setup: Setup, deal: int | None = None) -> None:
    def start(names: tuple[str, ...]) -> None:
        seats = tuple(Seat(name=name) for name in names) or (Seat(),)
        start_game(app, setup._replace(seats=seats), deal)

    def ask_name(names: tuple[str, ...], suggestion: str = "") -> None:
        def step_back() -> None:
            if names:
                ask_name(names[:-1], names[-1])
            else:
                ask_ishudas_players(app, setup, deal)

        def named(name: str) -> None:
            if not name:
                start(names)
            elif name.casefold() in map(str.casefold, names):
                ask_name(names)
                app.tell("That name is playing already.")
            elif len(names) + 1 == setup.mode.most_seats:
                start((*names, name))
            else:
                ask_name((*names, name))

        prompt = f"Name of player {len(names) + 1}?"
        if names:
            prompt += "\nLeave it empty to begin."
        app.open(TextBox(app, "Tournament", prompt, named, suggestion, cancelled=step_back))

    solitaire = Row("Solitaire", partial(start, ()), key="s")
    tournament = Row("Tournament", partial(ask_name, ()), key="t")
    text = (
        "Solitaire or Tournament? (S/T)" if app.device.has_letters else "Solitaire or Tournament?"
    )
    app.open(Question(app, "Ishuda", text, solitaire, tournament))
