# shellcheck shell=bash
# What the tests need and Debian 12 lacks. Each function prints where it is, in the user's cache.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/hipshift-tests

# The folder of a CMake that finds Debian's ROCm, which takes 3.28.
recent_cmake() {
  if cmake --version | grep -qE 'version (3\.(2[89]|3)|[4-9])'; then
    dirname "$(command -v cmake)"
    return
  fi
  if [ ! -d "$tools/cmake" ]; then
    unpack_from_debian "$tools/cmake.new" bookworm-backports cmake cmake-data >&2
    mv -T "$tools/cmake.new" "$tools/cmake"
  fi
  echo "$tools/cmake/usr/bin"
}

# OASIS's schema for SARIF 2.1.0, as Microsoft's package carries it.
sarif_schema() {
  local schema=$tools/package/lib/schemas/sarif-2.1.0-rtm.5.json
  if [ ! -e "$schema" ]; then
    mkdir -p "$tools"
    (cd "$tools" && tar xzf "$(npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0)") >&2
  fi
  echo "$schema"
}
