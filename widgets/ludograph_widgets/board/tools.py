"""What a board can do besides play: files, links, exports, certificates and set-up."""

from collections.abc import Callable

from ludograph import Game, Record, RecordError, Scene
from ludograph.certificates.making import has_certificates
from ludograph.core import registry
from ludograph.core.arguments import one_of
from ludograph.core.text import ENCODINGS, decode
from ludograph.records import links
from ludograph.records.files import parse_records
from ludograph.records.saved_format import encode_move

from ..drawing.exports import FORMATS, exported
from ..drawing.geometry import check_drawable
from .certifying import Certifying, checker_file, holds_certificate
from .own_review import review_in_place
from .protocol import Reply, ToolMessage, ToolsView
from .set_up import Setup
from .sitting import Sitting

_BEFORE_JSON = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
"""The bytes of byte-order marks and of blank space, in any encoding."""
_NO_LINK = "This game has no Link, because the playground does not have its rules."
_SEND_A_FILE = " To share a position, send this notebook and the file from Save game."


class Tools:
    def __init__(self, sitting: Sitting, home: str | None) -> None:
        self._sitting = sitting
        self.home = home
        self._saved: tuple[Game | None, str] = None, ""
        self.setup: Setup | None = None
        self.guessed_file = b""
        """The file just loaded, while the Encoding menu offers to read it again."""
        self._encoding = self._notice = ""
        self._review = "", sitting.history[-1]
        """The words of a review in place, and the last step of the line that they are about."""
        self.may_change_game = sitting.hints_allowed
        self.certifying = Certifying()

    def saved_game(self) -> str:
        """The game as JSON, or nothing if it cannot be saved."""
        game = self._sitting.game
        if self._saved[0] is not game:
            try:
                self._saved = game, Record(game).to_json()
            except RecordError:
                self._saved = game, ""
        return self._saved[1]

    @property
    def _built_in(self) -> bool:
        """The dashboards have kernels of their own, which know no other rules."""
        return any(type(self._sitting.game) is registry.games[name] for name in registry.reserved)

    @property
    def _may_prove(self) -> bool:
        """A certificate gives away the winning moves, as hints do."""
        return self._sitting.hints_allowed and not self.setup

    def view(self) -> ToolsView:
        sitting, saveable = self._sitting, bool(self.saved_game())
        changes, shares = self.may_change_game, saveable and sitting.hints_allowed
        offered = {"load": changes, "save": saveable, "link": shares and self._built_in}
        offered["set_up"] = changes and not self.setup and Setup.suits(sitting.game)
        offered["review"] = shares and self.home != "review"
        certifying = self.certifying
        provable = saveable and self._may_prove and has_certificates(sitting.game)
        offered["prove"] = provable or certifying.job is not None
        offered["checker"] = provable
        review, end = self._review
        notice = (
            f"{review * (end is sitting.history[-1])} {certifying.notice(sitting.game)}".strip()
        )
        if sitting.hints_allowed and not self._built_in:
            notice = f"{notice} {_NO_LINK}{_SEND_A_FILE * saveable}".strip()
        return {
            "tools": offered,
            "formats": {name: label for name, (label, _) in FORMATS.items()},
            "encodings": ENCODINGS if self.guessed_file else {},
            "encoding": self._encoding,
            "notice": self._notice if self.guessed_file else notice,
            "certifying": certifying.job is not None,
            "home": self.home,
            "moves": list(map(encode_move, sitting.moves)) if saveable else [],
            "setup": self.setup.view() if self.setup else None,
        }

    def obey(self, message: ToolMessage, scene: Callable[[], Scene]) -> Reply | None:
        shown = Record(self.setup.game) if self.setup else self._sitting.record
        match message["do"]:
            case "save":
                return {"kind": "download", "name": "game.json", "data": shown.to_json().encode()}
            case "export":
                data = exported(shown, message["choice"], scene())
                return {"kind": "download", "name": FORMATS[message["choice"]][1], "data": data}
            case "prove" if self.certifying.job:
                self.certifying.stop()
            case "prove" if self._may_prove:
                self.certifying.make(shown)
            case "checker":
                return checker_file()
            case "link" if not self._built_in:
                pass
            case "review" if not self._built_in:
                if self._sitting.hints_allowed and not self.setup:
                    self._review = review_in_place(self._sitting), self._sitting.history[-1]
            case "link" | "review":
                return {"kind": message["do"], "code": links.pack(shown)}
            case _ if not self.may_change_game:
                pass
            case "load":
                self._read(message.get("data", b""))
            case "encoding" if self.guessed_file:
                self._read(self.guessed_file, one_of("encoding", message["choice"], (*ENCODINGS,)))
            case "open_link":
                self.load(links.unpack(message["code"], check_drawable))
                return {"kind": "opened"}
            case "set_up":
                self.setup, self.guessed_file = Setup(self._sitting.position), b""
            case "setup_mark" if self.setup:
                self.setup.pick(message["choice"])
            case "setup_first" if self.setup:
                self.setup.change(first=message["choice"])
            case "setup_clear" if self.setup:
                self.setup.change(preset={})
            case "setup_done" if self.setup:
                self.load(Record(self.setup.game))
            case "setup_cancel":
                self.setup = None
        return None

    def work(self, seconds: float) -> Reply | None:
        """Go on with a certificate. A finished one is saved, or played against if it was loaded."""
        if (made := self.certifying.work(seconds)) is None:
            return None
        if not self.certifying.opening:
            return {"kind": "download", "name": "certificate.json", "data": made.to_json().encode()}
        self.load(made.record)
        self.certifying.seat(made, self._sitting)
        return None

    def load(self, record: Record, cursor: int | None = None, wait: bool = True) -> None:
        """With ``wait``, the machine leaves the position as it is until it is told to play on."""
        self.setup, self.guessed_file = None, b""
        self.certifying.close(self._sitting)
        if not self.home and record.game == self._sitting.game:
            record = Record(self._sitting.game, record.moves)  # a lesson's strategy stays seated
        self._sitting.load(record, cursor, wait)

    def _read(self, data: bytes, encoding: str | None = None) -> None:
        self.guessed_file = b""
        if data.lstrip(_BEFORE_JSON)[:1] not in (b"{", b""):
            raise RecordError("that file is not a saved game: Load game opens what Save game wrote")
        text = None
        try:
            if holds_certificate(text := decode(data, encoding)):
                self.certifying.open(text)
            else:
                self.load(_only_record(text))
        finally:  # a file that failed may do better in another encoding
            self._notice = text.notice if text else ""
            self._encoding = encoding or ("cp1252" if self._notice else "")
            self.guessed_file = data if text is None or self._encoding else b""


def _only_record(text: str) -> Record:
    records = parse_records(text, check_drawable)
    first = next(records, RecordError("the file is empty"))
    if isinstance(first, RecordError):
        raise RecordError(f"that file was not loaded: {first}")
    if next(records, None) is not None:
        raise RecordError("that file holds several games, and a board shows one")
    return first
