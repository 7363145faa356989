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

# What builds hipshift from conda-forge, against the C library of RHEL 8. The packages are made with it too.
conda_compiler=(clangxx=22.1 clangdev=22.1 llvmdev=22.1 lld=22.1 sysroot_linux-64=2.28 libstdcxx-devel_linux-64=14
  libgcc-devel_linux-64=14 cmake ninja ccache nodejs libtree-sitter zlib zstd-static)
conda_home=${XDG_CACHE_HOME:-$HOME/.cache}/hipshift-conda
# The environment that builds, where the system's packages do not.
toolchain=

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

list_missing() {
  local entry
  for entry in "$@"; do
    command -v "${entry#*:}" >/dev/null || [[ $entry == *:/* && -e ${entry#*:} ]] || echo "${entry%%:*}"
  done
}

install_missing() {
  local missing
  mapfile -t missing < <(list_missing "$@")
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

# In a user's shell these commands are often functions, and only the variables reach a script.
find_conda() {
  local command
  for command in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}"; do
    type -P "$command" && return
  done
}

# from_conda_forge NAME PACKAGE...: sees that the environment $conda_home/NAME has them. It needs no root.
from_conda_forge() {
  local prefix=$conda_home/$1 conda action=create packages
  shift
  if [ -e "$prefix/asked-for" ]; then
    printf '%s\n' "$@" | grep -vxFf "$prefix/asked-for" >/dev/null || return 0
    action=install
  fi
  if ! conda=$(find_conda); then
    say "this needs conda or micromamba, for these packages of conda-forge: $*"
    exit 2
  fi
  say "installing from conda-forge into $prefix: $*"
  # What an interrupted run left.
  [ $action = install ] || rm -rf "$prefix"
  mapfile -t packages < <({ cat "$prefix/asked-for" 2>/dev/null || true; printf '%s\n' "$@"; } | sort -u)
  "$conda" $action --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${packages[@]}" >&2
  printf '%s\n' "${packages[@]}" >"$prefix/asked-for"
}

# use_toolchain NAME PACKAGE...: from here on, conda-forge's compiler builds, with these packages beside it.
use_toolchain() {
  from_conda_forge "$1" "${conda_compiler[@]}" "${@:2}"
  toolchain=$conda_home/$1
  PATH=$toolchain/bin:$PATH
}

# Another Linux gets the whole toolchain from conda-forge, since its own libraries may not link with that compiler.
install_build_tools() {
  if ! is_debian_12 && [ -n "$(list_missing "${build_packages[@]}")" ]; then
    if find_conda >/dev/null; then
      use_toolchain build libgit2
      return
    fi
    say "with conda or micromamba on the PATH, what is missing would come from conda-forge, without root"
  fi
  install_missing "${build_packages[@]}"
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
  local linker=-fuse-ld=lld-22 options=()
  if [ -n "$toolchain" ]; then
    linker=-fuse-ld=lld
    options=("-DCMAKE_PREFIX_PATH=$toolchain" -DCMAKE_INSTALL_LIBDIR=lib)
    # An activated environment sets these for its own compiler.
    unset CFLAGS CXXFLAGS LDFLAGS
  fi
  cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
    "-DCMAKE_EXE_LINKER_FLAGS=$linker" "-DCMAKE_SHARED_LINKER_FLAGS=$linker" "${options[@]}" "$@" >&2
}

build_targets() {
  # Without these, ccache passes over every file that uses the precompiled header.
  CCACHE_SLOPPINESS=pch_defines,time_macros ninja -C "$build" "$@" |
    { grep --line-buffered -v '^ninja: \(Entering\|no work\)\|Re-checking globbed' || true; } >&2
}
