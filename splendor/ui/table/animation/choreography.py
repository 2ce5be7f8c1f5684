"""The animation for each game event. Counters go down as a piece leaves, and up as it lands."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from splendor.engine import events
from splendor.engine.pieces import LEVELS, NOTHING, Card, Gem, Tokens
from splendor.engine.player import Player
from splendor.engine.view import View
from splendor.play.match.visible_history import Beat
from splendor.text.language import listed, tr, trn
from splendor.ui.gfx.canvas import around
from splendor.ui.sprites.card import CardSprite
from splendor.ui.sprites.faces import NobleFace, medallion_on
from splendor.ui.sprites.noble import MedallionSprite
from splendor.ui.sprites.token import TokenSprite
from splendor.ui.table.animation.lights import Anchor, Filling, Flare, Light
from splendor.ui.table.animation.timeline import Cue, Flight, Motion
from splendor.ui.table.layout import TableLayout

_TOKEN, _BETWEEN_TOKENS, _CARD, _REFILL, _NOBLE = 0.38, 0.07, 0.5, 0.38, 0.8
# The last piece lands, the marker moves and the cards light up in three frames: together they would overrun one.
_BETWEEN_TURNS = 0.04
BANNER = 2.0


def motion_for(beat: Beat, before: View, names: Sequence[str], nobles: Sequence[NobleFace]) -> Motion:
    motion = Motion(0, beat.after, beat.event, stand_in=beat.stand_in, acting=beat.acting)
    match beat.event:
        case events.TokensTaken(seat, tokens):
            _move_tokens(motion, before, seat, tokens, to_player=True)
        case events.TokensPaid(seat, tokens) | events.TokensReturned(seat, tokens):
            _move_tokens(motion, before, seat, tokens, to_player=False)
        case events.CardReserved() as event:
            _reserve(motion, before, event)
        case events.CardBought() as event:
            _buy(motion, before, event)
        case events.CardDealt(card, level, slot):
            motion.seconds = _REFILL
            motion.flights = [_from_deck(card, level, slot, 0)]
            motion.cues = [Cue(0, replace(before, decks=beat.after.decks), "flip")]
        case events.NobleVisited() as event:
            _visit(motion, before, event, nobles)
        case events.LastRoundBegan(seat):
            waiting = names[seat + 1 :]
            # Translators: {names} is a list of one to three players, and the plural follows how many.
            detail = trn(
                "{names} has one more turn.", "{names} have one more turn.", len(waiting), names=listed(waiting)
            )
            motion.seconds, motion.banner = BANNER, (tr("The final round"), detail)
            motion.cues = [Cue(0, sound="last-round")]
        case events.Passed(seat):
            motion.seconds = BANNER * 0.6
            motion.banner = tr("{name} passes", name=names[seat]), tr("No other move is possible.")
        case events.TurnBegan():
            motion.seconds, motion.cues = _BETWEEN_TURNS, [Cue(_BETWEEN_TURNS / 2, beat.after)]
    if beat.acting:
        flares = (Flare(partial(_charm, seat=before.to_move or 0, index=index)) for index in beat.acting)
        motion.cues.insert(0, Cue(0, lights=tuple(flares)))
    if motion.flights:
        # Shifting the whole log is best done in a frame when no piece leaves or lands.
        insort(motion.cues, Cue(motion.seconds * 0.6, logs=True), key=lambda cue: cue.at)
    return motion


def dealing(view: View) -> Motion:
    """The opening deal, onto an empty market."""
    places = [(card, level, slot) for level in LEVELS[::-1] for slot, card in enumerate(view.market[level - 1]) if card]
    shown = replace(view, market=tuple((None,) * len(row) for row in view.market))
    motion = Motion(0, view, cues=[Cue(0, shown)])
    for index, (card, level, slot) in enumerate(places):
        motion.flights.append(_from_deck(card, level, slot, 0.2 + index * 0.08))
        motion.seconds = motion.flights[-1].start + _REFILL
        shown = _with_card(shown, level, slot, card)
        motion.cues.append(Cue(motion.seconds, shown, "deal"))
    return motion


def _move_tokens(motion: Motion, view: View, seat: int, tokens: Tokens, *, to_player: bool) -> None:
    changes: list[tuple[float, Gem, bool]] = []  # When, which, and whether it lands or leaves.
    for index, gem in enumerate(tokens.each()):
        start, earlier = index * _BETWEEN_TOKENS, tokens.each()[:index].count(gem)
        height = view.supply[gem] + (-1 - earlier if to_player else earlier)
        pile: Anchor = partial(TableLayout.token, gem=gem, height=height)
        purse: Anchor = partial(_purse, seat=seat, gem=gem)
        source, target = (pile, purse) if to_player else (purse, pile)
        motion.flights.append(Flight(TokenSprite(gem, FRect()), source, target, start, _TOKEN, arc=46))
        changes += [(start, gem, False), (start + _TOKEN, gem, True)]
    for at, gem, lands in sorted(changes):
        change = Tokens.of(gem) if lands else NOTHING - Tokens.of(gem)
        if lands == to_player:
            view = _with_player(view, seat, replace(view.players[seat], tokens=view.players[seat].tokens + change))
        else:
            view = replace(view, supply=view.supply + change)
        motion.cues.append(Cue(at, view, "" if not lands else "gold" if gem is Gem.GOLD else "chip"))
    motion.seconds = motion.cues[-1].at


def _reserve(motion: Motion, before: View, event: events.CardReserved) -> None:
    index = len(before.players[event.seat].reserved)
    source = _on_table(event.level, event.slot)
    back = CardSprite(None, event.level, FRect()) if event.slot is None and event.card else None
    card = CardSprite(event.card, event.level, FRect(), before.players[event.seat].rules, in_hand=True)
    motion.seconds = _CARD
    motion.flights = [Flight(card, source, _in_hand(event.seat, index), 0, _CARD, arc=30, back=back)]
    motion.cues = [Cue(0, replace(motion.after, players=before.players), "slide")]


def _buy(motion: Motion, before: View, event: events.CardBought) -> None:
    owner, back = before.players[event.seat], None
    hand = motion.after.players[event.seat].reserved
    if event.slot is None:
        index = _index_in_hand(owner, motion.after.players[event.seat], event.card)
        source = _in_hand(event.seat, index)
        back = CardSprite(None, event.level, FRect()) if owner.reserved[index].card is None else None
    else:
        source = _on_table(event.level, event.slot)

    def window(layout: TableLayout) -> FRect:
        return layout.panels[event.seat].bonuses[event.card.bonus]

    def target(layout: TableLayout) -> FRect:
        return around(window(layout).center, 56, 75)

    def shown(layout: TableLayout) -> FRect:
        """Where a card bought from a hand pauses, beside the panel, so that everyone can see it."""
        panel = layout.panels[event.seat].rect
        return around((panel.x - 110, panel.centery), *layout.card(1, 0).size).clamp(layout.market.inflate(0, 200))

    card = CardSprite(event.card, event.level, FRect(), owner.rules, in_hand=event.slot is None)
    if event.slot is None:
        motion.flights = [Flight(card, source, shown, 0, _CARD, back=back), Flight(card, shown, shown, _CARD, _CARD)]
        source, motion.seconds = shown, 2 * _CARD
    motion.flights.append(Flight(card, source, target, motion.seconds, _CARD, arc=40, merges=True))
    motion.seconds += _CARD
    in_flight = _with_player(motion.after, event.seat, replace(owner, reserved=hand))
    lights: tuple[Light, ...] = (Flare(window, window=True), *_scoring(before, motion.after, event.seat))
    motion.cues = [Cue(0, in_flight, "slide"), Cue(motion.seconds, sound="purchase", lights=lights)]


def _index_in_hand(before: Player, after: Player, card: Card) -> int:
    """The slot that a bought reserved card came from. Of two face-down cards of one level, either will do."""
    slots = range(len(before.reserved))
    fitting = [slot for slot in slots if before.reserved[:slot] + before.reserved[slot + 1 :] == after.reserved]
    return next(slot for slot in fitting if before.reserved[slot].card in (card, None))


def _visit(motion: Motion, before: View, event: events.NobleVisited, nobles: Sequence[NobleFace]) -> None:
    place = [face.noble for face in nobles].index(event.noble)

    def source(layout: TableLayout) -> FRect:
        return medallion_on(layout.noble(place, len(nobles)))

    def target(layout: TableLayout) -> FRect:
        return layout.panels[event.seat].medallion(len(before.players[event.seat].nobles))

    motion.seconds = _NOBLE
    motion.flights = [Flight(MedallionSprite(nobles[place], FRect()), source, target, 0, _NOBLE, arc=-70)]
    motion.cues = [
        Cue(0, replace(motion.after, players=before.players), "noble", lights=(Flare(source, _NOBLE),)),
        Cue(_NOBLE, lights=(Flare(target), *_scoring(before, motion.after, event.seat))),
    ]


def _scoring(before: View, after: View, seat: int) -> tuple[Filling, ...]:
    was, now = before.players[seat].points, after.players[seat].points
    return (Filling(seat, was, now, after.rules.goal),) if now > was else ()


def _from_deck(card: Card, level: int, slot: int, start: float) -> Flight:
    face, back = CardSprite(card, level, FRect()), CardSprite(None, level, FRect())
    return Flight(face, _on_table(level, None), _on_table(level, slot), start, _REFILL, arc=18, back=back)


def _on_table(level: int, slot: int | None) -> Anchor:
    return lambda layout: layout.deck(level) if slot is None else layout.card(level, slot)


def _in_hand(seat: int, index: int) -> Anchor:
    return lambda layout: layout.panels[seat].as_card(layout.panels[seat].hand[index])


def _charm(layout: TableLayout, seat: int, index: int) -> FRect:
    return layout.panels[seat].charm(index)


def _purse(layout: TableLayout, seat: int, gem: Gem) -> FRect:
    return layout.panels[seat].tokens[gem]


def _with_player(view: View, seat: int, player: Player) -> View:
    return replace(view, players=(*view.players[:seat], player, *view.players[seat + 1 :]))


def _with_card(view: View, level: int, slot: int, card: Card) -> View:
    rows = [list(row) for row in view.market]
    rows[level - 1][slot] = card
    return replace(view, market=tuple(map(tuple, rows)))
