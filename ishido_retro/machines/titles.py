"""What the player reads for the name of each built-in stoneset and board."""

from ishido_retro.language.messages import tr, tr_noop

_TITLES = (
    tr_noop("Arcade"), tr_noop("Bamboo"), tr_noop("Basic"), tr_noop("Bricks"), tr_noop("Carrara"),
    tr_noop("Celadon"), tr_noop("Chungfu"), tr_noop("Copper"), tr_noop("Dusk"), tr_noop("Ebony"),
    tr_noop("Egypt"), tr_noop("Egyptian"), tr_noop("Elements"), tr_noop("Falls"), tr_noop("Gems"),
    tr_noop("Genesis"), tr_noop("Gilt"), tr_noop("Ginza"), tr_noop("Grey"), tr_noop("Hanafuda"),
    tr_noop("Indigo"), tr_noop("Inner Shapes"), tr_noop("Ishido"), tr_noop("Ishuda"),
    tr_noop("Kamon"), tr_noop("Magica"), tr_noop("Maple"), tr_noop("Marble"), tr_noop("Marbles"),
    tr_noop("Moonstone"), tr_noop("Moss"), tr_noop("Onyx"), tr_noop("Oriental"), tr_noop("Pebbles"),
    tr_noop("Pocket"), tr_noop("Quest"), tr_noop("Ramses"), tr_noop("Relics"), tr_noop("Runes"),
    tr_noop("Sandstone"), tr_noop("Seasons"), tr_noop("Serpentine"), tr_noop("Shaman"),
    tr_noop("Shogi"), tr_noop("Siena"), tr_noop("Slate"), tr_noop("Stream"), tr_noop("Tea"),
    tr_noop("Waves"), tr_noop("Weave"), tr_noop("Wisteria"), tr_noop("Wood"),
)  # fmt: skip
ART_TITLES = {title.lower().replace(" ", "-"): title for title in _TITLES}


def title_of_art(name: str) -> str:
    """Translate a built-in name. A player's own is left as it is."""
    return tr(ART_TITLES[name]) if name in ART_TITLES else name
