"""The shapes that the pan's picture is printed from, each about the unit circle.

All are polygons, since Qt fills one three times as fast as a curve. It fills a path of up to 32
sides three times as fast again, so whatever is long and thin comes in pieces.
"""

import cmath
import math
import random
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

Outline = list[complex]
Shape = list[QPainterPath]

_MOST_SIDES = 32


def _shape(*outlines: Outline) -> Shape:
    paths: Shape = []
    room = 0
    for points in outlines:
        if len(points) > room:
            paths.append(QPainterPath())
            paths[-1].setFillRule(Qt.FillRule.WindingFill)
            room = _MOST_SIDES
        room -= len(points)
        paths[-1].addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in points]))
        paths[-1].closeSubpath()
    return paths


def _band(outer: Outline, inner: Outline) -> Iterator[Outline]:
    """What lies between two lines. Its pieces overlap, or smoothing would show their seams."""
    length = _MOST_SIDES // 2
    for start in range(0, len(outer) - 2, length - 2):
        yield outer[start : start + length] + inner[start : start + length][::-1]


def _ring(outer: Outline, inner: Outline) -> Shape:
    return _shape(*_band(outer + outer[:2], inner + inner[:2]))


def _circle(sides: int, middle: complex = 0j, radius: float = 1.0) -> Outline:
    return [middle + cmath.rect(radius, math.tau * n / sides) for n in range(sides)]


def _gouges(marks: Iterable[tuple[float, ...]]) -> Shape:
    return _shape(*(piece for mark in marks for piece in _gouge(*mark)))


def _gouge(
    radius: float, start: float, sweep: float, width: float, curl: float = 0.0
) -> Iterator[Outline]:
    """An arc that swells and tapers, as a knife leaves it in lino."""
    count = max(4, round(sweep * 9))
    shares = [n / count for n in range(count + 1)]

    def edge(share: float, side: int) -> complex:
        swell = side * width / 2 * math.sin(math.pi * share)
        return cmath.rect(radius + curl * (share - 0.5) + swell, start + sweep * share)

    return _band([edge(s, 1) for s in shares], [edge(s, -1) for s in shares])


def _streaks(seed: int, near: float, far: float, count: int, width: float) -> Shape:
    chance = random.Random(seed)
    return _gouges(
        (
            chance.uniform(near, far),
            math.tau * (n + chance.random() / 2) / count,
            chance.uniform(0.5, 1.0),
            width * chance.uniform(0.6, 1.2),
            0.05,
        )
        for n in range(count)
    )


def _lump(seed: int, roughness: float, lobes: tuple[int, ...] = (3, 5, 8, 13)) -> Outline:
    chance = random.Random(seed)
    waves = [(n, chance.uniform(0, math.tau)) for n in lobes]
    return [
        point * (1 + roughness * sum(math.sin(n * cmath.phase(point) + p) for n, p in waves))
        for point in _circle(64)
    ]


def _wave(seed: int) -> Shape:
    """Water breaking over the lip at angle 0, in crests that trail behind it."""
    chance = random.Random(seed)
    edge, drops = [], []
    for n, swell in enumerate((0.35, 0.75, 1.0, 0.8, 0.4)):
        angle, crest = (n - 2.5) * 0.27, 0.14 * swell * chance.uniform(0.75, 1.15)
        trough = 1.01 + 0.06 * swell
        back = ((0.05, 0), (0.055, 0.2), (0.02, 0.45), (-0.02, 0.62), (-0.03, 0.8), (-0.01, 0.95))
        front = ((0.04, 1), (0.1, 0.93), (0.17, 0.72), (0.23, 0.4), (0.28, 0.08))
        edge += [cmath.rect(trough + crest * out, angle + on) for on, out in (*back, *front)]
        drop = cmath.rect(trough + crest * chance.uniform(1.15, 1.45), angle - 0.07)
        drops.append(_circle(8, drop, 0.008 + 0.012 * swell))
    inner = [cmath.rect(0.9 - 0.07 * abs(n) / 6, n * 0.16) for n in range(-6, 7)]
    crests = [edge[11 * n : 11 * n + 13] + inner[2 * n : 2 * n + 5][::-1] for n in range(5)]
    return _shape(*(outline for pair in zip(crests, drops, strict=True) for outline in pair))


def _slick(middle: complex, length: float, width: float) -> Outline:
    shares = (-1, -0.65, -0.22, 0.22, 0.65)
    return [
        middle + side * complex(s * length, width * (1 - s * s)) for side in (1, -1) for s in shares
    ]


DISC = _shape(_circle(84))
LIP = _ring(_circle(84, 0, 1.05), _circle(84, 0, 0.995))
SHADE = _ring(_circle(56, 0, 1.01), _circle(56, 0.025 - 0.035j, 0.95))
UNDERSIDE = _gouges([(1, 2.9, 3.6, 0.085)])
RIFFLES = _gouges((r, 0.75 - r / 3, 1.6 + r * 2 / 3, 0.024) for r in (0.84, 0.92, 1.0))
RUST = _gouges([(0.9, 3.5, 0.5, 0.04), (0.83, 3.75, 0.3, 0.025), (0.92, 5.5, 0.45, 0.03)])
OUTER_STREAKS = _streaks(1, 0.8, 0.96, 6, 0.032)
INNER_STREAKS = _streaks(2, 0.55, 0.74, 4, 0.022)
LUMPS = [_shape(_lump(seed, 0.014 + 0.008 * seed)) for seed in range(3)]
POOL = _shape(_lump(7, 0.035, (2, 3, 5)))
WISPS = _gouges(
    [(1.05, 0, 2.1, 0.1, -0.3), (1.1, 2.6, 1.5, 0.06, -0.24), (1.24, 4.1, 1.3, 0.045, -0.14)]
)
WAVES = [_wave(seed) for seed in range(4)]
CREST = _gouges([(1.0, -0.7, 1.35, 0.04, -0.07), (0.92, -0.35, 0.7, 0.022, -0.04)])
PLUME = _shape(_slick(0, 1, 0.12), _slick(0.35 + 0.26j, 0.6, 0.06), _slick(-0.3 - 0.24j, 0.5, 0.05))
GLINT = _shape([cmath.rect(0.2 if n % 2 else 1, math.tau * n / 8) for n in range(8)])
