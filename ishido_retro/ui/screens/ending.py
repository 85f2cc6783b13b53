"""The end of a game: its entry in the tables, and the result screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ishido_retro.play.match import Match
from ishido_retro.play.notation import NAME_LIMIT, counted
from ishido_retro.play.ranking import merit
from ishido_retro.play.setup import Setup
from ishido_retro.storage.scores import Tournament
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.scoreboard import score_text
from ishido_retro.ui.screens import ishuda
from ishido_retro.ui.screens.fireworks import Fireworks
from ishido_retro.ui.screens.review import ReviewScreen
from ishido_retro.ui.screens.scores import Scores
from ishido_retro.ui.screens.setup import start_round
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import Entry

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

_ONWARD = {Device.MOUSE: "Click", Device.KEYS: "Press Enter", Device.PAD: "Press A"}


class Standing(NamedTuple):
    all_time: int | None = None
    today: int | None = None
    greeted: bool = False


def _entry_name(app: "App", match: Match) -> str:
    setup = match.setup
    if setup.mode == "cooperative":
        return f"{setup.name_of(0)} & {setup.name_of(1)}"[:NAME_LIMIT]
    return match.seat.name or app.settings.name or match.player


def record(app: "App", match: Match) -> Standing:
    """Enter a finished game at once, before any prompt, so that closing the game loses nothing."""
    scores = app.library.scores
    standing = Standing(scores.place_of(match), scores.place_of(match, app.today))
    if standing.all_time or standing.today:
        scores.enter(match, _entry_name(app, match), app.today, app.home.moment())
    if following := match.next_round(app.home.new_identity()):
        app.keep(following)
    else:
        app.library.saves.drop_current()
    return standing


def show(app: "App", match: Match, standing: Standing) -> None:
    app.open(ResultScreen(app, match, standing))
    if standing.greeted or not (standing.all_time or standing.today):
        return

    def named(name: str) -> None:
        if name:
            app.library.scores.rename(match, name)
            if not match.setup.alternates:
                app.change(name=name)

    if not any(seat.name for seat in match.setup.seats):
        app.open(
            Entry(app, "High score", "Your name for the table:", named, _entry_name(app, match))
        )
    if standing.all_time == 1:
        app.open(Fireworks(app))


def last_words(match: Match, device: Device) -> str:
    if match.stopped:
        cause = "Time is up." if match.stopped == "time" else "Resigned."
    else:
        cause = (
            f"[{match.game.stone}] has nowhere to go." if match.game.left else "The pouch is empty!"
        )
    return f"{cause}\n{_ONWARD[device]} for the result."


class ResultScreen(Dialog):
    def __init__(self, app: "App", match: Match, standing: Standing) -> None:
        super().__init__(app)
        self.match, self._standing = match, standing
        self.title = match.game.deal.title

    def draw(self, canvas: Canvas) -> None:
        self.text = "\n".join(self._lines(canvas))
        super().draw(canvas)

    def _lines(self, canvas: Canvas) -> list[str]:
        match, game, setup = self.match, self.match.game, self.match.setup
        font, quarter = canvas.look.text, canvas.metrics.dialog // 4

        def points(score: int, room: int = quarter) -> str:
            shown = (
                "void" if match.peeked else score_text(score, font, room, self.app.settings.roman)
            )
            return "" if setup.scoring == "ancient" else shown

        def tally(seat: int, score: int, four_ways: int) -> str:
            name = font.fit(setup.name_of(seat), quarter * 3 // 2)
            worth = filter(None, (points(score), counted(four_ways, "four-way")))
            return f"{name}: {', '.join(worth)}"

        left = counted(game.left, "stone") + " left" if game.left else "pouch emptied"
        if match.is_challenge:
            winner = match.winner
            verdict = (
                "A draw" if winner is None else f"{font.fit(setup.name_of(winner), quarter)} wins"
            )
            tallies = [tally(seat, game.score_of(seat), game.four_ways_of(seat)) for seat in (0, 1)]
            return [f"# {'Void' if match.peeked else verdict}", *tallies, left.capitalize()]
        score = points(game.score, quarter * 3 // 2)
        lines = [
            f"# Score {score}" if score else "# Ancient",
            f"{counted(game.four_ways, 'four-way')}, {left}",
        ]
        if setup.mode == "ishuda":
            return [*lines, *self._ishuda_standings(canvas), "Play again? (Y/N)"]
        return [*lines, *filter(None, [match.unranked_because or self._placing()])]

    def _ishuda_standings(self, canvas: Canvas) -> list[str]:
        match = self.match
        results = list(enumerate((*match.earlier, match.result)))
        if len(match.setup.seats) == 1:
            return list(filter(None, [match.unranked_because or self._placing()]))
        results.sort(key=lambda pair: merit(match.setup.scoring, pair[1]), reverse=True)
        font, width = canvas.look.text, canvas.metrics.dialog // 6
        places = (
            font.fit(match.setup.name_of(seat), width)
            + "\N{NO-BREAK SPACE}"
            + score_text(result.score, font, width)
            for seat, result in results
        )
        return [", ".join(places)]

    def _placing(self) -> str:
        all_time, today, _ = self._standing
        if self.match.setup.tournament:
            return f"No. {all_time} in the tournament" if all_time else ""
        return ", ".join(
            [f"No. {all_time} of all time"] * bool(all_time) + [f"No. {today} today"] * bool(today)
        )

    def rows(self) -> Sequence[Row]:
        app, match = self.app, self.match
        setup, deal = match.setup, match.game.deal
        if setup.mode == "ishuda":
            rows = ishuda.again_rows(app, match)
        elif setup.tournament and deal.number is not None:
            next_round = partial(start_round, app, Tournament(setup, deal.number))
            rows = [
                Row(
                    "Next player…",
                    lambda: app.open(Entry(app, "Tournament", "Who plays next?", next_round)),
                )
            ]
        else:
            again = Setup(scoring=setup.scoring) if setup.mode == "tournament" else setup
            rows = [
                Row("New game", partial(app.start, again), key="n"),
                Row("Same deal again", partial(app.start, again, deal), key="a"),
            ]
        rows.append(Row("Review", self._review if match.game.moves else None))
        if app.home.has_links and deal.number is not None:
            number = deal.number
            rows.append(
                Row(
                    "Link to this deal",
                    lambda: app.tell(app.home.share(number, app.look.machine.name)),
                )
            )
        if setup.mode == "ishuda":
            return rows
        if not match.is_challenge:
            rows.append(Row("High scores", lambda: app.open(Scores(app, setup))))
        return [*rows, Row("See the board", self.close), Row("Title screen", app.to_title)]

    def _review(self) -> None:
        self.app.open(ReviewScreen(self.app, self.match))
