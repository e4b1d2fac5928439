"""These limits on input lie far above real use, and keep a file from exhausting time or memory."""

LINE = 65_536  # characters
RECORD = 16_384  # characters, comments aside
NAME = 100  # characters
NUMBER = 12  # digits
SKIPPED = 500_000_000  # characters of one long line passed over before the file is given up
TAGS = 100  # keys in force at once
WORKBOOK_MB = 50  # when unpacked
TAB_ROWS = 1_048_576  # the most that the format allows
HEADER_LINES = 30  # from the top, in which a header is looked for
TAB_HEADINGS = 256  # columns in which a tab's header is looked for
