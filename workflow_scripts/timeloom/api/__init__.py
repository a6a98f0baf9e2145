"""The Python API over documents: `timeloom.Timeline` and `timeloom.find_dates`.

This package turns a program's strings and DataFrames into what the commands read, and their tables
into DataFrames. `timeloom.Asker` is in `timeloom.ask.asker`.
"""
