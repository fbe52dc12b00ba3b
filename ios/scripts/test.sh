#!/usr/bin/env bash
# Tests the Swift package on Linux against the real library. Arguments go to `swift test`.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/bindings.sh
# Some tests talk to the real server.
read -ra selection <<<"${DOORSTEP_HOST_BUILD:--p doorstep}"
(cd .. && cargo build --quiet --locked "${selection[@]}" && cp "${CARGO_TARGET_DIR:-target}/debug/doorstep" ios/.build/rust/)
# Foundation cannot read a zip.
unzip -qo ../fixtures/sample-shift.zip -d .build/sample-shift
swift test "$@"

# Without Apple's SDKs, the code that uses them can be parsed but not type-checked.
swift -frontend -parse -target arm64-apple-ios15.0 \
    Sources/DoorstepKit/{.,Apple}/*.swift Sources/DoorstepCaptureModel/*.swift CaptureApp/Sources/*.swift
swift format lint --strict --recursive Package.swift Sources/Doorstep{Kit,CaptureModel} Tests CaptureApp/Sources
swift format lint --strict --configuration .swift-format --recursive ../bench/swift/{Package.swift,Sources}
scripts/check-snippets.sh
