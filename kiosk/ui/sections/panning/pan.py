"""The pan on screen, for one turn after another."""

import math
from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum, auto
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Signal, Slot

from kiosk.exhibit.kinds.panning import Panning
from kiosk.pan.hands import Arrow, ComputerHand
from kiosk.pan.physics import GENTLE_BELOW, WILD_ABOVE, Difficulty, Dish, Spill
from kiosk.pan.pose import Pose
from kiosk.pan.pull import Pull
from kiosk.ui.kit.bindable import Bindable
from kiosk.ui.runtime.audio.visit_audio import Audio
from kiosk.ui.runtime.live_picture import LivePicture
from kiosk.ui.runtime.pan_input import PanInput
from kiosk.ui.sections.panning.advice import GOLD_SHOWS_BELOW, advice
from kiosk.ui.sections.panning.claim import resting_place
from kiosk.ui.sections.panning.grip import Grip

if TYPE_CHECKING:  # These bring NumPy, which the attract loop does without.
    from kiosk.pan.grains import Grains
    from kiosk.ui.sections.panning.pan_painter import PanPainter

_UPSIDE_DOWN = Pull(0, 0, -1)
_ARROWS = {"left": Arrow.LEFT, "right": Arrow.RIGHT, "up": Arrow.UP, "down": Arrow.DOWN}
_STONES_SHOW_BELOW = 0.5
_PERILOUS = 0.82  # Of the way to the lip.
_COMES_TO_REST_SECONDS = 0.9
_FLIP_SECONDS = 1.6
# It tips until the dirt is out, goes right over, and comes back: how far, from when, for how long.
_FLIP_MOVES = ((0.3, 0.0, 0.25), (0.7, 0.62, 0.3), (-1.0, 1.25, 0.35))
_AT_A_LOSS = ("swirl.by_finger", "swirl.timid_finger")
_MIDDLE_OF_GAUGE = 0.41  # As a share of each half of its arc.


class Zone(StrEnum):
    GENTLE = auto()
    RIGHT = auto()
    WILD = auto()


