"""The command line: the only place that opens files, writes or exits."""
