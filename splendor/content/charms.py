"""The charms that ship. An id never changes, since files and pictures use it. `text.charms` translates the words."""

from splendor.content.loader import FOLDER, load
from splendor.content.position import CharmData


class CharmEntry(CharmData, frozen=True, forbid_unknown_fields=True):
    """A charm with its name, and the sentence that tells its owner what it does."""

    title: str
    text: str


CHARMS_FILE = FOLDER / "charms.json"
CHARM_ENTRIES = {entry.id: entry for entry in load(CHARMS_FILE, tuple[CharmEntry, ...])}
CHARMS = {entry.id: entry.to_charm() for entry in CHARM_ENTRIES.values()}  # By id, as `Rules.charms` takes them.
