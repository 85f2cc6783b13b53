"""What the Oracle says of an answer."""

from ishido_retro.language.messages import tr
from ishido_retro.language.ruby import with_reading
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.play.oracle.hexagram import Hexagram
from ishido_retro.ui.render import prose


def full_title(hexagram: Hexagram) -> str:
    """Add the Chinese name, for machines with room for it, unless the title has it already."""
    if hexagram.chinese_name in hexagram.title:
        return hexagram.title
    return hexagram.title + with_reading(f" {hexagram.chinese_name}", "")


def quoted(question: str) -> str:
    return question and tr('"{question}"', question=question)


def _passage(heading: str, hexagram: Hexagram) -> str:
    return f"{prose.heading(heading)}\n{hexagram.trigrams}\n\n{hexagram.reading}"


def reading_of(answer: Answer) -> list[tuple[str, ...]]:
    """List the paragraphs on the hexagram, on any changing lines, and on what those make of it."""
    hexagram, becomes = answer.hexagram, answer.becomes
    present = (quoted(answer.question), _passage(full_title(hexagram), hexagram))
    if becomes is None:
        return [present]
    explanation = tr(
        "A marked line is changing, from whole to broken or the reverse. "
        "The new hexagram shows where things are heading."
    )
    lines = (
        tr("Line {number} from the bottom: {text}", number=line + 1, text=hexagram.lines[line])
        for line in answer.changing
    )
    future = _passage(tr("Changing into {hexagram}", hexagram=full_title(becomes)), becomes)
    return [present, (explanation, *lines), (future,)]
