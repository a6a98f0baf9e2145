"""Link entities and read the date in each question, from its text alone."""

from pathlib import Path

from timeloom.kg.facts import distinct_links, read_facts
from timeloom.kg.splits import degrees
from timeloom.qa.linking import Linker
from timeloom.qa.mentions import MENTIONS, find_mentions
from timeloom.questions.tables import read_multitq
from timeloom.training.progress import tracked


def main(facts: Path, questions: Path, mentions: Path) -> None:
    texts = [question.question for question in read_multitq(questions)]
    linker = Linker(degrees(distinct_links(read_facts(facts))))
    MENTIONS.write(mentions, [find_mentions(text, linker) for text in tracked(texts, "questions")])
