"""The teacher's form, as a link with a place for a result code.

A learner gets it from whoever made their class link, so it is checked there too.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import parse_qsl, urlencode, urlsplit

from fantan.engine.errors import FanTanError
from fantan.locale.message import say

LONGEST_FORM = 400  # characters, so that the class's QR code can still be read across a room
_PLACE = "CODE"
_WORDS_FOR_IT = "code", "código", "codigo"
_ANSWER = re.compile(r"entry\.[0-9]+|r[0-9a-f]{32}")  # Google's name for one, and Microsoft's
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+(:[0-9]{1,5})?")

_NOT_HTTPS = say("That is not a form's link. It must begin with https://.")
_NO_PLACE = say(
    "That link has no place for the code. Get the form's pre-filled link, with CODE typed as the "
    "answer to one question."
)
_TOO_LONG = say("That link is too long. Fill in only the question that takes the code.")


def read_form(typed: str) -> str:
    """The link with CODE in that place. Other answers are dropped, or everyone would get them."""
    try:
        link = urlsplit(typed.strip().strip("<>\"'“”"))
    except ValueError:
        raise FanTanError(_NOT_HTTPS) from None
    # A browser must find the very host that the page shows, so no odd character may hide another.
    if link.scheme != "https" or not _HOST.fullmatch(link.netloc.lower()):
        raise FanTanError(_NOT_HTTPS)
    query = dict(parse_qsl(link.query))
    answers = list(filter(_ANSWER.fullmatch, query))
    places = [name for name in query if query[name].strip(' "').casefold() in _WORDS_FOR_IT]
    if len(places := places or answers) != 1:
        raise FanTanError(_NO_PLACE)
    kept = {name: text for name, text in query.items() if name not in answers}
    query = kept | {places[0]: _PLACE}
    form = f"https://{link.netloc.lower()}{link.path}?{urlencode(query)}"
    if len(form) > LONGEST_FORM:
        raise FanTanError(_TOO_LONG)
    if not (form.isascii() and form.isprintable()) or " " in form:
        raise FanTanError(_NOT_HTTPS)
    return form


def filled_in(form: str, code: str) -> str:
    link = urlsplit(form)
    query = [(name, code if text == _PLACE else text) for name, text in parse_qsl(link.query)]
    return link._replace(query=urlencode(query)).geturl()


def host_of(form: str) -> str:
    return urlsplit(form).netloc


def packed(text: str) -> str:
    """For a link. It needs no escaping, which Binder and hubs may undo on the way."""
    return urlsafe_b64encode(text.encode()).decode().rstrip("=")


def unpacked(text: str) -> str:
    try:
        return read_form(urlsafe_b64decode(f"{text[: 2 * LONGEST_FORM]}==").decode())
    except ValueError:
        raise FanTanError(
            say("Your link is cut short, so it has no form. You can still copy your code.")
        ) from None
