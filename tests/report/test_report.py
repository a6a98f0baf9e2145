from timeloom.metrics.table import Estimate, Evaluation, read_metrics
from timeloom.report.lanes import Lane, write_summary
from timeloom.report.tables import report_tables
from timeloom.steps import write_report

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
    write_report.main([folder], {}, tmp_path / "metrics.parquet", tmp_path / "report.html")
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


def test_the_sample_says_so_and_names_stay_text(tmp_path):
    html = page(tmp_path, fictional=True)
    assert "These scores are not results" in html
    assert "&lt;b&gt;$x_$" in html
    assert "<b>$x_$" not in html


def test_published_figures_stand_in_the_same_columns():
    table = report_tables(ROWS)["tdg"]
    assert table.headings == ["Labelled, macro", "event–event"]
    assert [(row.system, [cell.value for cell in row.cells]) for row in table.rows] == [
        ("DocTime", [0.5, 0.5]),
        ("BERT ranker", [0.71, 0.58]),
        ("DocTime", [0.77, 0.72]),
    ]
