"""Answers one editor's requests."""

from dataclasses import fields

from kiosk import folders
from kiosk.errors import InputError
from kiosk.exhibit.drafting import differences
from kiosk.exhibit.drafting import requests as asked
from kiosk.exhibit.drafting.draft import Contents, Draft
from kiosk.exhibit.drafting.edits import Edits
from kiosk.exhibit.drafting.origin import OwnFolder, Snapshots
from kiosk.exhibit.drafting.outline import Address, Outline
from kiosk.exhibit.drafting.outlining import outline
from kiosk.exhibit.editing.files import Files
from kiosk.exhibit.loading import load
from kiosk.exhibit.models import Exhibit
from kiosk.exhibit.problems import Loaded
from kiosk.exhibit.reading import written
from kiosk.exhibit.showing import Showable

MOST_UNDOS = 100


class Session:
    def __init__(self, origin: Snapshots | OwnFolder) -> None:
        self._origin, self._draft = origin, Draft(origin.home)
        self._shipped, _ = written.read(folders.SHIPPED_CONTENT, with_items=False)
        self._undos: list[Contents] = []
        self._turn = 0
        self._stamp: str | None = None
        self._loaded: Loaded | None = None
        """The draft as it stands, where it has just been loaded for another reason."""
        self._is_outlined = self._is_told = False
        self._published: Outline
        self._catch_up()

    def close(self) -> None:
        self._draft.close()

    def answer(self, request: asked.Edit | asked.Look | asked.Publish) -> object:
        match request:
            case asked.Look():
                return self.look(request.at)
            case asked.Publish():
                return self.publish()
        return self.edit(request)

    def edit(self, request: asked.Edit) -> Address | None:
        """Gives the address of whatever it made or moved."""
        if isinstance(request, asked.Undo):
            self._undo()
            return None
        turn = request.turn if isinstance(request, asked.Write) else 0
        if not turn or turn != self._turn:
            self._undos = [*self._undos[-MOST_UNDOS:], self._draft.edits]
            if not self._is_outlined:
                self._outline = self._outlined()
        # Each keystroke is made on the file as it first was. So a text that is emptied on the way
        # keeps its place, and one that is refused leaves no half of itself behind.
        self._turn, edits = turn, self._undos[-1]
        self._draft.lay_out(edits)
        try:
            made, edits = self._carried_out(request, edits)
        finally:
            self._keep(edits)
        return made

    def look(self, at: Address | None = None) -> asked.State:
        self._catch_up()
        loaded, self._loaded = self._loaded or load(self._draft.folder), None
        self._outline = self._outlined(loaded)
        news, self._is_told = None if self._is_told else self._published, True
        return asked.State(
            folder=self._draft.folder,
            exhibit=(at and self._with_on_show(at)) or loaded.exhibit,
            outline=self._outline,
            published=news,
            differences=tuple(differences.between(self._published.root, self._outline.root)),
            is_edited=bool(self._draft.edits),
            can_undo=any(each != self._draft.edits for each in self._undos),
            was_overtaken=self._draft.was_overtaken,
        )

    def publish(self) -> bool:
        """False if something else was published first: the changes must then be seen again."""
        if self._origin.stamp() != self._stamp:
            return False
        self._origin.publish(self._draft.folder, self._draft.edits)
        self._draft.keep({})
        self._stamp = None
        return True

    def _catch_up(self) -> None:
        if (stamp := self._origin.stamp()) == self._stamp:
            return
        draft = self._draft
        draft.rest_on(self._origin.files())
        draft.lay_out({})
        try:
            loaded = load(draft.folder)
            self._published = self._outline = self._outlined(loaded)
        finally:
            draft.lay_out(draft.edits)
        self._loaded = None if draft.edits else loaded
        self._is_outlined = not draft.edits
        self._stamp, self._is_told, self._undos, self._turn = stamp, False, [], 0

    def _keep(self, edits: Contents) -> None:
        self._loaded, self._is_outlined = None, False
        self._draft.keep(edits)

    def _undo(self) -> None:
        self._turn, present = 0, self._draft.edits
        while self._undos and self._draft.edits == present:  # Some edits came to nothing.
            self._keep(self._undos.pop())

    def _outlined(self, loaded: Loaded | None = None) -> Outline:
        self._written, _ = written.read(self._draft.folder, self._shipped.languages)
        self._is_outlined = True
        shown, problems = (loaded.exhibit, loaded.problems) if loaded else (None, ())
        return outline(self._written, self._shipped, shown, problems)

    def _files(self) -> Files:
        files = Files(self._draft.folder, self._written)
        files.shipped = self._shipped
        return files

    def _carried_out(self, request: asked.Edit, start: Contents) -> tuple[Address | None, Contents]:
        edits, made = Edits(files := self._files(), self._outline), None
        match request:
            case asked.Discard():
                return None, {}
            case asked.Write():
                for address, value in request.values.items():
                    edits.write(address, value)
            case asked.Add():
                made = edits.add(request)
            case asked.Copy():
                made = edits.copy(request.member)
            case asked.Move():
                made = edits.move(request.member, request.step)
            case asked.Remove():
                edits.remove(request.member)
        return made, {**start, **files.changed(), **edits.copies}

    def _with_on_show(self, address: Address) -> Exhibit | None:
        """None if nothing keeps it from visitors."""
        files = self._files()
        try:
            for entry in self._outline.trail(address):
                for field in fields(Showable):
                    if (bar := entry.child(field.name)) and bar.value not in ("", "false"):
                        files.open(bar.address.file).remove(bar.address.path)
        except InputError:
            return None
        if not files.changed():
            return None
        try:
            self._draft.lay_out({**self._draft.edits, **files.changed()})
            return load(self._draft.folder).exhibit
        finally:
            self._draft.lay_out(self._draft.edits)
