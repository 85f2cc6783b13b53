"""The picture in windows of many sizes, and in fullscreen."""

from ishido_retro.machines.catalogue import MACHINES
from tools.web_check.site import Site
from tools.web_check.tab import Tab, check

_WINDOWS = ((910, 420), (480, 360), (333, 777), (201, 151), (1283, 719))
_PHONES = ((360, 640), (640, 360), (390, 664), (664, 390))


def check_fit(tab: Tab, name: str) -> None:
    tab.frames(6)
    tab.shoot(name)
    left, top, width, height = tab.picture()
    across, down = tab.page.evaluate("[innerWidth, innerHeight]")
    is_inside = min(left, top, across - left - width, down - top - height) > -0.5
    check(is_inside, f"{name}: the picture is on the page")
    holds_screen = tab.page.evaluate("[canvas.width, canvas.height]")
    screen = tab.ask("[pyxel.width, pyxel.height]")
    check(holds_screen[0] >= screen[0] and holds_screen[1] >= screen[1], f"{name}: nothing is cut")
    size = tab.ask("app.look.machine.size")
    # A browser gives the pointer's place in whole CSS pixels.
    slack = 1 + size[0] / width
    for share in (0.3, 0.7):
        aim = (int(size[0] * share), int(size[1] * share))
        point = tab.on_page(aim[0] + 0.5, aim[1] + 0.5)
        (tab.page.touchscreen.tap if tab.touch else tab.page.mouse.move)(*point)
        tab.frames(4)
        hit = tab.ask("app.pointer.place")
        miss = max(abs(hit[axis] - aim[axis]) for axis in (0, 1))
        check(miss <= slack, f"{name}: a pointer at {aim} lands there, and not at {hit}")


def _resize(tab: Tab, width: int, height: int) -> None:
    tab.page.set_viewport_size({"width": width, "height": height})


def windows(site: Site) -> None:
    with site.visitor(*_WINDOWS[0]) as context:
        tab = Tab(context, f"{site.address}?deal=7&display=vga")
        for count, (width, height) in enumerate(_WINDOWS, 1):
            _resize(tab, width, height)
            check_fit(tab, f"window-{width}x{height}")
            tab.move()
            check(tab.moves == count, f"a click places a stone at {width}x{height}")
        tab.page.keyboard.press("Alt+Enter")
        tab.until("app.platform.is_fullscreen() is True")
        check_fit(tab, "window-fullscreen")
        check(tab.moves == len(_WINDOWS), "Alt+Enter places no stone")
        tab.page.evaluate("document.exitFullscreen()")
        tab.until("app.platform.is_fullscreen() is False")


def machines(site: Site) -> None:
    """Check every machine in turn in one page, which starts on the smallest."""
    for size, touch in ((_WINDOWS[-1], False), (_PHONES[0], True)):
        with site.visitor(*size, touch=touch) as context:
            tab = Tab(context, f"{site.address}?deal=7&display=gameboy")
            for name, machine in MACHINES.items():
                tab.ask(f"app.flow.preferences.choose(display={name!r})")
                check_fit(tab, f"machine-{name}-{size[0]}")
                _, _, width, height = tab.picture()
                tall = width * machine.size[1] * machine.pixel_height / machine.size[0]
                check(abs(height - tall) < 1.5, f"{name} keeps its shape")


def turning(site: Site) -> None:
    for display in ("gameboy", "ega"):
        with site.visitor(*_PHONES[0], touch=True) as context:
            tab = Tab(context, f"{site.address}?deal=7&display={display}")
            for width, height in _PHONES:
                _resize(tab, width, height)
                check_fit(tab, f"{display}-{width}x{height}")
                told, shown = tab.ask("app.platform.picture_under_finger()"), tab.picture()[2:]
                check(abs(told[0] - shown[0]) + abs(told[1] - shown[1]) < 1, "its size is told")
            tab.page.tap("#hide-pad")
            tab.settle()
            check_fit(tab, f"{display}-no-pad")
            tab.ask("app.flow.preferences.set_for_this_run(fullscreen=True) or app.redraw()")
            tab.until("app.platform.is_fullscreen() is True")
            check_fit(tab, f"{display}-fullscreen")


def chooser(site: Site) -> None:
    """Go through the machines at a first start, with a finger or a mouse that never moves."""
    for size, touch in ((_PHONES[0], True), (_PHONES[1], True), (_WINDOWS[-1], False)):
        with site.visitor(*size, touch=touch) as context:
            tab, seen = Tab(context, site.address), set()
            arrow = tab.on_page(*tab.ask("middle_of('next')"))
            choose = tab.on_page(*tab.ask("middle_of('choose')"))
            for _ in MACHINES:
                tab.press_at(*arrow)
                tab.frames(4)
                seen.add(name := tab.ask("app.look.machine.name"))
                tab.shoot(f"chooser-{size[0]}-{name}")
            check(seen == set(MACHINES), f"one place at {size} goes through all, not only {seen}")
            check(tab.page.evaluate("localStorage.length") == 0, "a preview stores nothing")
            tab.press_at(*arrow)
            tab.frames(4)
            name = tab.ask("app.look.machine.name")
            tab.press_at(*choose)
            tab.until("type(app.top).__name__ == 'TitleScreen'")
            tab.reload()
            now = [tab.screen, tab.ask("app.look.machine.name")]
            check(now == ["TitleScreen", name], f"{name} is kept, and not asked for again: {now}")
