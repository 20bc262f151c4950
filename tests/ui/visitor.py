"""A visitor, who knows the real window only as a screen reader does, and touches it for real."""

import inspect
import time
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from random import Random

from PIL import ImageChops, ImageQt
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, Qt, QUrl
from PySide6.QtGui import QAccessible
from PySide6.QtQml import QQmlComponent, QQmlEngine, QQmlExpression
from PySide6.QtTest import QTest

from kiosk.pan.link import Link
from kiosk.station.settings import Settings
from kiosk.station.usage import read_summary
from kiosk.ui.runtime.machine import Machine
from kiosk.ui.shell.kiosk import Kiosk
from kiosk.ui.shell.window import Window
from tests.pan.board import wait_until

Key = Qt.Key
GLANCE_SECONDS = 0.4
CONTROL_ROLES = {QAccessible.Role.Button, QAccessible.Role.CheckBox, QAccessible.Role.RadioButton}


@dataclass(frozen=True)
class Thing:
    name: str
    role: QAccessible.Role
    rect: QRect
    enabled: bool
    checked: bool


@cache
def touchscreen():
    return QTest.createTouchDevice()


def pixels_unlike(*pictures):
    """To the eye: an edge that is painted again comes out a shade different."""
    difference = ImageChops.difference(*map(ImageQt.fromqimage, pictures))
    return sum(difference.convert("L").histogram()[24:])


