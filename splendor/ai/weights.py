"""The network files: a short header, then deflated 16-bit integers. Nothing in one can run as code."""

import mmap
import struct
import sys
import zlib
from array import array
from functools import cache
from pathlib import Path

from splendor.ai.kernel.network import weight_count

NETWORKS = Path(__file__).with_name("networks")
_HEADER = struct.Struct("<8sII")  # The magic, the number of players, the number of weights.
_MAGIC = b"SPLNET01"


def network_path(players: int, folder: Path = NETWORKS) -> Path:
    return folder / f"{players}-players.bin"


@cache
def shipped_weights(players: int) -> memoryview:
    return read_weights(network_path(players), players)


def read_weights(path: Path, players: int) -> memoryview:
    data = path.read_bytes()
    count = weight_count(players)
    if not data.startswith(_HEADER.pack(_MAGIC, players, count)):
        raise ValueError(f"{path.name} is not a network for {players} players")
    try:
        numbers = zlib.decompressobj().decompress(data[_HEADER.size :], 2 * count + 1)
    except zlib.error as error:
        raise ValueError(f"{path.name} is damaged") from error
    if len(numbers) != 2 * count:
        raise ValueError(f"{path.name} is damaged")
    return aligned(_little_endian(numbers))


def write_weights(path: Path, players: int, numbers: bytes) -> None:
    path.write_bytes(_HEADER.pack(_MAGIC, players, len(numbers) // 2) + zlib.compress(_little_endian(numbers), 9))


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
