"""Checks an outlook and the seats' aims by replaying their play-outs on the engine, and counting again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from math import isclose

from splendor.ai.coach.outlook import Outlook, Road
from splendor.ai.coach.plans import AIMED, Plan
from splendor.ai.coach.playouts import QuickPlayer
from splendor.ai.kernel_bridge import WholeTurn, first_moves
from splendor.engine.moves import ChooseNoble, Return
from splendor.engine.pieces import LEVELS, Card, Noble
from splendor.engine.player import leaders
from splendor.engine.state import Phase, State, face_up
from splendor.engine.view import View
from tools.bench.coach.played_move import played


def replayed(view: View, seed: int) -> State:
    """The end of a play-out. The engine refuses any move in it that is not legal."""
    player, turns = QuickPlayer(view), []
    known = {*face_up(view.market), *(card for each in view.players for card in (*each.cards, *each.hand))}
    hands, drawn = None, list[Card]()
    for turn in player.turns(seed):
        turns.append(turn)
        held = [[view.card(number) for number in hand if number] for hand in player.position.hands]
        if hands is None:
            hands = held
            known.update(*held)
        shown = [*(view.card(number) for number in player.position.market if number), *chain(*held)]
        drawn += [card for card in shown if card not in known and card not in drawn]
    assert hands is not None
    drawn += [card for card in view.rules.deck.cards if card not in known and card not in drawn]
    decks = tuple(tuple(card for card in drawn if card.level == level)[: view.decks[level - 1]] for level in LEVELS)
    players = tuple(
        replace(each, reserved=tuple(replace(held, card=card) for held, card in zip(each.reserved, hand, strict=True)))
        for each, hand in zip(view.players, hands, strict=False)
    )
    state = State(
        view.rules, view.supply, view.market, decks, view.nobles, players, view.to_move or 0, view.phase, view.round
    )
    for turn in turns:
        state = _after_turn(state, WholeTurn.of(view, turn))
    return state


def _after_turn(state: State, turn: WholeTurn) -> State:
    kept = state.mover.tokens + turn.change
    if state.phase is Phase.ACTION:
        state = played(state, first_moves(View.of(state, state.seat), turn)[0])
    if state.phase is Phase.NOBLE and turn.noble:
        state = played(state, ChooseNoble(turn.noble))
    return played(state, Return(state.mover.tokens - kept)) if state.phase is Phase.RETURN else state


def false_claims(view: View, outlook: Outlook, aims: Sequence[Plan | None]) -> Iterator[str]:
    """The figures that the replays do not bear out, and the verdicts that their figures do not."""
    ends = [replayed(view, seed) for seed in range(outlook.games)]
    winners = [
        (end.players[seat], seat, 1 / len(won)) for end in ends for won in [leaders(end.players)] for seat in won
    ]
    bought = [
        (player, card, win) for player, seat, win in winners for card in player.cards[len(view.players[seat].cards) :]
    ]
    visits = [(player, noble, win) for player, _, win in winners for noble in player.nobles if noble in view.nobles]

    def agrees(figure: float, total: float) -> bool:
        return isclose(figure, total / len(ends), abs_tol=1e-5)

    def times(seat: int, piece: Card | Noble | None) -> float:
        if piece is None:
            return sum(win for _, winner, win in winners if winner == seat)
        return sum(piece in (*end.players[seat].cards, *end.players[seat].nobles) for end in ends)

    for gem, mean in outlook.colours.items():
        if not agrees(mean, sum(win for _, card, win in bought if card.bonus is gem)):
            yield f"the winner's {gem.word} cards"
    others = [mean for gem, mean in outlook.colours.items() if gem not in outlook.wanted]
    if any(outlook.colours[gem] < max(others) for gem in outlook.wanted):
        yield "the wanted colours"
    shown = {*face_up(view.market), *(card for player in view.players for card in player.hand)}
    points = {
        Road.COURT: sum(win * player.rules.noble_points(noble) for player, noble, win in visits),
        Road.TOP_ROW: sum(
            win * player.rules.card_points(card) for player, card, win in bought if card.level == 3 and card in shown
        ),
    }
    if not all(agrees(outlook.roads[road], points[road]) for road in Road):
        yield "the roads' points"
    if outlook.road and points[outlook.road] <= min(points.values()):
        yield "the better road"
    for noble, share in outlook.visits.items():
        is_beaten = outlook.patron is not None and share > outlook.visits[outlook.patron]
        if is_beaten or not agrees(share, sum(win for _, visitor, win in visits if visitor == noble)):
            yield f"noble {noble.id}'s visits to the winner"
    for race in outlook.races:
        counts = [times(seat, race.piece) for seat in range(len(view.players))]
        leads = race.leader is None or sum(count >= counts[race.leader] for count in counts) == 1
        if not (leads and all(map(agrees, race.shares, counts))):
            yield f"the race for {race.piece}"
    for seat, aim in enumerate(aims):
        if aim and not (agrees(aim.share, times(seat, aim.piece)) and aim.share >= AIMED):
            yield f"seat {seat}'s aim"
