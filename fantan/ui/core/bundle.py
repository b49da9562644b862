"""Joins ES modules and style sheets, so that there is nothing to build.

A widget's script is one module that cannot import its neighbours, so each file is wrapped in a
function of its own. A file is named by its path in fantan/ui/, such as "board/cards", and brings
along the style sheet of the same name.
"""

import posixpath
import re
from functools import cache
from pathlib import Path

UI = Path(__file__).parents[1]

_OPENING = "// fantan\nconst modules = {};"  # the extension's clock.js knows our widgets by this
_IMPORT = re.compile(r'^import (\{\s*(?:\w+,\s*)*\w*\s*\}) from "(\.[\w./-]+)\.js";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)
_UNJOINED = re.compile(r"^\s*(?:import\b|export\b(?! default)).*", re.MULTILINE)
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


@cache
def script(name: str) -> str:
    """The module, with everything that it imports."""
    *imported, main = _in_order(name)
    return "\n".join([_OPENING, *map(_wrapped, imported), _linked(main)])


def styles_for(name: str) -> str:
    """The style sheets of the module and of everything that it imports."""
    return styles(*(module for module in _in_order(name) if (UI / f"{module}.css").exists()))


@cache
def styles(*names: str) -> str:
    sheets = (_COMMENT.sub("", _read(f"{name}.css")) for name in names)
    return "".join(" ".join(sheet.split()) + "\n" for sheet in sheets)


@cache
def _in_order(name: str, importers: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The module, after those that it needs."""
    if name in importers:
        raise SyntaxError(f"These import each other: {', '.join(importers)}")
    paths = (path for _, path in _IMPORT.findall(_read(f"{name}.js")))
    needed = (_in_order(_beside(name, path), (*importers, name)) for path in paths)
    return (*dict.fromkeys(module for modules in needed for module in modules), name)


def _linked(name: str) -> str:
    code = _IMPORT.sub(
        lambda found: f'const {found[1]} = modules["{_beside(name, found[2])}"];',
        _EXPORT.sub(r"\1", _read(f"{name}.js")),
    )
    if line := _UNJOINED.search(code):
        raise SyntaxError(
            f"{name}.js cannot be joined at `{line[0].strip()}`. Write `import {{ a, b }} from "
            '"./name.js";`, and put `export` before a function, const or class.'
        )
    return code


def _wrapped(name: str) -> str:
    exports = ", ".join(export for _, export in _EXPORT.findall(_read(f"{name}.js")))
    return f'modules["{name}"] = (() => {{\n{_linked(name)}\nreturn {{ {exports} }};\n}})();'


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(f"{name}/../{path}")


@cache
def _read(file: str) -> str:
    return (UI / file).read_text(encoding="utf-8")
