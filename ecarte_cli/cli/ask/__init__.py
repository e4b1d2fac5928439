"""Settle a dispute by questions, for `ecarte ask` and for the questions of `ecarte live`.

Answers come in, and notation goes out to the usual judges. Start at `disputes`, whose scripts say
which question follows which, and then `interview`, which puts them. The questions themselves are
declared in `output/wording/questions.py`.
"""
