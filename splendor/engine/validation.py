"""The checks that a position is possible under its rules. Each raises Impossible, which names the flaw."""

from splendor.engine.pieces import KINDS, LEVELS, MOST_NOBLES, SLOTS_PER_LEVEL
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import check_once, check_players
from splendor.engine.state import Phase, State, face_up


def check_start(state: State) -> None:
    """A position that a game can begin from: the start of a turn, with every card known and the game not over."""
    if state.phase is not Phase.ACTION:
        raise Impossible(Flaw.NO_SUCH_TURN)
    check_position(state)
    for level, row, deck in zip(LEVELS, state.market, state.decks, strict=True):
        if deck and None in row:
            raise Impossible(Flaw.SLOT_UNFILLED, level=level)
    for seat, player in enumerate(state.players):
        if len(player.hand) < len(player.reserved):
            raise Impossible(Flaw.CARD_UNKNOWN, seat=seat)
    # A seat that is yet to play in this round reached the goal in an earlier one.
    won = any(player.points >= state.rules.goal for player in state.players[state.seat :])
    out_of_rounds = state.round > (state.rules.round_limit or state.round)
    if won or out_of_rounds or state.outcome or state.passes not in range(len(state.players)):
        raise Impossible(Flaw.ALREADY_OVER)


def check_position(state: State) -> None:
    """Any position with a move to make, even mid-turn or as the mover sees it. Cards and nobles may be out of play."""
    check_players(len(state.players))
    seats_agree = all(player.rules == state.rules.for_seat(seat) for seat, player in enumerate(state.players))
    if not seats_agree or len(state.rules.charms) > len(state.players):
        raise Impossible(Flaw.SEAT_RULES)
    _check_places(state)
    _check_cards(state)
    for kind in KINDS:
        counts = [state.supply[kind], *(player.tokens[kind] for player in state.players)]
        if min(counts) < 0 or sum(counts) != state.rules.supply[kind]:
            raise Impossible(Flaw.TOKENS_AMISS, gem=kind, count=sum(map(abs, counts)), wanted=state.rules.supply[kind])
    _check_turn(state)


def _check_turn(state: State) -> None:
    if state.seat not in range(len(state.players)) or state.round < 1:
        raise Impossible(Flaw.NO_SUCH_TURN)
    for seat, player in enumerate(state.players):
        mid_turn = seat == state.seat and state.phase is not Phase.ACTION
        if player.excess > (player.rules.colours_per_take if mid_turn else 0):  # No action gains more tokens.
            raise Impossible(Flaw.TOO_MANY_TOKENS, seat=seat, limit=player.rules.token_limit)
    if state.phase is Phase.RETURN and not state.mover.excess:
        raise Impossible(Flaw.NOTHING_TO_RETURN)


def _check_places(state: State) -> None:
    if len(state.decks) != len(LEVELS):
        raise Impossible(Flaw.DECK_COUNT, count=len(state.decks))
    if [len(row) for row in state.market] != [SLOTS_PER_LEVEL] * len(LEVELS):
        raise Impossible(Flaw.MARKET_SHAPE)
    for level, row, deck in zip(LEVELS, state.market, state.decks, strict=True):
        for card in (*row, *deck):
            if card and card.level != level:
                raise Impossible(Flaw.NOT_OF_LEVEL, level=level, card=card.id)
    for seat, player in enumerate(state.players):
        if player.hand_room < 0:
            raise Impossible(Flaw.TOO_MANY_RESERVED, seat=seat, limit=player.rules.hand_limit)
        for held in player.reserved:
            if not held.card and (seat == state.seat or not held.blind or held.level not in LEVELS):
                raise Impossible(Flaw.CARD_UNKNOWN, seat=seat)
            if held.card and held.card.level != held.level:
                raise Impossible(Flaw.NOT_OF_LEVEL, level=held.level, card=held.card.id)
    if len(state.nobles) > MOST_NOBLES:
        raise Impossible(Flaw.TOO_MANY_NOBLES)


def _check_cards(state: State) -> None:
    deck = state.rules.deck
    owned = [card for player in state.players for card in (*player.cards, *player.hand)]
    cards = [*face_up(state.market), *(card for pile in state.decks for card in pile), *owned]
    nobles = [*state.nobles, *(noble for player in state.players for noble in player.nobles)]
    check_once(cards, nobles)
    for card in cards:
        if deck.card(card.id) != card:
            raise Impossible(Flaw.NO_SUCH_CARD, card=card.id)
    for noble in nobles:
        if deck.noble(noble.id) != noble:
            raise Impossible(Flaw.NO_SUCH_NOBLE, noble=noble.id)
