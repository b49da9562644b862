"""The labels that a script asks for with `say`, and their translations. See words.js."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import TypedDict

from fantan.locale.languages import ENGLISH, catalogue, languages
from fantan.locale.message import Wording

_TEXT = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(
    rf"\bsay(?:Around)?\(\s*({_TEXT})(?:,\s*({_TEXT}))?(?:,\s*\{{\s*context: ({_TEXT}))?"
)
_COUNTS = range(200)


class Words(TypedDict):
    language: str
    labels: dict[str, list[str]]  # by context and English text: each plural form
    forms: list[int]  # by count: which form


def labels_in(script: str) -> Iterator[Wording]:
    for texts in _CALL.findall(script):
        yield Wording(*(json.loads(text or '""') for text in texts))


@cache
def words_for(script: str, language: str) -> Words:
    if language == ENGLISH:
        return {"language": language, "labels": {}, "forms": []}
    translations = catalogue(language)
    rule = [translations.plural(count) for count in _COUNTS]  # type: ignore[attr-defined]
    in_use = sorted(set(rule))  # French has a form that only millions take
    examples, forms = [rule.index(form) for form in in_use], list(map(in_use.index, rule))

    def in_each_form(label: Wording) -> list[str]:
        return [label.in_language(translations, n) for n in (examples if label.many else [1])]

    labels = {
        "\x04".join(filter(None, [label.context, label.one])): in_each_form(label)
        for label in labels_in(script)
    }
    return {"language": language, "labels": labels, "forms": forms}


def words_in_each_language(script: str) -> dict[str, Words]:
    """For a script that changes language without asking Python."""
    return {language: words_for(script, language) for language in languages()}
