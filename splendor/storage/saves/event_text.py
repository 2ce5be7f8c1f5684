"""Events as a save spells them. These words are part of the format: never change them with the engine's names."""

from typing import assert_never

from splendor.engine import events


def spell(event: events.Event) -> str:
    match event:
        case events.TokensTaken(seat, tokens):
            return f"seat {seat} takes {tokens}"
        case events.TokensPaid(seat, tokens):
            return f"seat {seat} pays {tokens}"
        case events.TokensReturned(seat, tokens):
            return f"seat {seat} returns {tokens}"
        case events.CardReserved(seat, card, _, slot):
            return f"seat {seat} reserves {card and card.id} from {'deck' if slot is None else f'slot {slot}'}"
        case events.CardBought(seat, card, _, slot):
            return f"seat {seat} buys {card.id} from {'hand' if slot is None else f'slot {slot}'}"
        case events.CardDealt(card, _, slot):
            return f"card {card.id} fills slot {slot}"
        case events.NobleVisited(seat, noble):
            return f"noble {noble.id} visits seat {seat}"
        case events.Passed(seat):
            return f"seat {seat} passes"
        case events.ChoiceAsked(seat, phase):
            return f"seat {seat} must choose: {phase.value}"
        case events.LastRoundBegan(seat):
            return f"seat {seat} starts the last round"
        case events.TurnBegan(seat, number):
            return f"round {number} seat {seat}"
        case events.GameEnded(outcome):
            return f"won by {' '.join(f'seat {seat}' for seat in outcome.winners)}"
        case _:
            assert_never(event)
