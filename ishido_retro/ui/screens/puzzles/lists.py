"""The chapters, and one chapter's puzzles. Each opens at the next that is unsolved."""

from collections.abc import Callable, Sequence
from functools import partial

from ishido_retro.language.messages import tr, tr_plural
from ishido_retro.play.puzzles.book import CHAPTERS, Puzzle, PuzzleChapter, all_puzzles, puzzles_in
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, ticked

Choose = Callable[[Puzzle], object]


class ChapterList(Dialog):
    def __init__(self, app: App, choose: Choose, offered: Puzzle | None) -> None:
        super().__init__(app)
        self._choose, self._offered = choose, offered
        self._solved = app.flow.puzzles.solved()
        self.title = tr("Puzzles {solved}/{all}", solved=len(self._solved), all=len(all_puzzles()))
        self.move_to(CHAPTERS.index(offered.chapter) if offered else 0)

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        usual = super().width(canvas, rows)
        return usual if self.fills_screen(canvas) else canvas.snap(usual * 4 // 5, 0)[0]

    def rows(self) -> Sequence[Row]:
        return [self._row(chapter) for chapter in CHAPTERS]

    def _row(self, chapter: PuzzleChapter) -> Row:
        puzzles = puzzles_in(chapter)
        done = len(self._solved.intersection(puzzles))
        label = ticked(chapter.title, done == len(puzzles))
        return Row(
            chapter.name, label, partial(self._open, chapter), value=f"{done}/{len(puzzles)}"
        )

    def _open(self, chapter: PuzzleChapter) -> None:
        self.app.open(ChapterPage(self.app, chapter, self._choose, self._offered))


class ChapterPage(Dialog):
    longest_note = 30

    def __init__(
        self, app: App, chapter: PuzzleChapter, choose: Choose, offered: Puzzle | None
    ) -> None:
        super().__init__(app)
        self.title, self._chapter, self._choose = chapter.title, chapter, choose
        self._solved = app.flow.puzzles.solved()
        puzzles = puzzles_in(chapter)
        unsolved = next((each for each in puzzles if each not in self._solved), puzzles[0])
        self.move_to(puzzles.index(offered if offered in puzzles else unsolved))

    def text(self) -> str:
        return self._chapter.idea

    def rows(self) -> Sequence[Row]:
        return [
            Row(
                puzzle.id,
                ticked(str(puzzle.number), puzzle in self._solved),
                partial(self._choose, puzzle),
                is_button=True,
                note=_note(puzzle),
            )
            for puzzle in puzzles_in(self._chapter)
        ]


def _note(puzzle: Puzzle) -> str:
    stones = tr_plural("{count} stone", "{count} stones", puzzle.stone_count)
    return f"{stones} • {puzzle.difficulty}"
