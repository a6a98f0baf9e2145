"""Temporal NLI: recasting its corpora, and classifying its pairs."""
