"""The result of the flow's game, and what can be done next."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.flow.tables import Standing
from ishido_retro.play.match import Match
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.fireworks import Fireworks
from ishido_retro.ui.screens.links import link_rows
from ishido_retro.ui.screens.result_words import ResultWords
from ishido_retro.ui.screens.review import open_review
from ishido_retro.ui.screens.scores import ScoresScreen
from ishido_retro.ui.screens.starting import (
    ask_next_player,
    open_game,
    start_again,
    start_game,
)
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import TextBox


def show_result(app: App) -> None:
    flow = app.flow
    greeting = flow.greeting()
    app.open(ResultScreen(app, flow.match, flow.tables.standing_of(flow.match)))
    if greeting.asks_name:
        prompt = "Your name for the table:"
        app.open(TextBox(app, "High score", prompt, flow.sign, flow.suggested_name))
    if greeting.feat:
        app.open(Fireworks(app, greeting.feat))


class ResultScreen(Dialog):
    def __init__(self, app: App, match: Match, standing: Standing) -> None:
        super().__init__(app)
        self.match, self._standing = match, standing
        self.title = match.game.deal.title
        self._is_seen = False

    def tick(self, elapsed_ms: int) -> None:
        """It is on top, so the fireworks and the name are behind the player."""
        if not self._is_seen:
            self._is_seen = True
            self.app.flow.result_seen()

    def text(self) -> str:
        words = ResultWords(self.match, self.app.canvas, self.app.settings.roman)
        lines = words.lines(self._standing, self.app.flow.cannot_save)
        if self.match.mode.has_ishuda_prompts:
            lines.append("Play again? (Y/N)" if self.app.device.has_letters else "Play again?")
        return "\n".join(lines)

    def rows(self) -> Sequence[Row]:
        app, match = self.app, self.match
        review = partial(open_review, app, match) if match.game.moves else None
        rows = [*self._next_game_rows(), Row("Review", review), *link_rows(app, match)]
        if match.mode.has_ishuda_prompts:
            return rows
        if not match.mode.scores_apart:
            rows.append(Row("High scores", lambda: app.open(ScoresScreen(app, match.setup))))
        return [*rows, Row("See the board", self.close), Row("Title screen", app.to_title)]

    def _next_game_rows(self) -> list[Row]:
        app, match = self.app, self.match
        if match.mode.has_ishuda_prompts:
            following = match.next_round()
            label = f"Yes: {following.player} is up" if following else "Yes, play again"
            yes = Row(label, self._play_again, key="y", players_words=bool(following))
            return [yes, Row("No", app.to_title, key="n")]
        if match.setup.tournament:
            ask = partial(
                ask_next_player, app, match.setup, match.game.deal.number, "Who plays next?"
            )
            return [Row("Next player…", ask)]
        return [
            Row("New game", partial(start_game, app, app.flow.setup_for_another()), key="n"),
            Row("Same deal again", partial(start_again, app), key="a"),
        ]

    def _play_again(self) -> None:
        """The next player takes the same tiles; after the last, all play with new ones."""
        self.app.flow.result_seen()
        if following := self.app.flow.next_round():
            open_game(self.app, following)
        else:
            start_game(self.app, self.match.setup)
