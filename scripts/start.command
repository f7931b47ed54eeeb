#!/bin/sh
# scripts/start, for a double click on macOS: the Finder opens such a file in a Terminal window.
exec "$(dirname "$0")/start" "$@"
