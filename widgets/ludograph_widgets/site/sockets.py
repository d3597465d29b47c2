"""Where kernels' socket files can go."""

import os
import tempfile

_LONGEST_FOLDER = 103 - len("/voila_12345678/kernel-") - 36 - len("-ipc-1")
"""A socket's path has at most 103 bytes on macOS, and a kernel's id takes 36."""


def socket_folder() -> str | None:
    """A folder for temporary files that leaves room for a socket's name, if there is one."""
    for folder in (tempfile.gettempdir(), "/tmp") if os.name == "posix" else ():
        if len(os.fsencode(folder)) <= _LONGEST_FOLDER and os.access(folder, os.W_OK):
            return folder
    return None
