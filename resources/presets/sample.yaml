# Bundled, fictional data and tiny models: every rule runs, and no score means anything.
preset: sample
questions: {count: 3000}
tcomplex: {rank: 16, epochs: 4}
multiqa: {epochs: 2}
ask: {questions_per_wording: 1}
relation_encoder: {epochs: 1, steps: 5}
studies:
  language_models: {minilm: sentence-transformers/all-MiniLM-L6-v2}
  subsample: {train: 600, dev: 100, test: 200, epochs: 3}
  train_shares: [0.3]
  compare_linkers: false
  nli_seeds: 1
benchmarks: {question_batches: 1, document_words: 200, reader_steps: 1, timeline_words: 2000, joined_documents: 20}
encoder: {model: sentence-transformers/all-MiniLM-L6-v2, layers: [4, 6], window: 64, overlap: 8}
srl: {hidden: 64, epochs: 20, learning_rate: 0.01}
rst: {hidden: 64, epochs: 20, learning_rate: 0.005}
coref: {hidden: 64, epochs: 20, learning_rate: 0.005}
triggers: {hidden: 64, epochs: 10, learning_rate: 0.005}
doctime: {members: 2, hidden: 32, epochs: 10, batch_size: 1, learning_rate: 0.005}
distillation: {epochs: 1, window: 32, batch_size: 100}
likely_dates: {epochs: 1, members: 1}
downstream: {nli_systems: [base, hyperbolic], timeqa_systems: [base, hyperbolic], timeqa_modes: [hard]}
nli: {model: random-bert, epochs: 1}
extractive: {model: random-bert, epochs: 1}
fid: {model: random-t5, epochs: 1}
threads: 2
cluster: {memory_factor: 1, time_factor: 0.1}
