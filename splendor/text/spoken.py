"""The table in sentences, to be spoken: each move as it is made, and what can be asked for with one key.

Every `view` is the one on the screen, so nothing here can tell a secret.
"""

from collections.abc import Sequence

from splendor.content.noble_identities import Court
from splendor.engine import events
from splendor.engine.charms import SeatRules
from splendor.engine.pieces import KINDS, Card, Tokens
from splendor.engine.view import View
from splendor.text import pieces
from splendor.text.language import listed, tr, trc, trn
from splendor.text.players import name_of
from splendor.text.punctuation import joined


def event(event: events.Event, after: View, names: Sequence[str], court: Court) -> str:
    """Empty for what goes without saying."""
    match event:
        case events.TokensTaken(seat, tokens):
            return tr("{name} took: {gems}.", name=names[seat], gems=pieces.handful(tokens))
        case events.TokensReturned(seat, tokens):
            return tr("{name} returned: {gems}.", name=names[seat], gems=pieces.handful(tokens))
        case events.CardReserved(seat, _, level, slot) if slot is None:
            return tr("{name} reserved blind from level {level}.", name=names[seat], level=level)
        case events.CardReserved(seat, Card() as card):
            return tr("{name} reserved a card: {card}.", name=names[seat], card=_brief(card, after.players[seat].rules))
        case events.CardBought(seat, card):
            bought = tr("{name} bought a card: {card}.", name=names[seat], card=_brief(card, after.players[seat].rules))
            return joined(bought, _score(after, seat, names)) if after.players[seat].rules.card_points(card) else bought
        case events.NobleVisited(seat, noble):
            visit = tr("{noble} visits {name}.", noble=name_of(court[noble.id]), name=names[seat])
            return joined(visit, _score(after, seat, names))
        case events.Passed(seat):
            return tr("{name} had to pass.", name=names[seat])
        case events.LastRoundBegan():
            return tr("This is the final round.")
    return ""


def scores(view: View, names: Sequence[str]) -> str:
    goal = trn(
        "Round {round}. First to {count} ends the game.",
        "Round {round}. First to {count} ends the game.",
        view.rules.goal,
        round=view.round,
    )
    return joined(*(_score(view, seat, names) for seat in range(len(view.players))), goal)


def holdings(view: View, seat: int, name: str) -> str:
    player = view.players[seat]
    told = trn(
        "{name}: {count} token of {limit} ({tokens}). Bonuses: {bonuses}.",
        "{name}: {count} tokens of {limit} ({tokens}). Bonuses: {bonuses}.",
        player.tokens.total,
        name=name,
        limit=player.rules.token_limit,
        tokens=_amounts(player.tokens),
        bonuses=_amounts(player.bonuses),
    )
    hand = (
        # Translators: {number} is the card’s place in the hand, not a count.
        tr("Reserved {number}: {card}.", number=number, card=_brief(held.card, player.rules))
        if held.card
        else tr("Reserved {number}: level {level}, face down.", number=number, level=held.level)
        for number, held in enumerate(player.reserved, 1)
    )
    return joined(told, *hand)


def supply(view: View) -> str:
    return tr("Supply: {gems}.", gems=listed(pieces.counted(gem, view.supply[gem]) for gem in KINDS))


def nobles(view: View, seat: int, court: Court) -> str:
    player = view.players[seat]
    told = (
        tr(
            "{noble} asks for: {gems}. You lack: {missing}.",
            noble=name_of(court[noble.id]),
            gems=_amounts(player.rules.demand(noble)),
            missing=_amounts(player.bonuses_lacking(noble)),
        )
        for noble in view.nobles
    )
    return joined(*told) or tr("No nobles are left.")


def affordable(view: View, seat: int) -> str:
    player = view.players[seat]
    cards = [card for row in reversed(view.market) for card in row if card]
    cards += [held.card for held in player.reserved if held.card]
    found = [placed(view, seat, card) for card in cards if not player.short_by(card)]
    count = trn("You can afford {count} card.", "You can afford {count} cards.", len(found))
    hidden = [tr("Face-down cards are not counted.")] * any(held.card is None for held in player.reserved)
    return joined(count if found else tr("You can afford no card yet."), *found, *hidden)


def placed(view: View, seat: int, card: Card) -> str:
    """A card in the market or in that seat's hand, with the place by which it is typed."""
    player, row = view.players[seat], view.market[card.level - 1]
    facts = {"level": card.level, "card": _face(card, player.rules)}
    if card in row:
        return tr("Level {level}, column {column}: {card}.", column=row.index(card) + 1, **facts)
    number = [held.card for held in player.reserved].index(card) + 1
    # Translators: {number} is the card’s place in the hand, not a count.
    return tr("Reserved {number}: {card}.", number=number, card=_brief(card, player.rules))


def _score(view: View, seat: int, names: Sequence[str]) -> str:
    return trn("{name}: {count} point.", "{name}: {count} points.", view.players[seat].points, name=names[seat])


def _face(card: Card, rules: SeatRules) -> str:
    bonus, points = listed(map(pieces.gem_modifier, rules.bonuses([card]).kinds())), rules.card_points(card)
    if not points:
        return tr("{gem} bonus", gem=bonus)
    return trn("{gem} bonus, {count} point", "{gem} bonus, {count} points", points, gem=bonus)


def _brief(card: Card, rules: SeatRules) -> str:
    # Translators: describes a card after a colon. {card} is such as "ruby bonus, 2 points".
    return tr("level {level}, {card}", level=card.level, card=_face(card, rules))


def _amounts(tokens: Tokens) -> str:
    return pieces.amounts(tokens) or trc("no gems", "none")
