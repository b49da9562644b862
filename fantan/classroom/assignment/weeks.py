"""A class and its weeks, and what each piece of work is called."""

import secrets
from collections.abc import Collection
from dataclasses import replace

from fantan.classroom.assignment import code_format
from fantan.classroom.assignment.assignment import Assignment, week_of
from fantan.locale.message import say
from fantan.locale.phrases import joined

WEEK_TITLES = {  # in the order that they are offered
    "rules": say("Week 1: the rules"),
    "tactics": say("Week 2: tactics"),
    "homework": say("Homework"),
    "tournament": say("Week 3: tournament"),
    "chances": say("Week 4, optional"),
    "short": say("Week 1, short"),
}
IN_SCHOOL = "rules", "tactics", "tournament"  # each leads to the next
OPTIONAL_WEEK = "chances"  # nothing leads to it, so a class without it ends after week 3
STANDS_IN_FOR = {"short": "rules", "homework": "tactics"}  # each comes with that week

# What an earlier release set for each week, as a class of its own.
_EARLIER = {
    "rules": Assignment(),
    "tactics": Assignment(**code_format.TACTICS),
    "homework": Assignment(**code_format.HOMEWORK),
    "tournament": Assignment(**code_format.TOURNAMENT),
    "short": Assignment(lessons=code_format.FIRST_RULES, deals=0),
}


def class_numbered(group: int) -> Assignment:
    return week_of(group, IN_SCHOOL[0])


def new_class(taken: Collection[Assignment] = ()) -> Assignment:
    while (made := class_numbered(secrets.choice(code_format.GROUPS))) in taken:
        pass
    return made


def weeks_of(assignment: Assignment) -> dict[str, Assignment]:
    """Those of its class. An earlier release's class has none."""
    return (
        {week: week_of(assignment.group, week) for week in WEEK_TITLES} if assignment.group else {}
    )


def as_extra(
    chosen: Assignment, school_class: Assignment, taken: Collection[Assignment] = ()
) -> Assignment:
    """The same work set again gets other deals and questions."""
    tries = [replace(chosen, group=school_class.group, seed=at) for at in code_format.EXTRA_SEEDS]
    return next((assignment for assignment in tries if assignment not in taken), tries[0])


def week_like(assignment: Assignment) -> str | None:
    """The week that this is, or that an earlier release set it for."""
    if assignment.group:
        return assignment.week or None
    alike = (
        key
        for key, each in _EARLIER.items()
        if assignment == replace(each, seed=assignment.seed, own=assignment.own)
    )
    return next(alike, None)


def title_of(assignment: Assignment, label: str = "") -> str:
    """`label` is the teacher's name for its class."""
    if week := week_like(assignment):
        title = WEEK_TITLES[week]
    elif assignment.group:
        title = say("Extra work {code}", code=assignment.name)
    else:
        return label or say("Class {code}", code=assignment.name)
    return joined(" · ", [label, title]) if label else title
