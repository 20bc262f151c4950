"""Each way of panning, on the real screen."""

import cmath
import subprocess
import sys
from itertools import cycle

import pytest
from PySide6.QtTest import QSignalSpy, QTest

from kiosk.pan import LEVEL, Pull
from tests.pan.board import wait_until
from tests.ui.playing import circle_with_a_finger, pan_with_board, pan_with_the_button, swirl
from tests.ui.test_access import Listener
from tests.ui.visitor import Key


def at_the_creek(visitor, **options):
    return visitor.begin("Panning", "Try the pan", **options).screen.pan


def next_frame(visitor):
    """A moving pan is painted by the wall clock."""
    QSignalSpy(visitor.screen.pan.changed).wait(10_000)
    visitor.settle()


def test_a_finger_pans_with_no_countdown_and_is_told_what_the_pan_is_doing(visitor):
    pan, told = at_the_creek(visitor), []
    circle_with_a_finger(visitor, each_frame=lambda: told.append(pan.advice))
    assert pan.kept == 2
    assert 8 <= pan.dish.seconds <= 20
    steps = ["mud", "gravel", "black_sand", "glint", "hold_still"]
    assert list(dict.fromkeys(told[3:])) == [f"swirl.{step}" for step in steps]


def test_read_aloud_tells_what_the_pan_is_doing(visitor):
    listener = Listener(visitor)
    visitor.begin("Access", "Read aloud", "Done", "Panning", "Try the pan")
    heard = listener.listen()
    QTest.keyPress(visitor.view, Key.Key_Return)
    while not visitor.screen.pan.dish.clean:
        visitor.wait(0.5, step=0.1)
        heard += listener.listen()
    for words in ("Wash out the dirt", "The mud", "the gravel", "Black sand", "Let go now"):
        assert any(words in each for each in heard)


def test_the_gauge_shows_too_gentle_just_right_and_too_wild_as_it_happens(visitor):
    pan, shown = at_the_creek(visitor), {}
    for turns_a_second, words in ((0.1, "A bit bolder"), (1, "mud"), (3, "could fly out")):
        circle_with_a_finger(visitor, turns_a_second, seconds=3 if turns_a_second < 1 else 1.2)
        assert visitor.sees(words)
        next_frame(visitor)
        shown[pan.zone] = pan.needle
    assert list(shown) == ["gentle", "right", "wild"]
    assert list(shown.values()) == sorted(shown.values())


def test_arrow_keys_pan(visitor):
    pan = at_the_creek(visitor)
    for key in cycle([Key.Key_Up, Key.Key_Right, Key.Key_Down, Key.Key_Left]):
        if pan.dish.clean:
            break
        QTest.keyPress(visitor.view, key)
        visitor.wait(0.25, step=0.05)
        QTest.keyRelease(visitor.view, key)
    assert visitor.sees("Let go now")
    visitor.wait(3)
    assert (pan.kept, pan.dish.current) == (2, False)


def test_one_held_button_pans_and_says_when_to_let_go(visitor):
    pan = at_the_creek(visitor)
    pan_with_the_button(visitor)
    assert (pan.kept, pan.dish.current) == (2, False)


def test_enter_swirls_unless_the_focus_is_on_another_control(visitor):
    at_the_creek(visitor)
    visitor.await_guide()
    while "Cariboo" not in visitor.focused():
        visitor.press(Key.Key_Tab)
    visitor.press(Key.Key_Return)
    visitor.await_guide()
    assert visitor.screen.here == 1
    QTest.keyPress(visitor.view, Key.Key_Return)
    visitor.wait(2, step=0.1)
    assert visitor.screen.pan.dish.gravel < 0.95


def test_an_untouched_pan_waits_and_shows_a_finger_how(visitor):
    pan = at_the_creek(visitor)
    visitor.wait(55)
    assert visitor.sees("Draw circles")
    assert (pan.needsShowing, pan.dish.seconds) == (True, 0)


def test_another_hand_takes_over_only_once_the_first_has_given_up(visitor):
    pan = at_the_creek(visitor)
    circle_with_a_finger(visitor, seconds=1)
    QTest.keyPress(visitor.view, Key.Key_Left)
    visitor.wait(2.25)
    assert pan.active
    visitor.wait(4)
    assert pan.kept == 0


def gold_pixels(visitor):
    next_frame(visitor)
    pan = visitor.view.grabWindow().copy(330, 170, 300, 240)
    pixels = bytes(pan.constBits())
    return sum(pixels.count(bytes.fromhex(gold)[::-1]) for gold in ("e9b44c", "ffdd33"))


@pytest.mark.parametrize("aids", [(), ("contrast",)])
def test_the_gold_cannot_be_seen_until_the_gravel_has_gone(visitor, aids):
    pan = at_the_creek(visitor)
    for aid in aids:
        visitor.visit.choices.toggle(aid)
    circle_with_a_finger(visitor, seconds=3)
    assert gold_pixels(visitor) == 0
    circle_with_a_finger(visitor, seconds=20)
    assert pan.dish.clean
    assert gold_pixels(visitor) > 100


@pytest.mark.parametrize("calm", [False, True])
def test_the_pan_tips_and_its_dirt_goes_round_unless_asked_for_less_motion(visitor, calm):
    pan = at_the_creek(visitor, calm=calm)
    visitor.wait(1, step=0.1)
    before, edges = pan.grains.place[-1], set()

    def look():
        next_frame(visitor)
        edges.add(pan.leftY)

    circle_with_a_finger(visitor, seconds=1.5, each_frame=look)
    assert (max(edges) - min(edges) > 0.1) != calm
    assert (abs(cmath.phase(pan.grains.place[-1] / before)) > 0.1) != calm
    assert pan.dish.gravel < 1


