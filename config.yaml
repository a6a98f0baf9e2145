# Change these here, or with `--config key=value`. docs/configuration.md describes these keys, and
# `timeloom settings` the sections.

preset: sample  # sample, cpu or paper
seed: 0
threads: null  # threads for each job that uses torch; the default is 8, or 2 for the sample
results: null  # the output folder; the default is results/<preset>
mirror: null  # a local copy of the corpora, to use in place of downloads
spacy_model: null  # an installed spaCy model or its folder, to use in place of the download

# The graph of facts. See docs/facts.md.
graph: null  # icews05-15 (the default), icews14, icews-raw or yago11k
facts: null  # your own table of dated facts, or a folder of train, valid and test tables
columns: null  # which column has which role, such as subject=actor1,object=actor2
date_order: null  # day_first or month_first, for dates such as 03/04/2011
encoding: null  # the encoding of files that aren't UTF-8, such as windows-1250; guessed by default
sheet: null  # the sheet to read, if a workbook has several tables
bad_rows: stop  # stop at rows that can't be read, or skip them
blank_end: unknown  # what a blank end date means: unknown or ongoing
aliases: null  # a YAML file of your own names and wordings, for `ask`

# Your own questions and predictions. See docs/papers.md and docs/scoring.md.
official_questions: null  # test questions in MultiTQ's JSON layout
official_train: null  # training questions, to use in place of the generated ones
official_dev: null  # the dev questions that go with official_train
predictions: null  # your system's output, such as {mine: {official: answers.jsonl}}

# The timeline. See docs/timelines.md.
documents: null  # your own folder of news or contracts
date: null  # one date for all those documents, as YYYY-MM-DD
dates: null  # a table of their dates, with the columns file and date
timeline_models: null  # models that you trained, to use in place of the bundled ones
timeline_encoder: null  # FacebookAI/roberta-base or a copy of it, for the slower, more accurate models

# The parser and Time-Transformer. See docs/papers.md.
brat: null  # your own temporal dependency graphs, as a folder of BRAT standoff
tdt_sentences: null  # your copy of TimeBank's sentences, which adds the TDT corpus
annotations: null  # another tool's annotations for DocTime, such as {tdg: {srl: roles.parquet}}
timeqa_files: null  # a folder with TimeQA's standard files, in place of its human-written part
red_train: null  # RED's recast training pairs, if you have the LDC's corpus

# A section overrides single values of the preset:
# multiqa: {epochs: 5}
# cluster: {partition: cpu, gpu_partition: gpu, account: my-project}
