"""Reasoning about time in knowledge graphs and in documents."""
