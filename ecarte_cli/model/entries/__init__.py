"""What a log states: readers yield entries, and judges take them."""
