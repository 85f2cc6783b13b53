"""The page's own messages in every language. It reads compiled catalogues, and needs no Babel."""

import html
import json
import re
from gettext import GNUTranslations
from pathlib import Path

from ishido_retro.language.languages import CATALOGUES, ENGLISH, LANGUAGES
from ishido_retro.language.ruby import annotated, in_kanji

Words = dict[str, dict[str, str]]  # by language, and then by English message

_MESSAGE = re.compile(r'\btr(?:_noop)?\(\s*("(?:[^"\\]|\\.)*")')
_NO_SCRIPT = "This game needs JavaScript, which is turned off."  # language.js marks it


def messages_in(folder: Path) -> list[str]:
    scripts = (path.read_text("utf-8") for path in folder.glob("*.js"))
    return sorted({json.loads(each) for script in scripts for each in _MESSAGE.findall(script)})


def translated(messages: list[str]) -> Words:
    """Translate into ordinary written text. English needs no entries."""
    words: Words = {language: {} for language in LANGUAGES}
    for language in words.keys() - {ENGLISH}:
        with (CATALOGUES / f"{language}.mo").open("rb") as file:
            translate = GNUTranslations(file).gettext
        words[language] = {each: in_kanji(annotated(translate(each))) for each in messages}
    return words


def no_script_notice(words: Words) -> str:
    """Say it in every language, as only a script could choose one."""
    return "".join(
        f'<p lang="{language}">{html.escape(its.get(_NO_SCRIPT, _NO_SCRIPT))}</p>'
        for language, its in words.items()
    )
