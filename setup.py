"""Compiles every `.pyx` kernel under calc/. All other settings are in pyproject.toml."""

from Cython.Build import cythonize
from setuptools import setup

KERNEL_DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
}

setup(ext_modules=cythonize("calc/**/*.pyx", build_dir="build", compiler_directives=KERNEL_DIRECTIVES))
