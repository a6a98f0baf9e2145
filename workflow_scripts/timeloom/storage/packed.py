"""A mapping from texts to lists of numbers, packed into arrays so that opening it takes no time."""

import zlib
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

_ARRAYS = ("hashes", "key_bounds", "keys", "value_bounds", "values")


def pack(name: str, lists: Mapping[str, Sequence[int]]) -> dict[str, NDArray[Any]]:
    """Return the arrays that `PackedLists` reads, under names that begin with `name`."""
    by_key = {_as_bytes(key): numbers for key, numbers in lists.items()}
    keys = sorted(by_key, key=zlib.crc32)
    values = [by_key[key] for key in keys]
    arrays: tuple[NDArray[Any], ...] = (
        np.fromiter(map(zlib.crc32, keys), np.uint32),
        np.fromiter(accumulate(map(len, keys), initial=0), np.int64),
        np.frombuffer(b"".join(keys), np.uint8),
        np.fromiter(accumulate(map(len, values), initial=0), np.int64),
        np.fromiter(chain.from_iterable(values), np.int32),
    )
    return {f"{name}.{part}": array for part, array in zip(_ARRAYS, arrays, strict=True)}


class PackedLists(Mapping[str, list[int]]):
    """Finds a key by a binary search of the keys' hashes."""

    def __init__(self, name: str, arrays: Mapping[str, NDArray[Any]]) -> None:
        # Single items come out of a memoryview several times as fast as out of an array.
        self._hashes, self._key_bounds, self._keys, self._value_bounds, self._values = (
            arrays[f"{name}.{part}"].data for part in _ARRAYS
        )

    def __len__(self) -> int:
        return len(self._hashes)

    def __iter__(self) -> Iterator[str]:
        keys, bounds = self._keys.tobytes(), pairwise(self._key_bounds)
        return (keys[start:end].decode(errors="surrogatepass") for start, end in bounds)

    def __getitem__(self, key: str) -> list[int]:
        wanted = _as_bytes(key)
        wanted_hash = zlib.crc32(wanted)
        for position in range(bisect_left(self._hashes, wanted_hash), len(self._hashes)):
            if self._hashes[position] != wanted_hash:
                break
            if self._keys[self._key_bounds[position] : self._key_bounds[position + 1]] == wanted:
                start, end = self._value_bounds[position : position + 2]
                return self._values[start:end].tolist()
        raise KeyError(key)


def _as_bytes(key: str) -> bytes:
    return key.encode(errors="surrogatepass")
