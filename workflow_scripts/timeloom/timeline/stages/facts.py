"""A document's entities, and the facts that it states about them."""

from timeloom.timeline.document import Analysis
from timeloom.timeline.facts import frames_of, is_stated_as_fact, triples
from timeloom.timeline.models import Models
from timeloom.timeline.parties import Parties


def find_entities(models: Models, analysis: Analysis) -> None:
    tree, contract = analysis.tree, analysis.policy.is_contract
    mentions = models.coref.annotate(tree.text)
    analysis.parties = Parties(tree, analysis.page, mentions, analysis.timex_words, contract)


def find_facts(models: Models, analysis: Analysis) -> None:
    tree, frames = analysis.tree, frames_of(analysis.arguments)
    analysis.facts = {
        node: list(dict.fromkeys(triples(tree, analysis.parties, event.word, frames[event.word])))
        for node, event in analysis.events.items()
        if is_stated_as_fact(tree, event, analysis.policy.is_contract)
    }
