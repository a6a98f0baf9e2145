"""Exact answers with evidence: a question is read into a query, and the query is run.

The API is `timeloom.ask.asker.Asker`. Answering needs neither torch nor transformers, whose import
alone would take longer than a whole answer may.
"""
