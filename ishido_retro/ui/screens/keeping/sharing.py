"""A few lines on a daily deal, to send to a friend. They name no stone and no square."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr, tr_context
from ishido_retro.language.ruby import in_kanji
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.rules.deals import daily_deal
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Parcel
from ishido_retro.ui.render.calendar import day_title
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.screens.keeping import phrases
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.parcels import give_file, offer_in_a_box
from ishido_retro.ui.widgets.rows import Row, button, ticked


def _lines_of_one_score(game: KeptGame) -> list[str]:
    score, four_ways, left = game.result
    facts = [wording_of(game.setup.mode).left(left) if left else tr("Pouch emptied")]
    if game.setup.scoring.has_points and not game.is_void:
        facts.append(f"{phrases.points(score)} ({game.setup.scoring.title})")
    if not game.is_alone:
        facts.append(game.setup.mode.title)
    return [f"{phrases.four_ways_made(four_ways)} {FOUR_WAY * four_ways}", _joined(facts, game)]


def _lines_of_a_contest(game: KeptGame, names: Sequence[str]) -> list[str]:
    setup, sides = game.setup, []
    for name, (score, four_ways, _) in zip(names, game.results, strict=True):
        points = f"{score} " if setup.scoring.has_points and not game.is_void else ""
        sides.append(f"{name}: {points}{FOUR_WAY}{four_ways}")
    verdict = phrases.verdict(names, game.winner, game.is_void)
    return [*sides, _joined([verdict, f"{setup.mode.title} ({setup.scoring.title})"], game)]


def _joined(facts: list[str], game: KeptGame) -> str:
    """Join the facts in one line, and add why the game is unranked, if it is."""
    return " • ".join([*facts, phrases.unranked(game.why_unranked)] if game.why_unranked else facts)


def lines_to_share(
    game: KeptGame, day: date, days_in_a_row: int, shortened: Callable[[str], str] = str
) -> list[str]:
    """Sum a day's game up. A Challenge has a line for each side: their sum is nobody's score."""
    lines = [tr("Ishido, {date}", date=day_title(day))]
    if game.setup.mode.scores_apart:
        lines += _lines_of_a_contest(game, list(map(shortened, phrases.player_names(game.setup))))
    else:
        lines += _lines_of_one_score(game)
    if days_in_a_row > 1:
        lines.append(phrases.streak_of(days_in_a_row))
    return [line.strip() for line in lines]


def share_day(app: App, game: KeptGame, day: date) -> None:
    screen = SharingScreen(app, game, day)
    if not offer_in_a_box(app, screen.parcel):
        app.open(screen)


class SharingScreen(Dialog):
    floats = True

    def __init__(self, app: App, game: KeptGame, day: date) -> None:
        super().__init__(app)
        self.title, self._day = tr("Share"), day
        lines = partial(lines_to_share, game, day, app.flow.daily_deals.streak())
        shortened = partial(short_name, app.canvas, among=phrases.player_names(game.setup))
        self._lines, self._shown = lines(), lines(shortened)
        self._link = app.platform.link_to(daily_deal(day), game.setup.scoring.name)
        self._is_copied = False

    def text(self) -> str:
        link = [tr("(and a link to the deal)")] if self._link else []
        return "\n".join([*self._shown, *link])

    @property
    def parcel(self) -> Parcel:
        text = in_kanji("\n".join([*self._lines, self._link])).strip() + "\n"
        return Parcel(self.title, text, f"ishido-{self._day.isoformat()}.txt", text.encode())

    def rows(self) -> Sequence[Row]:
        rows = [
            button("save", tr_context("to a file", "Save"), self._save),
            button("close", tr("Close"), self.close),
        ]
        if self.app.platform.has_a_clipboard:
            rows.insert(0, button("copy", ticked(tr("Copy"), self._is_copied), self._copy))
        return rows

    def _copy(self) -> None:
        self.app.platform.copy(self.parcel.text)

    def copied(self, has_worked: bool) -> None:
        self._is_copied = has_worked
        if not has_worked:
            self.app.tell(tr("The text could not be copied. Save puts it in a file."), self.title)

    def _save(self) -> None:
        give_file(self.app, self.title, self.parcel.name, self.parcel.data)
