"""Frames as Pillow images, in the proportions that the window shows."""

from functools import cache

from PIL import Image, ImageOps

from ishido_retro.flow.flow import Flow
from ishido_retro.flow.settings import Settings
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.play import Deal, best_move
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.text.fields import Record
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.app import App
from ishido_retro.ui.render.bitmaps import picture_of
from ishido_retro.ui.render.scaler import Scaler
from ishido_retro.ui.render.sizing import USUAL_ROOM, shown_size
from ishido_retro.ui.routes import new_app
from ishido_retro.ui.scenes import stage
from ishido_retro.ui.scenes.staging import SAMPLE_DEAL, StagedPlatform, StagedWorld

_GROUND = "#202020"
_THUMBNAIL = (400, 300)


@cache
def _mid_game() -> Record:
    match = Match(Setup(), Deal.numbered(SAMPLE_DEAL))
    while match.game.left > 24:
        match.place(best_move(match.game))
    return to_record(match)


def staged(settings: Settings, scene: str = "game") -> App:
    flow = Flow(MemoryStore(), StagedWorld())
    flow.preferences.set_for_this_run(**settings._asdict())
    app = new_app(flow, StagedPlatform())
    stage(app, scene, from_record(_mid_game()))
    return app


def as_shown(app: App) -> Image.Image:
    machine = app.look.machine
    width, height = shown_size(machine, False, USUAL_ROOM)
    pixels = bytearray(width * height)
    scaler = Scaler(machine.size, Rect(0, 0, width, height), width)
    scaler.show(app.frame(), app.palette, memoryview(pixels))
    image = Image.frombytes("P", (width, height), bytes(pixels))
    image.putpalette(b"".join(colour.to_bytes(3) for colour in scaler.colours_for(app.palette)))
    return image


def framed(image: Image.Image, size: Point) -> Image.Image:
    frame = Image.new("RGB", size, _GROUND)
    frame.paste(image, ((size[0] - image.width) // 2, (size[1] - image.height) // 2))
    return frame


def captioned(image: Image.Image, name: str) -> Image.Image:
    """At one size for every machine, with its name beneath."""
    width, height = _THUMBNAIL
    card = Image.new("RGB", (width, height + 26), _GROUND)
    large = image.convert("RGB").resize(
        (image.width * 2, image.height * 2), Image.Resampling.NEAREST
    )
    card.paste(framed(ImageOps.contain(large, _THUMBNAIL, Image.Resampling.BOX), _THUMBNAIL))
    words = picture_of(staged(Settings()).look.heading.lettering(name)[0])
    ink = Image.frombytes("L", words.size, words.recoloured({1: 255, CLEAR: 0}).pixels)
    card.paste("white", ((width - words.width) // 2, height + 6), ink)
    return card


def side_by_side(images: list[Image.Image], across: int, gap: int = 8) -> Image.Image:
    width, height = (max(image.size[axis] for image in images) for axis in (0, 1))
    down = -(-len(images) // across)
    sheet = Image.new("RGB", ((width + gap) * across - gap, (height + gap) * down - gap), _GROUND)
    for index, image in enumerate(images):
        row, column = divmod(index, across)
        sheet.paste(framed(image, (width, height)), (column * (width + gap), row * (height + gap)))
    return sheet
