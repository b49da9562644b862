"""What holds for every declared slot, with values made up from its type."""

from dataclasses import fields, is_dataclass
from functools import reduce
from random import Random
from types import NoneType, UnionType
from typing import Literal, get_args, get_origin

import pytest

import fantan as ft
from fantan.classroom.starting_over import start_over, what_would_go, what_would_stay
from fantan.progress import progress as progress_module
from fantan.progress import slot as slot_module
from fantan.progress.archive import Archive
from fantan.progress.history import History
from fantan.progress.progress import Progress
from fantan.progress.progress_file import (
    read_progress_file,
    take_in,
    with_replacements,
    write_progress_file,
)
from fantan.progress.progress_json import read_progress, write_progress
from fantan.progress.slot import Owner
from fantan.progress.slots import SLOTS
from fantan.progress.store import Store
from tests.progress.hands import careless_game

RECORDS = [ft.write_record(game) for game in careless_game(1).timeline()[::-15]]

every_slot = pytest.mark.parametrize("slot", SLOTS.values(), ids=SLOTS)


def made_up(kind, rng):
    origin, arguments = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        return kind(**{field.name: made_up(field.type, rng) for field in fields(kind)})
    if origin is UnionType:
        return made_up(rng.choice(arguments), rng)
    if origin is tuple:
        kinds = [arguments[0]] * rng.randrange(4) if arguments[-1] is ... else arguments
        return tuple(made_up(each, rng) for each in kinds)
    if origin is dict:
        return {key: made_up(arguments[1], rng) for key in rng.sample("abc", rng.randint(1, 3))}
    plain = {str: ["7♠", "a b", *RECORDS], int: range(4), bool: [False, True], NoneType: [None]}
    assert origin is Literal or kind in plain, f"A slot cannot hold a {kind}. Keep it as text."
    return rng.choice(arguments if origin is Literal else plain[kind])


@pytest.fixture
def rng(monkeypatch, slot):
    """With a clock that stands still, jumps, and goes back."""
    rng = Random(slot.name)
    for module in progress_module, slot_module:
        monkeypatch.setattr(module, "now", lambda: rng.randrange(1, 30))
    return rng


def changed(progress, slot, rng, is_crowded=True):
    slot = slot.of(str(rng.randrange(slot.most + 3 * is_crowded))) if slot.most else slot
    if rng.random() < 0.1 and not slot.join:
        return progress.with_default(slot, made_up(slot.type, rng))
    return progress.with_value(slot, None if rng.random() < 0.1 else made_up(slot.type, rng))


def copies_of(slot, rng):
    """All that three devices ever held, as they changed it and heard from each other."""
    devices, held = [Progress()] * 3, [Progress()]
    for _ in range(40):
        at = rng.randrange(3)
        is_heard = rng.random() < 0.3
        ours = devices[at]
        devices[at] = ours.merged(rng.choice(held)) if is_heard else changed(ours, slot, rng)
        held.append(devices[at])
    return held


@every_slot
def test_a_merge_is_the_same_either_way_and_twice(slot, rng):
    copies = copies_of(slot, rng)
    for one, other in (rng.sample(copies, 2) for _ in range(150)):
        merged = one.merged(other)
        assert merged == other.merged(one) == merged.merged(one) == merged.merged(other)


@every_slot
def test_it_comes_back_from_its_text(slot, rng):
    for copy in copies_of(slot, rng)[::4]:
        assert read_progress(write_progress(copy)) == copy


@every_slot
def test_no_earlier_copy_of_a_device_undoes_a_change(slot, rng):
    history = [Progress()]
    for _ in range(30):
        history.append(latest := changed(history[-1], slot, rng, is_crowded=False))
        assert all(latest.merged(stale) == latest for stale in history)


@every_slot
def test_of_two_devices_that_never_met_the_fuller_work_is_kept(slot, rng):
    size = slot.size or (lambda _: ())
    for _ in range(30):
        one, other = (Progress().with_value(slot, made_up(slot.type, rng)) for _ in "ab")
        kept = one.merged(other).get(slot)
        assert size(kept) >= max(size(one.get(slot)), size(other.get(slot)))
        if slot.join:
            assert reduce(slot.join, [one.get(slot), other.get(slot), kept]) == slot.join(
                kept, kept
            )
        else:
            assert kept in (one.get(slot), other.get(slot))


@every_slot
def test_start_over_names_it_and_clears_it_only_if_it_is_the_learners(slot, rng, tmp_path):
    store = Store(tmp_path)
    stale = store.update(lambda progress: progress.with_value(slot, made_up(slot.type, rng)))
    going = [item.text for item in what_would_go(stale, History())]
    start_over(store)
    is_kept = store.update(stale.merged).get(slot) is not None
    assert is_kept == (slot.owner is not Owner.LEARNER)
    assert (going, what_would_stay(stale)) == (
        ([], [slot.words]) if is_kept else ([slot.words], [])
    )


@every_slot
def test_a_file_carries_it_unless_it_is_the_teachers(slot, rng, tmp_path):
    here = Progress().with_value(slot, value := made_up(slot.type, rng))
    there = Archive(Store(tmp_path))
    asked = take_in(there, read_progress_file(write_progress_file(here, History()).splitlines()))
    assert bool(asked.entries) == (slot.owner is Owner.DEVICE)
    arrived = with_replacements(there.store.latest, asked).get(slot)
    assert arrived == (None if slot.owner is Owner.TEACHER else value)
