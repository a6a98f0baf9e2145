"""The paper's linker (App. A.2): a generic NER model, then the most similar name."""

import functools
from collections.abc import Iterator, Mapping, Sequence

import torch
from rapidfuzz import fuzz, process
from transformers import AutoModelForTokenClassification, AutoTokenizer

from timeloom.errors import InputError
from timeloom.multitq.answering.linking import EntityMention
from timeloom.training.device import job_device
from timeloom.training.loop import chunks
from timeloom.training.pretrained import piece_limit
from timeloom.training.progress import tracked

_TEXTS_PER_BATCH = 128

Span = tuple[int, int]


def link_spans(
    texts: Sequence[str], spans: Sequence[Sequence[Span]], degrees: Mapping[str, int]
) -> list[list[EntityMention]]:
    """Link each span to the most similar name, by `fuzz.ratio` (Eq. 9) and then by its degree."""
    names = sorted(degrees, key=lambda name: (-degrees[name], name))

    @functools.cache
    def nearest(written: str) -> str:
        return process.extract(written, names, scorer=fuzz.ratio, limit=1)[0][0]

    return [
        [EntityMention(start, end, nearest(text[start:end])) for start, end in text_spans]
        for text, text_spans in zip(texts, spans, strict=True)
    ]


@torch.no_grad()
def named_spans(location: str, texts: Sequence[str]) -> list[list[Span]]:
    """Return the offsets of the names in each text. A word takes the tag of its first piece."""
    tokenizer = AutoTokenizer.from_pretrained(location)
    model, loading = AutoModelForTokenClassification.from_pretrained(
        location, dtype=torch.float32, use_safetensors=True, output_loading_info=True
    )
    if loading["missing_keys"] or "O" not in model.config.label2id:
        raise InputError(f"linker.ner_model: {location} is not a trained NER model with BIO tags.")
    model.to(job_device()).eval()
    spans: list[list[Span]] = [[] for _ in texts]
    by_length = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    for indices in tracked(chunks(by_length, _TEXTS_PER_BATCH), "batches of texts"):
        batch = tokenizer(
            [texts[index] for index in indices],
            padding=True,
            truncation=True,
            max_length=piece_limit(tokenizer, model),
            return_tensors="pt",
        )
        tags = model(**batch.to(model.device)).logits.argmax(-1).tolist()
        for row, index in enumerate(indices):
            words = dict.fromkeys(word for word in batch.word_ids(row) if word is not None)
            labels = [
                model.config.id2label[tags[row][batch.word_to_tokens(row, word).start]]
                for word in words
            ]
            spans[index] = [
                *spans_of_tags(labels, [batch.word_to_chars(row, word) for word in words])
            ]
    return spans


def spans_of_tags(tags: Sequence[str], words: Sequence[Span]) -> Iterator[Span]:
    """Yield the spans of BIO tags. An I tag that follows no tag of its type begins a name."""
    start = 0
    for position, tag in enumerate(tags):
        if tag == "O":
            continue
        continued = f"I{tag[1:]}"
        if tag != continued or position == 0 or tags[position - 1][1:] != tag[1:]:
            start = words[position][0]
        if position + 1 == len(tags) or tags[position + 1] != continued:
            yield start, words[position][1]
