"""Generating a question benchmark from a graph."""
