"""Loading and failing to, playing offline, and a kiosk left alone."""

import base64
import io
import json
import shutil
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tools import web
from tools.chromium import serving
from tools.web_check.stand_in import start, write_runtime

KIOSK = "kiosk/index.html"
RUNTIME_IN_USE = "document.querySelector('script[src$=\"pyxel.js\"]').src"


def failure(page):
    page.wait_for_selector("#remedy")
    return page.inner_text("#status")


def test_it_says_that_it_is_loading(visit):
    page = visit(script="window.fetch = () => new Promise(() => {})")
    assert page.inner_text("#status") and page.is_hidden("#remedy")


@pytest.mark.parametrize(
    ("missing", "host"),
    [(None, "cdn.jsdelivr.net"), ("pyxel@", "kitao.dev"), ("pyxel@.*whl", "kitao.dev")],
)
def test_it_tries_both_hosts(visit, missing, host):
    assert start(visit(missing=missing)).evaluate(RUNTIME_IN_USE).split("/")[2] == host


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        ({"missing": "pyxel.js"}, "Pyxel"),
        ({"missing": "pyodide.js"}, "Pyodide"),
        ({"missing": "asm.wasm"}, "Pyodide"),
        ({"script": "delete window.WebAssembly"}, "WebAssembly"),
        ({"script": "delete window.DecompressionStream"}, "DecompressionStream"),
        ({"script": "HTMLCanvasElement.prototype.getContext = () => null"}, "WebGL"),
    ],
)
def test_it_says_why_it_cannot_start(visit, trouble, reason):
    assert reason in failure(visit(**trouble))


def test_pyxel_is_handed_every_file_of_the_pyxapp(desktop, built):
    def contents(source):
        with zipfile.ZipFile(source) as archive:
            return archive.comment, {name: archive.read(name) for name in archive.namelist()}

    handed = io.BytesIO(base64.b64decode(desktop.evaluate("pyxelContext.game")))
    assert contents(handed) == contents(built / "ishido.pyxapp")
    assert b"<!--" not in (built / "index.html").read_bytes()


def test_from_disk_it_plays_or_says_that_there_is_no_network(visit, built):
    page = start(visit(path=(built / "index.html").as_uri()))
    page.context.unroute_all()
    page.context.set_offline(True)
    page.reload()
    assert "internet" in failure(page)


def test_the_page_alone_plays_when_served(visit, built, tmp_path):
    shutil.copy(built / "index.html", tmp_path / "game.html")
    watch = "window.rejected = 0; addEventListener('unhandledrejection', () => rejected++)"
    with serving(tmp_path) as address:
        assert start(visit(path=f"{address}/game.html", script=watch)).evaluate("rejected") == 0


def test_a_served_page_has_icons_and_asks_to_keep_its_storage(visit, server):
    page = start(visit(script="navigator.storage.persist = async () => window.asked = true"))
    assert page.evaluate("window.asked")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    icons = json.loads(found["data"])["icons"]
    assert (found["errors"], len(icons)) == ([], 3)
    for icon in icons:
        image = Image.open(io.BytesIO(page.request.get(f"{server}/{icon['src']}").body()))
        assert icon["sizes"] == "{}x{}".format(*image.size)
        assert len(image.getcolors()) > 8


@pytest.mark.parametrize("own_runtime", [True, False])
def test_it_plays_offline_after_one_visit(visit, tmp_path, own_runtime):
    runtime = write_runtime(tmp_path / "runtime") if own_runtime else None
    with serving(web.build(tmp_path / "site", runtime=runtime).parent) as address:
        page = visit(path=f"{address}/", missing="." if own_runtime else None)
        page.wait_for_selector("html[data-offline=ready]")
    page.context.unroute_all()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.goto(f"{address}/index.html?deal=7")
    assert start(page).evaluate(RUNTIME_IN_USE).startswith(address) == own_runtime


def test_a_new_build_replaces_the_old_one_offline_too(visit, tmp_path):
    runtime, site = write_runtime(tmp_path / "runtime"), tmp_path / "site"
    with serving(web.build(site, runtime=runtime).parent) as address:
        page = visit(path=f"{address}/", missing=".")
        page.wait_for_selector("html[data-offline=ready]")
        old_runtime, old_caches = page.evaluate(RUNTIME_IN_USE), page.evaluate("caches.keys()")
        (runtime / "pyodide/pyodide.js").write_text("window.isNewer = true")
        web.build(site, runtime=runtime)
        page.reload()
        page.wait_for_selector("html[data-offline=ready]")
        (old_page,) = [name for name in old_caches if " page " in name]
        assert old_page not in page.evaluate("caches.keys()")
    page.context.set_offline(True)
    page.reload()
    assert start(page).evaluate("window.isNewer")
    assert page.evaluate("address => caches.match(address)", old_runtime) is None
    assert len(list(site.glob("runtime-*"))) == 1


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
