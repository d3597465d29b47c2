"""``ludograph check``."""

import argparse
from pathlib import Path
from typing import Any

from ludograph.certificates import check_certificate
from ludograph.certificates.certificate import CHECKER
from ludograph.core.whole_files import write_whole


def add_commands(commands: Any) -> None:
    parser = commands.add_parser("check", help="verify a certificate; exit 0 only if it holds")
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument("file", nargs="?", type=Path, help="what ludograph prove wrote")
    words = f"write the checker, which needs only Python, to {CHECKER.name} in this folder"
    either.add_argument("--save-checker", action="store_true", help=words)
    parser.set_defaults(run=_check)


def _check(options: argparse.Namespace) -> int:
    if not options.save_checker:
        return check_certificate.main([str(options.file.absolute())])
    copy, source = Path(CHECKER.name), CHECKER.read_bytes()
    if copy.exists() and copy.read_bytes() != source:
        raise ValueError(f"a different {copy} is here already: move it away first")
    write_whole(copy, source)
    print(f"Wrote {copy}. Run it with: python {copy} PROOF.json")
    return 0
