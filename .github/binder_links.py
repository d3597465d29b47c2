"""Point the Binder links at the foot of a README at a repository, whichever they name now.

python3 .github/binder_links.py README.md OWNER/NAME
"""

import argparse
import re
from pathlib import Path

# Only definitions such as `[lab]: ...`: a link in the text may be to somebody else's Binder.
REPOSITORY = re.compile(rb"^(\[[^]\n]+\]: *https://mybinder\.org/v2/gh/)[^/\s]+/[^/\s]+", re.M)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readme", type=Path)
    parser.add_argument("repository", metavar="OWNER/NAME")
    options = parser.parse_args()
    if not re.fullmatch(r"[\w.-]+/[\w.-]+", options.repository):
        parser.error(f"a repository is written OWNER/NAME, not {options.repository!r}")
    # As bytes, so that the file's encoding and line endings stay as they are.
    text, name = options.readme.read_bytes(), options.repository.encode()
    options.readme.write_bytes(REPOSITORY.sub(lambda link: link[1] + name, text))
