"""A try at a puzzle on the board: moves, free help, and how it ended."""

from functools import partial

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.machines.style import MessageStyle, ScoreboardStyle
from ishido_retro.play.puzzles.attempt import Attempt, Slip
from ishido_retro.play.puzzles.book import Puzzle, all_puzzles, puzzles_in
from ishido_retro.play.rules.board_view import SQUARES
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.render import bars, board_drawing, legend
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.dimming import dim
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.puzzle_panel import draw_progress, draw_tray
from ishido_retro.ui.screens.board.celebration import Occasion
from ishido_retro.ui.screens.board.screen import BoardScreen, square_hotspots
from ishido_retro.ui.screens.puzzles import words
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row, ticked

_PAD_PROMPTS = tr_noop("A Place  B Undo  Start Menu")


class PuzzleBoard(BoardScreen):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        self.puzzle, self.attempt = puzzle, Attempt(puzzle)
        super().__init__(app, self.attempt.match)
        self.cursor = square_index("g5")  # it always has a stone, so this gives nothing away
        self.solved = app.flow.puzzles.solved()
        self.ends_its_chapter = False  # it has just been solved, and was the last
        self.lit: frozenset[int] = frozenset()  # the rest is dim, from a hint to a move
        if app.canvas.style.scoreboard is ScoreboardStyle.SLIM:  # it has no line for the goal
            self.say(words.goal_of(puzzle))

    @property
    def persons_turn(self) -> bool:
        return not self.attempt.is_over

    def is_learning_to_tap(self, square: int) -> bool:
        return not (self.solved or self.attempt.played) and self.match.game.board.is_legal(square)

    # Moves

    def put_down(self, square: str) -> int:
        return self.app.flow.puzzles.place(self.attempt, square)

    def place(self, square: int) -> None:
        super().place(square)
        if self.attempt.is_solved:
            self._praise()
        elif self.attempt.is_over and (slip := self.attempt.slip()):
            self._explain(slip)

    def occasion(self, neighbours: int) -> Occasion | None:
        played = tuple(map(square_index, self.attempt.played))
        if self.attempt.is_solved:
            return Occasion(played, "", tr(words.SOLVED))
        is_on_the_way = neighbours == 4 and not self.attempt.is_over
        return Occasion(played[-1:], "", tr("4-way!")) if is_on_the_way else None

    def _praise(self) -> None:
        is_new, self.solved = self.puzzle not in self.solved, self.app.flow.puzzles.solved()
        chapter = puzzles_in(self.puzzle.chapter)
        done = len(self.solved.intersection(chapter))
        self.ends_its_chapter = is_new and done == len(chapter)
        self.say(words.progress_in_chapter(done, len(chapter)), lasting=True)

    @property
    def has_solved_all(self) -> bool:
        return len(self.solved) == len(all_puzzles())

    def _explain(self, slip: Slip) -> None:
        sentence, sites = words.what_went_wrong(self.attempt, slip)
        marks = dict.fromkeys(map(square_index, sites), "hint")
        self.say(sentence, marks | {square_index(slip.square): "fault"}, lasting=True)
        self.app.play_sound("refusal")

    def go_back_to(self, stones_placed: int) -> None:
        self.attempt.go_back_to(stones_placed)
        self.position_changed()
        self.app.play_sound("clack")

    def position_changed(self) -> None:
        super().position_changed()
        self.lit = frozenset()

    # Help

    def undo(self) -> None:
        if self.attempt.played:
            self.go_back_to(len(self.attempt.played) - 1)

    def hint(self) -> None:
        """Dim what does not matter, and then show the move. A lost try is offered a way back."""
        way_on = self.attempt.way_on()
        if way_on and not self.lit:
            self._narrow_down()
        elif way_on:
            self._point_at(way_on[0])
        elif slip := self.attempt.slip():
            back = Row("go-back", tr("Go back"), partial(self.go_back_to, slip.turn - 1), key="y")
            stay = Row("stay-here", tr("Stay here"), nothing, key="n")
            self.app.open(Question(self.app, tr("Hint"), words.already_lost(slip), back, stay))

    def _narrow_down(self) -> None:
        self.lit = self.attempt.focus()
        self.say(tr(words.LOOK_HERE), lasting=True, id="look-here")

    def _point_at(self, square: str) -> None:
        self.cursor, self.aiming = square_index(square), False
        if self.match.game.board.neighbour_count(self.cursor) == 4:
            reason = tr("{square} makes a 4-way", square=square)
        else:
            reason = tr("{square} keeps the goal in reach", square=square)
        self.say(reason, {self.cursor: "hint"}, lasting=True)

    # Drawing

    @property
    def saying(self) -> Message | None:
        if self.message_id == "look-here":
            return Message(self.message, tuple(sorted(self.lit)))
        if self.persons_turn:
            return super().saying
        if not self.attempt.is_solved:
            prompts = words.TO_TRY_AGAIN
        else:
            prompts = words.TO_THE_LIST if self.has_solved_all else words.TO_GO_ON
        about = (*self.marks, *map(square_index, self.attempt.played))
        return Message(f"{self.message}\n{tr(prompts[self.app.device])}", about)

    def draw(self, canvas: Canvas) -> None:
        name = ticked(str(self.puzzle.number), self.puzzle in self.solved)
        board_drawing.draw_board(canvas)
        draw_progress(canvas, self.attempt, name, words.goal_of(self.puzzle))
        legend.draw_points(canvas, self.match.setup.scoring)
        self.draw_play(canvas)
        draw_tray(canvas, self.match.game.board.pouch_order, self.puzzle.stone_count - 1)
        canvas.hotspots += square_hotspots(self, canvas)
        self.draw_words(canvas)

    def draw_under_marks(self, canvas: Canvas) -> None:
        if self.lit:
            dim(canvas, set(range(SQUARES)) - self.lit, self.match.game.board.stones)

    def draw_words(self, canvas: Canvas) -> None:
        has_status_line = canvas.style.scoreboard is ScoreboardStyle.COLUMN
        if has_status_line:
            self._draw_status(canvas)
        if not self.on_top:
            return
        # A card would hide the stones to come.
        is_card = canvas.style.messages is MessageStyle.CARD
        spares_tray = self.persons_turn and has_status_line and is_card
        if not (spares_tray and self.message and bars.draw_status(canvas, self.message)):
            super().draw_words(canvas)
        elif self.names_a_square:
            self.draw_rulers(canvas)

    @property
    def names_a_square(self) -> bool:
        return super().names_a_square or (self.attempt.is_over and bool(self.marks))

    def _draw_status(self, canvas: Canvas) -> None:
        """Show the goal in the status line, after a pad's prompts if there is room for both."""
        notes = [words.goal_of(self.puzzle)]
        if self.app.shows_prompts and not self.on_top:
            return
        if self.app.shows_prompts and self.persons_turn:
            notes.insert(0, tr(_PAD_PROMPTS))
        while not bars.draw_status(canvas, " • ".join(notes)) and notes:
            del notes[0]
