"""The link through pyserial, on real pseudo-terminals. Its long waits are shortened."""

import errno
import os
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
import serial

from kiosk.pan import LEVEL, Pull, connection
from kiosk.pan import link as link_module
from kiosk.pan.calibration import Calibration
from kiosk.pan.link import Link, Trouble
from kiosk.pan.ports import Adapter
from tests.pan.board import FakeBoard, frame, tilt_frame, wait_until
from tests.pan.movements import circle


class Bench:
    """A folder that stands for the machine's USB sockets."""

    def __init__(self, folder, stack):
        self.folder, self.searches, self._stack = folder, 0, stack

    def discover(self):
        self.searches += 1
        return [Adapter(str(path)) for path in sorted(self.folder.iterdir())]

    def board(self, name="pan", streaming=True):
        return self._stack.enter_context(FakeBoard(self.folder / name, streaming))

    def link(self, port=None, **options):
        link = Link(port, Calibration(), **{"discover": self.discover, **options})
        self._stack.callback(link.stop)
        link.start()
        return link

    def by_hand(self):
        """A board whose every byte the test sends, and a link that is ready for the first."""
        board = self.board(streaming=False)
        link = self.link()
        wait_until(lambda: link.state.port)
        return board, link

    def wait_for_searches(self):
        enough = self.searches + 5
        wait_until(lambda: self.searches >= enough)


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.setattr(link_module, "SEARCH_SECONDS", 0.005)
    monkeypatch.setattr(link_module, "_LISTEN_SECONDS", 0.005)
    monkeypatch.setattr(link_module, "_READ_SECONDS", 0.005)
    with ExitStack() as stack:
        yield Bench(tmp_path, stack)


@pytest.fixture
def never_down(monkeypatch):
    """For tests that count: a stalled machine must not look like a break in the link."""
    monkeypatch.setattr(connection, "DOWN_AFTER_SECONDS", 60)


def keep_sending(board, data, until):
    wait_until(lambda: board.send(data) or until())


def test_the_pan_is_found_and_read_through_its_calibration(bench):
    board, link = bench.board(), bench.link()
    board.pull = Pull(0.2, -0.1, 0.9)
    wait_until(lambda: link.state.pull == pytest.approx(board.pull))
    assert (link.state.port, link.state.hello.sensor) == (board.port, "68")
    link.calibration = Calibration(away=(0, 500, 866))
    wait_until(lambda: link.state.pull == pytest.approx((-0.2, 0.1, 0.9)))


def test_a_named_port_is_waited_for_and_no_other_is_tried(bench):
    other, link = bench.board("other"), bench.link(str(bench.folder / "pan"))
    wait_until(lambda: link.state.trouble is Trouble.UNPLUGGED)
    bench.board("pan")
    wait_until(lambda: link.state.up)
    assert (other.opens, bench.searches) == (0, 0)


def test_good_bad_and_lost_frames_are_counted_across_the_wrap(bench, never_down):
    board, link = bench.by_hand()
    damaged = tilt_frame(1).replace(b"1000", b"1001")
    board.send(b"".join([*map(tilt_frame, (254, 255, 0)), damaged, tilt_frame(2), tilt_frame(6)]))
    wait_until(lambda: link.state.good == 5)
    assert (link.state.bad, link.state.lost) == (1, 4)


def test_presses_between_two_looks_are_counted_but_a_jammed_button_is_not(bench, never_down):
    board, link = bench.by_hand()
    board.send(b"".join(tilt_frame(n, button=b) for n, b in enumerate((1, 1, 0, 1, 0, 1))))
    wait_until(lambda: link.state.good == 6)
    assert (link.state.presses, link.state.button) == (2, True)


def test_catching_up_hears_a_tilt_before_the_thread_does_and_leaves_it_a_pulled_cable(
    bench, never_down, monkeypatch
):
    board, link = bench.by_hand()
    monkeypatch.setattr(link_module, "_READ_SECONDS", 600)
    board.send(tilt_frame(0))
    wait_until(lambda: link.state.up)
    board.send(tilt_frame(1, Pull(0.2, 0, 1), button=True))
    wait_until(lambda: link.catch_up() or link.state.good == 2)
    assert (link.state.pull, link.state.presses) == (pytest.approx((0.2, 0, 1)), 1)
    board.unplug()
    link.catch_up()
    assert link.state.up


