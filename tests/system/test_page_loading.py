"""Loading and failing to, playing offline, and a kiosk left alone."""

import base64
import io
import json
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect

from tools import web
from tools.chromium import serving, stalling, watch_for_missing_files
from tools.web_check.stand_in import start, write_runtime

STORED = "html[data-offline=ready]"
KIOSK = "kiosk/index.html"
RUNTIME_IN_USE = "document.querySelector('script[src$=\"pyxel.js\"]').src"


def failure(page):
    page.wait_for_selector("#remedy")
    return page.inner_text("#status")


def test_it_says_that_it_is_loading(visit):
    page = visit(script="window.fetch = () => new Promise(() => {})")
    assert page.inner_text("#status") and page.is_hidden("#remedy")


def test_without_the_runtime_beside_it_the_page_takes_the_one_that_pyxel_names(visit, tmp_path):
    site = web.build(tmp_path / "site", runtime=write_runtime(tmp_path / "runtime")).parent
    shutil.rmtree(next(site.glob("runtime-*")))
    with serving(site) as address:
        in_use = start(visit(path=f"{address}/")).evaluate(RUNTIME_IN_USE)
    assert f'<script src="{in_use}">' in (site / "ishido.html").read_text()


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        ({"missing": "pyxel.js"}, "Pyxel"),
        ({"missing": "whl"}, "Pyxel"),
        ({"missing": "pyodide.js"}, "Pyodide"),
        ({"missing": "asm.wasm"}, "Pyodide"),
        ({"script": "delete window.WebAssembly"}, "WebAssembly"),
        ({"script": "HTMLCanvasElement.prototype.getContext = () => null"}, "WebGL"),
    ],
)
def test_it_says_why_it_cannot_start(visit, trouble, reason):
    assert reason in failure(visit(**trouble))


def test_pyxel_is_handed_the_game_that_app2html_wrote(desktop, built):
    handed = desktop.evaluate("pyxelContext.game")
    assert base64.b64decode(handed) == (built / "ishido.pyxapp").read_bytes()
    assert handed in (built / "ishido.html").read_text()


def test_from_disk_it_plays_or_says_that_there_is_no_network(visit, built):
    page = start(visit(path=(built / "index.html").as_uri()))
    page.context.unroute_all()
    page.context.set_offline(True)
    page.reload()
    assert "internet" in failure(page)


def test_the_page_alone_plays_when_served(visit, built, tmp_path):
    shutil.copy(built / "index.html", tmp_path)
    watch = "window.rejected = 0; addEventListener('unhandledrejection', () => rejected++)"
    with serving(tmp_path) as address:
        assert start(visit(path=f"{address}/", script=watch)).evaluate("rejected") == 0


@pytest.mark.parametrize("is_alone", [False, True])
def test_no_load_asks_for_a_file_that_is_not_there(visit, built, tmp_path, is_alone):
    shutil.copy(built / "index.html", tmp_path / "game.html")
    page = visit(path="manifest.json")
    missing = watch_for_missing_files(page.context)
    with serving(tmp_path if is_alone else built) as address:
        for _ in range(2):
            page.goto(f"{address}/{'game.html' if is_alone else ''}")
            start(page)
            if not is_alone:
                page.wait_for_selector(STORED)
        has_manifest = page.query_selector("link[rel=manifest]") is not None
    assert (missing, has_manifest) == ([], not is_alone)


def test_a_served_page_has_icons(visit, server):
    page = start(visit())
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    icons = json.loads(found["data"])["icons"]
    assert (found["errors"], len(icons)) == ([], 3)
    for icon in icons:
        image = Image.open(io.BytesIO(page.request.get(f"{server}/{icon['src']}").body()))
        assert icon["sizes"] == "{}x{}".format(*image.size)
        assert len(image.getcolors()) > 8


def forget_all_but_the_store(page):
    page.context.unroute_all()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


@pytest.mark.parametrize("own_runtime", [True, False])
def test_after_one_visit_it_starts_on_a_stalled_network_and_on_none(visit, tmp_path, own_runtime):
    runtime = write_runtime(tmp_path / "runtime") if own_runtime else None
    with serving(web.build(tmp_path / "site", runtime=runtime).parent) as address:
        page = visit(path=f"{address}/", missing="." if own_runtime else None)
        page.wait_for_selector(STORED)
    forget_all_but_the_store(page)
    asked = []
    page.context.on("request", lambda request: request.service_worker and asked.append(request.url))
    with stalling(address):
        for _ in range(2):  # at the second, the first one's look for a new build is still waiting
            page.reload()
            start(page)
    # A worker that gave up on a request after a while would start too.
    assert set(asked) <= {f"{address}/worker.js"}
    page.context.set_offline(True)
    page.goto(f"{address}/index.html?deal=7")
    assert start(page).evaluate(RUNTIME_IN_USE).startswith(address) == own_runtime


