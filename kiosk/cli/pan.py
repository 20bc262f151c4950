"""`goldrush pan`: monitor, replay, calibrate and flash."""

import argparse
import json
import math
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from kiosk import folders
from kiosk.cli import add_data_argument
from kiosk.errors import InputError
from kiosk.pan import flashing, ports, recording
from kiosk.pan.calibration import Calibration
from kiosk.pan.link import Link, LinkState, Trouble
from kiosk.pan.physics import Difficulty, Dish
from kiosk.pan.protocol import Reading
from kiosk.station import settings

LOOK_SECONDS = 0.1
PATIENCE_SECONDS = 10.0
MAX_RUNS = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", required=True)

    def command(act: Callable[[argparse.Namespace], None], does: str) -> argparse.ArgumentParser:
        added = commands.add_parser(act.__name__.strip("_"), help=does, description=does)
        added.set_defaults(act=act)
        add_data_argument(added)
        if act is not _replay:
            added.add_argument("--port", metavar="PATH", help="found by its USB id if not given")
        return added

    monitor = command(_monitor, "show the live pull and the link's health")
    monitor.add_argument("--seconds", type=_seconds, default=math.inf, metavar="N", help="and stop")
    monitor.add_argument("--record", type=Path, metavar="FILE", help="save the frames as they came")
    monitor.add_argument("--json", action="store_true", help="ten lines a second, for programs")

    replay = command(_replay, "pan with a recorded movement, once for each seed")
    replay.add_argument("file", type=Path, metavar="FILE", help="from monitor --record")
    replay.add_argument("--marbles", type=_marbles, required=True, help="such as gold,gold,black")
    replay.add_argument("--runs", type=_runs, default=100, metavar="N", help="100 unless given")
    replay.add_argument(
        "--content",
        type=Path,
        default=folders.SHIPPED_CONTENT,
        metavar="DIR",
        help="the content folder whose panning.yaml to use",
    )
    replay.add_argument(
        "--difficulty", choices=("gentle", "normal", "hard"), help="in place of the content's own"
    )
    replay.add_argument("--json", action="store_true", help="one line, for programs")

    command(_calibrate, "learn how the sensor is mounted, and what is level")
    command(_flash, "build the firmware and upload it")


def run(args: argparse.Namespace) -> int:
    args.act(args)
    return 0


def _monitor(args: argparse.Namespace) -> None:
    heard: deque[bytes] = deque()
    link = Link(args.port, settings.load(args.data).calibration, record=heard.append)
    with _recorder(args.record, heard) as save:
        with _running(link), suppress(KeyboardInterrupt):
            for _ in _looks(args.seconds):
                link.catch_up()
                save()
                _show(link.state, args.json, last=False)
        save()
    _show(link.state, args.json, last=True)
    if (trouble := link.state.trouble) and (sys.stdout.isatty() or not link.state.good):
        print(trouble.advice, file=sys.stderr)


@contextmanager
def _recorder(path: Path | None, heard: deque[bytes]) -> Iterator[Callable[[], None]]:
    """An earlier recording at `path` is lost only once there is something to put in its place."""
    if path is None:
        yield heard.clear
        return
    with path.open("ab", buffering=0) as file:
        stale = path.is_file()

        def save() -> None:
            nonlocal stale
            if data := b"".join(heard.popleft() for _ in range(len(heard))):
                if stale:
                    file.truncate(0)
                stale = False
                file.write(data)

        yield save


def _show(state: LinkState, as_json: bool, *, last: bool) -> None:
    link, (x, y) = "up" if state.up else "down", (round(g, 3) + 0.0 for g in state.pull[:2])
    if as_json:
        counts = {"good": state.good, "bad": state.bad, "lost": state.lost}
        line = json.dumps({"link": link, "pull": [x, y], "button": state.button, **counts})
        print(line, flush=True)
        return
    button = "pressed" if state.button else "-"
    detail = state.trouble.value if state.trouble else f"right {x:+.2f} away {y:+.2f} {button}"
    line = f"{link:5}{detail:33}good {state.good}  bad {state.bad}  lost {state.lost}"
    if sys.stdout.isatty():
        print(f"\r{line}", end="\n" if last else "", flush=True)
    else:
        print(line, flush=True)


