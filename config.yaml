# Change these here, or with `--config key=value`. docs/configuration.md describes every key.

preset: sample  # sample, cpu or paper
seed: 0
threads: null  # for each job that uses torch; by default 8, and 2 for the sample
results: null  # by default results/<preset>
mirror: null  # a local copy of the sources, in place of downloads
spacy_model: null  # an installed model or a folder, in place of the download

graph: null  # icews05-15 (the default), icews14, icews-raw or yago11k
facts: null  # your own table of dated facts, or a folder of train, valid and test tables
columns: null  # such as subject=actor1,object=actor2
date_order: null  # day_first or month_first, where the file can't show which
encoding: null  # of facts and documents that aren't UTF-8, such as windows-1250; by default detected
sheet: null  # for a workbook with several tables
bad_rows: stop  # or skip
aliases: null  # your own names and wordings, for `ask`

official_questions: null  # questions in MultiTQ's JSON layout, to evaluate on
official_train: null  # with official_dev, to train on in place of the generated questions
official_dev: null
predictions: null  # your own system's, such as {mine: {official: answers.jsonl, tdg_test: graphs.txt}}

documents: null  # your own folder of news or contracts, to make a timeline of
date: null  # their date, as YYYY-MM-DD, where they don't give it
dates: null  # or a table with the columns file and date
timeline_models: null  # models that you trained, in place of the bundled ones
timeline_encoder: null  # a copy of their encoder, in place of the download

brat: null  # your own temporal dependency graphs, as a folder of BRAT standoff
tdt_sentences: null  # your copy of TimeBank's sentences, to add the TDT corpus
annotations: null  # another tool's tables for DocTime, such as {tdg: {srl: roles.parquet}}

timeqa_files: null  # a folder with TimeQA's standard files, in place of the human-written part
red_train: null  # RED's recast training pairs, if you have the LDC's corpus

# A section overrides single values of the preset:
# multiqa: {epochs: 5}
# cluster: {partition: cpu, gpu_partition: gpu, account: my-project}
