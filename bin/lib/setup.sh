# shellcheck shell=bash
# What the scripts in bin/ share. Everything that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${HIPSHIFT_BUILD:-$root/build}

# Each entry is a Debian 12 package, and a command or a file that shows it is there.
# shellcheck disable=SC2034 # The scripts that read this file use it.
build_packages=(
  cmake:cmake ninja-build:ninja ccache:ccache clang-22:clang++-22 lld-22:ld.lld-22
  llvm-22-dev:/usr/lib/llvm-22/include/llvm/ADT/StringRef.h
  libclang-22-dev:/usr/lib/llvm-22/include/clang/AST/AST.h
  libzstd-dev:/usr/include/zstd.h zlib1g-dev:/usr/include/zlib.h libgit2-dev:/usr/include/git2.h
  libtree-sitter-dev:/usr/include/tree_sitter/api.h npm:npm
)

# shellcheck disable=SC2034
unit_test_packages=(
  libgtest-dev:/usr/include/gtest/gtest.h libgmock-dev:/usr/include/gmock/gmock.h
  libboost-context-dev:/usr/lib/x86_64-linux-gnu/libboost_context.a
  libclang-rt-22-dev:/usr/lib/llvm-22/lib/clang/22/lib/linux/libclang_rt.builtins-x86_64.a
)

say() { echo "hipshift: $*" >&2; }

is_debian_12() { grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; }

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    say "this needs root, and there is no sudo: $*"
    exit 2
  fi
}

debian_mirror() {
  # shellcheck disable=SC2016 # apt-get expands it.
  apt-get indextargets --no-release-info --format '$(REPO_URI)' | sed -n 's|/debian/$|/debian|p' | sed -n 1p
}

install_missing() {
  local entry missing=()
  for entry in "$@"; do
    command -v "${entry#*:}" >/dev/null || [[ $entry == *:/* && -e ${entry#*:} ]] || missing+=("${entry%%:*}")
  done
  [ ${#missing[@]} = 0 ] && return
  if ! is_debian_12; then
    say "install what Debian 12 calls these packages, then run this again: ${missing[*]}"
    exit 2
  fi
  say "installing with apt-get: ${missing[*]}"
  as_root apt-get -qq update >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq) sources
  if ! apt-get indextargets | grep -x 'Codename: bookworm-security' >/dev/null; then
    say "LLVM 22 comes with Debian's security updates, which apt does not list; using them this once"
    sources=$(mktemp --suffix .list)
    { cat /etc/apt/sources.list 2>/dev/null || true; echo "deb $(debian_mirror)-security bookworm-security main"; } >"$sources"
    chmod a+r "$sources"
    apt+=("-oDir::Etc::SourceList=$sources")
    as_root "${apt[@]}" update >&2
  fi
  as_root "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2
  rm -f "${sources:-}"
}

# unpack_from_debian FOLDER SUITES PACKAGE...: takes them from the last of the suites. It installs nothing, needs no
# root, and leaves apt's own state alone.
unpack_from_debian() (
  local folder=$1 suites=$2 mirror suite archive work
  shift 2
  rm -rf "$folder"
  mkdir -p "$folder"
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work" || exit
  mkdir -p lists/partial
  mirror=$(debian_mirror)
  for suite in $suites; do
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
  done >sources.list
  local apt=(apt-get -qq -oDir::Etc::SourceList="$work/sources.list" -oDir::Etc::SourceParts=/dev/null
    -oDir::State::Lists="$work/lists" -oDir::Cache="$work" -oAPT::Sandbox::User="$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" -t "$suite" download "$@"
  for archive in ./*.deb; do dpkg -x "$archive" "$folder"; done
)

# Takes more options for CMake.
configure() {
  cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
    -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld-22 -DCMAKE_SHARED_LINKER_FLAGS=-fuse-ld=lld-22 "$@" >&2
}

build_targets() {
  # Without these, ccache passes over every file that uses the precompiled header.
  CCACHE_SLOPPINESS=pch_defines,time_macros ninja -C "$build" "$@" |
    { grep --line-buffered -v '^ninja: \(Entering\|no work\)\|Re-checking globbed' || true; } >&2
}
