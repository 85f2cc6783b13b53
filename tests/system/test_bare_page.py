"""The page from `pyxel app2html`, on a stand-in runtime, with its platform in a real Pyodide."""

import pytest

OPEN_PLATFORM = """async () => {
  const { loadPyodide } = await import("/pyodide/pyodide.mjs");
  window.python = await loadPyodide();
  const archive = Uint8Array.from(atob(pyxelContext.game), (each) => each.charCodeAt(0));
  python.unpackArchive(archive, "zip", { extractDir: "/app" });
  python.runPython(`
    import js, sys, unittest.mock
    sys.path.insert(0, "/app/ishido")
    sys.modules["pyxel"] = unittest.mock.MagicMock()
    from ishido_retro.flow.flow import Flow
    from ishido_retro.graphics.geometry import Rect
    from ishido_retro.platforms.browser import app_in
    from ishido_retro.storage.stores import BrowserStore
    platform = app_in(js, Flow(BrowserStore(js))).platform
    platform.picture_placed((640, 480), Rect(0, 0, 640, 480), False)
  `);
}"""
# The least width of the picture, for each size of window.
DESKS = {(500, 300): 400, (1280, 720): 960}
PHONES = {(844, 390): 480, (390, 844): 390, (640, 360): 360, (360, 640): 360}


def edges(page, id):
    box = page.locator(f"#{id}").bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def overlap(one, other):
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))


@pytest.mark.parametrize("touch", [False, True])
def test_the_whole_picture_shows_as_large_as_it_can_and_clear_of_the_gamepad(visit, touch):
    page = visit(path="ishido.html", touch=touch)
    page.wait_for_function("pyxelContext.resolveInput !== null")
    page.evaluate("pyxelContext.resolveInput()")
    page.evaluate(OPEN_PLATFORM)
    for (width, height), least in (PHONES if touch else DESKS).items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")  # SDL has heard of it by then
        page.evaluate("void python.runPython('platform.events()')")
        left, top, right, bottom = picture = edges(page, "canvas")
        assert min(left, top, width - right, height - bottom) > -1
        assert right - left >= least - 1
        assert page.evaluate("canvas.width >= 640 && canvas.height >= 480")
        for name in ("cross", "button", "menu") if touch else ():
            assert not overlap(picture, edges(page, f"pyxel-gamepad-{name}")), (width, name)
        told = page.evaluate("python.runPython('(platform.picture_under_finger() or [0])[0]')")
        assert told == pytest.approx(right - left if touch else 0, abs=1)
