#!/usr/bin/env bash
# Counts with callgrind the instructions in the calls that `day` makes during its shift, from Start to Finish.
set -euo pipefail
cd "$(dirname "$0")/.."

# The library's own build has no names to count by.
export CARGO_PROFILE_PHONE_STRIP=none CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/named
cargo build --quiet --profile phone --package doorstep-bench --bin day
profile=$(mktemp)
trap 'rm -f "$profile"' EXIT

valgrind --quiet --tool=callgrind --callgrind-out-file="$profile" --toggle-collect='day::work_the_shift*' \
    "$CARGO_TARGET_DIR/phone/day" >/dev/null
awk '/^totals:/ { total = $2 }
    END {
        if (!total) { print "callgrind did not find work_the_shift" > "/dev/stderr"; exit 1 }
        printf "  %.0f million instructions from Start to Finish\n", total / 1e6
    }' "$profile"
