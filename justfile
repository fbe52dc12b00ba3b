# The tasks that people and CI both run. `just --list` shows them.

doorstep := "cargo run --quiet --release --"
train := doorstep + " train --map target/training-maps --simulate 6000 --seed 1"
example := "cargo run --quiet --release -p doorstep-learn --example"
compare := ".venv/bin/python bench/peers/compare.py"

# Analyse the sample shift and write its page
demo:
    {{ doorstep }} demo

# Run the Rust tests
test:
    cargo test --workspace

# Write the generated files anew: each platform's words, the page's types and openapi.json
generate:
    DOORSTEP_GENERATE=1 cargo test --workspace --lib --test words -- resources:: typescript:: openapi::

# Compile the Android library and app, and test them on the JVM. `.ci/android` installs what that needs.
test-android:
    .ci/android-test

# Test the Swift package against the real library
test-ios:
    ios/scripts/test.sh

# Work the pages in a real browser. Needs Node.js, and `chromium` on the path or named in CHROMIUM.
test-browser: _command _node
    npx playwright test --config tests/browser --grep-invert sync.spec

# Upload from Kotlin to the real server, over a bad link and from the app. Needs what test-android and test-browser do.
test-sync: _command _node
    npx playwright test --config tests/browser sync.spec

# Run the server's tests again, on a PostgreSQL server of their own
test-postgres:
    tests/with-postgres.sh cargo test --workspace --test server --test command

# Run the manual's recipes for Caddy and nginx. Needs both, and curl.
test-proxies: _command
    tests/proxies.sh

# Build for Android and iOS, and replay the sample shift on ARM
cross:
    cross/all.sh

# Write the licence notices of the two phone libraries and the command, into target/notices
notices:
    for product in android ios command; do python3 notices/write.py $product target/notices/$product.txt || exit; done

# Check the Swift package that a release hands out, as far as Linux can
test-package:
    ios/scripts/test-package.sh

# Look for dependencies with a known vulnerability. Needs the network, and cargo-deny.
advisories:
    cargo deny --locked check advisories

# Check formatting, lints, types and the dependencies' licences. `.ci/deny` installs cargo-deny.
lint: _venv _node
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --locked -- -D warnings
    cargo deny --locked check licenses bans sources
    .venv/bin/ruff format --check
    .venv/bin/ruff check
    .venv/bin/mypy bench notices
    npx biome ci --error-on-warnings
    npx tsc

# Check that the crates package, and that the installed command works away from the checkout
test-install:
    #!/usr/bin/env bash
    set -euo pipefail
    cargo package --workspace --locked --no-verify
    # The dependencies' builds are shared. Cargo cannot tell the installed crates' builds from the checkout's.
    cargo clean --quiet --workspace
    away=$(mktemp -d) && trap 'cd "{{ justfile_directory() }}" && rm -rf "$away" && cargo clean --quiet --workspace' EXIT
    cargo install --debug --locked --git "file://$PWD" --root "$away" --target-dir target doorstep
    cd "$away" && bin/doorstep demo && test -s doorstep-demo.html
    "{{ justfile_directory() }}/tests/server-starts.sh" bin/doorstep

