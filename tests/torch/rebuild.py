"""rebuild.py DEBIAN FOLDER: makes the headers and build tools of PyTorch for ROCm from Debian's, which are for CUDA.

torch's own hipify runs over its headers, as in a build of PyTorch for ROCm. The libraries are empty.
"""

import contextlib
import importlib
import io
import shutil
import subprocess
import sys
import types
from pathlib import Path

TOOLS = ["version.py", "torch_version.py", "_appdirs.py", "_vendor/packaging", "utils/cpp_extension.py", "utils/hipify",
         "utils/_cpp_extension_versioner.py", "utils/_filelock.py", "utils/file_baton.py"]
HIPIFIED = ["aten/src/ATen/cuda/*", "aten/src/ATen/native/cuda/*", "c10/cuda/*", "torch/csrc/cuda/*", "torch/headeronly/*",
            "torch/csrc/stable/*", "torch/csrc/inductor/aoti_torch/c/*"]
LIBRARIES = ["c10", "c10_cuda", "c10_hip", "torch", "torch_cpu", "torch_cuda", "torch_hip", "torch_python"]


def copy_tools(debian: Path, torch: Path) -> None:
    for name in TOOLS:
        source = debian / "lib/python3/dist-packages/torch" / name
        (torch / name).parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, torch / name)
        elif source.exists():
            shutil.copy(source, torch / name)


def hipify_headers(torch: Path) -> None:
    """It goes by the folders of PyTorch's source tree."""
    include = torch / "include"
    package = sys.modules["hipify"] = types.ModuleType("hipify")
    package.__path__ = [str(torch / "utils/hipify")]
    (include / "aten/src").mkdir(parents=True)
    (include / "ATen").rename(include / "aten/src/ATen")
    with contextlib.redirect_stdout(io.StringIO()):
        importlib.import_module("hipify.hipify_python").hipify(
            project_directory=str(include), output_directory=str(include), hip_clang_launch=True,
            includes=[str(include / each) for each in HIPIFIED], extensions=(".h", ".cuh", ".hpp"))
    (include / "aten/src/ATen").rename(include / "ATen")
    shutil.rmtree(include / "aten")


def main(debian: Path, torch: Path) -> None:
    copy_tools(debian, torch)
    shutil.copy(debian / "lib/python3/dist-packages/typing_extensions.py", torch.parent)
    include = torch / "include"
    shutil.move(debian / "include", include)
    (include / "c10/cuda/impl/cuda_cmake_macros.h").write_text("#pragma once\n")
    hipify_headers(torch)
    # The release with the first hipify was for ROCm 6, whose warpSize was a constant.
    macros = include / "c10/macros/Macros.h"
    macros.write_text(macros.read_text().replace("#define C10_WARP_SIZE warpSize", "#define C10_WARP_SIZE 64"))
    for name, is_rocm in (("cuda/CUDAConfig.h", 0), ("hip/HIPConfig.h", 1)):
        switches = {"ROCM": is_rocm, "CUDNN": 0, "CUSPARSELT": 0, "HIPSPARSELT": 0, "MAGMA": 0}
        (include / "ATen" / name).write_text("".join(f"#define AT_{key}_ENABLED() {on}\n" for key, on in switches.items()))
    (torch / "share").mkdir()
    shutil.move(next(debian.glob("lib/*/cmake")), torch / "share/cmake")
    (torch / "lib").mkdir()
    for name in LIBRARIES:
        subprocess.run(["cc", "-shared", "-x", "c", "/dev/null", "-o", torch / f"lib/lib{name}.so"], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).absolute() / "torch")
