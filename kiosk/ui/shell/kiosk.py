"""One visit after another."""

from datetime import date

from PySide6.QtCore import QTimer, Signal, Slot

from kiosk.exhibit.models import Exhibit
from kiosk.exhibit.showing import on_show
from kiosk.station.hours import is_open
from kiosk.station.idle import Phase
from kiosk.ui.kit.bindable import Bindable
from kiosk.ui.runtime.machine import Machine
from kiosk.ui.runtime.visit import Visit
from kiosk.ui.shell.attract.attract import NightViewModel
from kiosk.ui.shell.screens import ShellScreens
from kiosk.ui.shell.still_there import StillThereViewModel
from kiosk.ui.shell.sweeper import sweeper

_BEAT_MILLISECONDS = 100


class Kiosk(Bindable):
    visit: Visit
    problems: str = ""
    """For `goldrush preview`: what is wrong in the folder being edited."""

    keyed = Signal(str, bool)
    """A key that is for the focus: its action, and whether it went down or up."""
    touched = Signal()

    def __init__(self, exhibit: Exhibit, machine: Machine) -> None:
        super().__init__()
        self.machine = machine
        self.exhibit = exhibit
        """The next visit sees what of it is on show that day. Nothing changes under a visitor."""
        self.visits = 0
        self.faults = 0
        self._adopted_exhibit: Exhibit | None = None
        self._day, self._on_show = date.min, exhibit
        self._sweeper = sweeper(self)
        self._wait_for_visitor()
        self.heart = QTimer(self, interval=_BEAT_MILLISECONDS)
        self.heart.timeout.connect(self.beat)

    @property
    def is_dark(self) -> bool:
        return isinstance(self.visit.navigator.screen, NightViewModel)

    @Slot()
    def beat(self) -> None:
        visit = self.visit
        visit.tick()
        self.machine.jobs.advance()
        if not visit.begun:
            if visit.exhibit is not self._todays_exhibit() or self.is_dark == self._is_open():
                self.renew()
            return
        visit.idle.more_time = visit.choices.patience
        phase, is_asking = visit.idle.phase, isinstance(visit.navigator.screen, StillThereViewModel)
        if phase is Phase.OVER or visit.ended:
            self.renew()
        elif phase is Phase.ASKING and not is_asking:
            visit.navigator.open(StillThereViewModel(visit.idle))

    @Slot(str, bool)
    def press(self, action: str, down: bool) -> None:
        """A key of the keypad, or a button of the bar."""
        screen = self.visit.navigator.screen
        if down:
            if action == "speak":
                self.visit.choices.toggle("aloud")
            if screen.intercept() or screen.steer(action, down):
                return
        else:
            screen.steer(action, down)
        if action not in self.screens.bar:
            self.keyed.emit(action, down)
        elif down:
            self.screens.bar[action]()

    @Slot()
    def recover(self) -> None:
        """After a fault the visitor lands on Home, with nothing left of what broke."""
        self.faults += 1
        if self.visit.begun:
            self.screens.home()
        else:
            self.renew()

    def renew(self) -> None:
        ended = self.visit
        self.record()
        self.machine.voice.hush()
        self.machine.speaker.rest()
        self._wait_for_visitor()
        ended.deleteLater()

    def record(self) -> None:
        """Counts the visit, if there was one."""
        visit, presence = self.visit, self.machine.presence
        if presence.depart() and visit.begun and visit.counts:
            visit.counts = False
            visit.log.language = visit.choices.language
            visit.log.end(presence.last_sign)
            self.machine.usage.record(visit.log)
            self.visits += 1

    def _is_open(self) -> bool:
        return is_open(self.exhibit.opening_hours, self.machine.calendar())

    def _todays_exhibit(self) -> Exhibit:
        today = self.machine.today()
        if self._adopted_exhibit is not self.exhibit or self._day != today:
            self._adopted_exhibit, self._day = self.exhibit, today
            self._on_show = on_show(self.exhibit, today)
            self.machine.usage.adopt(self.exhibit)
        return self._on_show

    def _wait_for_visitor(self) -> None:
        visit = Visit(self._todays_exhibit(), self.machine, self)
        visit.navigator.moved.connect(self._sweeper.start)
        self.screens = ShellScreens(visit, self.machine)
        if self._is_open():
            self.screens.attract()
        else:
            self.screens.night()
        self.visit = visit
