"""The result, the tables and the dialogs say what their figures and choices mean."""

import re

import pytest
import pyxel

from ishido_retro.play.coach.computer import play_out
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.levels import ADEPT, LEVEL_BY_NAME
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import MODE_BY_NAME, SOLITAIRE
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal, deal_title
from ishido_retro.play.rules.scorings import MODERN, SCORING_BY_NAME
from ishido_retro.ui.editor.paint_box import PAINT_NAMES
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.scenes.staging import open_as_own
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.screens.keeping.games import GamesScreen
from ishido_retro.ui.screens.keeping.scores import open_scores
from ishido_retro.ui.screens.result.words import DEAD_END, SCORE, ResultWords
from ishido_retro.ui.screens.starting import setup_notes
from ishido_retro.ui.screens.starting.opening import start_game
from tests.flow.household import SHORT_DEAL, THREE, begin, play
from tests.games import emptying_moves, played
from tests.ui.hands import Keyboard, Mouse
from tests.ui.watching import lines_on, staged
from tools.driver import Driver


def chosen_row(app):
    rows = app.top.rows()
    return rows[app.top.chosen(rows)]


def figure_after(label, lines):
    return int(
        next(line for line in lines if line.startswith(f"{label} ") and line[-1].isdigit()).split()[
            -1
        ]
    )


def test_the_result_adds_the_score_up(display):
    hand = Mouse(Driver(app := staged(display, "result")))
    hand.choose(*["more"] * ("score-in-full" not in hand.ids()), "score-in-full")
    lines = lines_on(app)
    labels = [label for label, _ in ResultWords(app.flow.match, app.canvas, False).parts]
    parts = [figure_after(label, lines) for label in labels]
    assert len(parts) == 3
    assert sum(parts) == figure_after(SCORE, lines) == app.flow.match.game.score


@pytest.mark.sweep
def test_the_total_is_counted_up_a_part_at_a_time(launch):
    hand = Keyboard(launch(deal=0))
    game = hand.play_to_the_end().game
    hand.go_on()
    totals = []
    for _ in range(8):
        totals.append(figure_after(SCORE, lines_on(hand.app)))
        hand.driver.frame(250)
    assert totals == sorted(totals) and totals[0] < totals[2] < totals[-1] == game.score


def test_an_empty_pouch_and_a_dead_end_are_told_apart():
    words, repeated = wording_of(SOLITAIRE), played(0, 0)
    repeated.marks |= Mark.PRACTICE  # or its being the first would say so
    assert words.none_left in lines_on(staged("ega", "result", repeated))
    assert f"{DEAD_END} • {words.left(3)}" in lines_on(staged("ega", "dead-end"))


def test_with_fireworks_and_a_name_to_give_the_result_is_still_two_steps_away(launch):
    driver = launch(deal=0)
    for square in emptying_moves():
        driver.app.flow.game.place(square)
    seen = []
    for _ in range(3):
        Keyboard(driver).go_on()
        seen.append(driver.screen)
    assert seen == ["Finale", "ResultScreen", "TextBox"]


def test_a_name_typed_straight_onto_the_result_signs_it(launch):
    hand = Keyboard(launch(deal=1))
    hand.play_to_the_end()
    hand.go_on()
    places = [spot.area for spot in hand.app.canvas.hotspots]
    hand.write("Ann")
    assert [entry.name for entry in hand.app.flow.tables.best(Table(MODERN))] == ["Ann"]
    assert (chosen_row(hand.app).id, hand.app.top.rows()[0].label) == ("new-game", "Ann ✓")
    assert places == [spot.area for spot in hand.app.canvas.hotspots]


def test_a_table_gives_the_date_the_deal_and_the_stones_left_on_every_machine(display):
    app = staged(display, "scores")
    for _ in range(2):
        app.top.act(Action.DOWN)
    lines = lines_on(app)
    _, name, score, four_ways, left, *_ = (column.heading for column in app.top.columns)
    assert any(re.match(f"# {name} {score} ({four_ways}|✚) {left}", line) for line in lines)
    leader = next(line for line in lines if line.startswith("1 Bruno 86 1 3"))
    with_note = f"{leader} {lines[-1]}" if deal_title(2) in lines[-1] else leader
    assert re.search(r"1990-08-01.* 2$", with_note)


