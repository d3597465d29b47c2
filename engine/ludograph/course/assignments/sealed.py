"""A class's papers in one public text, in which a student's code opens their own paper alone.

A code is 80 random bits, so it needs no slow hash. The cipher is made of the standard library's
HMAC-SHA-256 and SHAKE-256, since a browser's Python has no other: the paper's HMAC both proves it
unchanged and starts its key stream.
"""

import hashlib
import hmac
import json
import re
import secrets
import unicodedata
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass

from ...records.versions import check_version, parse_json
from .formats import VERSION, Table, entry, within
from .manifest import Manifest, Student

_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's: no I, L or O, which pass for 1 and 0."""
_LENGTH = 16
_TAG_BYTES = 32


@dataclass(frozen=True)
class Unsealed:
    name: str
    instructions: str
    paper: str
    """As ``read_paper`` takes it."""
    wording: dict[str, list[str]]
    """For each question, the lecturer's prompt and our own words."""


def new_code() -> str:
    return tidy_code("".join(secrets.choice(_SIGNS) for _ in range(_LENGTH)))


def tidy_code(typed: str) -> str:
    """In fours, whatever its case and spacing, and even if it is the end of a link."""
    text = unicodedata.normalize("NFKC", typed.rpartition("code=")[2]).upper()
    signs = re.sub(r"[\W_]", "", text).translate(str.maketrans("OIL", "011"))
    if len(signs) != _LENGTH:
        raise ValueError(f"A code has {_LENGTH} letters and digits, and that has {len(signs)}")
    if strange := sorted(set(signs) - set(_SIGNS)):
        raise ValueError(f"No code has the sign {strange[0]}: check it against your own")
    return "-".join(signs[k : k + 4] for k in range(0, _LENGTH, 4))


def seal(manifest: Manifest, codes: dict[str, str]) -> str:
    """``codes`` has one for each student's id. The text shows neither ids nor their order."""
    papers = {}
    for student in manifest.students:
        code = codes[student.id]
        plain = zlib.compress(json.dumps(_contents(manifest, student)).encode())
        tag = _keyed(code, manifest.id, "tag", plain)
        sealed = tag + _masked(plain, _keyed(code, manifest.id, "mask", tag))
        papers[_keyed(code, manifest.id, "label").hex()[:16]] = b64encode(sealed).decode()
    whole = {"ludograph_homework": VERSION, "assignment": manifest.id, "papers": papers}
    return json.dumps(whole, sort_keys=True)


def unseal(text: str, typed: str) -> Unsealed:
    table = check_version(parse_json(text.encode()), "ludograph_homework", "homework", VERSION)
    code, assignment = tidy_code(typed), entry(table, "assignment", str)
    papers, label = entry(table, "papers", Table), _keyed(code, assignment, "label").hex()[:16]
    if label not in papers:
        raise ValueError(
            "That code opens no paper here. Check it, and that it is for this homework"
        )
    with within("This page's copy of your paper is damaged. Tell your lecturer"):
        sealed = b64decode(entry(papers, label, str))
        tag = sealed[:_TAG_BYTES]
        plain = _masked(sealed[_TAG_BYTES:], _keyed(code, assignment, "mask", tag))
        if not hmac.compare_digest(tag, _keyed(code, assignment, "tag", plain)):
            raise ValueError("it has been changed")
    return Unsealed(**json.loads(zlib.decompress(plain)))


def _contents(manifest: Manifest, student: Student) -> Table:
    wording = {task.id: [task.prompt, task.asked()] for task in student.tasks}
    paper = json.dumps(student.paper())
    return vars(Unsealed(student.full_name, manifest.instructions, paper, wording))


def _keyed(code: str, assignment: str, purpose: str, data: bytes = b"") -> bytes:
    key = hmac.digest(code.encode(), f"{purpose} {assignment}".encode(), "sha256")
    return hmac.digest(key, data, "sha256")


def _masked(data: bytes, key: bytes) -> bytes:
    stream = hashlib.shake_256(key).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, stream, strict=True))
