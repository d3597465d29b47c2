"""A browser's own WebAssembly can stand in for wasmtime."""

import random

import kernel_cases as cases
import ludograph as lg
from ludograph.solver.kernel import machine, prover
from ludograph.solver.kernel.runtime import MODULE

START = """async (module) => {
    window.bytesOf = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    window.kernels = (await WebAssembly.instantiate(bytesOf(module))).instance.exports;
    window.at = (address, size) => new Uint8Array(kernels.memory.buffer, address, size);
}"""


class PageRuntime:
    def __init__(self, page):
        self.page, self.calls = page, 0
        page.evaluate(START, MODULE.read_bytes().decode("latin-1"))

    def prepare(self, name):
        return False

    def call(self, name):
        self.calls += 1
        return self.page.evaluate("(name) => kernels[name]()", name)

    def read(self, address, size):
        listed = self.page.evaluate(
            "([address, size]) => at(address, size).join()", [address, size]
        )
        return bytes(map(int, listed.split(",")))

    def write(self, address, data):
        script = "([address, text]) => at(address).set(bytesOf(text))"
        self.page.evaluate(script, [address, data.decode("latin-1")])


def test_every_kernel_gives_the_same_answers_in_a_page(browser, monkeypatch):
    def values():
        rng = random.Random(6)
        makers = cases.colouring, cases.domination, cases.painter_builder, cases.terminal
        makers += cases.maker_breaker, cases.switching
        games = [make(rng) for make in makers for _ in range(4)]
        return [lg.solve(game) for game in (*games, lg.EdgeBalance(lg.graphs["petersen"]()))]

    expected = values()
    with browser.new_page() as page:
        runtime = PageRuntime(page)
        monkeypatch.setattr(machine, "WasmtimeRuntime", lambda: runtime)
        monkeypatch.setattr(prover, "SLICE", 1)  # each call goes through a pipe
        machine.forget()
        try:
            assert values() == expected
        finally:
            machine.forget()
    assert runtime.calls > len(expected)
