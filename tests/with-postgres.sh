#!/usr/bin/env bash
# Runs a command with DOORSTEP_TEST_POSTGRES naming a PostgreSQL server that is thrown away afterwards.
set -euo pipefail

# Debian keeps the server's programs off the path.
PATH=$PATH$(printf ':%s' /usr/lib/postgresql/*/bin)
folder=$(mktemp -d)
as_owner=(env --chdir="$folder")
if [[ $(id -u) == 0 ]]; then
    chown postgres "$folder"
    as_owner=(runuser -u postgres -- env --chdir="$folder" PATH="$PATH")
fi
trap '"${as_owner[@]}" pg_ctl stop -s -D data -m immediate; rm -rf "$folder"' EXIT

port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
"${as_owner[@]}" initdb -D data -U doorstep -A trust -E UTF8 --no-locale --no-sync >/dev/null
"${as_owner[@]}" pg_ctl start -s -w -D data -l log -o "-h 127.0.0.1 -p $port -k $folder -N 300"
DOORSTEP_TEST_POSTGRES=postgres://doorstep@127.0.0.1:$port "$@"
