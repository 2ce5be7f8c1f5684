"""The reasons in favour of a move, taken by itself. `advantages` compares it with other moves."""

from collections.abc import Iterator

from splendor.ai.coach.agreement import borne_out
from splendor.ai.coach.gathering import gathering
from splendor.ai.coach.move_effects import NEAR, NEAR_A_NOBLE, MoveEffects, card_value
from splendor.ai.coach.reasons import MoveReason, ReasonKind, WeightedReason
from splendor.ai.coach.turns_to_buy import NEVER, turns_left, turns_to_buy, with_best_noble
from splendor.engine.moves import Buy, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import Card, Noble

_CHEAP = 3  # Tokens for a card without points.


def pros(move: MoveEffects) -> Iterator[WeightedReason]:
    """There is always at least one. It may be true of other moves too."""
    return borne_out(_all_pros(move), move)


def _all_pros(move: MoveEffects) -> Iterator[WeightedReason]:
    yield from _scoring(move)
    yield from _cards_brought_nearer(move)
    yield from _from_continuation(move)
    if move.card and move.card not in move.before.hand:
        yield from _denying(move, move.card)
    if move.bought and move.turns_left:
        yield from _bonus(move)
    if isinstance(move.move, Take) and move.turns_left:
        yield from gathering(move, move.move.gems)
    if isinstance(move.move, Reserve | ReserveBlind):
        yield from _reserving(move)
    if isinstance(move.move, Buy) and move.move.keep:
        yield 1.5, MoveReason(ReasonKind.KEEPS_GEMS, move.move.keep.total)
    if len(move.view.legal) == 1 and len(move.before.hand) == len(move.before.reserved):
        yield 50, MoveReason(ReasonKind.FORCED)
    if not move.turns_left:
        yield 0.5, MoveReason(ReasonKind.LAST_TURN, total=move.after.points)
    yield 0, MoveReason(ReasonKind.HOLDS, move.after.rules.token_limit, move.after.tokens.total - move.after.excess)


def _scoring(move: MoveEffects) -> Iterator[WeightedReason]:
    points = move.after.points
    if move.wins_in == 1:
        yield 200, MoveReason(ReasonKind.WINS, total=points)
    elif move.wins_in:
        yield 150, MoveReason(ReasonKind.FORCES_WIN, turns=move.wins_in)
    elif move.reaches_goal and points > move.before.points:
        yield 40, MoveReason(ReasonKind.REACHES_GOAL, total=points)
    if move.noble:
        lacking, rival = _nearest_rival(move, move.noble)
        if 0 < lacking <= 2:
            yield 14, MoveReason(ReasonKind.BEATS_TO_NOBLE, lacking, rival=rival, noble=move.noble)
        else:
            yield 12, MoveReason(ReasonKind.BRINGS_NOBLE, total=points, noble=move.noble)
    if move.scored:
        scored, paid = move.scored, move.paid.total
        yield 0.5 + 2.3 * scored, MoveReason(ReasonKind.SCORES if paid else ReasonKind.SCORES_FREE, scored, paid)


def _cards_brought_nearer(move: MoveEffects) -> Iterator[WeightedReason]:
    """The cards that the move brings nearer, or in the middle of a turn leaves as near."""
    for card, turns in move.turns_to.items():
        if turns > NEAR:
            continue
        weight, name = move.interest(card) / turns**0.5, move.name(card)
        then, noble = with_best_noble(move.after.with_card(card), move.nobles)
        scored = move.after.points > move.before.points
        if turns <= 2 and move.view.rules.is_at_goal(then) and (scored or move.wins_in or move.helps_towards(card)):
            yield 4 * weight, MoveReason(ReasonKind.SETS_UP_GOAL, total=then.points, turns=turns, card=name)
        elif not move.helps_towards(card):
            continue
        elif noble and not move.after.attracts(noble):
            yield 1.5 * weight, MoveReason(ReasonKind.SETS_UP_NOBLE, turns=turns, card=name, noble=noble)
        elif (gem := move.bonus_towards(move.before.price(card))) is not None:
            yield 0.9 * weight, MoveReason(ReasonKind.BUILDS, turns=turns, card=name, gem=gem)
        elif isinstance(move.move, Return):
            yield weight, MoveReason(ReasonKind.KEEPS_ENOUGH, turns=turns, card=name)
        elif isinstance(move.move, Take) and turns == 1:
            yield weight, MoveReason(ReasonKind.COMPLETES, turns=turns, card=name)
        elif card != move.card:
            reason = MoveReason(
                ReasonKind.REACHES_WITH_GOLD if move.took_gold else ReasonKind.REACHES, turns=turns, card=name
            )
            yield weight, reason


def _from_continuation(move: MoveEffects) -> Iterator[WeightedReason]:
    for gain in (gain for gain in move.gains if gain.seat == move.seat):
        if gain.piece in move.line.guessed:
            break  # Whatever comes after it is luck.
        if gain.turns and isinstance(gain.piece, Noble):
            yield 4, MoveReason(ReasonKind.LINE_NOBLE, turns=gain.turns, noble=gain.piece)
    if len(move.plan) > 1:
        (turns, first), (_, second) = move.plan[:2]
        weight = 0.8 + 0.4 * (move.after.points_from(first) + move.after.points_from(second))
        yield weight, MoveReason(ReasonKind.LINE_BUYS, turns=turns, card=move.name(first), then=move.name(second))