def test_water_and_gravel_are_heard_while_they_move_and_not_under_another_screen(visitor):
    loops = {}
    visitor.machine.speaker.loop = lambda file, volume: loops.update({file: volume})
    at_the_creek(visitor)
    visitor.wait(1)
    assert sum(map(bool, loops.values())) == 1  # The creek.
    circle_with_a_finger(visitor, seconds=2)
    assert sum(map(bool, loops.values())) == 3
    visitor.tap("How to play")
    assert not any(loops.values())


@pytest.mark.parametrize("about", [1450 + 490j, 90 + 600j], ids=["on the pan", "under a sign"])
def test_the_touch_that_wakes_the_attract_loop_is_already_swirling(visitor, about):
    circle_with_a_finger(visitor, about=about)
    assert visitor.screen.pan.kept == 2
    visitor.tap("Home")
    assert visitor.at == "Home"


def test_the_attract_loop_does_without_numpy():
    imports = "import sys, kiosk.ui.shell.window, kiosk.ui.sections.panning.section"
    subprocess.run(
        [sys.executable, "-c", f"{imports}; sys.exit('numpy' in sys.modules)"], check=True
    )


def test_lifting_the_pan_off_its_tether_spills_nothing(arrive, board):
    board.pull = Pull(0.9, 0, -0.4)
    visitor = arrive(port=board.port)
    pan, began = at_the_creek(visitor), visitor.now

    def lifted():
        tilt = cmath.rect(1, max(0, 2 - (visitor.now - began)))
        board.pull = Pull(tilt.imag, 0, tilt.real)
        return visitor.now > began + 3

    visitor.wait_on_pan(lifted)
    assert not pan.spilled
    pan_with_board(visitor, board, swirl)
    assert pan.kept == 2


def test_a_pan_hanging_on_its_tether_leaves_the_turn_to_a_finger(arrive, board):
    board.pull = Pull(0, -1, 0)
    visitor = arrive(port=board.port)
    pan, began = at_the_creek(visitor), visitor.now
    visitor.wait_on_pan(lambda: visitor.now > began + 2)
    circle_with_a_finger(visitor)
    assert pan.kept == 2


def test_each_frame_hears_the_pan_without_waiting_for_its_thread(arrive, board, monkeypatch):
    monkeypatch.setattr("kiosk.pan.link._READ_SECONDS", 600)
    visitor = arrive(port=board.port)
    wait_until(lambda: visitor.machine.link.state.up)
    pan = at_the_creek(visitor)
    visitor.wait(0.2, step=0.1)
    board.pull = Pull(0.16, 0, 0.98)
    wait_until(lambda: visitor.wait(0.01, step=0.01) or pan.dish.lean.real > 0.1)


def begin_with_the_board(arrive, board):
    visitor = arrive(port=board.port)
    pan, began = at_the_creek(visitor), visitor.now
    visitor.wait_on_pan(lambda: visitor.now > began + 0.2)
    board.pull = Pull(0.16, 0, 0.98)
    visitor.wait_on_pan(lambda: pan.dish.seconds > 0)
    return visitor, pan, visitor.machine.link


def test_a_pulled_cable_costs_no_nugget_and_a_finger_takes_over(arrive, board):
    visitor, pan, link = begin_with_the_board(arrive, board)
    board.pull = Pull(0.9, 0, 0.4)  # The tug that pulls the plug also tips the pan.
    wait_until(lambda: link.state.pull.x > 0.5)
    board.streaming = False
    visitor.wait(2, step=0.02)
    board.unplug()
    wait_until(lambda: not link.state.up)
    visitor.wait(50)
    assert visitor.sees("Your gold is safe")
    assert not pan.spilled
    circle_with_a_finger(visitor)
    assert pan.kept == 2


def test_the_pan_takes_its_turn_back_when_it_is_plugged_in_again(arrive, board):
    visitor, pan, link = begin_with_the_board(arrive, board)
    board.unplug()
    wait_until(lambda: not link.state.up)
    visitor.wait(1)
    assert visitor.sees("Your gold is safe")
    board.pull = LEVEL
    board.plug()
    wait_until(lambda: link.state.up)
    pan_with_board(visitor, board, swirl)
    assert pan.kept == 2


@pytest.mark.parametrize("start", ["attract", "home"])
def test_the_pan_is_a_door_and_goes_from_creek_to_creek_with_no_touch(arrive, board, start):
    visitor = arrive(port=board.port)
    if start == "home":
        visitor.begin()

    def swirl_until(done):
        def swirling():
            board.pull = swirl(visitor.now)
            return done()

        visitor.wait_on_pan(swirling)

    swirl_until(lambda: visitor.at == "Creek")
    pan_with_board(visitor, board, swirl)
    visitor.wait(30, step=0.1, until=lambda: visitor.screen.step == "result")
    assert visitor.sees("Worth")
    shown = visitor.now
    if start == "home":
        board.press()
        visitor.wait_on_pan(lambda: visitor.screen.here == 1)
    else:
        swirl_until(lambda: visitor.screen.here == 1)
        assert visitor.now - shown > 4  # There was time to read it.


def test_the_pans_button_is_go_at_the_table_and_nothing_elsewhere(arrive, board):
    visitor = arrive(port=board.port).begin("Faces")
    board.press()
    visitor.wait_on_pan(lambda: visitor.machine.link.state.presses)
    visitor.wait(1)
    assert visitor.at == "Wall"
    visitor.tap("Home", "Panning", "Quick game", "Two")
    board.press()
    visitor.wait_on_pan(lambda: visitor.screen.table.pan)
    assert visitor.sees("Red draws")
