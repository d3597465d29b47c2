"""``ludograph prove``."""

import argparse
import sys
from itertools import islice
from pathlib import Path
from typing import Any

from ludograph import Record, RecordError, Undecided, prove
from ludograph.certificates.certificate import SECONDS

from ..drawing.captions import counted
from .common import add_file_flags
from .game_options import add_format_flag, add_game_flags, format_spelled
from .solve import games_in_file


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("prove", help="write a certificate of who wins")
    parser.add_argument("file", type=Path, help="a saved game, or a graph file")
    output = "the file to write; by default the certificate is printed"
    parser.add_argument("-o", "--output", type=Path, metavar="PROOF.json", help=output)
    limit = f"the time limit; by default {SECONDS}"
    parser.add_argument("--seconds", type=float, default=SECONDS, help=limit)
    add_format_flag(parser)
    add_file_flags(parser)
    add_game_flags(parser)
    parser.set_defaults(run=_prove)


@format_spelled()
def _prove(options: argparse.Namespace) -> int:
    record, output = _only_game(options), options.output
    if output and output.exists() and output.samefile(options.file):
        raise ValueError(f"{output} is the game itself: choose another name with --output")
    if output and (output.is_dir() or not output.parent.is_dir()):  # said before the long wait
        raise ValueError(f"{output} cannot be written: name a file in a folder that exists")
    try:
        certificate = prove(record, options.seconds)
    except Undecided as error:
        raise ValueError(f"{error}; allow more time with --seconds") from None
    if output is None:
        sys.stdout.write(certificate.to_json())
        return 0
    certificate.save(output)
    print(certificate.verdict)
    print(f"Wrote {output}: {counted(certificate.lemmas, 'lemma')}, which the checker accepts.")
    print("For the checker as one file to pass on, run: ludograph check --save-checker")
    return 0


def _only_game(options: argparse.Namespace) -> Record:
    found = list(islice(games_in_file(options), 2))
    for each in found:
        if isinstance(each, RecordError):
            raise ValueError(f"{options.file}, {each}")
    if len(found) != 1:
        held = "several games" if found else "no game"
        raise ValueError(f"{options.file} holds {held}, and a certificate is about one")
    assert isinstance(found[0], Record)
    return found[0]
