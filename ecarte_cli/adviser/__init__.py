"""Best play in old écarté: for `next`, `advise` and `--review`, all from one solver."""
