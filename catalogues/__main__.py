"""Refreshes every catalogue, and starts one for each language that is named.

python3 start.py catalogues [TAG ...]
"""

import sys

from babel import UnknownLocaleError

from catalogues.faults import faults
from catalogues.files import TEMPLATE, as_mo, as_po, bring_up_to_date, read, started, template
from fantan.locale.languages import FOLDER


def main(new: list[str]) -> int:
    try:
        every = {str(each.locale): each for each in map(started, new)}
    except (UnknownLocaleError, ValueError) as error:
        sys.exit(f"Name a language by its tag, such as fr or pt-BR: {error}")
    every |= {path.stem: read(path) for path in FOLDER.glob("*.po")}
    source, left = template(), []
    if TEMPLATE.exists():
        source.creation_date = read(TEMPLATE).creation_date  # or every run would change the file
    TEMPLATE.write_bytes(as_po(source))
    for name, translations in sorted(every.items()):
        bring_up_to_date(translations, source)
        (path := FOLDER / f"{name}.po").write_bytes(as_po(translations))
        path.with_suffix(".mo").write_bytes(as_mo(read(path)))
        left += (found := list(faults(translations, source)))
        print(f"{path.name}: {len(source) - len(found)} of {len(source)} messages are done.")
        print(*(f"  {fault}\n" for fault in found[:20]), sep="", end="")
    return int(bool(left))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
