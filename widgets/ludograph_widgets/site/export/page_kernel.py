"""Runs a page's cells, and carries its widgets' messages as JSON.

The same class runs in the visitor's browser and, when the site is built, in ``rehearsal.py``.
``scripts/manager.js`` is the other end.
"""

import ast
import json
import os
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable, Collection
from typing import Any

os.environ["JUPYTER_WIDGETS_ECHO"] = "0"  # echoes are for a second page on the same kernel

import comm
import ipywidgets as widgets
from comm.base_comm import BaseComm

from ...board.page import Library
from ...board.work import restored_in
from ...drawing import prebuilt
from ...drawing.cell_results import draw_results
from ...markup import typeset
from .addresses import relinked
from .shell import Output, PageShell, Printed

Message = dict[str, Any]


class _PassOverMissingModules(ast.NodeTransformer):
    """``import matplotlib`` in a lesson's first cell must not cost the lesson all its boards."""

    def __init__(self, shows_result: bool) -> None:
        self._shows_result = shows_result

    def visit_Module(self, node: ast.Module) -> ast.Module:
        for k, statement in enumerate(node.body):
            is_result = statement is node.body[-1] and isinstance(statement, ast.Expr)
            is_result &= self._shows_result
            if not is_result and getattr(statement, "module", "") != "__future__":
                guard: Any = ast.parse(
                    "try: pass\n"
                    "except (ModuleNotFoundError, NameError) as _error:\n"
                    "    get_ipython().page_kernel.pass_over(_error)"
                ).body[0]
                guard.body, node.body[k] = [statement], guard
        return node


class PageKernel:
    def __init__(
        self, post: Callable[[str], None], notebook: str, pages: Collection[str], drawn: Any
    ) -> None:
        """``drawn`` is what ``prebuilt`` held when the page was built."""
        self._post, self._notebook, self._pages = post, notebook, pages
        self._missing: ModuleNotFoundError | None = None
        self.shell = PageShell.start(self._show)
        self.shell.page_kernel = self  # type: ignore[attr-defined]
        draw_results(self.shell)
        prebuilt.results = drawn
        sys.stdout = sys.stderr = Printed(self.shell)
        self._carry_messages()
        self._fill_output_widgets()

    def post(self, kind: str, **message: Any) -> None:
        self._post(json.dumps({"kind": kind, **message}))

    def run(self, cell: str, source: str, *, quiet: bool = False, own: bool = False) -> Any:
        """Returns the error that stopped it, if any. A learner's ``own`` code is run strictly."""
        shell, sinks = self.shell, self.shell.sinks
        shell.cell = cell
        shell.allow_more()
        shell.ast_transformers = [] if own else [_PassOverMissingModules(not quiet)]
        if quiet:
            shell.sinks = [lambda output: self._show(output) if "failed" in output else None]
        try:
            result = shell.run_cell(source, store_history=True)
        finally:
            shell.cell, shell.sinks = "", sinks
        return result.error_before_exec or result.error_in_exec

    def pass_over(self, error: Exception) -> None:
        if sys.platform != "emscripten" or not (self._missing or isinstance(error, ImportError)):
            raise error
        if isinstance(error, ModuleNotFoundError):
            self._missing = error
        self.shell.show_left_out(self._missing or error)

    def receive(self, text: str) -> None:
        """Act on a request from the page, and then say that it is done."""
        request, reply = json.loads(text), {}
        match request["kind"]:
            case "run":
                cell = request["cell"]
                error = self.run(
                    cell, request["source"], quiet=request["quiet"], own=request["own"]
                )
                if isinstance(error, NameError) and self._missing:
                    self.shell.show_error(self._missing.with_traceback(None))
                reply = {"failed": bool(error), "restored": restored_in(cell)}
            case "prepare":  # out of its turn, so it must undo nothing that later cells did
                later = dict(self.shell.user_ns)
                self.run(request["cell"], request["source"], quiet=True)
                self.shell.user_ns.update(later)
            case "comm_msg" if target := comm.get_comm_manager().comms.get(request["comm_id"]):
                self.shell.allow_more()
                buffers = [memoryview(b64decode(each)) for each in request["buffers"]]
                target.handle_msg({"content": request, "buffers": buffers})
        self.post("done", id=request["id"], **reply)

    def for_page(self, markup: str) -> str:
        return relinked(markup, self._notebook, self._pages)

    def _show(self, output: Output) -> None:
        if "html" in output:
            output = {**output, "html": self.for_page(output["html"])}
        self.post("output", cell=self.shell.cell, **output)

    def _carry_messages(self) -> None:
        kernel, plain_state = self, widgets.Widget.get_state

        class PageComm(BaseComm):
            def publish_msg(
                self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None,
                **_: Any,
            ) -> None:  # fmt: skip
                encoded = [b64encode(each).decode() for each in buffers or ()]
                about = {"data": data, "metadata": metadata, "buffers": encoded}
                kernel.post(msg_type, comm_id=self.comm_id, **about)

        def get_state(widget: Any, *arguments: Any, **named: Any) -> dict[str, Any]:
            """The page has no MathJax, and its links lead to pages, not notebooks."""
            state = plain_state(widget, *arguments, **named)
            if isinstance(widget, widgets.HTMLMath) and "value" in state:
                state["value"] = self.for_page(typeset(state["value"]))
            elif isinstance(widget, widgets.HTML) and "value" in state:
                state["value"] = self.for_page(state["value"])
            elif isinstance(widget, Library) and "navigation" in state:
                state["navigation"] = self.for_page(state["navigation"])
            return state

        comm.create_comm = PageComm
        widgets.Widget.get_state = get_state

    def _fill_output_widgets(self) -> None:
        """``interact`` shows its results in one. In Jupyter, the front end does the filling."""
        shell = self.shell

        def enter(widget: Any) -> None:
            def add(output: Output) -> None:
                widget.outputs = () if "clear" in output else (*widget.outputs, output)

            shell.sinks.append(add)

        def leave(_widget: Any, _kind: Any, error: BaseException | None, _traceback: Any) -> bool:
            if error:
                shell.show_error(error)
            shell.sinks.pop()
            return True

        widgets.Output.__enter__, widgets.Output.__exit__ = enter, leave
