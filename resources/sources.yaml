# Every corpus that the workflow reads. `digest` is the SHA-256 of the `sha256sum` listing of the
# files that match `paths` and not `exclude`, sorted by path.
icews05-15:
  repository: mniepert/mmkb
  commit: dc1c89cac110ddbb9944d6ed5ab2b3c2339d320c
  paths:
    - TemporalKGs/icews05-15/icews_2005-2015_train.txt
    - TemporalKGs/icews05-15/icews_2005-2015_valid.txt
    - TemporalKGs/icews05-15/icews_2005-2015_test.txt
  digest: 5e90f653d7139573394406c5c459663e9cd48cad6abd45162823e1613c0a0416
  licence: BSD-3-Clause; ICEWS is CC0 according to the MultiTQ paper
  citation: García-Durán, Dumančić and Niepert (2018), Learning sequence encoders for temporal knowledge graph completion
icews14:
  repository: mniepert/mmkb
  commit: dc1c89cac110ddbb9944d6ed5ab2b3c2339d320c
  paths:
    - TemporalKGs/icews14/icews_2014_train.txt
    - TemporalKGs/icews14/icews_2014_valid.txt
    - TemporalKGs/icews14/icews_2014_test.txt
  digest: 8bf77b987f1a6aceb09eebae5a24f0b05dd0feefa2af3bef47388223175373b0
  licence: BSD-3-Clause; ICEWS is CC0 according to the MultiTQ paper
  citation: García-Durán, Dumančić and Niepert (2018), Learning sequence encoders for temporal knowledge graph completion
icews-raw:
  repository: andybega/icews
  commit: 3746c729551f5fcb5a49f643f82638011a5fcfec
  paths: [inst/extdata/events.2018.sample.tab]
  digest: 4299929dd45a6d97cbafcbf9b26a7b0fce960641a72188f5c0cfde91be9ed417
  licence: MIT
  citation: Two days of the ICEWS coded event data, as the R package icews samples them
yago11k:
  repository: soledad921/ATISE
  commit: 711e2136e10b54acbdd7a69ad7822837ce5c44c8
  paths: [yago/entity2id.txt, yago/relation2id.txt, yago/train.txt, yago/valid.txt, yago/test.txt]
  digest: 0b2b8ee3a565f1821381ba73c5224afa7fb414f9bcc2295b4ac2e97a84410f4c
  licence: MIT
  citation: YAGO11k, a subset of YAGO3 with intervals, as the ATiSE repository distributes it
tdg:
  repository: Jryao/temporal_dependency_graphs_crowdsourcing
  commit: 8eac7a181398240b40409bd0e57218307ed0dd03
  paths: [tdg_data/train.txt, tdg_data/dev.txt, tdg_data/test.txt]
  digest: ce75549a79ac257ef841d0e787c105c6a98365bcdd46b53cdc3afce683a01a67
  licence: none stated
  citation: Yao, Qiu, Min and Xue (2020), Annotating temporal dependency graphs via crowdsourcing
tdt:
  repository: bnmin/tdp_ranking
  commit: e24ba24251b912ef6490c25308ad3befce640825
  paths:
    - data/timebank.turker-yuchen-tdt.train
    - data/timebank-dense.yuchen-tdt.dev
    - data/timebank-dense.yuchen-tdt.test
  digest: 14791d4be9a2f488e769f26a2fed78c78babd73e9a7e352a5b8fcf8020f3fd52
  licence: none stated; the text is TimeBank's, from the LDC
  citation: Zhang and Xue (2019), temporal dependency trees over TimeBank, in the splits of Ross et al. (2020)
