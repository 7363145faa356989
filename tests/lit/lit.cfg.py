"""Run through bin/test, which passes the build folder and the ROCm root."""

import os
import shlex
import sys
from typing import Any

import lit.formats

config: Any = globals()["config"]
parameters: dict[str, str] = globals()["lit_config"].params

here = os.path.dirname(__file__)
build = parameters["build"]

config.name = "hipshift"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cu", ".test"]
config.test_source_root = here
config.test_exec_root = os.path.join(build, "lit")
config.environment.update(
    PATH=os.pathsep.join([os.path.join(build, "bin"), "/usr/lib/llvm-22/bin", config.environment["PATH"]]),
    ROCM_PATH=parameters["rocm"],
    XDG_CACHE_HOME=os.path.join(build, "cache"),
    PYTHONPATH=os.path.join(here, "tools"),
    RECENT_CMAKE=os.path.join(parameters["cmake"], "cmake"),
    TORCH_1=parameters["torch_1"],
    TORCH_2=parameters["torch_2"],
    SARIF_SCHEMA=parameters["sarif_schema"],
    GIT_AUTHOR_NAME="test",
    GIT_AUTHOR_EMAIL="test@localhost",
    GIT_COMMITTER_NAME="test",
    GIT_COMMITTER_EMAIL="test@localhost",
    PYTHONDONTWRITEBYTECODE="1",
)
for variable in ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS", "LLVM_PROFILE_FILE"):
    if variable in os.environ:
        config.environment[variable] = os.environ[variable]


def tool(name: str) -> str:
    return shlex.join([sys.executable, os.path.join(here, "tools", name)])


config.substitutions += [
    ("%check-port", tool("check_port.py") + " %s %t"),
    ("%check-case", tool("check_case.py") + " %S %t"),
    ("%compile", tool("rocm.py")),
    ("%effects", tool("effects.py")),
    ("%run-on-model", shlex.join([sys.executable, os.path.join(here, "..", "wave64", "run")])),
    ("%python", shlex.quote(sys.executable)),
    ("%scratch", "rm -rf %t && split-file %s %t && cd %t"),
    ("%fails", "bash " + shlex.quote(os.path.join(here, "tools", "fails.sh"))),
    ("%documented", tool("documented.py")),
    ("%cmake-for-amd", "bash " + shlex.quote(os.path.join(here, "tools", "cmake_for_amd.sh"))),
    ("%check-project", "bash " + shlex.quote(os.path.join(here, "tools", "check_project.sh"))),
    ("%with-torch", "bash " + shlex.quote(os.path.join(here, "tools", "with_torch.sh"))),
    ("%build", shlex.quote(build)),
    ("%refused", "bash " + shlex.quote(os.path.join(here, "tools", "refused.sh"))),
    ("%root", shlex.quote(os.path.dirname(os.path.dirname(here)))),
]
