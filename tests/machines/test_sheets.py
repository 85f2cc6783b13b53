import io
import struct
import sys
import zlib
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from ishido_retro.graphics.sheets import export_sheet, import_sheet, remarks_on
from ishido_retro.graphics.stone_rules import suits
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import IshidoError
from ishido_retro.play.wrong_files import WrongFile, WrongFileError
from tests.fuzz import mangled_bytes
from tests.machines.test_stonesets import SETS

GAMEBOY, CGA, MAC = MACHINES["gameboy"], MACHINES["cga"], MACHINES["mac"]
ADAM7 = (
    (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4),
    (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2),
)  # fmt: skip
GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6


def sheet(display, stoneset):
    return export_sheet(display, art.stone_art(display, stoneset))


def rgba(data):
    return np.array(Image.open(io.BytesIO(data)).convert("RGBA"))


def chunk(kind, data):
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


def png(samples, kind, depth, interlaced=False, extra=b""):
    """Pillow cannot write most of these."""

    def packed(row):
        bits = np.unpackbits(row.astype(">u2").reshape(-1, 1).view(np.uint8), axis=1)
        return b"\0" + np.packbits(bits[:, -depth:]).tobytes()

    passes = [samples[y::down, x::across] for x, y, across, down in ADAM7]
    rows = [packed(row) for part in (passes if interlaced else [samples]) for row in part]
    header = struct.pack(">2I5B", *samples.shape[1::-1], depth, kind, 0, 0, interlaced)
    body = extra + chunk(b"IDAT", zlib.compress(b"".join(rows))) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + body


@pytest.fixture
def bring_in(tmp_path):
    def imported(display, data):
        (tmp_path / "sheet.png").write_bytes(data)
        return import_sheet(display, tmp_path / "sheet.png")

    return imported


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_a_set_exported_and_imported_is_the_same(bring_in, name, stoneset):
    display = MACHINES[name]
    stone_art, remarks = bring_in(display, sheet(display, stoneset))
    assert np.array_equal(rgba(export_sheet(display, stone_art)), rgba(sheet(display, stoneset)))
    assert suits(display, stone_art)
    assert remarks == []


