"""Every word on the cartridge, lettered in each language when it is built. A label is a number.

A sentence with a blank is two labels, for what comes before the blank and after it.
"""

from array import array
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.languages import LANGUAGES, own_name, speak
from ishido_retro.language.messages import in_english, tr, tr_context
from ishido_retro.play.matches.levels import LEVEL_BY_NAME
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, SOLITAIRE
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from tools.cartridge.pictures import as_stencil, lettering

_BLANK = "\0"
_lettered: dict[str, list[tuple[int, bytes]]] = {language: [] for language in LANGUAGES}
TEXTS: list[str] = []  # in English, for whoever reads the screen in a test


def _label(text: Callable[[], str], room: int = 144, heading: bool = False) -> int:
    first = len(TEXTS)
    with in_english():
        TEXTS.extend(text().split(_BLANK))
        for language, labels in _lettered.items():
            speak(language)
            parts = [lettering(part, language, heading) for part in text().split(_BLANK)]
            if sum(part.width for part in parts) > room:
                raise ValueError(f"{text()!r} is wider than {room} pixels")
            labels += [(part.width, as_stencil(part)) for part in parts]
    return first


def _signs(signs: str, heading: bool = False) -> int:
    return min(_label(partial(str, sign), heading=heading) for sign in signs)


def _titles(*titled: object, room: int = 72) -> int:
    return min(_label(partial(getattr, each, "title"), room) for each in titled)


def _heading(text: Callable[[], str]) -> int:
    return _label(text, heading=True)


def _on_the_title(text: Callable[[], str]) -> int:
    return _label(text, room=64)


NOTHING = _label(str)
DIGITS, LARGE_DIGITS = _signs("0123456789"), _signs("0123456789", heading=True)
SPACE, BEFORE, AFTER, CROSS, ABOVE, BELOW = (_signs(sign) for sign in f" ◄►{FOUR_WAY}▲▼")
MODES = _titles(SOLITAIRE, COOPERATIVE, CHALLENGE)
SCORINGS = _titles(*sorted(SCORING_BY_NAME.values(), key=lambda each: each.engine_code))
LEVELS = _titles(*LEVEL_BY_NAME.values())

CONTINUE = _on_the_title(lambda: tr("Continue"))
NEW_GAME = _on_the_title(lambda: tr_context("title", "New game"))
WATCH = _on_the_title(lambda: tr("Watch"))
HIGH_SCORES = _on_the_title(lambda: tr("High scores"))
LANGUAGE_NAMES = min(_on_the_title(partial(own_name, each)) for each in LANGUAGES)

NEW_GAME_HEADING = _heading(lambda: tr("New game"))
MODE = _label(lambda: tr("Mode"), 50)
SCORING = _label(lambda: tr("Scoring"), 50)
COMPUTER = _label(lambda: tr("Computer"), 50)
DEAL = _label(lambda: tr("Deal"), 50)
RANDOM = _label(lambda: tr("Random"))
START = _label(lambda: tr("Start"))
MODE_NOTES = _label(lambda: tr("Place every stone, and make 4-ways."))
_label(lambda: tr("Take turns, and share one score."))
_label(lambda: tr("Take turns. The better score wins."))
SCORING_NOTES = _label(lambda: tr("No points: only 4-ways count."))
_label(lambda: tr("Points are made on the light squares."))
_label(lambda: tr("As Modern, but each 4-way doubles."))
_label(lambda: tr("Ishuda's points, on the light squares."))
NOBODY = _signs("-")
REPLACES = _label(lambda: tr("This replaces your unfinished game."))
DEAL_HEADING = _heading(lambda: tr("Deal by number"))

MENU_HEADING = _heading(lambda: tr("Menu"))
RESUME = _label(lambda: tr("Back to my game"))
HINT = _label(lambda: tr("Hint"))
UNDO = _label(lambda: tr("Undo"))
RESIGN = _label(lambda: tr("Resign"))
TITLE_SCREEN = _label(lambda: tr("Title screen"))
CANCEL = _label(lambda: tr("Cancel"))
WILL_UNRANK = _label(lambda: tr("This makes the game unranked."))
WILL_END = _label(lambda: tr("This ends the game."))
DEAL_NUMBER = _label(lambda: tr("Deal {number}", number=_BLANK))

FOUR_WAY_CAPTION = _heading(lambda: tr("4WAY") + " ")
LEFT_COUNT = _label(lambda: tr_context("scoreboard", "{count} left", count=_BLANK))
YOU = _label(lambda: tr("You"))
UNRANKED = _label(lambda: tr("Unranked"))
THINKING = _label(lambda: tr("Thinking…"), 56)
YOUR_TURN = _label(lambda: tr("Your turn"))
LEGAL_COUNT = _label(lambda: tr("Legal squares: {number}", number=_BLANK))
NO_FIT = _label(lambda: tr("The stone does not fit there."))
TAKEN = _label(lambda: tr("That square is taken."))
TRY_HERE = _label(lambda: tr("The master would put it here."))
FOUR_WAY_MADE = _label(lambda: tr("4-way No. {number}", number=_BLANK))
POUCH_EMPTY = _label(lambda: tr("The pouch is empty!"), 112)
NO_SQUARE = _label(lambda: tr("No more moves"), 112)
RESIGNED = _label(lambda: tr("Resigned."))

RESULT_HEADING = _heading(lambda: tr("Result"))
VERDICTS = _heading(lambda: tr("You win!"))  # by the seat that won
_heading(lambda: tr("You lose"))
_heading(lambda: tr("A draw"))
SCORE = _label(lambda: tr("Score"))
FOUR_WAYS = _label(lambda: tr("4-ways"))
LEFT = _label(lambda: tr_context("column", "Left"))
PLACE = _label(lambda: tr("High score No. {number}!", number=_BLANK))
PLAYED_ALONE = _label(lambda: tr("Played by the master"))
WHY_UNRANKED = _label(lambda: tr("Unranked: help used")) - 1  # by the reason, from 1
_label(lambda: tr("Unranked: deal seen"))
SCORES_HEADING = _heading(lambda: tr("High scores"))
NO_SCORES = _label(lambda: tr("No scores yet"))

CHOOSE_PROMPT = _label(lambda: tr("A Choose  B Back"), 160)
CHANGE_PROMPT = _label(lambda: tr("◄► Change  A Choose  B Back"), 160)
PAGE_PROMPT = _label(lambda: tr("◄► Change  B Back"), 160)
DIGIT_PROMPT = _label(lambda: tr("▲▼ Change  A Keep  B Cancel"), 160)
PLAY_PROMPTS = _label(lambda: tr("A Place  B Next legal square"), 160)
_label(lambda: tr("SELECT Count them  START Menu"), 160)
WATCH_PROMPT = _label(lambda: tr("The master plays. B Stop"), 124)
GO_ON_PROMPT = _label(lambda: "  " + tr("Press A"), 48)

LANGUAGE_COUNT, LABEL_COUNT = len(LANGUAGES), len(TEXTS)
_ALL = [label for labels in _lettered.values() for label in labels]
WIDTHS = bytes(width for width, _ in _ALL)
STARTS = array("H", accumulate((len(stencil) for _, stencil in _ALL[:-1]), initial=0))
STENCILS = b"".join(stencil for _, stencil in _ALL)
