"""The annotators: small heads that predict annotation layers from one shared encoder pass.

Start with `head`, which says what a head provides and trains any of them. The heads are `triggers`
(events and timexes), `srl`, `rst` and `coref`. `encoder` computes the frozen features, `corpus`
joins them to a document and its syntax, and `layers` has the network layers that the heads share
with the parser. `doctime.inference` turns their scores into annotations.
"""
