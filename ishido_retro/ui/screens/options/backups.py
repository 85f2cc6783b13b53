"""Makes a backup, and restores one."""

from functools import partial

from ishido_retro.flow.backup_words import (
    left_out_lines,
    restored_lines,
    unsaved_line,
)
from ishido_retro.language.languages import own_name
from ishido_retro.language.messages import tr
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.fields import Record
from ishido_retro.play.wrong_files import WrongFileError
from ishido_retro.ui.app import App
from ishido_retro.ui.widgets.parcels import give_file
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row


def make_backup(app: App, *advice: str) -> None:
    try:
        packed = app.flow.backups.make()
    except IshidoError as error:
        app.tell(str(error), tr("Backups"))
        return
    note = "\n\n".join([*advice, *left_out_lines(packed.left_out)])
    give_file(app, tr("Backups"), f"ishido-backup-{app.flow.world.day()}.json", packed.data, note)


def offer_backup(app: App) -> None:
    def restore() -> None:
        if advice := app.platform.ask_for_backup():
            app.tell(advice, tr("Backups"))

    text = tr(
        "A backup is one file with your games, settings, journal and stonesets."
        " Restoring one deletes nothing."
    )
    rows = (
        Row("make-a-backup", tr("Make a backup"), partial(make_backup, app)),
        Row("restore-a-backup", tr("Restore a backup"), restore),
    )
    app.open(Question(app, tr("Backups"), text, *rows))


def take_backup(app: App, data: bytes) -> None:
    """Restore a backup that the player has picked, or say why it is not one."""
    try:
        restore_from(app, data)
    except WrongFileError as error:
        app.tell(error.advice, tr("Backups"))


def restore_from(app: App, data: bytes) -> None:
    language = app.language
    report = app.flow.backups.restore(data)
    app.to_title()
    _follow_language(app, language)
    if report.settings is not None:
        _ask_about_settings(app, report.settings)
    paragraphs = ["\n".join(restored_lines(report)), *left_out_lines(report.left_out)]
    if report.unsaved:
        paragraphs.append(unsaved_line(report.unsaved))
    app.tell("\n\n".join(filter(None, paragraphs)), tr("Backups"))


def _ask_about_settings(app: App, settings: Record) -> None:
    def take() -> None:
        language = app.language
        if failure := app.flow.backups.take_settings(settings):
            app.tell(tr("Cannot save the settings. {cause}", cause=failure.cause.sentence))
        _follow_language(app, language)

    text = tr("The backup has different settings. Which do you want to use?")
    rows = (
        Row("keep-settings", tr("Keep my settings"), nothing),
        Row("take-settings", tr("Use the backup's"), take),
    )
    app.open(Question(app, tr("Backups"), text, *rows))


def _follow_language(app: App, before: str) -> None:
    """Speak the backup's language, and offer the earlier one to a player who cannot read it."""
    if app.language == before:
        return
    app.follow_language()
    rows = (
        Row("keep-language", own_name(app.language), nothing),
        Row(
            "earlier-language",
            own_name(before),
            partial(app.flow.preferences.choose, language=before),
        ),
    )
    text = tr("The backup has changed the language. Which do you want to use?")
    app.open(Question(app, tr("Backups"), text, *rows))