propbank:
  repository: propbank/propbank-release
  commit: 4abade0b53ce4a181e1d98b3518101c1a44d395a
  paths:
    - data/google/ewt/*/00/*.gold_skel
    - docs/evaluation/ewt.train.txt
    - docs/evaluation/ewt.dev.txt
    - docs/evaluation/ewt.test.txt
  digest: 6b8392d49190ad66e8a6c10913a476706f2082118c2feabb845db658ae4a08b7
  licence: CC BY-SA 4.0
  citation: The PropBank project, unified PropBank annotations of the English Web Treebank
ewt:
  repository: UniversalDependencies/UD_English-EWT
  commit: 458b69f3824b6490322a8e2f8fd020dd8bd74be7
  paths: [not-to-release/sources/*/*.xml.conllu]
  digest: 2c259cb5414f391fd220fe74a4c67b6828625c42d258d7c5f229de69ddfa43d6
  licence: CC BY-SA 4.0
  citation: Silveira et al. (2014), A gold standard dependency corpus for English; UD release 2.7
gum:
  repository: amir-zeldes/gum
  commit: 72ce5ac14978a324c2fd18d49484e65292cbe316
  paths: [splits.md, dep/GUM_*.conllu, rst/dependencies/GUM_*.rsd]
  exclude: [dep/GUM_reddit_*, rst/dependencies/GUM_reddit_*]
  digest: a42e37afcd5e9c7fd3a88f086ce2a690bc4a38858f5442a16356fd5260461118
  licence: annotations CC BY 4.0; the essay, fiction, letter, podcast and whow texts are non-commercial
  citation: "Zeldes (2017), The GUM corpus: creating multilayer resources in the classroom; version 11.1"
timeml:
  repository: qiangning/StructTempRel-EMNLP17
  commit: d6518a5a79d940d749c95ee5b72830714b132238
  paths:
    - data/TempEval3/Training/TBAQ-cleaned/AQUAINT/*.tml
    - data/TempEval3/Training/TBAQ-cleaned/TimeBank/*.tml
    - data/TempEval3/Evaluation/te3-platinum/*.tml
  digest: 8cf63687f93a0409191b862aad5baf316653d737a0e9ed69ad44bc400b6b8487
  licence: the text is not redistributable
  citation: TimeBank, AQUAINT and the platinum set, as SemEval-2013 Task 1 (TempEval-3) released them
temporal_nli:
  repository: sidsvash26/temporal_nli
  commit: f376ce4f0708c7a518d9d8568afc21c15a516e02
  paths:
    - src/models/roberta/results/roberta-large_red_lr_2e-05_wt_0.1_ws_122_hypo_only_False--checkpoint-1515--dev.json
    - src/models/roberta/results/roberta-large_red_lr_2e-05_wt_0.1_ws_122_hypo_only_False--checkpoint-1515--test.json
    - src/models/roberta/results/roberta-large_tbdense_lr_2e-05_wt_0.1_ws_122_hypo_only_False--checkpoint-2320--dev.json
    - src/models/roberta/results/roberta-large_tbdense_lr_2e-05_wt_0.1_ws_122_hypo_only_False--checkpoint-2320--test.json
    - src/models/roberta/results/roberta-large_te3_lr_2e-05_wt_0.1_ws_122_hypo_only_False--checkpoint-1287--dev.json
    - src/models/roberta/results/roberta-large_te3_lr_2e-05_wt_0.1_ws_122_hypo_only_False--checkpoint-1287--test.json
  digest: efa6793c1ff3fb34483c6486144cbf5989948bb0ed01c09e280b3922caae76c6
  licence: MIT; the premises are not redistributable
  citation: Vashishtha, Poliak, Lal, Van Durme and White (2020), Temporal reasoning in natural language inference
tbdense:
  repository: paramitamirza/CATENA
  commit: 2d826899876ff46c4523875537e9c64f483995ec
  paths:
    - data/TimebankDense.T3.txt
  digest: 9101959223bac83cf5b8fbcbf5f34ea54c7b8662cc28ee5376617370a49c2d41
  licence: none stated
  citation: Cassidy, McDowell, Chambers and Bethard (2014), An annotation framework for dense event ordering; as CATENA distributes it
uds:
  repository: decompositional-semantics-initiative/decomp
  commit: 973705b0c8f0c82701126ac4d8e1e2186bdcab21
  paths:
    - decomp/data/2.0/raw/document/annotations/time.zip
    - decomp/data/2.0/raw/sentence/annotations/time.zip
  digest: dee47d1fd1d8b7615ab6b6499ea128c543069ebc0d9cec843d868458435b9dff
  licence: CC BY-SA 4.0
  citation: Vashishtha, Van Durme and White (2019), Fine-grained temporal relation extraction
uds_factuality:
  repository: decompositional-semantics-initiative/decomp
  commit: 973705b0c8f0c82701126ac4d8e1e2186bdcab21
  paths:
    - decomp/data/2.0/normalized/sentence/annotations/factuality.zip
  digest: 8b4845c4ad6122730a1895b1f69a9fcd3c45ecfa3d60e13d14c04f1b5137e481
  licence: CC BY-SA 4.0
  citation: Rudinger, White and Van Durme (2018), Neural models of factuality
uds_text:
  repository: UniversalDependencies/UD_English-EWT
  commit: 4b10f8e6fc0c83cc41bfecfe5167e6248a5edb1c
  paths:
    - not-to-release/sources/*/*.xml.conllu
    - not-to-release/file-lists/files.train
    - not-to-release/file-lists/files.dev
    - not-to-release/file-lists/files.test
  digest: 924b1276af23ae693c749095b407f0f8448908795c48b42d5a8c3317c40ba06e
  licence: CC BY-SA 4.0
  citation: Silveira et al. (2014), A gold standard dependency corpus for English; UD release 1.4
