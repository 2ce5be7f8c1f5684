"""Makes a position from a sketch, filling in all that was not entered, and finds what cannot be."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from splendor.content.charms import CHARMS
from splendor.content.twists import ShortDeck
from splendor.engine.charms import Charm
from splendor.engine.pieces import LEVELS, NOTHING, Card, Noble, Tokens
from splendor.engine.player import Player, Reserved
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import CUSTOM, NOBLE_NUMBERS, Deck, Rules
from splendor.engine.state import State, face_up
from splendor.engine.validation import check_start
from splendor.play.editor import shorthand
from splendor.play.editor.places import CARDS, MARKET_PLACES, ROUND, Place, PlaceKind, all_places, hand_places
from splendor.play.editor.shorthand import Typed
from splendor.play.editor.sketching import possible_rules, sketch_of, source_of
from splendor.play.editor.stock import Stock
from splendor.storage.sketch import Sketch
from splendor.text.editor import BadEntry, EntryFault
from splendor.text.pieces import gem_name
from splendor.text.refusals import why_impossible

RANGES = {
    PlaceKind.POINTS: range(100),
    PlaceKind.NOBLES_WON: range(len(NOBLE_NUMBERS) + 1),
    PlaceKind.ROUND: range(1, 1000),
}


class Reading:
    """What a sketch comes to. `state` is always a possible position: it leaves out each entry that has a problem.

    It has any card in each market slot that is `missing` one. `decks` are those searched, the one in use first.
    """

    def __init__(self, sketch: Sketch) -> None:
        self._sketch, self._source = sketch, source_of(sketch)
        self.problems: dict[Place, BadEntry] = {}
        self.typed: dict[Place, Typed] = {}
        self.gems: dict[Place, Tokens] = {}
        self.numbers: dict[Place, int] = {}
        self.charms: list[tuple[Charm, ...]] = [()] * sketch.players
        self.cards: dict[Place, Card] = {}
        self.nobles: dict[Place, Noble] = {}
        self.missing: dict[Place, Card] = {}
        self._emptied: set[int] = set()  # The levels whose decks have run out.
        for place in all_places(sketch.players):
            with self._blaming(place):
                self._read(place, sketch.entries.get(str(place), ""))
        candidates = sorted(possible_rules(sketch.players, sketch.twists, self._source), key=self._misses)
        self.decks = [rules.deck for rules in candidates]
        self._stock = Stock(self.decks[0], sketch.key)
        self.state = self._position(replace(candidates[0], charms=tuple(self.charms)))
        if self._source and sketch == sketch_of(self._source, sketch.key):
            self.state, self.problems = self._source, {}

    @property
    def obstacle(self) -> tuple[Place, BadEntry] | None:
        """The first reason why the position cannot be used yet."""
        missing = ((place, BadEntry(EntryFault.MISSING)) for place in self.missing)
        return next(iter(self.problems.items()), None) or next(missing, None)

    @property
    def spare_nobles(self) -> list[Noble]:
        return self._stock.nobles

    def is_in_a_deck(self, place: Place) -> bool:
        return any(_found(self.typed[place], deck) for deck in self.decks)

    @contextmanager
    def _blaming(self, place: Place) -> Iterator[None]:
        try:
            yield
        except BadEntry as problem:
            self.problems.setdefault(place, problem)

    def _read(self, place: Place, text: str) -> None:
        if place.kind in RANGES:
            self.numbers[place] = shorthand.read_number(text, RANGES[place.kind])
        elif place.kind in (PlaceKind.BONUSES, PlaceKind.TOKENS):
            self.gems[place] = shorthand.read_gems(text, with_gold=place.kind is PlaceKind.TOKENS)
        elif place.kind is PlaceKind.CHARMS:
            given = self._source.rules.charms if self._source else ()
            known = {**CHARMS, **{charm.id: charm for held in given for charm in held}}
            self.charms[place.row] = tuple(known[id] for id in shorthand.read_charms(text, known))
        elif shorthand.is_dash(text):
            self._emptied |= {place.row} if place.kind is PlaceKind.MARKET else set()
        elif text.strip() and place.kind in CARDS:
            self._read_card(place, shorthand.read_card(text))
        elif text.strip():
            self.typed[place] = shorthand.read_noble(text)
            if not self.typed[place].gems:
                raise BadEntry(EntryFault.NO_DEMAND)

    def _read_card(self, place: Place, typed: Typed) -> None:
        in_market = place.kind is PlaceKind.MARKET
        self.typed[place] = replace(typed, level=place.row) if in_market else typed
        if in_market and typed.level not in (None, place.row):
            raise BadEntry(EntryFault.WRONG_LEVEL, level=place.row)
        if in_market and typed.blind:
            raise BadEntry(EntryFault.NOT_BLIND)
        if not in_market and _is_unknown(typed):
            if not typed.level:
                raise BadEntry(EntryFault.NO_LEVEL)
        elif typed.bonus is None or typed.gems is None:
            raise BadEntry(EntryFault.NO_BONUS if typed.bonus is None else EntryFault.NO_COST)

    def _named(self) -> dict[Place, Typed]:
        whole = {place: typed for place, typed in self.typed.items() if place not in self.problems}
        return {place: typed for place, typed in whole.items() if not _is_unknown(typed)}

    def _misses(self, rules: Rules) -> int:
        return sum(not _found(typed, rules.deck) for typed in self._named().values())

    def _position(self, rules: Rules) -> State:
        source = self._source
        shown = [*face_up(source.market), *(card for each in source.players for card in each.hand)] if source else []
        # Those that the deck has go first, so that no other piece takes their numbers.
        for place, typed in sorted(self._named().items(), key=lambda entry: not self._stock.has(entry[1])):
            elsewhere = next(filter(None, (_found(typed, deck) for deck in self.decks)), None)
            whole = Typed.of(elsewhere) if elsewhere else typed
            with self._blaming(place):
                if place.kind is PlaceKind.NOBLE:
                    self.nobles[place] = self._stock.take_noble(whole)
                else:
                    self.cards[place] = self._stock.take_card(whole, shown)
        players = [Player(rules=rules.for_seat(seat)) for seat in range(self._sketch.players)]
        kept = {seat: player for seat in range(len(players)) if (player := self._as_before(seat, players[seat]))}
        owners = [kept.get(seat) or self._with_bought(seat, player) for seat, player in enumerate(players)]
        self._draw_unknown_cards()
        market = {place: self._in_market(place) for place in MARKET_PLACES}
        rows = tuple(tuple(card for place, card in market.items() if place.row == level) for level in LEVELS)
        rules = replace(rules, deck=self._stock.deck)
        is_usual = rules.name(len(players)) != CUSTOM
        rules = replace(rules, stalemate=not is_usual or bool(self._source and self._source.rules.stalemate))
        nobles = tuple(noble for _, noble in sorted(self.nobles.items(), key=lambda entry: entry[0].slot))
        seat = min(self._sketch.to_move, len(players) - 1)
        state = State(rules, rules.supply, rows, tuple(map(self._unseen, LEVELS)), nobles, tuple(players), seat)
        for seat, owner in enumerate(owners):
            state = self._with_holdings(state, seat, owner)
        return self._if_possible(state, replace(state, round=self.numbers.get(ROUND, 1)), ROUND)

    def _entered(self, seat: int) -> tuple[Tokens, int, int]:
        nobles, points = (self.numbers.get(Place(kind, seat), 0) for kind in (PlaceKind.NOBLES_WON, PlaceKind.POINTS))
        return self.gems.get(Place(PlaceKind.BONUSES, seat), NOTHING), nobles, points

    def _as_before(self, seat: int, player: Player) -> Player | None:
        """With the very cards that the seat had in the source, if they still agree with its entries."""
        for before in self._source.players[seat : seat + 1] if self._source else ():
            player = replace(player, cards=before.cards, nobles=before.nobles)
            figures = Tokens.of(*(card.bonus for card in player.cards)), len(player.nobles), player.points
            if figures == self._entered(seat) and self._stock.take_as_before(player):
                return player
        return None

    def _with_bought(self, seat: int, player: Player) -> Player:
        try:
            return self._stock.take_bought(player, *self._entered(seat))
        except BadEntry as problem:
            kinds = {EntryFault.TOO_MANY_BONUSES: PlaceKind.BONUSES, EntryFault.NO_NOBLE_LEFT: PlaceKind.NOBLES_WON}
            self.problems.setdefault(Place(kinds.get(problem.fault, PlaceKind.POINTS), seat), problem)
            return player

    def _draw_unknown_cards(self) -> None:
        for place, typed in self.typed.items():
            if typed.level and _is_unknown(typed) and place not in self.problems:
                if card := self._stock.take_any(typed.level):
                    self.cards[place] = card
                else:
                    self.problems[place] = BadEntry(EntryFault.NONE_LEFT, level=typed.level)

    def _in_market(self, place: Place) -> Card | None:
        if place not in self.cards and place.row not in self._emptied and (card := self._stock.take_any(place.row)):
            self.missing[place] = card
        return self.cards.get(place) or self.missing.get(place)

    def _unseen(self, level: int) -> tuple[Card, ...]:
        left = [card for card in self._stock.cards if card.level == level and level not in self._emptied]
        if (source := self._source) and self.decks[0] == source.rules.deck:
            # Its order stands, cards taken off the table go underneath, and those that were out of play stay out.
            held = (card for player in source.players for card in (*player.cards, *player.hand))
            left = [card for card in (*source.decks[level - 1], *face_up(source.market), *held) if card in left]
        for twist in self._sketch.twists:
            if isinstance(twist, ShortDeck):
                out = len(self.decks[0].of_level(level)) - twist.cards[level - 1]
                left = left[: max(0, len(left) - max(0, out))]
        return tuple(left)

    def _with_holdings(self, state: State, seat: int, owner: Player) -> State:
        state = self._if_possible(state, state.with_player(seat, owner), Place(PlaceKind.POINTS, seat))
        tokens = self.gems.get(place := Place(PlaceKind.TOKENS, seat), NOTHING)
        richer = state.with_player(seat, replace(state.players[seat], tokens=tokens))
        state = self._if_possible(state, replace(richer, supply=state.supply - tokens), place)
        for place in hand_places(seat):
            if card := self.cards.get(place):
                player, held = state.players[seat], Reserved(card, card.level, self.typed[place].blind)
                player = replace(player, reserved=(*player.reserved, held))
                state = self._if_possible(state, state.with_player(seat, player), place)
        return state

    def _if_possible(self, before: State, after: State, place: Place) -> State:
        """The validator names one flaw at a time, so each entry is put to it by itself."""
        try:
            check_start(after)
        except Impossible as error:
            self.problems.setdefault(place, _worded(error, after.rules, place))
            return before
        return after


def _is_unknown(typed: Typed) -> bool:
    """A face-down card of which no more than the level is known."""
    return typed == Typed(level=typed.level, blind=True)


def _found(typed: Typed, deck: Deck) -> Card | Noble | None:
    pieces: tuple[Card | Noble, ...] = deck.nobles if typed.bonus is None else deck.cards
    return next(filter(typed.names, pieces), None)


def _worded(error: Impossible, rules: Rules, place: Place) -> BadEntry:
    details = error.details
    match error.flaw:
        case Flaw.TOKENS_AMISS:
            return BadEntry(EntryFault.TOO_FEW_TOKENS, gem=gem_name(details["gem"]), wanted=details["wanted"])
        case Flaw.TOO_MANY_TOKENS:
            return BadEntry(EntryFault.TOKEN_LIMIT, limit=details["limit"])
        case Flaw.TOO_MANY_RESERVED:
            return BadEntry(EntryFault.HAND_LIMIT, limit=details["limit"])
        case Flaw.ALREADY_OVER if place == ROUND:
            return BadEntry(EntryFault.PAST_LAST_ROUND, limit=rules.round_limit)
        case Flaw.ALREADY_OVER:
            return BadEntry(EntryFault.ALREADY_WON, goal=rules.goal)
    return BadEntry(EntryFault.IMPOSSIBLE, why=why_impossible(error))
