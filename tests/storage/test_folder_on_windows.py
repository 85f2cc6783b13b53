"""What Windows's files do otherwise. `make windows-check` runs these there."""

import pytest

from ishido_retro.storage.folder import FolderStore


def test_a_file_that_another_program_is_reading_is_replaced_when_it_has_done(tmp_path, monkeypatch):
    store = FolderStore(tmp_path)
    store.write("page", "old")
    with (tmp_path / "page.json").open() as reader:
        monkeypatch.setattr("time.sleep", lambda _: reader.close())
        store.write("page", "new")
    assert store.read("page") == "new"


def test_a_file_in_the_folders_place_is_not_taken_for_a_failing_disk(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(NotADirectoryError):
        FolderStore(tmp_path / "data").write("settings", "{}")
