"""Read aloud, with a stand-in for the browser's speech. No real voice is heard here."""

import re

from playwright.sync_api import expect

from fantan.course.check_questions import questions
from tests.browser import table
from tests.browser.learner import boards, button, hurried, press, solve, tap
from tests.browser.voice import REMOTE, cards_in, hear, listen, with_voices

COUNT_TONES = """{
  const start = OscillatorNode.prototype.start;
  window.tones = 0;
  OscillatorNode.prototype.start = function (at) { tones += 1; start.call(this, at); };
}"""


def listener(new_tab, device="tablet", **options):
    return with_voices(hurried(new_tab(device, reduced_motion="reduce", **options)))


def test_a_hand_is_played_in_spanish_by_the_spoken_hints_alone(new_tab):
    tab = listener(new_tab, "phone")
    page = tab.run("import fantan as ft\nft.play(players=6, seed=3)")
    page.get_by_label("Language", exact=True).select_option("es")
    expect(button(page, "Pasar")).to_be_visible()
    press(button(page, "Leer en voz alta"))
    voices = {line["voice"] for line in listen(page)}
    while not table.rest(page).locator(".ft-results").count():
        for _ in "nudge", "hint":
            page.wait_for_function("!document.querySelector('.ft-shield')")
            tap(page.locator(".ft-widget"), page.locator("[data-key=hint]"))
            hint = listen(page)
        for part in ".ft-felt", ".ft-bubble":
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        advice = next((line for line in hint if cards_in(line["text"], "es")), None)
        if advice:
            card = cards_in(advice["text"], "es")[0]
            assert str(card) in advice["lit"]
            target = page.locator(f'.ft-held[data-card="{card}"][data-playable]')
        else:
            assert "así que pasas." in hint[-1]["text"]
            target = button(page, "Pasar")
        tap(page.locator(".ft-widget"), target)
        voices |= {line["voice"] for line in listen(page)}
    assert voices == {"Eva"}


def test_speakers_stop_and_the_choice_of_voice(new_tab):
    tab = listener(new_tab, "laptop")
    page = tab.open("01_sevens")
    board = boards(page).first
    goal, owl = button(board, "Listen").all()
    press(goal)
    assert hear(page) == "Tap the 7 to play it."
    tap(board, button(board, "3 of spades"))
    assert hear(page) == ""  # the switch is off

    page.evaluate("holding = true")
    press(owl)
    expect(board.locator('.ft-held[data-card="3♠"] [data-spoken]')).to_be_visible()
    press(button(page, "Listen").first)
    page.wait_for_function("spoken[1]")
    button(page, "Stop").dblclick()
    lines = listen(page)
    assert [(line["text"], line["isCut"]) for line in lines] == [
        ("3 of spades must wait.", True),
        ("1. Sevens first", True),
    ]
    expect(page.locator("[data-spoken]")).to_have_count(0)

    page.evaluate("holding = false")
    page.get_by_label("Voice and sounds").click()
    voice = page.get_by_role("combobox", name="Voice", exact=True)
    assert voice.locator("option").all_inner_texts() == ["Bob", "Ann"]
    voice.select_option("Ann")
    page.get_by_label("Speed of the voice").select_option("slow")
    assert tab.axe(".fantan-bar") == []
    tab.reload()
    press(goal)
    assert [(line["voice"], line["rate"]) for line in listen(page)] == [("Ann", 0.75)]


def test_a_new_message_replaces_the_last_and_sounds_wait_to_be_chosen(new_tab):
    tab = listener(new_tab)
    tab.context.add_init_script(COUNT_TONES)
    page = tab.open("01_sevens")
    board = boards(page).first
    page.evaluate("holding = true")
    press(button(page, "Read aloud"))
    page.wait_for_function("spoken[0]")
    page.evaluate("setTimeout(() => (holding = false), 0)")
    tap(board, button(board, "7 of hearts"))
    first, *rest = listen(page)
    assert (first["text"], first["isCut"]) == ("1. Sevens first", True)
    assert rest[0]["text"] == "Played the 7 of hearts."
    tap(board, button(board, "Next"))
    for _ in "first", "again":
        page.wait_for_function("!document.querySelector('.ft-shield')")
        listen(page)
        tap(board, button(board, "4 of spades"))
        assert hear(page).startswith("4 of spades must wait.")
    assert page.evaluate("tones") == 0

    press(page.get_by_label("Voice and sounds"))
    page.get_by_label("Sounds for cards").check()
    press(page.get_by_label("Voice and sounds"))
    before = page.evaluate("tones")
    tap(board, button(board, "7 of clubs"))
    assert page.evaluate("tones") > before > 0


