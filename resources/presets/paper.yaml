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
doctime: {hidden: 256, dropout: 0.5, epochs: 20, batch_size: 8, path_weight: 1.0}
