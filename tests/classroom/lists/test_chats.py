"""Codes that were handed in through a chat."""

import pytest

from tests.classroom.lists.samples import RESULTS, TYPO, A, B, C, loaded, names_and_doubts, problems

CHATS = [
    "{} 10:42 AM\nmy code is {}\n\n",
    "{}10:42\n{}\n",
    "{} — Today at 10:42\n{}\n",
    "{}, [05.06.2026 10:42]\n{}\n",
    "{}\n10:42\n{}\n",
    "10:42:01 From {} to Everyone:\n\t{}\n",
    "10:42:01 From {} to Mr Shah(direct message):\n\tfinished {}\n",
    "2026-06-05 10:42:01 Von  {}  an  Alle:\n\t{}\n",
    "10:42:01\t From  {} : {}\n",
    "00:42:01\t{}:\t{}\n",
    "[10:42 • 05/06/2026] {}:\n{}\n",
    "[10:42 AM] {}\n{}\n",
    "5/6/26, 10:42\u202fAM - {}: {}\n",
    "\u200e[05/06/2026, 10:42:01] ~\u202f{}: here\n{}\n",
]


@pytest.mark.parametrize("message", CHATS)
def test_a_chat_is_read_message_by_message(message):
    chat = message.format("Ada Byron", A) + message.format("Ben", TYPO) + message.format("Cy", C)
    chat += message.format("Cy", "done!")
    assert loaded(chat) == [("Ada Byron", RESULTS[0]), ("Cy", RESULTS[2])]
    assert ["(Ben)" in line and "typo" in line for line in problems(chat)] == [True]


def test_a_reply_or_a_reaction_does_not_hand_in_the_code_that_it_quotes():
    said = [
        ("Ada", A),
        ("Mr Shah", f'A réagi à "{A}" avec 👍'),
        ("Ben", f'Replying to "{A[:17]}..."\n\t{B}'),
        ("Di", f'Reacted to "{C}" with 👍'),  # to a message that is not in the list
    ]
    chat = "".join(f"09:12:00 From {name} to Everyone:\n\t{text}\n" for name, text in said)
    assert names_and_doubts(chat) == [
        ("Ada", ""),
        ("Ben", ""),
        ("", f'09:12:00 From Di to Everyone: Reacted to "{C}" with 👍'),
    ]
    assert problems(chat) == ["The chat: No result code came from “Mr Shah”."]


@pytest.mark.parametrize(
    "text",
    [
        f"Name,Code,Time\nCy,,10:16\nBen,{B},10:17",
        f"Cy 10:16\nBen {B} 10:17",
        f"Time\tComment\tName\tCode\n10:15\tnote: hi\tBen\t{B}",
    ],
)
def test_a_table_with_times_in_it_is_not_a_chat(text):
    assert loaded(text) == [("Ben", RESULTS[1])]


def test_a_line_that_may_begin_a_message_ends_the_one_before():
    chat = f"Ada 10:41\n{A}\nben_o 10:42\n{B}\nCy 10:43\n{C}"
    assert names_and_doubts(chat) == [("Ada", ""), ("", f"ben_o 10:42 {B}"), ("Cy", "")]


@pytest.mark.parametrize("typed", [TYPO.replace("-", " "), TYPO.replace("-", ""), TYPO.lower()])
def test_a_typo_in_a_chat_is_not_taken_for_talk(typed):
    [note] = problems(f"[10:41] Ada: it is {typed}")
    assert note.startswith("Line 1 (Ada): ") and "typo" in note
