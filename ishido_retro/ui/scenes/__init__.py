"""Every screen by name, staged with sample data, for `ishido screenshot` and the tests."""

from functools import partial

from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import COOPERATIVE, ISHUDA
from ishido_retro.play.matches.setup import Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.menu import EditorMenu
from ishido_retro.ui.editor.set_list import StonesetList
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.platform import StorageRisk
from ishido_retro.ui.scenes import endings, keepsakes, learning, modes
from ishido_retro.ui.scenes.choosing import CHOOSER_SCENES
from ishido_retro.ui.scenes.coach import COACH_SCENES
from ishido_retro.ui.scenes.friends import FRIENDS_SCENES
from ishido_retro.ui.scenes.puzzles import PUZZLE_SCENES
from ishido_retro.ui.scenes.staging import (
    Scene,
    finish,
    game_screen,
    open_as_own,
    opening,
    over_title,
)
from ishido_retro.ui.scenes.statistics import STATISTICS_SCENES
from ishido_retro.ui.screens.board.pouch import Peek, Tracker
from ishido_retro.ui.screens.kiosk.attract import StillThere, TitleShow
from ishido_retro.ui.screens.kiosk.operator import OperatorMenu
from ishido_retro.ui.screens.learning.guide import GUIDE, read_chapter
from ishido_retro.ui.screens.learning.tutorial import offer_tutorial, open_tutorial
from ishido_retro.ui.screens.options.backups import offer_backup
from ishido_retro.ui.screens.options.settings import SettingsScreen
from ishido_retro.ui.screens.oracle.reading import Reading
from ishido_retro.ui.screens.safekeeping import warn_of
from ishido_retro.ui.screens.starting.ishuda import prompts_of
from ishido_retro.ui.screens.starting.opening import (
    ask_about_other_window,
    ask_deal,
    start_game,
)
from ishido_retro.ui.screens.starting.setup import SetupScreen
from ishido_retro.ui.widgets.questions import nothing

# These names are part of the command line, and may never change.
SCENES: dict[str, Scene] = {
    "game": lambda app: None,
    "title": App.to_title,
    "menu": lambda app: game_screen(app).act(Action.MENU),
    "refusal": learning.refusal,
    **COACH_SCENES,
    **STATISTICS_SCENES,
    **FRIENDS_SCENES,
    "cost": lambda app: game_screen(app).aids.peek(),
    "tracker": opening(lambda app: Tracker(app, app.flow.match)),
    "peek": opening(lambda app: Peek(app, app.flow.match)),
    "cooperative": modes.played_as(Setup.plain(COOPERATIVE)),
    "tournament": modes.played_as(modes.CLUB_NIGHT),
    "challenge": modes.played_as(modes.RIVALS),
    "ishuda": modes.played_as(Setup.plain(ISHUDA)),
    "ishuda-prompt": over_title(lambda app: prompts_of(ISHUDA).start(app, Setup.plain(ISHUDA))),
    "setup": over_title(opening(lambda app: SetupScreen(app, modes.RIVALS))),
    "deal": lambda app: ask_deal(app, partial(start_game, app, Setup())),
    "over": finish,
    "result": endings.result,
    "score-in-full": endings.score_in_full,
    "dead-end": endings.dead_end,
    "duel": endings.duel,
    "places": endings.places,
    "triumph": endings.triumph,
    "four-way": endings.four_way,
    "last-stones": endings.last_stones,
    "finale": endings.finale,
    "fireworks": endings.fireworks,
    "scores": modes.high_scores,
    "standings": modes.standings,
    "entry": modes.entry,
    "saves": keepsakes.saves,
    "earlier-copy": keepsakes.earlier_copy,
    "other-window": lambda app: ask_about_other_window(app, app.flow.game.kept),
    "game-details": keepsakes.game_details,
    "hidden-round": modes.hidden_round,
    "move-menu": learning.move_menu,
    "resign": modes.resigning,
    "question": lambda app: game_screen(app).typed("o"),
    "oracle": opening(lambda app: Reading(app, keepsakes.sample_answer(), already_cast=True)),
    "oracle-offer": keepsakes.oracle_offer,
    "casting": keepsakes.casting,
    "changing-lines": keepsakes.changing_lines,
    "waiting-question": keepsakes.waiting_question,
    "journal": keepsakes.journal,
    "welcome": over_title(lambda app: offer_tutorial(app, nothing)),
    "tutorial-stones": open_tutorial,
    "tutorial": learning.tutorial,
    "tutorial-oracle": learning.tutorial_oracle,
    "tutorial-end": learning.tutorial_end,
    **{chapter.name: partial(read_chapter, chapter=chapter) for chapter in GUIDE},
    **PUZZLE_SCENES,
    **CHOOSER_SCENES,
    "settings": opening(SettingsScreen),
    "data": offer_backup,
    "data-at-risk": over_title(partial(warn_of, risk=StorageRisk.UNASKED)),
    "data-for-a-week": over_title(partial(warn_of, risk=StorageRisk.SEVEN_DAYS)),
    "stonesets": opening(StonesetList),
    "editor": keepsakes.editor,
    "editor-menu": lambda app: app.open(EditorMenu(keepsakes.editor(app))),
    "still-there": opening(lambda app: StillThere(app, app.to_title)),
    "attract": opening(TitleShow),
    "operator": over_title(opening(OperatorMenu)),
}


def stage(app: App, scene: str, match: Match) -> None:
    """The app's flow must keep its data in memory: scenes put samples in it."""
    open_as_own(app, match)
    game_screen(app).offers_the_oracle = False  # it would hide the pouch in a picture of a deal
    SCENES[scene](app)
