"""Periods, and dates as people spell them."""
