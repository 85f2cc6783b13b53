"""A few lines on a deal of the day, to send to a friend. They name no stone and no square."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.rules.deals import daily_deal
from ishido_retro.play.text.numbers import counted
from ishido_retro.ui.app import App
from ishido_retro.ui.render.calendar import day_title
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, button, ticked


def _lines_of_one_score(game: KeptGame) -> list[str]:
    score, four_ways, left = game.result
    facts = [f"{left} left" if left else "Pouch emptied"]
    if game.setup.scoring.has_points and not game.is_void:
        facts.append(f"{counted(score, 'point')} ({game.setup.scoring.title})")
    if not game.is_alone:
        facts.append(game.setup.mode.title)
    if game.why_unranked:
        facts.append(f"unranked ({game.why_unranked})")
    return [f"{FOUR_WAY * four_ways} {counted(four_ways, 'four-way')}", ", ".join(facts)]


def _lines_of_a_contest(game: KeptGame, names: Sequence[str]) -> list[str]:
    setup, sides = game.setup, []
    for name, (score, four_ways, _) in zip(names, game.results, strict=True):
        points = f"{score} " if setup.scoring.has_points and not game.is_void else ""
        sides.append(f"{name}: {points}{FOUR_WAY}{four_ways}")
    verdict = "A draw" if game.winner is None else f"{names[game.winner]} wins"
    facts = ["Void" if game.is_void else verdict, f"{setup.mode.title} ({setup.scoring.title})"]
    if game.why_unranked:
        facts.append(f"unranked ({game.why_unranked})")
    return [*sides, ", ".join(facts)]


def lines_to_share(
    game: KeptGame, day: date, days_in_a_row: int, shortened: Callable[[str], str] = str
) -> list[str]:
    """A Challenge has a line for each side, as their sum would be nobody's score."""
    lines = [f"Ishido, {day_title(day)}"]
    if game.setup.mode.scores_apart:
        lines += _lines_of_a_contest(game, [shortened(game.setup.name_of(at)) for at in (0, 1)])
    else:
        lines += _lines_of_one_score(game)
    if days_in_a_row > 1:
        lines.append(f"{days_in_a_row} days in a row")
    return [line.strip() for line in lines]


class SharingScreen(Dialog):
    title = "Share"
    floats = True

    def __init__(self, app: App, game: KeptGame, day: date) -> None:
        super().__init__(app)
        self._day = day
        lines = partial(lines_to_share, game, day, app.flow.daily_deals.streak())
        self._lines, self._shown = lines(), lines(partial(short_name, app.canvas))
        self._link = app.platform.link_to(daily_deal(day), game.setup.scoring.name)
        self._is_copied = False

    def text(self) -> str:
        return "\n".join([*self._shown, "(and a link to the deal)"] if self._link else self._shown)

    @property
    def _whole_text(self) -> str:
        return "\n".join([*self._lines, self._link]).strip() + "\n"

    def rows(self) -> Sequence[Row]:
        rows = [button("save", "Save", self._save), button("close", "Close", self.close)]
        if self.app.platform.has_a_clipboard:
            rows.insert(0, button("copy", ticked("Copy", self._is_copied), self._copy))
        return rows

    def _copy(self) -> None:
        self.app.platform.copy(self._whole_text)
        self._is_copied = True

    def _save(self) -> None:
        name = f"ishido-{self._day.isoformat()}.txt"
        self.app.tell(self.app.platform.hand_over(name, self._whole_text.encode()), "Share")
