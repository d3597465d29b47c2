"""Answer the assignment `domination` in a browser, as a student does."""

from playwright.sync_api import expect

from browsing import click, press, wait_for_move


def play(card, moves):
    board = card.locator("[data-cursor]")
    for number in range(0, len(moves), 2):
        wait_for_move(board, number)
        click(board, moves[number]["vertex"])
    expect(card).to_contain_text(f"Recorded: a game at move {len(moves)}, won by Staller")


def download(page, path):
    with page.expect_download() as started:
        press(page, "Download answers")
    started.value.save_as(path)
