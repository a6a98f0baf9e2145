"""Fact tables, their names, the query type and its executor."""
