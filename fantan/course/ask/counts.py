"""Whether the numbers of cards in a position could come from a real deal."""

from fantan.engine.cards import DECK, SEVEN
from fantan.engine.dealing import deal_out
from fantan.engine.view import View
from fantan.locale.message import Message, say
from fantan.table.cast import NAMES, YOU


def dealt_sizes(players: int, dealer: int) -> tuple[int, ...]:
    return tuple(map(len, deal_out(DECK, players, dealer)))


def fault_in_deal(view: View) -> Message | None:
    """A teacher may show a hand of two cards beside an empty table. A real game never has one."""
    sizes, deals = view.hand_sizes, [dealt_sizes(view.players, d) for d in range(view.players)]
    most = max(deals[0])
    if sizes[YOU] > most:
        return say(
            "You have {count} cards, but with {players} players nobody gets more than {most}.",
            count=sizes[YOU],
            players=view.players,
            most=most,
        )
    if max(sizes) > most:
        return say(
            "{name} would have {count} cards, but with {players} players nobody gets more than "
            "{most}. Is a card missing from the table or from your hand?",
            name=NAMES[sizes.index(max(sizes))],
            count=max(sizes),
            players=view.players,
            most=most,
        )
    by_dealer = ([got - has for got, has in zip(deal, sizes, strict=True)] for deal in deals)
    possible = [played for played in by_dealer if min(played) >= 0]
    if not possible:
        return say(
            "Only the first few players in a row get {most} cards, so these counts cannot be.",
            most=most,
        )
    sevens = [card for card in view.hand if card.rank == SEVEN]
    # On your turn, nobody has had more than one turn more than you.
    has_passed = all(max(played) > played[YOU] + 1 for played in possible)
    if sevens and has_passed and not view.rules.honour_system:
        return say(
            "Another player has put down so many more cards than you that you must have passed. "
            "But you hold {card}, which always fits. Check your hand and the counts.",
            card=sevens[0],
        )
    return None
