import ipywidgets
import pytest

import fantan as ft
from fantan import lab, lesson


def test_a_box_holds_the_picture_that_picture_shows(monkeypatch):
    shown = []
    monkeypatch.setattr(lesson, "display", shown.append)
    assert lesson.picture("6♥-8♥", "9♥", look="rows") is None
    box = ipywidgets.HBox([lesson.picture_widget(ft.cards("6♥-8♥"), "9♥", look="rows")])
    assert [box.children[0].value in each.data for each in shown] == [True]


def test_anything_with_a_picture_goes_in_a_box():
    game = ft.Game.deal(4, 1)
    for value in game, game.view(), game.layout, lab.chart({"mine": (0.3, 0.02)}):
        assert lesson.picture_widget(value).value == value._repr_html_()


@pytest.mark.parametrize("given", [(), (None,), (3.5,), ("9♥",), (ft.Game.deal(4, 1), "7♠")])
def test_what_has_no_picture_is_refused(given):
    with pytest.raises(ft.FanTanError):
        lesson.picture_widget(*given)
