"""Every action that a table has, and those that each kind of table allows.

`offered` in actions.py narrows a table's set to what can be done at the moment.
"""

from typing import Literal, get_args

_Playing = Literal["card", "pass", "show_cards", "ask_again", "stand_in", "next_hand"]
_Always = Literal["option", "yes", "no", "review", "step", "summary", "leave", "tell_me_more"]
_Coaching = Literal["hint", "who_has_what", "think_again", "show_me", "keep_it"]
_TryingAgain = Literal["undo", "replay", "retry", "result"]
_NewGames = Literal[
    "set_up", "close_set_up", "deal", "deal_again", "first_deal", "load", "own_game"
]

Action = Literal[_Playing, _Always, _Coaching, _TryingAgain, _NewGames, "why", "close_review"]
Actions = frozenset[Action]

OWN_GAME: Actions = frozenset(get_args(Action))

# One hand or position from another page. Its review leads straight back there.
ONE_POSITION: Actions = OWN_GAME - {*get_args(_NewGames), "close_review"}

# Some of its cards are made up, so it is never played again.
REAL_GAME: Actions = ONE_POSITION - {*get_args(_TryingAgain)}

# The first try counts, and the coach keeps quiet until the review.
CONTEST: Actions = OWN_GAME - {*get_args(_NewGames), *get_args(_TryingAgain), *get_args(_Coaching)}

# The same, but with no Show me why either.
CLASS_GAME: Actions = CONTEST - {"why"}
