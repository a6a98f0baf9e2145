"""Tokenised documents and the annotation layers over them, which every document model reads.

Start with `documents` (words, sentences and paragraphs) and `annotations` (the layers and their
tables). `prose` segments a user's text, `segmentation` segments text whose spans are already
marked, and `syntax` parses with spaCy. `text_graphs` holds the temporal graphs that
Time-Transformer reads, whose offsets count characters.
"""
