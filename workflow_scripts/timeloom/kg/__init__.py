"""Fact tables, the query executor and graph embeddings."""
