"""DocTime (Mathur et al., 2022): parsing a document into a temporal dependency graph.

Start with `parser`, which finds the edges of an `annotated` document in three stages.

1. `inputs` gathers the `candidates` for each node's parent that the corpus's `scheme` allows, their
   `cues` (categorical features, from `clauses` and `recency` too) and the `graphs` over words.
2. A network scores the candidates. It is the paper's `model`, built from `encoders`,
   `graph_learning` and `unet`, or one of the `baselines`. `network` has what they share.
3. `decoder` picks the best graph without a cycle, with `arborescence`.

`training`, `loss` and `tuning` train a parser, and `predictions` and `scorer` evaluate one.
`annotators` predicts the events, semantic roles, discourse trees and coreference that it reads.
"""
