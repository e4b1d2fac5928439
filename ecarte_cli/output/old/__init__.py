"""Turn old-écarté results into tables for people and data for programs.

Start with `VIEW` in `data`, which shows scored deals and games. `position`, `advice` and `review`
each have the view of another command.
"""
