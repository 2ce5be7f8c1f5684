"""The games that the coach is measured on, and a position in two lines."""

from dataclasses import replace
from random import Random

from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.content.charms import CHARMS
from splendor.content.decks import OUR_DECK, deck_named
from splendor.engine.deal import shuffled
from splendor.engine.game import Game
from splendor.engine.pieces import Card, Tokens
from splendor.engine.rules import Rules
from splendor.engine.view import View

NAMES = ("Ada", "Ben", "Cleo", "Dev")
_LONGEST_GAME = 400  # Moves.


def game_between(players: int, seed: int, charms: int = 0) -> Game:
    """Casual and Skilled, who make the errors that people do. Each seat is dealt up to so many `charms`."""
    rng = Random(seed)
    held = tuple(tuple(rng.sample(list(CHARMS.values()), rng.randint(0, charms))) for _ in range(players))
    game = Game(shuffled(replace(Rules.standard(deck_named(OUR_DECK), players), charms=held), players, seed))
    while game.legal_moves() and game.cursor < _LONGEST_GAME:
        seat = game.state.seat
        level = (Level.CASUAL, Level.SKILLED)[(seed // 10 + seat) % 2]
        game.play(choose_move(game.view(seat), level, seed=seed * _LONGEST_GAME + game.cursor))
    return game


def described(view: View) -> str:
    def gems(tokens: Tokens) -> str:
        return "".join(f"{tokens[gem]}{gem.word[0]}" for gem in tokens.kinds()) or "-"

    def cards(row: tuple[Card | None, ...]) -> str:
        return " ".join(f"{card.points}{card.bonus.name[0]}:{gems(card.cost)}" for card in row if card)

    market, nobles = " / ".join(map(cards, view.market[::-1])), " ".join(gems(noble.demand) for noble in view.nobles)
    seats = "; ".join(
        f"{'*' * (seat == view.to_move)}{NAMES[seat]} {each.points} B{gems(each.bonuses)} T{gems(each.tokens)} "
        f"[{cards(each.hand)}]"
        for seat, each in enumerate(view.players)
    )
    return f"Round {view.round}, supply {gems(view.supply)} | {market} | nobles {nobles}\n  {seats}"
