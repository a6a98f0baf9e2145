"""The parties of a table that has a column of relations, under headings such as `Company`."""

from collections.abc import Mapping, Sequence

from timeloom.config.settings import Role
from timeloom.kg.headings import Candidates, free_columns, matching, named
from timeloom.kg.terms import ORGANISATIONS, PEOPLE, PLACES

_RELATIONS = (
    named("(deal|transaction|action|interaction|attack|incident)type|activity|transaction"),
    "type",
)
_ANY_PARTY = "|".join(["party|side|actor|entity|name", PEOPLE, *ORGANISATIONS, *PLACES])
_ONE_SIDED: Mapping[Role, str] = {
    "subject": named(
        "buyer|acquirer|purchaser|bidder|investor|donor|funder|lender|exporter|sender|initiator"
        "|perpetrator|attacker|plaintiff|agent|partya|(source|from)(actor|company|country|entity)"
    ),
    "object": named(
        "acquiree|investee|recipient|beneficiary|borrower|importer|receiver|victim|defendant"
        "|counterparty|opponent|partner|partyb|(target|to)(actor|company|country|entity)"
        f"|(other|second|related|linked|affected|opposing|counter)({_ANY_PARTY})"
    ),
}
_EITHER_SIDE = (
    "|".join([named(f"name|{PEOPLE}"), *ORGANISATIONS[:2]]),
    *ORGANISATIONS[2:],
    *PLACES,
)


def with_parties(names: Sequence[str], candidates: Candidates) -> Candidates:
    """Fill in the relation, the subject and the object that a table's usual headings left open.

    A heading that may be either party goes by its place: "Company, Action, Person" reads as a
    sentence, in which the company acts.
    """
    found = dict(candidates)
    found["relation"] = found["relation"] or matching(free_columns(names, found), _RELATIONS)
    if not found["relation"]:
        return candidates
    for role, pattern in _ONE_SIDED.items():
        found[role] = found[role] or matching(free_columns(names, found), [pattern])
    is_one_known = bool(found["subject"] or found["object"])
    for role in _ONE_SIDED:
        free = free_columns(names, found)
        on_its_side = {
            position: key
            for position, key in free.items()
            if (position < found["relation"][0]) == (role == "subject")
        }
        found[role] = (
            found[role]
            or matching(on_its_side, _EITHER_SIDE)
            or matching(free if is_one_known else {}, _EITHER_SIDE)
        )
    return found
