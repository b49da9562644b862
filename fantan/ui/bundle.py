"""Joins the ES modules and style sheets in static/, so that there is nothing to build.

A widget's script is one module that cannot import its neighbours, so each file is wrapped in a
function of its own. Files use `import { a, b } from "./name.js";` and put `export` before
declarations. A module brings along the style sheet of the same name.
"""

import re
from functools import cache
from pathlib import Path

STATIC = Path(__file__).with_name("static")

_OPENING = "// fantan\nconst modules = {};"  # the extension's clock.js knows our widgets by this
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+)\.js";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


@cache
def script(name: str) -> str:
    """static/NAME.js with everything that it imports."""
    *imported, main = _in_order(name)
    return "\n".join([_OPENING, *map(_wrapped, imported), _linked(main)])


def styles_for(name: str) -> str:
    """The style sheets of static/NAME.js and of everything that it imports."""
    return styles(*(module for module in _in_order(name) if (STATIC / f"{module}.css").exists()))


@cache
def styles(*names: str) -> str:
    sheets = (_COMMENT.sub("", _read(f"{name}.css")) for name in names)
    return "".join(" ".join(sheet.split()) + "\n" for sheet in sheets)


@cache
def _in_order(name: str) -> tuple[str, ...]:
    """The module, after those that it needs."""
    needed = (_in_order(imported) for _, imported in _IMPORT.findall(_read(f"{name}.js")))
    return (*dict.fromkeys(module for modules in needed for module in modules), name)


def _linked(name: str) -> str:
    return _IMPORT.sub(r'const \1 = modules["\2"];', _EXPORT.sub(r"\1", _read(f"{name}.js")))


def _wrapped(name: str) -> str:
    exports = ", ".join(export for _, export in _EXPORT.findall(_read(f"{name}.js")))
    return f'modules["{name}"] = (() => {{\n{_linked(name)}\nreturn {{ {exports} }};\n}})();'


def _read(file: str) -> str:
    return (STATIC / file).read_text(encoding="utf-8")
