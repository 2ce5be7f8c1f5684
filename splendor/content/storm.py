"""What changes when an island is sailed in a storm, the voyage's harder way."""

from msgspec.structs import replace

from splendor.content.cast import BY_ID, Level
from splendor.content.feats import Feat, Measure
from splendor.content.twists import StartingGold, Twist, Who

PREFIX = "storm/"  # Before an island's id, so that a storm's games and stars are stored apart.
# Who takes each rival's seat. Rivals who share an island need different ones.
_STRONGER = {
    "tolm": "sefa",
    "tivvet": "saelin",
    "molla": "orrow",
    "ulmi": "nimmet",
    "burr": "rauk",
    "hjarn": "ilvi",
    "saelin": "ilvi",
    "sefa": "isk",
    "orrow": "vessik",
    "nimmet": "vessik",
    "rauk": "ommer",
    "ilvi": "ommer",
    "isk": "ommer",
    "vessik": "ommer",
}


def rivals(usual: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(_STRONGER.get(rival, rival) for rival in usual)


def extra_twists(usual_rivals: tuple[str, ...]) -> tuple[Twist, ...]:
    """Few are much stronger than an expert, so where experts usually sit, the rivals also get a head start."""
    if all(BY_ID[rival].level in (Level.EXPERT, Level.MASTER) for rival in usual_rivals):
        return (StartingGold(Who.RIVALS, 2 if len(usual_rivals) == 1 else 1),)
    return ()


def feat(usual: Feat) -> Feat:
    """A strong rival cannot be routed as a weak one can, so the feats that ask for a rout ask for less."""
    match usual.kind:
        case Measure.MARGIN:
            return replace(usual, count=max(2, (usual.count + 1) // 2))
        case Measure.RIVAL_POINTS:
            return replace(usual, count=usual.count + 4)
    return usual