timeqa:
  repository: wenhuchen/Time-Sensitive-QA
  commit: 38b05989070c1168b2bef3d5a2656afeeba763dc
  paths:
    - dataset/human_annotated_train.json
    - dataset/human_annotated_test.json
  digest: d06e9ed20284f1721ab88c84fef066df590f48ea0df5bbccdcb0ccea8289cc2f
  licence: BSD-3-Clause
  citation: Chen, Wang and Wang (2021), A dataset for answering time-sensitive questions; the human-written part
wikiwars:
  repository: xszhong/syntime
  commit: 1aef302b7d0682f2cd5f834b79ce267edfeb3cfa
  paths:
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/01_WW2.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/02_WW1.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/03_AmCivWar.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/04_AmRevWar.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/05_VietnamWar.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/06_KoreanWar.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/07_IraqWar.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/08_FrenchRev.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/09_GrecoPersian.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/10_PunicWars.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/11_ChineseCivWar.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/12_IranIraq.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/13_RussianCivWar.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/14_FirstIndochinaWar.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/15_MexicanRev.key.xml
    - syntime/resources/wikiwars/WikiWars_20120218_v104/keyinline/16_SpanishCivilWar.key.xml
  digest: d2b27b3c1a39d6528cb617d31039747530e107d184293716269d9e854816ed07
  licence: CC BY-SA 3.0
  citation: Mazur and Dale (2010), WikiWars, a new corpus for research on temporal expressions; 16 of its 22 histories
