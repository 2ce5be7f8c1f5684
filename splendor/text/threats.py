"""What a rival threatens, in lines that stand under their name."""

from enum import Enum, auto

from splendor.ai.coach.card_naming import name_card
from splendor.ai.coach.threats import Purchase, Threat
from splendor.content.noble_identities import Court
from splendor.engine.view import View
from splendor.text import pieces
from splendor.text.language import tr, trn
from splendor.text.moves import card_label
from splendor.text.players import name_of

_MOST_NAMED = 2  # Cards. The table marks them all.


class Alarm(Enum):
    HIGH = auto()
    PLAIN = auto()
    NONE = auto()


def lines_for(threat: Threat, view: View, court: Court) -> list[tuple[Alarm, str]]:
    lines = []
    if threat.due:
        due = name_of(court[threat.due.id])
        # Translators: every line here stands under a rival’s name, and that rival is its subject.
        ends = tr("Can end the game with any move, since {noble} is due", noble=due)
        lines.append((Alarm.HIGH, ends if threat.ends_anyway else tr("{noble} is due to visit", noble=due)))
    scoring = [buy for buy in threat.buys if view.players[threat.seat].points_from(buy.card) or buy.noble][:_MOST_NAMED]
    lines += [_purchase(buy, threat, view, court) for buy in scoring]
    if more := len(threat.buys) - len(scoring):
        # Translators: further cards that the rival can buy, which are marked on the table.
        others = trn("Or {count} more marked card", "Or {count} more marked cards", more)
        plain = trn("Can buy {count} card without points", "Can buy {count} cards without points", more)
        lines.append((Alarm.PLAIN, others if scoring else plain))
    if not threat.buys:
        nothing = tr("Can buy no card that you can see") if threat.hidden else tr("Can buy nothing yet")
        lines.append((Alarm.NONE, nothing))
    for noble, lacking in threat.nobles:
        facts = {"noble": name_of(court[noble.id]), "gems": pieces.handful(lacking)}
        # Translators: how far the rival is from winning this noble.
        text = trn("{count} bonus from {noble}: {gems}", "{count} bonuses from {noble}: {gems}", lacking.total, **facts)
        lines.append((Alarm.PLAIN, text))
    if threat.hidden:
        lines.append((Alarm.NONE, trn("Holds {count} hidden card", "Holds {count} hidden cards", threat.hidden)))
    return lines


def nobody(*, over: bool) -> str:
    return tr("The game is over, so nobody has a turn left.") if over else tr("No rival has a turn left.")


def _purchase(buy: Purchase, threat: Threat, view: View, court: Court) -> tuple[Alarm, str]:
    card = card_label(name_card(view, buy.card))
    if buy.ends:
        if view.last_round:
            # Translators: {score} is the rival’s points after buying it.
            return Alarm.HIGH, tr("Can reach {score} with a card: {card}", score=buy.points, card=card)
        # Translators: {score} is the rival’s points after buying it.
        return Alarm.HIGH, tr("Can end the game, on {score}, with a card: {card}", score=buy.points, card=card)
    if buy.noble and buy.noble != threat.due:
        return Alarm.HIGH, tr("Can win {noble} with a card: {card}", noble=name_of(court[buy.noble.id]), card=card)
    return Alarm.PLAIN, tr("Can buy a card: {card}", card=card)
