"""Finds the pan, reads it on a thread of its own, and finds it again whatever happens."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean

from kiosk.pan import ports
from kiosk.pan.calibration import Calibration
from kiosk.pan.connection import Connection, PortError, plugging
from kiosk.pan.protocol import Frame, Hello, Reading, Refused, Tilt
from kiosk.pan.pull import LEVEL, Pull
from kiosk.pan.trouble import Trouble

__all__ = ["Link", "LinkState", "Trouble"]

SEARCH_SECONDS = 1.0
# Opening the port again resets a pan that has stopped. That is tried once, and never in haste.
RESET_AFTER_SECONDS = 15.0
_LISTEN_SECONDS = 0.05
_READ_SECONDS = 0.1  # A pan spends most of its life alone, when reading it seldom saves a lot.
_CATCH_UP_PATIENCE_SECONDS = 0.002
_STEADY_FRAMES = 50
_STEADY_MILLI_G = 80  # Allows for the tremble of a hand.

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LinkState:
    trouble: Trouble | None = Trouble.STARTING
    """None while the link is up."""
    port: str | None = None
    hello: Hello | None = None
    pull: Pull = LEVEL
    """Level while the link is down."""
    button: bool = False
    presses: int = 0
    """Only ever grows, so that a reader who looks seldom misses none."""
    good: int = 0
    bad: int = 0
    lost: int = 0
    recent: tuple[Reading, ...] = ()
    """The last half second of raw readings."""

    @property
    def up(self) -> bool:
        return self.trouble is None

    @property
    def steady(self) -> Reading | None:
        """The raw reading to calibrate with, or None unless the pan is being held still."""
        axes = list(zip(*self.recent, strict=True))
        if len(self.recent) < _STEADY_FRAMES or any(
            max(axis) - min(axis) > _STEADY_MILLI_G for axis in axes
        ):
            return None
        x, y, z = (round(fmean(axis), 1) for axis in axes)
        return x, y, z


class Link:
    """Any thread may read `state`, set `calibration` or `catch_up`, at any time."""

    def __init__(
        self,
        port: str | None,
        calibration: Calibration,
        *,
        discover: ports.Discover = ports.discover,
        record: Callable[[bytes], object] = lambda data: None,
    ) -> None:
        self.calibration = calibration
        self._state = LinkState(port=port)
        self._named_port = port
        self._discover = (lambda: [ports.Adapter(port)]) if port else discover
        self._record = record
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()
        # The rest belongs to whoever holds the lock.
        self._connections: list[Connection] = []
        self._strangers: dict[str, object] = {}
        self._search_at = 0.0
        self._obstacle: tuple[Trouble, str | None] | None = None
        self._previous: Tilt | None = None
        self._recent: deque[Reading] = deque(maxlen=_STEADY_FRAMES)

    @property
    def state(self) -> LinkState:
        return self._state

    def start(self) -> None:
        if self._thread is None:
            self._stopping.clear()
            self._search_at = 0.0
            self._thread = threading.Thread(target=self._run, name="pan link", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """Frees the port. `state` keeps its last value."""
        if self._thread is not None:
            self._stopping.set()
            self._thread.join()
            self._thread = None

    def catch_up(self) -> None:
        """Brings `state` up to this moment, where it may otherwise be a tenth of a second old.

        Whatever can hang, such as opening or closing a port, is left to the link's own thread.
        """
        if self._state.up and self._lock.acquire(timeout=_CATCH_UP_PATIENCE_SECONDS):
            try:
                if pan := self._pan():
                    self._state = self._read(pan, self._state, time.monotonic())
            except OSError:
                pass  # The thread will find that the cable is out.
            finally:
                self._lock.release()

    def _run(self) -> None:
        pause = 0.0
        while not self._stopping.wait(pause):
            with self._lock:
                try:
                    pause = self._attend(time.monotonic())
                except Exception:  # The exhibit runs unwatched for years, so this never dies.
                    _log.exception("The pan's link failed, and starts again")
                    self._close_all()
                    self._publish(self._state, Trouble.STARTING, self._named_port)
                    pause = SEARCH_SECONDS
        with self._lock:
            self._close_all()

    def _attend(self, now: float) -> float:
        """Does whatever is due, and returns how long to pause."""
        if not self._pan() and now >= self._search_at:
            self._search_at = now + SEARCH_SECONDS
            self._search(now)
        state = self._state
        for connection in list(self._connections):
            state = self._listen(connection, state, now)
        if pan := self._pan():
            for other in [each for each in self._connections if each is not pan]:
                self._dismiss(other)
            if state.hello != pan.hello:
                state = replace(state, hello=pan.hello)
            self._publish(state, pan.trouble(now), pan.port)
            return _READ_SECONDS if self._state.up else _LISTEN_SECONDS
        self._publish(replace(state, hello=None), *self._diagnose(now))
        return _LISTEN_SECONDS if self._connections else max(0.0, self._search_at - now)

    def _pan(self) -> Connection | None:
        return next((connection for connection in self._connections if connection.is_pan), None)

    def _search(self, now: float) -> None:
        listed = [adapter.port for adapter in self._discover()]
        self._strangers = {
            port: then
            for port, then in self._strangers.items()
            if port in listed and plugging(port) == then
        }
        known = {connection.port for connection in self._connections} | self._strangers.keys()
        self._obstacle = (Trouble.NO_DRIVER, None) if None in listed else None
        for port in listed:
            if port is not None and port not in known:
                try:
                    self._connections.append(Connection(port, now))
                except PortError as error:
                    self._obstacle = error.trouble, port

    def _listen(self, connection: Connection, state: LinkState, now: float) -> LinkState:
        try:
            state = self._read(connection, state, now)
        except OSError:
            self._close(connection)
            return state
        if connection.is_pan and now - connection.heard_at > RESET_AFTER_SECONDS:
            self._close(connection)
        elif connection.is_stranger and not self._named_port:
            self._dismiss(connection)
        return state

    def _read(self, connection: Connection, state: LinkState, now: float) -> LinkState:
        data, frames = connection.read(now)
        if connection is not self._pan() and not self._named_port:
            return state
        self._record(data)
        return self._tally(state, frames)

    def _tally(self, state: LinkState, frames: list[Frame]) -> LinkState:
        tilts = [frame for frame in frames if isinstance(frame, Tilt)]
        if refused := frames.count(Refused()):
            state = replace(state, bad=state.bad + refused)
        if not tilts:
            return state
        lost, presses = state.lost, state.presses
        for tilt in tilts:
            if previous := self._previous:
                lost += max(0, (tilt.seq - previous.seq) % 256 - 1)
                presses += tilt.button and not previous.button
            self._previous = tilt
            self._recent.append(tilt.acceleration)
        return replace(
            state,
            pull=self.calibration.pull(tilts[-1]),
            button=tilts[-1].button,
            presses=presses,
            good=state.good + len(tilts),
            lost=lost,
            recent=tuple(self._recent),
        )

    def _diagnose(self, now: float) -> tuple[Trouble, str | None]:
        if self._obstacle:
            return self._obstacle
        for connection in self._connections:
            return connection.trouble(now) or Trouble.STARTING, connection.port
        if self._strangers and not self._state.good:  # With no pan ever seen, it may be unflashed.
            return Trouble.NOT_A_PAN, next(iter(self._strangers))
        return Trouble.UNPLUGGED, self._named_port

    def _publish(self, state: LinkState, trouble: Trouble | None, port: str | None) -> None:
        if trouble:
            self._previous = None  # A board that comes back counts from zero.
            self._recent.clear()
            state = replace(state, pull=LEVEL, button=False, recent=())
        if (trouble, port) != (state.trouble, state.port):
            _log.info("Pan on %s: %s", port or "no port", trouble.advice if trouble else "up")
            state = replace(state, trouble=trouble, port=port)
        self._state = state

    def _dismiss(self, connection: Connection) -> None:
        """Leaves another device alone until it is plugged in again, since opening may reset it."""
        self._strangers[connection.port] = plugging(connection.port)
        self._close(connection)

    def _close(self, connection: Connection) -> None:
        self._connections.remove(connection)
        with suppress(OSError):
            connection.close()

    def _close_all(self) -> None:
        for connection in list(self._connections):
            self._close(connection)
        self._previous = None
