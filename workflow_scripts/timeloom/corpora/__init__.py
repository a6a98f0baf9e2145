"""Readers of annotated corpora, which return the documents and layers of `timeloom.nlp`.

Start with `tdg`, which defines the labels and the file format of temporal dependency graphs. `tdt`
and `brat` read such graphs from other formats (`standoff` is BRAT's file syntax), and
`graph_corpus` stores them. `propbank`, `gum` and `timeml` read the annotators' training data, with
`treebank` for CoNLL-U files.
"""
