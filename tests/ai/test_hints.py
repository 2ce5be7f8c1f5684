"""Every reason is read back from its words and checked against the engine."""

import re
from collections import Counter
from dataclasses import replace

from splendor import Game
from splendor.ai.coach.hints import explain, suggest
from splendor.ai.coach.motive import Why
from splendor.ai.coach.reasons import reasons
from splendor.content.cast import COURT
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, Pass, Reserve
from splendor.engine.pieces import Gem
from splendor.engine.player import leaders
from splendor.engine.state import Phase, face_up
from splendor.text.motives import reason_for
from tests.ai.positions import NAMES, played, sample_views, sensible_game, states_of, table, varied_states, view_of
from tests.given import player

CARD = r"(?:the (\d)-point|a level 1) (\w+) card"


def turn_ends(state, move):
    pending, ends = [played(state, move)], []
    while pending:
        now = pending.pop()
        if now.phase in (Phase.NOBLE, Phase.RETURN):
            pending += [played(now, follow_up) for follow_up in legal_moves(now)]
        else:
            ends.append(now)
    return ends


class Claims:
    """One method for each form of words, whose docstring is its pattern."""

    def __init__(self, state, move):
        self.state, self.move, self.me = state, move, state.mover
        self.ends = turn_ends(state, move)
        self.mine = [end.players[state.seat] for end in self.ends]
        self.visible = [*face_up(state.market), *self.me.hand]

    def _cards(self, points, gem):
        return [card for card in self.visible if (card.points, card.bonus.word) == (int(points or 0), gem)]

    def _turn_of(self, name):
        seat = next(seat for seat, full in enumerate(NAMES) if full.startswith(name.rstrip("…")))
        assert seat != self.state.seat
        return replace(self.state, seat=seat, phase=Phase.ACTION)

    def afford(self, points, gem):
        "(?:Next turn you can|You can still) afford CARD"
        cards = [card for card in self._cards(points, gem) if card not in self.mine[0].cards]
        return any(not me.short_by(card) for me in self.mine for card in cards)

    def short(self, count, points, gem):
        r"(?:It leaves you|You stay) (\d+) short of CARD"
        return any(min(me.short_by(card) for me in self.mine) == int(count) for card in self._cards(points, gem))

    def keeps(self, points, gem, count):
        r"It keeps CARD(?:, (\d+) tokens? away| for you)"
        card = self.state.rules.deck.card(self.move.card)
        return card in self._cards(points, gem) and (
            not count or min(me.short_by(card) for me in self.mine) == int(count)
        )

    def could_win(self, name):
        "(.+) could win with this card"
        theirs = self._turn_of(name)
        after = turn_ends(theirs, Buy(self.move.card))[0].players
        return after[theirs.seat].points >= self.state.rules.goal and leaders(after) == (theirs.seat,)

    def could_buy(self, name):
        "(.+) could buy this card next turn"
        return Buy(self.move.card) in legal_moves(self._turn_of(name))

    def before(self, points, name):
        r"(\d) points, before (.+) can buy it"
        return self.state.rules.deck.card(self.move.card).points == int(points) and self.could_buy(name)

    def total(self, gained, points):
        r"(?:It takes|(\d) points take) you to (\d+)(?: points)?"
        return self.mine[0].points == int(points) and (not gained or self.me.points + int(gained) == int(points))

    def visit(self, points):
        r"It brings a noble: (\d) points in all"
        return len(self.mine[0].nobles) > len(self.me.nobles) and self.mine[0].points - self.me.points == int(points)

    def kept(self, count):
        r"Paying in gold lets you keep (\d) gems?"
        plain = played(self.state, Buy(self.move.card)).players[self.state.seat]
        return self.mine[0].tokens.beyond(plain.tokens).total == int(count)

    def courting(self, count):
        r"Its bonus leaves you (\d) cards? from a noble"
        demands = [noble.demand for noble in self.state.nobles]
        steps = [
            (demand.beyond(self.me.bonuses).total, demand.beyond(self.mine[0].bonuses).total) for demand in demands
        ]
        return (int(count) + 1, int(count)) in steps

    def free(self):
        "Your bonuses make it free"
        return self.mine[0].tokens == self.me.tokens

    def cheaper(self, gem, count):
        r"Its (\w+) bonus makes (\d+) cards? cheaper"
        others = [card for card in self.visible if card.id != self.move.card]
        return self.bonus(gem) and sum(self.mine[0].price(c) != self.me.price(c) for c in others) == int(count)

    def bonus(self, gem):
        r"It adds to your (\w+) bonuses"
        return str(self.mine[0].bonuses - self.me.bonuses) == gem

    def last_gem(self, word, name):
        r"It takes the last (\w+), which (.+) needs"
        gem, rival = Gem[word.upper()], self._turn_of(name).mover
        needed = any(rival.missing(card)[gem] for card in face_up(self.state.market))
        return needed and self.state.supply[gem] and not any(end.supply[gem] for end in self.ends)

    def swap(self):
        "It (?:lets you swap tokens at the limit of ten|brings you back to ten tokens)"
        return all(me.tokens.total == 10 for me in self.mine)

    def holding(self, count):
        r"You will hold (\d+) of 10 tokens"
        return self.mine[0].tokens.total == int(count)

    def blind(self, level, gold):
        r"A level (\d) card that only you will see(, and a gold)?"
        after = played(self.state, self.move).players[self.state.seat]
        held = after.reserved[-1]
        return held.blind and held.level == int(level) and (after.tokens != self.me.tokens) == bool(gold)

    def contested(self, name, count):
        r"(.+) is only (\d) cards? from this noble"
        return self.state.rules.deck.noble(self.move.noble).demand.beyond(
            self._turn_of(name).mover.bonuses
        ).total == int(count)

    def noble(self, name):
        r"(\w+) brings you 3 points"
        return COURT[self.mine[0].nobles[-1].id].name == name

    def forced(self):
        "There is no other move"
        return len(legal_moves(self.state)) == 1


