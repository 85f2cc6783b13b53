"""A friend's game: an invitation to beat it, and once that has been tried, the result."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.keeping.duels import Duel
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.screens.friends import versus
from ishido_retro.ui.screens.friends.comparing import open_comparison
from ishido_retro.ui.screens.learning.tutorial import after_offering_tutorial
from ishido_retro.ui.screens.phrases import unranked
from ishido_retro.ui.screens.review.screen import open_review
from ishido_retro.ui.screens.sharing import message
from ishido_retro.ui.screens.sharing.screen import share_rows
from ishido_retro.ui.screens.starting.opening import answer_friend
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import Figure, figure_gap, fullest, lines_figure, stacked
from ishido_retro.ui.widgets.questions import confirm, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, as_buttons


class DuelScreen(Dialog):
    def __init__(self, app: App, duel: Duel) -> None:
        super().__init__(app)
        self.title, self.duel = message.occasion_of(duel.theirs.deal_number), duel
        self._strip = message.strip_of(duel.theirs, message.SIGNS_ON_SCREEN)
        self.look_again()

    def look_again(self) -> None:
        friends = self.app.flow.friends
        self.duel = friends.duel_with(self.duel.theirs)
        self._is_try_at_stake = friends.is_try_at_stake(self.duel)
        self._tally = friends.head_to_head(self.duel.theirs)
        self.app.redraw()

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        duel, theirs = self.duel, self.duel.theirs
        if duel.is_settled:
            lead = versus.duel_figure(canvas, duel)
            notes = [versus.note_on(canvas, duel, self._tally), message.rules_line(theirs.setup)]
        else:
            name = short_name(canvas, versus.friend_of(theirs))
            lead = versus.ribbon_figure(canvas, tr("Can you beat {name}?", name=name))
            notes = [
                message.what_was_made(theirs),
                self._ranking(),
                message.rules_line(theirs.setup),
            ]
            notes.append(self._strip)
        shown = ("\n".join(filter(None, notes[:count])) for count in range(len(notes), -1, -1))
        forms = ([lead, lines_figure(canvas, text, width)] for text in shown)
        return fullest([stacked(form, figure_gap(canvas)) for form in forms], spare)

    def _ranking(self) -> str:
        if not (self._is_try_at_stake or self.duel.mine):
            return tr("You have seen this deal, so your game will be unranked.")
        why = self.duel.theirs.why_unranked
        return unranked(why) if why and self.duel.theirs.setup.has_person else ""

    def rows(self) -> Sequence[Row]:
        app, duel = self.app, self.duel
        if duel.mine and duel.is_settled:
            compare = Row("compare", tr("Compare"), partial(open_comparison, app, duel))
            rows = [compare, *share_rows(app, duel.mine, tr("Send yours…"))]
        else:
            play = partial(after_offering_tutorial, app, partial(answer_friend, app, duel))
            rows = [
                Row("play", tr("Continue") if duel.mine else tr("Play"), play),
                Row("watch", tr("Watch…"), self._ask_to_watch),
            ]
        delete = partial(confirm_deletion, app, tr("Delete your friend's game?"), self._delete)
        closing = Row("delete", tr("Delete…"), delete), Row("close", tr("Close"), self.close)
        return as_buttons([*rows, *closing])

    def _ask_to_watch(self) -> None:
        if self._is_try_at_stake:
            text = tr("Watching shows you the stones, so your own game will be unranked.")
            confirm(self.app, tr("Watch"), text, tr("Watch"), self._watch)
        else:
            self._watch()

    def _watch(self) -> None:
        self.app.flow.give_up_ranked_try(self.duel)
        open_review(self.app, self.duel.theirs, playing=True)

    def _delete(self) -> None:
        self.app.flow.friends.delete(self.duel)
        self.close()
