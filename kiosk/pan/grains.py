"""The pay dirt, grain by grain. It follows a dish and decides nothing.

The dish says how much has been washed away. That loosens the grains in order of weight, and the
water then carries each loose one to the low side of the lip. Lengths are in pan radii, and places
are complex numbers, as the dish's are.
"""

import cmath
import math
from dataclasses import dataclass
from enum import Enum

import numpy as np

from kiosk.pan.physics import Dish, Mishap
from kiosk.pan.pose import DEPTH, FLOOR
from kiosk.pan.pull import capped, easing

POUR_SECONDS = 0.7
CREEK_BELOW = 0.42
"""How far under the lip the creek runs."""

_HEAP_RADIUS = 0.8
_HEAP_HEIGHT = 0.42
_TURNS_PER_SWIRL = 0.62  # Radians a second that the water turns, for each unit of a dish's swirl.
_FASTEST_TURN = 6.5
_FALL = 3.2
_LONGEST_STEP = 0.1
_MOST_LEAN = 0.45
_DUMP_SECONDS = 0.4
_NEAR_SIDE = -1j  # A pan is turned over towards its holder.
_STEER_SECONDS = 0.025  # They move in every frame, but need steering only in every other.


@dataclass(frozen=True)
class _Nature:
    count: int
    loosens: tuple[float, float]
    """The shares of the washing at which the first and the last come loose. Past 1 is never."""
    carried: float
    """Its speed, as a share of the water's."""


class Sort(Enum):
    """From the bottom of the pan to the top."""

    BLACK_SAND = _Nature(1500, (0.62, 1.45), 0.42)
    GOLD = _Nature(0, (2, 3), 0.24)
    SILT = _Nature(1300, (0.0, 0.4), 0.85)
    SAND = _Nature(900, (0.08, 0.62), 0.7)
    GRAVEL = _Nature(380, (0.22, 0.78), 0.55)
    PEBBLES = _Nature(46, (0.3, 0.8), 0.45)


