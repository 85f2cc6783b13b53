"""The text that a game is sent in. It shows the game's shape, and names no stone and no square."""

from collections.abc import Callable, Sequence

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr, tr_noop, tr_plural
from ishido_retro.play.keeping.duels import results_by_move
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.matches.levels import Level
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.board_view import POUCH_SIZE
from ishido_retro.play.rules.deals import day_of_deal, deal_title
from ishido_retro.ui.render.calendar import day_title
from ishido_retro.ui.screens import phrases

# What stands for a stretch of stones: not reached, with no 4-way, with one, and with more.
SIGNS_IN_A_CHAT = ("⬛", "⬜", "🟨", "🟧")
SIGNS_ON_SCREEN = ("×", "•", FOUR_WAY, FOUR_WAY * 2)
_STRETCH = 6  # stones

_LEVELS_BEATEN = (
    tr_noop("I beat the {first}."),
    tr_noop("I beat the {first} and the {second}."),
    tr_noop("I beat the {first}, the {second} and the {third}!"),
)


def occasion_of(deal: int | None) -> str:
    """Name a deal, by its date if it is a day's."""
    day = day_of_deal(deal)
    return day_title(day) if day else deal_title(deal)


def rules_line(setup: Setup) -> str:
    has_own_scoring = setup.scoring is setup.mode.own_scoring
    parts = [setup.mode.title] if has_own_scoring else [setup.mode.title, setup.scoring.title]
    minutes, seconds = divmod(setup.clock, 60)
    return " • ".join([*parts, f"{minutes}:{seconds:02}"] if setup.clock else parts)


def strip_of(game: KeptGame, signs: Sequence[str]) -> str:
    """Show when the 4-ways came, with a sign for every six stones."""
    made = [result.four_ways for result in results_by_move(game)]
    stretches = (made[at : at + _STRETCH + 1] for at in range(0, POUCH_SIZE, _STRETCH))
    return "".join(signs[min(3, 1 + it[-1] - it[0]) if it[1:] else 0] for it in stretches)


def what_was_made(game: KeptGame) -> str:
    score, four_ways, left = game.result
    made = [tr_plural("{count} four-way", "{count} four-ways", four_ways)]
    if game.setup.scoring.has_points and not game.is_void:
        made.append(phrases.points(score))
    ending = tr_plural("{count} stone left", "{count} stones left", left)
    return tr(", ").join([*made, ending if left else tr("pouch emptied")])


def _lines_of_a_contest(game: KeptGame, names: Sequence[str]) -> list[str]:
    """Give each side a line, as their sum is nobody's score."""
    sides = []
    for name, (score, four_ways, _) in zip(names, game.results, strict=True):
        points = f"{score} " if game.setup.scoring.has_points and not game.is_void else ""
        sides.append(f"{name}: {points}{FOUR_WAY}{four_ways}")
    return [*sides, phrases.verdict(names, game.winner, game.is_void)]


def lines_to_share(
    game: KeptGame,
    beaten: Sequence[Level] = (),
    streak: int = 0,
    signs: Sequence[str] = SIGNS_IN_A_CHAT,
    shortened: Callable[[str], str] = str,
) -> list[str]:
    setup = game.setup
    occasion = setup.tournament if setup.mode.has_events else occasion_of(game.deal_number)
    lines = [
        tr("Ishido, {occasion}", occasion=shortened(occasion) if game.tournament else occasion)
    ]
    if setup.mode.scores_apart:
        lines += _lines_of_a_contest(game, list(map(shortened, phrases.player_names(setup))))
    else:
        lines += [strip_of(game, signs), what_was_made(game)]
    if beaten:
        levels = zip(("first", "second", "third"), (level.title for level in beaten), strict=False)
        lines.append(tr(_LEVELS_BEATEN[len(beaten) - 1], **dict(levels)))
    facts = [] if (setup.mode, setup.scoring) == Setup()[:2] else [rules_line(setup)]
    facts += [phrases.unranked(game.why_unranked)] if game.why_unranked else []
    facts += [phrases.streak_of(streak)] if streak > 1 else []
    return [*lines, " • ".join(facts)] if facts else lines
