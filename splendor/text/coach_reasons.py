"""The coach's reasons, addressed to the player whose turn it is."""

from collections.abc import Sequence

from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.content.noble_identities import Court
from splendor.text import words
from splendor.text.language import later, tr, trn
from splendor.text.moves import card_in_words

LONGEST_NAME = 14

# {points}, {tokens}, {cards} and {delay} are the motive's `count` of those things, and {when} is its `turns`.
_SENTENCES = {
    ReasonKind.WINS: later("It wins the game, with {score}"),
    ReasonKind.FORCES_WIN: later("It wins by force within {span}, counting this one"),
    ReasonKind.REACHES_GOAL: later("It takes you to {score}, so the game ends with this round"),
    ReasonKind.SETS_UP_GOAL: later("You can buy {card} {when}, and reach {score} with it"),
    ReasonKind.STOPS_A_WIN: later("It stops {rival} from reaching {score} with this card next turn"),
    ReasonKind.BRINGS_NOBLE: later("{noble} visits you now, which takes you to {score}"),
    ReasonKind.BEATS_TO_NOBLE: later("It wins you {noble}, when {rival} was only {cards} away"),
    ReasonKind.SETS_UP_NOBLE: later("You can buy {card} {when}, and it brings {noble}"),
    ReasonKind.NEARS_NOBLE: later("Its {gem} bonus leaves you {cards} from {noble}"),
    ReasonKind.RACES_FOR_NOBLE: later("Its {gem} bonus leaves you {cards} from {noble}, and {rival} needs {total}"),
    ReasonKind.SCORES: later("It scores {points} now, for {price}"),
    ReasonKind.SCORES_FREE: later("It scores {points} now, and costs no tokens"),
    ReasonKind.LAST_TURN: later("This is your last turn, and you end on {score}"),
    ReasonKind.DENIES: later("It takes a card that {rival} could buy {when}"),
    ReasonKind.DENIES_POINTS: later("It denies {rival} {points}: they could buy this card {when}"),
    ReasonKind.DENIES_NOBLE: later("It takes a card that could bring {noble} to {rival} {when}"),
    ReasonKind.BUILDS: later("Its {gem} bonus goes towards {card}, which you can buy {when}"),
    ReasonKind.CHEAPENS: later("Its {gem} bonus cuts the price of {cards} with points"),
    ReasonKind.FREE: later("It is a free bonus: you keep all your tokens"),
    ReasonKind.CHEAP: later("It is a bonus for only {tokens}"),
    ReasonKind.REACHES: later("It goes towards {card}, which you can buy {when}"),
    ReasonKind.KEEPS_ENOUGH: later("You give up nothing that {card} needs, and can buy it {when}"),
    ReasonKind.REACHES_WITH_GOLD: later("With the gold you can buy {card} {when}"),
    ReasonKind.SECURES: later("It secures {points}: you can buy this card {when}"),
    ReasonKind.SECURES_BONUS: later("It secures this {gem} bonus: you can buy the card {when}"),
    ReasonKind.KEEPS_FOR_LATER: later("It keeps this card for later: you are {tokens} short of it"),
    ReasonKind.GOLD_STANDS_IN: later("The {gem} pile is empty, but with the gold you can buy {card} {when}"),
    ReasonKind.KEEPS_GEMS: later("Paying in gold lets you keep {tokens} of another kind"),
    ReasonKind.HIDES: later("You get a level {total} card that no rival can see"),
    ReasonKind.HIDES_WITH_GOLD: later("You get a gold, and a level {total} card that no rival can see"),
    ReasonKind.HOLDS: later("You will hold {total} of 10 tokens"),
    ReasonKind.FORCED: later("There is no other move"),
    ReasonKind.SECRET: later("Only you know what it brings"),
    ReasonKind.SOONER: later("You can buy {card} {when}, {delay} sooner than after {other}"),
    ReasonKind.SOONER_WITH_GEM: later(
        "With the extra {gem} you can buy {card} {when}, {delay} sooner than after {other}"
    ),
    ReasonKind.SOONER_WITH_GOLD: later("With the gold you can buy {card} {when}, {delay} sooner than after {other}"),
    ReasonKind.SOONER_WITH_BONUS: later(
        "With its {gem} bonus you can buy {card} {when}, {delay} sooner than after {other}"
    ),
    ReasonKind.ONLY_WAY: later("You can buy {card} {when}; after {other} it is out of reach"),
    ReasonKind.NEARER: later("You are {tokens} short of {card}, against {total} after {other}"),
    ReasonKind.MORE_CHOICE: later("You have {cards} to choose from next turn, and no more than {total} after {other}"),
    ReasonKind.ONLY_CHOICE: later("You have {cards} to choose from next turn, and none after {other}"),
    ReasonKind.STARVES: later("It keeps {gem} from {rival}, which delays {card} by {delay}"),
    ReasonKind.SHUTS_OUT: later("It leaves too little {gem} for {rival} to reach {card}"),
    ReasonKind.STOCKS: later("It leaves you more {gem} than {other}, and {cards} could use it"),
    ReasonKind.LINE_SAVES: later("After {other}, {rival} is likely to take this card"),
    ReasonKind.LINE_BUYS: later("You are likely to buy {card} {when}, and then {then}"),
    ReasonKind.LINE_NOBLE: later("{noble} is likely to visit you {when}"),
    ReasonKind.LINE_SNATCHED: later("{rival} is then likely to take {card}, which the best move gets for you"),
    ReasonKind.LINE_BEHIND: later(
        "Three turns later you are likely to have {points}, against {total} after the best move"
    ),
    ReasonKind.MISSES_WIN: later("It passes up a win on the spot, with {score}"),
    ReasonKind.MISSES_FORCED_WIN: later("It passes up a forced win within {span}"),
    ReasonKind.MISSES_WINNING_CARD: later("It passes up a win: buying {card} wins the game, with {score}"),
    ReasonKind.MISSES_KEY_CARD: later("It passes up a forced win within {span}, which begins with {card}"),
    ReasonKind.ALLOWS_WIN: later("It lets {rival} reach {score} next turn, with {card}"),
    ReasonKind.MISSES_NOBLE: later("It passes up {noble}, whom you could have now"),
    ReasonKind.ALLOWS_NOBLE: later("It lets {rival} buy {card} {when}, and win {noble} with it"),
    ReasonKind.LAGS_FOR_NOBLE: later("You stay {cards} from {noble}, against {total} after the best move"),
    ReasonKind.MISSES_CARD: later("It passes up {card}, which you could buy now for {tokens}"),
    ReasonKind.MISSES_FREE_CARD: later("It passes up {card}, which you could have now for nothing"),
    ReasonKind.ALLOWS_BUY: later("It leaves {card} to {rival}, who can buy it {when}"),
    ReasonKind.FEEDS: later("It leaves {rival} enough {gem} to buy {card} {when}"),
    ReasonKind.SLOWER: later("It delays {card} by {delay}: after the best move you can buy it {when}"),
    ReasonKind.SLOWER_WITHOUT_GEM: later("For want of {gem}, {card} takes {delay} longer than after the best move"),
    ReasonKind.SLOWER_FOR_SPENDING: later("It spends tokens that {card} needs, and so delays it by {delay}"),
    ReasonKind.OUT_OF_REACH: later("It leaves {card} out of reach: after the best move you can buy it {when}"),
    ReasonKind.FURTHER: later("You are {tokens} short of {card}, against {total} after the best move"),
    ReasonKind.LESS_CHOICE: later("You can afford {cards} next turn, against {total} after the best move"),
    ReasonKind.NO_CHOICE: later("You can buy nothing next turn, where the best move gives you a choice of {total}"),
    ReasonKind.UNSECURED: later("It leaves {card} for anyone to take, where the best move reserves it"),
    ReasonKind.FAR_RESERVE: later("It spends a turn on a card of which you are still {tokens} short"),
    ReasonKind.NO_GOLD: later("No gold is left, so this reserve brings you no token"),
    ReasonKind.OVERFLOWS: later("It goes over ten, so {tokens} must go straight back"),
    ReasonKind.DEAR: later("It spends {tokens} on a card without points"),
    ReasonKind.SPENDS_GOLD: later("It spends {count} gold that the best move keeps"),
    ReasonKind.FEWER_TOKENS: later("It gains you {tokens}, where the best move gains {total}"),
    ReasonKind.UNSTOCKED: later("It leaves you less {gem} than the best move, though {cards} could use it"),
    ReasonKind.WEAKER: later("It loses ground over the next turns, with no one cause on the table now"),
    ReasonKind.SECRET_FAULT: later("The reason would give away a card that only you may see"),
}


