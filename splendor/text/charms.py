"""The name of a charm, and what it does."""

from splendor.content.charms import CHARM_ENTRIES, CHARMS
from splendor.engine.charms import Charm
from splendor.text.language import tr


def charm_name(charm: Charm) -> str:
    entry = CHARM_ENTRIES.get(charm.id)
    return tr(entry.title) if entry else tr("Unknown charm")


def charm_sentence(charm: Charm) -> str:
    """A save holds a charm's effects, so one from another release may not be what today's sentence describes."""
    if CHARMS.get(charm.id) != charm:
        return tr("This charm comes from another version of the game, and works as it did there.")
    return tr(CHARM_ENTRIES[charm.id].text)


def charm_label(charm: Charm) -> str:
    return tr("{name}: {sentence}", name=charm_name(charm), sentence=charm_sentence(charm))
