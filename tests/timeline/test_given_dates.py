import pytest

from timeloom.timeline.given_dates import day_reader


@pytest.mark.parametrize(
    ("declared", "order", "expected"),
    [
        (["03/04/2021", "03/25/2021"], None, "2021-03-04"),
        (["03/04/2021", "Thu, 03/25/2021 9:00"], None, "2021-03-04"),
        (["Mon. 03/04/2021", "25/03/2021"], None, "2021-04-03"),
        (["03.04.2021", "03/25/2021"], None, "2021-04-03"),
        (["03.04.2021", "03.25.2021"], None, "2021-03-04"),
        (["03/04/2021"], "day_first", "2021-04-03"),
    ],
)
def test_records_settle_the_order_of_day_and_month_as_a_tables_rows_do(declared, order, expected):
    assert day_reader(declared, order)(declared[0]).isoformat() == expected


def test_in_a_file_with_both_orders_only_unambiguous_dates_are_read():
    read = day_reader(["03/25/2021", "26/03/2021", "03/04/2021"], None)
    assert [read("03/25/2021").day, read("26/03/2021").day] == [25, 26]
    with pytest.raises(ValueError, match="date_order"):
        read("03/04/2021")