def _denying(move: MoveEffects, card: Card) -> Iterator[WeightedReason]:
    view, name = move.view, move.name(card)
    for seat in move.rivals:
        rival = view.players[seat]
        turns, noble = turns_to_buy(rival, view.supply, card), with_best_noble(rival.with_card(card), view.nobles)[1]
        if turns > min(2, turns_left(view, seat, ending=move.reaches_goal)):
            continue
        if turns == 1 and (points := move.winning_points(seat, card)) and not move.winning_buys:
            yield 100, MoveReason(ReasonKind.STOPS_A_WIN, total=points, rival=seat, card=name)
        elif not move.turns_left:
            continue  # Nothing else that a rival buys can matter now.
        elif noble and noble != move.noble and not rival.attracts(noble):
            yield 10 / turns, MoveReason(ReasonKind.DENIES_NOBLE, turns=turns, rival=seat, card=name, noble=noble)
        elif served := move.nobles_served(seat, card):
            reason = MoveReason(ReasonKind.DENIES_BONUS, served, turns=turns, rival=seat, card=name, gem=card.bonus)
            yield (1.8 * served + rival.points_from(card)) / turns**1.5, reason
        else:
            # A reserve costs a whole turn, so what it denies is more often its point.
            weight = card_value(rival, card, move.nobles) * (0.6 if move.bought else 1.2) / turns**1.5
            points = rival.points_from(card)
            kind, share = (ReasonKind.DENIES_POINTS, 1) if points else (ReasonKind.DENIES, 0.5)
            yield weight * share, MoveReason(kind, points, turns=turns, rival=seat, card=name)


def _bonus(move: MoveEffects) -> Iterator[WeightedReason]:
    for noble in move.nobles:
        lacking = move.after.bonuses_lacking(noble).total
        gem = move.bonus_towards(move.before.bonuses_lacking(noble))
        if 0 < lacking <= min(NEAR_A_NOBLE, move.turns_left) and gem is not None:
            theirs, rival = _nearest_rival(move, noble)
            if lacking <= theirs <= min(lacking + 1, NEAR_A_NOBLE):
                reason = MoveReason(ReasonKind.RACES_FOR_NOBLE, lacking, theirs, rival=rival, gem=gem, noble=noble)
                yield 8 / lacking, reason
            else:
                reason = MoveReason(ReasonKind.NEARS_NOBLE, lacking, gem=gem, noble=noble)
                yield (7 if lacking < theirs else 3) / lacking, reason
    prices = [move.before.price(card) for card in move.turns_to if move.after.rules.card_points(card)]
    for gem in move.new_bonuses:
        if cheapened := sum(price[gem] > 0 for price in prices):
            yield 0.45 * cheapened, MoveReason(ReasonKind.CHEAPENS, cheapened, gem=gem)
    if not move.scored:
        paid = move.paid.total
        if paid <= _CHEAP:
            yield 2.6 - 0.6 * paid, MoveReason(ReasonKind.CHEAP if paid else ReasonKind.FREE, paid)


def _reserving(move: MoveEffects) -> Iterator[WeightedReason]:
    if isinstance(move.move, ReserveBlind):
        kind = ReasonKind.HIDES_WITH_GOLD if move.took_gold else ReasonKind.HIDES
        yield 0.8, MoveReason(kind, move.took_gold, move.move.level)
    elif move.card and move.turns_left:
        turns, name = move.turns_to[move.card], move.name(move.card)
        if turns <= NEAR:
            points = move.after.points_from(move.card)
            kind, gem = (ReasonKind.SECURES, None) if points else (ReasonKind.SECURES_BONUS, move.card.bonus)
            weight = 1.2 * move.interest(move.card) / turns**0.5
            yield weight, MoveReason(kind, points, turns=turns, card=name, gem=gem)
        elif move.after.can_save_for(move.card):
            reason = MoveReason(ReasonKind.KEEPS_FOR_LATER, move.after.short_by(move.card), card=name)
            yield 0.4 * move.interest(move.card), reason
        if (saved := move.before.price(move.card).total - move.after.price(move.card).total) > 0:
            yield 0.6 * saved * move.interest(move.card), MoveReason(ReasonKind.CHEAPER_IN_HAND, saved)
    for card, turns in move.turns_to.items():
        missing = move.before.missing(card)
        dry = [gem for gem in missing.kinds() if not move.view.supply[gem]]
        if move.took_gold and dry and turns <= 2 and move.before.short_by(card):
            weight = 1.3 * move.interest(card) / turns**0.5
            yield weight, MoveReason(ReasonKind.GOLD_STANDS_IN, turns=turns, card=move.name(card), gem=dry[0])


def _nearest_rival(move: MoveEffects, noble: Noble) -> tuple[int, int | None]:
    distances = [(move.view.players[seat].bonuses_lacking(noble).total, seat) for seat in move.rivals]
    return min(distances) if distances else (NEVER, None)
