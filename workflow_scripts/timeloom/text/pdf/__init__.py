"""Reading a PDF.

`reading` starts a `worker` process. For each page, that finds the `runs` of letters, joins them
into `lines`, and puts those in reading order (`layout`).
"""
