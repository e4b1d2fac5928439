"""The codes of what can be found only in a sheet."""

from typing import Literal, TypeAlias

SheetDoubt: TypeAlias = Literal[
    "doubt/column",
    "doubt/surplus",
    "doubt/id",
    "doubt/others-score",
    "doubt/not-totals",
    "doubt/target",
]
SheetFault: TypeAlias = Literal[
    "header", "header/column", "header/twice", "header/cells", "header/foreign", "bad-number/games"
]
