#!/bin/sh
# Check a season's old-écarté logs, and print the standings only if all is in order.
# Usage: audit.sh LOG...        Needs jq.

results=$(ecarte old --strict --format jsonl -- "$@")
status=$?

case $status in
0) ecarte old --totals --format jsonl -- "$@" |
    jq -r '"\(.name): won \(.wins) of \(.games)"' ;;
1) printf '%s\n' "$results" | jq -r '
    select(.type == "deal") | "\(.source):\(.line): " + (
        (.notes[] | select(.irregular) | .message),
        (.claims[] | select(.upheld | not) | "the \(.seat) wrongly claims \(.claimed)"))' ;;
*) echo "audit: mend the errors above first" >&2 ;;
esac
exit $status
