"""From documents to dated events, facts and a page to read them on.

`building.build_timeline` divides the files into `shards`, and `parsing` reads each shard.
`analysis` takes one document through the stages: `layout`, `times`, `attachment`, `dating` and
`facts`. `folder` then writes the `tables`, the `exports` and the `viewer`'s page.
"""
