"""The static site, in a browser that can reach nothing but a plain file server."""

import json
import shutil
import subprocess
import sys

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from nbformat.v4 import new_code_cell, new_markdown_cell
from PIL import Image
from playwright.sync_api import expect

import ludograph as lg
from browsing import cell, click, file_server, lit, new_page, press, wait_for_move
from live_pages import SHOWN, alive, cell_with, run_code, type_code, wake_all
from ludograph_widgets.cli import main
from ludograph_widgets.course_files import lessons_folder
from ludograph_widgets.site.export.folder import write_site

pytestmark = pytest.mark.live_site

PAGES = "00-welcome", "21-invent-a-game", "glossary", "dashboards/home", "dashboards/playground"
OWN_LESSON = [
    new_markdown_cell("# 30. Mine\n![A cat](pictures/cat.png) and [the towns](towns.csv)."),
    new_code_cell(
        "import matplotlib.pyplot as plt\nplt.rcParams['font.size'] = 9\n"
        "import ipywidgets, ludograph as lg, ludograph_widgets as lw\nfrom mine import COLOURS"
    ),
    new_code_cell("plt.plot([1, 2]);"),
    new_code_cell("import sys\nplace = sys.platform\nprint('Built on', place)"),
    new_code_cell("lw.play(lg.VertexColouring(lg.read_graph('towns.csv'), COLOURS))"),
    new_code_cell("ipywidgets.interact(lambda word: print(word[::-1]), word='draw');"),
    new_code_cell("plt.figure()\nlw.play(lg.EdgeBalance(lg.graphs['path']()))"),
    new_code_cell("# Yours."),
]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    for folder in ("dashboards", "pictures"):
        (course / folder).mkdir()
    for name in PAGES:
        shutil.copy(lessons_folder() / f"{name}.ipynb", course / f"{name}.ipynb")
    nbformat.write(nbformat.v4.new_notebook(cells=OWN_LESSON), course / "30-mine.ipynb")
    Image.new("RGB", (40, 30), "orange").save(course / "pictures" / "cat.png")
    (course / "towns.csv").write_text("source,target\nBern,Zürich\nZürich,Chur\n", encoding="utf-8")
    (course / "mine.py").write_text("COLOURS = 2\n")
    (course / "marks.csv").write_text("private\n")
    return course


