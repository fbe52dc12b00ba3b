#!/usr/bin/env bash
# Starts the given `doorstep` as a server on a new database, and backs that up and restores it. It runs on any system with Bash.
set -euo pipefail

doorstep=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
folder=$(mktemp -d)
mkdir "$folder/union data"
cd "$folder/union data"
"$doorstep" serve --listen 127.0.0.1:0 >printed &
server=$!
trap 'kill $server; wait $server || true; cd /; rm -rf "$folder" || true' EXIT

for _ in {1..100}; do
    address=$(sed -n 's/^Listening on //p' printed | tr -d '\r')
    [[ -n $address ]] && break
    sleep 0.2
done
curl --silent --show-error --fail --noproxy '*' "$address/v1/terms" | grep -q controller
"$doorstep" admin copy backup.db
"$doorstep" admin restore backup.db --database restored.db
