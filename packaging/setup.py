"""Describes the wheel to setuptools. wheel.cmake runs it beside `tree`, an installation of hipshift.

pip lays that tree over the environment's prefix. So the command starts no Python, and no name can be imported that
would hide a ported project's own `hipshift` folder or `hipshift_torch`.
"""

import os
from pathlib import Path

from setuptools import setup  # type: ignore[import]

tree = Path("tree")
files = sorted(path for path in tree.rglob("*") if path.is_file())
setup(
    name="hipshift",
    version=os.environ["HIPSHIFT_VERSION"],
    description=os.environ["HIPSHIFT_SUMMARY"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="MIT; the libraries in it have their own notices",
    license_files=[str(path) for path in files if path.name.startswith("LICENSE")],
    packages=[],
    data_files=[(str(path.parent.relative_to(tree)), [str(path)]) for path in files],
    options={"bdist_wheel": {"plat_name": os.environ["HIPSHIFT_PLATFORM"]}},
)
