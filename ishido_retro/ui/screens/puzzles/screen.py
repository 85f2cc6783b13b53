"""The puzzles as the player meets them: the ways in, the menus, and the way to the next."""

from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.puzzles.book import Puzzle, all_puzzles, puzzles_in
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.screens.board.finale import Finale
from ishido_retro.ui.screens.links import give_link
from ishido_retro.ui.screens.options.chooser import Chooser
from ishido_retro.ui.screens.options.settings import SettingsScreen
from ishido_retro.ui.screens.puzzles.board import PuzzleBoard
from ishido_retro.ui.screens.puzzles.lists import ChapterList
from ishido_retro.ui.screens.puzzles.words import ALL_SOLVED, CHAPTER_SOLVED
from ishido_retro.ui.widgets.menus import Menu, draw_menu_bar, open_menus
from ishido_retro.ui.widgets.rows import Row, ticked


def open_puzzles(app: App, offered: Puzzle | None = None) -> None:
    offered = offered or app.flow.puzzles.next_unsolved()
    app.open(ChapterList(app, partial(_open_from_the_list, app), offered))


def open_puzzle(app: App, puzzle: Puzzle) -> None:
    _show(PuzzleScreen(app, puzzle))


def _open_from_the_list(app: App, puzzle: Puzzle) -> None:
    screen = PuzzleScreen(app, puzzle)
    _show(screen)
    if puzzle.chapter.lessons:  # any other tip was on the chapter's page
        _teach_if_new(screen)


def open_first_puzzle(app: App) -> None:
    """Open the first unsolved puzzle, with its tip if that is new."""
    screen = PuzzleScreen(app, app.flow.puzzles.next_unsolved() or all_puzzles()[0])
    _show(screen)
    _teach_if_new(screen)


def _show(screen: PuzzleBoard) -> None:
    screen.app.screens.replace_all(screen)
    screen.app.platform.puzzle_shown(screen.puzzle.id)
    screen.app.play_sound("gong")


def _teach_if_new(screen: PuzzleBoard) -> None:
    puzzle = screen.puzzle
    solved = screen.solved.intersection(puzzles_in(puzzle.chapter))
    if all(each.tip != puzzle.tip for each in solved):
        _teach(screen.app, puzzle)


def _teach(app: App, puzzle: Puzzle) -> None:
    app.tell(puzzle.tip, puzzle.chapter.title)


class PuzzleScreen(PuzzleBoard):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        super().__init__(app, puzzle)
        self.menus = [
            Menu("puzzle", tr("Puzzle"), self._puzzle_rows),
            Menu("move", tr("Move"), self._move_rows),
            Menu("options", tr("Options"), self._option_rows),
        ]

    # Going on

    def go_on(self) -> None:
        """Go to the next puzzle or try again, unless this is a double click on the last stone."""
        if self.has_just_moved:
            return
        if self.ends_its_chapter:
            self._open_finale()
        elif self.attempt.is_solved:
            self._next_puzzle()
        else:
            self._try_again()

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        if self.ends_its_chapter and not self.celebration:
            self._open_finale()

    def _open_finale(self) -> None:
        self.ends_its_chapter, is_the_last = False, self.has_solved_all
        headline = tr(ALL_SOLVED if is_the_last else CHAPTER_SOLVED)
        byline = "" if is_the_last else self.puzzle.chapter.title
        self.app.open(Finale(self.app, headline, byline, is_the_last, self._next_puzzle))

    def _try_again(self) -> None:
        """Start the puzzle on a new screen, which a double click's second half does not reach."""
        again = PuzzleScreen(self.app, self.puzzle)
        again.cursor = self.cursor
        self._hand_aids_to(again)
        self.app.screens.replace_all(again)
        self.app.play_sound("clack")

    def _next_puzzle(self) -> None:
        following = self.app.flow.puzzles.next_unsolved(self.puzzle)
        if following is None:
            open_puzzles(self.app, self.puzzle)
            return
        screen = PuzzleScreen(self.app, following)
        self._hand_aids_to(screen)
        _show(screen)
        if following.tip != self.puzzle.tip:
            _teach_if_new(screen)

    def _hand_aids_to(self, screen: PuzzleBoard) -> None:
        screen.show_legal, screen.show_kin = self.show_legal, self.show_kin

    def _leave(self) -> None:
        self.app.platform.puzzle_shown(None)
        self.app.to_title()

    # Input

    def message_clicked(self) -> None:
        if self.attempt.is_over:
            self.go_on()
        else:
            super().message_clicked()

    def act(self, action: Action) -> None:
        on_pad = self.app.device is Device.PAD
        if action is Action.BACK and self.put_message_away():
            return
        if action is Action.BACK and on_pad and self.attempt.played:
            self.undo()
        elif action in (Action.MENU, Action.BACK):
            open_menus(self.app, self.menus)
        elif action is Action.CONFIRM and self.attempt.is_over:
            self.go_on()
        elif action is Action.ERASE and on_pad:
            self.toggle_legal_marks()
        elif action in (Action.ERASE, Action.UNDO):
            self.undo()
        elif action is Action.EXTRA:
            self.toggle_kin_marks()
        else:
            super().act(action)

    def typed(self, letter: str) -> None:
        for row in (row for menu in self.menus for row in menu.rows()):
            if row.key == letter and row.run:
                row.run()

    # Menus

    def _puzzle_rows(self) -> list[Row]:
        app, puzzle = self.app, self.puzzle
        link = Row(
            "link-to-this-puzzle",
            tr("Link to this puzzle"),
            lambda: give_link(app, tr("Link to this puzzle"), app.platform.share_puzzle(puzzle.id)),
        )
        return [
            Row(
                "try-again",
                tr("Try again"),
                self._try_again if self.attempt.played else None,
                key="a",
            ),
            Row("next-puzzle", tr("Next puzzle"), self._next_puzzle, key="n"),
            Row("chapter-tip", tr("Chapter tip"), partial(_teach, app, puzzle), key="i"),
            Row("chapters", tr("Chapters…"), partial(open_puzzles, app, puzzle), key="c"),
            *([link] if app.platform.has_links else []),
            Row("title-screen", tr("Title screen"), self._leave),
        ]

    def _move_rows(self) -> list[Row]:
        return [
            Row("undo", tr("Undo"), self.undo if self.attempt.played else None, key="u"),
            Row("hint", tr("Hint"), None if self.attempt.is_solved else self.hint, key="h"),
            Row(
                "mark-squares",
                ticked(tr(self.words.mark_row), self.show_legal),
                self.toggle_legal_marks,
                key="m",
            ),
            Row(
                "show-matches",
                ticked(tr("Show matches"), self.show_kin),
                self.toggle_kin_marks,
                key="l",
            ),
        ]

    def _option_rows(self) -> list[Row]:
        app = self.app
        settings = (
            []
            if app.flow.kiosk
            else [Row("settings", tr("Settings…"), lambda: app.open(SettingsScreen(app)))]
        )
        return [
            Row("machines", tr("Machine…"), lambda: app.open(Chooser(app)), key="d"),
            *settings,
        ]

    def draw_words(self, canvas: Canvas) -> None:
        super().draw_words(canvas)
        if self.attempt.is_over:
            canvas.hot(canvas.layout.squares, self.go_on, id="board")
        draw_menu_bar(canvas, self.app, self.menus)
