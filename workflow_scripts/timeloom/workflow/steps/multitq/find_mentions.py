"""Link entities and read the date in each question, from its text alone."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from timeloom.kg.facts import distinct_facts_with_object, read_facts
from timeloom.multitq.answering.linking import EntityMention, Linker
from timeloom.multitq.answering.mentions import MENTIONS, find_mentions
from timeloom.multitq.questions.tables import read_multitq
from timeloom.multitq.splits import degrees
from timeloom.storage.pretrained import model_location
from timeloom.training.progress import tracked


def main(facts: Path, questions: Path, mentions: Path, ner_model: Path | None = None) -> None:
    """With `ner_model` the linker is the paper's."""
    entities = degrees(distinct_facts_with_object(read_facts(facts)))

    def link(texts: Sequence[str]) -> Iterable[list[EntityMention]]:
        if ner_model is None:
            return map(Linker(entities).link, tracked(texts, "questions"))
        # Imported here, as our own linker needs no torch.
        from timeloom.multitq.answering.ner_linking import link_spans, named_spans

        return link_spans(texts, named_spans(model_location(ner_model), texts), entities)

    asked = [question.question for question in read_multitq(questions)]
    MENTIONS.write(mentions, find_mentions(asked, link))
