"""Random mixes of the twists that suit a free game."""

from splendor.content.house_rules import in_order, read_twists
from splendor.play.setup.twist_digits import VALUES


def random_twists(rng, most=6):
    """Each is within its own range, though together they may be refused."""
    kinds = rng.sample(list(VALUES), rng.randint(1, most))
    chosen = [{"kind": kind} | {key: rng.choice(values) for key, values in VALUES[kind].items()} for kind in kinds]
    return in_order(read_twists(chosen))
