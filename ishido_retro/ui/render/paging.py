"""Shares paragraphs out among pages, and parts none that a page could hold whole."""

import re
from functools import lru_cache
from itertools import accumulate

from ishido_retro.language.ruby import WORD_GAP
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import Canvas

Lines = tuple[prose.Line, ...]

# These take a while to compile, which a start does not spend.
_AFTER_A_SENTENCE = f'(?:(?<=\\S[.!?])|(?<=[.!?]["」]))[ {WORD_GAP}]+|(?<=。)(?!」)[ {WORD_GAP}]*'
_AFTER_A_SENTENCE_OR_LINE = f"\n+|{_AFTER_A_SENTENCE}"


@lru_cache(maxsize=8)
def paged(
    canvas: Canvas, paragraphs: tuple[str, ...], width: int, height: int, taken: int = 0
) -> tuple[Lines, ...]:
    """Return the lines of each page. `taken` is the height of a picture on the first."""
    pages: list[Lines] = []
    text, spare = "", height - taken  # of the page that is being filled

    def wrapped(*parts: str) -> Lines:
        return prose.wrap(canvas, "\n\n".join(filter(None, parts)), width) if any(parts) else ()

    def fits(more: str) -> bool:
        return prose.height_of(wrapped(text, more)) <= spare

    for rest in paragraphs:
        while rest and not fits(rest):
            is_long = prose.height_of(wrapped(rest)) > height
            halves = _halves(rest) if is_long else []
            if fitting := [(head, tail) for head, tail in halves if fits(head)]:
                head, rest = fitting[-1]
                pages.append(wrapped(text, head))
            elif text or spare < height:
                pages.append(wrapped(text))
            else:  # one sentence is longer than a page
                sentence = halves[0][0] if halves else rest
                page, left_over = _filled(wrapped(sentence), height)
                pages.append(page)
                rest = "\n".join(line.text for line in left_over) + rest[len(sentence) :]
            text, spare = "", height
        text = "\n\n".join(filter(None, (text, rest)))
    return (*pages, wrapped(text))


def _halves(paragraph: str) -> list[tuple[str, str]]:
    """List the ways to cut a paragraph in two. A heading keeps its first sentence."""
    start = 0
    if prose.is_heading(paragraph):
        under_heading = len(paragraph.partition("\n")[0]) + 1
        first = re.compile(_AFTER_A_SENTENCE + "|(?<=[.!?])\n").search(paragraph, under_heading)
        start = first.start() if first else under_heading
    gaps = re.compile(_AFTER_A_SENTENCE_OR_LINE).finditer(paragraph, start)
    halves = ((paragraph[: gap.start()], paragraph[gap.end() :].lstrip("\n")) for gap in gaps)
    return [(head, tail) for head, tail in halves if head and tail]


def _filled(lines: Lines, height: int) -> tuple[Lines, Lines]:
    """Return the lines that fill a page, and the rest."""
    count = max(1, sum(foot <= height for foot in accumulate(line.height for line in lines)))
    return lines[:count], lines[count:]