@pytest.fixture(scope="module")
def site(course, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    with pytest.warns(UserWarning, match="is not a file in the course's folder"):
        assert write_site(course, site, True, "", print)
    return site


@pytest.fixture
def host(site):
    with file_server(site) as host:
        yield host


@pytest.fixture
def visit(browser, host):
    pages = []

    def open_page(address, width=1000, **options):
        pages.append(page := new_page(browser, width, **options))
        page.goto(host.url + address)
        return page

    yield open_page
    for page in pages:
        problems, outside = list(page.problems), page.outside
        page.context.close()
        assert (problems, outside) == ([], [])


def until_kept(page, address, wanted=True):
    """Playwright's own wait would take the promise itself for true."""
    for _ in range(300):
        if page.evaluate("address => caches.match(address).then(Boolean)", address) == wanted:
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{address} was not {'kept' if wanted else 'dropped'}")


def first_board(page):
    return page.locator(f"{SHOWN} .lg-board").first


def test_a_phone_plays_proves_answers_and_reloads_with_no_network(visit, host):
    page = visit("00-welcome.html", 375)
    board = first_board(page)
    press(board, "Colour 2")
    click(board, "a2")
    expect(page.locator("[data-waiting=kept]")).to_have_count(1)
    expect(page.locator("#lg-python")).to_contain_text("Loading")
    alive(cell_with(page, "lw.play(game)"))
    wait_for_move(board, 2)
    expect(cell(board, "a2")).to_have_attribute("aria-label", "Vertex a2: colour 2")
    assert page.locator("[data-waiting]").count() > 5  # what is far below still waits

    press(board, "Restart")
    press(board, "Hint")
    best = lg.analyse(lg.VertexColouring(lg.graphs["grid"](2, 3), colours=3)).best
    assert lit(board) == {
        v: [m.colour for m in best if m.vertex == v] for v in {m.vertex for m in best}
    }
    click(board, "b1")
    wait_for_move(board, 2)

    exercise = alive(cell_with(page, "WhoWins(short)"))
    press(exercise, "Bob")
    expect(exercise.locator(".lg-good")).to_be_visible()
    proof = alive(cell_with(page, "lw.proof")).locator(".lg-proof")
    press(proof, "Next")
    expect(proof).to_have_attribute("data-step", "1")
    expect(page.locator(".lg-turn .lg-tally")).to_contain_text("1 of")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    faults = Axe().run(page).response["violations"]
    assert [f["id"] for f in faults if f["impact"] in ("serious", "critical")] == []

    until_kept(page, page.url)
    assert len({path for path, _ in host.sent}) >= len(host.sent) - 2  # nothing large comes twice
    assert sum(size for _, size in host.sent) < 20e6
    host.down = True
    page.reload()
    expect(alive(cell_with(page, "lw.proof")).locator(".lg-proof")).to_have_attribute(
        "data-step", "1"
    )
    expect(exercise.locator(".lg-good")).to_be_visible()
    wait_for_move(board, 2)

    host.down = False
    page.locator(".lg-nav").get_by_text("Ludograph").click()
    expect(page.locator(f"{SHOWN} .lg-onward")).to_contain_text("Continue", ignore_case=True)
    with page.expect_download() as download:
        press(page, "Download progress")
    assert "00-welcome.ipynb" in json.loads(download.value.path().read_bytes())["pages"]
    page.locator(f"{SHOWN} .lg-tile", has_text="Invent").click()
    expect(page.locator("h1")).to_contain_text("Invent a game")


def test_boards_come_alive_in_place_and_a_click_never_lands_on_saved_work(visit):
    page = visit("00-welcome.html")
    before, after = wake_all(page)
    assert after == pytest.approx(before, abs=2) and len(after) > 10
    click(board := first_board(page), "a1")
    wait_for_move(board, 2)
    page.reload()
    click(board, "b2")
    expect(page.locator(".lg-asides").first).to_contain_text("was not applied")
    wait_for_move(board, 2)


def test_an_upload_a_link_and_exports(visit):
    page = visit("dashboards/playground.html", 375)
    board = page.locator(f"{SHOWN} .lg-board:not(.lg-editor)")
    with page.expect_file_chooser() as chooser:  # before Python has started
        press(page, "Open a file")
    text = "source,target\n<b>x</b>,Genève\nGenève,Köln\nKöln,<b>x</b>\n".encode("cp1252")
    chooser.value.set_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": text})
    alive(page.locator(".lg-code-cell"))
    expect(cell(board, "Genève")).to_be_visible()
    page.get_by_label("Game", exact=True).select_option(label="Vertex colouring")
    expect(board).to_contain_text("click a vertex")
    click(board, "<b>x</b>")
    wait_for_move(board, 2)
    press(board, "Tools")
    for label, start in ("SVG", b"<svg"), ("TikZ", b"\\begin{tikzpicture}"):
        with page.expect_download() as download:
            press(board, label)
        assert start in download.value.path().read_bytes()
    saved = []
    for label in "Checker", "Certificate":
        with page.expect_download() as download:
            press(board, label)
        saved.append(download.value.path())
    checked = subprocess.run([sys.executable, "-I", *saved], capture_output=True)
    assert checked.stdout.startswith(b"VERIFIED"), checked.stderr
    press(board, "PNG")
    expect(board).to_contain_text("Use Ludograph in Jupyter")
    press(board, "Link")
    expect(board.locator(".lg-link")).to_be_visible()
    link = board.locator(".lg-link").input_value()
    other = visit(link.split("/games/")[1])
    alive(other.locator(".lg-code-cell"))
    expect(cell(other, "<b>x</b>")).to_have_attribute("aria-label", "Vertex <b>x</b>: colour 1")


def test_a_learner_changes_code_and_stops_a_loop_without_loss(visit):
    page = visit("21-invent-a-game.html")
    rules, own = cell_with(page, "class Crowd"), cell_with(page, "Write your game")
    alive(rules)
    wait_for_move(board := first_board(page), 1)
    click(board, board.locator(".lg-vertex:not(.lg-inked)").first.get_attribute("data-name"))
    wait_for_move(board, 3)
    mine = "class Mine(Crowd):\n    players = ('Ida', 'Jo')\nlw.play(Mine(lg.graphs['path'](5)))"
    expect(run_code(own, mine)).to_contain_text("as Ida")
    other = cell_with(page, "Take the census")
    for code, words in {
        "Forgetful.__name__": "'Forgetful'",  # from a cell that only prints
        "x = 1\n1 / 0": "ZeroDivisionError: division by zero. See line 2",
        "if True\n  pass": "Python cannot read this code",
        "def f(): f()\nf()": "RecursionError",
        "lw.chart('A plot')": "matplotlib is not part of this site",
        "lg.census(lg.atlas_graphs(3), Crowd, executor=2)": "Use Ludograph in Jupyter",
        "import subprocess\nsubprocess.run('ls')": "Use Ludograph in Jupyter",
        "lw.census(lg.atlas_graphs(3), Crowd)": "In Jupyter, matplotlib also draws",
    }.items():
        expect(run_code(other, code)).to_contain_text(words)
    expect(run_code(other, "lw.draw(game)").locator("svg")).to_be_visible()

    type_code(other, loop := "while True: print('again')")
    press(other, "Run")
    expect(other).to_contain_text("too long to show")
    press(page.locator("#lg-python"), "Stop")
    expect(alive(own)).to_contain_text("as Ida")
    wait_for_move(alive(rules).locator(".lg-board"), 3)
    page.reload()
    expect(alive(other).locator("svg")).to_be_visible()  # the last code that worked
    expect(other.locator(".cm-content")).to_have_text(loop)
    press(other, "Restore the lesson's code")
    expect(other.get_by_role("button", name="Take the census")).to_be_visible()


def test_a_lecturers_lesson_and_the_reference_answers(visit, site, shared):
    page = visit("30-mine.html")
    assert page.get_by_alt_text("A cat").evaluate("image => image.naturalWidth") == 40
    assert (site / "towns.csv").exists() and not (site / "marks.csv").exists()
    expect(cell_with(page, "plt.plot").locator("img")).to_be_visible()
    board = alive(cell_with(page, "towns.csv")).locator(".lg-board")
    click(board, "Zürich")
    wait_for_move(board, 2)
    reverser = alive(cell_with(page, "interact"))
    reverser.locator("input").fill("live")
    expect(reverser.locator("pre")).to_have_text("evil")
    expect(cell_with(page, "Built on").locator(".lg-still")).not_to_contain_text("emscripten")
    needy = cell_with(page, "plt.figure")
    expect(alive(needy).locator(".lg-board")).to_be_visible()
    expect(needy).to_contain_text("matplotlib is not part of this site")

    lines = (shared / "truth" / "positions.jsonl").read_text().splitlines()[::6]
    code = (
        "import json\nfrom ludograph.solver.kernel.machine import machine\n"
        "from ludograph.records.saved_format import decode_move\nright = 0\n"
        f"for line in {lines!r}:\n"
        "    expected, found = json.loads(line)['expect'], lg.analyse(lg.Record.from_json(line))\n"
        "    best = set(map(decode_move, expected['best']))\n"
        "    right += (found.value.winner, set(found.best)) == (expected['winner'], best)\n"
        "print(place, right, machine().table_bytes > 0)"
    )
    expect(run_code(cell_with(page, "Yours"), code)).to_have_text(f"emscripten {len(lines)} True")


def test_a_hand_out_has_its_solutions_only_if_asked(visit, course):
    page = visit("00-welcome.html", 1600)
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_visible()
    written = (course / "00-welcome.ipynb").read_text(encoding="utf-8")
    solutions = page.locator("summary:visible", has_text="Worked solution")
    page.emulate_media(media="print")
    expect(page.locator(".lg-still img").first).to_be_visible()
    expect(solutions.or_(page.locator(".lg-code:visible"))).to_have_count(0)
    page.locator("#lg-solutions").evaluate("box => box.click()")
    expect(solutions).to_have_count(written.count("solution=") + written.count("Worked solution"))


def test_without_scripts_or_python_a_page_is_still_read(browser, visit, host, site):
    page = visit("00-welcome.html", java_script_enabled=False)
    expect(page.locator(".lg-still img").first).to_be_visible()
    expect(page.locator(".lg-stage").first).to_be_hidden()
    page = new_page(browser)
    page.goto((site / "00-welcome.html").as_uri())
    expect(page.locator(".lg-notice")).to_contain_text("opened as a file")
    expect(page.locator(".lg-still img").first).to_be_visible()

    [archive] = site.glob("live/libraries-*")
    moved = archive.rename(site / "moved")
    try:
        page.goto(host.url + "00-welcome.html")
        expect(page.locator("#lg-python")).to_contain_text("could not be fetched (404)")
        expect(page.locator(".lg-still img").first).to_be_visible()
    finally:
        moved.rename(archive)
    press(page, "Try again")
    alive(cell_with(page, "lw.play(game)"))
    page.context.close()


def test_a_rebuilt_site_replaces_the_kept_one(browser, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    old = f"live/{next(folder.glob('live/course-*')).name}"
    with file_server(folder) as host:
        page = new_page(browser)
        page.goto(f"{host.url}glossary.html")
        until_kept(page, page.url)
        page.goto(f"{host.url}00-welcome.html")
        alive(cell_with(page, "lw.play"))
        until_kept(page, old)
        code = "import ludograph as lg, ludograph_widgets as lw\nlw.Picture(lg.graphs['net']())"
        cells = [new_markdown_cell("# Rebuilt"), new_code_cell(code)]
        for name in "00-welcome", "glossary":
            nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / f"{name}.ipynb")
        assert main(["export", str(folder), "--course", str(tmp_path), "--live"]) == 0
        assert not (folder / old).exists()
        page.reload()
        expect(page.locator("h1")).to_contain_text("Rebuilt")
        alive(page.locator(".lg-code-cell"))
        until_kept(page, old, False)
        host.down = True
        page.goto(f"{host.url}glossary.html")
        expect(page.locator("h1")).to_contain_text("Rebuilt")
        alive(page.locator(".lg-code-cell"))
        page.context.close()
