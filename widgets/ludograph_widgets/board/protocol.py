"""Everything that passes between a Jupyter kernel and the scripts in ``static/``.

A widget's state goes to its script as synchronised traits. The script answers with messages, whose
``do`` names the action. A message's ``data`` travels beside its JSON, as a binary buffer.
"""

from typing import Any, Literal, NotRequired, TypedDict, final

from traitlets import Dict, HasTraits, Int, List, Unicode

# From the page to a picture or a board.


class Click(TypedDict):
    """A click on a cell, or Enter."""

    do: Literal["cell"]
    id: str
    """Such as ``v3`` or ``e0_3``."""
    colour: NotRequired[int]
    """The colour that is picked, on a board."""


class Press(TypedDict):
    """A button under a board that moves in the game."""

    do: Literal["skip", "undo", "redo", "restart", "play_on"]


class Ask(TypedDict):
    """A button that asks for a search. ``watching`` is a heartbeat, without which one stops."""

    do: Literal["ask_hint", "always_hint", "verdict", "watching"]


class PickColour(TypedDict):
    """A colour's disc."""

    do: Literal["colour"]
    colour: int
    """From 1."""


class GoTo(TypedDict):
    """The history's slider."""

    do: Literal["go_to"]
    cursor: int
    """How many moves to show."""


class ChooseSeat(TypedDict):
    """A player's menu."""

    do: Literal["seat"]
    player: str
    """The side, by name."""
    choice: int
    """An index into that player's ``SeatView.options``."""


class PressTool(TypedDict):
    """A button under Tools, or in the set-up bar."""

    do: Literal["save", "link", "review", "set_up", "setup_clear", "setup_cancel", "setup_done"]


class Certify(TypedDict):
    """Certificate, which stops one that is being made; or Checker."""

    do: Literal["prove", "checker"]


class Choose(TypedDict):
    """One of several: a format, a loaded file's encoding, a mark to place, or who moves first."""

    do: Literal["export", "encoding", "setup_mark", "setup_first"]
    choice: str
    """A key of the view's ``formats`` or ``encodings``, or one of its set-up's marks or players."""


class Load(TypedDict):
    """Load game."""

    do: Literal["load"]
    data: NotRequired[bytes]
    """The file, undecoded. An empty file may send none."""


class OpenLink(TypedDict):
    """The page's address holds a game."""

    do: Literal["open_link"]
    code: str
    """What follows ``#game=``."""


ToolMessage = PressTool | Certify | Choose | Load | OpenLink
BoardMessage = Click | Press | Ask | PickColour | GoTo | ChooseSeat | ToolMessage

# From a board to the page.


class Reply(TypedDict):
    """A file to save, a link to show, or a review to open."""

    kind: Literal["download", "link", "review", "opened"]
    """Which of the three; or that the game in the page's address is now on the board."""
    name: NotRequired[str]
    """A download's file name."""
    data: NotRequired[bytes]
    """A download's content."""
    code: NotRequired[str]
    """For a link or a review, the game as it goes in an address."""


# What a picture or a board shows.


class StyleView(TypedDict):
    """A ``drawing.composition.Style``, from the SVG writer. The page applies it as it is."""

    paints: list[str]
    """CSS for the cell's halo, its outline and its name."""
    marks: str
    """SVG for its symbol, note and hint chips, around the origin."""


class CellView(TypedDict):
    """A cell that is not plain."""

    style: int
    """An index into ``PictureView.styles``."""
    flags: list[str]
    """Each becomes a class: inked, focus, last, chosen, best, resist, or absent for a non-edge."""
    colours: list[int]
    """The colours that a hint suggests here."""
    about: str
    """What a screen reader and the tooltip say after the cell's name."""


class PictureView(TypedDict):
    """The patch that turns the bare ``svg`` into the scene."""

    cells: dict[str, CellView]
    """By id. A cell that is left out is plain, or hidden if it is not an edge of the graph."""
    styles: list[StyleView]
    """Each distinct style once. The first two are a plain vertex's and a plain edge's."""
    clickable: str
    """``vertices``, ``edges``, ``both``, or nothing."""
    caption: str
    """The scene's caption."""


class SeatView(TypedDict):
    """A player's menu."""

    player: str
    """The side, by name."""
    options: list[str]
    """Who may play it."""
    chosen: int
    """An index into ``options``."""


class SetupView(TypedDict):
    """The set-up bar."""

    marks: list[str]
    """What may be placed."""
    players: list[str]
    """Who may move first."""
    first: str
    """Who does."""


