"""``--encoding``, for the commands that read people's text files."""

import argparse


def add_encoding_flag(parser: argparse.ArgumentParser, files: str = "the file") -> None:
    parser.add_argument(
        "--encoding", metavar="NAME", help=f"of {files}, if not Unicode: cp1250, for example"
    )
