"""Extracts the game's messages into each language's .po file, and compiles those.

`python -m tools.messages fr` begins a new language.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from ishido_retro.language.languages import CATALOGUES
from ishido_retro.language.ruby import KANJI, annotated, in_kana

_ROOT = Path(__file__).resolve().parents[1]
_SOURCES = (
    ("python", "ishido_retro/**/*.py"),
    ("python", "tools/cartridge/game/words.py"),
    ("javascript", "tools/web/page/*.js"),
)
_KEYWORDS = {"tr": None, "tr_noop": None, "tr_plural": (1, 2), "tr_context": ((1, "c"), 2)}
_STONE = re.compile(r"\[[A-F][1-6]\]")


def extracted() -> Catalog:
    """Find every message in the source."""
    template = Catalog()
    for method, pattern in _SOURCES:
        for path in sorted(_ROOT.glob(pattern)):
            place = path.relative_to(_ROOT).as_posix()
            found = extract_from_file(method, path, _KEYWORDS, ("Translators:",), None, True)
            for _, text, comments, context in found:
                template.add(text, locations=[(place, 0)], auto_comments=comments, context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(catalogue: Catalog, template: Catalog) -> Catalog:
    """Give a catalogue the source's messages, and drop those that the source has lost."""
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.obsolete.clear()
    return catalogue


def as_po(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False)
    return file.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def blanks_in(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _kept_parts(text: str) -> set[str]:
    """Find what a translation must keep: the named blanks, and the stones that are drawn."""
    return {f"{{{name}}}" for name in blanks_in(text)} | set(_STONE.findall(text))


def _fault_of(message: Message) -> str | None:
    wanted = _kept_parts(_forms(message.id)[-1])
    for text in _forms(message.string):
        if not text or message.fuzzy:
            return "has no translation"
        try:
            kept = _kept_parts(text)
        except ValueError:
            return "has a brace with no partner"
        if kept != wanted:
            return f"differs in {', '.join(sorted(kept ^ wanted))}"
        if unread := re.search(f"[{KANJI}《》]+", in_kana(annotated(text))):
            return f"has no reading for {unread[0]}"
    return None


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (fault := _fault_of(message)):
            yield f"{message.locations[0][0]}: {_forms(message.id)[0]!r} {fault}"


def _new_catalogue(language: str) -> Catalog:
    return Catalog(language, project="Ishido Retro", header_comment="", fuzzy=False)


def main(new_languages: list[str]) -> int:
    template, found = extracted(), 0
    catalogues = {language: _new_catalogue(language) for language in new_languages}
    catalogues |= {path.stem: read(path) for path in sorted(CATALOGUES.glob("*.po"))}
    for language, catalogue in catalogues.items():
        updated(catalogue, template)
        (CATALOGUES / f"{language}.po").write_bytes(as_po(catalogue))
        (CATALOGUES / f"{language}.mo").write_bytes(as_mo(catalogue))
        for fault in faults(catalogue):
            found += 1
            print(f"{language}: {fault}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