@pytest.fixture
def rebuilt(visit, tmp_path):
    """Give a page that is stored and playing, and the site, which now has a newer runtime."""
    runtime, site = write_runtime(tmp_path / "runtime"), tmp_path / "site"
    with serving(web.build(site, runtime=runtime).parent) as address:
        page = start(visit(path=f"{address}/", missing="."))
        page.wait_for_selector(STORED)
        with (runtime / "pyodide/pyodide.js").open("a") as script:
            script.write("\nwindow.isNewer = true")
        yield page, web.build(site, runtime=runtime).parent


def test_a_new_build_replaces_the_old_one_before_the_start_and_offline_too(rebuilt):
    page, site = rebuilt
    old_runtime = page.evaluate(RUNTIME_IN_USE)
    page.reload()
    page.wait_for_function("window.isNewer")
    page.context.set_offline(True)
    page.reload()
    assert start(page).evaluate("window.isNewer")
    assert page.evaluate("address => caches.match(address)", old_runtime) is None
    assert len(page.evaluate("caches.keys()")) == len(list(site.glob("runtime-*"))) == 1


UPDATE = """async () => {
  const worker = (await (await navigator.serviceWorker.ready).update()).installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
  return worker.state;
}"""


def test_a_new_build_interrupts_no_game_and_needs_no_network_for_its_first_start(rebuilt):
    page, _ = rebuilt
    assert page.evaluate(UPDATE) == "activated"
    assert page.is_hidden("#cover")
    forget_all_but_the_store(page)
    page.context.set_offline(True)
    page.reload()
    assert start(page).evaluate("window.isNewer")


def test_a_new_build_that_arrives_in_part_leaves_the_old_one(rebuilt):
    page, site = rebuilt
    next(site.rglob("*.wasm")).unlink()
    assert page.evaluate(UPDATE) == "redundant"
    page.reload()
    assert start(page).evaluate("window.isNewer") is None


def test_a_store_that_was_emptied_is_filled_again(visit):
    page = visit()
    page.wait_for_selector(STORED)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.reload()
    wasm = "https://cdn.jsdelivr.net/pyodide/v0.0.0/full/pyodide.asm.wasm"
    watch = "address => setInterval(async () => (window.found = await caches.match(address)), 50)"
    page.evaluate(watch, wasm)
    page.wait_for_function("window.found")


def test_a_runtime_with_a_part_missing_is_refused(tmp_path):
    (write_runtime(tmp_path) / "pyodide/python_stdlib.zip").unlink()
    with pytest.raises(SystemExit, match="has no pyodide/python_stdlib"):
        web.build(tmp_path / "site", runtime=tmp_path)


def test_a_kiosk_starts_and_renews_itself_with_nobody_there(visit):
    page = visit(path=KIOSK)
    page.wait_for_selector("#cover", state="hidden")
    with page.expect_navigation():
        page.evaluate("window.isOld = true; ishidoPage.renew()")
    page.wait_for_selector("#cover", state="hidden")
    assert page.evaluate("[window.isOld, canvas.width > 0]") == [None, True]


def test_a_kiosk_that_cannot_load_logs_it_and_tries_again(visit):
    page = visit(path="manifest.json", missing=".")
    page.clock.install()
    page.goto(page.url.replace("manifest.json", KIOSK))
    reason = failure(page)
    with page.expect_navigation():
        page.clock.fast_forward(31_000)
    page.goto(f"{page.url}?errors")
    assert page.inner_text("#details").count(reason) == 1


def test_the_error_log_is_bounded_and_can_be_cleared(visit):
    page = visit(path=f"{KIOSK}?errors")
    for number in range(50):
        page.evaluate("text => ishidoPage.logError(text)", f"date\n{'x' * 9999}error {number}.")
    page.reload()
    log = page.inner_text("#details")
    assert (log.count("error"), len(log) < 81_000) == (20, True)
    assert log.index("error 49.") < log.index("error 30.")
    page.click("#remedy")
    expect(page.locator("#details")).to_be_hidden()
    assert page.inner_text("#status") and page.is_hidden("#remedy")
