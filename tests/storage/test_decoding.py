from pathlib import Path

import pytest

from timeloom.storage.decoding import decode


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "José García,met,François Hollande,2011\nMüller,sued,Société Générale,2012\n",
        "São Paulo,hosted,Bogotá,2011\nMálaga,beat,Peña,2012\n",
    ],
)
def test_western_names_are_read_from_a_mac_and_from_windows(text, encoding):
    assert decode(Path("facts.csv"), text.encode(encoding)).text == text


def test_windows_punctuation_is_not_taken_for_mac_letters():
    text = "The People’s Party said “no” — twice…"
    assert decode(Path("news.txt"), text.encode("cp1252")).text == text