def test_no_frame_is_lost_between_the_thread_and_a_reader_who_catches_up(bench, never_down):
    board, link = bench.by_hand()
    board.send(tilt_frame(0))
    wait_until(lambda: link.state.up)
    for seq in range(1, 2000):
        for piece in (tilt_frame(seq)[:9], tilt_frame(seq)[9:]):
            board.send(piece)
            link.catch_up()
    wait_until(lambda: link.state.good + link.state.bad + link.state.lost >= 2000)
    assert (link.state.good, link.state.bad, link.state.lost) == (2000, 0, 0)


def test_catching_up_does_not_wait_for_a_thread_that_is_stuck(bench, never_down):
    stuck, freed = threading.Event(), threading.Event()

    def record(data):
        if b"!" in data:
            stuck.set()
            freed.wait(30)
            stuck.clear()

    board, link = bench.board(), bench.link(record=record)
    wait_until(lambda: link.state.up)
    board.send(b"!")
    wait_until(stuck.is_set)
    link.catch_up()
    assert stuck.is_set()
    freed.set()


def test_a_reading_is_steady_only_while_the_pan_is_held_still(bench):
    board, link = bench.board(), bench.link()
    board.pull = Pull(0, 0.5, 0.866)
    wait_until(lambda: link.state.steady == (0, -500, 866))
    board.move(circle(1, 0, start_g=0.1))
    wait_until(lambda: link.state.up and link.state.steady is None)


def test_a_pan_that_falls_silent_is_down_and_level_and_its_restart_loses_nothing(bench):
    board, link = bench.by_hand()
    board.send(tilt_frame(90, Pull(0.5, 0, 0.8), button=True))
    wait_until(lambda: link.state.good == 1 and not link.state.up)
    assert (link.state.pull, link.state.button) == (LEVEL, False)
    board.send(tilt_frame(0))
    wait_until(lambda: link.state.good == 2)
    assert link.state.lost == 0


def test_the_link_returns_under_a_hundred_names_and_leaks_nothing(bench):
    def terminals():
        paths = (os.path.realpath(path) for path in Path("/proc/self/fd").iterdir())
        return sum(path.startswith("/dev/pt") for path in paths)

    before, link = terminals(), bench.link()
    for number in range(100):
        with FakeBoard(bench.folder / f"usb{number}", streaming=False) as board:
            keep_sending(
                board, tilt_frame(0), lambda b=board: link.state.up and link.state.port == b.port
            )
            board.send(tilt_frame(1)[:9])
    wait_until(lambda: link.state.trouble is Trouble.UNPLUGGED)
    assert terminals() == before


def test_with_the_cable_out_the_link_sleeps_between_searches(bench, monkeypatch):
    monkeypatch.setattr(link_module, "SEARCH_SECONDS", 0.1)
    board, link = bench.board(), bench.link()
    wait_until(lambda: link.state.up)
    began, searches = time.monotonic(), bench.searches
    board.unplug()
    wait_until(lambda: bench.searches > searches + 3)
    assert time.monotonic() - began >= 0.25
    board.plug()
    wait_until(lambda: link.state.up)


