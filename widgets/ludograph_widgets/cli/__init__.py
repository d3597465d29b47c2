"""The ``ludograph`` command."""

import argparse
import os
import sys
import warnings
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from . import assign, census, check, export, grade, launch, progress, prove, solve
from .common import add_file_flags
from .rules_file import running_rules


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _run(arguments: Sequence[str] | None) -> int:
    # The user's own games come first, since their options become flags.
    early = _Parser(prog="ludograph", add_help=False)
    add_file_flags(early)
    with running_rules(early.parse_known_args(arguments)[0].rules) as rules:
        parser = _Parser(prog="ludograph", description="Play, solve and teach games on graphs.")
        parser.add_argument("--version", action="version", version=version("ludograph"))
        commands = parser.add_subparsers(required=True, metavar="COMMAND")
        for module in (launch, solve, prove, check, census, export, assign, grade, progress):
            module.add_commands(commands)
        options = parser.parse_args(arguments, argparse.Namespace(rules_text=rules))
        return options.run(options)


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    print(f"ludograph: {message}", file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a label need not fit the terminal's encoding
            stream.reconfigure(errors="backslashreplace")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", UnicodeWarning)
            warnings.showwarning = _show_warning
            return _run(arguments)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"ludograph: {where}{error.strerror or error}", file=sys.stderr)
    except ValueError as error:
        print("ludograph:", *str(error).splitlines(), file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1
