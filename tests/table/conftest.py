import pytest


@pytest.fixture
def open_table(open_studtable, tmp_path):
    """Makes a table from a config's text."""

    def open_(config="", **keys):
        (tmp_path / "config.yaml").write_text(f"extends: standard\n{config}\n")
        return open_studtable(config=tmp_path / "config.yaml", **keys)

    return open_


@pytest.fixture
def table(studtable):
    return studtable
