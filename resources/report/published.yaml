# Published figures, as metric → slice → value, in the names that metrics.parquet uses.
- task: completion
  dataset: icews05-15
  system: TNTComplEx, rank 128
  source: Lacroix et al. 2020
  values: {mrr: {all: 0.60}}
- task: kgqa
  dataset: multitq
  system: CronKGQA
  source: Chen et al. 2023
  values:
    hits@1:
      {all: 0.279, qlabel=Multiple: 0.134, qlabel=Single: 0.337,
       answer_type=entity: 0.328, answer_type=time: 0.156}
    hits@10:
      {all: 0.608, qlabel=Multiple: 0.453, qlabel=Single: 0.671,
       answer_type=entity: 0.696, answer_type=time: 0.392}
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
      {all: 0.635, qlabel=Multiple: 0.519, qlabel=Single: 0.682,
       answer_type=entity: 0.733, answer_type=time: 0.396}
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
