"""The one training loop, and what it needs.

Start with `loop`, whose `fit` trains every model. `run` identifies a training run, `checkpoint`
saves and resumes it, `device` chooses the device and the precision, and `progress` reports on long
work. Models share `pretrained` (loading transformers), `low_rank` (adapters) and `segments` (tensor
operations over groups).
"""
