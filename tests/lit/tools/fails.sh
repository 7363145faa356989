#!/usr/bin/env bash
# Runs a command, prints all its output, and succeeds only if its status is 1: the gate's, not a refusal's.
"$@" 2>&1
[ $? = 1 ]
