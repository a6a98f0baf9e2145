import pytest

from timeloom.multitq.answering.linking import Linker
from timeloom.multitq.answering.mentions import find_mentions

NAMES = [
    "Thailand",
    "Philippines",
    "Pakistan",
    "Sudan",
    "South Sudan",
    "United States",
    "Côte d'Ivoire",
    "Police (Philippines)",
    "Police (Thailand)",
    "Military (Thailand)",
    "Member of Parliament (Thailand)",
    "Head of Government (Pakistan)",
    "Government (Pakistan)",
    "Defense / Security Ministry (United States)",
    "Citizen (Palestinian Territory, Occupied)",
    "Marta Ilinichna Velasko",
    "Expo 2010",
    "Fire Brigade (Sudan)",
    "Labour Party",
    "Party President (Labour Party)",
    "user_17",
]
LINKER = Linker(dict.fromkeys(NAMES, 1))


@pytest.mark.parametrize(
    ("question", "entities"),
    [
        ("Who did the Philippine police accuse?", ["Police (Philippines)"]),
        (
            "When did a Thai MP visit South Sudan?",
            ["Member of Parliament (Thailand)", "South Sudan"],
        ),
        (
            "Before Sudan, who met the Prime Minister of Pakistan?",
            ["Sudan", "Head of Government (Pakistan)"],
        ),
        ("Who praised Pakistan's government?", ["Government (Pakistan)"]),
        (
            "Who called the U.S. Ministry of Defence?",
            ["Defense / Security Ministry (United States)"],
        ),
        ("Who freed Palestinian citizens?", ["Citizen (Palestinian Territory, Occupied)"]),
        ("Who did Thailand use military force against?", ["Thailand"]),
        ("After Thailand, the Philippine police met whom?", ["Thailand", "Police (Philippines)"]),
        ("Who hosted Marta Velasko?", ["Marta Ilinichna Velasko"]),
        ("Who visited Cote d’Ivoire and Pakistn?", ["Côte d'Ivoire", "Pakistan"]),
        ("who accused the police of thailand?", ["Police (Thailand)"]),
        ("Who came under fire from Sudan?", ["Sudan"]),
        ("Who met Thai MPs?", ["Member of Parliament (Thailand)"]),
        ("Who met the Party President of the Labour Party?", ["Party President (Labour Party)"]),
        ("Who met the Fire Brigade?", []),
        ("Who followed user_17?", ["user_17"]),
        ("Who visited Atlantis with the police?", []),
    ],
)
def test_linking(question, entities):
    assert [mention.entity for mention in LINKER.link(question)] == entities


def mentions_in(question):
    return find_mentions([question], lambda texts: map(LINKER.link, texts))[0]


def test_mentions_mask_names_and_the_date():
    found = mentions_in("On 3 Jan 2011, did the Thai police or Police (Philippines) come?")
    assert found.entities == ["Police (Thailand)", "Police (Philippines)"]
    assert (found.date, found.masked) == ("2011-01-03", "On 1 May 2000, did X or Y come?")


def test_a_year_in_a_name_is_not_the_date():
    assert mentions_in("Who visited Expo 2010 in 2009?")[:2] == (["Expo 2010"], "2009")
