"""Datelines and contracts' dates, which need no model."""

import pytest

from timeloom.time.grammar.expressions import find_expressions
from timeloom.time.grammar.setting import Setting
from timeloom.timeline.contracts.definitions import named_parties
from timeloom.timeline.contracts.wording import is_contract
from timeloom.timeline.times import find_document_date, read_times

OPENING = 'This Agreement is made as of March 3, 2020 (the "Effective Date") between A and B. '


def date_of(text):
    day = find_document_date(text, is_contract(text), None).day
    return day and day.isoformat()


def key_dates(text):
    setting = Setting(contract=True)
    found = read_times(text, find_expressions(text), setting)[1]
    return {key.name: key.stated.day.isoformat() for key in found}


@pytest.mark.parametrize(
    "text",
    [
        "Storm hits town\nTuesday, March 3, 2020\nA storm hit on 1 March 2020.",
        "LARKFIELD, March 3, 2020 (Wire) - A storm hit.",
        "Storm hits town\n\nBy A. Writer | 3 March 2020\n\nIt hit.",
        "Storm\nUpdated: 9 March 2020\nPublished: 3 March 2020 at 10:15\n\nIt hit.",
        "From: the office\nDate: 2020-03-03\n\nWe met.",
        "SUPPLY AGREEMENT, dated as of March 3, 2020, between A and B. A shall pay.",
        "Lease\n\nDated: 3 March 2020\n\nThis Lease binds the tenant, who shall pay.",
        "This Amendment to the Lease dated June 3, 2015 is entered into as of March 3, 2020.",
        "This deed is made the third day of March, 2020.",
        "This Agreement shall bind us.\n\nBy: A\nDate: 1 March 2020\nBy: B\nDate: 3 March 2020",
    ],
)
def test_a_document_gives_its_own_date(text):
    assert date_of(text) == "2020-03-03"


@pytest.mark.parametrize(
    "text",
    [
        "On March 3, 2020, a storm hit the town.",
        "The storm of March 3, 2020\n\nIt hit.",
        "A storm hit the town on\nMarch 3, 2020.",
        "The storm hit Larkfield\nMarch 3, 2020.\nIt was short.",
        "It cited a report published on 3 March 2020.",
        "Invoice\nDue date: March 3, 2020\n",
        "March 2020\n\nA storm hit.",
        "02/03/2020\n\nA storm hit.",
        "3 March 2020\nWe left.\n\n9 March 2020\nWe arrived yesterday.",
        "They signed an agreement dated March 3, 2020, the minister said.",
        "This Amendment amends that certain Lease dated as of March 3, 2020. A shall pay.",
        "This Agreement is made as of ______. WHEREAS, the Lease is dated March 3, 2020.",
        "This Agreement shall bind A. It follows the Phase 3 Document dated 3 March 2020.",
    ],
)
def test_other_dates_do_not_date_it(text):
    assert date_of(text) is None


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("This Agreement shall expire on May 1, 2022.", {"expiration": "2022-05-01"}),
        ("The term of this Agreement shall be two (2) years.", {"expiration": "2022-03-03"}),
        (
            "This Agreement shall continue for 18 months, and shall not automatically renew.",
            {"expiration": "2021-09-03"},
        ),
        (
            "This Agreement shall expire on May 1, 2022. It shall then automatically renew.",
            {"end of initial term": "2022-05-01"},
        ),
        (
            '"Expiration Date" means May 1, 2022. This Agreement renews for one year at a time.',
            {"end of initial term": "2022-05-01"},
        ),
        ("This Agreement shall continue for two years from the Launch Date.", {}),
        (
            'Nobody competes for a year (the "Pause") from the Effective Date ("End Date").',
            {},
        ),
        ("This Agreement shall continue for [***] years.", {}),
        ("This Agreement shall end on the earlier of May 1, 2022 and delivery.", {}),
        ("During the term, A shall keep records for five years.", {}),
        ('"Closing Date" means 30 days after the Effective Date.', {"closing date": "2020-04-02"}),
        ('The later of delivery and May 1, 2020 (the "Closing Date").', {}),
    ],
)
def test_key_dates(clause, expected):
    opening = {"agreement date": "2020-03-03", "effective date": "2020-03-03"}
    assert key_dates(OPENING + clause) == opening | expected


def test_an_effective_date_that_hangs_on_an_event_is_not_the_agreements():
    text = 'This Agreement is dated March 3, 2020. "Effective Date" means the day of approval.'
    assert key_dates(text) == {"agreement date": "2020-03-03"}


def test_parties_are_read_from_their_definitions():
    text = (
        'This Lease (the "Lease") is between Helix Corp, a Delaware corporation (the "Company"),'
        ' and Tern Glass, Inc., with offices in Port Alder ("Tenant").'
    )
    assert named_parties(text) == {"company": "Helix Corp", "tenant": "Tern Glass, Inc."}
