"""Counting a timeline's contract dates against labels such as CUAD's."""

from collections import Counter
from pathlib import Path

from timeloom.config.base import DateOrder
from timeloom.errors import InputError
from timeloom.kg.grids import read_grid
from timeloom.time.grammar.resolution import find_timexes
from timeloom.time.grammar.rules.contract_terms import AGREEMENT_DATE
from timeloom.time.grammar.setting import Setting
from timeloom.timeline.contracts.wording import EFFECTIVE_DATE, EXPIRATION, INITIAL_TERM
from timeloom.timeline.tables import by_document, read_table

OUTCOMES = ("right", "wrong", "abstained", "unlabelled", "neither")
# CUAD calls the end of an initial term its expiration date, whether or not it renews.
_LABELLED = {
    "agreement_date": (AGREEMENT_DATE,),
    "effective_date": (EFFECTIVE_DATE,),
    "expiration_date": (EXPIRATION, INITIAL_TERM),
}


def count_outcomes(
    timeline: Path, labels: Path, order: DateOrder | None, encoding: str | None = None
) -> dict[str, Counter[str]]:
    """`unlabelled`: a date where the label is blank. `neither`: no date, and none labelled."""
    (_, header), *rows = read_grid(labels, None, encoding, fewest_columns=2).rows or [(0, [])]
    if "file" not in header or not (columns := [name for name in _LABELLED if name in header]):
        raise InputError(f"{labels} must have the columns file and one of {', '.join(_LABELLED)}.")
    records = [dict(zip(header, cells, strict=False)) for _, cells in rows]
    found = by_document(read_table(timeline, "key_dates"))
    read = set(read_table(timeline, "documents")["document"].to_pylist())
    if absent := [record.get("file") for record in records if record.get("file") not in read]:
        raise InputError(f"{labels} has {absent[0]}, which is not in {timeline}.")
    # Read as one text, so that 12/31/98 shows the order of 3/1/20.
    cells = sorted({record.get(name, "").strip() for record in records for name in columns})
    text = ";".join(cells)
    timexes = find_timexes(text, Setting(order=order))
    if unclear := [text[own.start : own.end] for own in timexes if own.ambiguous]:
        raise InputError(f"{labels}: {unclear[0]} may be either of two days. Give --date-order.")
    values = {text[own.start : own.end]: own.value for own in timexes}
    counts: dict[str, Counter[str]] = {name: Counter() for name in columns}
    for record in records:
        for name in columns:
            label = record.get(name, "").strip()
            own = [str(k["date"]) for k in found[record["file"]] if k["name"] in _LABELLED[name]]
            if not own:
                outcome = "abstained" if label in values else "neither"
            else:
                outcome = (
                    "right" if values.get(label) in own else "wrong" if label else "unlabelled"
                )
            counts[name][outcome] += 1
    return counts
