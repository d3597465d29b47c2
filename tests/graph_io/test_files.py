"""Paths, compression, streams, workbooks and limits."""

import bz2
import datetime
import gzip
import io
import lzma
import pickle
import tracemalloc
import zipfile

import openpyxl
import pytest

from ludograph.graph_io import (
    MAX_FILE_BYTES,
    MAX_VERTICES,
    GraphFileError,
    errors,
    parse_graph,
    read_graph,
    read_graphs,
)


def zipped(data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("graph.txt", data)
    return file.getvalue()


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("read", [read_graph, lambda path: list(read_graphs(path))])
def test_missing_file_and_folder(tmp_path, read):
    with pytest.raises(GraphFileError, match="gone.txt: no such file"):
        read(tmp_path / "gone.txt")
    with pytest.raises(GraphFileError, match="folder"):
        read(tmp_path)


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress, zipped])
def test_compression_is_told_from_the_content(tmp_path, pack):
    path = tmp_path / "roads.txt"
    path.write_bytes(pack(b"1 2\n2 3\n"))
    for graph in (read_graph(path), *read_graphs(path)):
        assert (graph.name, list(graph.edges)) == ("roads", [(1, 2), (2, 3)])
    path.write_bytes(pack(b">>graph6<<C~\r\n\r\nDhc\r\n:An\r\n"))
    assert [graph.size() for graph in read_graphs(path)] == [6, 5, 1]


@pytest.mark.parametrize("pack", [gzip.compress, zipped])
def test_bombs_and_broken_archives(pack):
    with pytest.raises(GraphFileError, match="stated limit of 32 MiB once decompressed"):
        parse_graph(pack(b" " * (MAX_FILE_BYTES + 1)))
    with pytest.raises(GraphFileError, match="cut short"):
        parse_graph(pack(b"1 2\n2 3\n")[:-9])


def test_a_stream_may_pass_the_size_limit_and_is_not_held_in_memory(tmp_path):
    path = tmp_path / "many"
    path.write_bytes(gzip.compress((b"C~" + b" " * 40_000 + b"\n") * 1000, 1))
    tracemalloc.start()
    count = sum(1 for _ in read_graphs(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 1000 and peak < MAX_FILE_BYTES / 10


def test_a_stream_names_its_bad_line(tmp_path):
    path = tmp_path / "some.g6"
    path.write_text("C~\nDh\n", encoding="utf-16")
    graphs = read_graphs(path)
    assert next(graphs).size() == 6
    with pytest.raises(GraphFileError, match="some.g6, line 2: .* cut short") as caught:
        next(graphs)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_limits(monkeypatch):
    assert len(parse_graph(f"p edge {MAX_VERTICES} 0")) == MAX_VERTICES
    with pytest.raises(GraphFileError, match="more vertices"):
        parse_graph("\n".join(f"{v} {v + 1}" for v in range(0, 2 * MAX_VERTICES, 2)))
    monkeypatch.setattr(errors, "MAX_VERTICES", 4)
    monkeypatch.setattr(errors, "MAX_EDGES", 3)
    with pytest.raises(GraphFileError, match="more vertices"):
        parse_graph("1 2\n3 4\n5 6")
    for text in ("C~", "graph { {a b} -- {c d} }"):
        with pytest.raises(GraphFileError, match="more edges"):
            parse_graph(text)


def test_workbook_with_title_margin_and_notes():
    rows = [["Week 4"], [], [None, "To", "From", "When"], [None, 1.0, "2", datetime.date.min]]
    data = workbook(Notes=[["Drawn in the lecture"]], Edges=rows)
    assert list(parse_graph(data).edges) == [(2, 1)]
    assert list(parse_graph(workbook(Pasted=[["from;to"], ["a;b"]])).edges) == [("a", "b")]


def test_workbook_with_several_sheets():
    data = workbook(One=[[1, 2]], Two=[[3, 4]])
    with pytest.raises(GraphFileError, match='format="xlsx:One" if .* format="xlsx:Two"'):
        parse_graph(data)
    assert list(parse_graph(data, format="xlsx:Two")) == [3, 4]


@pytest.mark.parametrize(("cell", "cause"), [(datetime.date(2020, 1, 2), "date"), ("#REF!", "REF")])
def test_workbook_cells_that_are_no_names(cell, cause):
    with pytest.raises(GraphFileError, match=f"line 3: .*{cause}"):
        parse_graph(workbook(Edges=[["from", "to"], [1, 2], [2, cell]]))
