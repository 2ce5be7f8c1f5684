"""The result to beat in a challenge, and how a player's own compares with it."""

from splendor.content.challenges import Challenger, Score
from splendor.text import default_names
from splendor.text.language import tr, trn


def sender(challenger: Challenger) -> str:
    # Translators: stands in for {name} where the sender gave none.
    return default_names.shown(challenger.name) or tr("A friend")


def title(challenger: Challenger) -> str:
    return tr("A challenge from {name}", name=sender(challenger))


def to_beat(challenger: Challenger, *, run: bool = False) -> str:
    if not challenger.score:
        return tr("Not played yet, so there is no result to beat.")
    return tr("To beat: {result}", result=result(challenger.score, run=run))


def result(score: Score, *, run: bool = False) -> str:
    """A label, to stand after a colon."""
    points, facts = score.points, {"round": score.rounds}
    if run:
        facts = {"won": points, "lost": score.losses, "rounds": score.rounds}
        if score.won:
            # Translators: an expedition’s result, after a colon: games won and lost, and the rounds in all.
            text = tr("cleared (won {won}, lost {lost}, rounds {rounds})", **facts)
        else:
            # Translators: an expedition’s result, after a colon.
            text = tr("not cleared (won {won}, lost {lost}, rounds {rounds})", **facts)
    elif score.won:
        text = trn(
            "a win in round {round} with {count} point", "a win in round {round} with {count} points", points, **facts
        )
    else:
        text = trn(
            "no win, in round {round} with {count} point",
            "no win, in round {round} with {count} points",
            points,
            **facts,
        )
    return tr("{result} (with help)", result=text) if score.assisted else text


def comparison(challenger: Challenger, yours: Score, *, run: bool = False) -> tuple[str, list[str]]:
    """A headline, and a line for each of the two results."""
    name, theirs = sender(challenger), challenger.score
    own = tr("You: {result}", result=result(yours, run=run))
    if not theirs:
        # Translators: "it" is the challenge.
        return title(challenger), [own, tr("Send it back, for {name} to beat.", name=name)]
    lines = [own, tr("{name}: {result}", name=name, result=result(theirs, run=run))]
    if yours.rank(run=run) == theirs.rank(run=run):
        return tr("You are level with {name}", name=name), lines
    if yours.rank(run=run) > theirs.rank(run=run):
        return tr("You did better than {name}", name=name), lines
    return tr("{name} did better", name=name), lines
