"""How prompts are worded for a finger and for a controller.

Scenes word a prompt once, for the mouse. Here each such sentence has its two others, in that order. A controller's
buttons are never named, since their glyphs are on the screen.
"""

from splendor.text.language import later, later_counted

_WORDINGS = {
    "Click anywhere to skip ahead.": (later("Tap anywhere to skip ahead."), later("Press a button to skip ahead.")),
    "Click to type": (later("Tap to type"), later("Select it to type")),
    # The table.
    "Take gems from the supply, or point at a card to buy it.": (
        later("Take gems from the supply, or tap a card to buy it."),
        later("Take gems from the supply, or move to a card to buy it."),
    ),
    "Take gems from the supply, or point at a card to buy or reserve it.": (
        later("Take gems from the supply, or tap a card to buy or reserve it."),
        later("Take gems from the supply, or move to a card to buy or reserve it."),
    ),
    "Meanwhile, point at anything to look at it more closely.": (
        later("Meanwhile, hold anything to look at it more closely."),
        later("Meanwhile, move to anything to look at it more closely."),
    ),
    "Or click the {gem} pile again to take two.": (
        later("Or tap the {gem} pile again to take two."),
        later("Or select the {gem} pile again to take two."),
    ),
    "You will hold {total} of {limit}. Click a gem to put it back.": (
        later("You will hold {total} of {limit}. Tap a gem to put it back."),
        later("You will hold {total} of {limit}. Select a gem to put it back."),
    ),
    "The limit is {limit}. Click {count} to give back.": (
        later_counted("The limit is {limit}. Tap {count} to give back."),
        later_counted("The limit is {limit}. Select {count} to give back."),
    ),
    "Click a gem to keep it and pay 1 gold instead.": (
        later("Tap a gem to keep it and pay 1 gold instead."),
        later("Select a gem to keep it and pay 1 gold instead."),
    ),
    "You pay {count} gold, and keep: {gems}. Click the gold to change back.": (
        later_counted("You pay {count} gold, and keep: {gems}. Tap the gold to change back."),
        later_counted("You pay {count} gold, and keep: {gems}. Select the gold to change back."),
    ),
    "More than one would visit you, but only one may each turn. Click a glowing noble.": (
        later("More than one would visit you, but only one may each turn. Tap a glowing noble twice."),
        later("More than one would visit you, but only one may each turn. Select a glowing noble."),
    ),
    # Blind cards between people.
    "Point here": (later("Hold here"), later("Look here")),
    "Point here to see what you pay.": (
        later("Tap here to see what you pay."),
        later("Move here to see what you pay."),
    ),
    "Press Space to look at it.": (later("Hold it down to look at it."), later("Select it to look at it.")),
    "You lack some of its cost. Point at the card to see what.": (
        later("You lack some of its cost. Hold the card to see what."),
        later("You lack some of its cost. Select the card to see what."),
    ),
    "While the others look away, hold it or press Space. The turn then passes.": (
        later("While the others look away, hold it. The turn then passes."),
        later("While the others look away, select it. The turn then passes."),
    ),
    # The tutorial and the rules.
    "Read {tutor}’s note at the bottom right, then click Next.": (
        later("Read {tutor}’s note at the bottom right, then tap Next."),
        later("Read {tutor}’s note at the bottom right, then press Next."),
    ),
    "Click the three piles marked Take, then Confirm.": (
        later("Tap the three piles marked Take, then Confirm."),
        later("Select the three piles marked Take, then Confirm."),
    ),
    "Click the diamond pile twice, then Confirm.": (
        later("Tap the diamond pile twice, then Confirm."),
        later("Select the diamond pile twice, then Confirm."),
    ),
    "Click the diamond under the arrow, then Confirm.": (
        later("Tap the diamond under the arrow, then Confirm."),
        later("Select the diamond under the arrow, then Confirm."),
    ),
    "Point at the ringed card, and click the Buy button that appears.": (
        later("Tap the ringed card, then the Buy button that appears."),
        later("Move to the ringed card, and press the button shown on Buy."),
    ),
    "Point at the ringed card, and click Buy.": (
        later("Tap the ringed card, then Buy."),
        later("Move to the ringed card, and press Buy."),
    ),
    "Point at the ringed card, and click Reserve.": (
        later("Tap the ringed card, then Reserve in the bar below."),
        later("Move to the ringed card, and press Reserve."),
    ),
    "Point at your reserved card, and click Buy.": (
        later("Tap your reserved card, then Buy."),
        later("Move to your reserved card, and press Buy."),
    ),
    "Point at the ringed deck, and click Reserve.": (
        later("Tap the ringed deck, then Reserve."),
        later("Move to the ringed deck, and press Reserve."),
    ),
    "Click piles, then Confirm. Point at a card to buy or reserve it. Every move is saved.": (
        later("Tap piles, then Confirm. Tap a card to buy or reserve it. Every move is saved."),
        later("Select piles, then Confirm. Move to a card to buy or reserve it. Every move is saved."),
    ),
    "You may also pay a gold and keep a gem that you hold. Click the card, then that gem in the bar below.": (
        later("You may also pay a gold and keep a gem that you hold. Tap the card, then that gem in the bar below."),
        later("You may also pay a gold and keep a gem that you hold. Select the card, then that gem in the bar below."),
    ),
    # Puzzles, reviews and studies.
    "Click a window to practise only that.": (
        later("Tap a window to practise only that."),
        later("Select a window to practise only that."),
    ),
    "Click it again for all puzzles.": (
        later("Tap it again for all puzzles."),
        later("Select it again for all puzzles."),
    ),
    "Click the graph to go to a move, or a name on the left to follow another player.": (
        later("Tap the graph to go to a move, or a name on the left to follow another player."),
        later("Step through the moves, or select a name on the left to follow another player."),
    ),
    "Click to play the line as far as this move.": (
        later("Tap to play the line as far as this move."),
        later("Select it to play the line as far as this move."),
    ),
    "Move the pieces, or point at a line to see it played.": (
        later("Move the pieces, or hold a line to see it played."),
        later("Move the pieces, or go to a line to see it played."),
    ),
    "No move of {name}’s draws from this deck now. Click a card to have it come next.": (
        later("No move of {name}’s draws from this deck now. Tap a card to have it come next."),
        later("No move of {name}’s draws from this deck now. Select a card to have it come next."),
    ),
}
FOR_A_FINGER = {sentence: tap for sentence, (tap, _) in _WORDINGS.items()}
FOR_A_PAD = {sentence: select for sentence, (_, select) in _WORDINGS.items()}
