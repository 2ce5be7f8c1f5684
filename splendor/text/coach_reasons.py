"""The coach's reasons for and against a move, addressed to the player whose turn it is."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.content.noble_identities import Court
from splendor.text import pieces
from splendor.text.language import tr, trn
from splendor.text.moves import card_label
from splendor.text.players import name_of
from splendor.text.punctuation import joined

LONGEST_NAME = 14

# Shorthand for the messages that translators get. Each sentence is a message of its own, and counts one thing at most.
# `[one|several]` follows the number that chooses it, which translators see as {count}. `<when>` and `<other>` are
# written out before translation. Since sentences are shared, a pronoun in one never stands for a noun in another.
_WHEN = "[next turn|in {turns} turns]"
_OTHERS = "the best move", "the second hint", "the other move", "the other moves"
_SOONER = "That is {number} [turn|turns] sooner than after <other>."
_SENTENCES = {
    ReasonKind.WINS: "It wins the game, with {total} [point|points].",
    ReasonKind.FORCES_WIN: "It wins by force within {turns} [turn|turns], counting this one.",
    ReasonKind.REACHES_GOAL: "It takes you to {total} [point|points], so the game ends with this round.",
    ReasonKind.SETS_UP_GOAL: "You can buy a card <when> that takes your score to {total}: {card}.",
    ReasonKind.STOPS_A_WIN: "It stops {rival} from reaching {total} [point|points] with this card next turn.",
    ReasonKind.BRINGS_NOBLE: "{noble} visits you now, which takes you to {total} [point|points].",
    ReasonKind.BEATS_TO_NOBLE: "It wins you {noble}, when {rival} was only {number} [bonus|bonuses] away.",
    ReasonKind.SETS_UP_NOBLE: "{noble} comes with a card that you can buy <when>: {card}.",
    ReasonKind.NEARS_NOBLE: "Its {gem} bonus leaves you {number} [bonus|bonuses] from {noble}.",
    ReasonKind.RACES_FOR_NOBLE: (
        "Its {gem} bonus leaves you {number} [bonus|bonuses] from {noble}; {rival} needs {total}."
    ),
    ReasonKind.SCORES: "It scores {number} [point|points] now.",
    ReasonKind.SCORES_FREE: "It scores {number} [point|points] now, and costs no tokens.",
    ReasonKind.LAST_TURN: "This is your last turn, and you end on {total} [point|points].",
    ReasonKind.DENIES: "It takes a card that {rival} could buy <when>.",
    ReasonKind.DENIES_POINTS: "It denies {rival} {number} [point|points]. {rival} could buy the card <when>.",
    ReasonKind.DENIES_NOBLE: "It takes a card that could bring {noble} to {rival} <when>.",
    ReasonKind.DENIES_BONUS: (
        "{rival} needs this {gem} card for {number} [noble|nobles]. {rival} could have bought the card <when>."
    ),
    ReasonKind.DRAINS: "It empties the {gem} pile, which {rival} needs for a card: {card}.",
    ReasonKind.COMPLETES: "Now you have all you need for a card: {card}.",
    ReasonKind.SERVES_TWO: "It brings one card nearer ({card}), and a second too ({then}).",
    ReasonKind.GATHERS_FOR_NOBLE: "It gathers for a card that brings {noble} nearer: {card}.",
    ReasonKind.SAVES_UP: "You are now {number} [token|tokens] short of a scoring card: {card}.",
    ReasonKind.WIDENS_CHOICE: "You can now afford {number} [card|cards], up from {total}.",
    ReasonKind.IN_DEMAND: "It stocks up on {gem} tokens, which you lacked for {number} [card|cards].",
    ReasonKind.STRONGER: "The search prefers it, though no one card or noble accounts for that.",
    ReasonKind.ALLOWS_BONUS: (
        "It leaves a card that {rival} needs for {number} [noble|nobles]: {card}. {rival} could buy the card <when>."
    ),
    ReasonKind.BUILDS: "Its {gem} bonus goes towards a card that you can buy <when>: {card}.",
    ReasonKind.CHEAPENS: "Its {gem} bonus cuts the price of {number} [card|cards] with points.",
    ReasonKind.FREE: "It is a free bonus: you keep all your tokens.",
    ReasonKind.CHEAP: "It is a bonus for only {number} [token|tokens].",
    ReasonKind.REACHES: "It goes towards a card that you can buy <when>: {card}.",
    ReasonKind.KEEPS_ENOUGH: "You keep all that you need for a card that you can buy <when>: {card}.",
    ReasonKind.REACHES_WITH_GOLD: "With the gold you can buy a card <when>: {card}.",
    ReasonKind.SECURES: "It secures {number} [point|points]. You can buy this card <when>.",
    ReasonKind.SECURES_BONUS: "It secures this {gem} bonus. You can buy this card <when>.",
    ReasonKind.KEEPS_FOR_LATER: "It keeps this card for later: you are {number} [token|tokens] short of it.",
    ReasonKind.CHEAPER_IN_HAND: "In your hand the card costs you {number} [token|tokens] less.",
    ReasonKind.GOLD_STANDS_IN: "The {gem} pile is empty, but with the gold you can buy a card <when>: {card}.",
    ReasonKind.KEEPS_GEMS: "Paying in gold lets you keep {number} [token|tokens] of another kind.",
    ReasonKind.HIDES: "You get a level {level} card that no rival can see.",
    ReasonKind.HIDES_WITH_GOLD: "You get {number} [gold|gold], and a level {level} card that no rival can see.",
    ReasonKind.HOLDS: "You will hold {total} of {number} [token|tokens].",
    ReasonKind.FORCED: "There is no other move.",
    ReasonKind.SECRET: "Only you know what it brings.",
    ReasonKind.SOONER: "You can buy a card <when>: {card}. " + _SOONER,
    ReasonKind.SOONER_WITH_GEM: "With the extra {gem} token you can buy a card <when>: {card}. " + _SOONER,
    ReasonKind.SOONER_WITH_GOLD: "With the gold you can buy a card <when>: {card}. " + _SOONER,
    ReasonKind.SOONER_WITH_BONUS: "With its {gem} bonus you can buy a card <when>: {card}. " + _SOONER,
    ReasonKind.ONLY_WAY: "You can buy a card <when>: {card}. After <other> that card is out of reach.",
    ReasonKind.NEARER: "You lack {number} [token|tokens] for a card: {card}. After <other> you lack {total}.",
    ReasonKind.MORE_CHOICE: "You can afford {number} [card|cards] next turn, and at most {total} after <other>.",
    ReasonKind.ONLY_CHOICE: "You can afford {number} [card|cards] next turn, and none after <other>.",
    ReasonKind.STARVES: "It keeps {gem} tokens from {rival}, which delays a card by {number} [turn|turns]: {card}.",
    ReasonKind.SHUTS_OUT: "It leaves too few {gem} tokens for {rival} to reach a card: {card}.",
    ReasonKind.STOCKS: "It leaves you more {gem} tokens than <other>. Those tokens suit {number} [card|cards].",
    ReasonKind.LINE_SAVES: "After <other>, {rival} is likely to take this card.",
    ReasonKind.LINE_BUYS: "You are likely to buy a card <when>: {card}. Another card should follow: {then}.",
    ReasonKind.LINE_NOBLE: "{noble} is likely to visit you <when>.",
    ReasonKind.LINE_SNATCHED: "The best move gets you a card: {card}. Now {rival} is likely to take that card <when>.",
    ReasonKind.LINE_BEHIND: (
        "Three turns on you should have {number} [point|points], against {total} after the best move."
    ),
    ReasonKind.MISSES_WIN: "It passes up a win on the spot, with {total} [point|points].",
    ReasonKind.MISSES_FORCED_WIN: "It passes up a forced win within {turns} [turn|turns].",
    ReasonKind.MISSES_WINNING_CARD: "It passes up a card that wins the game, with {total} [point|points]: {card}.",
    ReasonKind.MISSES_KEY_CARD: "It passes up a card that forces a win within {turns} [turn|turns]: {card}.",
    ReasonKind.ALLOWS_WIN: "It lets {rival} reach {total} [point|points] next turn, with one card: {card}.",
    ReasonKind.MISSES_NOBLE: "It passes up {noble}, whom you could have now.",
    ReasonKind.ALLOWS_NOBLE: "It lets {rival} win {noble} <when>, with one card: {card}.",
    ReasonKind.LAGS_FOR_NOBLE: "You stay {number} [bonus|bonuses] from {noble}, against {total} after the best move.",
    ReasonKind.MISSES_CARD: "It passes up a card that you could buy now for {number} [token|tokens]: {card}.",
    ReasonKind.MISSES_FREE_CARD: "It passes up a card that you could have now for nothing: {card}.",
    ReasonKind.ALLOWS_BUY: "It leaves a card that {rival} can buy <when>: {card}.",
    ReasonKind.FEEDS: "It leaves {rival} enough {gem} tokens to buy a card <when>: {card}.",
    ReasonKind.SLOWER: (
        "It delays a card by {number} [turn|turns]: {card}. The best move lets you buy that card <when>."
    ),
    ReasonKind.SLOWER_WITHOUT_GEM: ("The lack of {gem} tokens delays a card by {number} [turn|turns]: {card}."),
    ReasonKind.SLOWER_FOR_SPENDING: (
        "It spends tokens that a card needs, and so delays it by {number} [turn|turns]: {card}."
    ),
    ReasonKind.OUT_OF_REACH: "It leaves a card out of reach: {card}. The best move lets you buy that card <when>.",
    ReasonKind.FURTHER: "You lack {number} [token|tokens] for a card: {card}. After the best move you lack {total}.",
    ReasonKind.LESS_CHOICE: "You can afford {number} [card|cards] next turn, against {total} after the best move.",
    ReasonKind.NO_CHOICE: "You can buy nothing next turn, where the best move gives you a choice of {total}.",
    ReasonKind.UNSECURED: "It leaves a card for anyone to take, where the best move reserves it: {card}.",
    ReasonKind.FAR_RESERVE: "It spends a turn on a card of which you are still {number} [token|tokens] short.",
    ReasonKind.MISSES_DECK: "The best move tries the level {level} deck, for a card that no rival can see or take.",
    ReasonKind.NO_GOLD: "No gold is left, so this reserve brings you no token.",
    ReasonKind.OVERFLOWS: "It goes over your limit, so {number} [token|tokens] must go straight back.",
    ReasonKind.DEAR: "It spends {number} [token|tokens] on a card without points.",
    ReasonKind.SPENDS_GOLD: "It spends {number} [gold|gold] that the best move keeps.",
    ReasonKind.FEWER_TOKENS: "It gains you {number} [token|tokens], where the best move gains {total}.",
    ReasonKind.UNSTOCKED: ("The best move leaves you more {gem} tokens, which {number} [card|cards] could use."),
    ReasonKind.WEAKER: "The best move does more, though no one card or noble shows it yet.",
    ReasonKind.SECRET_FAULT: "The reason would give away a card that only you may see.",
}


def reason_for(reason: MoveReason, names: Sequence[str], court: Court) -> str:
    return joined(*(fact_for(fact, names, court) for fact in reason.facts))


def fact_for(reason: MoveReason, names: Sequence[str], court: Court) -> str:
    """The reason's first fact alone."""
    numbers = {"number": reason.count, "total": reason.total, "turns": reason.turns}
    facts = numbers | {
        "level": reason.total,
        "rival": "" if reason.rival is None else shortened(names[reason.rival]),
        "card": reason.card and card_label(reason.card),
        "then": reason.then and card_label(reason.then),
        "gem": "" if reason.gem is None else pieces.gem_modifier(reason.gem),
        "noble": reason.noble and name_of(court[reason.noble.id]),
    }
    return joined(
        *(
            trn(one, several, numbers[counted], **facts) if counted else tr(one, **facts)
            for one, several, counted in _written_out(reason.kind, _compared_with(reason))
        )
    )


def shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def messages() -> Iterator[str | tuple[str, str]]:
    """All that the shorthand stands for, for the catalogue."""
    for kind, other in product(_SENTENCES, _OTHERS):
        yield from ((one, several) if counted else one for one, several, counted in _written_out(kind, other))


@cache
def _written_out(kind: ReasonKind, other: str) -> list[tuple[str, str, str]]:
    """Each sentence's singular and plural, and the name of the number that chooses between them, if any."""
    written = []
    for sentence in re.split(r"(?<=\.) ", _SENTENCES[kind].replace("<other>", other)):
        counted = "turns" if "<when>" in sentence else "".join(re.findall(r"\{(\w+)\} \[", sentence))
        whole = sentence.replace("<when>", _WHEN).replace(f"{{{counted}}}", "{count}")
        one, several = (re.sub(r"\[(.*)\|(.*)\]", form, whole) for form in (r"\1", r"\2"))
        written.append((one, several, counted))
    return written


def _compared_with(reason: MoveReason) -> str:
    best, second, one, several = _OTHERS
    if reason.rank is not None:
        return second if reason.rank else best
    return several if len(reason.versus) > 1 else one
