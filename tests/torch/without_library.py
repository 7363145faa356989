"""The top of a `torch` package that has PyTorch's real build tools, and no library or GPU.

It answers what build scripts ask as PyTorch for ROCm would on a gfx942, or as that for CUDA under TORCH_VENDOR=nvidia.
"""

import contextlib
import importlib
import os
import sys
import types
from typing import Any

version: Any = importlib.import_module("torch.version")
_is_amd = os.environ.get("TORCH_VENDOR") != "nvidia"
version.hip, version.cuda = ("7.2.4", None) if _is_amd else (None, "13.0")
_capability = (9, 4) if _is_amd else (9, 0)
_gpu = types.SimpleNamespace(major=_capability[0], minor=_capability[1], gcnArchName="gfx942", name="none")


def _module(name: str, **members: Any) -> types.ModuleType:
    module = sys.modules[f"torch.{name}"] = types.ModuleType(f"torch.{name}")
    vars(module).update(members)
    globals()[name] = module
    return module


_module("cuda", _is_compiled=lambda: True, is_available=lambda: True, device_count=lambda: 1, current_device=lambda: 0,
        get_device_capability=lambda device=None: _capability, get_device_properties=lambda device=None: _gpu,
        get_device_name=lambda device=None: _gpu.name, get_arch_list=lambda: ["gfx942" if _is_amd else "sm_90"])
_module("xpu", _is_compiled=lambda: False, is_available=lambda: False)
_module("backends", cuda=types.SimpleNamespace(is_built=lambda: True), mps=types.SimpleNamespace(is_built=lambda: False))
_module("distributed", is_available=lambda: False)
_module("monitor", _WaitCounter=lambda name: types.SimpleNamespace(guard=contextlib.nullcontext))
_module("__config__", parallel_info=lambda: "ATen parallel backend: OpenMP")
_module("_utils_internal", get_file_path=lambda *parts: os.path.join(os.path.dirname(os.path.dirname(__file__)), *parts))
_module("_C", _GLIBCXX_USE_CXX11_ABI=True, _PYBIND11_COMPILER_TYPE=None, _PYBIND11_STDLIB=None, _PYBIND11_BUILD_ABI=None,
        _cuda_getArchFlags=lambda: "gfx942")
__version__ = importlib.import_module("torch.torch_version").__version__
