# The papers' encoders and sizes, for a GPU. docs/methods.md lists where this departs from them.
preset: paper
tcomplex: {rank: 256, epochs: 50, negatives: all}
question_encoder: {model: FacebookAI/roberta-base, pooling: cls, mask_mentions: false}
multiqa: {epochs: 20, batch_size: 256, learning_rate: 0.0002, schedule: constant}
studies:
  subsample: null
  train_shares: [0.1, 0.3, 0.5, 0.7]
  nli_epochs: null
  nli_seeds: 3
  timeqa_seeds: 3
encoder:
  model: google-bert/bert-base-uncased
  layers: [12]
  window: 512
  overlap: 128
  sentence_model: sentence-transformers/all-mpnet-base-v2
srl: {epochs: 15}
rst: {epochs: 20}
coref: {epochs: 20}
# The paper's architecture and its Table 8, with BERT tuned end to end.
doctime:
  members: 1
  cues: [distances]
  node_context: false
  graphs: [structural, syntactic, semantic]
  structural_layers: 1
  graph_learning: true
  unet: true
  loss: path
  path_weight: 1.0
  tuned_layers: all
  hidden: 256
  dropout: 0.5
  feature_dropout: 0.0
  epochs: 20
  batch_size: 8
  learning_rate: 0.00002
  encoder_learning_rate: 0.00002
  schedule: constant
  weight_decay: 0.0001
# Every example, whole documents, and all of each model's weights.
downstream: {pairs: null, questions: null, passage_words: null}
nli:
  model: FacebookAI/roberta-large
  hypotheses: 1
  batch_size: 16
  epochs: 3
  <<: &tuned_in_full
    tuned_layers: all
    rank: null
    hops: 4
    graph_dropout: 0.0
    attention_dropout: 0.1
    learning_rate: 0.00002
    temporal_learning_rate: 0.001
    weight_decay: 0.0005
extractive:
  <<: *tuned_in_full
  model: google/bigbird-base-trivia-itc
  window: 4096
  overlap: 256
  batch_size: 1
  epochs: 3
fid:
  <<: *tuned_in_full
  model: google-t5/t5-base
  learning_rate: 0.0001
  batch_size: 1
  epochs: 3
# A guess, as most of these models have not been run at full size.
cluster: {memory_factor: 4, time_factor: 20}
