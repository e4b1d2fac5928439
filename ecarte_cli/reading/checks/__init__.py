"""Find the places where a passage was read one way, and may have been meant another.

Each check yields a `Doubt`, and none changes how anything is read. Start at `passages`.
"""
