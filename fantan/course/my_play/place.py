"""What is open on My play. It follows whatever is stored, so a reload changes nothing."""

from dataclasses import dataclass

from fantan.course.exercises.bookmarks import (
    OPEN,
    Fields,
    attempt_fields,
    read_bookmark,
    replayed,
    write_bookmark,
)
from fantan.course.my_play.retries import Retry, Round, next_round, waiting
from fantan.engine.errors import FanTanError
from fantan.engine.record import read_record
from fantan.locale.message import say
from fantan.progress.archive import Archive
from fantan.progress.progress import SECRET
from fantan.table.sitting import Sitting

REVIEW_SLOT = "my-play"  # the table keeps its place in the review there
_SLOT = f"{OPEN}my-play"


@dataclass(frozen=True)
class Reopened:
    key: str
    sitting: Sitting


class Place:
    def __init__(self, archive: Archive) -> None:
        self.archive, self._store, self._seen = archive, archive.store, ""
        self.open: Round | Reopened | None = None
        self.news = ""  # of the round that has just ended
        archive.load()
        self.follow()

    def follow(self) -> bool:
        """Takes up what another tab has done, and says whether there was anything."""
        text = self._store.latest.slot(_SLOT)
        # On a new server the bookmark comes before its hands, so one that failed is tried again.
        is_behind = text != self._seen or bool(text and not self.open)
        if is_behind:
            self._seen, self.open = text, read_bookmark(text, self._restore)
        return is_behind

    def begin_round(self) -> None:
        if retries := next_round(self.archive):
            self._go_to(Round(self.archive, retries, self._keep, self._end_round))

    def review(self, key: str) -> None:
        reopened = self._reopened(key)
        self._store.update(lambda progress: progress.with_slot(f"{SECRET}{REVIEW_SLOT}", ""))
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

    def _go_to(self, place: Round | Reopened | None, news: str = "") -> None:
        self.open, self.news = place, news
        self._keep()

    def _keep(self) -> None:
        match self.open:
            case Round(retries=retries, at=at, attempt=attempt):
                listed = [[retry.source, retry.turn] for retry in retries]
                text = write_bookmark({"retries": listed, "at": at, **attempt_fields(attempt)})
            case Reopened(key):
                text = write_bookmark({"review": key})
            case _:
                text = ""
        self._seen = text
        self._store.update(lambda progress: progress.with_slot(_SLOT, text))

    def _restore(self, saved: Fields) -> Round | Reopened:
        if "review" in saved:
            return self._reopened(saved["review"])
        retries = [Retry(str(source), turn) for source, turn in saved["retries"]]
        resumed = self.open
        if not (isinstance(resumed, Round) and resumed.retries == retries):
            resumed = Round(self.archive, retries, self._keep, self._end_round)
        resumed.open(saved["at"])
        resumed.attempt = replayed(saved, resumed.attempt.exercise) or resumed.attempt
        return resumed

    def _reopened(self, key: str) -> Reopened:
        hand = self.archive.latest.hand(key)
        try:
            sitting = Sitting.from_record(read_record(hand.record if hand else ""))
        except FanTanError:
            sitting = None
        if not (sitting and sitting.game.is_over):
            raise FanTanError(say("That hand cannot be opened any more."))
        return Reopened(key, sitting)