def test_a_board_that_is_slow_to_start_is_opened_once(bench, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(link_module, "RESET_AFTER_SECONDS", 0.01)
    opened, open_port = [], connection.open_port
    monkeypatch.setattr(connection, "open_port", lambda p: opened.append(p) or open_port(p))
    board, link = bench.by_hand()
    wait_until(lambda: link.state.trouble is Trouble.SILENT)
    bench.wait_for_searches()
    monkeypatch.setattr(link_module, "RESET_AFTER_SECONDS", 60)
    board.send(b"\xf8\x00\x80" + tilt_frame(0)[7:] + tilt_frame(1))
    wait_until(lambda: link.state.good)
    assert opened == [board.port]


def test_a_pan_that_stops_for_long_is_reset_by_one_more_open(bench, monkeypatch):
    monkeypatch.setattr(link_module, "RESET_AFTER_SECONDS", 0.02)
    opened, open_port = [], connection.open_port
    monkeypatch.setattr(connection, "open_port", lambda p: opened.append(p) or open_port(p))
    board, _ = bench.by_hand()
    board.send(tilt_frame(0))
    wait_until(lambda: len(opened) > 1)
    bench.wait_for_searches()
    assert len(opened) == 2


def test_a_busy_port_is_retried_until_it_is_free(bench):
    board = bench.board()
    with serial.Serial(board.port, exclusive=True):
        link = bench.link()
        wait_until(lambda: link.state.trouble is Trouble.BUSY)
    wait_until(lambda: link.state.up)


@pytest.mark.parametrize(
    ("code", "trouble", "cure"),
    [(errno.EACCES, Trouble.DENIED, "dialout"), (errno.EBUSY, Trouble.BUSY, "ModemManager")],
)
def test_a_refused_port_is_explained_and_retried_quietly(bench, caplog, code, trouble, cure):
    def refuse(*_, **__):  # The system refuses root nothing, and tests may run as root.
        raise serial.SerialException(code, os.strerror(code))

    caplog.set_level("INFO")
    bench.board()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(serial, "Serial", refuse)
        link = bench.link()
        bench.wait_for_searches()
        assert link.state.trouble is trouble
        assert [cure in message for message in caplog.messages] == [True]
    wait_until(lambda: link.state.up)


def test_an_adapter_without_a_port_points_to_brltty(bench):
    link = bench.link(discover=lambda: [Adapter(None, "1a86:7523")])
    wait_until(lambda: link.state.trouble is Trouble.NO_DRIVER)
    assert "brltty" in link.state.trouble.advice


def test_a_port_that_is_a_plain_file_is_not_a_pan(bench):
    (bench.folder / "notes").write_text("hello")
    link = bench.link(str(bench.folder / "notes"))
    wait_until(lambda: link.state.trouble is Trouble.NOT_A_PAN)


@pytest.mark.parametrize(("ours", "theirs"), ["ab", "ba"])
def test_of_two_equal_adapters_ours_is_chosen_and_the_other_left_alone(bench, ours, theirs):
    pan, other = bench.board(ours, streaming=False), bench.board(theirs, streaming=False)
    link = bench.link()
    wait_until(lambda: other.is_open)
    other.send(b"$GPGLL,5041.2,N,12020.1,W*7C\r\n")
    pan.streaming = True
    wait_until(lambda: link.state.up and link.state.port == pan.port and not other.is_open)
    pan.unplug()
    bench.wait_for_searches()
    assert (other.opens, other.received, pan.received, link.state.bad) == (1, b"", b"", 0)
    assert link.state.trouble is Trouble.UNPLUGGED


def test_a_stranger_is_tried_again_only_once_replugged(bench, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_SECONDS", 0.05)
    board, link = bench.by_hand()
    keep_sending(board, b"21.5 C\r\n", lambda: link.state.trouble is Trouble.NOT_A_PAN)
    wait_until(lambda: not board.is_open)
    board.streaming = True
    bench.wait_for_searches()
    assert (board.is_open, link.state.good) == (False, 0)
    board.unplug()
    board.plug()
    wait_until(lambda: link.state.up)


@pytest.mark.parametrize(
    ("data", "trouble"),
    [
        (frame("E,NOSENSOR"), Trouble.NO_SENSOR),
        (frame("E,BUS"), Trouble.SENSOR_BUS),
        (frame("H,goldpan,2,9.0,68") + tilt_frame(0, Pull(1, 0, 0)), Trouble.WRONG_VERSION),
    ],
)
def test_what_the_board_says_is_wrong_reaches_staff(bench, data, trouble):
    board, link = bench.by_hand()
    keep_sending(board, data, lambda: link.state.trouble is trouble)
    assert (link.state.up, link.state.pull) == (False, LEVEL)


def test_a_failed_search_does_not_end_the_link(bench):
    failures = [OSError("sysfs changed as it was read")]

    def discover():
        if failures:
            raise failures.pop()
        return bench.discover()

    bench.board()
    link = bench.link(discover=discover)
    wait_until(lambda: link.state.up)


def test_stopping_frees_the_port_and_starting_again_takes_it(bench):
    board, link = bench.board(), bench.link()
    wait_until(lambda: link.state.up)
    link.stop()
    wait_until(lambda: not board.is_open)
    good = link.state.good
    link.start()
    wait_until(lambda: link.state.good > good)


@pytest.mark.parametrize("trouble", Trouble)
def test_every_trouble_has_a_cause_and_a_cure(trouble):
    cause, cure = trouble.advice.split(". ", 1)
    assert min(len(cause.split()), len(cure.split())) >= 3