def test_the_ladder_is_spoken_on_a_plain_page_and_stop_takes_a_double_tap(new_tab, server):
    tab = with_voices(new_tab("phone"))
    tab.page.goto(f"{server.plain_link('ladder')}&aloud=1")
    page = tab.wait_until_run()
    expect(button(page, "Play Pip")).to_be_visible()
    press(button(page, "Tap to listen"))
    assert re.match("The ladder Five players.* Win 1 of 3 hands to beat Pip. Play Pip", hear(page))
    press(button(page, "Play Pip"))
    table.rest(page)
    assert hear(page).count("got the first jack") == 1

    page.evaluate("holding = true")
    press(button(page, "Listen").last)
    page.evaluate("addEventListener('click', ({ target }) => (window.hit = target.className))")
    button(page, "Stop").dblclick()
    assert page.evaluate("hit") == "ft-shield"


def test_whatever_must_be_answered_is_read_even_in_the_words_of_the_last(new_tab):
    tab = listener(new_tab, "phone")
    page = tab.run("from fantan.lesson import rules_check; rules_check(seed=5)")
    board, asked = boards(page).first, [exercise for _, exercise in questions(5)]
    assert asked[1].goal == asked[2].goal
    press(button(page, "Read aloud"))
    for exercise in asked[:3]:
        lines = listen(page)
        assert exercise.goal in [line["text"] for line in lines]
        assert not any(line["isCovered"] for line in lines)
        solve(board, exercise)
        listen(page)
        tap(board, button(board, "Next"))

    press(page.locator(".fantan-home"))
    page.get_by_label("Your code").fill("not a code")
    for _ in "first", "again":
        listen(page)
        press(button(page, "Use my code"))
        refusal = page.locator(".ft-code-box [role=alert]:visible").inner_text()
        assert hear(page).endswith(refusal[-20:])
        press(button(page, "Start over"))
        assert re.match("Are you sure.* No, keep it Yes, clear it$", hear(page))
        press(button(page, "No, keep it"))


def test_the_lab_has_an_english_voice_and_a_stopped_page_says_so(new_tab, server):
    tab = listener(new_tab, "laptop", locale="es")
    tab.page.goto(server.link("lab"))
    page = tab.page
    press(button(page, "Escuchar").first)
    assert {line["voice"] for line in listen(page)} == {"Ann"}

    tab.open("01_sevens")
    press(button(page, "Leer en voz alta"))
    listen(page)
    server.stop_kernels()
    expect(button(page, "Seguir")).to_be_visible()
    assert "Toca Seguir para despertarlo." in hear(page)


def test_a_remote_voice_is_never_used(new_tab):
    tab = with_voices(new_tab("phone"), REMOTE)
    page = tab.open("01_sevens")
    for control in button(page, "Listen").first, button(page, "Read aloud"):
        press(control)
        expect(page.get_by_role("alert")).to_contain_text("no voice of its own")
        press(button(page, "OK"))
    expect(button(page, "Read aloud")).to_have_attribute("aria-pressed", "false")
    assert listen(page) == []


def test_a_class_link_waits_for_a_finger_and_leaves_a_screen_reader_alone(new_tab, server):
    tab = listener(new_tab)
    tab.page.goto(f"{server.link('01_sevens')}&aloud=1")
    page = tab.wait_until_run()
    board = boards(page).first
    button(board, "3 of spades").press("Enter")
    expect(board.get_by_role("status")).to_contain_text("must wait")
    expect(button(page, "Tap to listen")).to_be_visible()
    assert listen(page) == []
    tap(board, button(board, "7 of hearts"))
    assert "7 of hearts fits." in hear(page)
    assert not page.evaluate("window.refused")

    press(button(page, "Read aloud"))
    page.goto(f"{server.link('01_sevens')}&aloud=1")
    tab.wait_until_run()
    expect(button(page, "Read aloud")).to_have_attribute("aria-pressed", "false")


def test_no_hidden_card_is_spoken_at_a_shared_device(new_tab):
    tab = listener(new_tab)
    page = tab.run('import fantan as ft\nft.play(seed=4, opponents=["person", "random", "person"])')
    press(button(page, "Read aloud"))
    widget, spoken = page.locator(".ft-widget"), hear(page)

    def act(target):
        page.wait_for_function("!document.querySelector('.ft-shield')")
        tap(widget, target)
        return hear(page)

    for _ in range(3):
        spoken += act(page.locator(".ft-curtain button"))
        spoken += act(page.locator(".ft-held:not([data-playable])").first)
        spoken += act(page.locator("[data-key=hint]")) + act(page.locator("[data-key=hint]"))
        press(button(widget, "Listen"))
        assert hear(page) == "These words are only for you, so I will not say them aloud."
        if button(page, "Show me why").count():
            spoken += act(button(page, "Show me why")) + act(page.locator("[data-key=why_close]"))
        while not page.locator(".ft-curtain button").count():
            spoken += act(table.next_target(page))
    down = page.locator(".ft-place[data-down]").evaluate_all("all => all.map(e => e.dataset.card)")
    assert "Show my cards" in spoken
    assert set(map(str, cards_in(spoken))) == set(down) != set()
