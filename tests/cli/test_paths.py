"""Any path that the system accepts works, or gets one line."""

import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from ishido_retro.platforms.desktop import Desktop
from ishido_retro.storage.folder import FolderStore
from tests.games import ROOT

ISHIDO = [sys.executable, "-m", "ishido_retro"]
EXPORT = "stoneset export pocket --display gameboy"
IMPORT = "stoneset import --name mine --display gameboy"
NOBODY = 65534


@pytest.fixture
def sheet(ishido):
    ishido(f"{EXPORT} sheet.png")
    return Path("sheet.png").read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse some of these names")
@pytest.mark.parametrize("name", ["-dash", "--json", "replay", "\udcff\udcfe", "n" * 255])
def test_odd_names_work(ishido, name):
    assert ishido(f"replay --json -- {name}", **{name: [{"deal": 1}]})[1].startswith('{"four')
    assert ishido(f"screenshot --display gameboy -- {name} {name}") == (0, "", "")
    assert ishido(f"{EXPORT} -- {name}") == (0, "", "")
    Path("data").mkdir()
    assert ishido(f"{IMPORT} --data-dir data/{name} -- {name}")[0] == 0
    assert "mine" in ishido(f"list --data-dir data/{name}")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("replay a\udcff", r"a\xff: "),
        ("replay loop", "loop: Too many levels"),
        (f"{EXPORT} loop", "loop: Too many levels"),
        (f"{IMPORT} /dev/null", "null: it is not a PNG"),
        (f"{IMPORT} .", ".: Is a directory"),
        (f"{IMPORT} sheet.png --data-dir loop", "Cannot save: Too many levels"),
    ],
)
def test_a_path_that_cannot_work_gets_one_line(ishido, sheet, line, cause):
    Path("loop").symlink_to("loop")
    status, out, err = ishido(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_link_is_written_through(ishido, sheet):
    Path("link").symlink_to("new.png")
    ishido(f"{EXPORT} link")
    assert Path("new.png").read_bytes() == sheet


def test_dev_stdout_adds_to_the_file_that_the_shell_opened(sheet):
    Path("log").write_bytes(b"before")
    with Path("log").open("ab") as log:
        subprocess.run([*ISHIDO, *EXPORT.split(), "/dev/stdout"], stdout=log, cwd=ROOT, check=True)
    assert Path("log").read_bytes() == b"before" + sheet


def test_a_sheet_goes_through_a_pipe(ishido):
    reading, writing = os.pipe()
    assert ishido(f"{EXPORT} /dev/fd/{writing}")[0] == 0
    os.close(writing)
    assert ishido(f"{IMPORT} /dev/fd/{reading}") == (0, "Imported mine for gameboy.\n", "")
    os.close(reading)


def test_a_pipe_among_the_data_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "settings.json")
    (tmp_path / "current.json").write_text('{"deal": 1990, "moves": ["h5"]}')
    line = [*ISHIDO, "data", "export", "-", "--data-dir", tmp_path]
    done = subprocess.run(line, cwd=ROOT, capture_output=True, text=True, timeout=20)
    assert (done.returncode, "settings: it is a pipe" in done.stderr) == (0, True)


def test_a_deleted_working_directory_is_named(ishido, tmp_path):
    tmp_path.rmdir()
    assert ishido("list")[0] == 0
    assert ishido("list --data-dir here") == (
        2,
        "",
        "ishido: here: the working directory has been deleted\n",
    )


def test_with_no_home_only_the_usual_data_folder_is_missed(ishido, monkeypatch):
    def no_home():
        raise RuntimeError("Could not determine home directory.")

    monkeypatch.setattr("pathlib.Path.home", no_home)
    for name in ("XDG_DATA_HOME", "APPDATA"):
        monkeypatch.delenv(name)
    assert ishido("list --data-dir here")[0] == 0
    assert ishido("list") == (
        2,
        "",
        "ishido: there is no home folder for your data: give --data-dir\n",
    )


def test_with_standard_error_closed_no_fault_passes_for_a_result(ishido, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert ishido("replay missing")[:2] == (2, "")


@pytest.mark.parametrize(
    ("folder_mode", "file_mode", "is_written"), [(0o555, 0o666, True), (0o777, 0o444, False)]
)
def test_a_files_own_permission_decides(tmp_path, folder_mode, file_mode, is_written):
    (tmp_path / "out").write_bytes(b"old")
    (tmp_path / "out").chmod(file_mode)
    tmp_path.chmod(folder_mode)
    script = f"""
import os, pathlib
from ishido_retro.cli.shared import write_file
os.chdir({str(tmp_path)!r})
if os.getuid() == 0:
    os.setuid({NOBODY})
write_file(pathlib.Path("out"), b"new")
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (tmp_path / "out").read_bytes() == (b"new" if is_written else b"old")
    assert ("out: Permission denied" in done.stderr) != is_written


def test_a_backup_from_the_menu_with_no_home_folder_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", Mock(side_effect=RuntimeError))
    said = Desktop(FolderStore(tmp_path), None).hand_over("backup.json", b"{}")
    assert "backup.json" in said and "no home folder" in said
