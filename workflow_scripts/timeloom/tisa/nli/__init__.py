"""Temporal NLI: recasting annotated corpora into premises and hypotheses, and classifying them.

`recasting` words the hypotheses, for the corpora in `timebank` and `uds`, and `pairs` reads pairs
from files. `classifier` is the transformer reader, `linking` ties a hypothesis's words to the
premise's graph, and `baselines` has the readers without a transformer.
"""
