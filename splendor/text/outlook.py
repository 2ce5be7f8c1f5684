"""The coach's reading of a table: its colours, its roads, its races and each seat's plans."""

from collections.abc import Sequence

from splendor.ai.coach.card_naming import CardName, name_card
from splendor.ai.coach.outlook import Outlook, Piece, Race, Road
from splendor.ai.coach.plans import Plan
from splendor.content.noble_identities import Court
from splendor.engine.pieces import Noble
from splendor.engine.state import face_up
from splendor.engine.view import View
from splendor.text import pieces
from splendor.text.language import later, tr, trc
from splendor.text.moves import card_label
from splendor.text.players import name_of
from splendor.text.punctuation import joined

# Translators: the two roads to a win: nobles, or level 3 cards.
_ROAD_NAMES = {Road.COURT: later("The Court"), Road.TOP_ROW: later("The top row")}
_BETTER_ROAD = {
    Road.COURT: later("The Court is the better road."),
    Road.TOP_ROW: later("The top row is the better road."),
    None: later("Neither road is clearly better."),
}
_DEALT_ROAD = {
    # Translators: {court} and {top} are a winner's mean points from nobles, and from the first four level 3 cards.
    Road.COURT: later(
        "The deal favoured the Court: it scores a winner {court:.1f}, and the top row as dealt {top:.1f}."
    ),
    Road.TOP_ROW: later(
        "The deal favoured the top row: as dealt it scores a winner {top:.1f}, and the Court {court:.1f}."
    ),
    None: later("The deal favoured neither the Court nor the top row."),
}
# By whether the aim is a noble, and whether it is older than this round.
_AIMS = {
    # Translators: under a player’s name. {aim} is a noble’s name.
    (True, True): later("Working towards {aim} since round {round}."),
    # Translators: under a player’s name. {aim} is a noble’s name.
    (True, False): later("Now working towards {aim}."),
    (False, True): later("Working towards a card since round {round}: {aim}."),
    (False, False): later("Now working towards a card: {aim}."),
}


def colours(outlook: Outlook) -> str:
    match [pieces.gem_modifier(gem) for gem in outlook.wanted]:
        case [gem]:
            # Translators: cards of this colour are the most useful on this deal.
            return tr("This table wants {gem} cards.", gem=gem)
        case [gem, second]:
            return tr("This table wants {gem} cards, then {gem_after} cards.", gem=gem, gem_after=second)
    return tr("No colour stands out.")


def road(outlook: Outlook) -> str:
    return tr(_BETTER_ROAD[outlook.road])


def patron(outlook: Outlook, court: Court) -> str:
    if (noble := outlook.patron) is None:
        return tr("No noble visits the winner often.")
    name, share = name_of(court[noble.id]), outlook.visits[noble]
    return tr("{noble} visits the winner most, in {share:.0%} of the games.", noble=name, share=share)


def road_name(road: Road) -> str:
    return tr(_ROAD_NAMES[road])


def deal(outlook: Outlook, court: Court) -> str:
    """Looking back on a game."""
    best = [tr("The table wanted {gem} cards.", gem=pieces.gem_modifier(gem)) for gem in outlook.wanted[:1]]
    roads = tr(_DEALT_ROAD[outlook.road], court=outlook.roads[Road.COURT], top=outlook.roads[Road.TOP_ROW])
    return joined(roads, patron(outlook, court), *best)


def prize(piece: Piece | None, view: View, court: Court) -> str:
    """What a race or a plan is for. A card that has left the table needs no telling from those on it."""
    if piece is None:
        return trc("what a race is for", "the game")
    if isinstance(piece, Noble):
        return name_of(court[piece.id])
    return card_label(name_card(view, piece) if piece in face_up(view.market) else CardName(piece, piece))


def standing(race: Race, names: Sequence[str]) -> str:
    if race.is_remote:
        # Translators: said of a card or a noble.
        return tr("Seldom won by anyone")
    if race.leader is None:
        # Translators: said of a race between players.
        return tr("Too close to call")
    return tr("{name} leads: {share:.0%}", name=names[race.leader], share=race.shares[race.leader])


def aim(plan: Plan | None, view: View, court: Court) -> str:
    """The plan that a seat has now."""
    if plan is None:
        return tr("No clear aim: no noble or big card in sight is likely to be theirs.")
    sentence = _AIMS[isinstance(plan.piece, Noble), plan.first < plan.last]
    told = tr(sentence, aim=prize(plan.piece, view, court), round=plan.first)
    # Translators: "They" is one player, and the games are those that the coach played out from here.
    return joined(told, tr("They get there in {share:.0%} of the games.", share=plan.share))


def former_aim(plan: Plan, seat: int, view: View, names: Sequence[str], court: Court) -> str:
    """An earlier plan, and what had come of it by the time of the view."""
    facts = {"aim": prize(plan.piece, view, court), "first": plan.first, "last": plan.last}
    when = later("Rounds {first} to {last}: {aim}.") if plan.first < plan.last else later("Round {first}: {aim}.")
    owners = (at for at, each in enumerate(view.players) if plan.piece in (*each.cards, *each.nobles, *each.hand))
    owner = next(owners, None)
    if owner is None:
        # Translators: what came of a player’s aim, a card or a noble.
        fate = tr("Never reached.") if view.outcome else tr("Set aside.")
    elif owner != seat:
        fate = tr("{name} got there first.", name=names[owner])
    else:
        # Translators: what came of a player’s aim.
        fate = tr("Reserved, but not bought.") if plan.piece in view.players[seat].hand else tr("Achieved.")
    return joined(tr(when, **facts), fate)
