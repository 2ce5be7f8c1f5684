"""Reading and writing the network files: a short header, then deflated 16-bit integers, and never any code."""

import mmap
import struct
import sys
import zlib
from array import array
from functools import cache
from pathlib import Path

from splendor.ai.kernel.layout import FEATURE_SET
from splendor.ai.kernel.network import WEIGHTS

NETWORKS = Path(__file__).with_name("networks")
_HEADER = struct.Struct("<8s32sII")  # The magic, the features' name, the number of players, the number of weights.
_MAGIC = b"SPLNET02"


def network_path(players: int, folder: Path = NETWORKS) -> Path:
    return folder / f"{players}-players.bin"


@cache
def shipped_weights(players: int) -> memoryview:
    return read_weights(network_path(players), players)


def read_weights(path: Path, players: int | None) -> memoryview:
    """With `players` None, a network for any number will do: they all have one shape."""
    data = path.read_bytes()
    magic, features, *shape = _HEADER.unpack(data[: _HEADER.size].ljust(_HEADER.size, b"\0"))
    if magic != _MAGIC:
        raise ValueError(f"{path.name} is not a network that this game can read")
    if (named := features.rstrip(b"\0").decode(errors="replace")) != FEATURE_SET:
        raise ValueError(f"{path.name} is trained for the features {named!r}, and these are {FEATURE_SET!r}")
    if shape != [players or shape[0], WEIGHTS]:
        raise ValueError(f"{path.name} is not a network for {players} players")
    try:
        numbers = zlib.decompressobj().decompress(data[_HEADER.size :], 2 * WEIGHTS + 1)
    except zlib.error as error:
        raise ValueError(f"{path.name} is damaged") from error
    if len(numbers) != 2 * WEIGHTS:
        raise ValueError(f"{path.name} is damaged")
    return aligned(_little_endian(numbers))


def write_weights(path: Path, players: int, numbers: bytes) -> None:
    header = _HEADER.pack(_MAGIC, FEATURE_SET.encode(), players, len(numbers) // 2)
    path.write_bytes(header + zlib.compress(_little_endian(numbers), 9))


def aligned(numbers: bytes) -> memoryview:
    """The weights at the start of a page, so that no row straddles more cache lines than it must."""
    pages = mmap.mmap(-1, len(numbers))
    pages.write(numbers)
    return memoryview(pages).cast("h")


def _little_endian(numbers: bytes) -> bytes:
    if sys.byteorder == "little":
        return numbers
    swapped = array("h", numbers)
    swapped.byteswap()
    return swapped.tobytes()
