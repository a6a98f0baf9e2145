"""Reading a PDF. `reading.py` starts a worker, which goes from marks to lines to a layout."""
