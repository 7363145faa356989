#!/usr/bin/env bash
# bin/test on a Linux that is not Debian 12: with conda-forge's tools and no root, it builds, and runs the unit tests
# and those tests of lit that need nothing of Debian's.
set -euo pipefail
# shellcheck source=bin/lib/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=bin/lib/test_inputs.sh
source "$root/bin/lib/test_inputs.sh"

use_toolchain build libgit2 gtest gmock lit=22.1 python jsonschema markdown-it-py pyyaml git make strace
PATH=$toolchain/libexec/llvm:$PATH
sarif_schema=$(sarif_schema)
configure -DHIPSHIFT_TESTS=ON
build_targets all
"$build/bin/unit_tests" --gtest_brief=1

lit=(lit "$root/tests/lit" --param "build=$build" --param "sarif_schema=$sarif_schema" --param "cmake=$toolchain/bin"
  --param rocm=/nonexistent --param torch_1=/nonexistent --param torch_2=/nonexistent)
runnable=$(grep -v '^#' "$root/bin/lib/tests_elsewhere.txt" | paste -sd '|')
status=0
"${lit[@]}" --succinct --no-progress-bar --verbose --filter-out "^(?!.* :: ($runnable)$)" --output "$build/lit.json" "$@" &&
  python "$root/tests/lit/tools/count_results.py" "$build/lit.json" || status=$?

"${lit[@]}" --show-tests | sed -n 's/^ *hipshift :: //p' | grep -vxE "$runnable" >"$build/not-run.txt"
say "$(wc -l <"$build/not-run.txt") tests cannot run here, and $build/not-run.txt names them. They need Debian 12:" \
  "for ROCm 7's headers and device libraries and PyTorch's headers, which come from Debian's archive, or for its GCC," \
  "dpkg, pre-commit or Chromium."
exit $status
