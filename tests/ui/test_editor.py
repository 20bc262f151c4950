"""The kiosk's editor, through its real screens and its real child process."""

import shutil
import signal
import subprocess
import sys

import pytest

from kiosk.exhibit.drafting import record
from kiosk.exhibit.drafting.origin import OwnFolder
from kiosk.exhibit.publishing import snapshots
from kiosk.ui.editor.opening import IDLE_SECONDS
from tests.exhibit.folders import phone_photo, write
from tests.pan.board import wait_until
from tests.ui.editing import Curator
from tests.ui.inspection import faults, texts_shown

ADA = """# Checked in May
name: Ada
story: {en: "She kept the fery\\n\\nIt sank.", fr: "Elle tenait le bac\\n\\nIl a coulé."}
scenes: [art/scenes/faces.svg, art/scenes/judge.svg]
"""
MUSEUM = {"exhibit.yaml": "languages: [en, fr]\nsections: [faces]\n", "faces/ada.yaml": ADA}


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder, data = tmp_path_factory.mktemp("own"), tmp_path_factory.mktemp("data")
    assert snapshots.publish(write(folder, MUSEUM), data).accepted
    return data


@pytest.fixture
def curator(arrive, published, data, tmp_path):
    """At the staff screen of a kiosk with one person."""
    shutil.copytree(published, data)
    visitor = arrive(snapshots.current(published), sticks=(tmp_path / "stick",))
    return Curator(visitor.begin().hold_the_title())


def own_faults(curator):
    """Without the draft's stage, which is a visitor's screen made smaller."""
    curator.editor.preview.staged = False
    curator.visitor.settle()
    found = faults(curator.visitor)
    curator.editor.preview.staged = True
    curator.visitor.settle()
    return [f"{curator.pane}: {fault}" for fault in found]


def test_a_typo_is_mended_and_live_in_under_ten_taps(curator, data):
    curator.open().walk("Faces", "Ada").touch("the fery", across=1)
    curator.strike("Left", "r").publish()
    assert "She kept the ferry" in [each.property("text") for each in texts_shown(curator.visitor)]
    assert curator.taps < 10
    assert (snapshots.source(data) / "faces/ada.yaml").read_text() == ADA.replace("fery", "ferry")


def test_a_person_is_added_with_a_phone_photograph_its_subject_and_a_pin(curator, data, tmp_path):
    visitor = curator.visitor
    phone_photo(tmp_path / "stick/DCIM/IMG_1.JPG", (400, 300))
    curator.open().walk("Faces").tap("Add a person").type("Zo").strike("ë").tap("Done")
    [story] = [row for row in curator.editor.pane.rows if row.isError]
    assert (story.name, story.note) == ("Story", "This must be filled in.")
    curator.tap("Story").type("She came.").tap("Done", "Portrait")
    curator.wait_to_see("IMG_1.JPG").tap("IMG_1.JPG").wait_to_see("Credit")
    ground = visitor.find("Touch the picture’s subject").rect
    curator.tap_at(ground.topLeft() + (ground.center() - ground.topLeft()) / 2)
    curator.tap("Go back", "Next page", "Place", "Choose from the list", "Pin a new place here")
    curator.type("Soda Creek\n").wait().publish()

    exhibit = snapshots.current(data)
    zoe = exhibit.faces[-1]
    assert (zoe.name["en"], zoe.story["en"]) == ("Zoë", "She came.")
    assert zoe.portrait.focus == pytest.approx((25, 25), abs=1)
    place = exhibit.places[zoe.place]
    assert (place.name["en"], round(place.x), round(place.y)) == ("Soda Creek", 50, 50)


def test_a_draft_outlasts_a_time_out_and_every_pane_is_sound_in_french(curator, data):
    visitor = curator.visitor
    curator.open().touch("Gold Rush", across=1).type(" Days").wait()
    visitor.wait(2 * IDLE_SECONDS, step=5)
    assert visitor.at == "Attract"
    assert snapshots.current(data).title["en"] == "Gold Rush"
    wait_until(lambda: record.is_waiting(data))
    assert visitor.begin().hold_the_title().screen.hasDraft

    visitor.view.resize(1920, 1080)
    visitor.settle()
    found = own_faults(curator.tap("Français", "Modifier l’exposition"))
    for taps in (
        ("Sommaire", "Sections", "Visages", "Contenu", "Ada"),
        ("Récit",),
        ("Terminé", "Page suivante", "Lieu"),
        ("Revenir", "Page suivante", "Dernier jour"),
        ("Publier",),
    ):
        found += own_faults(curator.tap(*taps))
    assert not found, "\n".join(found)
    [change] = [card for card in curator.editor.pane.cards if card.verb]
    assert change.after == ["Gold Rush", "Days", ""]


def test_a_draft_whose_edits_come_to_nothing_can_be_thrown_away(curator, data):
    edited = record.Edited(ADA.encode(), f"{ADA}hidden: false\n".encode())
    (data / record.KIOSK_HOME).mkdir()
    record.write(data / record.KIOSK_HOME / record.FILE, {"faces/ada.yaml": edited})
    curator.open().tap("Publish")
    assert not curator.editor.pane.canPublish
    curator.tap("Throw the draft away", "Throw away every change")
    assert not record.is_waiting(data)


def test_goldrush_edit_opens_a_draft_of_a_folder_and_changes_nothing_in_it(tmp_path, data):
    folder = write(tmp_path / "own", MUSEUM)
    command = [sys.executable, "-m", "kiosk", "edit", folder, "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as editor:
        try:
            assert b"kept in a draft" in editor.stdout.readline()
            wait_until((OwnFolder(data, folder).home / "files/faces/ada.yaml").exists, seconds=120)
        finally:
            editor.send_signal(signal.SIGTERM)
        assert (editor.wait(60), b".qml" in editor.stderr.read()) == (0, False)
    assert {path.name for path in folder.rglob("*.*")} == {"exhibit.yaml", "ada.yaml"}
