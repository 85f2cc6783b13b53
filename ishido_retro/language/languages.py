"""The languages that there are: English, and one for each compiled catalogue."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from ishido_retro.language import messages
from ishido_retro.language.ruby import annotated

ENGLISH = "en"
CATALOGUES = Path(__file__).resolve().with_name("catalogues")
LANGUAGES = (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.mo")))

# Translators: the name of your own language, in that language.
_OWN_NAME = messages.tr_noop("English")


@cache
def _translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (CATALOGUES / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def speak(language: str) -> None:
    """Give all messages in this language from now on."""
    messages.install(_translations(language))


def own_name(language: str) -> str:
    return annotated(_translations(language).gettext(_OWN_NAME))


def best_language(locales: Iterable[str]) -> str:
    """Choose for locales such as "ja_JP.UTF-8" or "en-GB", with the most wanted first."""
    wanted = (re.split("[-_.@]", locale.lower())[0] for locale in locales)
    return next((language for language in wanted if language in LANGUAGES), ENGLISH)
