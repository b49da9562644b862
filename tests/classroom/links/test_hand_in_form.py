"""The link of a teacher's form, as Google and Microsoft give it."""

import pytest

from fantan import FanTanError
from fantan.classroom.links.hand_in_form import filled_in, host_of, packed, read_form, unpacked

GOOGLE = "https://docs.google.com/forms/d/e/1FAIpQLSf-made_up/viewform?usp=pp_url"
MICROSOFT = "https://forms.office.com/Pages/ResponsePage.aspx?id=DQSI-made_up"
QUESTION = "r" + "0f" * 16


@pytest.mark.parametrize(
    ("typed", "filled"),
    [
        (f"{GOOGLE}&entry.12=CODE", f"{GOOGLE}&entry.12=H1-2"),
        (f" <{GOOGLE}&entry.12=anything>\n", f"{GOOGLE}&entry.12=H1-2"),
        (f"{GOOGLE}&entry.7=Ms+Reed&entry.12=c%C3%B3digo+", f"{GOOGLE}&entry.12=H1-2"),
        (f"{MICROSOFT}&{QUESTION}=code#top", f"{MICROSOFT}&{QUESTION}=H1-2"),
        (
            "https://Forms.School.example:8443/f?a=CODE",
            "https://forms.school.example:8443/f?a=H1-2",
        ),
    ],
)
def test_the_code_goes_in_its_place_and_no_other_answer_comes_along(typed, filled):
    form = read_form(typed)
    assert filled_in(form, "H1-2") == filled
    assert read_form(form) == unpacked(packed(form)) == form
    assert filled.startswith(f"https://{host_of(form)}/")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("http://docs.google.com/forms?entry.1=CODE", "https://"),
        ("javascript:alert(1)//?entry.1=CODE", "https://"),
        ("https://docs.google.com@elsewhere.example/?entry.1=CODE", "https://"),
        ("https://elsewhere.example\\.docs.google.com/?entry.1=CODE", "https://"),
        ("https://docs.gооgle.com/?entry.1=CODE", "https://"),
        ("https://[", "https://"),
        ("https://forms.gle/madeUp", "pre-filled"),
        (GOOGLE, "pre-filled"),
        (f"{GOOGLE}&entry.1=Ada&entry.2=H123", "pre-filled"),
        (f"{GOOGLE}&entry.1=CODE&entry.2=CODE", "pre-filled"),
        (f"{GOOGLE}&entry.1=CODE&more={'x' * 400}", "too long"),
    ],
)
def test_what_is_no_such_link_is_refused_from_a_teacher_or_a_class_link(typed, cause):
    with pytest.raises(FanTanError, match=cause):
        read_form(typed)
    with pytest.raises(FanTanError, match="has no form"):
        unpacked(packed(typed))
