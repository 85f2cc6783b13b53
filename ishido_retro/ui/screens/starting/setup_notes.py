"""A line on what each choice in the set-up means."""

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.matches.levels import ADEPT, MASTER, NOVICE
from ishido_retro.play.matches.modes import (
    CHALLENGE,
    COOPERATIVE,
    ISHUDA,
    SOLITAIRE,
    TOURNAMENT,
    ClockRule,
)
from ishido_retro.play.rules.scorings import ANCIENT, DOUBLING, ISHUDA_SCORING, MODERN

MODE_NOTES = {
    SOLITAIRE: tr_noop("The usual game: place every stone, alone."),
    COOPERATIVE: tr_noop("Two take turns, and share one score."),
    TOURNAMENT: tr_noop("Everyone plays the same deal in turn."),
    CHALLENGE: tr_noop("Two take turns. The better score wins."),
    ISHUDA: tr_noop("The Commodore 128's game: 1 to 9 players."),
}
SCORING_NOTES = {
    ANCIENT: tr_noop("No points. Empty the pouch; make 4-ways."),
    MODERN: tr_noop("1 to 8 points a stone, and 4-way bonuses."),
    DOUBLING: tr_noop("Each 4-way doubles your later points."),
    ISHUDA_SCORING: tr_noop("10 to 50 points; 4-ways double from 100."),
}
PLAYER_NOTES = {
    None: tr_noop("Someone here places the stones."),
    NOVICE: tr_noop("The computer: about one 4-way a game."),
    ADEPT: tr_noop("The computer: about four 4-ways a game."),
    MASTER: tr_noop("The computer, playing as well as it can."),
}
NAME_NOTE = tr_noop("For the scoreboard and the results.")
EVENT_NAME_NOTE = tr_noop("To find this tournament another day.")


def clock_note(rule: ClockRule, seconds: int) -> str:
    if not seconds:
        return tr("Take as long as you like.")
    return (
        tr("Run out of time, and you lose your turn.")
        if rule.per_turn
        else tr("Run out of time, and your round ends.")
    )


def event_note(joins: bool) -> str:
    if joins:
        return tr("Join it, with the same deal and rules.")
    return tr("Start a new tournament.")
