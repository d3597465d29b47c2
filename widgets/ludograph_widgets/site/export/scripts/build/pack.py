"""Packs what the browser's Python imports. It runs in Pyodide, when the site is built.

A browser takes ten times as long to import source as bytecode, but bytecode is larger. So a
library's module is compiled only if a page needs it to start.
"""

import ast
import importlib.util
import io
import marshal
import re
import sys
import tarfile
import zipfile
from pathlib import Path

GIVEN = Path("/given")
OURS = "ludograph", "ludograph_widgets"
PACKAGES = "/lib/python3.14/site-packages"
_UNUSED = re.compile(
    r"(^|/)(__pycache__|tests|conftest\.py|nbextension|labextension|_pyinstaller\w*)(/|$)"
    r"|\.(pyi|pxd|h|c|a|pc|ini|png|typed)$|(?<!emscripten)\.(so|pyd)$|\.dist-info/(?!licenses/|LIC|MET)"
    r"|^(bin|etc|share)/|^numpy/(f2py|testing|_core/include|random/_examples)/|_tests\.cpython"
    r"|^pygments/lexers/(?!__init__|_mapping|python)|^IPython/(sphinxext|terminal/\w+/)"
    r"|^(_pyrepl|wsgiref|xmlrpc|dbm)/|^(imaplib|poplib|smtplib|mailbox|_pydecimal|_pyio)\.py"
)
_UNUSED_OF_OURS = re.compile(
    r"__pycache__|\.[ch]$|narrow_kernels\.wasm$|^\w+/(cli|notebooks|site/export/scripts)/"
)
_WHOLE_OR_NONE = "numpy/"
"""It edits its docstrings as it starts, so they cannot be shortened, only left out."""

Files = dict[str, bytes]


def pack_libraries() -> None:
    [original] = [each for each in sys.path if each.endswith(".zip")]
    with zipfile.ZipFile(original) as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    packages = _files_in("packages") | _files_in("markupsafe", "markupsafe/")
    stdlib, packages = (_shortened(_without(_UNUSED, files)) for files in (stdlib, packages))
    needed = _modules_to_start(packages)
    plain = io.BytesIO()  # not compressed, as the whole archive is
    with zipfile.ZipFile(plain, "w") as archive:
        for name, data in _compiled(stdlib, needed).items():
            archive.writestr(zipfile.ZipInfo(name), data)
    python = {Path(original).name: plain.getvalue()}
    _write("libraries.bin", {"/lib": python, PACKAGES: _compiled(packages, needed)}, level=19)


def pack_course() -> None:
    ours = _without(_UNUSED_OF_OURS, {n: d for o in OURS for n, d in _files_in(o, f"{o}/").items()})
    # A board offers the checker as a download, so it stays as source.
    modules = set(map(_module_of, ours)) - {"ludograph.certificates.check_certificate"}
    compiled = _compiled(ours, modules)
    _write("course.bin", {PACKAGES: compiled, "/course": _files_in("course")}, level=16)


def _modules_to_start(packages: Files) -> set[str]:
    """Found by starting as a page does, which also shows that nothing is missing."""
    for name, data in packages.items():
        Path(PACKAGES, name).parent.mkdir(parents=True, exist_ok=True)
        Path(PACKAGES, name).write_bytes(data)
    importlib.invalidate_caches()
    sys.dont_write_bytecode = True
    sys.path.append(str(GIVEN))
    from ludograph_widgets.site.export.page_kernel import PageKernel

    kernel = PageKernel(lambda _message: None, "", (), {})
    sample = (
        "import ludograph as lg, ludograph_widgets as lw\n"
        "[getattr(lw, name) for name in lw.__all__]\n"
        "lg.solve(lg.EdgeBalance(lg.graphs['petersen']())), lg.atlas_graphs(3)\n"
        "display(lw.explore(), lw.proof(next(iter(lg.catalogue.scripts))), lw.atlas())"
    )
    error = kernel.run("", sample, own=True)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    if error:
        raise error
    return set(sys.modules)


def _files_in(folder: str, prefix: str = "") -> Files:
    paths = sorted(path for path in (GIVEN / folder).rglob("*") if "__pycache__" not in path.parts)
    return {
        prefix + str(p.relative_to(GIVEN / folder)): p.read_bytes() for p in paths if p.is_file()
    }


def _without(unused: re.Pattern[str], files: Files) -> Files:
    return {name: data for name, data in files.items() if not unused.search(name)}


def _module_of(name: str) -> str | None:
    return re.sub(r"(/__init__)?\.py$", "", name).replace("/", ".") if name[-3:] == ".py" else None


def _shortened(files: Files) -> Files:
    """Comments and long docstrings are a third of a library. ``help`` keeps a first paragraph."""

    def shorten(source: bytes) -> bytes:
        tree = ast.parse(source)
        for node in ast.walk(tree):
            match node:
                case ast.Expr(ast.Constant(str(text)) as docstring):
                    docstring.value = text.strip().partition("\n\n")[0]
        return ast.unparse(tree).encode()

    modules = (name for name in files if _module_of(name) and not name.startswith(_WHOLE_OR_NONE))
    return files | {name: shorten(files[name]) for name in modules}


def _compiled(files: Files, modules: set[str] | set[str | None]) -> Files:
    result = {}
    for name, data in files.items():
        if _module_of(name) and _module_of(name) in modules:
            level = 2 if name.startswith(_WHOLE_OR_NONE) else 0
            code = compile(data, f"{PACKAGES}/{name}", "exec", dont_inherit=True, optimize=level)
            name, data = f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        result[name] = data
    return result


def _write(name: str, folders: dict[str, Files], level: int) -> None:
    """The same files always make the same bytes, so that visitors keep their copies."""
    whole = io.BytesIO()
    with tarfile.open(fileobj=whole, mode="w", format=tarfile.PAX_FORMAT) as archive:
        for folder, files in folders.items():
            for path, data in files.items():
                entry = tarfile.TarInfo(f"{folder[1:]}/{path}")
                entry.size = len(data)
                archive.addfile(entry, io.BytesIO(data))
    zstd = importlib.import_module("compression.zstd")
    (GIVEN / "into" / name).write_bytes(zstd.compress(whole.getvalue(), level))
