"""Prints grains into a buffer of pixels. Each is a small block, cut once and stamped often."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from kiosk.pan.grains import CREEK_BELOW, Grains, Sort
from kiosk.pan.pose import Pose

Inks = tuple[int, int, int]
"""A grain's lit side, its body, and its shadow, each as 0xRRGGBB."""
Palette = Mapping[Sort, Sequence[Inks]]

_NIGHT, _BARK, _PAPER, _SAND, _TAN = 0x14262B, 0x5B3A26, 0xF4EAD2, 0xDFC9A0, 0xB9925F
_SLATE, _TIN, _CLAY = 0x566468, 0xA9B0AA, 0xC9713F
_EARTH = 0x33241B
_STONES = (
    (_PAPER, _TIN, _EARTH),
    (_TIN, 0x7D8887, _EARTH),
    (_TIN, _SLATE, _EARTH),
    (_PAPER, _SAND, _EARTH),
    (_TAN, 0x8A6642, _EARTH),
    (_TIN, _SLATE, _EARTH),
    (_TIN, 0x7D8887, _EARTH),
    (_SAND, _TAN, _EARTH),
    (_CLAY, 0x8C4A2B, _EARTH),
)
POSTER: Palette = {
    Sort.BLACK_SAND: [(_NIGHT,) * 3, (_NIGHT,) * 3, (_SLATE, 0x3A4A4F, 0x3A4A4F)],
    Sort.GOLD: [(0xFBE29B, 0xE9B44C, 0xB9802A)],
    Sort.SILT: [(_TAN,) * 3, (0x8A6642,) * 3, (_EARTH,) * 3],
    Sort.SAND: [(_SAND, _TAN, _BARK), (_TAN, 0x8A6642, _EARTH), (_SLATE, _EARTH, _EARTH)],
    Sort.GRAVEL: _STONES,
    Sort.PEBBLES: _STONES,
}
HIGH_CONTRAST: Palette = {
    Sort.BLACK_SAND: [(0x000000,) * 3] * 3 + [(0x8C8C8C,) * 3],
    Sort.GOLD: [(0xFFDD33, 0xFFDD33, 0x000000)],
    Sort.SILT: [(0x6B4A24,) * 3],
    Sort.SAND: [(0x7A7A7A, 0x7A7A7A, 0x000000)],
    Sort.GRAVEL: [(0x9C9C9C, 0x9C9C9C, 0x000000)],
    Sort.PEBBLES: [(0xFFFFFF, 0xB4B4B4, 0x000000)],
}
_RADII = {
    Sort.BLACK_SAND: (0.005, 0.0095),
    Sort.GOLD: (0.01, 0.024),
    Sort.SILT: (0.004, 0.006),
    Sort.SAND: (0.007, 0.012),
    Sort.GRAVEL: (0.015, 0.031),
    Sort.PEBBLES: (0.04, 0.078),
}
_SHAPES = 16
_MARGIN = 0.085  # More than any block reaches.
_FALL_SEEN = 0.8  # A grain falls straight down the picture, however the pan is held.
_POURED_FROM = 0.75


class Stamps:
    """A picture of premultiplied ARGB pixels, with a pan of some radius at some pixel of it."""

    def __init__(
        self, size: tuple[int, int], middle: complex, radius: float, *, high_contrast: bool
    ) -> None:
        self._width, self._height = width, height = size
        self._middle, self._radius = middle, radius
        self._margin = math.ceil(_MARGIN * radius) + 2
        # Grains that do not show are stamped on spare rows, which is quicker than leaving them out.
        self._all = np.zeros((height + 2 * self._margin + 1) * width, np.uint32)
        self._spare = (height + self._margin) * width + width // 2
        self.pixels = self._all[: height * width].reshape(height, width)
        self._high_contrast = high_contrast
        self._grains: Grains | None = None
        self._blocks: dict[Sort, tuple[np.ndarray, ...]] = {}
        self._spots, self._shows = np.empty(0, np.intp), np.empty(0, bool)

    def aim(self, grains: Grains, pose: Pose) -> None:
        """Works out where each grain is seen, for the stamping that follows."""
        if grains is not self._grains:  # Cut now, or the pan would stutter as each sort shows.
            self._grains, cutting = grains, (self._radius, self._width, self._high_contrast)
            self._blocks = {
                sort: _blocks(sort, part.stop - part.start, *cutting)
                for sort, part in grains.sorts.items()
                if part.stop > part.start
            }
        x, y = grains.place.real.copy(), grains.place.imag.copy()
        height, drop = grains.height, grains.drop
        middle, right, away, up = (step * self._radius for step in pose)
        middle += self._middle
        column = x * right.real + y * away.real + height * up.real + middle.real
        row = x * right.imag + y * away.imag + height * up.imag + middle.imag
        row += drop * (_FALL_SEEN * self._radius)
        shows = np.abs(column - self._width / 2) < self._width / 2 - self._margin
        shows &= np.abs(row - self._height / 2) < self._height / 2 - self._margin
        shows &= (drop - height < CREEK_BELOW) & (height < _POURED_FROM)
        if not pose.edge_on:  # The pan hides what falls behind it.
            slip = pose.across_the_lip(_FALL_SEEN * 1j)
            x += drop * slip.real
            y += drop * slip.imag
            shows &= (drop == 0) & pose.face_up | (x * x + y * y > 0.98)
        self._shows = shows
        self._spots = row.astype(np.intp) * self._width + column.astype(np.intp)
        self._spots[~shows] = self._spare

    def stamp(self, grains: Grains, sort: Sort, share: float = 1.0) -> None:
        """All of one sort, or only the share of it that will be the last to leave."""
        part = grains.sorts[sort]
        spots, shows = self._spots[part], self._shows[part]
        if share * len(spots) < 1 or not shows[first := int(shows.argmax())]:
            return
        first = max(first, round(len(spots) * (1 - share)))
        offsets, colours, starts, sizes = self._blocks[sort]
        at = spots[first:].repeat(sizes[first:])
        at += offsets[starts[first] :]
        self._all[at] = colours[starts[first] :]


