"""Progress as a test needs it, without a page to make it."""

import json

from fantan.classroom.links import teacher_settings
from fantan.progress.progress import Progress
from fantan.progress.progress_json import read_progress
from fantan.progress.slot import now
from fantan.progress.store import store
from fantan.progress.unreadable import Unreadable


def of_version_1(slots):
    """What can be read of these texts, by the names that version 1 kept them under."""
    content = {
        "format": "fantan progress",
        "version": 1,
        "slots": {name: {"changed": now() + 1, "text": text} for name, text in slots.items()},
        **{"stars": {}, "tips": [], "themes": {}, "runs": [], "ended_runs": []},
    }
    try:
        return read_progress(json.dumps(content))
    except Unreadable as fault:
        return fault.rest


def arrives_from_version_1(name, text):
    """As the browser's copy does."""
    store().update(of_version_1({name: text}).merged)


def keep(slot, value, where=None):
    (where or store()).update(lambda progress: progress.with_value(slot, value))


def set_class(assignment, where=None):
    """As the teacher."""
    (where or store()).update(lambda progress: teacher_settings.with_class(progress, assignment))


def with_stars(stars):
    return Progress().with_stars(stars)
