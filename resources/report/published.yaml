# MultiTQ's Tables 2, 4, 6 and 9, as column → row → value. Table 4 prints 587,979 as the dev total;
# its rows add up to 57,979.
counts:
  graph:
    ICEWS05-15, paper: {facts: 479329, entities: 10488, relations: 251, timestamps: 4017, semantic_complexity: 7.05}
  generation:
    paper: {relations: 22, core_templates: 246, expanded_templates: 7334}
  categories:
    paper, train: {equal: 135890, before_after: 75340, first_last: 72252, equal_multi: 16893, after_first: 43305, before_last: 43107, all: 386787}
    paper, dev: {equal: 18983, before_after: 11655, first_last: 11097, equal_multi: 3213, after_first: 6499, before_last: 6532, all: 57979}
    paper, test: {equal: 17311, before_after: 11073, first_last: 10480, equal_multi: 3207, after_first: 6266, before_last: 6247, all: 54584}
  core:
    paper, train: {tokens_per_question: 13.50, tokens_per_answer: 2.15, answers_per_question: 1.88, entities_per_question: 1.61, distinct_words: 14714, distinct_timestamps: 4159}
    paper, dev: {tokens_per_question: 11.28, tokens_per_answer: 2.02, answers_per_question: 2.36, entities_per_question: 1.65, distinct_words: 5712, distinct_timestamps: 3787}
    paper, test: {tokens_per_question: 11.41, tokens_per_answer: 1.96, answers_per_question: 2.43, entities_per_question: 1.64, distinct_words: 5843, distinct_timestamps: 3763}
  granularities:
    paper, day: {equal: 77738, before_after: 65641, equal_multi: 2364, all: 145743}
    paper, month: {equal: 55221, before_after: 20443, equal_multi: 7971, all: 83635}
    paper, year: {equal: 39225, before_after: 11984, equal_multi: 12978, all: 64187}

# Values are metric → slice → value, in the names that metrics.parquet uses.
scores:
- task: completion
  dataset: icews05-15
  system: TNTComplEx, rank 128
  source: Lacroix et al. 2020
  values: {mrr: {all: 0.60}}
- task: kgqa
  dataset: multitq
  system: BERT
  source: Chen et al. 2023
  values:
    hits@1:
      all: 0.083
      qlabel=Multiple: 0.061
      qlabel=Single: 0.092
      answer_type=entity: 0.101
      answer_type=time: 0.040
      qtype=equal,time_level=day: 0.049
      qtype=equal,time_level=month: 0.103
      qtype=equal,time_level=year: 0.136
      qtype=before_after,time_level=day: 0.150
      qtype=before_after,time_level=month: 0.164
      qtype=before_after,time_level=year: 0.175
      qtype=equal_multi,time_level=day: 0.064
      qtype=equal_multi,time_level=month: 0.102
      qtype=equal_multi,time_level=year: 0.090
    hits@10:
      all: 0.441
      qlabel=Multiple: 0.392
      qlabel=Single: 0.461
      answer_type=entity: 0.531
      answer_type=time: 0.222
- task: kgqa
  dataset: multitq
  system: DistilBERT
  source: Chen et al. 2023
  values:
    hits@1:
      all: 0.083
      qlabel=Multiple: 0.074
      qlabel=Single: 0.087
      answer_type=entity: 0.102
      answer_type=time: 0.037
      qtype=equal,time_level=day: 0.041
      qtype=equal,time_level=month: 0.087
      qtype=equal,time_level=year: 0.113
      qtype=before_after,time_level=day: 0.160
      qtype=before_after,time_level=month: 0.150
      qtype=before_after,time_level=year: 0.186
      qtype=equal_multi,time_level=day: 0.096
      qtype=equal_multi,time_level=month: 0.127
      qtype=equal_multi,time_level=year: 0.089
    hits@10:
      all: 0.482
      qlabel=Multiple: 0.426
      qlabel=Single: 0.505
      answer_type=entity: 0.591
      answer_type=time: 0.216
