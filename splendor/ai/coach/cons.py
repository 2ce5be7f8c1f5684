"""The reasons against a move, compared with a better one."""

from collections.abc import Iterator
from dataclasses import replace

from splendor.ai.coach.advantages import scarcer
from splendor.ai.coach.agreement import borne_out
from splendor.ai.coach.move_effects import NEAR, MoveEffects, card_value
from splendor.ai.coach.reasons import MoveReason, ReasonKind, WeightedReason
from splendor.ai.coach.turns_to_buy import NEVER, with_best_noble
from splendor.engine.moves import Reserve, ReserveBlind, Take
from splendor.engine.pieces import Gem

_FAR = 5  # Tokens short of a card.
_EXPENSIVE = 4  # Tokens for a card without points.


def cons(move: MoveEffects, best: MoveEffects) -> Iterator[WeightedReason]:
    """There is always at least one. None of them is also true of `best`."""
    found = [*_passing_up(move, best), *_allowing(move, best), (0, MoveReason(ReasonKind.WEAKER))]
    if move.turns_left and best.turns_left:
        found += [*_slowing(move, best), *_wasting(move, best), *_from_continuation(move, best)]
    return ((weight, replace(con, versus=(best.move,))) for weight, con in borne_out(found, move, [best]))


def _passing_up(move: MoveEffects, best: MoveEffects) -> Iterator[WeightedReason]:
    bought = move.name(best.bought) if best.bought else None
    if best.wins_in == 1 and move.wins_in != 1:
        reason = MoveReason(
            ReasonKind.MISSES_WINNING_CARD if bought else ReasonKind.MISSES_WIN, total=best.after.points, card=bought
        )
        yield 200, reason
    elif best.wins_in and not 0 < move.wins_in <= best.wins_in:
        key = move.name(best.card) if best.card else None
        reason = MoveReason(
            ReasonKind.MISSES_KEY_CARD if key else ReasonKind.MISSES_FORCED_WIN, turns=best.wins_in, card=key
        )
        yield 150, reason
    if best.noble and not move.noble:
        yield 12, MoveReason(ReasonKind.MISSES_NOBLE, noble=best.noble)
    if best.bought and best.bought != move.bought:
        card, gained = best.bought, move.after.points - move.before.points
        if best.scored > gained or not move.bought:
            weight = 1.4 * (best.scored - gained) + max(0.8, 2.6 - 0.6 * best.paid.total)
            kind = ReasonKind.MISSES_CARD if best.paid else ReasonKind.MISSES_FREE_CARD
            yield weight, MoveReason(kind, best.paid.total, card=move.name(card))
    for noble in move.nobles:
        mine, theirs = move.after.bonuses_lacking(noble).total, best.after.bonuses_lacking(noble).total
        if 0 < theirs < mine <= NEAR and theirs <= best.turns_left and noble in best.nobles:
            yield 5 / theirs, MoveReason(ReasonKind.LAGS_FOR_NOBLE, mine, theirs, noble=noble)


def _allowing(move: MoveEffects, best: MoveEffects) -> Iterator[WeightedReason]:
    if move.winning_buys and not best.winning_buys:
        seat, card = move.winning_buys[0]
        reason = MoveReason(
            ReasonKind.ALLOWS_WIN, total=move.winning_points(seat, card), rival=seat, card=move.name(card)
        )
        yield 100, reason
    if not move.turns_left:
        return
    settled = not (move.after.excess or best.after.excess)
    for (seat, card), turns in move.rivals_turns_to.items():
        if turns > 3 or seat not in best.rivals or (turns > 1 and not settled):
            continue
        rival, name, weight = move.view.players[seat], move.name(card), move.rivals_interest(seat, card) / turns
        if card == best.card and turns <= 2:
            noble = with_best_noble(rival.with_card(card), move.nobles)[1]
            if noble and not rival.attracts(noble):
                yield 10 / turns, MoveReason(ReasonKind.ALLOWS_NOBLE, turns=turns, rival=seat, card=name, noble=noble)
            elif served := move.nobles_served(seat, card):
                reason = MoveReason(ReasonKind.ALLOWS_BONUS, served, turns=turns, rival=seat, card=name)
                yield 1.8 * weight + 1.5 * served / turns, reason
            else:
                yield 1.8 * weight, MoveReason(ReasonKind.ALLOWS_BUY, turns=turns, rival=seat, card=name)
        elif (
            turns < best.rivals_turns_to.get((seat, card), 0) and (gem := scarcer(best, [move], seat, card)) is not None
        ):
            yield 1.3 * weight, MoveReason(ReasonKind.FEEDS, turns=turns, rival=seat, card=name, gem=gem)


