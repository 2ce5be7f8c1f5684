"""What a player may ask to do. `str(move)` is its text; `notation.parse` reads it back."""

from dataclasses import dataclass

from splendor.engine.pieces import NOTHING, Tokens


@dataclass(frozen=True, slots=True)
class Take:
    gems: Tokens

    def __str__(self) -> str:
        return f"take {self.gems}"


@dataclass(frozen=True, slots=True)
class Reserve:
    card: int

    def __str__(self) -> str:
        return f"reserve {self.card}"


@dataclass(frozen=True, slots=True)
class ReserveBlind:
    level: int

    def __str__(self) -> str:
        return f"reserve deck {self.level}"


@dataclass(frozen=True, slots=True)
class Buy:
    """Each gem in `keep` stays with the player, who spends one more gold for it."""

    card: int
    keep: Tokens = NOTHING

    def __str__(self) -> str:
        return f"buy {self.card} keep {self.keep}" if self.keep else f"buy {self.card}"


@dataclass(frozen=True, slots=True)
class ChooseNoble:
    noble: int

    def __str__(self) -> str:
        return f"noble {self.noble}"


@dataclass(frozen=True, slots=True)
class Return:
    tokens: Tokens

    def __str__(self) -> str:
        return f"return {self.tokens}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


Move = Take | Reserve | ReserveBlind | Buy | ChooseNoble | Return | Pass
