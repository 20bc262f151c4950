import cmath
import math
from functools import partial

import numpy as np
import pytest

from kiosk.pan.grains import Grains, Sort
from kiosk.pan.physics import Difficulty, Dish
from kiosk.pan.pose import Pose
from kiosk.pan.pull import LEVEL, Pull
from kiosk.pan.stamps import Stamps

FRAME = 1 / 30


def pan(seed=1):
    dish = Dish([True, True, False], Difficulty(3, 1.6, 16), 1, 45)
    return dish, Grains(seed, flakes=40, poured=True)


def circling(seconds, g=0.17, turns=0.95):
    pull = cmath.rect(g, math.tau * turns * seconds)
    return Pull(pull.real, pull.imag, 1)


def wash(dish, grains, hand, seconds, calm=False):
    for frame in range(round(seconds / FRAME)):
        dish.advance(FRAME, hand(frame * FRAME))
        grains.follow(dish, FRAME, calm=calm)
        yield frame * FRAME


@pytest.mark.parametrize("calm", [False, True])
def test_thousands_of_grains_leave_in_order_of_weight_and_the_gold_stays(calm):
    dish, grains = pan()
    at_first = {sort: grains.left(sort) for sort in Sort}
    quarter_gone = {}
    for now in wash(dish, grains, lambda t: LEVEL if dish.clean else circling(t), 25, calm):
        for sort in Sort:
            if grains.left(sort) < 0.75 * at_first[sort]:
                quarter_gone.setdefault(sort, now)
    assert dish.kept == 2
    assert list(quarter_gone) == [Sort.SILT, Sort.SAND, Sort.GRAVEL, Sort.PEBBLES, Sort.BLACK_SAND]
    assert sum(at_first[sort] - grains.left(sort) for sort in Sort) > 3000
    assert [sort for sort in Sort if grains.left(sort)] == [Sort.BLACK_SAND, Sort.GOLD]
    assert grains.left(Sort.GOLD) == 40
    assert grains.cloud < 0.05


@pytest.mark.parametrize(("g", "turns"), [(0.14, 1), (0.25, 0.7), (0.12, 1.3), (0.1, -2)])
def test_no_stone_rides_round_the_wall_behind_a_steady_hand(g, turns):
    dish, grains = pan()
    hand = partial(circling, g=g, turns=turns)
    gravel_is_loose = next(now for now in wash(dish, grains, hand, 25) if grains.washed > 0.8)
    list(wash(dish, grains, lambda t: hand(gravel_is_loose + t), 2))
    assert dish.kept is None
    assert grains.left(Sort.GRAVEL) == grains.left(Sort.PEBBLES) == 0


def test_a_still_pan_keeps_every_grain():
    dish, grains = pan()
    list(wash(dish, grains, lambda _: LEVEL, 5))
    assert not grains.fallen.any()


def test_the_water_answers_a_tilt_in_the_next_frame():
    dish, grains = pan()
    list(wash(dish, grains, lambda _: LEVEL, 1))
    list(wash(dish, grains, lambda _: Pull(0.2, 0, 1), FRAME))
    assert grains.slosh.real > 0.05
    assert Pose.of(grains.slosh).at(1).imag > Pose.of().at(1).imag + 0.02  # The right side dips.


def test_the_same_seed_gives_the_same_grains_and_another_hand_does_not():
    def places(seed, g):
        dish, grains = pan(seed)
        list(wash(dish, grains, lambda t: circling(t, g), 2))
        return grains.place

    assert np.array_equal(places(1, 0.17), places(1, 0.17))
    assert not np.allclose(places(1, 0.17), places(2, 0.17), atol=0.1)
    assert not np.allclose(places(1, 0.17), places(1, 0.1), atol=0.1)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("pull", [Pull(0, 0, -1), Pull(0.87, 0, 0.5)], ids=["over", "tipped"])
def test_emptying_the_pan_leaves_not_a_grain(pull, calm):
    dish, grains = pan()
    list(wash(dish, grains, lambda _: pull, 2, calm))
    assert grains.fallen.all()
    assert grains.black_sand == grains.heap == 0


def test_a_pan_that_is_turned_over_is_seen_to_pour_its_dirt_over_the_near_lip():
    dish, grains = pan()
    heaps = [grains.heap for _ in wash(dish, grains, lambda _: Pull(0, 0, -1), 0.7)]
    assert len(set(heaps)) > 6
    assert np.median(grains.place.imag) < -0.9


def test_an_upturned_pan_hides_what_falls_from_it():
    _, grains = pan()
    grains.fallen[:] = 0.05
    stamps = Stamps((400, 400), 200 + 200j, 150, high_contrast=False)
    stamps.aim(grains, Pose.of(flip=1))
    stamps.stamp(grains, Sort.PEBBLES)
    assert not stamps.pixels.any()


def test_a_piece_of_gold_takes_its_share_of_the_flakes_with_it():
    dish, grains = pan()
    dish.marbles[0].inside = False
    list(wash(dish, grains, lambda _: LEVEL, 3))
    assert grains.left(Sort.GOLD) == 20


@pytest.mark.parametrize(("place", "seen"), [(1.02j, False), (-1.02j, True)], ids=["far", "near"])
def test_a_stone_that_goes_over_the_far_lip_falls_behind_the_pan(place, seen):
    _, grains = pan()
    grains.fallen[:] = np.inf
    grains.place[-1], grains.height[-1], grains.fallen[-1] = place, 0, 0.25
    stamps = Stamps((400, 400), 200 + 200j, 150, high_contrast=False)
    stamps.aim(grains, Pose.of(0.1))
    stamps.stamp(grains, Sort.PEBBLES)
    assert stamps.pixels.any() == seen


@pytest.mark.parametrize("radius", [9, 150])
def test_the_wildest_hand_stamps_nothing_past_the_edges_of_the_picture(radius):
    dish, grains = pan()
    side = round(2.3 * radius)
    stamps = Stamps((side, side), side * (0.5 + 0.5j), radius, high_contrast=False)
    chance = np.random.default_rng(0)
    for _ in wash(dish, grains, lambda _: Pull(*chance.normal(0, 1.5, 2), 1), 3):
        stamps.aim(grains, Pose.of(grains.slosh))
        for sort in Sort:
            stamps.stamp(grains, sort)
    assert np.isfinite(grains.place).all()
    assert stamps.pixels.any()
    assert not stamps.pixels[:, [0, -1]].any()
    assert not stamps.pixels[[0, -1]].any()
