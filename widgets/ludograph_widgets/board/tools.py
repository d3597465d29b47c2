"""What a board can do besides play: files, links, exports, set-up, and surviving a reload."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from typing import TYPE_CHECKING, Any

from ludograph import Game, Record, RecordError
from ludograph.records import links
from ludograph.records.files import parse_records
from ludograph.records.saved_format import encode_move

from ..drawing.exports import FORMATS, exported
from ..drawing.geometry import check_drawable
from .set_up import Setup

if TYPE_CHECKING:
    from .widget import Board

_boards_made: Counter[str] = Counter()


class Tools:
    def __init__(self, board: Board, home: str | None) -> None:
        self._board = board
        self._sitting = board.sitting
        self._home = home
        self._saved: tuple[Game | None, str] = None, ""
        self.setup: Setup | None = None
        self.may_change_game = board.sitting.hints_allowed
        # A reloaded page runs the same cells again, so its boards get the same keys.
        digest = hashlib.sha256(self.saved_game().encode()).hexdigest()[:16]
        _boards_made[digest] += 1
        self.key: str | None = home or f"{digest}-{_boards_made[digest]}"
        """The name under which a Voila page keeps this board's game; None keeps nothing."""

    def saved_game(self) -> str:
        """The game as JSON, or nothing if it cannot be saved."""
        game = self._sitting.game
        if self._saved[0] is not game:
            try:
                self._saved = game, Record(game).to_json()
            except RecordError:
                self._saved = game, ""
        return self._saved[1]

    def view(self) -> dict[str, Any]:
        sitting, saveable = self._sitting, bool(self.saved_game())
        offered = {
            "set_up": self.may_change_game and not self.setup and Setup.suits(sitting.game),
            "load": self.may_change_game,
            "save": saveable,
            "link": saveable and sitting.hints_allowed,
            "review": saveable and sitting.hints_allowed and self._home != "review",
        }
        view = {
            "tools": [name for name, shown in offered.items() if shown],
            "formats": {name: label for name, (label, _) in FORMATS.items()},
            "key": self.key if saveable else None,
            "home": self._home,
            "moves": list(map(encode_move, sitting.moves)) if saveable else [],
            "setup": self.setup and self.setup.view(),
        }
        if self.setup:
            view.update(status="Setting up.", last="", reason="", verdict="", ink="")
        return view

    @property
    def _shown(self) -> Record:
        return Record(self.setup.game) if self.setup else self._sitting.record

    def obey(self, action: str | None, message: dict[str, Any]) -> None:
        if action == "save":
            self._download("game.json", self._shown.to_json().encode())
        elif action == "export":
            chosen = message["format"]
            data = exported(self._shown, chosen, self._board.current_scene())
            self._download(FORMATS[chosen][1], data)
        elif action in ("link", "review"):
            self._board.send({"kind": action, "code": links.pack(self._shown)})
        elif self.may_change_game:
            self._change_game(action, message)

    def restore(self, message: dict[str, Any]) -> None:
        record = Record.from_data({**json.loads(message["game"]), "moves": message["moves"]})
        if self.may_change_game or record.game == self._sitting.game:
            self.load(record, message["cursor"])

    def load(self, record: Record, cursor: int | None = None) -> None:
        check_drawable(record.game.graph)
        self.setup = None
        if not self._home and record.game == self._sitting.game:
            record = Record(self._sitting.game, record.moves)  # a lesson's strategy stays seated
        self._sitting.load(record, cursor)

    def _change_game(self, action: str | None, message: dict[str, Any]) -> None:
        if action == "load":
            self.load(_only_record(message["text"]))
        elif action == "open_link":
            self.load(links.unpack(message["code"]))
        elif action == "set_up":
            self.setup = Setup(self._sitting.position)
        elif self.setup is None:
            return
        elif action == "setup_mark":
            self.setup.mark = self.setup.marks[message["choice"]]
        elif action == "setup_first":
            self.setup.change(first=message["player"])
        elif action == "setup_clear":
            self.setup.change(preset={})
        elif action == "setup_done":
            self.load(Record(self.setup.game))
        elif action == "setup_cancel":
            self.setup = None

    def _download(self, name: str, data: bytes) -> None:
        self._board.send({"kind": "download", "name": name}, [data])


def _only_record(text: str) -> Record:
    if text.strip() and not text.lstrip("\ufeff \t\r\n").startswith("{"):
        raise RecordError("that file is not a saved game: Load game opens what Save game wrote")
    records = parse_records(text)
    first = next(records, RecordError("the file is empty"))
    if isinstance(first, RecordError):
        raise RecordError(f"that file was not loaded: {first}")
    if next(records, None) is not None:
        raise RecordError("that file holds several games, and a board shows one")
    return first
