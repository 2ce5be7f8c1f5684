"""An island's conditions and stars in words. They are made from its data, so they cannot fall out of step with it."""

from splendor.content import twists as kinds
from splendor.content.feats import Feat, Measure
from splendor.content.twists import Twist
from splendor.content.voyage import Island, Voyage
from splendor.engine.rules import USUAL_GOAL
from splendor.text.language import either, later, tr, trc, trn
from splendor.text.twists import twist_sentence

HELP = later("A hint or an undo leaves only the first star")
ORDER = (
    later("You move first in each round"),
    later("You move second in each round"),
    later("You move third in each round"),
    later("You move fourth in each round"),
)


def title(island: Island) -> str:
    return tr("{island} (storm)", island=tr(island.title)) if island.is_stormy else tr(island.title)


def restart_question() -> tuple[str, str, str]:
    """A title, a text and the word for yes."""
    text = tr("This game is given up, and the island is dealt anew. You keep every star that you have.")
    return tr("Restart this island?"), text, tr("Restart")


def twists(island: Island) -> list[str]:
    """But for the goal, which the table always shows."""
    return [_twist(twist, island) for twist in island.twists if not isinstance(twist, kinds.Goal)]


def conditions(island: Island) -> list[str]:
    goal = next((twist.points for twist in island.twists if isinstance(twist, kinds.Goal)), USUAL_GOAL)
    return [*twists(island), _twist(kinds.Goal(goal), island), tr(ORDER[island.seat])]


def stars(island: Island) -> list[str]:
    return [trc("a task", "Win"), *map(_feat, island.feats)]


def why_closed(voyage: Voyage, island: Island) -> str:
    islands = either(tr(voyage.islands[id].title) for id in island.after)
    # Translators: one island’s name or several, such as "Millholm or Rowan Ey". To light an island is to win there.
    return tr("Light {islands} to open a route here.", islands=islands)


def _twist(twist: Twist, island: Island) -> str:
    if not isinstance(twist, kinds.HalfPlayed):
        return twist_sentence(twist, len(island.rivals))
    scores = [player.points for player in island.new_game("").start.players]
    yours, theirs = scores.pop(island.seat), max(scores)
    # Translators: the player joins a half-played game. {yours} and {theirs} are the scores.
    return tr("You take over in round {round}, at {yours} to {theirs}", round=twist.round, yours=yours, theirs=theirs)


def _feat(feat: Feat) -> str:
    count = feat.count
    match feat.kind:
        case Measure.ROUNDS:
            return tr("Win by round {round}", round=count)
        case Measure.CARDS:
            return trn("Win with at most {count} card", "Win with at most {count} cards", count)
        case Measure.RIVAL_POINTS:
            return trn("Win with no rival above {count} point", "Win with no rival above {count} points", count)
        case Measure.NO_RESERVE:
            return tr("Win without reserving")
        case Measure.NO_GOLD:
            return tr("Win without spending gold")
        case Measure.NO_RETURN:
            return tr("Win without returning a token")
        case Measure.NO_NOBLE:
            return tr("Win without a noble")
        case Measure.NO_GREAT_CARD:
            return tr("Win without a level 3 card")
        case Measure.NO_RIVAL_NOBLE:
            return tr("Win before any rival gains a noble")
        case Measure.MARGIN:
            # Translators: a margin over the next player.
            return trn("Win by {count} point or more", "Win by {count} points or more", count)
        case Measure.POINTS:
            return trn("Win with {count} point or more", "Win with {count} points or more", count)
        case Measure.NOBLES:
            return trn("Win with a noble", "Win with {count} nobles", count)
        case Measure.GREAT_CARDS:
            return trn("Win with a card of level 3", "Win with {count} cards of level 3", count)
        case Measure.ONE_COLOUR:
            return trn("Win with {count} card of one colour", "Win with {count} cards of one colour", count)
        case Measure.EVERY_COLOUR:
            return trn("Win with a card of every colour", "Win with {count} cards of every colour", count)
        case Measure.FREE_CARDS:
            return trn("Win after getting a card free", "Win after getting {count} cards free", count)
        case Measure.FROM_HAND:
            return trn("Win after buying a reserved card", "Win after buying {count} reserved cards", count)
