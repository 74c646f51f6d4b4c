"""Compiles every `.pyx` kernel under calc/. All other settings are in pyproject.toml."""

import sys

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNEL_DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "auto_pickle": False,
}

# Some Pythons build extensions with -O2, which leaves the kernels' loops unvectorised. MSVC's defaults will do.
COMPILER_FLAGS = [] if sys.platform == "win32" else ["-O3", "-g0"]

kernels = Extension("*", ["calc/**/*.pyx"], extra_compile_args=COMPILER_FLAGS)
setup(
    ext_modules=cythonize(kernels, build_dir="build", compiler_directives=KERNEL_DIRECTIVES),
    options={"build_ext": {"parallel": True}},
)
