expected=$1
shift
"$@" 2>&1
status=$?
[ "$status" = "$expected" ] || { echo "exit status $status, not $expected" >&2; exit 1; }
