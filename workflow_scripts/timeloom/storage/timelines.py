"""The names of the files in a timeline's folder, by which other packages recognise one."""

TIMELINE_FILE = "timeline.json"
_TABLES = ("documents", "timexes", "events", "edges", "key_dates", "entities", "facts", "problems")
TIMELINE_OUTPUTS = {TIMELINE_FILE, "index.html", "timeml", "brat", "events.csv", "key_dates.csv"}
TIMELINE_OUTPUTS |= {f"{table}.parquet" for table in _TABLES}
