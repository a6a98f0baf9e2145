"""Reading the files that users bring as running text.

To add a format, write a reader, which takes a `source.File` and yields a `source.Source` for each
document in it, and give it one line in the table `FORMATS` in `formats.py`. `plain.py` has the
shortest reader. `reading.py` calls the readers, and checks and cleans what they yield.
"""
