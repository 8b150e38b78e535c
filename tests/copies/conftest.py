import pytest

from tests.copies.site import Site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)
