"""Saying exactly what a move would do with gold: what is paid, gained or kept."""

from dataclasses import replace

from splendor.engine.charms import SeatRules
from splendor.engine.moves import Buy
from splendor.engine.pieces import Card, Gem, Tokens
from splendor.engine.player import Player
from splendor.play.match.draft import Draft
from splendor.text import pieces
from splendor.text.language import tr, trn
from splendor.text.punctuation import joined


def of_the_pile(left: int, rules: SeatRules) -> str:
    use = tr("Each gold pays for one gem of any colour.")
    if not left:
        return joined(use, tr("No gold is left, so reserving gains you none."))
    if not (rules.gold_per_reserve and rules.hand_limit):
        return joined(use, tr("Reserving gains you no gold in this game."))
    return joined(use, _gain(min(left, rules.gold_per_reserve)))


def of_reserving(draft: Draft) -> tuple[str, bool]:
    """What reserving would gain, and whether that is a warning."""
    left, each = draft.view.supply[Gem.GOLD], draft.player.rules.gold_per_reserve
    if not each:
        return tr("With your charms, reserving gains you no gold."), False
    if not left:
        return tr("No gold is left, so reserving gains you none."), True
    gold = min(left, each)
    if (excess := gold - draft.player.token_room) > 0:
        back = trn("Then {count} token must go back.", "Then {count} tokens must go back.", excess)
        return joined(_gain(gold), back), True
    return _gain(gold), False


def _gain(gold: int) -> str:
    return trn("Reserving gains you {count} gold.", "Reserving gains you {count} gold.", gold)


def of_reserved_price(player: Player, card: Card) -> str:
    """What the card would cost once reserved, where a charm changes that."""
    if (cost := player.rules.cost(card, in_hand=True)) == player.cost(card):
        return ""
    return tr("In your hand it costs: {gems}.", gems=pieces.cost(replace(card, cost=cost)))


def lacking(player: Player, card: Card) -> Tokens:
    """The gems lacking for a card.

    After the gold if one colour is missing, or else all, as the gold could go to any.
    """
    missing = player.missing(card)
    return Tokens.of(*missing.each()[: player.short_by(card)]) if len(missing.kinds()) == 1 else missing


def of_lacking(player: Player, card: Card) -> str:
    lack, short, gold = lacking(player, card), player.short_by(card), player.tokens[Gem.GOLD]
    missing = pieces.amounts(lack)
    if not gold:
        return tr("You lack: {missing}.", missing=missing)
    if lack.total == short:
        return trn(
            "Even after your {count} gold, you lack: {missing}.",
            "Even after your {count} gold, you lack: {missing}.",
            gold,
            missing=missing,
        )
    return trn(
        "You lack {short} of these, even after your {count} gold: {missing}.",
        "You lack {short} of these, even after your {count} gold: {missing}.",
        gold,
        short=short,
        missing=missing,
    )


def of_affording(draft: Draft | None, card: Card) -> str:
    """For a screen reader. As on the screen, there is nothing to tell between a person's turns."""
    if draft is None:
        return ""
    return of_lacking(draft.player, card) if draft.player.short_by(card) else tr("You can afford it.")


def can_keep(draft: Draft, card: Card, gem: Gem) -> bool:
    """Whether a gold could be paid in place of one more of this gem."""
    return Buy(card.id, draft.keep + Tokens.of(gem)) in draft.legal


def of_paying(draft: Draft, card: Card) -> str:
    """The sentence shown beside the tokens of a payment."""
    payment = draft.payment
    gold = payment[Gem.GOLD]
    if not payment:
        return tr("Free: your bonuses cover it.")
    if draft.keep:
        kept = pieces.amounts(draft.keep)
        return trn(
            "You pay {count} gold, and keep: {gems}. Click the gold to change back.",
            "You pay {count} gold, and keep: {gems}. Click the gold to change back.",
            gold,
            gems=kept,
        )
    if gold:
        told = trn("You pay {count} gold for the gem you lack.", "You pay {count} gold for the gems you lack.", gold)
    else:
        told = tr("You keep your gold.") if draft.player.tokens[Gem.GOLD] else tr("You pay these gems.")
    if any(can_keep(draft, card, gem) for gem in payment.kinds()):
        return joined(told, tr("Click a gem to keep it and pay 1 gold instead."))
    return told


def of_swapping(draft: Draft, card: Card, gem: Gem) -> str:
    """What a click on this token of the payment would do, if anything."""
    if gem is Gem.GOLD and draft.keep:
        return trn(
            "Keep {count} gold after all, and pay: {gems}",
            "Keep {count} gold after all, and pay: {gems}",
            draft.keep.total,
            gems=pieces.amounts(draft.keep),
        )
    if can_keep(draft, card, gem):
        return tr("Keep this gem, and pay 1 gold instead")
    return ""
