"""Sets of small numbers, kept as the bits of one integer."""

from collections.abc import Iterator


def members(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest
