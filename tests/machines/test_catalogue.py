"""A machine is one file, one art folder and one statement of its limits."""

import re
import sys
from types import ModuleType

import pytest

from ishido_retro.graphics.pictures import Picture
from ishido_retro.machines.catalogue import DEFAULT_MACHINE, MACHINES, NARROW_MACHINE
from tests.games import ROOT
from tools.art import pieces
from tools.art.kit.envelopes import ringing, staircase
from tools.art.kit.voices import Part, Voice
from tools.art.kit.waves import Noise, harmonics, pulse, smooth, stepped
from tools.limits import RGBI, breach, has_voices, limits_of, sound_breach

FILE_NAMES = {machine.file_name for machine in MACHINES.values()}
ART = ROOT / "tools" / "art"


def test_every_machine_has_its_three_parts_and_no_part_is_left_over():
    assert {path.parent.name for path in ART.glob("*/*.py")} - {"kit"} == FILE_NAMES
    assert {path.stem for path in ROOT.glob("tests/machines/limits/*.py")} == FILE_NAMES
    assert {path.stem for path in ROOT.glob("ishido_retro/machines/*.py")} > FILE_NAMES


def test_no_art_imports_another_machine_or_its_art():
    naming_themselves = set()
    for path in ART.rglob("*.py"):
        named = set(
            re.findall(r"(?:tools\.art|machines)(?:\.| import )(\w+)", path.read_text("utf-8"))
        )
        assert named & FILE_NAMES <= {path.parent.name}, path
        naming_themselves |= named & FILE_NAMES
    assert naming_themselves == FILE_NAMES


def test_no_limits_are_read_from_the_game(display):
    path = ROOT / "tests" / "machines" / "limits" / f"{MACHINES[display].file_name}.py"
    assert not re.search(r"ishido_retro\.(machines|graphics\.colour)", path.read_text("utf-8"))


def test_it_has_as_many_sets_and_boards_as_its_limits_state(display):
    machine, limits = MACHINES[display], limits_of(display)
    assert (len(machine.stonesets), len(machine.boards)) == (limits.stonesets, limits.boards)
    assert set() < set(machine.colour_blind_sets) <= set(machine.stonesets)


def test_machines_are_listed_by_their_order():
    orders = [machine.order for machine in MACHINES.values()]
    assert orders == sorted(set(orders))
    assert (DEFAULT_MACHINE, NARROW_MACHINE) == ("ega", "gameboy")


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"name": "no-such"}, "tools/art/no_such/fonts.py is missing"),
        ({"stonesets": ("ishuda", "jade")}, "tools/art/c128/stones.py lacks jade"),
        ({"boards": ()}, "tools/art/c128/boards.py has ishuda, which the machine does not name"),
    ],
)
def test_missing_art_is_named(changes, complaint):
    with pytest.raises(pieces.ArtError, match=complaint):
        pieces.banks_of(MACHINES["c128"]._replace(**changes))


def test_a_missing_sound_is_named(monkeypatch):
    module = ModuleType("sounds")
    monkeypatch.setitem(sys.modules, "tools.art.c128.sounds", module)
    with pytest.raises(pieces.ArtError, match=r"c128/sounds\.py has no function sounds"):
        pieces.sounds_of(MACHINES["c128"])
    module.sounds = lambda: dict.fromkeys(set(pieces.SOUNDS) - {"gong"})
    with pytest.raises(pieces.ArtError, match=r"c128/sounds\.py lacks gong"):
        pieces.sounds_of(MACHINES["c128"])


def showing(display, palette):
    width, height = limits_of(display).size
    pixels = (bytes(range(len(palette))) * width * height)[: width * height]
    return breach(display, Picture(width, height, pixels), palette)


@pytest.mark.parametrize(
    ("display", "palette", "fault"),
    [
        ("gameboy", (0x380F38, 0xE08CE0), "cannot show"),
        ("gameboy", (0x0F380F, 0xA4A4A4), "cannot show"),
        ("gameboy", tuple(0x101010 * shade for shade in range(5)), "5 colours"),
        ("cga", (0x000000, 0x0000AA), "cannot show"),
        ("ega", (0x545454,), "cannot show"),
        ("vga", (0x010000,), "cannot show"),
        ("vga", (*RGBI, 0x040404), "17 colours"),
        ("mac", (0xAAAAAA,), "cannot show"),
        ("c128", (0x123456,), "cannot show"),
        ("c128", RGBI[:3], "two colours in the cell"),
    ],
)
def test_limits_refuse_what_the_machine_could_not_show(display, palette, fault):
    assert fault in showing(display, palette)


