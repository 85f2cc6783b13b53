"""The runtime that `make web-check PYXEL=clone` puts together."""

import io
import subprocess
import zipfile

import pytest

from tools.web_check import mix

WHEEL = "wasm/pyxel-9.9.9-newer.whl"


def tag(clone, name, files):
    def git(*arguments):
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", "-C", clone, *author, *arguments], check=True, capture_output=True)

    (clone / "wasm").mkdir(exist_ok=True)
    for path, data in files.items():
        (clone / path).write_bytes(data)
    git("init")
    git("add", ".")
    git("commit", "-m", name)
    git("tag", name)


@pytest.fixture
def clone(tmp_path):
    older, (name, path) = io.BytesIO(), mix.OLDER_WHEEL.split(":")
    with zipfile.ZipFile(older, "w") as wheel:
        wheel.writestr(mix.OLDER_BINARY, "older")
    tag(tmp_path, name, {path: older.getvalue(), "wasm/pyxel.js": b'"pyxel-9.9.9-newer.whl"'})
    return tmp_path


def test_a_missing_wheel_is_mixed_from_the_installed_pyxel_and_an_older_binary(clone):
    tag(clone, mix.TAG, {"README.md": b""})
    with zipfile.ZipFile(io.BytesIO(mix.pyxels_files(clone)[WHEEL])) as wheel:
        assert wheel.read(mix.OLDER_BINARY) == b"older"
        assert b"app2html" in wheel.read("pyxel/cli.py")
        assert [name for name in wheel.namelist() if ".so" in name] == [mix.OLDER_BINARY]


def test_a_wheel_that_is_there_is_taken_as_it_is(clone):
    tag(clone, mix.TAG, {WHEEL: b"real"})
    assert mix.pyxels_files(clone)[WHEEL] == b"real"


def test_a_clone_without_the_installed_version_is_refused(clone):
    with pytest.raises(SystemExit, match=mix.TAG):
        mix.pyxels_files(clone)
