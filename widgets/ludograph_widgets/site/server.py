"""Voila, narrowed to the course's pages, with preheated kernels and a limit on visitors."""

import os
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import tornado.web
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from tornado.ioloop import IOLoop
from traitlets import Int, Unicode
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from ..markup import html
from . import EXTENSIONS, JUPYTER_FILES
from .pages import PLAYGROUND, front_page, pages_in
from .sockets import socket_folder

KEPT_READY = 2
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'"
_KEPT_ROUTES = (
    "/api/kernels/",
    "/voila/templates/",
    "/voila/static/",
    "/voila/api/themes/",
    "/voila/api/shutdown/",
    "/voila/query/",
    "/voila/labextensions/",
)
"""Of Voila's routes, those that a page needs. The rest list or hand out files."""


class VisitorKernels(KernelSpecManager):
    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            argv=[sys.executable, "-m", f"{__package__}.visitor_kernel", "-f", "{connection_file}"],
            display_name="Python 3",
            language="python",
            # A pool of threads in every kernel would cost memory and gain nothing.
            env={"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
        )


def _refuse(handler: tornado.web.RequestHandler, status: int, words: str) -> None:
    handler.set_status(status)
    handler.finish(html("site.refusal", words, handler.settings["base_url"]))


class Missing(tornado.web.RequestHandler):
    def prepare(self) -> None:
        _refuse(self, 404, "There is no such page.")


class Visit:
    """A page's place on the site, from its request until its kernel ends.

    Voila does not say which kernel it gives a page, so this stands in for its kernel manager.
    """

    def __init__(self, kernels: Any) -> None:
        self._kernels = kernels
        self.kernel_id: str | None = None
        self.loading = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self._kernels, name)

    @property
    def over(self) -> bool:
        return not self.loading and self.kernel_id not in self._kernels

    async def start_kernel(self, **options: Any) -> str | None:
        self.kernel_id = await self._kernels.start_kernel(**options)
        return self.kernel_id

    async def get_rendered_notebook(self, **options: Any) -> tuple[Any, ...]:
        *rendered, self.kernel_id = await self._kernels.get_rendered_notebook(**options)
        # The wait in the pool must not count against the visitor's idle time.
        self._kernels.get_kernel(self.kernel_id).last_activity = datetime.now(UTC)
        return *rendered, self.kernel_id


async def _end_if_abandoned(kernels: Any, kernel_id: str | None) -> None:
    if kernel_id in kernels and not kernels.kernel_model(kernel_id)["connections"]:
        await kernels.shutdown_kernel(kernel_id)


class Page(TornadoVoilaHandler):
    _visit: Visit
    _left = False

    @property
    def kernel_manager(self) -> Any:
        return self._visit

    def should_use_rendered_notebook(self, notebook: Any, pool_size: int, *_: Any) -> Any:
        """The browser applies the theme, so every address can have a preheated kernel."""
        return bool(notebook and pool_size)

    def on_connection_close(self) -> None:
        self._left = True

    async def get(self, path: str = "") -> None:
        site: Site = self.settings["voila"]
        self._visit = visit = Visit(site.kernel_manager)
        if path not in pages_in(Path(site.root_dir)):
            _refuse(self, 404, "There is no such page.")
        elif not site.admit(visit):
            _refuse(self, 503, "The site is full. Try again in a minute.")
        else:
            try:
                # Without this cookie, a closing page may not shut its kernel down.
                _ = self.xsrf_token
                await super().get(path)
            finally:
                visit.loading = False
                wait = 0 if self._left else site.connect_seconds
                IOLoop.current().call_later(
                    wait, _end_if_abandoned, site.kernel_manager, visit.kernel_id
                )


class Connection(VoilaKernelWebsocketHandler):
    """A page's line to its kernel. The page's own goodbye is often lost as the tab closes."""

    def on_close(self) -> None:
        super().on_close()
        wait = self.settings["voila"].reconnect_seconds
        IOLoop.current().call_later(wait, _end_if_abandoned, self.kernel_manager, self.kernel_id)


