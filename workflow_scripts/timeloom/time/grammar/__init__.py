"""The one grammar of dates in running text.

Text is split into `tokens`. The `parser` combines them, by the `rules`, into `forms`, which say
what the words mean out of context. `expressions` keeps the fullest readings that are no
`lookalikes`, and lets the members of `ranges` share their parts. `resolution` then places each
form on the calendar, by the document's date, the `tense` and the `narrative`.

A new wording is one rule in `rules/`.
"""
