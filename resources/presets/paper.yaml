# The papers' encoders and sizes, for a GPU. docs/methods.md lists where this departs from them.
preset: paper
tcomplex: {rank: 256, epochs: 50, negatives: all}
question_encoder: {model: FacebookAI/roberta-base, pooling: cls, mask_mentions: false}
multiqa: {epochs: 20, batch_size: 256, learning_rate: 0.0002, schedule: constant}
studies: {subsample: null, train_shares: [0.1, 0.3, 0.5, 0.7]}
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
