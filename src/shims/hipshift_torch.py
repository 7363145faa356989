# Written by hipshift, and free to use under any licence. A later port replaces this file.
"""Stands for torch.utils.cpp_extension in the scripts of a port. Under any PyTorch but that for ROCm, it is that module.

A script's options stay nvcc's, and the driver beside this file translates them when they are final. Sources that are
ported are kept from torch's hipify, which would undo some of the port: it turns the host's std::max into a max of ints.
"""

import contextlib
import functools
import importlib
import inspect
import os
import re
import shlex
import subprocess
import sys
import types
from typing import Any, Callable, Dict, Iterator, List, Optional, Sequence, Tuple

# The NVIDIA GPU that the port stands for, as __CUDA_ARCH__ numbers it.
_CAPABILITY = 900
_END = "-DHIPSHIFT_TRANSLATED"
_HERE = os.path.dirname(os.path.abspath(__file__))


def _torch(module: str = "") -> Any:
    return importlib.import_module("torch" + module)


def _tools() -> Any:
    return _torch(".utils.cpp_extension")


def _is_for_amd() -> bool:
    return bool(getattr(_tools(), "IS_HIP_EXTENSION", False))


def _drive(shims: str, *arguments: str) -> str:
    environment = dict(os.environ, ROCM_PATH=_tools().ROCM_HOME)
    # An installed package may have lost the driver's right to run.
    command = ["bash", os.path.join(shims, "nvcc"), *arguments]
    return os.fsdecode(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def _shims_of(sources: Sequence[Any]) -> Optional[str]:
    """One process may build several ported packages, and this module is that of the first."""
    for source in sources:
        folder = os.path.abspath(source)
        while folder != os.path.dirname(folder):
            folder = os.path.dirname(folder)
            if os.path.exists(os.path.join(folder, "hipshift", "hipshift_torch.py")):
                return os.path.join(folder, "hipshift")
    return None


def _without_old_standard(flags: Sequence[str]) -> List[str]:
    """torch then names the one that its headers need."""
    return [flag for flag in flags if not re.fullmatch(r"--?std=(c|gnu)\+\+(11|14|17)", flag)]


def _for_either_compiler(shims: str) -> List[str]:
    hipify = _torch(".utils.hipify")
    if getattr(hipify, "__version__", "1").startswith("1"):
        return ["-include", os.path.join(shims, "torch_names.h")]
    # torch's headers test this, and only its own build defines it.
    major, minor = _tools().ROCM_VERSION
    return [f"-DTORCH_HIP_VERSION={major * 100 + minor}"]


def _translate(shims: str, mode: str, flags: Sequence[Any]) -> List[str]:
    words = [os.fspath(flag) for flag in flags]
    if words[-1:] == [_END]:
        return words
    # A script may add to what was translated.
    done, new = (words[:words.index(_END)], words[words.index(_END) + 1:]) if _END in words else ([], words)
    translated = _without_old_standard(_drive(shims, mode, *new).split("\0")[:-1])
    return [*(done or _for_either_compiler(shims)), *translated, _END]


def _for_gpu(shims: str, flags: Sequence[Any]) -> List[str]:
    # nvcc takes an option and its value as one word too.
    words = [part for flag in flags for part in re.sub(r"^(-[-\w]+) +", "\\1\0", os.fspath(flag)).split("\0")]
    # With no GPU to ask, torch would name none.
    has_gpus = os.environ.get("PYTORCH_ROCM_ARCH") or _torch().cuda.is_available()
    if _END not in words and (os.environ.get("HIPSHIFT_GPUS") or not has_gpus):
        words.append("-arch=port")
    return _translate(shims, "--for-hipcc", words)


def _for_linker(shims: str, flags: Sequence[str]) -> List[str]:
    renamed = [re.sub(r"^-l(c10|torch)_cuda$", r"-l\1_hip", flag) for flag in flags]
    return _drive(shims, "--for-linker", *renamed).split("\0")[:-1]


def _include_folders(shims: str, folders: Optional[Sequence[Any]]) -> List[Any]:
    """A tree for both vendors has headers under the toolkit's names. The toolkit's own would hide ROCm's."""
    own = os.path.join(shims, "include")
    kept = [folder for folder in folders or [] if folder != own and not any(
        os.path.exists(os.path.join(folder, marker)) for marker in ("crt/host_defines.h", "../crt/host_defines.h"))]
    return [own, *kept] if os.path.isdir(own) else kept


@contextlib.contextmanager
def _without_hipify() -> Iterator[None]:
    module = _torch(".utils.hipify.hipify_python")
    hipify = module.hipify
    module.hipify = lambda *_, **__: {}
    try:
        yield
    finally:
        module.hipify = hipify


def _adapt(extension: Any) -> Any:
    shims = _shims_of(extension.sources) or _HERE
    flags = extension.extra_compile_args
    lists: Dict[str, Any] = dict(flags) if isinstance(flags, dict) else {"cxx": flags, "nvcc": flags}
    lists["cxx"] = _translate(shims, "--for-host", lists.get("cxx", []))
    lists["nvcc"] = _for_gpu(shims, lists.get("nvcc", []))
    extension.extra_compile_args = lists
    extension.include_dirs = _include_folders(shims, extension.include_dirs)
    extension.extra_link_args = _for_linker(shims, extension.extra_link_args)
    extension.libraries = [flag[2:] for flag in _for_linker(shims, ["-l" + name for name in extension.libraries])]
    return extension


def _extension(make: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    with _without_hipify():
        return _adapt(make(*arguments, **options))


@functools.lru_cache(maxsize=None)
def _builder(base: Any) -> type:
    def build_extensions(self: Any) -> None:
        for extension in self.extensions:
            if isinstance(extension.extra_compile_args, dict):
                _adapt(extension)
        base.build_extensions(self)

    return type("BuildExtension", (base,), {"build_extensions": build_extensions})


def _load(load: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    options = dict(inspect.signature(load).bind(*arguments, **options).arguments)
    sources = options.get("sources", [])
    ported = _shims_of([sources] if isinstance(sources, (str, os.PathLike)) else sources)
    shims = ported or _HERE
    # These go to a shell, and the host's reach hipcc too.
    host, gpu, linker = (shlex.split(" ".join(options.get(name) or []))
                         for name in ("extra_cflags", "extra_cuda_cflags", "extra_ldflags"))
    undone = ["-Xarch_device", "-fno-fast-math"] if {"-ffast-math", "-Ofast"} & set(host) else []
    for name, flags in (("extra_cflags", _translate(shims, "--for-host", host)),
                        ("extra_cuda_cflags", undone + _for_gpu(shims, gpu)), ("extra_ldflags", _for_linker(shims, linker))):
        options[name] = [shlex.quote(flag) for flag in flags]
    options["extra_include_paths"] = _include_folders(shims, options.get("extra_include_paths"))
    # Text that is no file of the port gets what torch can do for it.
    with _without_hipify() if ported else contextlib.nullcontext():
        return load(**options)


@functools.lru_cache(maxsize=None)
def _toolkit() -> str:
    """A folder whose bin/nvcc answers as CUDA 13.0's."""
    return _drive(_HERE, "--toolkit").rstrip("\n")


def stand_in_for_toolkit() -> None:
    """For a script that runs nvcc, or looks for it in the environment."""
    with contextlib.suppress(ImportError):
        if _is_for_amd():
            os.environ.update(CUDA_HOME=_toolkit(), CUDA_PATH=_toolkit())
            os.environ["PATH"] = os.path.join(_toolkit(), "bin") + os.pathsep + os.environ.get("PATH", os.defpath)


def get_device_capability(*arguments: Any, **options: Any) -> Tuple[int, int]:
    major, minor = _torch().cuda.get_device_capability(*arguments, **options)
    return (_CAPABILITY // 100, _CAPABILITY // 10 % 10) if _is_for_amd() else (major, minor)


def get_device_properties(*arguments: Any, **options: Any) -> Any:
    properties = _torch().cuda.get_device_properties(*arguments, **options)
    if not _is_for_amd():
        return properties
    members = {name: getattr(properties, name) for name in dir(properties) if not name.startswith("_")}
    members["major"], members["minor"] = get_device_capability(*arguments, **options)
    return types.SimpleNamespace(**members)


def get_arch_list() -> List[str]:
    return [f"sm_{_CAPABILITY // 10}"] if _is_for_amd() else list(_torch().cuda.get_arch_list())


class _Module(types.ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [*_tools().__all__, "CUDA_HOME"]
        if name.startswith("__"):
            raise AttributeError(name)
        if name == "cuda_version":
            return "13.0" if _is_for_amd() else _torch().version.cuda
        value = getattr(_tools(), "CUDA_HOME" if name == "TORCH_CUDA_HOME" else name)
        if not _is_for_amd():
            return value
        if name == "CUDA_HOME":
            return _toolkit()
        if name == "BuildExtension":
            return _builder(value)
        wrappers: Dict[str, Callable[..., Any]] = {
            "CUDAExtension": _extension, "CppExtension": _extension, "load": _load, "load_inline": _load}
        wrapper = wrappers.get(name)
        return functools.update_wrapper(functools.partial(wrapper, value), value) if wrapper else value

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("__"):
            super().__setattr__(name, value)
        else:
            setattr(_tools(), name, value)


sys.modules[__name__].__class__ = _Module