def _slowing(move: MoveEffects, best: MoveEffects) -> Iterator[WeightedReason]:
    for card, turns in best.turns_to.items():
        if turns > NEAR or card not in move.turns_to:
            continue
        mine, weight, name = move.turns_to[card], best.interest(card) / turns**0.5, move.name(card)
        short, least = move.after.short_by(card), best.after.short_by(card)
        if mine == NEVER:
            yield 1.35 * weight, MoveReason(ReasonKind.OUT_OF_REACH, turns=turns, card=name)
        elif turns < mine:
            gem = next(best.extra_gems([move], card), None)
            kind = ReasonKind.SLOWER if gem is None else ReasonKind.SLOWER_WITHOUT_GEM
            if move.bought and short > move.before.short_by(card):
                kind, gem = ReasonKind.SLOWER_FOR_SPENDING, None
            yield 1.4 * weight, MoveReason(kind, mine - turns, turns=turns, card=name, gem=gem)
        elif turns == mine and least < short:
            yield 0.7 * weight, MoveReason(ReasonKind.FURTHER, short, least, card=name)
    if isinstance(best.move, Reserve) and best.card and best.card in move.market:
        reason = MoveReason(ReasonKind.UNSECURED, card=move.name(best.card))
        yield 0.3 * card_value(best.after, best.card, best.nobles), reason
    if best.cards_affordable >= max(2, 2 * move.cards_affordable):
        kind = ReasonKind.LESS_CHOICE if move.cards_affordable else ReasonKind.NO_CHOICE
        reason = MoveReason(kind, move.cards_affordable, best.cards_affordable)
        yield 0.4 + 0.4 * (best.cards_affordable - move.cards_affordable), reason


def _wasting(move: MoveEffects, best: MoveEffects) -> Iterator[WeightedReason]:
    if move.after.excess > best.after.excess and isinstance(move.move, Take):
        yield 1.2 * (move.after.excess - best.after.excess), MoveReason(ReasonKind.OVERFLOWS, move.after.excess)
    if isinstance(move.move, Reserve | ReserveBlind) and not isinstance(best.move, Reserve | ReserveBlind):
        if not move.view.supply[Gem.GOLD]:
            yield 3, MoveReason(ReasonKind.NO_GOLD)
        if move.card and (short := move.after.short_by(move.card)) >= _FAR:
            yield 0.5 * short, MoveReason(ReasonKind.FAR_RESERVE, short, card=move.name(move.card))
    if isinstance(best.move, ReserveBlind) and not isinstance(move.move, ReserveBlind):
        yield 0.8, MoveReason(ReasonKind.MISSES_DECK, total=best.move.level)
    if move.bought and not move.scored and move.paid.total >= max(_EXPENSIVE, best.paid.total + 1):
        yield 0.5 * move.paid.total + move.after.points / 5, MoveReason(ReasonKind.DEAR, move.paid.total)
    if (spent := move.paid[Gem.GOLD] - best.paid[Gem.GOLD]) > 0:
        yield 1.2 * spent, MoveReason(ReasonKind.SPENDS_GOLD, spent)
    for gem in () if best.after.excess else best.extra_gems([move]):
        if (wanted := best.cards_needing(gem)) > 1:
            yield 0.12 * wanted, MoveReason(ReasonKind.UNSTOCKED, wanted, gem=gem)
    mine, theirs = (each.after.tokens.total - each.after.excess - move.before.tokens.total for each in (move, best))
    if 0 <= mine < theirs and not move.bought:
        yield 0.7 * (theirs - mine), MoveReason(ReasonKind.FEWER_TOKENS, mine, theirs)


def _from_continuation(move: MoveEffects, best: MoveEffects) -> Iterator[WeightedReason]:
    wanted = [card for _, card in best.plan] + ([best.card] if best.card else [])
    for card in wanted:
        if card in move.market and (loss := move.loss_of(card)):
            reason = MoveReason(ReasonKind.LINE_SNATCHED, turns=loss.turns, rival=loss.seat, card=move.name(card))
            yield 0.8 * card_value(move.after, card, move.nobles), reason
    mine, theirs = move.line_points, best.line_points
    if mine is not None and theirs is not None and mine + 2 <= theirs:
        yield 0.7 * (theirs - mine), MoveReason(ReasonKind.LINE_BEHIND, mine, theirs)
