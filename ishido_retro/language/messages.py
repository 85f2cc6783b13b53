"""Finds each message in the player's language, through gettext, and fills in its blanks.

Messages are English until a game's window installs another language, so the command line and
scripts always read English.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations

from ishido_retro.language.ruby import annotated

_translations = NullTranslations()


def install(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


@contextmanager
def in_english() -> Iterator[None]:
    """Leave messages untranslated, as words to be stored must be, and then go back."""
    spoken = _translations
    install(NullTranslations())
    try:
        yield
    finally:
        install(spoken)


def tr(message: str, /, **blanks: object) -> str:
    """Translate a message, such as `tr("Deal {number}", number=5)`."""
    return annotated(_translations.gettext(message)).format(**blanks)


def tr_plural(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Translate a message whose words depend on its blank `{count}`."""
    return annotated(_translations.ngettext(one, many, count)).format(count=count, **blanks)


def tr_context(context: str, message: str, /, **blanks: object) -> str:
    """Translate a message that means something else elsewhere, or has less room here."""
    return annotated(_translations.pgettext(context, message)).format(**blanks)


def tr_noop(message: str) -> str:
    """Mark a constant as a message, for `tr` to translate when it is shown."""
    return message
