"""Tells a player, once, that the browser may delete their streak and their scores."""

from functools import partial

from ishido_retro.flow.flow import Flow
from ishido_retro.language.messages import tr
from ishido_retro.play.keeping.ranking import may_be_a_high_score
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import StorageRisk
from ishido_retro.ui.screens.options.backups import make_backup
from ishido_retro.ui.screens.result.screen import ResultScreen
from ishido_retro.ui.screens.title import TitleScreen
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row

# A player who follows a link, or plays only the daily deal, may not see the title again in time.
RESULT_READ_MS = 5000


def warn_in_a_pause(app: App) -> None:
    """Warn on the title, or on a result that has been read, if there is something to lose."""
    has_read_a_result = isinstance(app.top, ResultScreen) and app.still_ms >= RESULT_READ_MS
    if app.flow.kiosk or not (has_read_a_result or isinstance(app.top, TitleScreen)):
        return
    if (risk := app.platform.storage_risk()) and _has_something_to_lose(app.flow):
        app.platform.storage_risk_told()
        warn_of(app, risk)


def _has_something_to_lose(flow: Flow) -> bool:
    return any(map(may_be_a_high_score, flow.games.finished())) or flow.daily_deals.streak() > 0


def warn_of(app: App, risk: StorageRisk) -> None:
    rows = [
        Row("make-a-backup", tr("Make a backup"), partial(make_backup, app)),
        Row("close", tr("Close"), nothing),
    ]
    match risk:
        case StorageRisk.UNASKED:
            text = tr("A browser that is short of room may delete your streak and scores.")
            ask = Row("ask-the-browser", tr("Ask it to keep them"), app.platform.ask_to_keep_data)
            rows.insert(0, ask)
        case StorageRisk.REFUSED:
            text = tr("This browser will not promise to keep your streak and scores.")
        case StorageRisk.SEVEN_DAYS:
            text = tr("This browser may delete your streak and scores if you stay away 7 days.")
            if app.platform.can_be_installed:
                rows.insert(1, Row("install", tr("Install the game…"), partial(_install, app)))
    question = Question(app, tr("Backups"), text, *rows)
    question.waits_for_a_pause = True  # the press that led here must not answer it too
    app.open(question)


def _install(app: App) -> None:
    steps = tr(
        "The installed game keeps your data, but starts empty. Save this backup first."
        " Then choose Add to Home Screen, or Add to Dock, in the browser's Share menu,"
        " and restore the backup there."
    )
    make_backup(app, steps)