- task: kgqa
  dataset: multitq
  system: ALBERT
  source: Chen et al. 2023
  values:
    hits@1:
      all: 0.108
      qlabel=Multiple: 0.086
      qlabel=Single: 0.116
      answer_type=entity: 0.139
      answer_type=time: 0.032
      qtype=equal,time_level=day: 0.069
      qtype=equal,time_level=month: 0.082
      qtype=equal,time_level=year: 0.132
      qtype=before_after,time_level=day: 0.221
      qtype=before_after,time_level=month: 0.277
      qtype=before_after,time_level=year: 0.308
      qtype=equal_multi,time_level=day: 0.103
      qtype=equal_multi,time_level=month: 0.144
      qtype=equal_multi,time_level=year: 0.144
    hits@10:
      all: 0.484
      qlabel=Multiple: 0.415
      qlabel=Single: 0.512
      answer_type=entity: 0.589
      answer_type=time: 0.228
- task: kgqa
  dataset: multitq
  system: EmbedKGQA
  source: Chen et al. 2023
  values:
    hits@1:
      all: 0.206
      qlabel=Multiple: 0.134
      qlabel=Single: 0.235
      answer_type=entity: 0.290
      answer_type=time: 0.001
      qtype=equal,time_level=day: 0.200
      qtype=equal,time_level=month: 0.336
      qtype=equal,time_level=year: 0.218
      qtype=before_after,time_level=day: 0.392
      qtype=before_after,time_level=month: 0.518
      qtype=before_after,time_level=year: 0.511
      qtype=equal_multi,time_level=day: 0.145
      qtype=equal_multi,time_level=month: 0.321
      qtype=equal_multi,time_level=year: 0.263
    hits@10:
      all: 0.459
      qlabel=Multiple: 0.439
      qlabel=Single: 0.467
      answer_type=entity: 0.648
      answer_type=time: 0.001
- task: kgqa
  dataset: multitq
  system: CronKGQA
  source: Chen et al. 2023
  values:
    hits@1:
      all: 0.279
      qlabel=Multiple: 0.134
      qlabel=Single: 0.337
      answer_type=entity: 0.328
      answer_type=time: 0.156
      qtype=equal,time_level=day: 0.425
      qtype=equal,time_level=month: 0.389
      qtype=equal,time_level=year: 0.331
      qtype=before_after,time_level=day: 0.375
      qtype=before_after,time_level=month: 0.474
      qtype=before_after,time_level=year: 0.450
      qtype=equal_multi,time_level=day: 0.295
      qtype=equal_multi,time_level=month: 0.333
      qtype=equal_multi,time_level=year: 0.251
    hits@10:
      all: 0.608
      qlabel=Multiple: 0.453
      qlabel=Single: 0.671
      answer_type=entity: 0.696
      answer_type=time: 0.392
- task: kgqa
  dataset: multitq
  system: MultiQA
  source: Chen et al. 2023
  values:
    hits@1:
      all: 0.293
      qlabel=Multiple: 0.159
      qlabel=Single: 0.347
      answer_type=entity: 0.349
      answer_type=time: 0.157
      qtype=equal,time_level=day: 0.445
      qtype=equal,time_level=month: 0.393
      qtype=equal,time_level=year: 0.350
      qtype=before_after,time_level=day: 0.379
      qtype=before_after,time_level=month: 0.548
      qtype=before_after,time_level=year: 0.525
      qtype=equal_multi,time_level=day: 0.308
      qtype=equal_multi,time_level=month: 0.321
      qtype=equal_multi,time_level=year: 0.283
    hits@10:
      all: 0.635
      qlabel=Multiple: 0.519
      qlabel=Single: 0.682
      answer_type=entity: 0.733
      answer_type=time: 0.396
- task: kgqa
  dataset: multitq
  system: ALBERT
  variant: per_granularity
  source: Chen et al. 2023
  values: {hits@1: {time_level=day: 0.091, time_level=month: 0.083, time_level=year: 0.117}}
- task: kgqa
  dataset: multitq
  system: EmbedKGQA
  variant: per_granularity
  source: Chen et al. 2023
  values: {hits@1: {time_level=day: 0.186, time_level=month: 0.269, time_level=year: 0.184}}
