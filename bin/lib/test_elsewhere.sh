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

runnable=$(grep -v '^#' "$root/bin/lib/tests_elsewhere.txt" | paste -sd '|')
status=0
lit --succinct --no-progress-bar --verbose "$root/tests/lit" --filter-out "^(?!.* :: ($runnable)$)" \
  --param "build=$build" --param rocm=/nonexistent --param "sarif_schema=$sarif_schema" --param "cmake=$toolchain/bin" \
  --param torch_1=/nonexistent --param torch_2=/nonexistent --output "$build/lit.json" "$@" &&
  python "$root/tests/lit/tools/count_results.py" "$build/lit.json" || status=$?
say "$(grep -c '"code": "EXCLUDED"' "$build/lit.json") tests were NOT RUN; $build/lit.json names them as EXCLUDED."
say "Only those in bin/lib/tests_elsewhere.txt run here. The others need Debian 12: for the headers and device libraries" \
  "of ROCm 7 and PyTorch's headers, which come from Debian's archive, or for its GCC, dpkg or Chromium."
exit $status
