"""One open port, which is only ever read, and what has been heard on it."""

import errno
from pathlib import Path

import serial

from kiosk.pan import protocol
from kiosk.pan.protocol import Fault, Frame, FrameDecoder, Hello, Refused, Tilt
from kiosk.pan.trouble import Trouble

DOWN_AFTER_SECONDS = 0.5
# Opening the port resets the board, whose bootloader then takes up to 3 s.
PATIENCE_SECONDS = 5.0
_FAULT_STANDS_SECONDS = 2.5  # The board repeats a fault each second.


class PortError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.advice)
        self.trouble = trouble


def open_port(port: str) -> serial.Serial:
    try:
        return serial.Serial(port, protocol.BAUD, timeout=0, exclusive=True)
    except Exception as error:  # pyserial lets termios.error and others through.
        match getattr(error, "errno", None):
            case errno.EACCES | errno.EPERM:
                trouble = Trouble.DENIED
            case errno.EBUSY | errno.EAGAIN:
                trouble = Trouble.BUSY
            case errno.ENOENT | errno.ENODEV | errno.ENXIO | errno.EIO:
                trouble = Trouble.UNPLUGGED
            case _:
                trouble = Trouble.NOT_A_PAN if plugging(port) else Trouble.UNPLUGGED
        raise PortError(trouble) from error


def plugging(port: str) -> tuple[int, int] | None:
    """Differs each time that a device is plugged in, even under the same name."""
    try:
        node = Path(port).stat()
    except (OSError, ValueError):
        return None
    return node.st_ino, node.st_ctime_ns


class Connection:
    def __init__(self, port: str, now: float) -> None:
        self.port = port
        self.hello: Hello | None = None
        self.is_pan = False
        """True from the first sound frame."""
        self.is_stranger = False
        """True once it has talked for a while without one."""
        self.heard_at = now
        """The time of the last sound frame, or of opening."""
        self._serial = open_port(port)
        self._decoder = FrameDecoder()
        self._first_byte_at: float | None = None
        self._tilt_at = self._fault_at = float("-inf")
        self._fault = Trouble.NO_SENSOR

    def read(self, now: float) -> tuple[bytes, list[Frame]]:
        """Whatever has come, without waiting. Raises OSError once the cable is pulled."""
        data = self._serial.read(4096)
        frames = self._decoder.feed(data)
        for frame in frames:
            self._note(frame, now)
        if data:
            if self._first_byte_at is None:
                self._first_byte_at = now
            self.is_stranger = not self.is_pan and now - self._first_byte_at > PATIENCE_SECONDS
        return data, frames

    def trouble(self, now: float) -> Trouble | None:
        if self.hello and self.hello.protocol != protocol.VERSION:
            return Trouble.WRONG_VERSION
        if now - self._tilt_at < DOWN_AFTER_SECONDS:
            return None
        if now - self._fault_at < _FAULT_STANDS_SECONDS:
            return self._fault
        if self.is_stranger:
            return Trouble.NOT_A_PAN
        return Trouble.STARTING if now - self.heard_at < PATIENCE_SECONDS else Trouble.SILENT

    def close(self) -> None:
        self._serial.close()

    def _note(self, frame: Frame, now: float) -> None:
        match frame:
            case Refused():
                return
            case Tilt():
                self._tilt_at = now
            case Hello():
                self.hello = frame
            case Fault(code):
                self._fault = Trouble.SENSOR_BUS if code == "BUS" else Trouble.NO_SENSOR
                self._fault_at = now
        self.is_pan = True
        self.heard_at = now
