"""The Macintosh's four soft voices."""

from tools.art.kit.sounds import Part, ensemble, struck


def sounds() -> dict[str, list[Part]]:
    return ensemble(
        lead="t",
        second="t",
        bass="t",
        knock=[("a3 d3", "t", "74", "f", 2), ("d2", "t", "6", "f", 5)],
        gong=[
            struck("d1", "t"),
            struck("a1", "t", "554433221111"),
            struck("f2", "t", "33222111"),
            struck("c#3", "t", "2211"),
        ],
    )
