"""Answering questions from their text."""
