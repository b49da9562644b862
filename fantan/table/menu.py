"""What people call the rule sets and the bots. Programs and stored data use their keys."""

from fantan.locale.message import Message, say
from fantan.strategy.bots import levels

_RULE_SETS = {
    "family": say("Family", context="rule set"),
    "pennies": say("Pennies", context="rule set"),
    "play-or-pay": say("Play or pay", context="rule set"),
    "hoyle": say("Hoyle", context="rule set"),
    "sevens": say("Sevens", context="rule set"),
    "badam-satti": say("Badam Satti", context="rule set"),
    "custom": say("Custom", context="rule set"),
}
_LEVELS = {
    "easiest": say("Easiest", context="bot's level"),
    "easy": say("Easy", context="bot's level"),
    "medium": say("Medium", context="bot's level"),
    "hard": say("Hard", context="bot's level"),
    "hardest": say("Hardest", context="bot's level"),
}
_LEVEL_WORDS = {
    "easiest": say("easiest", context="bot's level"),
    "easy": say("easy", context="bot's level"),
    "medium": say("medium", context="bot's level"),
    "hard": say("hard", context="bot's level"),
    "hardest": say("hardest", context="bot's level"),
}
_BOTS = {
    "random": say("random", context="bot"),
    "long-suit": say("long-suit", context="bot"),
    "end-cards": say("end-cards", context="bot"),
    "blocker": say("blocker", context="bot"),
    "expert": say("expert", context="bot"),
}


def rules_name(key: str) -> Message:
    """For a key of NAMED, or any `Rules.name`: "Play or pay"."""
    return _RULE_SETS[key]


def level_name(bot: str) -> str:
    """How well it plays: "Easy". A bot that a program has brought has no level."""
    level = levels().get(bot, "")
    return _LEVELS.get(level, level.capitalize())


def level_word(bot: str) -> str:
    """The same, as it stands under a name: "easy"."""
    level = levels().get(bot, "")
    return _LEVEL_WORDS.get(level, level)


def bot_name(bot: str) -> str:
    return _BOTS.get(bot, bot)