- task: kgqa
  dataset: multitq
  system: CronKGQA
  variant: per_granularity
  source: Chen et al. 2023
  values: {hits@1: {time_level=day: 0.270, time_level=month: 0.303, time_level=year: 0.254}}
- task: kgqa
  dataset: multitq
  system: MultiQA
  variant: per_granularity
  source: Chen et al. 2023
  values: {hits@1: {time_level=month: 0.317, time_level=year: 0.266}}
- task: kgqa
  dataset: multitq
  system: Temp-R1 (an 8B language model)
  source: each system's authors
  values:
    hits@1: {all: 0.780, qlabel=Multiple: 0.550, qlabel=Single: 0.888, answer_type=entity: 0.714, answer_type=time: 0.969}
- task: kgqa
  dataset: multitq
  system: AT2QA (a language model agent; a substring counts)
  source: each system's authors
  values:
    hits@1: {all: 0.887, qlabel=Multiple: 0.751, qlabel=Single: 0.942, answer_type=entity: 0.864, answer_type=time: 0.945}
- task: tdg
  dataset: tdt
  system: Majority
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.42}
    labelled_f1_macro: {all: 0.18}
- task: tdg
  dataset: tdt
  system: Logistic regression
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.7}
    labelled_f1_macro: {all: 0.29}
- task: tdg
  dataset: tdt
  system: BiLSTM ranker
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.79}
    labelled_f1_macro: {all: 0.6}
- task: tdg
  dataset: tdt
  system: BERT ranker
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.83}
    labelled_f1_macro: {all: 0.68}
- task: tdg
  dataset: tdt
  system: DocTime
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.86}
    labelled_f1_macro: {all: 0.72}
- task: tdg
  dataset: tdg
  system: Majority
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.68}
    labelled_f1_macro: {all: 0.51, timex-timex: 0.82, event-timex: 0.58, event-event: 0.34}
- task: tdg
  dataset: tdg
  system: Logistic regression
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.69}
    labelled_f1_macro: {all: 0.58}
- task: tdg
  dataset: tdg
  system: BiLSTM ranker
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.79}
    labelled_f1_macro: {all: 0.66, timex-timex: 0.93, event-timex: 0.66, event-event: 0.58}
- task: tdg
  dataset: tdg
  system: BERT ranker
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.80}
    labelled_f1_macro: {all: 0.71, timex-timex: 0.93, event-timex: 0.74, event-event: 0.58}
- task: tdg
  dataset: tdg
  system: DocTime
  source: Mathur et al. 2022
  values:
    structure_f1_macro: {all: 0.85}
    labelled_f1_macro: {all: 0.77, timex-timex: 0.96, event-timex: 0.75, event-event: 0.72}
- task: timex
  dataset: timeml
  system: HeidelTime
  source: TempEval-3
  values:
    relaxed_f1: {all: 0.903}
    value_f1: {all: 0.776}