@pytest.mark.sweep
@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(
    ("kind", "depth"),
    [(GREY, depth) for depth in (2, 4, 8, 16)]
    + [(INDEXED, depth) for depth in (2, 4, 8)]
    + [(kind, depth) for kind in (RGB, GREY_ALPHA, RGBA) for depth in (8, 16)],
)
def test_sheets_as_paint_programs_save_them(bring_in, kind, depth, interlaced):
    wanted, full = rgba(sheet(MAC, "magica")), (1 << depth) - 1
    white, solid = (wanted[..., channel].astype(int) // 255 for channel in (0, 3))
    key = full // 3
    grey, alpha = np.where(solid, white * full, key), solid * full
    palette = chunk(b"PLTE", b"\0\0\0\xff\xff\xff\xff\0\xff") + chunk(b"tRNS", b"\xff\xff\0")
    channels, extra = {
        GREY: ([grey], chunk(b"tRNS", key.to_bytes(2))),
        RGB: ([grey] * 3, chunk(b"tRNS", key.to_bytes(2) * 3)),
        INDEXED: ([np.where(solid, white, 2)], palette),
        GREY_ALPHA: ([grey, alpha], b""),
        RGBA: ([grey, grey, grey, alpha], b""),
    }[kind]
    stone_art, remarks = bring_in(MAC, png(np.dstack(channels), kind, depth, interlaced, extra))
    assert not solid.all()
    assert np.array_equal(rgba(export_sheet(MAC, stone_art)), wanted)
    assert remarks == []


@pytest.mark.parametrize("scale", [1, 2, 5])
def test_one_bit_sheets_enlarged_by_a_whole_number(bring_in, scale):
    wanted = rgba(sheet(MAC, "ishido"))[..., :1]
    large = wanted.repeat(scale, axis=0).repeat(scale, axis=1) // 255
    stone_art, _ = bring_in(MAC, png(large, GREY, 1))
    assert np.array_equal(rgba(export_sheet(MAC, stone_art))[..., :1], wanted)


def test_colours_that_the_machine_lacks_go_to_the_nearest_and_are_counted(bring_in):
    wanted = rgba(sheet(MAC, "ishido"))
    tinted = wanted.copy()
    tinted[..., 2] = np.where(wanted[..., 2], 230, 40)
    stone_art, remarks = bring_in(MAC, png(tinted, RGBA, 8))
    assert np.array_equal(rgba(export_sheet(MAC, stone_art)), wanted)
    assert remarks == remarks_on(MAC, changed=2) != []


def test_a_sheet_in_the_other_makes_shades_is_the_same_set(bring_in):
    stone_art = art.stone_art(GAMEBOY, "pocket")
    grey = stone_art._replace(palette=GAMEBOY.colours.tints[1].palette)
    imported, remarks = bring_in(GAMEBOY, export_sheet(GAMEBOY, grey))
    assert (imported.palette, imported.stones(), remarks) == (
        stone_art.palette,
        stone_art.stones(),
        [],
    )


def test_clashes_and_stones_too_alike_are_counted(bring_in):
    machine = MACHINES["c128"]
    picture = np.full((6 * 16, 6 * 40, 3), 255)
    picture[0, 0] = 0xAA
    stone_art, remarks = bring_in(machine, png(picture, RGB, 8))
    assert set(stone_art.stone(0).pixels) == {15}
    assert remarks == remarks_on(machine, clashing=1, alike=630)
    assert [remark.split()[0] for remark in remarks] == ["1", "630"]


def test_any_picture_becomes_a_set_that_the_machine_can_show(bring_in, display):
    width, height = MACHINES[display].layout.cell
    colours = np.random.RandomState(1).randint(256, size=(40, 3))
    picture = colours[np.random.RandomState(2).randint(40, size=(6 * height, 6 * width))]
    assert suits(MACHINES[display], bring_in(MACHINES[display], png(picture, RGB, 8)).art)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda good: b"GIF89a" + good, "not a PNG"),
        (lambda good: b"", "not a PNG"),
        (lambda good: good[:20], "cut short"),
        (lambda good: good[:-30], "cut short"),
        (lambda good: good[:16] + struct.pack(">2I", 7200, 9600) + good[24:], "may pass 4096"),
        (
            lambda good: sheet(CGA, "ishido"),
            "it is 120x126 pixels, and this machine's sheet is 72x96",
        ),
    ],
)
def test_a_bad_sheet_is_refused_before_it_is_decoded(bring_in, monkeypatch, damage, cause):
    data = damage(sheet(GAMEBOY, "pocket"))
    monkeypatch.setattr(Image, "open", None)
    with pytest.raises(IshidoError, match=cause):
        bring_in(GAMEBOY, data)


BULK = b"<rdf:li>layer</rdf:li>" * 55_000


@pytest.mark.parametrize("at", [33, -12], ids=["before the pixels", "after them"])
@pytest.mark.parametrize(
    "extra",
    [
        chunk(b"iTXt", b"XML:com.adobe.xmp\0\0\0\0\0" + BULK),
        chunk(b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + zlib.compress(BULK)),
        chunk(b"zTXt", b"Comment\0\0" + zlib.compress(BULK)),
        chunk(b"iCCP", b"Profile\0\0" + zlib.compress(BULK)),
    ],
    ids=["XMP", "compressed XMP", "compressed text", "profile"],
)
def test_a_megabyte_of_text_or_profile_changes_nothing(bring_in, extra, at):
    plain = sheet(GAMEBOY, "pocket")
    assert bring_in(GAMEBOY, plain[:at] + extra + plain[at:]) == bring_in(GAMEBOY, plain)


