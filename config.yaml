# Change these here, or with `--config key=value`. docs/configuration.md describes every key.

preset: sample  # sample, cpu or paper
seed: 0
results: null  # by default results/<preset>
mirror: null  # a local copy of the sources, in place of downloads
spacy_model: null  # an installed model or a folder, in place of the download

facts: null  # your own table of dated facts, in place of the preset's graph
columns: null  # such as subject=actor1,object=actor2
date_order: null  # day_first or month_first, where the file can't show which
sheet: null  # for a workbook with several tables
bad_rows: stop  # or skip

official_questions: null  # questions in MultiTQ's JSON layout, to evaluate on
annotations: null  # another tool's tables for DocTime, such as {srl: roles.parquet}

# A section overrides single values of the preset:
# multiqa: {epochs: 5}
