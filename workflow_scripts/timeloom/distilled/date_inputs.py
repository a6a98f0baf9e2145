"""What the network that dates events reads."""

from typing import NamedTuple

from timeloom.doctime.inference.arrays import Array


class DateInputs(NamedTuple):
    """The arrays for a stretch of events and their candidate dates. Candidate 0 is "no date"."""

    # [events, 2, width]: the vector of each event's word, and that of its sentence.
    event_vectors: Array
    # [events, 2]: its tag and its dependency label.
    event_labels: Array
    # [events, cues]
    event_cues: Array
    # [candidates, width]
    candidate_vectors: Array
    # [candidates, cues]
    candidate_cues: Array
    # [events, candidates, cues]
    pair_cues: Array
    # [events, events, cues]
    link_cues: Array
    # [events, candidates, 1]: 1 where the event's own sentence gives it the date.
    stated: Array
    # [candidates]: a number for each distinct period.
    periods: Array


class Example(NamedTuple):
    """`right` is [events, candidates]. An event that has no label has no right candidate."""

    inputs: DateInputs
    right: Array
