"""Every page of a whole site comes alive. LUDOGRAPH_SITE names the folder that `export` wrote."""

import os
import re

import pytest
from playwright.sync_api import expect

from browsing import file_server, new_page
from live_pages import wake_all
from ludograph_widgets.course_files import lessons_folder
from ludograph_widgets.site.export.addresses import page_of
from ludograph_widgets.site.pages import pages_in

FOLDER = os.environ.get("LUDOGRAPH_SITE")
pytestmark = [
    pytest.mark.live_site,
    pytest.mark.skipif(not FOLDER, reason="LUDOGRAPH_SITE does not name a whole exported site"),
]


@pytest.mark.parametrize("width", [1000, 390])
@pytest.mark.parametrize("notebook", sorted(pages_in(lessons_folder())))
def test_a_page_comes_alive_in_place(browser, notebook, width):
    with file_server(FOLDER) as host:
        page = new_page(browser, width)
        page.goto(host.url + page_of(notebook))
        before, after = wake_all(page)
        expect(page.locator(".lg-notice:visible, .lg-asides > *")).to_have_count(0)
        expect(page.locator(".lg-stage", has_text=re.compile("failed( with|:)"))).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator('a[href*=".ipynb"]:not(.lg-foot a)').count() == 0
        assert (page.problems, page.outside) == ([], [])
        page.context.close()
    assert after == pytest.approx(before, abs=2)
