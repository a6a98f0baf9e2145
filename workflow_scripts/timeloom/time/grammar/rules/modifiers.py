"""Words that blur or narrow a time: "early 2019", "the end of March", "about two years"."""

from dataclasses import replace

from timeloom.time.grammar.forms import Form
from timeloom.time.grammar.parser import lexicon, rule

lexicon(
    "WHERE_IN",
    {
        "[the] early [in|on]|earlier [in|on]|[the] {beginning|start|early part} of": "START",
        "[the] mid|[the] middle of|midway through": "MID",
        "[the] late [in|on]|later [in|on]|[the] {end|close|latter part|rest|remainder} of": "END",
    },
)
lexicon(
    "ROUGHLY",
    {
        "about|around|approximately|roughly|nearly|almost|some|close to": "APPROX",
        "more than|just over|well over|a little over": "MORE_THAN",
        "less than|fewer than|just under": "LESS_THAN",
    },
)
lexicon("CIRCA", {"circa|c.|ca [.]|around|about": "APPROX"})


@rule(
    "WHERE_IN:mod [-] {PERIOD:form|CLOCK:form}",
    "CIRCA:mod {PERIOD:form|CLOCK:form}",
    "ROUGHLY:mod LENGTH:form",
)
def modified(mod: str, form: Form) -> Form | None:
    return None if form.mod else replace(form, mod=mod)


@rule("WHERE_IN:_one [-] {to|or|and} [-] WHERE_IN:_other [-] PERIOD")
def between_parts(_one: str, _other: str, period: Form) -> Form:
    """As in "mid-to-late 1990s"."""
    return period
