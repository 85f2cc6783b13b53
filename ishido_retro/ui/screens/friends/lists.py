"""The friends who have sent games, with the wins and losses against each, and the way in."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.language.messages import tr, tr_context
from ishido_retro.play.keeping.duels import Duel, HeadToHead
from ishido_retro.ui.app import App
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.screens.friends import versus
from ishido_retro.ui.screens.friends.code_box import CodeBox
from ishido_retro.ui.screens.friends.duel import DuelScreen
from ishido_retro.ui.screens.friends.receiving import take_code
from ishido_retro.ui.screens.keeping.game_words import plain_title
from ishido_retro.ui.screens.keeping.table_cells import shortened_title
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, as_buttons, button


def friends_rows(app: App) -> list[Row]:
    row = Row("friends", tr("Friends…"), lambda: app.open(FriendsScreen(app)))
    return [] if app.flow.kiosk else [row]


class FriendsScreen(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Friends")
        self.look_again()

    def look_again(self) -> None:
        self._friends = list(map(self._row, self.app.flow.friends.by_name().items()))
        self.columns = self._columns() if self._friends else ()
        self.app.redraw()

    def _columns(self) -> tuple[Column, ...]:
        return (
            Column(tr("Name"), is_a_name=True, keeps_apart=True),
            Column(tr_context("column", "You won")),
            Column(tr_context("column", "Lost")),
            Column(tr_context("column", "Drawn"), spoken=tr("Drawn: {number}", number="{}")),
            Column(tr_context("column", "To play"), spoken=tr("To play: {number}", number="{}")),
        )

    def _row(self, friend: tuple[str, list[Duel]]) -> Row:
        (key, duels), app = friend, self.app
        name, waiting = versus.friend_of(duels[0].theirs), sum(not it.is_settled for it in duels)
        cells = (name, *map(str, HeadToHead.of(duels)), str(waiting or ""))
        return Row(f"friend-{key}", name, lambda: app.open(FriendsGames(app, key)), cells=cells)

    def text(self) -> str:
        if self._friends:
            return ""
        return tr("Finish a game, and choose Send… to dare a friend. Their game code goes here.")

    def pasted(self, text: str) -> None:
        take_code(self.app, text)

    def rows(self) -> Sequence[Row]:
        app = self.app
        paste = [Row("paste", tr("Paste code"), app.platform.paste)]
        enter = Row("enter-code", tr("Game code…"), lambda: app.open(CodeBox(app)))
        return [*as_buttons([*paste * app.platform.pastes_at_a_button, enter]), *self._friends]


class FriendsGames(Dialog):
    """One friend's games, the latest first."""

    def __init__(self, app: App, key: str) -> None:
        super().__init__(app)
        self._key = key
        self.look_again()
        self.title = shortened_title(app.canvas, versus.friend_of(self._duels[0].theirs), ())
        self.columns = (
            Column(tr("Game"), is_a_name=True, least=11, keeps_apart=True),
            Column(""),
            Column(versus.you(), spoken=tr("You: {result}", result="{}")),
            Column(tr_context("column", "Friend"), spoken=tr("Friend: {result}", result="{}")),
        )

    def look_again(self) -> None:
        self._duels = self.app.flow.friends.by_name().get(self._key, [])
        self._rows = list(map(self._row, self._duels))
        self.app.redraw()

    def _row(self, duel: Duel) -> Row:
        app, title = self.app, plain_title(duel.theirs)
        games = duel.mine if duel.is_settled else None, duel.theirs
        scoring = duel.theirs.setup.scoring
        results = (versus.in_brief(app.canvas, scoring, it.result) if it else "" for it in games)
        show = partial(DuelScreen, app, duel)
        cells = (title, _state_of(duel), *results)
        return Row(f"game-{duel.theirs.identity}", title, lambda: app.open(show()), cells=cells)

    def rows(self) -> Sequence[Row]:
        return self._rows or [button("ok", tr("OK"), self.close)]


def _state_of(duel: Duel) -> str:
    if not duel.is_settled:
        return tr("to play")
    if not duel.counts:
        return tr_context("game against a friend", "unranked")
    return {
        1: tr_context("game against a friend", "won"),
        -1: tr_context("game against a friend", "lost"),
    }.get(duel.outcome or 0, tr_context("game against a friend", "drawn"))
