"""How a contract is read differently from news. Everything that is no contract is read as news."""

from dataclasses import dataclass

from timeloom.timeline.contracts.wording import is_contract


@dataclass(frozen=True, kw_only=True)
class Policy:
    """Each field is one difference, and the code that it governs asks for it by that name."""

    # For the `documents` table, and for the grammar of dates, which has rules for contracts.
    is_contract: bool
    # The text may have a dateline, a chronology's entries and quoted messages with their own days.
    has_datelines: bool
    # A headline reports an event, but a clause's heading ("Termination") doesn't.
    headings_are_events: bool
    # The temporal graph carries dates between events. The parser was trained on news.
    dates_by_graph: bool
    # An event may get a date that its own clause doesn't state.
    guesses_dates: bool
    # A word of which the tagger is unsure is an event if somebody takes part in it by name.
    keeps_doubtful_events: bool
    # "The Company" means the party that the text defines so, and never the one last named.
    defines_terms: bool
    # Any clause may state a fact. Outside its recitals, a contract's tenses lay down rules.
    narrates: bool


NEWS = Policy(
    is_contract=False,
    has_datelines=True,
    headings_are_events=True,
    dates_by_graph=True,
    guesses_dates=True,
    keeps_doubtful_events=True,
    defines_terms=False,
    narrates=True,
)
CONTRACTS = Policy(
    is_contract=True,
    has_datelines=False,
    headings_are_events=False,
    dates_by_graph=False,
    guesses_dates=False,
    keeps_doubtful_events=False,
    defines_terms=True,
    narrates=False,
)


def policy_for(text: str) -> Policy:
    return CONTRACTS if is_contract(text) else NEWS
