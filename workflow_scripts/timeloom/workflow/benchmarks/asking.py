"""The timing of `ask`, in this checkout or in that of a release."""

import json
import os
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from timeloom.kg.facts import Fact
from timeloom.kg.wordings import Wording, bundled_wordings, wordings_from_label
from timeloom.workflow.benchmarks.processes import time_python

_FAILURE = "`timeloom ask` failed. If no cause is given above, lower benchmarks.scale."
_TOPICS = 5
_COMPOSED = (
    "Which five actors did {one} {verb} most in {year}?",
    "Who did both {one} and {two} {verb}?",
    "How many times did {two} {verb} {target} in each year?",
    "Who did {one} {verb} after {two} first {past} {target}?",
)
# This uses only what every release has, since it runs in the checkout that is timed.
_ONE_BY_ONE = """
import json, sys, time
from pathlib import Path
from timeloom.ask.asker import Asker
graph, options, questions, out = json.loads(sys.argv[1])
asker, timings = Asker(graph, **options), []
for question in questions:
    started = time.perf_counter()
    answer = asker.ask(question)
    timings.append([time.perf_counter() - started, bool(answer.answers)])
Path(out).write_text(json.dumps(timings))
"""


class Checkout(NamedTuple):
    """`source` holds the package. `models` has the encoder's folder, and perhaps an adapter's."""

    source: Path
    cache: Path
    models: dict[str, str]

    def ask(self, table: Path, *arguments: str | Path) -> tuple[float, float]:
        """Returns the command's seconds and gigabytes, from the start of Python to its end."""
        options = [f"--{name}={folder}" for name, folder in self.models.items()]
        return self._python("-m", "timeloom.cli", "ask", "--graph", table, *options, *arguments)

    def cold_start(self, table: Path, questions: Sequence[str]) -> float:
        return statistics.median(self.ask(table, "--", question)[0] for question in questions)

    def one_by_one(self, table: Path, questions: Sequence[str]) -> dict[str, float]:
        """Times each question in one `Asker`. A refusal is quick, so the answers are counted."""
        out = self.cache / "timings.json"
        job = [str(table), self.models, questions, str(out)]
        self._python("-c", _ONE_BY_ONE, json.dumps(job))
        seconds, answered = zip(*json.loads(out.read_text()), strict=True)
        return {
            "questions": len(questions),
            "answered": sum(answered),
            "median_milliseconds": 1000 * statistics.median(seconds),
            "slowest_milliseconds": 1000 * max(seconds),
        }

    def _python(self, *words: str | Path) -> tuple[float, float]:
        variables = {"PYTHONPATH": str(self.source), "TIMELOOM_CACHE": str(self.cache)}
        return time_python([*map(str, words)], _FAILURE, os.environ | variables)


def composed_questions(facts: Sequence[Fact]) -> list[str]:
    """Returns rankings, conjunctions, groupings and times set by another fact."""
    return [template.format_map(words) for words in _topics(facts) for template in _COMPOSED]


def questions_on_copies(facts: Sequence[Fact]) -> list[str]:
    """Returns plain questions about the first of the copies that `scale.write_copies` makes."""
    return ["Who did Copy0 {one} {verb} in {year}?".format_map(words) for words in _topics(facts)]


def _topics(facts: Sequence[Fact]) -> list[dict[str, object]]:
    """Returns words for the commonest relations and their busiest subjects, the slowest to ask."""
    bundled, topics = bundled_wordings(), list[dict[str, object]]()
    with_object = [fact for fact in facts if fact.object]
    for relation, _ in Counter(fact.relation for fact in with_object).most_common(_TOPICS):
        wording = next(
            (
                wording
                for wording in bundled.get(relation) or wordings_from_label(relation)
                if wording.voice == "active" and wording.text.endswith(" {o}")
            ),
            Wording("active", f"{relation.lower()} {{o}}"),
        )
        of_relation = [fact for fact in with_object if fact.relation == relation]
        busiest = Counter(fact.subject for fact in of_relation).most_common(2)
        one, two = (
            next(fact for fact in of_relation if fact.subject == subject)
            for subject, _ in (busiest[0], busiest[-1])
        )
        verb, past = (text.removesuffix(" {o}") for text in (wording.text, wording.past))
        names = {"one": one.subject, "two": two.subject, "target": two.object}
        topics.append({**names, "verb": verb, "past": past, "year": one.start.iso()[:4]})
    return topics
