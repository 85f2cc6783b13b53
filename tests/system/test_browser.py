"""The built .pyxapp, below `ui/`, in the Pyodide of Pyxel 2.9.9 with a real localStorage."""

import json
import re
import zipfile

import pytest

from ishido_retro.cli.data_show import everything
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import Game, best_move
from ishido_retro.storage.trouble import Cause
from tests.storage.test_formats import OLD_FOLDERS, documents_in
from tools.driver import seeded_flow

MOVE = "flow.game.place(flow.match.game.legal_squares()[0])"

LOAD = """async () => {
  const { loadPyodide } = await import("/pyodide/pyodide.mjs");
  window.python = await loadPyodide();
  const archive = await (await fetch("/ishido.pyxapp")).arrayBuffer();
  python.unpackArchive(archive, "zip", { extractDir: "/app" });
}"""
PRELUDE = """
import importlib, json, pkgutil, sys, js
sys.path.insert(0, "/app/ishido")
for layer in ("language", "engine", "play", "graphics", "machines", "storage", "flow"):
    folder = f"ishido_retro/{layer}"
    for module in pkgutil.walk_packages([f"/app/ishido/{folder}"], f"ishido_retro.{layer}."):
        importlib.import_module(module.name)
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.machines import art
from ishido_retro.play import Deal, Game, best_move
from ishido_retro.flow.flow import Flow
from ishido_retro.play.matches.setup import Setup
from ishido_retro.storage.stores import BrowserStore
flow = Flow(BrowserStore(js))
"""


@pytest.fixture(scope="module")
def site(built, browser, server):
    (built / "blank.html").write_text("<!doctype html>")
    return browser, f"{server}/blank.html"


@pytest.fixture
def open_tab(site):
    """Open tabs that share one localStorage. Each runs lines of Python, and returns the last."""
    browser, address = site

    def opened(script=""):
        page = context.new_page()
        page.goto(address)
        page.evaluate(script or "null")
        page.evaluate(LOAD)

        def run(*lines):
            code = "\n".join((*lines[:-1], f"json.dumps({lines[-1]})"))
            return json.loads(page.evaluate("code => python.runPython(code)", code))

        assert run(PRELUDE, "sys.platform") == "emscripten"
        return run

    with browser.new_context() as context:
        yield opened


def test_the_page_has_a_title_and_is_under_two_and_a_half_megabytes(built):
    page = (built / "index.html").read_bytes()
    assert b"<title>Ishido Retro</title>" in page
    assert len(page) < 2_500_000


def test_the_pyxapp_has_no_scenes_but_every_module_that_it_imports(built):
    with zipfile.ZipFile(built / "ishido.pyxapp") as archive:
        paths = [name for name in archive.namelist() if name.endswith(".py")]
        code = "".join(archive.read(path).decode() for path in paths)
    shipped = {re.sub(r"^ishido/|(/__init__)?\.py$", "", path).replace("/", ".") for path in paths}
    imported = set(re.findall(r"^ *from (ishido_retro[\w.]*) import", code, re.MULTILINE))
    assert imported <= shipped and "ishido_retro.ui.scenes" not in shipped


def test_deals_moves_and_art_are_the_same_as_on_the_desktop(open_tab):
    run, game = open_tab(), Game(1990)
    while game.left > 56:
        game.place(best_move(game))
    lines = ("game = Game(1990)", "while game.left > 56: game.place(best_move(game))", "str(game)")
    assert run(*lines) == str(game)
    stone = list(art.stone_art(MACHINES["vga"], "egypt").stone(8).pixels)
    assert run("list(art.stone_art(MACHINES['vga'], 'egypt').stone(8).pixels)") == stone


def test_an_old_releases_storage_opens_whole_and_comes_back_to_the_desktop(open_tab, flow):
    old = documents_in(OLD_FOLDERS[0])
    items = {f"ishido-retro/{key}": json.dumps(document) for key, document in old.items()}
    assert (
        open_tab(f"Object.assign(localStorage, {json.dumps(items)}); 0")("flow.games.latest().deal")
        == 7
    )
    flow.backups.restore(open_tab()("flow.backups.make().data.decode()").encode())
    direct = seeded_flow()
    direct.backups.restore(json.dumps({"documents": old}).encode())
    assert everything(flow) == everything(direct)
    assert len(everything(flow)["games"]) == 3


def test_two_tabs_lose_none_of_each_others_scores(open_tab):
    tabs = open_tab(), open_tab()
    for deal in range(14):
        tabs[deal % 2](f"flow.start(Setup(), {deal})", MOVE, "flow.game.resign()")
    assert sorted(open_tab()("[game.deal for game in flow.games.finished()]")) == list(range(14))


FILL = """for (let size = 1 << 20, n = 0; size; n++)
  try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }"""
REFUSE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }}); 0"


@pytest.mark.parametrize(
    ("script", "cause"), [(FILL, Cause.BROWSER_FULL), (REFUSE, Cause.BROWSER_OFF)], ids=[1, 2]
)
def test_with_storage_full_or_refused_it_says_so_and_plays_on(open_tab, script, cause):
    run = open_tab(script)
    told = run("flow.start(Setup(), 7)", MOVE, "flow.notices.take()")
    assert cause.sentence in told[-1]
    assert run("flow.games.to_continue().deal") == 7


def test_a_damaged_item_is_set_aside(open_tab):
    run = open_tab("localStorage.setItem('ishido-retro/current', '{broken')")
    assert run("flow.games.to_continue()") is None
    assert run("js.localStorage.getItem('ishido-retro-damaged/current-1')") == "{broken"
