"""Paints the pan, its water and its dirt into one picture, in flat inks."""

import cmath
import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform

from kiosk.pan.grains import Grains, Sort
from kiosk.pan.pose import DEPTH, FLOOR, Pose
from kiosk.pan.stamps import Stamps
from kiosk.ui.sections.panning import pan_shapes as shapes

# The picture's edges, in pan radii from the middle of the lip. Pan.qml has them too.
SIDE, ABOVE, BELOW = 1.26, 1.06, 1.17

Ink = int
"""0xAARRGGBB."""

_OPAQUE = 0xFF000000
_SMOOTH = QPainter.RenderHint.Antialiasing
_HIDES_THE_FLOOR = 0.9
_PLUME_SECONDS = 0.9
_PLUME_EVERY = 0.12
_RIPPLES = (-0.7, 0.3, -0.25, 0.72)


@dataclass(frozen=True)
class _Inks:
    rim: Ink
    edge: Ink
    shade: Ink
    wall: Ink
    floor: Ink
    clear: Ink
    muddy: Ink
    foam: Ink
    rust: Ink
    black_sand: Ink
    heap: tuple[Ink, Ink, Ink]


_POSTER = _Inks(
    *(0xFFD5D6C6, 0xFF14262B, 0xFF3A4A4F, 0xFF6F7C7D, 0xFFA9B0AA),
    *(0x8C4F9699, 0xFF98794F, 0xFFF4EAD2, 0xFF85604A, 0xFF14262B),
    heap=(0xFF452D1F, 0xFF5B3A26, 0xFF73502F),
)
_HIGH_CONTRAST = _Inks(
    *(0xFFFFFFFF, 0xFF000000, 0xFF000000, 0xFF000000, 0xFF000000),
    *(0xFF0A2F7A, 0xFF4A2A0A, 0xFFFFFFFF, 0xFF000000, 0xFF000000),
    heap=(0xFF1A0C00, 0xFF1A0C00, 0xFF1A0C00),
)


def _mixed(one: Ink, other: Ink, share: float) -> Ink:
    pairs = zip(one.to_bytes(4), other.to_bytes(4), strict=True)
    return int.from_bytes([round(a + (b - a) * share) for a, b in pairs])


def _opacity(ink: Ink) -> float:
    return (ink >> 24) / 255


@lru_cache(maxsize=64)
def _brush(ink: Ink) -> QBrush:
    return QBrush(QColor.fromRgba(ink))


class Style(NamedTuple):
    radius: float
    """In pixels of the glass."""
    high_contrast: bool
    running_creek: bool


