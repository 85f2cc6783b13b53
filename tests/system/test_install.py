import subprocess
import sys

import pytest
from PIL import Image

from tests.games import ROOT


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_installed_outside_the_checkout_it_runs(tmp_path, monkeypatch, source):
    def run(program, *arguments):
        command = [tmp_path / "env" / "bin" / program, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    monkeypatch.delenv("PYTHONPATH", raising=False)
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    run("pip", "install", source(tmp_path))
    run("ishido", "stoneset", "export", "gems", "sheet.png", "--display", "ega")
    run("ishido", "stoneset", "import", "sheet.png", "--display", "ega", "--name", "Mine")
    run("pip", "uninstall", "-y", "pillow")
    run("ishido", "screenshot", "shot.png", "--stoneset", "Mine")
    with Image.open(tmp_path / "shot.png") as shot:
        assert (shot.size, len(shot.getcolors()) > 8) == ((640, 350), True)
    assert "1 game" in run("python", "-m", "ishido_retro", "autoplay", "--level", "novice")