# Rebuild the bundled model from the public data that models/README.md names
model data: (_training_maps data)
    {{ train }} --visit-traces "{{ data }}"/deliveries/*.gps.csv -o models/doorstep.model

# Score on simulated worlds in Helsinki. Each pair of worlds gets a model trained on the other four.
accuracy-simulated data: (_training_maps data)
    #!/usr/bin/env bash
    set -euo pipefail
    models=()
    for worlds in counters,hatches towers,pavements suburbs,alike; do
        {{ train }} --leave-out $worlds --visit-traces "{{ data }}"/deliveries/*.gps.csv -o target/$worlds.model
        models+=(target/$worlds.model $worlds)
    done
    {{ example }} worlds "{{ data }}"/motion "${models[@]}"

# Set the stop forest beside scikit-learn's classifiers, on the same simulated stops
accuracy-forest: _venv
    rm -rf target/held-out
    {{ doorstep }} simulate --map fixtures/helsinki.map --shifts 200 --hours 3 --seed 9 -o target/held-out
    {{ doorstep }} evaluate target/held-out --map fixtures/helsinki.map --json --export target/stops.csv > target/scores.json
    {{ compare }} classifiers target/scores.json target/stops.csv
    {{ compare }} raw-stops target/held-out/shift-9-00?

# Measure what checking costs and what retraining gains, on simulated couriers
accuracy-retrained:
    cargo run --quiet --release -p doorstep-review --example checking

# Measure how often an audit's interval holds the truth, and how well records label, on simulated shifts
accuracy-audited:
    cargo run --quiet --release -p doorstep-review --example auditing

# Measure how often the interval from couriers' answers holds the truth, on simulated fleets
accuracy-answered:
    cargo run --quiet --release --example answering

# Score on the public recordings. Each fifth of the visit traces gets a model trained on the rest.
accuracy-real data: (_training_maps data)
    #!/usr/bin/env bash
    set -euo pipefail
    folds=()
    for digits in 01 23 45 67 89; do
        {{ train }} --visit-traces "{{ data }}"/deliveries/*[^$digits].gps.csv -o target/fold-$digits.model
        folds+=(target/fold-$digits.model "{{ data }}"/deliveries/*[$digits].gps.csv)
    done
    {{ example }} real_data visits "${folds[@]}"
    {{ example }} real_data days models/doorstep.model "{{ data }}"/everyday/*
    {{ example }} real_data still models/doorstep.model "{{ data }}"/still-phones/*
    {{ example }} real_data riding models/doorstep.model "{{ data }}"/motion/*{cycling,car}*
    {{ example }} real_data on-foot models/doorstep.model "{{ data }}"/motion/*{walking,stairs}*
    {{ example }} real_data standing models/doorstep.model "{{ data }}"/motion/*{sitting,standing}*

# Measure speed and memory, beside the peers. Needs valgrind.
bench: _venv
    cargo bench -p doorstep-bench --bench analysis --bench scaling
    cargo run --quiet --release -p doorstep-bench --bin heap
    bench/instructions.sh
    {{ compare }} speed --movingpandas

# Time the commands on a folder of 1,000 shifts and 100,000 orders, and the patterns of a million shifts
bench-dossier:
    cargo build --quiet --release -p doorstep --bin doorstep --example dossier --example fleet
    target/release/examples/dossier target/release/doorstep
    target/release/examples/fleet

# Time a page of 200 and of 2,000 stops
bench-growth:
    cargo build --quiet --release -p doorstep --bin doorstep --example growth
    target/release/examples/growth target/release/doorstep

# Time every command and step of the pages, on 10, 100 and 300 shifts. Needs what test-browser does, and 4 GB of disk.
bench-desk: _node
    cargo build --quiet --release
    DOORSTEP_COMMAND="$PWD/target/release/doorstep" node bench/desk.js

# Time eight hours through the calls of an app, built as for a phone, and count their instructions. Needs Linux and valgrind.
bench-phone:
    cargo build --quiet --profile phone -p doorstep-ffi --lib -p doorstep-bench --bin day
    target/phone/day
    bench/day-instructions.sh

# Time the same calls from Kotlin and from Swift, for one hour and for eight. Needs what test-android and test-ios do.
bench-bindings:
    cargo build --quiet --profile phone -p doorstep-ffi --lib -p doorstep-bench --bin day
    for hours in 1 8; do target/phone/day $hours target/$hours-hours.shift > /dev/null || exit; done
    .ci/android-test --bench target/1-hours.shift target/8-hours.shift
    ios/scripts/bindings.sh && cp target/phone/libdoorstep_ffi.so ios/.build/rust/
    swift run --quiet -c release --package-path bench/swift Calls fixtures/helsinki.map target/1-hours.shift target/8-hours.shift

# Set the methods behind the patterns beside those of scikit-learn, tslearn, TensorLy and umap-learn
bench-patterns:
    #!/usr/bin/env bash
    set -euo pipefail
    python3 -m venv target/patterns-venv
    target/patterns-venv/bin/pip install --quiet -r bench/patterns/requirements.txt
    cargo build --quiet --release -p doorstep-analytics --examples
    for pair in clustering:clustering factoring:factoring classifying:classifying kinds:classifying; do
        target/patterns-venv/bin/python "bench/patterns/${pair%:*}.py" "target/release/examples/${pair#*:}" || failed=1
    done
    target/patterns-venv/bin/python bench/patterns/areas.py
    [[ -z ${failed:-} ]]

# Measure a rush of uploads, and the overview of a million shifts. Needs Linux and 5 GB of disk.
bench-server:
    cargo build --quiet --release -p doorstep -p doorstep-server --bin doorstep --example load
    ulimit -n 20000 && target/release/examples/load target/release/doorstep

_training_maps data:
    mkdir -p target/training-maps
    for city in copenhagen monaco munich; do \
        {{ doorstep }} map build "{{ data }}/maps/$city.osm.pbf" -o target/training-maps/$city.map; done

# CI names the crates that its tests were built with, so that nothing is built twice.
_command:
    cargo build --quiet --locked ${DOORSTEP_HOST_BUILD:-}

_node:
    test node_modules -nt package-lock.json || npm ci --silent

_venv:
    test -x .venv/bin/python || python3 -m venv .venv
    .venv/bin/pip install --quiet --disable-pip-version-check -r bench/peers/requirements.txt

# Write the sample shift's report anew, after a change to the analysis or the model
fixtures:
    DOORSTEP_WRITE_REPORT="$PWD/fixtures/sample-shift.report.json" cargo test -p doorstep-ffi --test replay
    {{ doorstep }} fixtures check fixtures --accept

# Take the manual's screenshots anew
pictures: _command _node
    node tests/browser/pictures.js
