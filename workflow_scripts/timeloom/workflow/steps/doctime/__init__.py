"""Steps that read corpora, and train and score the annotators and the parsers."""
