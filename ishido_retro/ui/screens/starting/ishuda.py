"""Ishuda's own prompts: S or T, the players' names, Hi, and Esc to play again."""

from functools import partial

from ishido_retro.flow.tournaments import NameRefusedError, check_new_player
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.matches.modes import ISHUDA, Mode
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.screens.starting.mode_prompts import ModePrompts
from ishido_retro.ui.screens.starting.opening import open_game, start_game
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import TextBox


class IshudaPrompts(ModePrompts):
    asks_who_plays = shows_high_score = has_own_way_on = True
    keys = tr_noop("?: number of moves    ESC: play again")
    legend = tr_noop("1:colour or design  2:one of each  3:two and one  4:two of each  ?:moves")

    def start(self, app: App, setup: Setup, deal: int | None = None) -> None:
        def start(names: tuple[str, ...]) -> None:
            seats = tuple(Seat(name=name) for name in names) or (Seat(),)
            start_game(app, setup._replace(seats=seats), deal)

        def ask_name(names: tuple[str, ...], suggestion: str = "") -> None:
            def step_back() -> None:
                if names:
                    ask_name(names[:-1], names[-1])
                else:
                    self.start(app, setup, deal)

            prompt = tr("Name of player {number}?", number=len(names) + 1)
            if names:
                prompt += "\n" + tr("Leave it empty to begin.")
            done = partial(named, names)
            app.open(TextBox(app, tr("Tournament"), prompt, done, suggestion, cancelled=step_back))

        def named(names: tuple[str, ...], name: str) -> None:
            try:
                check_new_player(name, names)
            except NameRefusedError as refusal:
                ask_name(names)
                app.tell(str(refusal))
                return
            if not name:
                start(names)
            elif len(names) + 1 == setup.mode.most_seats:
                start((*names, name))
            else:
                ask_name((*names, name))

        solitaire = Row("solitaire", tr("Solitaire"), partial(start, ()), key="s")
        tournament = Row("tournament", tr("Tournament"), partial(ask_name, ()), key="t")
        has_letters = app.device.has_letters
        text = (
            tr("Solitaire or Tournament? (S/T)") if has_letters else tr("Solitaire or Tournament?")
        )
        rows = [solitaire, tournament]
        if (waiting := app.flow.games.to_continue()) and waiting.setup.mode is setup.mode:
            label = tr("Continue: {name}", name=waiting.name) if waiting.name else tr("Continue")
            rows.append(
                Row(
                    "continue", label, partial(open_game, app, waiting), key="c", players_words=True
                )
            )
        app.open(Question(app, tr("Ishuda"), text, *rows))

    def go_back(self, app: App, resign: Run, show_result: Run) -> bool:
        def give_up() -> None:
            resign()
            show_result()

        if app.flow.match.game.over:
            show_result()
            return True
        rows = (
            Row("yes-end-the-round", tr("Yes, end the round"), give_up, key="y"),
            Row("no-play-on", tr("No, play on"), nothing, key="n"),
        )
        question = Question(app, tr("Ishuda"), tr("This round is not over. End it?"), *rows)
        question.move_to(-1)
        app.open(question)
        return True

    def question(self, app: App) -> str:
        return tr("Play again? (Y/N)") if app.device.has_letters else tr("Play again?")

    def next_game_rows(self, app: App) -> list[Row]:
        """Offer the same tiles to the next player, or after the last, new tiles to all."""
        if following := app.flow.game.next_round:
            play = partial(open_game, app, following)
            yes = Row(
                "next-round",
                tr("Yes: {name}'s turn", name=short_name(app.canvas, following.name)),
                play,
                key="y",
                players_words=True,
            )
        else:
            play = partial(start_game, app, app.flow.setup_for_another())
            yes = Row("yes-play-again", tr("Yes, play again"), play, key="y")
        return [yes, Row("no", tr("No"), app.to_title, key="n")]


_OWN_PROMPTS: dict[Mode, ModePrompts] = {ISHUDA: IshudaPrompts()}


def prompts_of(mode: Mode) -> ModePrompts:
    return _OWN_PROMPTS.get(mode) or ModePrompts()
