import pytest

from splendor.storage.library import Library


@pytest.fixture
def other(library):
    """A second copy of the game, running at the same time."""
    other = Library(library.path)
    yield other
    other.close()