@lru_cache(maxsize=2 * len(Sort))
def _blocks(
    sort: Sort, count: int, radius: float, width: int, high_contrast: bool
) -> tuple[np.ndarray, ...]:
    """Every pixel of a sort's grains, end to end; then where each grain starts, and its area."""
    chance = np.random.default_rng(list(Sort).index(sort))
    inks = (HIGH_CONTRAST if high_contrast else POSTER)[sort]
    least, most = _RADII[sort]
    sizes = least + (most - least) * chance.random(_SHAPES) ** 1.6
    shapes = [
        _cut(max(0.8, size * radius), inks[n % len(inks)], width, chance)
        for n, size in enumerate(sizes)
    ]
    offsets, colours = zip(*(shapes[n % _SHAPES] for n in range(count)), strict=True)
    areas = np.array([len(each) for each in offsets])
    return np.concatenate(offsets), np.concatenate(colours), areas.cumsum() - areas, areas


def _cut(
    radius: float, inks: Inks, width: int, chance: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """One worn stone with flat sides, lit from the top left: its pixels' offsets and colours."""
    reach = math.ceil(radius * 1.08)
    side = 2 * reach + 1
    # Cut at twice the size and scaled down, to smooth it.
    steps = ((np.arange(side * 2, dtype=np.float32) + 0.5) / 2 - side / 2) / radius
    facets = (np.arange(7) + chance.uniform(-0.3, 0.3, 7) + chance.random()) * 0.9
    facing = np.maximum(0, np.cos(np.linspace(-math.pi, math.pi, 97)[:, None] - facets))
    outline = np.minimum(1.06, ((facing / chance.uniform(0.74, 1, 7)) ** 9).sum(axis=1) ** (-1 / 9))

    def within(middle: complex, scale: float) -> np.ndarray:
        x, y = steps - middle.real, 1.18 * (steps[:, None] - middle.imag)
        edge = scale * outline[(np.arctan2(y, x) * (48 / math.pi) + 48.5).astype(np.intp)]
        return np.asarray(x * x + y * y < edge * edge)

    lit, body, shadow = (np.array([ink >> 16, ink >> 8 & 255, ink & 255]) for ink in inks)
    line = min(0.2, 2.4 / radius)
    face = within(-line * (0.25 + 0.55j), 1 - line)
    sunny = face & within(-0.14 - 0.24j, 0.86)
    bright = sunny & ~within(0.13 + 0.15j, 0.96) & (steps + steps[:, None] < -0.3)

    def cover(fine: np.ndarray) -> np.ndarray:
        return np.asarray(sum(fine[y::2, x::2] * 0.25 for y in (0, 1) for x in (0, 1)))

    rows, columns = np.nonzero(cover(within(0, 1)) >= 0.5)
    rgb = shadow + sum(
        cover(part)[rows, columns, None] * step
        for part, step in (
            (face, 0.72 * (body - shadow)),
            (sunny, 0.28 * (body - shadow)),
            (bright, lit - body),
        )
    )
    red, green, blue = rgb.round().astype(np.uint32).T
    return (rows - reach) * width + columns - reach, 0xFF000000 | red << 16 | green << 8 | blue