timeline_trial:
  repository: qiangning/StructTempRel-EMNLP17
  commit: d6518a5a79d940d749c95ee5b72830714b132238
  paths:
    - data/SemEval2015-Task4-TimeLine/Corpus-trial-data_task4_events_timelines_TimeML/*.tml
    - data/SemEval2015-Task4-TimeLine/TimeLines_trial_data_task4_v1.2/*.txt
  digest: 7d36e9b7fc43b3b491492e62d2441d389f3d99ada36efb891c7d7e33ad9c1b4e
  licence: CC BY 3.0
  citation: "Minard et al. (2015), SemEval-2015 Task 4: TimeLine; the 30 trial stories"
event_time:
  repository: racerandom/Eventime
  commit: a092f93207a3ec6fbebdbae4bd9ee48af44a7150
  paths: [data/event-times_normalized.tab, data/anchor_training/*.tml, data/anchor_testing/*.tml]
  digest: 855fd7dd144abe5f451d37d60e7602c652d74eec15002d10017f5aa5d18122cb
  licence: MIT on a later commit; the text is the LDC's
  citation: Reimers, Dehghani and Gurevych (2016), EventTime; and Cheng's time anchors on TimeML's events
carb:
  repository: dair-iitd/CaRB
  commit: 024e0e91951eea1e6d7825a13ec303cae909e67b
  paths:
    - data/gold/dev.tsv
    - data/gold/test.tsv
  digest: 02a0f2fecad5db079e83e2586660bef491928dd778fd3719ab12ac1e792e7e1a
  licence: MIT
  citation: Bhardwaj, Aggarwal and Mausam (2019), CaRB, a crowdsourced benchmark for open IE
wikidata_aliases:
  repository: screemix/Wikontic
  commit: 8e36d5e58233a1c7c5900f5e02c2d8f254fbbb68
  paths:
    - src/wikontic/utils/ontology_mappings_en_en/prop2aliases.json
    - src/wikontic/utils/ontology_mappings_en_en/prop2label.json
  digest: 237c19c7f07d962e925514170f56f4e6eb0b11c8a563ee024a9fff7a7e35fc40
  licence: MIT; Wikidata is CC0
  citation: The labels and aliases of Wikidata's properties, as the Wikontic repository distributes them
pararel:
  repository: yanaiela/pararel
  commit: cb5554678457beb5ac163d888f1ce8cf174b3f0b
  paths:
    - data/pattern_data/graphs_json/P1001.jsonl
    - data/pattern_data/graphs_json/P101.jsonl
    - data/pattern_data/graphs_json/P103.jsonl
    - data/pattern_data/graphs_json/P106.jsonl
    - data/pattern_data/graphs_json/P108.jsonl
    - data/pattern_data/graphs_json/P127.jsonl
    - data/pattern_data/graphs_json/P1303.jsonl
    - data/pattern_data/graphs_json/P131.jsonl
    - data/pattern_data/graphs_json/P136.jsonl
    - data/pattern_data/graphs_json/P1376.jsonl
    - data/pattern_data/graphs_json/P138.jsonl
    - data/pattern_data/graphs_json/P140.jsonl
    - data/pattern_data/graphs_json/P1412.jsonl
    - data/pattern_data/graphs_json/P159.jsonl
    - data/pattern_data/graphs_json/P17.jsonl
    - data/pattern_data/graphs_json/P176.jsonl
    - data/pattern_data/graphs_json/P178.jsonl
    - data/pattern_data/graphs_json/P19.jsonl
    - data/pattern_data/graphs_json/P190.jsonl
    - data/pattern_data/graphs_json/P20.jsonl
    - data/pattern_data/graphs_json/P264.jsonl
    - data/pattern_data/graphs_json/P27.jsonl
    - data/pattern_data/graphs_json/P276.jsonl
    - data/pattern_data/graphs_json/P279.jsonl
    - data/pattern_data/graphs_json/P30.jsonl
    - data/pattern_data/graphs_json/P36.jsonl
    - data/pattern_data/graphs_json/P361.jsonl
    - data/pattern_data/graphs_json/P364.jsonl
    - data/pattern_data/graphs_json/P37.jsonl
    - data/pattern_data/graphs_json/P39.jsonl
    - data/pattern_data/graphs_json/P407.jsonl
    - data/pattern_data/graphs_json/P413.jsonl
    - data/pattern_data/graphs_json/P449.jsonl
    - data/pattern_data/graphs_json/P463.jsonl
    - data/pattern_data/graphs_json/P47.jsonl
    - data/pattern_data/graphs_json/P495.jsonl
    - data/pattern_data/graphs_json/P530.jsonl
    - data/pattern_data/graphs_json/P740.jsonl
    - data/pattern_data/graphs_json/P937.jsonl
  digest: 36b63ef73ead86262a4c6a174caf29dc1a906552a8641277731741587a49eca9
  licence: MIT
  citation: Elazar et al. (2021), Measuring and improving consistency in pretrained language models
simple_questions:
  repository: askplatypus/wikidata-simplequestions
  commit: df69267f1db4f85a71325e7e8c06e192bcaf0b0e
  paths:
    - annotated_wd_data_train.txt
  digest: 4a96bad564f0c7c35ad87f1a0b1a7d61a7941ec9ac6af2d49dd0c3097ceec39a
  licence: CC BY 3.0
  citation: Diefenbach, Pellissier Tanon, Singh and Maret (2017), Question answering benchmarks for Wikidata
