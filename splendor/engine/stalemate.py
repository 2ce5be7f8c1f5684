"""Stalemate: nobody can ever buy another card, so no score can change. Only unusual rules can lead to it."""

from dataclasses import replace

from splendor.engine.pieces import Card, Gem, Tokens
from splendor.engine.player import Player, Reserved
from splendor.engine.state import State, face_up


def is_stalemate(state: State) -> bool:
    """Judged as if every player helped the others, so it never ends a game that could go on."""
    market = tuple(face_up(state.market))
    for player in state.players:
        if any(map(player.attracts, state.nobles)) or (player.hand_room > 0 and any(state.decks)):
            return False
        reserves = min(player.hand_room, len(market))
        for card in (*market, *player.hand):
            holding = replace(player, reserved=(Reserved(card, card.level, blind=False),))  # A charm may cut its cost.
            owners = (player, holding) if reserves else (player,)
            if any(could_ever_buy(owner, card, state.rules.supply, reserves) for owner in owners):
                return False
    return True


def could_ever_buy(player: Player, card: Card, tokens: Tokens, reserves: int) -> bool:
    """With the bonuses that they have, any of the game's `tokens` in gems, and the gold of so many more reserves."""
    gold = min(tokens[Gem.GOLD], player.tokens[Gem.GOLD] + reserves * player.rules.gold_per_reserve)
    return player.can_save_for(card) and player.price(card).beyond(tokens).total <= gold