class Visitor:
    """Time passes only when the visitor waits."""

    def __init__(self, exhibit, data, *, port=None, seed=0, size=(960, 540), **machine):
        self.now = 1000.0
        self._hand, self._places = Random(seed), {}
        self.date = datetime(2026, 7, 7, 12)
        settings = machine.pop("settings", Settings())
        link = Link(port, settings.calibration)
        self.machine = Machine(
            data=data,
            settings=settings,
            link=link,
            clock=lambda: self.now,
            calendar=lambda: self.date,
            rng=Random(seed),
            **machine,
        )
        self.kiosk = Kiosk(exhibit, self.machine)
        self.window = Window(self.kiosk)
        self.view = self.window.view
        self.view.resize(*size)
        self.view.show()
        assert QTest.qWaitForWindowExposed(self.view, 60_000)
        if port:
            link.start()
            wait_until(lambda: link.state.up)

    def leave(self):
        self.machine.link.stop()
        self.machine.speaker.rest()
        self.window.close()

    @property
    def visit(self):
        return self.kiosk.visit

    @property
    def screen(self):
        return self.visit.navigator.screen

    @property
    def at(self):
        return type(self.screen).__name__.removesuffix("ViewModel")

    def section(self, wanted):
        return next(each for each in self.kiosk.screens.sections if each.section.id == wanted)

    def usage(self):
        return read_summary(self.machine.data)

    def settle(self):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QCoreApplication.sendEvent(self.view, QEvent(QEvent.Type.UpdateRequest))  # Lays it out.

    def evaluate(self, script):
        """JavaScript, in the window's own scope."""
        expression = QQmlExpression(QQmlEngine.contextForObject(self.view), self.view, script)
        value, _ = expression.evaluate()
        assert not expression.hasError(), expression.error().toString()
        return value

    def plant(self, qml):
        """An item built from the kit, on top of a window of the stage's size."""
        component = QQmlComponent(self.window.engine)
        beside_the_kit = QUrl.fromLocalFile(inspect.getfile(Window)).resolved(QUrl("Planted.qml"))
        component.setData(f'import QtQuick; import "../kit"; {qml}'.encode(), beside_the_kit)
        item = component.createWithInitialProperties({"parent": self.view.contentItem()})
        item.setParent(self.view)
        self.settle()
        return item

    def things(self):
        """The accessibility tree, in order."""
        found, origin = [], self.view.position()

        def gather(node):
            for child in map(node.child, range(node.childCount())):
                state = child.state()
                name = child.text(QAccessible.Text.Name)
                rect = child.rect().translated(-origin)
                found.append(Thing(name, child.role(), rect, not state.disabled, state.checked))
                gather(child)

        gather(QAccessible.queryAccessibleInterface(self.view))
        return found

    def state(self):
        """All that a choice could change, and nothing that a slide or a glide does."""
        scrolling = [self.evaluate(f"Kit.say('common.scroll_{way}')") for way in ("up", "down")]
        return self.screen, [
            (each.name, each.enabled or each.name in scrolling, each.checked)
            for each in self.things()
        ]

    def controls(self):
        return [thing for thing in self.things() if thing.role in CONTROL_ROLES and thing.enabled]

    def choices(self):
        """The controls above the bar."""
        return [each for each in self.controls() if each.rect.top() < self.view.height() * 8 / 9]

    def sees(self, words):
        return any(words in thing.name for thing in self.things())

    def find(self, name):
        controls = self.controls()
        matches = [each for each in controls if each.name == name]
        matches = matches or [each for each in controls if each.name.startswith(name)]
        matches = matches or [each for each in controls if name in each.name]
        assert matches, f"no {name!r} on {self.at}, only {[each.name for each in controls]}"
        return matches[0]

    def point(self, x, y):
        """From the stage to the window."""
        scale = self.view.width() / 1920
        return QPoint(round(x * scale), round(y * scale))

    def fingers(self, *, press=None, move=None, lift=None, rest=()):
        """One touch event. Each of the first three maps a finger's number to where it is."""
        touch = QTest.touchEvent(self.view, touchscreen(), False)
        for finger in rest:  # QTest's `stationary` would put it in the corner of the screen.
            touch.move(finger, self._places[finger], self.view)
        for act, points in ((touch.press, press), (touch.move, move), (touch.release, lift)):
            for finger, point in (points or {}).items():
                act(finger, point, self.view)
                self._places[finger] = point
        touch.commit()

    def tap_at(self, point, after=GLANCE_SECONDS):
        self.now += after
        self.fingers(press={0: point})
        self.fingers(lift={0: point})
        self.settle()

    def tap(self, *controls):
        for control in controls:
            thing = self.find(control) if isinstance(control, str) else control
            self.tap_at(thing.rect.center())

    def hold_the_title(self):
        title = self.point(960, 90)
        self.fingers(press={0: title})
        self.wait(3.25)
        self.fingers(lift={0: title})
        self.settle()
        return self

    def press(self, *keys, settle=True):
        for key in keys:
            time.sleep(0.002)  # No hand presses a key at the instant that it let go.
            QTest.keyClick(self.view, key)
            if settle:
                self.settle()

    def focused(self):
        return self.evaluate("Kit.focused?.Accessible.name ?? ''")

    def key_to(self, name):
        """Chooses a control by the arrow keys and Enter alone."""
        self.await_guide()
        wanted = self.find(name).name
        for _ in range(60):
            if self.focused() == wanted:
                return self.press(Key.Key_Return)
            self.press(Key.Key_Right)
        raise AssertionError(f"keys never reach {name!r} on {self.at}")

    def await_guide(self):
        """The guide lets a new screen settle, by the wall clock, before it focuses and reads."""
        self.settle()
        while not self.evaluate("Kit.settled"):
            QTest.qWait(5)
        QTest.qWait(5)

    def wait(self, seconds, step=0.25, until=lambda: False):
        for _ in range(round(seconds / step)):
            if until():
                break
            self.now += step
            self.kiosk.beat()
        self.settle()

    def await_job(self, name):
        """By the wall clock, with no time passing for the exhibit."""
        jobs = self.machine.jobs
        wait_until(lambda: jobs.advance() or not jobs.has(name), seconds=300)
        self.wait(0.25)

    def wait_on_pan(self, done, most_seconds=120, step=0.05):
        """Lets time pass a little for each frame that the pan really sends."""
        link = self.machine.link
        for _ in range(round(most_seconds / step)):
            if done():
                return self.settle()
            frames = link.state.good
            wait_until(lambda: link.catch_up() or link.state.good != frames or not link.state.up)  # noqa: B023
            self.now += step
            self.kiosk.beat()
        raise AssertionError(f"still waiting on {self.at}")

    def begin(self, *taps, calm=True):
        """From the attract loop to Home. Without `calm`, things move in real time."""
        if (
            self.at == "Attract"
        ):  # A slide would open its section, where the dark screen opens Home.
            self.kiosk.screens.night()
        self.tap_at(self.point(1900 - self._hand.randrange(400), 20))
        if calm:
            self.visit.choices.toggle("calm")
        self.settle()
        self.tap(*taps)
        self.now += GLANCE_SECONDS
        return self
