from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fantan as ft
from fantan.classroom.assignment.assignment import read_class
from fantan.classroom.assignment.results import read_result
from fantan.course.ask.codes import read_position
from fantan.course.puzzles import read_puzzle
from fantan.course.resume import stars_in_code
from fantan.progress.codes import CodeKind, pack, possible_ends, read_code, unpack, write_code
from fantan.table.setup import deal_code, read_deal_code

SAMPLE, NUMBER = "D100-0000-57BM", 2**35 + 5


def test_a_stored_code_keeps_its_meaning():
    assert (write_code(CodeKind.DEAL, NUMBER), read_code(CodeKind.DEAL, SAMPLE)) == (SAMPLE, NUMBER)


@given(st.sampled_from(CodeKind), st.integers(0, 2**300))
def test_any_number_comes_back(kind, number):
    assert read_code(kind, write_code(kind, number)) == number


@pytest.mark.parametrize(
    "typed", [" d100 0000 57bm\n", "DIOO–oooo—57BM", "dl0000005 7ВМ.", "Ｄ１00-0000-57BM"]
)
def test_case_spaces_dashes_and_look_alikes_do_not_matter(typed):
    assert read_code(CodeKind.DEAL, typed) == NUMBER


def test_every_single_typo_is_refused():
    code = write_code(CodeKind.DEAL, 987654321987).replace("-", "")
    typos = set()
    for at in range(len(code)):
        head, tail = code[:at], code[at:]
        typos |= {head + tail[1:], head + tail[1:2] + tail[0] + tail[2:]}
        for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ":
            typos |= {head + wrong + tail[1:], head + wrong + tail}
    for typo in typos - {code}:
        with pytest.raises(ft.FanTanError, match="typo"):
            read_code(CodeKind.DEAL, typo)


def test_a_code_that_gained_or_lost_its_last_character_is_refused():
    for number in range(10**12, 10**12 + 200):
        code = write_code(CodeKind.RESULT, number).replace("-", "")
        for typo in code[:-1], code[:-2], code + "0", code + "00", code + "1":
            with pytest.raises(ft.FanTanError, match="typo"):
                read_code(CodeKind.RESULT, typo)


def test_a_code_of_another_kind_is_named():
    with pytest.raises(ft.FanTanError, match="is a deal code, but a puzzle code is needed"):
        read_code(CodeKind.PUZZLE, SAMPLE)


def test_fields_are_packed_and_unpacked():
    assert unpack(pack([(2, 3), (0, 5), (6, 7)], rest=99), [3, 5, 7]) == ([2, 0, 6], 99)
    with pytest.raises(ft.FanTanError, match="does not fit"):
        pack([(3, 3)])


def test_only_its_check_tells_where_a_code_ends():
    assert list(possible_ends("dIoo oooo-57BM and so on")) == [14]
    assert list(possible_ends("D100-0000-57BN")) == list(possible_ends("D1é00-0000-57BM")) == []


def dealt(code):
    return ft.Game.deal(*read_deal_code(code))


def test_the_longest_seed_has_a_code_and_longer_ones_are_refused():
    longest = 10**4300 - 1
    assert dealt(deal_code(8, longest)) == ft.Game.deal(8, longest)
    with pytest.raises(ft.FanTanError, match="The limit is 4,300 digits"):
        dealt(deal_code(3, longest + 1))
    with pytest.raises(ft.FanTanError, match="The limit is 2,862 letters and numbers"):
        dealt(write_code(CodeKind.DEAL, 32**3000))


READERS = {
    CodeKind.DEAL: dealt,
    CodeKind.PUZZLE: read_puzzle,
    CodeKind.RESUME: stars_in_code,
    CodeKind.FIRST_RESUME: stars_in_code,
    CodeKind.SECOND_RESUME: stars_in_code,
    CodeKind.CLASS: read_class,
    CodeKind.RESULT: read_result,
    CodeKind.FIRST_CLASS: read_class,
    CodeKind.FIRST_RESULT: read_result,
    CodeKind.SECOND_CLASS: read_class,
    CodeKind.SECOND_RESULT: read_result,
    CodeKind.POSITION: read_position,
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", CodeKind)
def test_a_code_of_any_length_is_read_or_refused_in_our_own_words(kind):
    refused = 0
    sizes = *range(0, 120, 3), *range(14_280, 14_295), 15_000, 39_000
    # Few numbers are a wider class, so one that is comes first.
    for number in 1601, *(Random(bits).getrandbits(bits) for bits in sizes):
        try:
            READERS[kind](write_code(kind, number))
        except ft.FanTanError:
            refused += 1
    assert 2 <= refused <= len(sizes)
