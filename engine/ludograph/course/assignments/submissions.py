"""Gather a class's work from a folder or a zip, as a course site hands it over."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from ...graph_io.unpacking import DAMAGE, is_zip
from .answers import MAX_BYTES, Owner, Work, read_work
from .manifest import Manifest
from .senders import Senders

_CLUTTER = re.compile(r"(^|/)(__MACOSX|\.ipynb_checkpoints|\.DS_Store|Thumbs\.db|\._[^/]*)(/|$)")
_MOST_NESTING = 2
_MOST_IN_A_STUDENTS_ZIP = 200
Problem = tuple[str, str]
"""A file's name or a student's id, and what is the matter."""


@dataclass
class Collection:
    work: dict[str, Work] = field(default_factory=dict)
    files: dict[str, list[str]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    refused: dict[str, list[Problem]] = field(default_factory=dict)
    """For each student, the files that seem to be theirs and cannot be graded."""


def _files(path: Path) -> Iterator[tuple[str, bytes | str]]:
    """Each file's name, with its bytes or with why they cannot be had."""
    path.stat()
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        name = file.name if file == path else file.relative_to(path).as_posix()
        if file.is_dir() or _CLUTTER.search(name):
            continue
        try:
            with file.open("rb") as stream:
                data = stream.read(MAX_BYTES + 1)
                yield from _members(name, stream, 1) if is_zip(data) else [(name, data)]
        except OSError as error:
            yield name, f"the file cannot be read ({error.strerror})"


def _members(name: str, stream: IO[bytes], depth: int) -> Iterator[tuple[str, bytes | str]]:
    try:
        archive = zipfile.ZipFile(stream)
    except (*DAMAGE, ValueError):
        yield name, "the zip archive is damaged or cut short"
        return
    members = [m for m in archive.infolist() if not (m.is_dir() or _CLUTTER.search(m.filename))]
    if depth > _MOST_NESTING or (depth > 1 and len(members) > _MOST_IN_A_STUDENTS_ZIP):
        yield name, "the zip archive is nested too deeply or holds too many files: unpack it"
        return
    for member in sorted(members, key=lambda member: member.filename):
        inner = f"{name}/{member.filename}"
        # zipfile keeps to a size limit only for these two methods.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            yield inner, "the zip archive uses an unusual compression: unpack it"
            continue
        try:
            with archive.open(member) as opened:
                data = opened.read(MAX_BYTES + 1)
        except DAMAGE:
            yield inner, "the file is damaged or encrypted"
            continue
        nested = is_zip(data) and len(data) <= MAX_BYTES
        yield from _members(inner, io.BytesIO(data), depth + 1) if nested else [(inner, data)]


def collect(path: Path, manifest: Manifest) -> Collection:
    """A file belongs to the student named inside it. Of two answers, the later counts."""
    tokens = {student.id: student.owner.token for student in manifest.students}
    found, senders = Collection(), Senders(manifest)
    for name, data in _files(path):
        claimed = ""
        try:
            if isinstance(data, str):
                raise ValueError(data)
            claimed = (work := read_work(data)).owner.student
            _check_owner(work.owner, manifest.id, tokens)
        except ValueError as error:
            sender = senders.of(name, data, claimed)
            whose = f" (it seems to be from {sender})" if sender else ""
            found.problems.append((name, f"not graded: {error}{whose}"))
            if sender:
                found.refused.setdefault(sender, []).append((name.split("/")[-1], str(error)))
            continue
        student, notes = work.owner.student, list(work.notes)
        named = tokens.keys() & re.findall(r"[^\W_]{4,}", name)
        if named and student not in named:
            notes.append(f"named for {min(named)}, but it is {student}'s work, and counts so")
        kept = found.work.setdefault(student, work)
        earlier = found.files.setdefault(student, [])
        if earlier:
            same = kept.answers == work.answers
            how = "the same answers" if same else "other answers, and the later of each counts"
            notes.append(f"{student} also handed in {earlier[0]}, with {how}")
            if kept.code and work.code and kept.code != work.code:
                notes.append("its code differs too: the notebook with the latest answer counts")
            newer = _last_time(work) >= _last_time(kept)
            kept.code = {**kept.code, **work.code} if newer else {**work.code, **kept.code}
            kept.take(work.answers)
        earlier.append(name)
        found.problems += [(name, note) for note in notes]
    return found


def _last_time(work: Work) -> str:
    return max((answer.time for answer in work.answers.values()), default="")


def _check_owner(owner: Owner, assignment: str, tokens: dict[str, str]) -> None:
    if owner.assignment != assignment:
        raise ValueError(f"it is for the assignment {owner.assignment[:40]!r}, not {assignment!r}")
    if owner.student not in tokens:
        raise ValueError(f"its student, {owner.student[:80]!r}, is not in the manifest")
    if owner.token != tokens[owner.student]:
        raise ValueError(f"it was not issued to {owner.student} with this manifest's seed")