- {task: nli, dataset: uds_duration, system: InferSent, source: Mathur et al. 2022, values: {accuracy: {all: 0.9265}}}
- {task: nli, dataset: uds_duration, system: RoBERTa-large, source: Mathur et al. 2022, values: {accuracy: {all: 0.9451}}}
- {task: nli, dataset: uds_duration, system: Time-RoBERTa (Euclidean), source: Mathur et al. 2022, values: {accuracy: {all: 0.9578}}}
- {task: nli, dataset: uds_duration, system: Time-RoBERTa, source: Mathur et al. 2022, values: {accuracy: {all: 0.9667}}}
- {task: nli, dataset: uds_order, system: InferSent, source: Mathur et al. 2022, values: {accuracy: {all: 0.7322}}}
- {task: nli, dataset: uds_order, system: RoBERTa-large, source: Mathur et al. 2022, values: {accuracy: {all: 0.8017}}}
- {task: nli, dataset: uds_order, system: Time-RoBERTa (Euclidean), source: Mathur et al. 2022, values: {accuracy: {all: 0.8203}}}
- {task: nli, dataset: uds_order, system: Time-RoBERTa, source: Mathur et al. 2022, values: {accuracy: {all: 0.8298}}}
- {task: nli, dataset: tempeval3, system: InferSent, source: Mathur et al. 2022, values: {accuracy: {all: 0.6220}}}
- {task: nli, dataset: tempeval3, system: RoBERTa-large, source: Mathur et al. 2022, values: {accuracy: {all: 0.5457}}}
- {task: nli, dataset: tempeval3, system: Time-RoBERTa (Euclidean), source: Mathur et al. 2022, values: {accuracy: {all: 0.6066}}}
- {task: nli, dataset: tempeval3, system: Time-RoBERTa, source: Mathur et al. 2022, values: {accuracy: {all: 0.6250}}}
- {task: nli, dataset: tbdense, system: InferSent, source: Mathur et al. 2022, values: {accuracy: {all: 0.6829}}}
- {task: nli, dataset: tbdense, system: RoBERTa-large, source: Mathur et al. 2022, values: {accuracy: {all: 0.9460}}}
- {task: nli, dataset: tbdense, system: Time-RoBERTa (Euclidean), source: Mathur et al. 2022, values: {accuracy: {all: 0.9545}}}
- {task: nli, dataset: tbdense, system: Time-RoBERTa, source: Mathur et al. 2022, values: {accuracy: {all: 0.9633}}}
- {task: nli, dataset: red, system: InferSent, source: Mathur et al. 2022, values: {accuracy: {all: 0.6347}}}
- {task: nli, dataset: red, system: RoBERTa-large, source: Mathur et al. 2022, values: {accuracy: {all: 0.8059}}}
- {task: nli, dataset: red, system: Time-RoBERTa (Euclidean), source: Mathur et al. 2022, values: {accuracy: {all: 0.8210}}}
- {task: nli, dataset: red, system: Time-RoBERTa, source: Mathur et al. 2022, values: {accuracy: {all: 0.8250}}}
- {task: timeqa, dataset: timeqa-easy, system: "BigBird, TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.163}, f1: {all: 0.271}}}
- {task: timeqa, dataset: timeqa-hard, system: "BigBird, TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.119}, f1: {all: 0.203}}}
- {task: timeqa, dataset: timeqa-easy, system: "Time-BigBird, TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.189}, f1: {all: 0.295}}}
- {task: timeqa, dataset: timeqa-hard, system: "Time-BigBird, TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.130}, f1: {all: 0.228}}}
- {task: timeqa, dataset: timeqa-easy, system: "BigBird, TriviaQA", source: Mathur et al. 2022, values: {em: {all: 0.337}, f1: {all: 0.430}}}
- {task: timeqa, dataset: timeqa-hard, system: "BigBird, TriviaQA", source: Mathur et al. 2022, values: {em: {all: 0.277}, f1: {all: 0.362}}}
- {task: timeqa, dataset: timeqa-easy, system: "Time-BigBird, TriviaQA", source: Mathur et al. 2022, values: {em: {all: 0.351}, f1: {all: 0.455}}}
- {task: timeqa, dataset: timeqa-hard, system: "Time-BigBird, TriviaQA", source: Mathur et al. 2022, values: {em: {all: 0.292}, f1: {all: 0.380}}}
- {task: timeqa, dataset: timeqa-easy, system: "FiD, TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.157}, f1: {all: 0.280}}}
- {task: timeqa, dataset: timeqa-hard, system: "FiD, TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.103}, f1: {all: 0.197}}}
- {task: timeqa, dataset: timeqa-easy, system: "Time-FiD, TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.181}, f1: {all: 0.303}}}
- {task: timeqa, dataset: timeqa-hard, system: "Time-FiD, TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.125}, f1: {all: 0.215}}}
- {task: timeqa, dataset: timeqa-easy, system: "FiD, NQ and TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.605}, f1: {all: 0.679}}}
- {task: timeqa, dataset: timeqa-hard, system: "FiD, NQ and TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.468}, f1: {all: 0.546}}}
- {task: timeqa, dataset: timeqa-easy, system: "Time-FiD, NQ and TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.624}, f1: {all: 0.696}}}
- {task: timeqa, dataset: timeqa-hard, system: "Time-FiD, NQ and TimeQA", source: Mathur et al. 2022, values: {em: {all: 0.482}, f1: {all: 0.564}}}
