"""The verdict on a hand's sevens, and whether the end-card tip had it right."""

from collections.abc import Sequence

from fantan.coach.leads import Lead
from fantan.locale.message import Message, Wording, say
from fantan.locale.phrases import either, listing, sentences


def leads_text(leads: Sequence[Lead]) -> Message:
    if not leads:
        return say(
            "This hand has no seven, so it would have to pass. Add two sevens to compare them."
        )
    if len(leads) == 1:
        return say("{card} is your only seven. Add another to compare them.", card=leads[0].card)
    best = [lead.card for lead in leads if lead.is_best]
    if len(best) == len(leads):
        text = Wording("{cards} are about equally good. With this hand, no tip makes a difference.")
        return text(cards=listing(best))
    most = max(len(lead.end_cards) for lead in leads)
    tipped = [lead.card for lead in leads if len(lead.end_cards) == most]
    if len(tipped) > 1:
        tip = Wording(
            "The end-card tip cannot choose: {cards} lead to the same number of end cards."
        )
    elif tipped[0] in best:
        tip = Wording("The end-card tip is right here.")
    else:
        tip = Wording("The end-card tip says {cards}, and here it is wrong.")
    return sentences(say("Lead {best}.", best=either(best)), tip(cards=listing(tipped)))
