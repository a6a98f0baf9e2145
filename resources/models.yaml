# The Hugging Face models of the presets and the bundled heads. `sha256` is that of the revision's
# model.safetensors. A model that isn't listed is taken from its main branch.
FacebookAI/roberta-base:
  revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
  sha256: 5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81
FacebookAI/roberta-large:
  revision: 722cf37b1afa9454edce342e7895e588b6ff1d59
  sha256: 047c85f0b96269cd62e6f732644f067004eebd95af5b5d35965ae2528f13bf38
albert/albert-base-v2:
  revision: 8e2f239c5f8a2c0f253781ca60135db913e5c80c
  sha256: d24c30ec641e40087eed68adf958afe2dab0432790ec3ffa88b31ce773ae33eb
deepset/tinyroberta-squad2:
  revision: 12b287c9df677e28b07f0a023850dba68c997dbf
  sha256: 39955cbf5f636762a2ef642b718c8c6e172d153c94a13de40b37efd00822cd80
distilbert/distilbert-base-uncased:
  revision: 12040accade4e8a0f71eabdb258fecc2e7e948be
  sha256: 5e3f1108e3cb34ee048634875d8482665b65ac713291a7e32396fb18f6ff0063
dslim/bert-base-NER:
  revision: d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc
  sha256: b04492186cfb45a64908487a17a9f8d6ddec3a403ef39db5bca688f0fa702a34
google-bert/bert-base-uncased:
  revision: 86b5e0934494bd15c9632b12f734a8a67f723594
  sha256: 68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3
google-t5/t5-base:
  revision: a9723ea7f1b39c1eae772870f3b547bf6ef7e6c1
  sha256: a90903540cc02cbeb7ff9f823f1a80eb778c7e22426a0e620b01c77a5ec8f5b4
google/flan-t5-small:
  revision: 0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab
  sha256: 495fa51e204676f1a857a9fc13c4c89f3f5ba9f480b898cebca02add25e6d749
sentence-transformers/all-MiniLM-L6-v2:
  revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
  sha256: 53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db
sentence-transformers/all-mpnet-base-v2:
  revision: e8c3b32edf5434bc2275fc9bab85f82640a19130
  sha256: 78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658
