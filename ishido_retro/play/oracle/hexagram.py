"""A hexagram of the I Ching, and its words in the player's language."""

from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_context


class Hexagram(NamedTuple):
    number: int
    figure: str  # bottom line first; 1 is yang
    chinese_name: str
    title_message: str
    reading_message: str
    line_messages: tuple[str, ...]  # bottom line first

    @property
    def title(self) -> str:
        """Give its number and name, such as "5. Waiting"."""
        return tr(self.title_message, number=self.number)

    @property
    def reading(self) -> str:
        return tr(self.reading_message)

    @property
    def lines(self) -> tuple[str, ...]:
        """Give what each line says when it changes, from the bottom up."""
        return tuple(map(tr, self.line_messages))

    @property
    def trigrams(self) -> str:
        """Name its two halves, such as "Water over Heaven"."""
        names = {
            "111": tr_context("trigram", "Heaven"),
            "000": tr_context("trigram", "Earth"),
            "100": tr_context("trigram", "Thunder"),
            "010": tr_context("trigram", "Water"),
            "001": tr_context("trigram", "Mountain"),
            "011": tr_context("trigram", "Wind"),
            "101": tr_context("trigram", "Fire"),
            "110": tr_context("trigram", "Lake"),
        }
        # Translators: the two trigrams of a hexagram, such as "Water over Heaven".
        return tr(
            "{upper} over {lower}", upper=names[self.figure[3:]], lower=names[self.figure[:3]]
        )
