"""The formats that users bring, read as running text. `reading.py` chooses each file's reader."""
