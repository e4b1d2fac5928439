"""Turn club results into tables for people (`table`) and data for programs (`data`).

Start with `VIEW` in `data`.
"""