class ToolsView(TypedDict):
    """The part of a board's view that its tools fill in."""

    tools: dict[str, bool]
    """Whether each action's button is offered."""
    formats: dict[str, str]
    """The label of each export."""
    encodings: dict[str, str]
    """The Encoding menu. It is empty unless the file just loaded may have been misread."""
    encoding: str
    """The one that it was read in, if any."""
    notice: str
    """Speaks of a guessed encoding or a certificate, or reviews a game of the user's own."""
    certifying: bool
    """Whether a certificate is being made or checked."""
    home: str | None
    """The dashboard whose main board this is. Only such a board opens links."""
    moves: list[Any]
    """The whole line of play, as in a saved game."""
    setup: SetupView | None
    """None during play."""


class BoardView(PictureView, ToolsView):
    """Everything on a board. An empty sentence takes no room."""

    summary: str
    """The rules, in a sentence."""
    status: str
    """Whose turn it is, or who has won."""
    prompt: str
    """What to click."""
    last: str
    """The last move."""
    reason: str
    """Why a strategy made it."""
    hint: str
    """What the lit moves are."""
    verdict: str
    """Who wins with best play, once that is asked."""
    complaint: str
    """Why the last action was refused."""
    ink: str
    """The colour of the player that ``status`` names, in games where players own cells."""
    over: bool
    """Whether the position shown is the end of the game."""
    busy: bool
    """Whether a search is running, and wants the heartbeat."""
    colours: int
    """How many colours the game has, or 0."""
    swatches: list[str]
    """CSS for the discs of the first few."""
    needsColour: bool
    """Whether the next click plays a colour."""
    canSkip: bool
    """Whether a person may skip now."""
    skipHint: list[str]
    """The ``kind`` and ``values`` of the hint on skipping."""
    cursor: int
    """How many moves are shown."""
    length: int
    """How many there are, with those that were undone."""
    paused: bool
    """Whether the machine waits: the game has just been opened, or is being looked through."""
    replaying: bool
    """Whether Undo and Redo are called Back and Next."""
    asked: list[bool]
    """Whether Hint, Always hint and Who wins? are on. It is empty if there are no hints."""
    seats: list[SeatView]
    """It is empty if the players are fixed."""


class PictureState(HasTraits):
    svg = Unicode().tag(sync=True)
    """matplotlib's drawing of the bare graph. It is sent again only when the graph changes."""
    view: Any = Dict().tag(sync=True)
    """A ``PictureView``, or a board's ``BoardView``."""


class BoardState(PictureState):
    saved_game = Unicode().tag(sync=True)
    """The game without its moves, by which the page notices that it has changed."""


# A played proof.


class Turn(TypedDict):
    """A button of a proof. ``tell`` gives the answer away, and ``read`` shows the whole proof."""

    do: Literal["next", "back", "restart", "hint", "tell", "retry", "read", "play"]


class Numbered(TypedDict):
    """A step's dot or a case's button, or else one of a task's buttons."""

    do: Literal["step", "choose"]
    number: int
    """From 0."""


ProofMessage = Click | Turn | Numbered


class CaseView(TypedDict):
    """A case's button."""

    label: str
    """HTML."""
    number: int
    """Of its first step."""
    closed: bool
    """Whether each of its steps has been read, and each of its tasks done."""
    current: bool
    """Whether the step shown is in it."""


class ProofView(PictureView):
    """One step of a proof. All text is HTML from ``markup``."""

    title: str
    """Of the whole proof."""
    sound: bool
    """False for an argument with a fault to find, which must not be called a proof."""
    number: int
    """The step shown, from 0."""
    dots: list[str]
    """The classes of each step's dot: ``passed``, ``asks``, and ``opens`` for a case's first."""
    splits: list[list[CaseView]]
    """The cases that enclose this step, each with its siblings, and then any that it opens."""
    words: str
    """What the step says. A name carries the ids of its cells."""
    example: bool
    """Whether the picture is an example of a general argument."""
    instruction: str
    """What to click, while a task is open."""
    choices: list[str]
    """The task's buttons."""
    colours: int
    """How many colours the task's move may have, or 0."""
    swatches: list[str]
    """CSS for the discs of the first few."""
    feedback: str
    """The hints so far, and the verdict on an answer."""
    offers: list[str]
    """The actions of ``Turn`` that can be taken now."""
    done: bool
    """Whether every step is passed."""
    playing: bool
    """Whether the learner has left the proof to play on."""
    whole: str
    """The proof to read straight through, while that is asked for."""
    played: list[str]
    """The cells that were just marked, in order."""
    origins: dict[str, str]
    """For each vertex, the cell of the last drawing from which it comes."""
    merged: dict[str, str]
    """For a vertex of the last drawing that was contracted away, the vertex that it joined."""


