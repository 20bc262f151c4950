"""How the pan is held, and where that puts each part of it in a picture.

The eye looks down from in front, as a panner's does. Seen from straight above, a tilt would hardly
show. Lengths are in pan radii; in the picture, y runs down from the middle of the lip.
"""

import math
from typing import NamedTuple

FLOOR = 0.6
"""The radius of the flat bottom."""
DEPTH = 0.28

_EYE = math.radians(31)  # From straight above.
_MOST_TIP = 0.27
_TIP_PER_G = 1.1
_MOST_SLIDE = 0.07


class Pose(NamedTuple):
    """Where the pan's middle is, and a step along each of its axes, in the picture."""

    middle: complex
    right: complex
    away: complex
    up: complex

    @classmethod
    def of(cls, lean: complex = 0j, flip: float = 0.0) -> "Pose":
        """`flip` runs from 0, face up, to 1, turned right over."""
        share = math.tanh(abs(lean) * _TIP_PER_G / _MOST_TIP)
        low = lean / abs(lean) if lean else 0j
        roll, pitch = _MOST_TIP * share * low.real, _MOST_TIP * share * low.imag
        # Its far edge dipping turns the pan further from the eye.
        pitch += _EYE - flip * math.pi

        def seen(x: float, y: float, z: float) -> complex:
            return complex(x, -y * math.cos(pitch) - z * math.sin(pitch))

        return cls(
            middle=_MOST_SLIDE * share * low.conjugate(),
            right=seen(math.cos(roll), 0, -math.sin(roll)),
            away=seen(0, 1, 0),
            up=seen(math.sin(roll), 0, math.cos(roll)),
        )

    @property
    def face_up(self) -> bool:
        return _area(self.right, self.away) < 0

    @property
    def edge_on(self) -> bool:
        return abs(_area(self.right, self.away)) < 0.01

    def across_the_lip(self, seen: complex) -> complex:
        """The level step in the pan that looks like this one in the picture. Not when edge on."""
        step = complex(_area(seen, self.away), _area(self.right, seen))
        return step / _area(self.right, self.away)

    def at(self, place: complex, height: float = 0.0) -> complex:
        return self.middle + place.real * self.right + place.imag * self.away + height * self.up

    def on_the_metal(self, place: complex) -> complex:
        """Where something lying in the pan is seen."""
        climb = min(1.0, max(0.0, (abs(place) - FLOOR) / (1 - FLOOR)))
        return self.at(place, DEPTH * (climb - 1))


def _area(one: complex, other: complex) -> float:
    return (one.conjugate() * other).imag