PATTERNS = {
    check: re.compile(check.__doc__.replace("CARD", CARD))
    for name, check in vars(Claims).items()
    if not name.startswith("_")
}


def test_every_reason_for_every_move_is_short_and_true():
    sensible = [state for players in (2, 4) for state in states_of(sensible_game("skilled", players))]
    rare = [state for state in varied_states() if state.phase is Phase.NOBLE or legal_moves(state) == (Pass(),)]
    threat = table(player("2 ruby"), player("4 onyx, 3 gold", cards=(78, 82, 47)))
    used = Counter()
    for state in sensible[::2] + sensible[-12:] + varied_states()[::150] + rare + [threat]:
        view = view_of(state)
        for move in view.legal:
            claims = Claims(state, move)
            for motive in reasons(view, move):
                reason = reason_for(motive, NAMES)
                ((check, words),) = [
                    (c, found) for c, pattern in PATTERNS.items() if (found := pattern.fullmatch(reason))
                ]
                assert check(claims, *words.groups()), (str(move), reason)
                assert len(reason) <= 60
                used[check] += 1
    assert set(used) == set(PATTERNS)


def test_a_move_said_to_win_wins_against_every_reply():
    wins = 0
    for number in range(3):
        for state in states_of(sensible_game("skilled", 2, number))[-5:]:
            for move in legal_moves(state):
                if isinstance(move, Buy) and explain(view_of(state), move).why is Why.WINS:
                    end = turn_ends(state, move)[0]
                    finals = [final for reply in legal_moves(end) for final in turn_ends(end, reply)] or [end]
                    assert all(final.outcome.winners == (state.seat,) for final in finals)
                    wins += 1
    assert wins


def test_hints_are_up_to_three_different_legal_moves_best_first():
    for view in sample_views()[::3]:
        hints = suggest(view, simulations=100)
        chances = [hint.win_chance for hint in hints]
        assert 1 <= len({hint.move for hint in hints}) == len(hints) <= 3
        assert chances == sorted(chances, reverse=True)
        assert all(hint.move in view.legal and 0 <= hint.win_chance <= 1 for hint in hints)
        assert hints[0].reason == explain(view, hints[0].move)


def test_the_hint_names_the_rival_who_must_be_stopped():
    state = table(player("2 ruby", cards=(86, 84, 64)), player("4 onyx, 3 gold", cards=(78, 82, 47)))
    best = suggest(view_of(state), simulations=300)[0]
    assert (best.move, reason_for(best.reason, NAMES)) == (Reserve(72), "Matteo could win with this card")


def test_there_is_no_hint_out_of_turn():
    assert suggest(Game.new(2, 1).view(1)) == ()
