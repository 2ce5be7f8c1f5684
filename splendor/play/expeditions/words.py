"""Tides, kits and runs in words. They are made from the data, so they cannot fall out of step with it."""

from splendor.content.cast import BY_ID
from splendor.content.charms import CHARMS
from splendor.content.expeditions import CHARM_NEEDS, KITS, LADDER, TIDES, Kit, Needs, Tide, highest_tide
from splendor.play.expeditions.expedition import LEGS
from splendor.play.expeditions.run import Run
from splendor.text.charms import charm_name
from splendor.text.language import either, later, listed, tr, trc, trn
from splendor.text.players import level_name, name_of
from splendor.text.twists import twist_sentence

# Translators: to open is to unlock.
PRACTICE = later("Practice, which opens nothing")


def tide_name(number: int, tide: Tide) -> str:
    return tr("Tide {number}: {name}", number=number, name=tr(tide.title))


def tide_rules(tide: Tide) -> list[str]:
    first, last = (level_name(LADDER[rung].level) for rung in tide.rungs)
    rules = [
        # Translators: a range of AI levels, such as Novice to Expert.
        tr("Rivals: {first} to {last}", first=first, last=last) if first != last else tr("Rivals: {level}", level=first)
    ]
    if count := tide.rival_charms:
        rules.append(trn("Rivals gain {count} charm on the way", "Rivals gain {count} charms on the way", count))
    if tide.takes_a_lantern:
        rules.append(tr("One of your lanterns stays behind"))
    names = [name_of(BY_ID[id]) for id in tide.last_rivals]
    rivals = either(names)
    count = tide.last_charms
    last_rival = trn(
        "Last rival, with {count} charm: {names}", "Last rival, with {count} charms: {names}", count, names=rivals
    )
    return [*rules, last_rival]


def kit_rules(kit: Kit) -> list[str]:
    rules = [trn("You set out with {count} lantern", "You set out with {count} lanterns", kit.lanterns)]
    if kit.charms:
        rules.append(tr("Your charms: {charms}", charms=listed(charm_name(CHARMS[id]) for id in kit.charms)))
    return [*rules, *(tr("In every game: {rule}", rule=twist_sentence(twist)) for twist in kit.twists)]


def how_to_open(needs: Needs) -> str:
    if needs.stars:
        return trn(
            "Earn {count} star in the voyage to open it.", "Earn {count} stars in the voyage to open it.", needs.stars
        )
    # Translators: to clear is to win to the end. “It” is a locked charm or kit.
    return trn("Clear {count} expedition to open it.", "Clear {count} expeditions to open it.", needs.clears)


def lanterns(count: int) -> str:
    return trn("{count} lantern is alight", "{count} lanterns are alight", count)


def whereabouts(run: Run) -> str:
    if run.offer:
        return tr("An expedition: a charm to choose")
    number = min(run.wins + run.losses + 1, LEGS)
    return tr("An expedition: crossing {number} of {count}", number=number, count=LEGS)


def ending(run: Run) -> str:
    return (
        trc("of an expedition: won", "Cleared")
        if run.is_cleared
        else trc("of an expedition", "Abandoned")
        if run.abandoned
        else tr("The lanterns are out")
    )


def tally(run: Run) -> str:
    # Translators: numbers of games.
    return tr("Won: {wins}. Lost: {losses}.", wins=run.wins, losses=run.losses)


def newly_open(run: Run, earlier_clears: list[Run]) -> list[str]:
    """What a clear has opened: the next tide, and any charm or kit that needs just so many clears."""
    had = {each.expedition.tide_number for each in earlier_clears}
    before, after = (highest_tide(tides) for tides in (had, had | {run.expedition.tide_number}))
    needs = Needs(clears=len(earlier_clears) + 1)
    return [
        *([tide_name(after, TIDES[after])] if after > before else []),
        *(tr("Charm: {name}", name=charm_name(CHARMS[id])) for id in CHARM_NEEDS if CHARM_NEEDS[id] == needs),
        *(tr(kit.title) for kit in KITS if kit.needs == needs),
    ]