class Grains:
    """The same seed and the same dish always give the same grains."""

    def __init__(self, seed: int, flakes: int, *, poured: bool = False) -> None:
        self._chance = chance = np.random.default_rng(seed)
        counts = [flakes if sort is Sort.GOLD else sort.value.count for sort in Sort]
        ends = np.cumsum(counts).tolist()
        self.sorts = {s: slice(end - n, end) for s, n, end in zip(Sort, counts, ends, strict=True)}
        """Where each sort is in the arrays. Within a sort, the first to leave comes first."""
        total = ends[-1]
        self._loosens = np.empty(total, np.float32)
        self._carried = chance.uniform(0.8, 1.2, total).astype(np.float32)
        self._rank = np.empty(total, np.float32)  # From 0, mid-bed, to 1, at its edge.
        angle = np.empty(total)
        for (sort, part), count in zip(self.sorts.items(), counts, strict=True):
            self._loosens[part] = np.linspace(*sort.value.loosens, count)
            self._carried[part] *= sort.value.carried
            # A sunflower's pattern, shuffled: even, so that stones do not start inside each other.
            seat = chance.permutation(count)
            self._rank[part] = np.sqrt((seat + 0.5) / max(1, count))
            angle[part] = 2.39996 * seat + chance.normal(0, 0.1 if count < 100 else 1, count)
        self._heavy = slice(0, self.sorts[Sort.GOLD].stop)
        black = self.sorts[Sort.BLACK_SAND]  # Thickest at the edge of the solid black, to fray it.
        self._rank[black] = np.abs(chance.normal(0.85, 0.26, counts[0]))
        self._rank[self.sorts[Sort.GOLD]] *= 0.84
        self._rank[self.sorts[Sort.PEBBLES]] *= 0.92
        self._velocity = np.zeros(total, np.complex64)
        self._outward = np.full(total, 0.6, np.float32)
        self._eddies = (chance.normal(size=2 * total) + 1j * chance.normal(size=2 * total)).astype(
            np.complex64
        )
        self._lands_at = chance.uniform(0.25, 1, total).astype(np.float32)
        # Each makes for its own part of the low side, or they would leave in single file.
        self._aside = np.exp(1j * chance.uniform(-0.45, 0.45, total)).astype(np.complex64)

        self.poured = float(poured)
        """From 0, an empty pan, to 1, once the whole scoop is in."""
        self.washed = 0.0
        self._emptied = False
        self._dumped = 0.0  # From 0 to 1, once the pan is turned over.
        self._unsteered = 0.0
        self.bed = 0j
        """The middle of the dirt, which slides to the low side."""
        self.slosh = 0j
        """Where the water has run to, as a lean."""
        self.turned = 0.0
        """How far round the water has gone, in radians."""
        self.clockwise = False
        self.pace = 0.0
        """How fast it is going, from 0 to 1."""
        self.cloud = 0.8
        """From 0, clear water, to 1, thick mud."""
        self.spilling = 0.0
        """From 0 to 1, how much is going over the lip."""
        self.place = (self._resting() * np.exp(1j * angle)).astype(np.complex64)
        self.fallen = np.zeros(total, np.float32)
        """For how many seconds each has been over the lip."""
        self.height = np.zeros(total, np.float32)
        """Above the lip, of where each lies; one that has gone over is falling from there."""
        self._lay()

    @property
    def heap(self) -> float:
        """The radius of the mud and gravel."""
        return _HEAP_RADIUS * math.sqrt(max(0.0, 1 - self.washed / 0.8)) * math.cbrt(self.poured)

    @property
    def heap_height(self) -> float:
        return _HEAP_HEIGHT * max(0.0, 1 - self.washed / 0.6) * self.poured

    @property
    def black_sand(self) -> float:
        """The radius of the solid black under the heap, some of which stays to the end."""
        return self._black_sand_radius * self.poured * (not self._emptied)

    @property
    def _black_sand_radius(self) -> float:
        return 0.43 + 0.17 * min(1.0, (1 - self.washed) / 0.35)

    @property
    def drop(self) -> np.ndarray:
        """How far each has fallen from the lip."""
        return _FALL * np.square(np.minimum(self.fallen, 1))

    def left(self, sort: Sort) -> int:
        return int(np.count_nonzero(self.fallen[self.sorts[sort]] == 0))

    def pick_out_gold(self) -> None:
        self.fallen[self.sorts[Sort.GOLD]] = np.inf

    def follow(self, dish: Dish, seconds: float, *, calm: bool = False) -> None:
        """When calm, nothing goes round or flies: a grain is there until it is washed away."""
        seconds, pouring = min(seconds, _LONGEST_STEP), self.poured < 1
        self.poured = 1.0 if calm else min(1.0, self.poured + seconds / POUR_SECONDS)
        self._emptied = dish.turned_over or (dish.mishap is Mishap.TIPPED and dish.kept == 0)
        settled = dish.kept is not None
        lean, swirl = (0j, 0.0) if settled or calm else (dish.lean, dish.swirl)
        if dish.turned_over and not calm:  # The dish is empty at once, but the eye needs a moment.
            self._dumped = min(1.0, self._dumped + seconds / _DUMP_SECONDS)
            self.washed, self.bed = max(self.washed, self._dumped), _NEAR_SIDE * 0.9 * self._dumped
            lean = _NEAR_SIDE * _MOST_LEAN * (self._dumped < 1)
        else:
            self.washed = 1.0 if self._emptied else 1 - dish.gravel
        turning = max(-_FASTEST_TURN, min(_FASTEST_TURN, _TURNS_PER_SWIRL * swirl))
        self._stir(seconds, lean, turning)
        if calm:
            self.fallen[self._loose(dish)] = np.inf
            rel = self.place - self.bed
            self.place = rel * (self._resting() / (np.abs(rel) + 1e-6)) + self.bed
            self._lay()
            return
        self._unsteered += seconds
        steering = self._unsteered >= _STEER_SECONDS
        if steering:
            splash = 0.0 if settled else dish.water.splash
            self._steer(self._unsteered, self._loose(dish), turning, splash)
            self._unsteered = 0.0
        self.place += self._velocity * seconds
        self.fallen += np.sign(self.fallen) * seconds
        if self._dumped == 1:
            self.fallen[self.fallen == 0] = seconds
        if steering or pouring:
            self._lay()

    def _loose(self, dish: Dish) -> np.ndarray:
        loose = self._loosens < (math.inf if self._emptied else self.washed)
        pieces = [marble.inside for marble in dish.marbles if marble.gold]
        if not all(pieces):  # Each piece that is lost takes its share of the flakes with it.
            gold = self.sorts[Sort.GOLD]
            lost = (gold.stop - gold.start) * pieces.count(False) // len(pieces)
            loose[gold.start : gold.start + lost] = True
        return loose

    def _stir(self, seconds: float, lean: complex, turning: float) -> None:
        lean = capped(lean, _MOST_LEAN)
        self.slosh += (lean - self.slosh) * easing(seconds, 0.07)
        self.bed += (self.slosh * (0.2 + 0.6 * self.washed) - self.bed) * easing(seconds, 0.16)
        self.turned += turning * seconds
        self.clockwise = turning < 0 if abs(turning) > 0.5 else self.clockwise
        self.pace += (abs(turning) / _FASTEST_TURN - self.pace) * easing(seconds, 0.2)
        silt = min(1.0, max(0.0, 0.8 - self.washed) / 0.4)
        self.cloud += (silt * min(1.0, 0.8 + 2 * self.pace) - self.cloud) * easing(seconds, 0.4)

    def _resting(self) -> np.ndarray:
        """How far from the middle of the bed each grain's neighbours let it lie."""
        resting = self._rank * np.float32(max(0.34, self.heap + 0.1 * self.washed))
        resting[self._heavy] = self._rank[self._heavy] * self._black_sand_radius
        return resting

    def _steer(self, seconds: float, loose: np.ndarray, turning: float, splash: float) -> None:
        reach = np.abs(self.place)
        inside = self.fallen == 0
        over = inside & loose & (reach > 1)
        self.fallen[over] = seconds / 2
        rate = min(1.0, np.count_nonzero(over) / seconds / 220 + splash)
        self.spilling += (rate - self.spilling) * easing(seconds, 0.15)
        held = (~loose & (reach > 0.92)).nonzero()[0]
        self.place[held] *= 0.92 / reach[held]

        rel = self.place - self.bed
        reach = np.abs(rel) + 1e-6
        # A packed heap turns as one. As it thins, the edge runs ahead and the sorts draw apart.
        free = min(1.0, 0.25 + 1.5 * self.washed)
        spin = turning * (0.2 * (1 - free) + free * self._carried * (0.55 + reach))
        # Going round by straight steps would fling everything outward, were it not taken back.
        spread = 7 * (self._resting() / reach - 1) - spin * spin * (0.05 + seconds / 2)
        leaving = (loose & inside).nonzero()[0]
        # They press ever harder, or a steady hand would lead them round the wall for good.
        self._outward[leaving] += 2.6 * seconds
        spread[leaving] = self._outward[leaving] / reach[leaving]
        wanted = rel * (spread + 1j * spin)
        start = self._chance.integers(len(reach))
        wanted += self._eddies[start : start + len(reach)] * (0.35 * self.pace + 2.5 * splash)
        # The low side is moving on, so they make for where it will be.
        low_side = cmath.rect(1.05, cmath.phase(self.slosh or _NEAR_SIDE) + 0.16 * turning)
        way_out = low_side * self._aside[leaving] - self.place[leaving]
        wanted[leaving] += way_out * min(5.0, 30 * abs(self.slosh))
        self._velocity += (wanted * inside - self._velocity) * easing(seconds, 0.055)

    def _lay(self) -> None:
        """On the floor, the wall or the heap; or in the air, on the way in."""
        wall = (np.abs(self.place).clip(FLOOR, 1) - FLOOR) * (DEPTH / (1 - FLOOR))
        if self.heap_height:
            mound = 1 - (np.abs(self.place - self.bed) / (self.heap + 1e-6)) ** 2
            wall = np.maximum(wall, (0.5 * mound + 0.5) * self.heap_height * (mound > 0))
        self.height = wall - DEPTH
        if self.poured < 1:
            self.height += np.maximum(0, self._lands_at - self.poured) * 3.2
