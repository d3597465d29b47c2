"""Python runs this first in every process that a test starts. It changes no result."""

import gc
import sys

# jsonschema would spend 1.5 s on building this grammar of IRIs, in each server and nbgrader run.
sys.modules["rfc3987_syntax"] = None
# By default a third of the time of importing matplotlib and networkx goes on looking for garbage.
gc.set_threshold(100_000, 20, 20)
