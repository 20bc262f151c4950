"""The compiled sketch, read over a pseudo-terminal by the kiosk's own link."""

import shutil

import pytest

from kiosk import folders
from kiosk.cli import main
from kiosk.errors import InputError
from kiosk.games.klondike import Bet, Draw, Klondike, Pan, Rules
from kiosk.games.marbles import Marble
from kiosk.pan import Pull, flashing
from kiosk.pan.calibration import Calibration
from kiosk.pan.link import Link, Trouble
from tests.firmware.board import SimulatedBoard
from tests.pan.board import FakeBoard, wait_until
from tests.pan.movements import circle, new_dish


@pytest.fixture
def link(simulated_board):
    link = Link(simulated_board.port, Calibration())
    link.start()
    wait_until(lambda: link.state.up)
    yield link
    link.stop()


def test_a_tilt_and_a_press_reach_the_kiosk(simulated_board, link):
    simulated_board.pull = Pull(0.3, -0.4, 0.866)
    simulated_board.press()
    wait_until(lambda: link.state.pull == pytest.approx(simulated_board.pull, abs=0.002))
    wait_until(lambda: link.state.presses == 1 and not link.state.button)


@pytest.mark.parametrize(
    ("fault", "trouble", "repair"),
    [
        (("sensor", 0, 0), Trouble.NO_SENSOR, ("sensor", 0x69, 0x70)),
        (("jam", 1_000_000), Trouble.SENSOR_BUS, ("jam", 3)),
    ],
)
def test_staff_learn_of_a_sensor_fault_and_the_link_returns(
    simulated_board, link, fault, trouble, repair
):
    simulated_board.tell(*fault)
    wait_until(lambda: link.state.trouble is trouble)
    simulated_board.tell(*repair)
    wait_until(lambda: link.state.up)


def test_the_link_returns_when_the_board_is_plugged_in_again(simulated_board, link):
    simulated_board.unplug()
    wait_until(lambda: link.state.trouble is Trouble.UNPLUGGED)
    simulated_board.plug()
    wait_until(lambda: link.state.up)


def test_a_klondike_turn_is_panned_through_the_whole_chain(simulated_board, link):
    game = Klondike.start(Rules.STARTER, players=2, raccoon=1)
    game = game.apply(Draw((Marble.GOLD, Marble.BLACK, Marble.GOLD))).apply(Bet(seat=1, card=0))
    dish = new_dish(seed=0, gold=[marble == Marble.GOLD for marble in game.table.pan])

    # The board's time passes in step with the dish's, so a slow machine pans just as well.
    simulated_board.streaming = False
    simulated_board.move(circle(1, 0, start_g=0.2))
    while dish.kept is None:
        good = link.state.good
        for _ in range(3):
            simulated_board.tick()
        wait_until(lambda good=good: link.catch_up() or link.state.good > good)
        dish.advance(0.03, link.state.pull)

    assert not dish.current
    assert game.apply(Pan(dish.kept)).table.nuggets == (4 + 2 + 1, 4 - 1)


def test_a_blank_board_is_flashed_from_the_installed_files(new_chip, tmp_path, monkeypatch, capsys):
    installed = tmp_path / "site packages"
    shutil.copytree(folders.FIRMWARE / "goldpan", installed / "goldpan")
    shutil.copy(folders.FIRMWARE / "Makefile", installed)
    files = set(installed.rglob("*"))
    monkeypatch.setattr(folders, "FIRMWARE", installed)
    monkeypatch.setattr("kiosk.cli.pan.PATIENCE_SECONDS", 60)
    monkeypatch.setattr("kiosk.pan.connection.PATIENCE_SECONDS", 60)

    with SimulatedBoard(tmp_path / "pan", new_chip("optiboot")) as board:
        assert main(["pan", "flash", "--port", board.port]) == 0
    out = capsys.readouterr().out
    assert "verified at 115200 baud" in out
    assert "The pan is working" in out
    assert set(installed.rglob("*")) == files


def test_an_old_nano_is_flashed_at_its_own_speed(new_chip, tmp_path, one_page):
    with SimulatedBoard(tmp_path / "pan", new_chip("old-nano")) as board:
        assert flashing.upload(one_page, board.port) == 57_600


class Babbler(FakeBoard):
    def tick(self):
        self.send(b"?" * len(self.received))
        self.received = b""


def test_a_board_that_takes_no_upload_is_named_in_one_line(firmware_build, tmp_path, monkeypatch):
    monkeypatch.setattr(flashing, "SPEEDS", (115_200,))
    with Babbler(tmp_path / "pan") as board:
        match = r"^[^\n]*no Uno or Nano[^\n]*$"
        with pytest.raises(InputError, match=match):
            flashing.upload(firmware_build / "goldpan.ino.hex", board.port)


@pytest.mark.usefixtures("firmware_build")
def test_a_sketch_that_does_not_build_is_reported_with_the_compilers_reason(tmp_path):
    shutil.copytree(folders.FIRMWARE / "goldpan", tmp_path / "goldpan")
    shutil.copy(folders.FIRMWARE / "Makefile", tmp_path)
    (tmp_path / "goldpan" / "frame.h").unlink()
    with pytest.raises(InputError, match=r"did not build: .*frame\.h"):
        flashing.build(tmp_path, tmp_path / "build")
