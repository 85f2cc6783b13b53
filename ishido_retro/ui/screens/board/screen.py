"""A match on the board: the cursor, placing a stone, and the computer's turns."""

from functools import lru_cache, partial

from ishido_retro.language.messages import tr
from ishido_retro.play.matches.levels import Level
from ishido_retro.play.matches.match import Match
from ishido_retro.play.rules.board_view import SQUARES
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import STEPS, TURNS, Action, Device
from ishido_retro.ui.pointer import DOUBLE_CLICK_MS
from ishido_retro.ui.render import board_drawing, square_labels
from ishido_retro.ui.render.canvas import Canvas, Hotspot
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.scoreboard import Pace, Scores, draw_scoreboard, points_earned
from ishido_retro.ui.screens.board.celebration import Celebration, Occasion, four_way_of
from ishido_retro.ui.screens.board.computers_turn import ComputersTurn
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.speech import Speech

MESSAGE_MS = 5000
EARNED_MS = 1800


class BoardScreen(Screen):
    opaque = True
    shows_board = waits_for_a_pause = True
    prompts = ""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.cursor = square_index("e4")  # where the lifted stone hides no other
        self.aiming = False  # the cursor has been put somewhere since the last move
        self.show_legal = False
        self.show_kin = False
        self.words = wording_of(match.mode)
        self.message = ""
        self.message_id = ""  # for one that code or a test must know
        self.marks: dict[int, str] = {}  # they go with the message
        self._message_ms: int | None = None
        self.celebration: Celebration | None = None
        self._earned_ms = 0
        self._since_move_ms = DOUBLE_CLICK_MS
        self._computers_turn: ComputersTurn | None = None
        self._computers_square: int | None = None  # if the last move was its
        self._speech = Speech()

    @property
    def persons_turn(self) -> bool:
        return not self.match.game.over and self.match.seat.is_person

    @property
    def high_score(self) -> int | None:
        """Return the score to beat, in a mode whose scoreboard shows one."""
        return None

    @property
    def friend(self) -> Pace | None:
        """Return what the friend who sent this deal had made by now."""
        return None

    @property
    def warning(self) -> str:
        """Return what the player must not lose sight of, in a word or two."""
        return ""

    @property
    def saying(self) -> Message | None:
        return Message(self.message, tuple(self.marks)) if self.message else None

    def say(
        self, message: str, marks: dict[int, str] | None = None, lasting: bool = False, id: str = ""
    ) -> None:
        """Show a message, with marks on squares, for a few seconds or until the next move."""
        self.message, self.marks, self.message_id = message, marks or {}, id
        self._message_ms = None if lasting else MESSAGE_MS
        self._speech.bring_back()
        self.app.redraw()

    def put_message_away(self) -> bool:
        """Hide a message that lies over the board. False if there is none."""
        return self._speech.put_away(self.app.canvas, self.saying)

    def message_clicked(self) -> None:
        self.say("")

    def position_changed(self) -> None:
        self._computers_turn = self._computers_square = None
        self._earned_ms = 0
        self.celebration = None
        self.aiming = False
        self.say("")

    def toggle_legal_marks(self) -> None:
        self.show_legal = not self.show_legal
        self.say(tr(self.words.legal_are_marked) if self.show_legal else "")

    def toggle_kin_marks(self) -> None:
        self.show_kin = not self.show_kin
        self.say(tr(self.words.kin_are_lit) if self.show_kin else "")

    def act(self, action: Action) -> None:
        if action in STEPS:
            self.aim(self.app.canvas.layout.square_beside(self.cursor, *STEPS[action]))
        elif action in TURNS:
            steps = range(1, SQUARES + 1)
            onward = ((self.cursor + TURNS[action] * step) % SQUARES for step in steps)
            self.aim(next(filter(self.match.game.board.is_legal, onward), self.cursor))
        elif action in (Action.FIRST, Action.LAST):
            layout = self.app.canvas.layout
            across, _ = layout.place_of(self.cursor)
            to_edge = -across if action is Action.FIRST else -across - 1  # round the other way
            self.aim(layout.square_beside(self.cursor, to_edge, 0))
        elif action is Action.CONFIRM:
            self.try_square(self.cursor)

    def aim(self, square: int) -> None:
        if square != self.cursor or not self.aiming:
            self.cursor, self.aiming = square, True
            self.app.redraw()

    @property
    def has_just_moved(self) -> bool:
        """Tell whether a click or a press now may be the second half of a double one."""
        return self._since_move_ms < DOUBLE_CLICK_MS

    def click(self, square: int) -> None:
        if self.has_just_moved and square == self.match.game.board.last_square:
            return
        previewed = self.aiming and square == self.cursor
        self.aim(square)
        if previewed or not self.app.platform.touch:
            self.try_square(square)
        elif self.is_learning_to_tap(square):
            self.say(tr("Tap it again to place the stone."), id="tap-again")

    def is_learning_to_tap(self, square: int) -> bool:
        board = self.match.game.board
        return self.persons_turn and board.move_count < 2 and board.is_legal(square)

    def try_square(self, square: int) -> None:
        if not self.persons_turn:
            return
        if refusal := self.match.game.why_not(SQUARE_NAMES[square]):
            blamed = dict.fromkeys(map(square_index, refusal.at_fault), "fault")
            board, reason = self.match.game.board, refusal.reason
            if board.is_empty(square):
                reason = self.words.needs[board.neighbour_count(square)]
            self.say(tr(reason), blamed | {square: "refused"}, id="refusal")
            self.app.play_sound("refusal")
        else:
            self.place_for_person(square)

    def place_for_person(self, square: int) -> None:
        """Place the stone on a legal square. A screen may have something to ask first."""
        self.place(square)

    def place(self, square: int) -> None:
        side, going_on = self.match.scoring_seat, self.celebration
        is_persons = self.match.seat.is_person
        neighbours = self.put_down(SQUARE_NAMES[square])
        self._since_move_ms = 0
        self.position_changed()
        if occasion := self.occasion(neighbours):
            self.celebration = Celebration(self.app, occasion, side, self.match.game.board)
        elif going_on and not is_persons:  # the computer neither waits for it nor cuts it short
            self.celebration = going_on
        else:
            self._earned_ms = EARNED_MS
            self.app.play_sound(self.sound_of_a_move)

    def occasion(self, neighbours: int) -> Occasion | None:
        """Return what there is to celebrate in the move just made."""
        return four_way_of(self.match) if neighbours == 4 else None

    @property
    def sound_of_a_move(self) -> str:
        return "clack"

    def put_down(self, square: str) -> int:
        """Make the move in the match. A real game's screen hands it to the flow instead."""
        return self.match.place(square)

    def skip_animation(self) -> None:
        self.celebration = None

    def tick(self, elapsed_ms: int) -> None:
        self._since_move_ms += elapsed_ms
        if self.message and self._message_ms is not None:
            self._message_ms -= elapsed_ms
            if self._message_ms <= 0:
                self.say("")
        if self._earned_ms > 0:
            self._earned_ms -= elapsed_ms
            if self._earned_ms <= 0:
                self.app.redraw()
        if self.celebration:
            self.celebration.tick(elapsed_ms)
            if self.celebration.is_over:
                self.celebration = None
        if not self.match.game.over and (level := self.match.seat.level):
            self._think(level, elapsed_ms)

    def _think(self, level: Level, elapsed_ms: int) -> None:
        turn = self._computers_turn
        if turn is None:
            self._computers_turn = ComputersTurn(self.match, level)
            return
        turn.tick(elapsed_ms)
        if turn.square is not None and turn.share_carried == 1:
            self.computer_places(turn.square)
        elif turn.square is not None and self.app.settings.animation:
            self.app.redraw()

    def computer_places(self, square: int) -> None:
        self.place(square)
        self._computers_square = square

    def draw(self, canvas: Canvas) -> None:
        board_drawing.draw_board(canvas)
        counting = (self.celebration.uncounted, self.celebration.side) if self.celebration else ()
        scores = Scores.of(self.match, self.app.settings.roman, *counting)._replace(
            friend=self.friend
        )
        draw_scoreboard(canvas, self.match, scores, self.high_score, self.warning)
        self.draw_play(canvas)
        canvas.hotspots += square_hotspots(self, canvas)
        self.draw_words(canvas)

    def draw_play(self, canvas: Canvas) -> None:
        board, turn = self.match.game.board, self._computers_turn
        going_to = turn.square if turn and self.app.settings.animation else None
        board_drawing.draw_stones(canvas, self.match.game, on_touchstone=going_to is None)
        celebration = self.celebration if self.on_top else None
        if celebration:
            celebration.draw_spotlight(canvas)
        self.draw_under_marks(canvas)
        if self._computers_square is not None:
            board_drawing.mark(canvas, "arrived", self._computers_square)
        if self.persons_turn and (self.show_legal or self.show_kin):
            self._draw_aids(canvas)
        for square, name in self.marks.items():
            board_drawing.mark(canvas, name, square)
        shows_cursor = self.aiming or self.app.device in (Device.KEYS, Device.PAD)
        if self.persons_turn and self.on_top and shows_cursor:
            self._draw_cursor(canvas)
        if turn and going_to is not None and board.held is not None:
            board_drawing.draw_travelling_stone(canvas, board.held, going_to, turn.share_carried)
        is_fresh = self._earned_ms > 0 and self.on_top
        if is_fresh and board.last_square is not None and (earned := points_earned(self.match)):
            square_labels.draw_tag(canvas, board.last_square, f"+{earned}")
        if celebration:
            celebration.draw(canvas)

    def draw_under_marks(self, canvas: Canvas) -> None:
        """Draw whatever else lies on the board."""

    def _draw_cursor(self, canvas: Canvas) -> None:
        """Draw the cursor, and the stone on it unless that would hide a mark."""
        board = self.match.game.board
        if board.held is not None and board.is_empty(self.cursor) and self.cursor not in self.marks:
            board_drawing.draw_held_stone(canvas, board.held, self.cursor)
        else:
            board_drawing.mark(canvas, "cursor", self.cursor)

    def _draw_aids(self, canvas: Canvas) -> None:
        board = self.match.game.board
        for square in range(SQUARES):
            if self.show_legal and board.is_legal(square):
                board_drawing.mark(canvas, f"{board.neighbour_count(square)}-way", square)
            if self.show_kin and board.shares_colour(square):
                board_drawing.mark(canvas, "kin-colour", square)
            if self.show_kin and board.shares_symbol(square):
                board_drawing.mark(canvas, "kin-symbol", square)

    @property
    def names_a_square(self) -> bool:
        return "hint" in self.marks.values()

    def draw_rulers(self, canvas: Canvas) -> None:
        square_labels.draw_rulers(canvas, (*self.match.game.board.stones, *self.marks))

    def draw_words(self, canvas: Canvas) -> None:
        if self.names_a_square:
            self.draw_rulers(canvas)
        if (message := self.saying) and not self.celebration:
            self._speech.draw(canvas, message, self.match.game.board.stones, self.message_clicked)


@lru_cache(maxsize=1)  # making all 96 afresh would double a frame's time
def square_hotspots(screen: BoardScreen, canvas: Canvas) -> list[Hotspot]:
    return [
        Hotspot(
            area,
            partial(screen.click, at),
            partial(screen.aim, at),
            SQUARE_NAMES[at],
            previews=True,
        )
        for at, area in enumerate(canvas.squares)
    ]
