"""From documents to dated events, facts and a page to read them on.

The API is `timeloom.timeline.building.build_timeline`.
"""
