"""What the editor asks of its child process, and what it is told."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

from kiosk.exhibit.drafting.outline import Address, Outline
from kiosk.exhibit.models import Exhibit

Given = str | list[str] | Mapping[str, str] | Path
"""A text is by language, and names only those to change. A file is copied in. Empty removes."""


@dataclass(frozen=True)
class Write:
    values: Mapping[Address, Given]
    turn: int = 0
    """Writes that share a number are one edit, as the keystrokes in a field are."""


@dataclass(frozen=True)
class Add:
    """For what is named after its title: an item with a file of its own, a section, a place."""

    to: Address
    title: Mapping[str, str]
    rest: Mapping[str, str] = field(default_factory=dict)
    named_at: Address | None = None
    """A field that is to name it."""


@dataclass(frozen=True)
class Copy:
    member: Address


@dataclass(frozen=True)
class Remove:
    member: Address


@dataclass(frozen=True)
class Move:
    member: Address
    step: int


@dataclass(frozen=True)
class Undo:
    """Of the last edit, or of throwing the draft away."""


@dataclass(frozen=True)
class Discard:
    pass


Edit = Write | Add | Copy | Remove | Move | Undo | Discard


@dataclass(frozen=True)
class Look:
    at: Address | None = None
    """Is put on show in the answer's exhibit, even if it is hidden or out of date."""


@dataclass(frozen=True)
class Publish:
    pass


class Verb(StrEnum):
    REMOVED = auto()
    ADDED = auto()
    CHANGED = auto()
    REORDERED = auto()


@dataclass(frozen=True)
class Difference:
    verb: Verb
    before: Address | None
    after: Address | None


@dataclass(frozen=True, kw_only=True)
class State:
    folder: Path
    exhibit: Exhibit
    outline: Outline
    published: Outline | None
    """What the draft is laid over. None if that is as it was in the last answer."""
    differences: tuple[Difference, ...]
    is_edited: bool
    """It can be so with no differences, as when a key is given the value that it had by default."""
    can_undo: bool
    was_overtaken: bool
    """Whether something else has been published since the draft was begun."""
