import os

import pytest

from controller.files import read_secret, replace_file


def test_a_replaced_file_is_private_and_synced_before_and_after_it_is_renamed(
    tmp_path, monkeypatch
):
    file, seen = tmp_path / "count.json", []
    file.write_bytes(b"old")
    monkeypatch.setattr(
        os, "fsync", lambda fd: seen.append((os.fstat(fd).st_ino, file.read_text()))
    )
    replace_file(file, b"new")
    assert seen == [(file.stat().st_ino, "old"), (tmp_path.stat().st_ino, "new")]
    assert (file.stat().st_mode & 0o777, list(tmp_path.iterdir())) == (0o600, [file])


def test_a_failed_replacement_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def fail(_descriptor):
        raise OSError("the disk is full")

    file = tmp_path / "count.json"
    file.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="full"):
        replace_file(file, b"new")
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (b"old", [file])


@pytest.mark.parametrize("saved", [b" a b ", b" a b \n", b"\xef\xbb\xbf a b \r\n\r\n"])
def test_a_secret_keeps_its_spaces_but_not_what_an_editor_adds(tmp_path, saved):
    (tmp_path / "secret").write_bytes(saved)
    assert read_secret(str(tmp_path / "secret")) == " a b "