def reason_for(motive: MoveReason, names: Sequence[str], court: Court) -> str:
    """One or two sentences, without the last full stop."""
    first = fact_for(motive, names, court)
    return tr("{first}. {second}", first=first, second=fact_for(motive.also, names, court)) if motive.also else first


def fact_for(motive: MoveReason, names: Sequence[str], court: Court) -> str:
    """The motive's first fact alone."""
    return tr(
        _SENTENCES[motive.kind],
        count=motive.count,
        total=motive.total,
        points=words.points(motive.count),
        score=words.points(motive.total),
        tokens=_tokens(motive.count),
        price=_tokens(motive.total),
        cards=words.cards(motive.count),
        delay=_turns(motive.count),
        span=_turns(motive.turns),
        when=tr("next turn") if motive.turns == 1 else trn("in {count} turn", "in {count} turns", motive.turns),
        other=_other(motive),
        rival="" if motive.rival is None else shortened(names[motive.rival]),
        card=motive.card and card_in_words(motive.card),
        then=motive.then and card_in_words(motive.then),
        gem="" if motive.gem is None else words.gem_name(motive.gem),
        noble=motive.noble and court[motive.noble.id].name,
    )


def shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def _other(motive: MoveReason) -> str:
    if motive.rank is not None:
        return tr("the second hint") if motive.rank else tr("the best move")
    return tr("the other hints") if len(motive.versus) > 1 else tr("the other move")


def _tokens(count: int) -> str:
    return trn("{count} token", "{count} tokens", count)


def _turns(count: int) -> str:
    return trn("{count} turn", "{count} turns", count)
