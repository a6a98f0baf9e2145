"""Which figures stand in which of the report's tables."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from timeloom.ask.probes import NO_ANSWER
from timeloom.config.doctime import OurAblation, PaperAblation
from timeloom.metrics.table import Metric
from timeloom.multitq.answering.error_causes import CAUSES
from timeloom.multitq.questions.categories import CATEGORY_SIZES
from timeloom.time.period import GRANULARITIES
from timeloom.tisa.scoring import LENGTHS
from timeloom.workflow.report.tables import Layout, Table, build_table, published

GRANULAR_CATEGORIES = ("equal", "before_after", "equal_multi")

_COMPARED = "default|subsample"


def report_tables(metrics: Sequence[Metric]) -> dict[str, Table]:
    others = published()["scores"]
    layouts = _graph_layouts() | _document_layouts() | _downstream_layouts()
    return {name: build_table(metrics, layout, others) for name, layout in layouts.items()}


def _sliced(metric: str, slices: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    return {heading: (metric, name) for heading, name in slices.items()}


def _overall(metrics: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    return {heading: (metric, "all") for heading, metric in metrics.items()}


def _graph_layouts() -> dict[str, Layout]:
    labels = {"All": "all", "Multiple": "qlabel=Multiple", "Single": "qlabel=Single"}
    kinds = labels | {"Entity": "answer_type=entity", "Time": "answer_type=time"}
    units = {unit.title(): f"time_level={unit}" for unit in GRANULARITIES}
    wide = kinds | units | {"Unseen": "unseen_entities"}
    categories = {name.replace("_", " "): f"qtype={name}" for name in CATEGORY_SIZES}
    granular = {
        f"{name.replace('_', ' ')}, {unit}": f"qtype={name},time_level={unit}"
        for name in GRANULAR_CATEGORIES
        for unit in GRANULARITIES
    }
    stated = {"All": "all", "No date": "stated_date=none"}
    stated |= {f"A {unit}": f"stated_date={unit}" for unit in GRANULARITIES}
    errors = {cause.replace("_", " ").capitalize(): f"cause={cause}" for cause in CAUSES}
    linking = {"All entities right": "entity_accuracy", "Date right": "date_accuracy"}
    exact = _sliced("exact@1", kinds) | _overall({"Set F1": "set_f1", "Answered": "answered"})
    probes = {"Exact set": ("exact_set", "natural"), "Wrong set": ("wrong", "natural")}
    probes |= {
        f"None: {name.replace('_', ' ').replace('no answer', 'all')}": ("exact_set", name)
        for name in ("no_answer", *NO_ANSWER)
    }
    completion = {"MRR": "mrr"} | {f"Hits@{k}": f"hits@{k}" for k in (1, 3, 10)}

    def kgqa(title: str, metric: str, slices: Mapping[str, str], variants: str) -> Layout:
        return Layout("kgqa", title, _sliced(metric, slices), variants)

    return {
        "hits_at_1": kgqa("Hits@1 (Table 7)", "hits@1", wide, _COMPARED),
        "hits_at_10": kgqa("Hits@10 (Table 7)", "hits@10", wide, _COMPARED),
        "ask": Layout("kgqa", "Exact first answer, and answer sets", exact, "default"),
        "probes": Layout("probes", "Natural wordings, and questions with no answer", probes),
        "paired": kgqa("Hits@1 less MultiQA's", "hits@1_difference", kinds, _COMPARED),
        "aggregation": kgqa(
            "Hits@1 less MultiQA's, by the date that the question states",
            *("hits@1_difference", stated, _COMPARED),
        ),
        "categories": kgqa("Hits@1 by category (Figure 5)", "hits@1", categories, "default"),
        "granularity": kgqa(
            "Hits@1 by category and granularity (Table 8)", "hits@1", granular, _COMPARED
        ),
        "per_granularity": kgqa(
            "Hits@1 with a model for each granularity (Table 10)",
            *("hits@1", units, "per_granularity"),
        ),
        "sizes": kgqa(
            "Hits@1 by share of the training questions (Figure 6)",
            *("hits@1", labels, "default|train_.*"),
        ),
        "linkers": kgqa("MultiQA's Hits@1 with each linker", "hits@1", kinds, ".*_linker"),
        "errors": kgqa("Causes of a wrong first answer", "error_share", errors, ".*"),
        "linking": Layout("linking", "Reading the question", _overall(linking)),
        "completion": Layout("completion", "Completion, time-aware filtered", _overall(completion)),
    }


def _document_layouts() -> dict[str, Layout]:
    links = {name.replace("-", "–"): name for name in ("timex-timex", "event-timex", "event-event")}
    tdg = {
        f"{m.title()}, {a}": f"{m}_f1_{a}"
        for a in ("macro", "micro")
        for m in ("structure", "labelled")
    }
    srl = _sliced("span_f1", {"Spans": "all", "ARGM-TMP": "ARGM-TMP"})
    rst = _sliced("segmentation_f1", {"Units": "all", "Units within sentences": "inside_sentences"})
    rst |= _overall({"Attachment": "attachment_f1", "With relation": "relation_f1"})
    coref = {"CoNLL": "conll_f1", "MUC": "muc_f1", "B³": "b_cubed_f1", "CEAF-e": "ceaf_e_f1"}
    triggers = _sliced("span_f1", {"Events": "event", "Timexes": "timex"})
    timex = {name.title(): f"{name}_f1" for name in ("relaxed", "strict", "value")}
    dating = {"Bounds that agree": "consistent", "Dated, and rightly": "dated"}
    likely = {"Right": "right", "Too wide": "too_wide", "Wrong": "wrong", "No date": "undated"}
    likely |= {"Not found": "not_found", "Bounds exclude it": "bounds_exclude"}
    likely |= {"Calibration error": "calibration_error", "Exact anchors": "exact_anchors"}
    facts = {"Precision": "precision", "Recall": "recall", "F1": "f1"}
    raw = {name.title(): f"{name}_f1_macro" for name in ("structure", "labelled")}
    small = {"Roles, F1": "srl_f1", "Coreference, F1": "coref_f1", "Graph, labelled F1": "graph_f1"}
    small |= {"Stance, model-labelled": "stance_accuracy", "Factuality": "factuality_accuracy"}
    by_link = _sliced("labelled_f1_macro", links)
    f1, compared = _overall(tdg) | by_link, "default|paper_architecture"
    gaps = _overall({m.title(): f"{m}_f1_macro_difference" for m in ("structure", "labelled")})
    gaps |= _sliced("labelled_f1_macro_difference", links)

    def ablations(title: str, variants: Any) -> Layout:
        return Layout("tdg", title, gaps, "|".join(get_args(variants)), by_variant=True)

    return {
        "tdg": Layout("tdg", "F1 (Tables 3 and 7)", f1, compared),
        "links": Layout("tdg", "Labelled macro F1 by kind of link", by_link, "default"),
        "tdg_seeds": Layout("tdg", "Mean and range over seeds", f1, compared, over_seeds=True),
        "tdg_paired": Layout("tdg", "Macro F1 less the default DocTime's", gaps, compared),
        "paper_ablations": ablations("Macro F1 less the paper architecture's", PaperAblation),
        "our_ablations": ablations("Macro F1 less the default's", OurAblation),
        "srl": Layout("srl", "Semantic roles, F1", srl | _overall({"Predicates": "predicate_f1"})),
        "rst": Layout("rst", "Discourse, F1", rst),
        "triggers": Layout("triggers", "Events and timexes, exact F1 of the head alone", triggers),
        "timex": Layout("timex", "Time expressions, F1", _overall(timex)),
        "events": Layout("events", "Events", _overall({"F1": "f1"})),
        "dating": Layout("dating", "Events' dates against gold links", _overall(dating)),
        "likely_dates": Layout("likely_dates", "Events' likeliest dates", _overall(likely)),
        "raw_tdg": Layout("raw_tdg", "The graph on predicted nodes, macro F1", _overall(raw)),
        "facts": Layout("facts", "Facts against CaRB's tuples", _overall(facts)),
        "small_model": Layout("small_model", "The small model, on gold words", _overall(small)),
        "coref": Layout("coref", "Coreference without singletons, F1", _overall(coref)),
    }


def _downstream_layouts() -> dict[str, Layout]:
    nli = _overall({"Accuracy": "accuracy", "Called entailed": "entailed_share"})
    rivals = {
        "Less base": "all",
        "Less shuffled": "against=shuffled",
        "Less hypothesis-only": "against=hypothesis_only",
    }
    qa = _overall({"EM": "em", "F1": "f1"})
    kinds = _sliced("em", {f"EM, {name}": name for name in ("answerable", "unanswerable")})
    qa_gaps = {
        f"{measure.upper()}, {heading.lower()}": (f"{measure}_difference", name)
        for heading, name in rivals.items()
        for measure in ("em", "f1")
    }
    lengths = _sliced("em", {name: f"words={name}" for name in LENGTHS})
    seeds = "Mean and range over seeds"
    return {
        "nli": Layout("nli", "Accuracy (Table 4)", nli),
        "nli_paired": Layout("nli", "Differences", _sliced("accuracy_difference", rivals)),
        "nli_seeds": Layout("nli", seeds, _overall({"Accuracy": "accuracy"}), over_seeds=True),
        "timeqa": Layout("timeqa", "Exact match and F1 (Table 5)", qa | kinds),
        "timeqa_paired": Layout("timeqa", "Differences", qa_gaps),
        "timeqa_lengths": Layout(
            "timeqa", "Exact match by the article's words (Figure 4)", lengths
        ),
        "timeqa_seeds": Layout("timeqa", seeds, qa, over_seeds=True),
    }
