"""What a table's records say it asked of the pool and was told, set against what the pool holds."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from msgspec import DecodeError, json, structs

from controller.errors import StudtableError
from controller.jackpot.claims import Answer, Claim, Request
from controller.link.copy_records import ServerCopy, copied_rows
from controller.link.database import Database
from controller.link.pool import revision_of
from controller.link.pricing import share_winners
from controller.link.terms import Terms
from controller.table.records import Answered, Fact, LinkChanged, Posted, Requested, RulesAdopted

_KINDS: Final = [
    str(kind.__struct_config__.tag)
    for kind in (RulesAdopted, Requested, Answered, LinkChanged, Posted)
]
_FACT: Final[json.Decoder[Fact]] = json.Decoder(Fact)


class LastPosting(NamedTuple):
    """The pool's last posting of one round or adjustment."""

    revision: int
    number: int
    at_ms: int
    bets: int
    """Of all its revisions together."""
    by_repair: bool
    released: bool
    """The owner has released the table since, which strikes off what it had forgotten."""


@dataclass
class RecordedRequest:
    """One round or adjustment, as its table recorded it."""

    terms: Terms
    request: Request
    """The latest revision, which may not have been sent."""
    standing: set[str] = field(default_factory=set)
    """The meters on which a share or a hit has been confirmed, and so may have been paid."""
    answers: list[Answer] = field(default_factory=list)

    def note(self, request: Request) -> None:
        self.request = max(request, self.request, key=revision_of)
        if isinstance(request, Claim):
            shares = share_winners(request.stakes, self.terms.jackpot)
            ruled = (meter for seat, meter in shares.items() if seat not in request.pending)
            self.standing.update(ruled, request.confirmed)

    def lost_answers(self, posting: LastPosting | None) -> list[Answer]:
        return [each for each in self.answers if posting is None or _is_later(each, posting)]


@dataclass
class RecordedRequests:
    """All of one copy's."""

    memberships: list[dict[str, RecordedRequest]] = field(default_factory=lambda: [{}])
    """By key, for each stretch up to a LEAVE THE POOL, and for the stretch since."""
    linked_at: int = 0
    """The pool's last posting when the link last came up."""

    def by_key(self) -> dict[str, RecordedRequest]:
        return {key: recorded for each in self.memberships for key, recorded in each.items()}

    def lost(self, posted: dict[str, LastPosting]) -> dict[str, RecordedRequest]:
        """Those that the pool answered, and no longer holds as it answered them."""
        lost: dict[str, RecordedRequest] = {}
        for membership in self.memberships:
            if membership is not self.memberships[-1] and posted.keys().isdisjoint(membership):
                continue  # it was with another pool
            found: dict[str, RecordedRequest] = {}
            for key, recorded in membership.items():
                if recorded.lost_answers(posted.get(key)):
                    found[key] = recorded
                elif recorded.answers and not recorded.answers[0].posting:
                    found.clear()  # the first release played on past a loss, for a person to mend
            lost |= found
        return lost

    def forgotten(self, posted: dict[str, LastPosting]) -> list[LastPosting]:
        """Postings that these records lack, though they go on past them."""
        known, reach, lacking = self.by_key(), self.linked_at, []
        for key, posting in posted.items():
            if key not in known or revision_of(known[key].request) < posting.revision:
                lacking.append(posting)
            elif not posting.by_repair:
                reach = max(reach, posting.number)
        return [each for each in lacking if each.number <= reach and not each.released]


def read_requests(database: Database, copy: ServerCopy) -> RecordedRequests:
    found, terms = RecordedRequests(), None
    for row in copied_rows(database, copy.number, kinds=_KINDS):
        try:
            fact = _FACT.decode(row.body)
        except DecodeError as error:
            raise StudtableError(
                f"Record {row.seq} of table {copy.name!r} cannot be read ({error}). If that table "
                "runs a later studtable, upgrade this machine's."
            ) from None
        requests = found.memberships[-1]
        match fact:
            case RulesAdopted(game=game):
                terms = Terms.of(game)
            case Requested(request) if terms:
                requests.setdefault(request.key, RecordedRequest(terms, request)).note(request)
            case Answered(answer) if answer.key in requests:
                recorded = requests[answer.key]
                recorded.note(answer.claim or recorded.request)
                recorded.answers.append(structs.replace(answer, at_ms=answer.at_ms or row.at_ms))
            case LinkChanged(mark=mark) if mark:
                found.linked_at = mark.posting
            case Posted(cause="leave"):
                found.memberships.append({})
    return found


def read_postings(database: Database, identity: str) -> dict[str, LastPosting]:
    return {
        key: LastPosting(*rest)
        for key, *rest in database.rows(
            """
            SELECT DISTINCT ON (key) key, revision, number, (extract(epoch FROM at) * 1000)::bigint,
                   sum(bets) OVER (PARTITION BY key), repair IS NOT NULL,
                   EXISTS (SELECT FROM releases WHERE identity = %(identity)s AND at > postings.at)
            FROM postings WHERE identity = %(identity)s ORDER BY key, number DESC
            """,
            identity=identity,
        )
    }


def _is_later(answer: Answer, posting: LastPosting) -> bool:
    revision = answer.claim.revision if answer.claim else 0
    if revision == posting.revision:  # only a repair prices one revision twice, and only a share
        has_share = any(each.opening for each in answer.meters.values())
        return has_share and answer.at_ms > posting.at_ms
    return revision > posting.revision
