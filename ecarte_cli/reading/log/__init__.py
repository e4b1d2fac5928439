"""Lines to passages: `classify` says what each line is, and the `cutter` groups them."""
