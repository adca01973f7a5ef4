"""Run inside Pyodide by stunts.site.bytecode: compile each folder of /job into a zip."""

import ast
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

JOB = Path("/job")
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def standard_sources(imports: list[str]) -> dict[str, bytes]:
    """The files of the standard library that are loaded once these modules are."""
    sys.dont_write_bytecode = True
    sys.path.append(str(JOB / "library"))
    for name in imports:
        importlib.import_module(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = [getattr(module, "__file__", None) or "" for module in sys.modules.values()]
    with zipfile.ZipFile(library) as archive:
        return {n: archive.read(n) for n in archive.namelist() if f"{library}/{n}" in loaded}


def lean(name: str, source: bytes) -> ast.Module:
    """The module without what costs time at import and does nothing on a phone."""
    tree = ast.parse(source)
    typed = "pyodide" in name  # it reads its own annotations, to convert values for JavaScript
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and not typed:
            node.annotation = None
        if isinstance(node, ast.FunctionDef) and not typed:
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            if ast.get_docstring(node) is not None:
                node.body = node.body[1:] or [ast.Pass()]
            # A dataclass that has no docstring slowly writes itself one.
            if isinstance(node, ast.ClassDef) and node.decorator_list:
                node.body.insert(0, ast.Expr(ast.Constant(node.name)))
    return ast.fix_missing_locations(tree)


def write_archive(path: Path, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(sources):
            code = compile(lean(name, sources[name]), name, "exec", dont_inherit=True, optimize=1)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), _UNCHECKED + marshal.dumps(code))


def main() -> None:
    job = json.loads((JOB / "job.json").read_text())
    for name in job["archives"]:
        files = (JOB / name).rglob("*.py")
        sources = {str(file.relative_to(JOB / name)): file.read_bytes() for file in files}
        if job["imports"]:
            sources |= standard_sources(job["imports"])
        write_archive(JOB / f"{name}.zip", sources)


if __name__ == "__main__":
    main()
