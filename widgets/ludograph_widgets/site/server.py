"""Voila, narrowed to the course's pages, with preheated kernels and a limit on visitors."""

import os
import sys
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
from . import EXTENSIONS
from .pages import HOME, PLAYGROUND, pages_in

RECONNECT_SECONDS = 20
KEPT_READY = 2
TEMPLATES = Path(__file__).with_name("jupyter")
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


class Page(TornadoVoilaHandler):
    async def get(self, path: str = "") -> None:
        site: Site = self.settings["voila"]
        if path not in pages_in(Path(site.root_dir)):
            _refuse(self, 404, "There is no such page.")
        elif not site.admit():
            _refuse(self, 503, "The site is full. Try again in a minute.")
        else:
            # Without this cookie, a closing page may not shut its kernel down.
            _ = self.xsrf_token
            site.arriving += 1
            try:
                await super().get(path)
            finally:
                site.arriving -= 1


class Connection(VoilaKernelWebsocketHandler):
    """A page's line to its kernel. The page's own goodbye is often lost as the tab closes."""

    def on_close(self) -> None:
        super().on_close()
        IOLoop.current().call_later(RECONNECT_SECONDS, self._end_if_abandoned)

    async def _end_if_abandoned(self) -> None:
        kernels = self.kernel_manager
        if self.kernel_id in kernels and not kernels.kernel_model(self.kernel_id)["connections"]:
            await kernels.shutdown_kernel(self.kernel_id)


class Site(Voila):
    preheated = Int(KEPT_READY, help="Kernels made ready at the start.").tag(config=True)
    preheated_page = Unicode(PLAYGROUND, help="The page that they show.").tag(config=True)
    most_visitors = Int(60, help="The most pages open at once.").tag(config=True)
    idle_seconds = Int(1800, help="How long an untouched page keeps its kernel.").tag(config=True)
    arriving = 0

    def admit(self) -> bool:
        kernels = self.kernel_manager
        waiting = sum(map(kernels.get_pool_size, {HOME, self.preheated_page}))
        return max(len(kernels.list_kernel_ids()) - waiting, self.arriving) < self.most_visitors

    def initialize(self, argv: list[str] | None = None) -> None:
        paths = filter(None, (str(TEMPLATES), os.environ.get("JUPYTER_PATH")))
        os.environ["JUPYTER_PATH"] = os.pathsep.join(paths)
        self.parse_command_line(argv)
        folder = Path(self.extra_args[0]).resolve()
        pools = {"default": 0, HOME: min(1, self.preheated), self.preheated_page: self.preheated}
        self.update_config(
            Config(
                VoilaConfiguration={
                    "template": "ludograph",
                    "allow_template_override": "NO",
                    "preheat_kernel": True,
                    "extension_allowlist": EXTENSIONS,
                    "kernel_spec_manager_class": VisitorKernels,
                },
                VoilaKernelManager={
                    "kernel_pools_config": {k: {"pool_size": size} for k, size in pools.items()},
                },
                MappingKernelManager={
                    "cull_idle_timeout": self.idle_seconds,
                    "cull_interval": min(60, self.idle_seconds),
                    "cull_connected": True,
                },
                # Kernels that start together can pick the same TCP port; socket files cannot clash.
                KernelManager={"transport": "ipc" if os.name == "posix" else "tcp"},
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
        # Replacing a whole class's kernels would take the processor just as the class begins.
        pool = self.kernel_manager.kernel_pools_config[self.preheated_page]
        pool["pool_size"] = min(self.preheated, KEPT_READY)
        return settings

    def init_handlers(self) -> list[Any]:
        routes = super().init_handlers()
        pattern, _, arguments = next(each for each in routes if "/voila/render/" in each[0])
        home = {"url": f"{self.base_url}voila/render/{HOME}", "permanent": False}
        return [
            (next(each[0] for each in routes if each[0].endswith("/channels")), Connection),
            *(each for each in routes if any(kept in each[0] for kept in _KEPT_ROUTES)),
            (pattern, Page, arguments),
            (self.server_url, tornado.web.RedirectHandler, home),
        ]


if __name__ == "__main__":
    Site.launch_instance()
