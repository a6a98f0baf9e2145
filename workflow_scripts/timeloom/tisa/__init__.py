"""Time-Transformer (DocTime §4): a pretrained transformer that attends along a temporal graph.

Start with `wrapper`, which adds TISA, the temporally-informed self-attention of `attention`, to a
model. `relations` infers how any two nodes of a graph are related, `masks` spreads that over word
pieces, and `mixing` weighs the masks.

Two tasks test it: Temporal NLI in `nli` and TimeQA in `timeqa`. They share one table of `examples`,
the `reader` interface, `training`, `predictions` and `scoring`. `random_models` makes tiny
stand-ins for the pretrained models.
"""