@pytest.mark.sweep
def test_high_scores_opens_at_the_entry_that_the_game_made(launch):
    app = launch().app
    today = app.flow.world.today
    app.flow.world.today = lambda: today().replace(year=1989)
    for number in range(10):
        better = Match(Setup(), Deal.numbered(number), f"game {number}")
        play_out(better, ADEPT)
        open_as_own(app, better)
    app.flow.world.today = today
    start_game(app, Setup(), 77)
    app.flow.game.place(app.flow.match.game.legal_squares()[0])
    app.flow.game.resign()
    open_scores(app)
    assert chosen_row(app).id == "place-1"
    assert (
        app.top.entries == app.flow.tables.best(Table(MODERN), today=True) == [app.flow.game.kept]
    )


def test_saves_show_their_score_and_moves_the_latest_first(launch):
    hand = Keyboard(launch(deal=0))
    expected = []
    for name in ("Middle", "Zebra", "Apple"):
        for _ in range(9):
            hand.app.flow.game.place(hand.app.flow.match.game.legal_squares()[0])
        hand.app.flow.game.save_as(name)
        game = hand.app.flow.match.game
        expected.insert(0, (f'"{name}"', str(game.score), "0", str(len(game.moves))))
    hand.menu("game", "your-games")
    cells = [row.cells[:4] for row in hand.app.top.rows()]
    assert cells == [(f"• {deal_title(0)}", *expected[0][1:]), *expected]


def test_of_many_saves_only_a_page_is_played_through(launch, monkeypatch):
    hand = Keyboard(launch(match=played(0, 9)))
    for number in range(120):
        hand.app.flow.game.save_as(f"Save {number}")
    play(hand.app.flow, 1)
    replayed, replays = KeptGame.replayed, []
    monkeypatch.setattr(KeptGame, "replayed", lambda game: replays.append(game) or replayed(game))
    hand.app.open(GamesScreen(hand.app))
    hand.driver.press(pyxel.KEY_LEFT, pyxel.KEY_END)
    assert any(re.match(r'"Save 0" \d+ 0 9 ', line) for line in lines_on(hand.app))
    assert len(replays) <= 50 + 21


def test_every_choice_in_the_set_up_has_its_line(check, display):
    assert set(setup_notes.MODE_NOTES) == set(MODE_BY_NAME.values())
    assert set(setup_notes.SCORING_NOTES) == set(SCORING_BY_NAME.values())
    assert set(setup_notes.PLAYER_NOTES) == {None, *LEVEL_BY_NAME.values()}
    app, seen = staged(display, "setup"), set()
    for _ in MODE_BY_NAME:
        for index in range(1, len(app.top.rows())):
            for _ in range(4):
                app.top.move_to(index)
                if (note := chosen_row(app).note) not in seen:
                    seen.add(note)
                    assert note and " ".join(lines_on(app)).endswith(note)
                    check(app)
                app.top.act(Action.RIGHT)
        app.top.move_to(0)
        app.top.act(Action.RIGHT)
    assert len(seen) >= 20


def test_the_arrows_move_among_buttons_as_they_lie():
    app, visited = staged("ega", "result"), []
    for action in (Action.DOWN, Action.RIGHT, Action.UP, Action.RIGHT, Action.RIGHT):
        app.top.act(action)
        visited.append(chosen_row(app).id)
    assert visited == ["same-deal-again", "high-scores", "review", "share", "new-game"]


def test_tab_takes_the_buttons_in_reading_order():
    app = staged("ega", "result")
    for row in app.top.rows()[1:]:
        app.top.act(Action.NEXT)
        assert chosen_row(app).id == row.id


def test_an_ega_set_brings_its_board_until_the_player_chooses_one(launch):
    hand = Keyboard(launch("ega", deal=0))
    hand.driver.type("d")
    hand.choose("stones")
    matching = hand.row("board").option
    hand.set("stones", "runes")
    assert hand.app.look.board_name == "runes"
    hand.set("board", "gems")
    hand.set("stones", "magica")
    assert hand.app.look.board_name == "gems"
    hand.set("board", matching)
    hand.go_on()
    assert hand.app.look.board_name == launch("ega").app.look.board_name == "magica"


def test_the_editors_paints_have_their_whole_names(display):
    app = staged(display, "editor")
    for app.top.editing.paint, name in PAINT_NAMES.items():
        assert name in " ".join(lines_on(app)).split()


def test_after_a_restart_high_scores_opens_on_the_table_of_the_last_game(launch):
    begin(launch().app.flow, SHORT_DEAL, setup=THREE)
    hand = Keyboard(launch())
    hand.choose("more", "high-scores")
    assert [entry.name for entry in hand.app.top.entries] == ["Ada"]