def test_limits_refuse_a_frame_of_another_size_or_palette(display):
    width, height = limits_of(display).size
    assert "the frame is" in breach(display, Picture.blank(width, height + 1, 0), (0,))
    assert "outside the palette" in breach(display, Picture.blank(width, height, 1), (0,))


BEEP = Voice((pulse(0.5),), "square")
PLUCK = BEEP._replace(envelope=ringing(100))
TABLE = Voice((stepped([*range(16)] * 2, bits=4),), "triangle")
HISS = Voice((Noise.HISS,), "noise")
SINE = Voice((harmonics({1: 1}),), "triangle")
SAMPLE = Voice((smooth(step / 128 for step in range(-128, 128)),), "triangle")
LONG_TABLE = Voice((stepped(range(64), bits=6),), "triangle")


def playing(display, *voices):
    return sound_breach(display, [Part(voice, "a4", 1) for voice in voices])


def test_limits_refuse_a_voice_too_many(display):
    assert "it takes" in playing(display, *[BEEP] * (limits_of(display).voices + 1))


@pytest.mark.parametrize(
    ("display", "allowed", "refused"),
    [
        ("cga", [BEEP], [BEEP._replace(waves=(Noise.HISS,))]),
        ("cga", [BEEP], [BEEP._replace(waves=(pulse(0.25),))]),
        ("cga", [BEEP], [BEEP._replace(release_ms=10)]),
        ("cga", [BEEP], [PLUCK]),
        ("gameboy", [BEEP] * 2, [BEEP] * 3),
        ("gameboy", [TABLE], [TABLE] * 2),
        ("gameboy", [BEEP], [BEEP._replace(waves=(pulse(0.375),))]),
        ("gameboy", [BEEP], [BEEP._replace(envelope=((0, 1), (100, 0)))]),
        ("gameboy", [BEEP], [BEEP._replace(envelope=staircase((1, 0.5), 100))]),
        ("gameboy", [TABLE], [TABLE._replace(waves=(stepped(range(32), bits=5),))]),
        ("gameboy", [TABLE], [TABLE._replace(envelope=staircase((1, 0.8), 100))]),
        ("c128", [PLUCK], [PLUCK._replace(waves=(harmonics({1: 1}),))]),
        ("c128", [PLUCK], [PLUCK._replace(envelope=((0, 0), (1, 1), (2, 0), (3, 1)))]),
        ("fds", [BEEP, BEEP, TABLE, HISS, LONG_TABLE], [BEEP] * 3),
        ("fds", [TABLE], [TABLE] * 2),
        ("fds", [HISS], [HISS] * 2),
        ("fds", [LONG_TABLE], [LONG_TABLE] * 2),
        ("fds", [BEEP], [BEEP._replace(waves=(pulse(0.375),))]),
        ("fds", [BEEP], [BEEP._replace(waves=(pulse(0.5), pulse(0.25)))]),
        ("fds", [BEEP], [BEEP._replace(release_ms=10)]),
        ("fds", [BEEP], [BEEP._replace(envelope=staircase((1, 0.5), 100))]),
        ("fds", [TABLE], [TABLE._replace(envelope=staircase((1, 0.8), 100))]),
        ("fds", [LONG_TABLE], [TABLE._replace(waves=(stepped(range(64), bits=7),))]),
        ("fds", [LONG_TABLE], [TABLE._replace(waves=(stepped(range(48), bits=6),))]),
        ("genesis", [*[SINE] * 6, *[BEEP] * 3, HISS], [SINE] * 7),
        ("msx", [BEEP, BEEP, HISS], [BEEP, HISS, HISS]),
    ],
)
def test_limits_refuse_what_the_machine_could_not_play(display, allowed, refused):
    assert playing(display, *allowed) is None
    assert "no such voices" in playing(display, *refused)


KINDS = {"fm": SINE, "square": BEEP, "noise": HISS, "sampled": SAMPLE}


@pytest.mark.parametrize("kind", KINDS)
def test_a_chip_has_so_many_voices_of_a_kind_and_none_of_another(kind):
    plays = has_voices(**{kind: 2})
    for other, voice in KINDS.items():
        assert plays([Part(voice, "a4", 1)] * 2) == (other == kind), other
    assert not plays([Part(KINDS[kind], "a4", 1)] * 3)


@pytest.mark.parametrize("level", [0.9, 1.1])
def test_a_sine_that_falls_short_of_its_ends_or_passes_them_is_of_no_kind(level):
    voice = SINE._replace(waves=(harmonics({1: level}),))
    assert not has_voices(**dict.fromkeys(KINDS, 1))([Part(voice, "a4", 1)])
