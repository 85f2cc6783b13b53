"""Sends a game or a tournament out: to the clipboard, to a file, or to the page's own box."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.flow.friends import code_to_send, invitation_to, needs_a_name
from ishido_retro.language.messages import tr, tr_context
from ishido_retro.language.ruby import in_kanji
from ishido_retro.play.coach.par import levels_beaten, may_beat_a_level, par_of
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.play.records.code_text import in_groups
from ishido_retro.play.text.names import NAME_LIMIT, slug
from ishido_retro.ui.app import App
from ishido_retro.ui.pace import AWAITED_MS
from ishido_retro.ui.platform import Parcel
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.screens.phrases import player_names
from ishido_retro.ui.screens.sharing import message
from ishido_retro.ui.screens.starting.opening import unless_refused
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import Figure, figure_gap, fullest, lines_figure, stacked
from ishido_retro.ui.widgets.parcels import give_file, offer_in_a_box
from ishido_retro.ui.widgets.rows import Row, as_buttons, ticked
from ishido_retro.ui.widgets.text_box import TextBox


def share_rows(app: App, game: KeptGame, label: str = "") -> list[Row]:
    """Offer to send a game, if it is one that a code can hold."""
    is_fit = game.over and game.has_a_move and game.deal_number is not None
    share = partial(unless_refused, app, lambda: app.open(GameSharing(app, game)))
    return [Row("share", label or tr("Send…"), share)] if is_fit and not app.flow.kiosk else []


def invite_rows(app: App, tournament: Tournament) -> list[Row]:
    is_open = not (tournament.closed or tournament.players) and isinstance(tournament.deal, int)
    row = Row("invite", tr("Invite…"), lambda: app.open(TournamentSharing(app, tournament)))
    return [row] if is_open and not app.flow.kiosk else []


class Sharing(Dialog):
    """Shows what will be sent, which ends with a link or a code."""

    code = file_name = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._is_copied = False

    def lines(self, on_screen: bool) -> list[str]:
        raise NotImplementedError

    def plea(self) -> str:
        """Return the words that lead to the code."""
        raise NotImplementedError

    def ending(self) -> str:
        """Return the words that stand for the code on the screen."""
        return tr("(and a link)") if self.app.platform.has_links else tr("(and the game code)")

    @property
    def parcel(self) -> Parcel:
        way_in = tr("Paste this into Ishido Retro: {code}", code=self.code)
        lines = *self.lines(on_screen=False), self.plea()
        text = in_kanji("\n".join([*lines, self.app.platform.link_to(self.code) or way_in, ""]))
        return Parcel(self.title, text, f"ishido-{self.file_name}.txt", text.encode())

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        lines, gap = self.lines(on_screen=True), figure_gap(canvas)
        last = lines_figure(canvas, self.ending(), width, canvas.theme.accent)
        shown = (lines[:count] for count in range(len(lines), 0, -1))
        words = [lines_figure(canvas, "\n".join(each), width) for each in shown]
        return fullest([stacked([each, last], gap) for each in words], spare)

    def rows(self) -> Sequence[Row]:
        return as_buttons([*self.ways(), Row("close", tr("Close"), self.close)])

    def ways(self) -> list[Row]:
        platform = self.app.platform
        if platform.has_a_box:
            ways = [Row("send", tr("Send…"), self._offer)]
        else:
            ways = [Row("save", tr_context("to a file", "Save"), self._save)]
            if platform.has_a_clipboard:
                ways.insert(0, Row("copy", ticked(tr("Copy"), self._is_copied), self._copy))
        return [*ways, Row("show-code", tr("Code…"), self.show_code)]

    def show_code(self) -> None:
        self.app.tell(in_groups(self.code), tr("Game code"))

    def _offer(self) -> None:
        offer_in_a_box(self.app, self.parcel)

    def _copy(self) -> None:
        self.app.platform.copy(self.parcel.text)

    def copied(self, has_worked: bool) -> None:
        self._is_copied = has_worked
        if not has_worked:
            self.app.tell(tr("The text could not be copied. Save puts it in a file."), self.title)

    def _save(self) -> None:
        give_file(self.app, self.title, self.parcel.name, self.parcel.data)


class GameSharing(Sharing):
    def __init__(self, app: App, game: KeptGame) -> None:
        super().__init__(app)
        flow = app.flow
        self._game, self._match = game, game.replayed()
        self._streak = flow.daily_deals.streak() if flow.daily_deals.day_won_by(game) else 0
        self._is_a_reply = flow.friends.duel_of(game) is not None
        self._par = par_of(self._match.game.deal)
        self._sign()
        self._was_named = bool(self._name)

    def _sign(self) -> None:
        name = self._name = self.app.flow.friends.name_for(self._game)
        signed = tr("From {name}", name=short_name(self.app.canvas, name))
        self.title = signed if name else tr("Send to a friend")
        self.code, self._is_copied = code_to_send(self._game, name), False
        self.file_name = "-".join(map(slug, filter(None, (str(self._game.deal_number), name))))

    @property
    def is_ready(self) -> bool:
        """Whether it is known which of the computer's levels were beaten."""
        return not may_beat_a_level(self._match) or self.app.flow.ratings.has_par(self._match)

    def tick(self, elapsed_ms: int) -> None:
        if not self.is_ready:
            self.app.work_on(self._par.steps, AWAITED_MS)
            if self.is_ready:
                self.app.redraw()

    def ending(self) -> str:
        return super().ending() if self.is_ready else tr("The computer is still playing this deal…")

    @property
    def parcel(self) -> Parcel:
        """Wait for the computer, so that the same game is always sent in the same words."""
        if not self.is_ready:
            self._par.finish()
        return super().parcel

    def lines(self, on_screen: bool) -> list[str]:
        beaten = levels_beaten(self._match, self.app.flow.ratings.par(self._match))
        lines = partial(message.lines_to_share, self._game, beaten, self._streak)
        shortened = partial(short_name, self.app.canvas, among=player_names(self._game.setup))
        return lines(message.SIGNS_ON_SCREEN, shortened) if on_screen else lines()

    def plea(self) -> str:
        if self._game.setup.mode.has_events:
            return tr("Here is my round.")
        return tr("Here is my game. Who won?") if self._is_a_reply else tr("Can you beat my game?")

    def ways(self) -> list[Row]:
        """Offer the name first if there was none, as a friend's record goes by it."""
        naming = [Row("your-name", tr("Name…"), self._ask_name)] * needs_a_name(self._game)
        return [*super().ways(), *naming] if self._was_named else [*naming, *super().ways()]

    def _ask_name(self) -> None:
        def sign(name: str) -> None:
            app.flow.preferences.choose(name=name)
            self._sign()

        app = self.app
        name = app.look.text.written(self._name)[:NAME_LIMIT]
        prompt = tr("Your name, for your friend to see:")
        app.open(TextBox(app, tr("Send to a friend"), prompt, sign, name))


class TournamentSharing(Sharing):
    def __init__(self, app: App, tournament: Tournament) -> None:
        super().__init__(app)
        self.title, self._tournament = tr("Invite a friend"), tournament
        self.code, self.file_name = invitation_to(tournament), slug(tournament.name)

    def lines(self, on_screen: bool) -> list[str]:
        name = self._tournament.name
        name = short_name(self.app.canvas, name) if on_screen else name
        return [tr("Ishido, {occasion}", occasion=name), message.rules_line(self._tournament.setup)]

    def plea(self) -> str:
        return tr("Play your round, and send it back to me.")