class PanViewModel(Bindable):
    """Places are in pan radii from the middle of the level pan, with y down the screen."""

    active: bool
    """From the scoop until the gold is counted."""
    moving: bool
    steerable: bool
    taken: bool
    """Somebody has begun to swirl. The turn's clock starts then."""
    pouring: bool
    waiting: bool
    """The scoop is in, and only the creek is moving."""
    needsShowing: bool
    """Whether a finger should be shown how."""
    advice: str
    """The label of what the panner most needs to hear."""
    zone: Zone
    needle: float
    """From -1, still, to 1, as wild as can be."""
    inside: Sequence[bool]
    buried: Sequence[bool]
    spots: Sequence[QPointF]
    """Of the pieces."""
    leftX: float
    leftY: float
    rightX: float
    rightY: float
    """Where the hands hold it. As points, these would cost QML several times as much to follow."""

    changed = Signal()
    """Its picture needs painting again."""

    def __init__(self, panning: Panning, real_pan: PanInput, audio: Audio, rng: Random) -> None:
        super().__init__()
        self._panning, self._real_pan, self._audio, self._rng = panning, real_pan, audio, rng
        self.claim: set[complex] = set()
        self._painter: PanPainter | None = None
        self._calm, self._takes_select = False, True
        self._clock = 0.0
        self.fill([])

    @property
    def kept(self) -> int | None:
        """How many pieces of gold stayed, once that is known and the pan is face up again."""
        return None if self._flipping else self.dish.kept

    def fill(self, gold: Sequence[bool], difficulty: str | None = None) -> None:
        """The pieces lie in clear water until `scoop`."""
        panning = self._panning
        setting = Difficulty(**asdict(panning.difficulties[difficulty or panning.difficulty]))
        self.dish = Dish(gold, setting, self._rng.getrandbits(32), panning.current_after_seconds)
        self.spilled: dict[int, complex] = {}
        self.grains: Grains | None = None
        self._grip = Grip(self._real_pan)
        self._computer: ComputerHand | None = None
        self._bluffing = False
        self._buried = [False] * len(gold)
        self._since_count = 0.0
        self._show()

    def scoop(
        self, computer: ComputerHand | None = None, *, flakes: int = 0, poured: bool = False
    ) -> None:
        """Buries the pieces, and the turn is on."""
        from kiosk.pan.grains import Grains

        self.grains = Grains(self._rng.getrandbits(32), flakes, poured=poured)
        self._computer, self._buried = computer, [True] * len(self._buried)
        self._audio.play("scoop")
        self._show()

    def turn_over(self) -> None:
        self._bluffing = True

    def clear_flakes(self) -> None:
        if self.grains:
            self.grains.pick_out_gold()
            self.changed.emit()

    @Slot(float, bool, bool, result=str)
    def picture(self, radius: float, high_contrast: bool, over_creek: bool) -> str:
        """The address of the pan as it is now. `radius` is in pixels of the glass."""
        from kiosk.ui.sections.panning.pan_painter import PanPainter, Style

        style = Style(radius, high_contrast, over_creek and not self._calm)
        if not self._painter or self._painter.style != style:
            self._painter = PanPainter(style)
        self._place()
        clock = 0.4 if self._calm else self._clock
        still = self.waiting or not self.active
        return LivePicture.address(self._painter.paint(self._pose, self.grains, clock, still=still))

    @Slot(bool)
    def setCalm(self, calm: bool) -> None:
        self._calm = calm

    @Slot(bool)
    def takeSelect(self, takes: bool) -> None:
        """Whether the select key swirls. It does not while the focus is on another control."""
        self._takes_select = takes

    @Slot(int, float, float)
    def drag(self, finger: int, x: float, y: float) -> None:
        self._grip.fingers.move(finger, x, -y)

    @Slot(int)
    def lift(self, finger: int) -> None:
        self._grip.fingers.lift(finger)

    @Slot(bool)
    def hold(self, held: bool) -> None:
        self._grip.hold(held)

    @Slot()
    def letGo(self) -> None:
        """Another screen has come on top, and will hear the releases that were meant for this."""
        self._grip.let_go()

    def steer(self, action: str, down: bool) -> bool:
        if not self.steerable:
            return False
        if action == "select" and (self._takes_select or not down):
            self.hold(down)
            return self._takes_select
        if arrow := _ARROWS.get(action):
            (self._grip.keys.held.add if down else self._grip.keys.held.discard)(arrow)
        return action in _ARROWS

    def advance(self, seconds: float) -> None:
        if not (self.grains and self.moving):
            return
        self._clock += seconds
        if self.dish.kept is None:
            self._roll(seconds)
        else:
            self._since_count += seconds
        self.grains.follow(self.dish, seconds, calm=self._calm)
        self._uncover()
        self._show()
        swirl = min(1.0, 1.6 * self.dish.vigour) if self.active else 0.0
        self._audio.loop("slosh", swirl)
        self._audio.loop("gravel", swirl * math.sqrt(self.dish.gravel))

    @property
    def _flipping(self) -> bool:
        return self.dish.turned_over and self._since_count < _FLIP_SECONDS

    def _roll(self, seconds: float) -> None:
        pull = self._pull(seconds)
        if pull is None:
            if self._grip.dropped:
                self.dish.come_to_rest()
            return
        for event in self.dish.advance(seconds, pull):
            if isinstance(event, Spill):
                hollow = resting_place(self.dish.marbles[event.index].place, self.claim)
                self.spilled[event.index] = hollow
                self.claim.add(hollow)
                self._audio.play("splash")
            elif self.dish.gravel < _STONES_SHOW_BELOW:
                self._audio.play("clink", event.strength)

    def _pull(self, seconds: float) -> Pull | None:
        if self._bluffing:
            return _UPSIDE_DOWN
        if self._computer:
            return self._computer.pull(seconds, self.dish)
        return self._grip.pull(seconds)

    def _uncover(self) -> None:
        for n, marble in enumerate(self.dish.marbles):
            shows_below = GOLD_SHOWS_BELOW if marble.gold else _STONES_SHOW_BELOW
            if self._buried[n] and (self.dish.gravel < shows_below or abs(marble.place) > 0.7):
                self._buried[n] = False
                if marble.gold and marble.inside:
                    self._audio.play("glint", 0.6)

    def _peril(self) -> float:
        """Vigour; but gold that nears the lip is too wild, whatever the hand is doing."""
        places = (abs(each.place) for each in self.dish.marbles if each.gold and each.inside)
        return max(self.dish.vigour, WILD_ABOVE * (max(places, default=0) / _PERILOUS) ** 3)

    def _posed(self) -> Pose:
        if self._flipping:
            moves = (far * _eased((self._since_count - at) / long) for far, at, long in _FLIP_MOVES)
            return Pose.of(flip=1.0 if self._calm else sum(moves))
        return Pose.of(self.grains.slosh if self.grains else 0j)

    def _show(self) -> None:
        dish, grains = self.dish, self.grains
        self._pose = self._posed()
        active = grains is not None and dish.kept is None
        settling = self._flipping or self._since_count < _COMES_TO_REST_SECONDS
        label = advice(dish, self._grip, self._real_pan.state.up)
        with self.at_once():
            self.active, self.moving = active, grains is not None and (active or settling)
            self.steerable = steerable = active and not self._computer
            self.taken, self.pouring = self._grip.taken, grains is not None and grains.poured < 1
            self.waiting = steerable and not (self.taken or self.pouring or self._bluffing)
            self.advice = label
            self.needsShowing = steerable and not self._bluffing and label in _AT_A_LOSS
            self.zone, self._needle = _gauged(min(1.0, self._peril()))
            self.inside, self.buried = [marble.inside for marble in dish.marbles], self._buried
            if not self.moving:
                self._place()
        self.changed.emit()

    def _place(self) -> None:
        """While the pan moves this waits for its picture, or each tick would cost a frame."""
        pose, spilled = self._pose, self.spilled
        self.needle = self._needle
        left, right = pose.at(-1.05), pose.at(1.05)
        self.leftX, self.leftY = left.real, left.imag
        self.rightX, self.rightY = right.real, right.imag
        if not (self.active and all(self._buried)):
            self.spots = [
                _point(spilled[n].conjugate() if n in spilled else pose.on_the_metal(marble.place))
                for n, marble in enumerate(self.dish.marbles)
            ]


def _eased(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def _point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def _gauged(vigour: float) -> tuple[Zone, float]:
    if vigour < GENTLE_BELOW:
        return Zone.GENTLE, -1 + (1 - _MIDDLE_OF_GAUGE) * vigour / GENTLE_BELOW
    if vigour > WILD_ABOVE:
        return Zone.WILD, 1 - (1 - _MIDDLE_OF_GAUGE) * (1 - vigour) / (1 - WILD_ABOVE)
    share = (vigour - GENTLE_BELOW) / (WILD_ABOVE - GENTLE_BELOW)
    return Zone.RIGHT, _MIDDLE_OF_GAUGE * (2 * share - 1)
