"""One visitor's stay. It owns every screen and choice, so a reset just builds another."""

from PySide6.QtCore import QObject, Slot

from kiosk.exhibit.models import Exhibit
from kiosk.station.idle import Idle
from kiosk.station.visit_log import VisitLog
from kiosk.ui.kit.bindable import Bindable
from kiosk.ui.runtime import fonts
from kiosk.ui.runtime.audio.visit_audio import Audio
from kiosk.ui.runtime.catalogue import Catalogue
from kiosk.ui.runtime.choices import Choices
from kiosk.ui.runtime.machine import Machine
from kiosk.ui.runtime.navigation import Navigator

# After a stall the game goes on from where it was, rather than leap.
_LONGEST_TICK = 0.25


class Visit(Bindable):
    catalogue: Catalogue
    choices: Choices
    audio: Audio
    navigator: Navigator

    def __init__(self, exhibit: Exhibit, machine: Machine, parent: QObject) -> None:
        super().__init__(parent)
        self.exhibit = exhibit
        self._machine = machine
        fonts.adopt(exhibit)
        self.catalogue = Catalogue(exhibit, self)
        self.choices = Choices(exhibit.languages, self)
        top_volume = machine.settings.top_volume
        self.audio = Audio(exhibit, self.choices, machine.speaker, machine.voice, top_volume, self)
        self.navigator = Navigator(self.catalogue, self)
        self.navigator.moved.connect(self._note_section)
        self.navigator.moved.connect(self.audio.stop_loops)
        self.begun = False
        """False while the attract loop waits for somebody."""
        self.ended = False
        """Set to go back to the attract loop without waiting."""
        self.counts = True
        """Whether it is yet to go into the usage figures. A visit by staff never does."""
        self.idle = Idle(machine.presence, exhibit.idle_seconds)
        self.log = self._new_log()
        self._ticked_at = machine.clock()

    def begin(self) -> None:
        self.begun = True
        self.audio.switch_on()
        self._machine.presence.arrive()
        self.log = self._new_log()

    @Slot()
    def tick(self) -> None:
        """Lets time pass. A screen that is moving calls this for every frame."""
        machine, navigator, now = self._machine, self.navigator, self._machine.clock()
        seconds, self._ticked_at = min(now - self._ticked_at, _LONGEST_TICK), now
        if self.begun:
            machine.link.catch_up()
        if machine.pan.starts_moving(seconds):
            navigator.screen.pan_moved()
        if machine.pan.was_pressed():
            navigator.screen.pan_pressed()
        machine.voice.advance(seconds)
        screen = navigator.screen
        if screen.holds_attention or (machine.voice.busy and screen.listening_counts):
            machine.presence.wait_for_machine()
        screen.advance(seconds)
        if screen is navigator.screen:
            screen.pace(seconds / self.choices.patience, listening=machine.voice.busy)

    @Slot(result=float)
    def now(self) -> float:
        return self._machine.clock()

    @Slot()
    def noteEffect(self) -> None:
        """The latest touch or key has worked a control, or moved the focus."""
        self._machine.presence.acted()

    @Slot()
    def _note_section(self) -> None:
        self.log.enter(self.navigator.section, self._machine.presence.last_sign)

    def _new_log(self) -> VisitLog:
        return VisitLog(self._machine.clock(), self._machine.calendar(), self.choices.language)