# The graph editor.


class Edit(TypedDict):
    """``move`` needs a vertex and a place, ``delete`` one vertex, and ``join`` two."""

    do: Literal["add", "move", "join", "delete", "clear", "undo"]
    vertex: NotRequired[int]
    """The one to move or delete, by its place in the graph's order."""
    ends: NotRequired[list[int]]
    """The two to join, or to part if they are joined."""
    to: NotRequired[list[float]]
    """The x and y to add or move it at. A vertex with none is added near the middle."""


class EditorView(TypedDict):
    """The graph being edited. The script places its shapes, since they must follow a drag."""

    size: tuple[int, int]
    """The canvas's width and height."""
    vertices: list[tuple[str, float, float, float]]
    """Each one's label, half width, x and y."""
    edges: list[tuple[int, int]]
    """Indices into ``vertices``."""
    paints: list[str]
    """CSS for an edge, a vertex, the chosen vertex and a name."""
    canUndo: bool
    """Whether there has been an edit."""


class EditorState(HasTraits):
    sketch: Any = Dict().tag(sync=True)
    """An ``EditorView``."""


# The small widgets.


@final
class Uploaded(TypedDict):
    """A file was picked."""

    name: str
    """The file's name."""
    data: NotRequired[bytes]
    """Its content. An empty file may send none."""


@final
class Refused(TypedDict):
    """A file was picked, and was too large to send."""

    problem: str
    """A sentence that says so."""


class UploadState(HasTraits):
    label = Unicode().tag(sync=True)
    """The button's words."""
    most_bytes = Int(8_000_000).tag(sync=True)
    """A larger file would break the connection."""


class Found(TypedDict):
    """A bookmark found text in the page's address, or a code box was given a code."""

    text: str
    """Unchecked."""


class CodeBoxState(HasTraits):
    owner = Unicode().tag(sync=True)
    """Whose paper is open, if anyone's. An empty code closes it."""


class TextState(HasTraits):
    """Text for the page to keep: in its address, or as a download."""

    name = Unicode().tag(sync=True)
    """What it is kept under."""
    text = Unicode().tag(sync=True)
    """The text."""


class DownloadState(TextState):
    label = Unicode("Download answers").tag(sync=True)
    """The button's words."""


class ReceiptState(HasTraits):
    """Answers that the kernel has recorded, for the page to put into what is handed in."""

    text = Unicode().tag(sync=True)
    """An answers file, which may hold only some of the answers."""
    typed = Dict().tag(sync=True)
    """The ``question`` and the ``instance`` that the panel's text box answers, if it has one."""
    promise = Unicode().tag(sync=True)
    """What to say once the answers are in the notebook."""


class Retyped(TypedDict):
    """The kernel has not confirmed what is in a text box, so here it is again."""

    text: str
    """All of it."""


class LaterAnswers(TypedDict):
    """The notebook holds an answer that never reached this kernel."""

    answers: str
    """An answers file, unchecked."""


class FoundWork(TypedDict):
    """What the browser has kept of the whole course. It is sent as the page opens, and again when
    another tab changes what is kept ``apart``."""

    page: str
    """This notebook's path in the course."""
    pages: dict[str, dict[str, Any]]
    """Unchecked ``course.progress.Pages``. It is answered with entries to keep, or ``clear``."""


class StoreState(HasTraits):
    version = Int().tag(sync=True)
    """Of the work's format. Each version has its own items in the browser's storage."""
    apart = List(Unicode()).tag(sync=True)
    """The names of pages that belong to no course: each holds the answers to an assignment."""


class ListingState(HasTraits):
    description = Unicode().tag(sync=True)
    """The list's name, for screen readers."""
    entries = List(Dict()).tag(sync=True)
    """Each has a ``key``, a ``title``, a ``group``, a ``tag`` and a ``text``."""
    value = Unicode().tag(sync=True)
    """The chosen entry's key. The page sets it too."""


class SliderState(HasTraits):
    description = Unicode().tag(sync=True)
    """The slider's label."""
    min = Int().tag(sync=True)
    """Its left end."""
    value = Int().tag(sync=True)
    """Where it stands. The page sets it too."""
    max = Int().tag(sync=True)
    """Its right end."""
