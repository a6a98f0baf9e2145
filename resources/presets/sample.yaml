# Bundled, fictional data and tiny models: every rule runs, and no score means anything.
preset: sample
questions: {count: 3000}
tcomplex: {rank: 16, epochs: 15, batch_size: 500, negatives: all}
multiqa: {epochs: 5, batch_size: 64}
encoder: {model: sentence-transformers/all-MiniLM-L6-v2, layers: [4, 6], window: 64, overlap: 8}
srl: {hidden: 64, epochs: 20, learning_rate: 0.01}
rst: {hidden: 64, epochs: 20, learning_rate: 0.005}
coref: {hidden: 64, epochs: 20, learning_rate: 0.005}
doctime: {hidden: 32, epochs: 15, batch_size: 1, learning_rate: 0.005}