class PanPainter:
    def __init__(self, style: Style) -> None:
        self.style, radius = style, style.radius
        size = math.ceil(2 * SIDE * radius), math.ceil((ABOVE + BELOW) * radius)
        self._radius, self._middle = radius, complex(SIDE, ABOVE) * radius
        self._stamps = Stamps(size, self._middle, radius, high_contrast=style.high_contrast)
        self._inks = _HIGH_CONTRAST if style.high_contrast else _POSTER
        self._plumes: deque[tuple[float, complex, float, Ink]] = deque()

    def paint(self, pose: Pose, grains: Grains | None, clock: float, *, still: bool) -> QImage:
        """With no grains, the pan is clean. The picture is good until the next is painted."""
        pixels = self._stamps.pixels
        pixels.view("u1").fill(0)  # As bytes, it takes half as long.
        height, width = pixels.shape
        image = QImage(pixels.data, width, height, QImage.Format.Format_ARGB32_Premultiplied)
        self._pose, inks = pose, self._inks
        cloud = grains.cloud * grains.poured if grains else 0.0
        tint = _mixed(inks.clear, inks.muddy, cloud)
        # The water as it looks against the metal, for where nothing may show through it.
        opaque = _mixed(inks.wall, tint | _OPAQUE, _opacity(tint))
        with QPainter(image) as self._painter:
            # Smoothing trebles the cost of a shape, and is lost on the eye in one that moves.
            self._painter.setRenderHint(_SMOOTH, still)
            if grains and self.style.running_creek and not self.style.high_contrast:
                self._run_the_creek(clock)
                self._muddy_the_creek(grains, clock, opaque)
            self._lip()
            if pose.face_up:
                self._inside(grains)
                self._water(grains, tint, opaque)
            else:
                self._bottom()
            if grains:
                self._stamps.aim(grains, pose)
                self._dirt(grains, clock)
        return image

    def _plane(
        self,
        place: complex,
        height: float,
        radius: float,
        turn: float = 0.0,
        mirrored: bool = False,
    ) -> None:
        """From now on, the unit circle is a level one in the pan."""
        pose, scale = self._pose, radius * self._radius
        cos, sin = math.cos(turn) * scale, math.sin(turn) * scale
        x, y = pose.right * cos + pose.away * sin, pose.away * cos - pose.right * sin
        y = -y if mirrored else y
        at = self._middle + pose.at(place, height) * self._radius
        self._painter.setTransform(QTransform(x.real, x.imag, y.real, y.imag, at.real, at.imag))

    @contextmanager
    def _smoothly(self) -> Iterator[None]:
        hints = self._painter.renderHints()
        self._painter.setRenderHint(_SMOOTH)
        yield
        self._painter.setRenderHint(_SMOOTH, _SMOOTH in hints)

    def _fill(self, shape: shapes.Shape, ink: Ink) -> None:
        brush = _brush(ink)
        for path in shape:
            self._painter.fillPath(path, brush)

    def _disc(self, ink: Ink, place: complex, height: float, radius: float) -> None:
        self._plane(place, height, radius)
        self._fill(shapes.DISC, ink)

    def _lip(self) -> None:
        inks, painter = self._inks, self._painter
        self._plane(0, -0.02, 1.05)
        self._fill(shapes.UNDERSIDE, inks.edge)
        self._disc(inks.wall, 0, 0, 1.0)
        self._fill(shapes.SHADE, inks.shade)
        self._fill(shapes.LIP, inks.rim)
        # Its edge is too bright to leave rough, and a smooth hairline costs less than a fill.
        self._plane(0, 0, 1.05)
        with self._smoothly():
            painter.strokePath(shapes.DISC[0], QPen(_brush(inks.rim), 0))

    def _bottom(self) -> None:
        self._disc(self._inks.wall, 0, -DEPTH / 2, (1 + FLOOR) / 2)
        self._disc(self._inks.floor, 0, -DEPTH, FLOOR)

    def _inside(self, grains: Grains | None) -> None:
        inks = self._inks
        self._plane(0, -0.01, 0.95)
        self._fill(shapes.RUST, inks.rust)
        self._plane(0, -0.09, 0.88)
        self._fill(shapes.RIFFLES, inks.shade)
        if not grains or grains.cloud * grains.poured < _HIDES_THE_FLOOR:
            self._disc(inks.floor, 0, -DEPTH, FLOOR)

    def _water(self, grains: Grains | None, tint: Ink, opaque: Ink) -> None:
        slosh = grains.slosh if grains else 0j
        reach, low = math.tanh(abs(slosh) * 7), cmath.phase(slosh)
        middle, height = cmath.rect(0.14 * reach, low), 0.08 * (reach - 1)
        turned, pace = (grains.turned, grains.pace) if grains else (0.0, 0.0)
        self._plane(middle, height, 0.86, turned)
        self._fill(shapes.DISC, opaque if _opacity(tint) > 0.95 else tint)
        foam = _mixed(opaque, self._inks.foam, min(0.9, 0.35 + pace))
        self._fill(shapes.OUTER_STREAKS, foam)
        if not grains or grains.heap < 0.55:
            self._plane(middle, height, 0.86, 0.7 * turned)
            self._fill(shapes.INNER_STREAKS, foam)
        if grains and (spill := grains.spilling * reach) > 0.12:
            self._plane(cmath.rect(0.15 * (spill - 1), low), 0, 1, low, grains.clockwise)
            self._fill(shapes.WAVES[int(abs(turned) * 3) % 4], opaque)
            self._fill(shapes.CREST, foam)

    def _dirt(self, grains: Grains, clock: float) -> None:
        stamp, washed = self._stamps.stamp, grains.washed
        if washed > 0.3:  # Until then the heap hides it.
            turn = 0.35 * grains.turned
            self._plane(grains.bed, -0.85 * DEPTH, grains.black_sand, turn, grains.clockwise)
            self._fill(shapes.POOL, self._inks.black_sand)
            self._fill(shapes.WISPS, self._inks.black_sand)
            stamp(grains, Sort.BLACK_SAND)
            stamp(grains, Sort.GOLD, min(1.0, max(0.0, (washed - 0.72) / 0.26)) ** 2)
        if grains.heap > 0.2:
            tiers = zip(self._inks.heap, (1, 0.8, 0.48), shapes.LUMPS, strict=True)
            for ink, share, lump in tiers:
                share -= (1 - share) * max(0.0, 2.6 * washed - 0.5)  # The heap wears flat.
                if share < 0.1:
                    break
                height = grains.heap_height * (1 - share**2 / 2) - DEPTH
                lit = grains.bed + (1 - share) * grains.heap * (-0.22 + 0.18j)
                self._plane(lit, height, grains.heap * share, 0.3 * grains.turned)
                self._fill(lump, ink)
        for sort in (Sort.SILT, Sort.SAND, Sort.GRAVEL, Sort.PEBBLES):
            stamp(grains, sort)
        if washed > 0.76:
            with self._smoothly():
                self._glint(grains, clock)

    def _glint(self, grains: Grains, clock: float) -> None:
        gold = grains.sorts[Sort.GOLD]
        for n in range(max(gold.start, gold.stop - 3), gold.stop):
            size = 0.085 * self._radius * math.sin(clock * 4 + 2.1 * n)
            if size > 0 and not grains.fallen[n]:
                at = self._pose.at(complex(grains.place[n]), float(grains.height[n]))
                at = self._middle + at * self._radius
                self._painter.setTransform(QTransform(size, 0, 0, size, at.real, at.imag))
                self._fill(shapes.GLINT, 0xFFFFF6D8)

    def _run_the_creek(self, clock: float) -> None:
        """Ripples swell and fade on their way down the picture, on either side of the pan."""
        for n, x in enumerate(_RIPPLES):
            age = (clock / 2.2 + n * 0.38) % 1
            spot = self._middle + complex(x, 1.1 - (1 - age) * (0.25 + abs(x) ** 2)) * self._radius
            long, thick = 0.19 * self._radius, 0.13 * self._radius * math.sin(math.pi * age)
            self._painter.setTransform(QTransform(long, 0, 0, thick, spot.real, spot.imag))
            self._fill(shapes.PLUME, 0xFF8FB5AE)

    def _muddy_the_creek(self, grains: Grains, clock: float, tint: Ink) -> None:
        """What goes over the lip spreads on the creek below, and drifts off."""
        plumes = self._plumes
        while plumes and not 0 <= clock - plumes[0][0] < _PLUME_SECONDS:
            plumes.popleft()
        if (
            grains.spilling > 0.15
            and grains.pace > 0.15
            and (not plumes or clock - plumes[-1][0] > _PLUME_EVERY)
        ):
            lip = cmath.rect(0.96, -cmath.phase(grains.slosh))
            if lip.imag > -0.45:  # The rest lands out of sight, behind the pan.
                at = complex(0.68 * lip.real, 0.4 * lip.imag + 0.58)  # Between the arms.
                plumes.append((clock, at, grains.spilling, tint))
        for began, at, amount, ink in plumes:
            age = (clock - began) / _PLUME_SECONDS
            long, thick = (
                self._radius * (0.16 + 0.14 * age),
                self._radius * 0.42 * amount * (1 - age),
            )
            spot = self._middle + (at + 0.16j * age) * self._radius
            self._painter.setTransform(QTransform(long, 0, 0, thick, spot.real, spot.imag))
            self._fill(shapes.PLUME, ink)
