"""The rows that the title's menu and a game's menus both have."""

from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.set_list import StonesetList
from ishido_retro.ui.screens.keeping.games import GamesScreen
from ishido_retro.ui.screens.keeping.journal import JournalScreen
from ishido_retro.ui.screens.learning.guide import GUIDE, read_chapter
from ishido_retro.ui.screens.learning.tutorial import open_tutorial
from ishido_retro.ui.screens.options.backups import offer_backup
from ishido_retro.ui.screens.options.chooser import Chooser
from ishido_retro.ui.screens.options.language import language_button
from ishido_retro.ui.screens.options.settings import SettingsScreen
from ishido_retro.ui.widgets.questions import confirm
from ishido_retro.ui.widgets.rows import Row


def games_rows(app: App) -> list[Row]:
    return (
        []
        if app.flow.kiosk
        else [Row("your-games", tr("Your games…"), lambda: app.open(GamesScreen(app)))]
    )


def journal_rows(app: App) -> list[Row]:
    return (
        []
        if app.flow.kiosk
        else [Row("journal", tr("Journal"), lambda: app.open(JournalScreen(app)), key="j")]
    )


def quit_unless_unsaved(app: App) -> None:
    app.flow.retry_saving()
    if app.flow.cannot_save:
        text = tr("Your latest play is not saved, and will be lost. Free some space to keep it.")
        confirm(app, tr("Not saved"), text, tr("Quit anyway"), app.quit)
    else:
        app.quit()


def quit_rows(app: App) -> list[Row]:
    return (
        [Row("quit", tr("Quit"), partial(quit_unless_unsaved, app))]
        if app.platform.can_quit
        else []
    )


def machine_row(app: App) -> Row:
    return Row("machines", tr("Machine…"), lambda: app.open(Chooser(app)), key="d")


def option_rows(app: App) -> list[Row]:
    rows = [machine_row(app)]
    if app.flow.kiosk:
        return [*rows, language_button(app)]
    return [
        *rows,
        Row("settings", tr("Settings…"), lambda: app.open(SettingsScreen(app))),
        Row("stone-editor", tr("Stone editor…"), lambda: app.open(StonesetList(app))),
        Row("backups", tr("Backups…"), partial(offer_backup, app)),
    ]


def help_rows(app: App) -> list[Row]:
    chapters = [
        Row(chapter.name, chapter.title, partial(read_chapter, app, chapter)) for chapter in GUIDE
    ]
    return [Row("tutorial", tr("Tutorial"), partial(open_tutorial, app)), *chapters]
