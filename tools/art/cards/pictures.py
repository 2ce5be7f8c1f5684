"""Which window each card shows. Ids, levels and bonuses are the same in every deck."""

from functools import partial

from splendor.content.decks import OUR_DECK, deck_named
from splendor.engine.pieces import LEVELS
from tools.art.cards.backs import back
from tools.art.cards.beacons import aloft, crossings, towers
from tools.art.cards.frame import face
from tools.art.cards.hues import Subject
from tools.art.cards.small_lights import creatures, floats, homes, lamps
from tools.art.cards.wonders import heavens, legends
from tools.art.files import Pictures

# In the order of the cards' ids: within a level, diamond, sapphire, emerald, ruby and onyx.
# fmt: off
SUBJECTS: tuple[Subject, ...] = (
    lamps.rowan_lantern, lamps.snow_lantern, floats.net_float, floats.hourglass,
    creatures.lamp_wren, creatures.two_fish, homes.cottage, homes.bellflowers,

    lamps.mooring_lamp, lamps.star_lantern, floats.star_in_a_bottle, floats.pearl_scallop,
    creatures.jellyfish, creatures.seahorse, homes.stilt_hut, homes.dandelion,

    lamps.cairn_lamp, floats.bell_buoy, floats.water_lily, creatures.dragonfly,
    creatures.lamp_snail, homes.turf_house, homes.fiddlehead, creatures.glow_moth,

    lamps.paper_lanterns, lamps.chamber_candle, lamps.oil_lamp, floats.paper_boat,
    floats.sea_star, homes.window_cat, homes.bright_nest, floats.nautilus,

    lamps.three_candles, lamps.driftwood_fire, creatures.firefly, creatures.firefly_jar,
    creatures.anglerfish, homes.tent, homes.mushrooms, floats.crystals,

    towers.windmill, towers.stave_hall, crossings.lightship, crossings.sea_arch, aloft.balloon, aloft.lantern_tree,
    towers.storm_light, towers.pile_light, crossings.night_fishing, crossings.jetty, aloft.post_tern,
    crossings.square_sail,
    towers.standing_stones, towers.great_lens, crossings.lantern_bridge, crossings.swan_prow, aloft.fish_kite,
    aloft.willow,
    towers.stack_tower, towers.bell_tower, crossings.sloop, crossings.rope_bridge, aloft.headland_thorn,
    towers.banded_light,
    towers.fire_basket, crossings.cliff_stair, aloft.sky_lanterns, aloft.diamond_kite, aloft.forest_lamp,
    aloft.moon_tree,

    legends.narwhal, legends.floating_isle, heavens.pole_star, legends.ice_palace,
    heavens.falling_stars, legends.moon_ship, heavens.ringed_world, legends.star_whale,
    legends.island_turtle, legends.sea_serpent, legends.star_glass, heavens.aurora,
    legends.fire_mountain, heavens.orrery, legends.firebird, heavens.returning_sun,
    heavens.comet, heavens.moon_gate, heavens.star_wheel, heavens.eclipse,
)
# fmt: on


PICTURES: Pictures = {
    **{
        f"cards/{card.id}": partial(face, card, subject)
        for card, subject in zip(deck_named(OUR_DECK).cards, SUBJECTS, strict=True)
    },
    **{f"backs/{level}": partial(back, level) for level in LEVELS},
}