def _replay(args: argparse.Namespace) -> None:
    from kiosk.exhibit.loading import load_for

    movement = recording.read_movement(args.file, settings.load(args.data).calibration)
    panning = load_for(args.content, "panning").panning
    name = args.difficulty or panning.difficulty
    if name not in panning.difficulties:
        raise InputError(f'panning.yaml has no "{name}" among its difficulties')
    difficulty = Difficulty(**asdict(panning.difficulties[name]))
    dishes = (
        Dish(args.marbles, difficulty, seed, panning.current_after_seconds)
        for seed in range(args.runs)
    )
    finished = [dish for dish in dishes if recording.play(movement, dish).kept is not None]
    kept = {str(count): sum(dish.kept == count for dish in finished) for count in range(3)}
    unfinished = args.runs - len(finished)
    seconds = round(median(dish.seconds for dish in finished), 2) if finished else None
    if args.json:
        print(json.dumps({"kept": kept, "unfinished": unfinished, "median_seconds": seconds}))
        return
    for label, runs in [*((f"kept {n}", kept[n]) for n in kept), ("unfinished", unfinished)]:
        print(f"{label:11}{runs:5}{runs / args.runs:6.0%}")
    if seconds is not None:
        print(f"The median turn took {seconds:.1f} s at the {name} difficulty.")


def _calibrate(args: argparse.Namespace) -> None:
    with _running(Link(args.port, Calibration())) as link:
        if trouble := _settled(link).trouble:
            raise InputError(trouble.advice)
        level = _held(link, "Hold the pan level, as a visitor would, and press Enter. ")
        away = _held(link, "Now tip its far edge down by about 30°, and press Enter. ")
    calibration = Calibration(level, away)
    settings.write(args.data, replace(settings.read(args.data), calibration=calibration))
    print(f"Saved in {args.data / settings.FILE}.")


def _held(link: Link, prompt: str) -> Reading:
    try:
        input(prompt)
    except EOFError:
        raise InputError("Calibrating needs someone at the keyboard; nothing was saved.") from None
    for _ in _looks(PATIENCE_SECONDS):
        if reading := link.state.steady:
            return reading
    trouble = link.state.trouble
    raise InputError(trouble.advice if trouble else "The pan kept moving; nothing was saved.")


def _flash(args: argparse.Namespace) -> None:
    port = args.port or flashing.only_port(ports.discover())
    flashing.require_free(port)
    with TemporaryDirectory(prefix="goldpan-") as build:
        image = flashing.build(folders.FIRMWARE, Path(build))
        print(f"Built. Uploading to {port}...", flush=True)
        print(f"Uploaded and verified at {flashing.upload(image, port)} baud.", flush=True)
    with _running(Link(port, Calibration())) as link:
        trouble = _settled(link).trouble
    print(trouble.advice if trouble else "The pan is working. Next: goldrush pan calibrate")


def _settled(link: Link) -> LinkState:
    """Its state once the board has had time to start."""
    for _ in _looks(PATIENCE_SECONDS):
        if link.state.trouble is not Trouble.STARTING:
            break
    return link.state


@contextmanager
def _running(link: Link) -> Iterator[Link]:
    link.start()
    try:
        yield link
    finally:
        link.stop()


def _looks(seconds: float) -> Iterator[None]:
    """Ten beats a second, for so long."""
    began = time.monotonic()
    while (elapsed := time.monotonic() - began) < seconds:
        time.sleep(min(LOOK_SECONDS - elapsed % LOOK_SECONDS, seconds - elapsed))
        yield


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if (seconds := float(text)) > 0:
            return seconds
    raise argparse.ArgumentTypeError("must be a number above 0")


def _runs(text: str) -> int:
    with suppress(ValueError):
        if 1 <= (runs := int(text)) <= MAX_RUNS:
            return runs
    raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {MAX_RUNS}")


def _marbles(text: str) -> list[bool]:
    colours = [colour.strip().lower() for colour in text.split(",")]
    if not set(colours) <= {"gold", "black", "grey", "gray"}:
        raise argparse.ArgumentTypeError("each marble is gold, black or grey")
    gold = [colour == "gold" for colour in colours]
    if len(gold) > 3 or all(gold) or not any(gold):
        raise argparse.ArgumentTypeError("a pan holds up to three marbles, both gold and stone")
    return gold
