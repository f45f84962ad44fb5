"""The suffixes by which Clang and Flang know a source file."""

from pathlib import Path

_FORTRAN = "f for ftn fpp f77 f90 f95 f03 f08 f18 ff ff90 ff95 ff03 ff08 ff18"
_SUFFIXES = {
    "c": "c i",
    "c++": "C cc CC cp cpp CPP cxx CXX c++ C++ ii cppm ccm cxxm c++m",
    "fortran": f"{_FORTRAN} {_FORTRAN.upper()}",
}
_LANGUAGES = {f".{suffix}": language for language, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}


def language_of(path: str | Path) -> str | None:
    return _LANGUAGES.get(Path(path).suffix)
