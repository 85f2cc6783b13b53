"""The result of the flow's game, and what can be done next."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.flow.tables import Standing
from ishido_retro.play.match import Match
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.fireworks import Fireworks
from ishido_retro.ui.screens.result_words import ResultWords
from ishido_retro.ui.screens.review import ReviewScreen
from ishido_retro.ui.screens.scores import ScoresScreen
from ishido_retro.ui.screens.starting import start_again, start_game, start_round
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import TextBox


def show_result(app: App) -> None:
    flow = app.flow
    app.open(ResultScreen(app, flow.match, flow.standing))
    greeting = flow.see_result()
    if greeting.asks_name:
        app.open(TextBox(app, "High score", "Your name for the table:", flow.sign, flow.entry_name))
    if greeting.fireworks:
        app.open(Fireworks(app))


class ResultScreen(Dialog):
    def __init__(self, app: App, match: Match, standing: Standing) -> None:
        super().__init__(app)
        self.match, self._standing = match, standing
        self.title = match.game.deal.title

    def text(self) -> str:
        words = ResultWords(self.match, self.app.canvas, self.app.settings.roman)
        return "\n".join(words.lines(self._standing))

    def rows(self) -> Sequence[Row]:
        app, match = self.app, self.match
        rows = [*self._next_game_rows(), Row("Review", self._review if match.game.moves else None)]
        if app.platform.has_links and (number := match.game.deal.number) is not None:
            rows.append(Row("Link to this deal", partial(self._share, number)))
        if match.mode.has_ishuda_prompts:
            return rows
        if not match.mode.scores_apart:
            rows.append(Row("High scores", lambda: app.open(ScoresScreen(app, match.setup))))
        return [*rows, Row("See the board", self.close), Row("Title screen", app.to_title)]

    def _next_game_rows(self) -> list[Row]:
        app, match = self.app, self.match
        if match.mode.has_ishuda_prompts:
            following = match.next_round("")
            label = f"Yes: {following.player} is up" if following else "Yes, play again"
            yes = Row(label, self._play_again, key="y", players_words=bool(following))
            return [yes, Row("No", app.to_title, key="n")]
        if match.setup.tournament and match.game.deal.number is not None:
            return [Row("Next player…", self._ask_next_player)]
        return [
            Row("New game", partial(start_game, app, app.flow.setup_for_another()), key="n"),
            Row("Same deal again", partial(start_again, app), key="a"),
        ]

    def _play_again(self) -> None:
        self.app.flow.play_again()
        self.app.to_game()

    def _ask_next_player(self) -> None:
        start = partial(start_round, self.app, self.match.setup, deal=self.match.game.deal.number)
        self.app.open(TextBox(self.app, "Tournament", "Who plays next?", start))

    def _share(self, deal: int) -> None:
        self.app.tell(self.app.platform.share(deal, self.app.look.machine.name))

    def _review(self) -> None:
        self.app.open(ReviewScreen(self.app, self.match))
