"""The Game Boy's two pulses, wave and noise."""

from tools.art.kit.sounds import Part, ensemble, struck


def sounds() -> dict[str, list[Part]]:
    return ensemble(
        lead="p",
        second="s",
        bass="t",
        knock=[("a4 d3", "n", "63", "f", 2), ("g2", "p", "4", "f", 3)],
        gong=[struck("d1", "t"), struck("a1", "p", "43322111"), ("d2", "n", "4", "f", 30)],
    )