def test_without_pillow_it_says_where_sheets_can_be_had(bring_in, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(WrongFileError) as raised:
        bring_in(GAMEBOY, sheet(GAMEBOY, "pocket"))
    assert raised.value.kind is WrongFile.SHEET_WITHOUT_PILLOW


@pytest.mark.parametrize("key", [b"\0\4", b"\0\1\0", b"\0\1" * 2])
def test_a_transparent_colour_that_is_no_colour_is_refused(bring_in, key):
    with pytest.raises(IshidoError, match="damaged"):
        bring_in(GAMEBOY, png(np.zeros((96, 72, 1)), GREY, 2, extra=chunk(b"tRNS", key)))


def test_a_mistake_of_ours_is_not_blamed_on_the_file(bring_in, monkeypatch):
    monkeypatch.setattr("ishido_retro.graphics.png._pixels", lambda *_: int("a mistake"))
    with pytest.raises(ValueError, match="a mistake") as raised:
        bring_in(GAMEBOY, sheet(GAMEBOY, "pocket"))
    assert not isinstance(raised.value, IshidoError)


def chunks_of(data):
    at = 8
    while at < len(data):
        length, kind = struct.unpack(">I4s", data[at : at + 8])
        yield kind, data[at + 8 : at + 8 + length]
        at += length + 12


@st.composite
def mangled_within_a_chunk(draw, data):
    """Its lengths and checksums are right, so that the damage gets as far as the decoder."""
    chunks = list(chunks_of(data))
    at = draw(st.integers(0, len(chunks) - 2))
    kind, body = chunks[at]
    if kind == b"IDAT" and draw(st.booleans()):
        chunks[at] = kind, zlib.compress(draw(mangled_bytes(zlib.decompress(body))))
    elif draw(st.integers(0, 3)):
        chunks[at] = kind, draw(mangled_bytes(body))
    else:
        stray = draw(st.sampled_from([b"tRNS", b"PLTE", b"iCCP", b"zTXt", b"gAMA", b"fcTL"]))
        chunks.insert(at + 1, (stray, draw(st.binary(max_size=8))))
    return data[:8] + b"".join(chunk(*each) for each in chunks)


@pytest.mark.sweep
@pytest.mark.parametrize("kind", [INDEXED, GREY, RGB])
def test_a_mangled_sheet_is_usable_or_refused(bring_in, kind):
    good, outcomes = sheet(GAMEBOY, "pocket"), Counter()
    if kind != INDEXED:
        samples = rgba(good)[..., : 3 if kind == RGB else 1]
        good = png(samples, kind, 8, extra=chunk(b"tRNS", b"\0\0" * samples.shape[2]))

    @settings(max_examples=150)
    @given(mangled_bytes(good) | mangled_within_a_chunk(good))
    def bring_in_one(data):
        try:
            assert suits(GAMEBOY, bring_in(GAMEBOY, data).art)
            outcomes["usable"] += 1
        except WrongFileError as error:
            outcomes["refused by the decoder" if "damaged" in str(error) else "refused early"] += 1

    bring_in_one()
    assert len(outcomes) == 3 and min(outcomes.values()) >= 5, outcomes


def saved(image, **options):
    file = io.BytesIO()
    image.save(file, "PNG", **options)
    return file.getvalue()


def flattened(data, ground):
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    return saved(Image.alpha_composite(Image.new("RGBA", image.size, ground), image).convert("RGB"))


@pytest.mark.parametrize("is_keyed", [True, False])
def test_a_sheet_saved_in_24_bits_keeps_its_outlines(bring_in, is_keyed):
    ega = MACHINES["ega"]
    clean = sheet(ega, "gems")
    image = Image.open(io.BytesIO(clean)).convert("RGB")
    key = {"transparency": image.getpixel((0, 0))} if is_keyed else {}
    assert bring_in(ega, saved(image, **key)) == bring_in(ega, clean)


def test_a_sheet_flattened_on_white_takes_its_sets_outlines_with_a_remark(tmp_path, display):
    machine, path = MACHINES[display], tmp_path / "sheet.png"
    known = [art.stone_art(machine, name) for name in machine.stonesets]
    for name in machine.stonesets:
        path.write_bytes(clean := sheet(machine, name))
        expected, no_remarks = import_sheet(machine, path, known)
        path.write_bytes(flattened(clean, "white"))
        stones, remarks = import_sheet(machine, path, known)
        has_outlines = not rgba(clean)[..., 3].all()
        assert (stones, len(remarks), no_remarks) == (expected, has_outlines, []), name


def test_a_flattened_sheet_of_unknown_outlines_keeps_its_white_with_a_remark(bring_in):
    stones, remarks = bring_in(MACHINES["ega"], flattened(sheet(MACHINES["ega"], "gems"), "white"))
    assert rgba(export_sheet(MACHINES["ega"], stones))[..., 3].all() and len(remarks) == 1


@pytest.mark.parametrize("foreign", ["white", "black", "red", "#808080"])
@pytest.mark.parametrize(("machine", "name"), [(GAMEBOY, "pocket"), (CGA, "runes")])
def test_a_foreign_colour_shifts_no_pixel_that_was_right(bring_in, machine, name, foreign):
    clean = sheet(machine, name)
    image = Image.open(io.BytesIO(clean)).convert("RGBA")
    image.paste(foreign, (0, 0, image.width, image.height // 3))
    back = rgba(export_sheet(machine, bring_in(machine, saved(image)).art))
    assert (back == rgba(clean))[image.height // 3 :].all()
