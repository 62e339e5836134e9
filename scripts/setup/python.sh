# Sourced by the scripts: sets $root, and $python to an interpreter of version 3.11 or later.
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python} ""; do
    if [ -z "$python" ]; then
        echo "fairhearts needs Python 3.11 or later. Install it, or set PYTHON to its path." >&2
        exit 1
    fi
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
done
