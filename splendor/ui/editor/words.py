"""What the editor calls each place, and what it says to type there."""

from splendor.play.editor.places import Place, PlaceKind
from splendor.text.language import later, tr
from splendor.text.punctuation import bracketed

TITLES = {
    PlaceKind.BONUSES: later("Bonuses"),
    PlaceKind.POINTS: later("Points"),
    PlaceKind.NOBLES_WON: later("Nobles won"),
    PlaceKind.TOKENS: later("Tokens"),
    PlaceKind.CHARMS: later("Charms"),
    PlaceKind.ROUND: later("Round"),
}
HELP = {
    # Translators: leave all typed examples as they are: d s e r o g are the gems' keys, and L a level.
    PlaceKind.NOBLE: later("Type what the noble asks for, such as 4d 4s. For other points than 3, put them first."),
    # Translators: leave “r 2 5d” as it is.
    PlaceKind.MARKET: later("Type colour, points and cost: r 2 5d is a ruby card of 2 points that costs 5 diamonds."),
    # Translators: leave “?” and “L2 ?” as they are.
    PlaceKind.HAND: later("Type a card as for the market. Add ? if it is face down, or type only L2 ? if unknown."),
    # Translators: leave “2d 1r” and “ddr” as they are.
    PlaceKind.BONUSES: later("Type how many cards of each colour were bought, such as 2d 1r or ddr."),
    PlaceKind.POINTS: later("Type the whole score, nobles included."),
    PlaceKind.NOBLES_WON: later("Type how many nobles this player has won."),
    # Translators: leave “2d 1g” and “ddg” as they are.
    PlaceKind.TOKENS: later("Type the tokens held, such as 2d 1g or ddg. The supply has the rest."),
    PlaceKind.CHARMS: later("Choose charms, or type their names with commas between."),
    PlaceKind.ROUND: later("Type the round. Then choose who is to move."),
}


def seat_name(seat: int) -> str:
    return tr("Player {number}", number=seat + 1)


def place_name(place: Place) -> str:
    number = place.slot + 1
    match place.kind:
        case PlaceKind.NOBLE:
            return tr("Noble {number}", number=number)
        case PlaceKind.MARKET:
            return tr("Level {level}, card {number}", level=place.row, number=number)
        case PlaceKind.HAND:
            return tr("Reserved card {number} ({name})", number=number, name=seat_name(place.row))
        case PlaceKind.ROUND:
            return tr(TITLES[place.kind])
    return bracketed(tr(TITLES[place.kind]), seat_name(place.row))
