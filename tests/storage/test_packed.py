import zlib

from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.numpy import load, save

from timeloom.storage.packed import PackedLists, pack


@settings(max_examples=50, derandomize=True)
@given(st.dictionaries(st.text(), st.lists(st.integers(0, 2**31 - 1))), st.text())
def test_a_stored_mapping_acts_as_its_dict(lists, other_key):
    packed = PackedLists("names", load(save(pack("names", lists))))
    assert dict(packed) == lists
    assert packed.get(other_key) == lists.get(other_key)


def test_keys_with_one_hash_stay_apart():
    assert zlib.crc32(b"plumless") == zlib.crc32(b"buckeroo")
    assert "buckeroo" not in PackedLists("a", pack("a", {"plumless": [1]}))
    both = PackedLists("a", pack("a", {"plumless": [1], "buckeroo": [2]}))
    assert (both["plumless"], both["buckeroo"]) == ([1], [2])
