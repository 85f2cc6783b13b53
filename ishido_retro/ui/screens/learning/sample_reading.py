"""The Oracle's answer to the tutorial's 4-way. It is only shown, and no journal keeps it."""

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.oracle.casting import consult
from ishido_retro.play.rules.game import Game
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.oracle.reading import Reading

_QUESTION = tr_noop("How do I get better?")  # its answer is short, as no line of it changes


class SampleReading(Reading):
    def __init__(self, app: App, game: Game) -> None:
        answer = consult(game, _QUESTION)._replace(question=tr(_QUESTION))
        super().__init__(
            app,
            answer,
            opening=tr("A 4-way can also answer a question. Here is one for the Oracle:"),
            closing=tr(
                "That was the Oracle, the I Ching of old China. In any game, choose Oracle in the "
                "menu to ask your own question, and your next 4-way answers it."
            ),
        )
