import pytest

from timeloom.config.loading import load_settings
from timeloom.metrics.table import Estimate, Evaluation, read_metrics
from timeloom.workflow.report.findings import ablation_findings, aggregation_findings
from timeloom.workflow.report.lanes import Lane, outdated_lanes, write_summary
from timeloom.workflow.report.layouts import report_tables
from timeloom.workflow.steps.common import write_report
from timeloom.workflow.wiring.lanes import origin

ROWS = [
    Evaluation("tdg", "<b>$x_$", "test", "doctime", 7).row(
        "labelled_f1_macro", Estimate(0.5, 0.4, 0.6, 9), name
    )
    for name in ("all", "event-event")
]


def page(tmp_path, fictional):
    folder = tmp_path / "documents/summary"
    lane = Lane(
        "sample" if fictional else "cpu",
        7,
        fictional,
        {},
        {"tdg": "c0ffee"},
        {"DocTime": [0.5]},
        {},
    )
    write_summary(folder, lane, ROWS)
    write_report.main(
        [folder], {"documents": folder}, tmp_path / "metrics.parquet", tmp_path / "report.html"
    )
    return (tmp_path / "report.html").read_text("utf-8")


def test_one_lane_makes_a_whole_page_that_says_where_it_came_from(tmp_path):
    html = page(tmp_path, fictional=False)
    assert read_metrics(tmp_path / "metrics.parquet") == ROWS
    for expected in (
        "0.500<small>0.400–0.600",
        "<b>cpu</b>",
        "<b>7</b>",
        "c0ffee",
        "./run kg",
        "<img",
    ):
        assert expected in html
    assert "not results" not in html
    assert "http" not in html


def test_the_report_takes_in_every_lane_that_has_a_summary(tmp_path):
    page(tmp_path, fictional=False)
    summaries = {lane: tmp_path / lane / "summary" for lane in ("kg", "documents", "downstream")}
    row = Evaluation("nli", "tbdense", "test", "base", 0).row("accuracy", Estimate(0.6, 0, 1, 5))
    lane = Lane(**origin(load_settings({}), "downstream"), digests={}, curves={}, details={})
    write_summary(summaries["downstream"], lane, [row])
    files = tmp_path / "metrics.parquet", tmp_path / "report.html"
    write_report.main([summaries["downstream"]], summaries, *files)
    assert read_metrics(files[0]) == [row, *ROWS]
    with pytest.raises(FileNotFoundError):
        write_report.main([summaries["kg"]], summaries, *files)


def test_the_sample_says_so_and_names_stay_text(tmp_path):
    html = page(tmp_path, fictional=True)
    assert "These scores are not results" in html
    assert "&lt;b&gt;$x_$" in html
    assert "<b>$x_$" not in html


def test_published_figures_stand_in_the_same_columns():
    table = report_tables(ROWS)["tdg"]
    assert table.headings == ["Labelled, macro", "event–event"]
    on_tdg = [row for row in table.rows if row.data != "tdt test"]
    values = [(row.system, [cell and cell.value for cell in row.cells]) for row in on_tdg]
    assert values[0] == ("DocTime", [0.5, 0.5])
    assert values[-2:] == [("BERT ranker", [0.71, 0.58]), ("DocTime", [0.77, 0.72])]


def test_tables_show_the_first_seed_or_the_mean_and_range():
    tables = report_tables(
        [ROWS[0]._replace(seed=seed, value=value) for seed, value in ((9, 0.9), (7, 0.5), (8, 0.7))]
    )
    assert tables["tdg"].rows[0].cells[0].value == 0.5
    (row,) = tables["tdg_seeds"].rows
    assert row.cells[0][:4] == pytest.approx((0.7, 0.5, 0.9, 3))


def test_only_significant_ablations_are_named():
    rows = [
        Evaluation("tdg", "tdg", "test", "doctime", 0, variant).row(
            f"labelled_f1_macro_{metric}", Estimate(value, None, None, 9)
        )
        for variant, gap, p in (("no_unet", -0.03, 0.4), ("no_semantic", -0.02, 0.01))
        for metric, value in (("difference", gap), ("p", p))
    ]
    assert ablation_findings(report_tables(rows)["paper_ablations"]) == [
        "On tdg test, labelled F1 is significantly lower with “no semantic” (-2.0 points)."
    ]


def test_the_finding_on_aggregation_follows_the_sign_and_the_test():
    scored, rows = Evaluation("kgqa", "multitq", "test", "cronkgqa", 0), []
    for unit, difference, p in (("month", -0.05, 0.001), ("year", 0.02, 0.3)):
        for metric, value in (("hits@1_difference", difference), ("hits@1_p", p)):
            rows.append(scored.row(metric, Estimate(value, None, None, 9), f"stated_date={unit}"))
    table = report_tables(rows)["aggregation"]
    assert [cell.stars for cell in table.rows[0].cells] == ["**", ""]
    assert aggregation_findings(table) == [
        "On multitq test, aggregation helps (+5.0 points, p = 0.001) on questions that state a"
        " month, and makes no significant difference (-2.0 points, p = 0.3) on questions that"
        " state a year."
    ]


def test_studies_of_another_multiqa_are_outdated():
    def lane(**digests):
        return Lane("cpu", 0, False, {}, digests, {}, {})

    lanes = {"kg_studies": lane(graph="a", answers="b"), "kg_benchmarks": lane(graph="a")}
    assert outdated_lanes({"kg": lane(graph="a", answers="b"), **lanes}) == []
    assert outdated_lanes({"kg": lane(graph="a", answers="c"), **lanes}) == ["kg_studies"]
