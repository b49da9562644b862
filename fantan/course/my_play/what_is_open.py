"""What is open on My play. It follows whatever is stored, so a reload changes nothing."""

from dataclasses import dataclass, replace

from fantan.course.exercises.bookmarks import replayed, tries_in
from fantan.course.my_play.retries import Retry, Round, next_round, waiting
from fantan.engine.errors import FanTanError
from fantan.engine.record import read_record
from fantan.locale.message import say
from fantan.progress.archive import Archive
from fantan.progress.history import KeptHand
from fantan.progress.keeping import grade_ended_hands, help_in
from fantan.progress.saved import MyPlayPlace, OpenRound
from fantan.progress.slots import MY_PLAY_REVIEW, OPEN_ON_MY_PLAY
from fantan.progress.watch import Watch, restored
from fantan.table.sitting import Sitting


@dataclass(frozen=True)
class Reopened:
    key: str
    sitting: Sitting


class WhatIsOpen:
    def __init__(self, archive: Archive) -> None:
        self.archive, self._store = archive, archive.store
        self.open: Round | Reopened | None = None
        self.news = ""  # of the round that has just ended
        archive.load()
        self._watch = Watch(self._store, lambda progress: progress.get(OPEN_ON_MY_PLAY))
        self.follow()

    def follow(self) -> bool:
        """Takes up what another tab has done, and says whether there was anything."""
        grade_ended_hands(self.archive)
        # This may be stored before its hands are, so what failed to open is tried again.
        is_behind = self._watch.catch_up() or bool(self._watch.seen and not self.open)
        if is_behind:
            self.open = restored(self._watch.seen, self._restore)
        return is_behind

    def begin_round(self) -> None:
        if retries := next_round(self.archive):
            self._go_to(Round(self.archive, retries, self._keep, self._end_round))

    def review(self, key: str) -> None:
        reopened = self._reopened(key)
        self._store.update(lambda progress: progress.with_value(MY_PLAY_REVIEW, None))
        self._go_to(reopened)

    def close(self) -> None:
        self._go_to(None)

    def _end_round(self) -> None:
        assert isinstance(self.open, Round)
        left = set(waiting(self.archive.latest)).intersection(self.open.retries)
        count = len(self.open.retries)
        news = say(
            "You got {right} of {count} right at the first try. The rest will come back.",
            right=count - len(left),
            count=count,
        )
        if not left:
            news = say("You got every one right at the first try. Well done!")
        self._go_to(None, news)

    def _go_to(self, opened: Round | Reopened | None, news: str = "") -> None:
        self.open, self.news = opened, news
        self._keep()

    def _keep(self) -> None:
        saved = None
        match self.open:
            case Round(retries=retries, at=at, attempt=attempt):
                listed = tuple((retry.source, retry.turn) for retry in retries)
                saved = MyPlayPlace(round=OpenRound(listed, at, tries_in(attempt)))
            case Reopened(key):
                saved = MyPlayPlace(review=key)
        self._watch.save(lambda progress: progress.with_value(OPEN_ON_MY_PLAY, saved))

    def _restore(self, saved: MyPlayPlace) -> Round | Reopened:
        if not saved.round:
            return self._reopened(saved.review or "")
        retries = [Retry(*retry) for retry in saved.round.retries]
        resumed = self.open
        if not (isinstance(resumed, Round) and resumed.retries == retries):
            resumed = Round(self.archive, retries, self._keep, self._end_round)
        resumed.open(saved.round.at)
        resumed.attempt = replayed(saved.round.tries, resumed.attempt.exercise) or resumed.attempt
        return resumed

    def _reopened(self, key: str) -> Reopened:
        hand = self.archive.latest.hand(key)
        try:
            sitting = _as_graded(hand) if hand else None
        except FanTanError:
            sitting = None
        if not (sitting and sitting.game.is_over):
            raise FanTanError(say("That hand cannot be opened any more."))
        return Reopened(key, sitting)


def _as_graded(hand: KeptHand) -> Sitting:
    record = read_record(hand.record)
    helped, first_tries = help_in(hand, record)
    return replace(Sitting.from_record(record), helped=helped, first_tries=first_tries)
