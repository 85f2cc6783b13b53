import json

import pytest

from ishido_retro.cli import main


@pytest.fixture
def ishido(capsys, tmp_path, monkeypatch):
    """Run a command in a folder of its own, and return its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(line, **files):
        for name, records in files.items():
            (tmp_path / name).write_text("".join(json.dumps(record) + "\n" for record in records))
        return main(line.split(" ")), *capsys.readouterr()

    return run
