#!/usr/bin/env bash
# refused.sh TEXT ARGUMENTS...: hipshift exits with 2, and prints one line, which holds TEXT.
expected=$1
shift
printed=$(hipshift "$@" 2>&1)
status=$?
echo "status $status: $printed" >&2
[ $status = 2 ] && [[ $printed == "hipshift: error: "*"$expected"* && $printed != *$'\n'* ]]
