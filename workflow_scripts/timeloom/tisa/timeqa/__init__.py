"""TimeQA: answering time-sensitive questions about long documents.

`questions` reads the files, `hard` rewrites a question for the hard mode, and `passages` chooses
what a reader sees. `windows` makes the sequences, with the query's `dates` as extra nodes. The two
readers are `extractive` and `fid` (fusion-in-decoder).
"""
