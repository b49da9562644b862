"""Every word said over an imagined deal is checked against its game, without the coach's help."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

import fantan as ft
from fantan.coach.advice import advise
from fantan.coach.reasons import main_reason
from fantan.coach.ties import has_an_edge
from fantan.coach.why import typical
from fantan.coach.why.imagined import imagine
from fantan.coach.why.words import NOT_FOUND
from fantan.course.puzzles import read_puzzle
from fantan.engine.cards import in_order
from fantan.engine.notation import card
from fantan.engine.view import Move, View, next_cards
from fantan.strategy.beliefs.sampler import believe
from fantan.strategy.outcomes import outcomes
from tests.positions import play_out, varied_hand

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
SEEDS = range(30)


@cache
def case(seed):
    games = [game for game in varied_hand(seed, "blocker").timeline() if game.legal_cards[1:]]
    advice = advise(Random(seed).choice(games).view(), [None, "blocker", "random"][seed % 3])
    return advice, imagine(advice, names=NAMES)


def number(word):
    return int(word) if word.isdigit() else NUMBERS.split().index(word)


def path_to(game, wanted):
    """The cards that are not down, from the seven out to this one."""
    height = game.layout.height
    low, high = sorted((7, height(wanted)))
    held = (each for hand in game.hands for each in hand if each.suit == wanted.suit)
    way = [each for each in held if low <= height(each) <= high and each != wanted]
    return sorted(way, key=game.layout.distance)


def is_true(sentence, line, turn):
    game, before, start, end = line.games[turn], line.games[turn - 1], line.games[0], line.end
    you, move = start.turn, game.history[-1]
    mine, named = game.hands[you], [card(c) for c in re.findall(r"\w+[♠♥♦♣]", sentence)]
    who = next((seat for seat, name in enumerate(NAMES) if name in sentence.split()), you)
    words = re.sub(r"\w+[♠♥♦♣]", "C", re.sub("|".join(NAMES), "N", sentence))
    passes = end.history.count(Move(you, None))

    def needs_no_help(seat):
        return all(set(path_to(game, each)) <= set(game.hands[seat]) for each in game.hands[seat])

    if found := re.fullmatch(r"Now you play C, (\w+) turns? later\.", words):
        own = [each.card for each in game.history if each.seat == you]
        return move == Move(you, named[0]) and own.index(named[0]) == number(found[1])
    if found := re.fullmatch(r"(?:You will be|N wins, and you are) left with (.*)\.", words):
        left = end.hands[you]
        is_won = who == you or game.winner == who
        return is_won and (set(named) == set(left) or number(found[1].split()[0]) == len(left))
    if found := re.fullmatch(r"In all, you gain (\w+) chips? this way\.", words):
        return end.net_chips[you] == number(found[1])
    if found := re.fullmatch(r"In all, this way costs you (\w+) chips?\.", words):
        return end.net_chips[you] == -number(found[1])
    if found := re.fullmatch(r"You pass (\w+)( times)?\.", words):
        return passes == ({"once": 1, "twice": 2}.get(found[1]) or number(found[1]))
    match words:
        case "You play C, and keep C.":
            return move == Move(you, named[0]) and named[1] in mine
        case "Now N can play C.":
            is_new = game.layout.fits(named[0]) and not before.layout.fits(named[0])
            return is_new and who != you and named[0] in game.hands[who]
        case "That opens nothing for the others.":
            return set(game.layout.next_cards) - set(before.layout.next_cards) <= set(mine)
        case "N has to pass, with C stuck behind your C.":
            is_held = named[0] in game.hands[who] and named[1] in mine and who != you
            return move == Move(who, None) and is_held and named[1] in path_to(game, named[0])
        case "N plays C, but still has C stuck behind your C.":
            is_held = named[1] in game.hands[who] and named[2] in mine and who != you
            return move == Move(who, named[0]) and is_held and named[2] in path_to(game, named[1])
        case "N gets rid of C.":
            return who != you and move == Move(who, named[0])
        case "Your C opened the way.":
            return named[0] == game.history[0].card and named[0] in path_to(start, move.card)
        case "N plays C, the last card that your C needed from the others.":
            needed = set(path_to(before, named[1])) - set(mine)
            return move == Move(who, named[0]) and named[1] in mine and needed == {named[0]}
        case "You have to pass.":
            return move == Move(you, None) and not before.legal_cards
        case "Your C must wait for C, and N has it.":
            is_held = named[0] in mine and named[1] in game.hands[who] and who != you
            return is_held and named[1] in path_to(game, named[0])
        case "You need no more help, and nobody can catch you.":
            winners = {play_out(game, "random", luck).winner for luck in range(3)}
            return needs_no_help(you) and winners == {you}
        case "N needs no more help and will win.":
            return needs_no_help(who) and end.winner == who == play_out(game, "random").winner
        case "You will win!":
            return end.winner == you
        case "That was your last card, so you win!":
            return game.winner == you
        case "N is the winner, because you held back.":
            return end.winner == who and not end.hands[you] and you in end.view().barred
    raise AssertionError(f"Nothing checks this: {sentence}")


def check(advice, imagined):
    view = advice.view
    ours, theirs = (story.line for story in imagined.stories)
    assert ours.games[0] == theirs.games[0] and ours.card == advice.card
    seen = ours.games[0].view()
    assert (seen.hand, seen.layout, seen.pot) == (view.hand, view.layout, view.pot)
    assert seen.hand_sizes == view.hand_sizes
    assert in_order(c for seat in view.others for c in ours.games[0].hands[seat]) == view.unseen
    for story in imagined.stories:
        line = story.line
        game = line.games[0]
        for turn, move in enumerate(line.end.history, 1):
            game = game.move(move.card)
            assert line.games[turn : turn + 1] in ((), (game,))
        assert game == line.end and game.is_over
        assert max(story.captions) == len(line.games) - 1 and len(story.captions) <= 5
        assert re.search(r"\bwin", story.captions[len(line.games) - 1])
        for turn, caption in story.captions.items():
            for sentence in re.split(r"(?<=[.!]) ", caption):
                assert is_true(sentence, line, turn), (sentence, line.games[turn])
    return ours, theirs


@pytest.mark.parametrize("seed", SEEDS)
def test_the_deal_fits_what_was_seen_and_goes_as_the_captions_and_the_hint_say(seed):
    advice, imagined = case(seed)
    view, (ours, theirs) = advice.view, check(advice, imagined)
    for layout, move in view.replay():
        if move.card is None:
            assert not set(next_cards(layout, view.rules)) & set(ours.games[0].hands[move.seat])
    wins = [line.end.winner == view.seat for line in (ours, theirs)]
    gain = ours.end.net_chips[view.seat] - theirs.end.net_chips[view.seat]
    assert imagined.is_tie == (not advice.worse and not has_an_edge(advice, theirs.card))
    if imagined.is_tie:
        assert wins[0] == wins[1] and gain == 0
    else:
        assert not advice.worse or theirs.card == main_reason(advice).worse.card
        assert gain > 0 if advice.counts_chips else wins == [True, False]


def test_those_positions_are_of_every_kind():
    views = [case(seed)[0].view for seed in SEEDS]
    assert {view.players for view in views} == set(range(3, 9))
    assert {view.rules.ace_high for view in views} == {True, False}
    assert len({(case(seed)[0].counts_chips, case(seed)[1].is_tie) for seed in SEEDS}) == 4


def test_the_rival_has_a_card_that_the_clue_names_and_wins_with_it():
    advice = advise(read_puzzle("PFSQ-1K4P-MA9J-J4BE-VJ").view, "blocker")
    imagined, rival = imagine(advice, names=NAMES), main_reason(advice).rival
    ours, theirs = check(advice, imagined)
    assert imagined.text.cards and set(imagined.text.cards) <= set(rival.cards)
    assert set(imagined.text.cards) <= set(ours.games[0].hands[rival.seat])
    assert NAMES[rival.seat] in imagined.text and theirs.end.winner == rival.seat


def test_the_odds_are_those_of_fresh_deals():
    view = read_puzzle("P4FQ-6G76-8NSV-59D").view
    advice = advise(view, "blocker")
    imagined = imagine(advice, card("4♦"), NAMES)
    ours, theirs = check(advice, imagined)
    rng = np.random.default_rng(1)
    ends = outcomes(view, believe(view, advice.evaluation.opponents, 8000, rng), rng)
    first, second = (ends.winner[view.legal_cards.index(c)] == 0 for c in (ours.card, theirs.card))
    said = [int(count) / 100 for count in re.findall(r"(\d+) deal", imagined.odds)]
    assert said == pytest.approx([(first > second).mean(), (first < second).mean()], abs=0.04)


def test_moving_the_real_hidden_cards_changes_nothing():
    game = next(g for g in play_out(ft.Game.deal(4, 3)).timeline()[16:] if g.legal_cards[1:])
    one, other = (game.hands[seat] for seat in game.view().others[:2])
    swap = dict(zip(one, other, strict=False)) | dict(zip(other, one, strict=False))
    moved = replace(game, hands=tuple(in_order(swap.get(c, c) for c in h) for h in game.hands))
    assert moved.hands != game.hands
    assert imagine(advise(moved.view())) == imagine(advise(game.view()))


@pytest.mark.parametrize("rules", ["play-or-pay", "hoyle"])
@pytest.mark.parametrize("seed", range(3))
def test_after_holding_back_the_imagined_hand_still_has_its_penalties(rules, seed):
    game = ft.Game.deal(4, seed, replace(ft.Rules.named(rules), honour_system=True))
    game = next(g for g in play_out(game).timeline()[16:] if g.legal_cards[1:])
    seat, later = game.turn, play_out(game.pass_turn()).timeline()[len(game.history) + 1 :]
    advice = advise(next(g for g in later if g.turn == seat).view())
    ours, _ = check(advice, imagine(advice, names=NAMES))
    assert seat in ours.end.view().caught
    assert rules == "hoyle" or ours.end.winner != seat


def test_a_teaching_position_with_any_of_its_cards():
    advice = advise(View.position("7♠ 7♥ 7♦", "8♠ K♠ 6♥ 8♦ 9♦ 2♣"))
    for other in advice.others:
        assert check(advice, imagine(advice, other, NAMES))[1].card == other
    with pytest.raises(ft.FanTanError, match="K♠ cannot be played"):
        imagine(advice, card("K♠"))
    with pytest.raises(ft.FanTanError, match="Only one card fits"):
        imagine(advise(View.position("7♠", "8♠ K♠")))


def test_with_no_such_deal_it_says_so_and_still_gives_the_odds(monkeypatch):
    advice, usual = case(1)
    monkeypatch.setattr(typical, "_MOST_TURNS", -1)
    imagined = imagine(advice, names=NAMES)
    assert (imagined.stories, imagined.text, imagined.odds) == ((), NOT_FOUND, usual.odds)
