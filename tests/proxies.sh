#!/usr/bin/env bash
# Runs the recipes of docs/server.md on the real Caddy and nginx: a large recording gets through, and while the server is
# down no log has a courier's address or shift. Without its lines about logs, each recipe must fail that check.
set -euo pipefail
cd "$(dirname "$0")/.."

PATH=$PATH:/usr/sbin
doorstep=${CARGO_TARGET_DIR:-$PWD/target}/debug/doorstep
courier=127.0.0.77 shift_id=00000000c0ffee00
folder=$(mktemp -d)
# As root, nginx works as another user.
chmod 755 "$folder"
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$folder"' EXIT
read -r server_port proxy_port < <(python3 -c '
import socket
sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(*(own.getsockname()[1] for own in sockets))')

recipe() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/d;p}" docs/server.md | sed "s/127.0.0.1:8080/127.0.0.1:$server_port/"
}

start_caddy() {
    recipe caddyfile | sed -e "$1" -e '0,/^{/s//{\n    admin off/' \
        -e "s|^shifts.union.example {|http://127.0.0.1:$proxy_port {\n    bind 127.0.0.1|" >"$folder/Caddyfile"
    HOME=$folder XDG_CONFIG_HOME=$folder XDG_DATA_HOME=$folder exec caddy run --config "$folder/Caddyfile"
}

start_nginx() {
    local temporary=""
    for kind in client_body proxy fastcgi uwsgi scgi; do temporary+="${kind}_temp_path $folder/$kind; "; done
    echo "daemon off; pid $folder/nginx.pid; error_log stderr; events {}
        http { access_log $folder/log; $temporary server { listen 127.0.0.1:$proxy_port; $(recipe nginx | sed "$1") } }" >"$folder/nginx.conf"
    exec nginx -e stderr -c "$folder/nginx.conf"
}

ask() {
    curl --silent --noproxy '*' --interface $courier --retry-connrefused --retry-delay 1 "${@:2}" "http://127.0.0.1:$1"
}

# Runs a proxy, with a sed script applied to its recipe, in front of a server that then stops. Its log is left in the folder.
exercise() {
    : >"$folder/log"
    "$doorstep" serve --listen "127.0.0.1:$server_port" --database "$folder/doorstep.db" >/dev/null &
    local server=$!
    "start_$1" "$2" >>"$folder/log" 2>&1 &
    local proxy=$!
    for port in "$server_port" "$proxy_port"; do ask "$port/v1/terms" --retry 20 --fail >/dev/null; done

    local password
    password=$("$doorstep" admin add-staff clerk --database "$folder/doorstep.db" | grep -oE '[0-9a-f]{32}')
    head -c 70000000 /dev/zero | ask "$proxy_port/staff/assets" -H "Authorization: Bearer $password" --data-binary @- |
        grep -q "neither a model nor a map pack"

    kill $server && wait $server
    [[ $(ask "$proxy_port/v1/shifts/$shift_id" -X PUT -d '{}' -o /dev/null -w '%{http_code}') == 502 ]]
    kill $proxy && { wait $proxy || true; }
}

for proxy in caddy nginx; do
    exercise $proxy '/exclude http/d; /_log/d'
    grep -q $courier "$folder/log" || { echo "$proxy logs no address even without the recipe, so this check proves nothing" && exit 1; }
    exercise $proxy ''
    if grep -E "$courier|$shift_id" "$folder/log"; then exit 1; fi
    echo "$proxy lets a recording through, and logs no courier"
done