class Site(Voila):
    preheated = Int(KEPT_READY, help="Kernels made ready at the start.").tag(config=True)
    preheated_page = Unicode(PLAYGROUND, help="The page that they show.").tag(config=True)
    most_visitors = Int(60, help="The most pages open at once.").tag(config=True)
    idle_seconds = Int(1800, help="How long an untouched page keeps its kernel.").tag(config=True)
    connect_seconds = Int(60, help="How long a page may take to reach its kernel.").tag(config=True)
    reconnect_seconds = Int(20, help="How long a cut line may take to mend.").tag(config=True)
    first_theme = Unicode("system", help="The theme until a visitor picks one.").tag(config=True)
    _visits: tuple[Visit, ...] = ()

    @property
    def connection_url(self) -> str:
        """Voila adds the base URL to this, when it opens a browser."""
        return super().connection_url.removesuffix(self.base_url)

    def admit(self, visit: Visit) -> bool:
        present = [each for each in self._visits if not each.over]
        self._visits = (*present, visit)[: self.most_visitors]
        return visit in self._visits

    def initialize(self, argv: list[str] | None = None) -> None:
        paths = filter(None, (str(JUPYTER_FILES), os.environ.get("JUPYTER_PATH")))
        os.environ["JUPYTER_PATH"] = os.pathsep.join(paths)
        self.parse_command_line(argv)
        folder = Path(self.extra_args[0]).resolve()
        self._front = front_page(folder)
        pools = {
            "default": 0,
            self._front: min(1, self.preheated),
            self.preheated_page: self.preheated,
        }
        sockets = socket_folder()
        self.connection_dir_root = sockets or tempfile.gettempdir()
        self.update_config(
            Config(
                VoilaConfiguration={
                    "template": "ludograph",
                    "allow_template_override": "NO",
                    "allow_theme_override": "NO",
                    "resources": {"first_theme": self.first_theme},
                    "preheat_kernel": True,
                    "extension_allowlist": EXTENSIONS,
                    "kernel_spec_manager_class": VisitorKernels,
                },
                VoilaKernelManager={
                    "kernel_pools_config": {k: {"pool_size": size} for k, size in pools.items()},
                    # Voila would name the pools by paths, with backslashes on Windows.
                    "preheat_denylist": [".*"],
                },
                MappingKernelManager={
                    "cull_idle_timeout": self.idle_seconds,
                    "cull_interval": min(60, self.idle_seconds),
                    "cull_connected": True,
                },
                # Kernels that start together can pick the same TCP port; socket files cannot clash.
                KernelManager={"transport": "ipc" if sockets else "tcp"},
                VoilaExecutor={
                    "cell_error_instruction": "Reload the page, or tell its lecturer.",
                    "startup_timeout": 300,  # a whole class's kernels may be starting at once
                    "iopub_timeout": 120,  # after the usual 4 s, a busy server would drop the board
                },
            )
        )
        self.tornado_settings = {
            "headers": {"Content-Security-Policy": _POLICY},
            "default_handler_class": Missing,
        }
        super().initialize(argv)
        self.root_dir = str(folder)

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        for page in {self._front, self.preheated_page}:
            self.kernel_manager.fill_if_needed(delay=0, notebook_name=page)
        # Replacing a whole class's kernels would take the processor just as the class begins.
        pool = self.kernel_manager.kernel_pools_config[self.preheated_page]
        pool["pool_size"] = min(self.preheated, KEPT_READY)
        return settings

    def init_handlers(self) -> list[Any]:
        routes = super().init_handlers()
        pattern, _, arguments = next(each for each in routes if "/voila/render/" in each[0])
        home = {"url": f"{self.base_url}voila/render/{self._front}", "permanent": False}
        return [
            (next(each[0] for each in routes if each[0].endswith("/channels")), Connection),
            *(each for each in routes if any(kept in each[0] for kept in _KEPT_ROUTES)),
            (pattern, Page, arguments),
            (f"{self.server_url}?", tornado.web.RedirectHandler, home),
        ]


if __name__ == "__main__":
    Site.launch_instance()
