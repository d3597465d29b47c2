import warnings

import pytest

from ludograph.graph_io.doubts import FileNotice


@pytest.fixture(autouse=True)
def notices_are_expected():
    """Hundreds of these files have a title or a spare column. test_notices.py checks the words."""
    warnings.simplefilter("ignore", FileNotice)
