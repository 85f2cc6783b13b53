"""A line on what each choice in the set-up means."""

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
    SOLITAIRE: "The plain game: empty the pouch alone.",
    COOPERATIVE: "Two take turns, and share one score.",
    TOURNAMENT: "Everyone plays the same deal in turn.",
    CHALLENGE: "Two take turns, and score apart.",
    ISHUDA: "The Commodore 128's game, for 1 to 9.",
}
SCORING_NOTES = {
    ANCIENT: "No points: an empty pouch, then 4-ways.",
    MODERN: "1 to 8 points a stone, and 4-way bonuses.",
    DOUBLING: "Each 4-way doubles your later points.",
    ISHUDA_SCORING: "10 to 50 points; 4-ways double from 100.",
}
PLAYER_NOTES = {
    None: "Someone here places the stones.",
    NOVICE: "The computer, making about one 4-way.",
    ADEPT: "The computer, making about four 4-ways.",
    MASTER: "The computer, playing as well as it can.",
}
NAME_NOTE = "For the scoreboard and the tables."
EVENT_NAME_NOTE = "To find this tournament another day."


def clock_note(rule: ClockRule, seconds: int) -> str:
    if not seconds:
        return "Take as long as you like."
    return (
        "When it runs out, the stone passes."
        if rule.per_turn
        else "When it runs out, the round ends."
    )


def event_note(joins: bool) -> str:
    if joins:
        return "Play a round on its deal and rules."
    return "Begin a tournament with its own table."
