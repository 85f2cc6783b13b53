"""The SID's three voices."""

from tools.art.kit.sounds import Part, ensemble, struck


def sounds() -> dict[str, list[Part]]:
    return ensemble(
        lead="s",
        second="p",
        bass="t",
        knock=[("e4 g2", "n", "52", "f", 2), ("d2 g1", "t", "7", "sf", 3)],
        gong=[struck("d1", "t"), struck("g#1", "p", "3322211111"), struck("d2", "s", "221111")],
    )
