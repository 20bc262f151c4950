"""Lists what the draft changes, and publishes it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Slot

from kiosk.exhibit.drafting import requests as asked
from kiosk.exhibit.drafting.outline import HIDDEN, Address, Entry, Outline, Sort
from kiosk.exhibit.labels import own_name
from kiosk.exhibit.serving import Refusal
from kiosk.ui.editor.choosing import Option, OptionsViewModel
from kiosk.ui.editor.pane import Bench, PaneViewModel
from kiosk.ui.kit.bindable import Info
from kiosk.ui.kit.picture import PictureInfo
from kiosk.ui.runtime.screen import Act

CARDS = 5
CLOSING_SECONDS = 6
"""After a publish, a kiosk goes back to its visitors by itself."""
_CONTEXT = 28
_ERROR = "error"


class ChangeInfo(Info):
    verb: str = ""
    """One of `Verb`, hidden, shown or error. Empty for a place on the page that holds nothing."""
    heading: str = ""
    where: str = ""
    before: Sequence[str] = ()
    """What comes ahead of the change, what was changed, and what follows."""
    after: Sequence[str] = ()
    picture: PictureInfo | None = None
    canVisit: bool = False


@dataclass(frozen=True)
class _Change:
    verb: str
    where: str
    address: Address | None
    before: Sequence[str] = ()
    after: Sequence[str] = ()


class ReviewViewModel(PaneViewModel):
    cards: Sequence[ChangeInfo]
    page: int = 0
    pages: int = 1
    summary: str = ""
    note: str = ""
    isError: bool = False
    canPublish: bool = False
    canDiscard: bool = False
    working: bool = False
    published: bool = False
    closing: float = 0
    """How far it is, from 0 to 1, to closing by itself."""
    closes: bool

    def __init__(self, bench: Bench, folder: str, finish: Act) -> None:
        """With no `folder`, it is the kiosk that is published to."""
        super().__init__(bench)
        self.title, self.closes = self.say("editor.review"), not folder
        self.cards = [ChangeInfo() for _ in range(CARDS)]
        self._folder, self._finish = folder, finish
        self._changes: list[_Change] = []
        self._refusal = ""
        self._is_fresh = False
        bench.draft.check()

    def advance(self, seconds: float) -> None:
        if self.published and self.closes:
            self.closing += seconds / CLOSING_SECONDS
            if self.closing >= 1:
                self._finish()
        elif self._is_fresh == self.bench.draft.is_busy:
            self.refresh()

    def refresh(self) -> None:
        draft, wording = self.bench.draft, self.bench.wording
        state = draft.state
        assert state
        self._is_fresh = not draft.is_busy
        if self.working or self.published:
            return
        if not self._is_fresh:
            self.summary, self.canPublish = self.say("editor.checking"), False
            return
        errors = [
            _Change(_ERROR, self._where(entry, state.outline), entry.address, after=("", said, ""))
            for entry, problem in state.outline.errors
            if (said := wording.problem(entry, problem))
        ]
        changes = [change for each in state.differences for change in self._told(each)]
        self._changes = errors + changes
        self.canPublish, self.canDiscard = bool(changes) and not errors, state.is_edited
        self.summary = self.say("editor.no_changes")
        if changes:
            key = "editor.will_save" if self._folder else "editor.will_publish"
            self.summary = wording.say(key, count=len(state.differences), folder=self._folder)
        self.isError = bool(errors or self._refusal)
        self.note = self._refusal or (self.say("editor.overtaken") if state.was_overtaken else "")
        if errors:
            self.summary = wording.say("editor.mend_first", count=len(errors))
        self.pages = max(1, -(-len(self._changes) // CARDS))
        self.turn(0)

    @Slot(int)
    def turn(self, pages: int) -> None:
        self.page = max(0, min(self.page + pages, self.pages - 1))
        shown = self._changes[self.page * CARDS :]
        for place, card in enumerate(self.cards):
            change = shown[place] if place < len(shown) else _Change("", "", None)
            entry = self.bench.outline.find(change.address) if change.address else None
            with card.at_once():
                card.verb, card.where, card.canVisit = change.verb, change.where, bool(entry)
                card.heading = self.say(f"editor.verb_{change.verb}") if change.verb else ""
                card.before, card.after = change.before, change.after
                is_pictured = entry and entry.sort is Sort.RECORD
                card.picture = self.bench.picture(entry) if entry and is_pictured else None

    @Slot(int)
    def visit(self, place: int) -> None:
        for change in self._changes[self.page * CARDS + place :][:1]:
            if change.address and not (self.working or self.published):
                self.bench.edit(change.address)

    @Slot()
    def publish(self) -> None:
        if self.canPublish:
            self.working, self.canPublish, self.canDiscard = True, False, False
            self.summary, self.note = self.say("editor.publishing"), ""
            self.bench.draft.publish(self._hear)

    @Slot()
    def discard(self) -> None:
        throw_away = partial(self.bench.draft.edit, asked.Discard())
        options = [
            Option(self.say("editor.keep_draft"), lambda: None, icon="check"),
            Option(self.say("editor.discard_all"), throw_away, icon="edit-bin"),
        ]
        title, help_ = self.say("editor.discard"), self.say("editor.discard_help")
        self.bench.open(OptionsViewModel(self.bench, title, options, help_))

    @Slot()
    def finish(self) -> None:
        self._finish()

    def _hear(self, answer: bool | Refusal) -> None:
        self.working, self.published, self._refusal = False, answer is True, ""
        if isinstance(answer, Refusal):
            self._refusal = f"{self.say('editor.not_published')} {answer.reason}".strip()
        if self.published:
            self.title, self.isError = self.say("editor.published"), False
            key = "editor.is_saved_to" if self._folder else "editor.is_live"
            self.summary = self.bench.wording.say(key, folder=self._folder)
        self.refresh()

    def _where(self, entry: Entry, outline: Outline) -> str:
        trail = outline.trail(entry.address)
        if len(trail) > 1 and trail[-2].sort is Sort.LIST and not entry.children:
            trail.pop()  # It would be named by the very words that are shown under it.
        return self.bench.wording.trail(trail, outline, self.bench.preview.language)

    def _told(self, difference: asked.Difference) -> Iterator[_Change]:
        bench, then, now = self.bench, self.bench.draft.published, self.bench.outline
        assert then
        old = then.find(difference.before) if difference.before else None
        new = now.find(difference.after) if difference.after else None
        where = self._where(new, now) if new else self._where(old, then) if old else ""
        tell = partial(_Change, difference.verb, address=difference.after)

        def value(entry: Entry | None, outline: Outline) -> str:
            return bench.wording.value(entry, outline, bench.preview.language) if entry else ""

        if old and new and new.key == HIDDEN and (owner := now.parent(new.address)):
            yield _Change(
                "hidden" if new.is_on else "shown", self._where(owner, now), owner.address
            )
        elif old and new and new.sort is Sort.TEXT:
            for code in dict.fromkeys((*new.texts, *old.texts)):
                was, is_now = old.texts.get(code, ""), new.texts.get(code, "")
                if was != is_now:
                    before, after = excerpts(was, is_now)
                    which = f" ({own_name(code)})" if len(now.languages) > 1 else ""
                    yield tell(where + which, before=before, after=after)
        else:
            was, is_now = value(old, then), value(new, now)
            is_named_already = not (old and new) and where.endswith(was + is_now)
            before, after = ((), ()) if is_named_already else excerpts(was, is_now)
            if new and not old and (status := ". ".join(bench.wording.status(new, bench.today()))):
                after = "", status, ""
            yield tell(where, before=before, after=after)


def excerpts(old: str, new: str) -> tuple[Sequence[str], Sequence[str]]:
    """Of each text that is not empty: the words that differ, between a few that do not."""
    was, now = (text.replace("\n", " ¶ ").split() for text in (old, new))
    start = _alike(was, now)
    end = _alike(was[start:][::-1], now[start:][::-1])
    ahead, behind = " ".join(was[:start]), " ".join(was[len(was) - end :])
    if len(ahead) > _CONTEXT:
        ahead = "…" + ahead[-_CONTEXT:].partition(" ")[2]

    def excerpt(words: list[str]) -> Sequence[str]:
        return (ahead, " ".join(words[start : len(words) - end]), behind) if words else ()

    return excerpt(was), excerpt(now)


def _alike(was: list[str], now: list[str]) -> int:
    """How many words both start with."""
    pairs = enumerate(zip(was, now, strict=False))
    return next((index for index, (old, new) in pairs if old != new), min(len(was), len(now)))
