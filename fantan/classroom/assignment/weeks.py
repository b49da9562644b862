"""A class and its weeks, and what each piece of work is called."""

import secrets
from collections.abc import Collection
from dataclasses import replace

from fantan.classroom.assignment import layouts
from fantan.classroom.assignment.terms import Terms, week_of
from fantan.locale.message import say
from fantan.locale.phrases import joined

WEEK_TITLES = {
    "rules": say("Week 1: the rules"),
    "tactics": say("Week 2: tactics"),
    "homework": say("Homework"),
    "tournament": say("Week 3: tournament"),
    "short": say("Week 1, short"),
}
IN_SCHOOL = "rules", "tactics", "tournament"  # each leads to the next
STANDS_IN_FOR = {"short": "rules", "homework": "tactics"}  # each comes with that week

# What an earlier release set for each week, as a class of its own.
_EARLIER = {
    "rules": Terms(),
    "tactics": Terms(**layouts.TACTICS),
    "homework": Terms(**layouts.HOMEWORK),
    "tournament": Terms(**layouts.TOURNAMENT),
    "short": Terms(lessons=layouts.FIRST_RULES, deals=0),
}


def class_numbered(group: int) -> Terms:
    return week_of(group, IN_SCHOOL[0])


def new_class(taken: Collection[Terms] = ()) -> Terms:
    while (made := class_numbered(secrets.choice(layouts.GROUPS))) in taken:
        pass
    return made


def weeks_of(terms: Terms) -> dict[str, Terms]:
    """Those of its class. An earlier release's class has none."""
    return {week: week_of(terms.group, week) for week in layouts.WEEKS} if terms.group else {}


def as_extra(chosen: Terms, school_class: Terms, taken: Collection[Terms] = ()) -> Terms:
    """The same work set again gets other deals and questions."""
    tries = [replace(chosen, group=school_class.group, seed=at) for at in layouts.EXTRA_SEEDS]
    return next((terms for terms in tries if terms not in taken), tries[0])


def week_like(terms: Terms) -> str | None:
    """The week that this is, or that an earlier release set it for."""
    if terms.group:
        return terms.week or None
    alike = (
        key
        for key, each in _EARLIER.items()
        if terms == replace(each, seed=terms.seed, own=terms.own)
    )
    return next(alike, None)


def title_of(terms: Terms, label: str = "") -> str:
    """`label` is the teacher's name for its class."""
    if week := week_like(terms):
        title = WEEK_TITLES[week]
    elif terms.group:
        title = say("Extra work {code}", code=terms.name)
    else:
        return label or say("Class {code}", code=terms.name)
    return joined(" · ", [label, title]) if label else title
