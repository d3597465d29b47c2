"""What several commands share: the flags for one's own files, and the folder to write into."""

import argparse
from pathlib import Path


def add_file_flags(parser: argparse.ArgumentParser) -> None:
    rules = "run this file, which registers your own games"
    parser.add_argument("--rules", type=Path, metavar="FILE.py", help=rules)
    parser.add_argument("--encoding", metavar="NAME", help="of non-Unicode text, such as cp1250")


def require_empty(folder: Path, advice: str = "choose a new folder with --output") -> None:
    if folder.exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} is not empty: {advice}")
