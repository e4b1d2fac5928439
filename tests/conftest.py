"""Give the processes that the tests start the conditions that a user's have."""

import os
import signal

# A background job starts with SIGINT ignored, and would hand that on to every child.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Each child would otherwise compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
