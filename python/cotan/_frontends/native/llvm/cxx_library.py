"""The functions of the C++ library that are called as they are, even where a header gives them a body.

A string's pointer into itself, and its copies of any length, would blur the layout of what holds it. Inlined code of a
stream would escape the rules that follow text in and out.
"""

import re

from cotan._ir.llvm.module import Module

_LIBSTDCXX_STRINGS = ("_ZNSt7__cxx1112basic_stringIc", "_ZNKSt7__cxx1112basic_stringIc")
_STRING, _TRAITS = "12basic_stringIc", r"I[cw]NS_11char_traitsI[cw]EEE"
# The first that matches counts. The models are in _models/libraries/libcxx.py.
_LIBCXX = {
    "changes_string": rf"_ZNSt3__1({_STRING}|9to_stringE)|_ZNK[RO]?St3__1{_STRING}.*EE(6substr|4copy)",
    "reads_string": rf"_ZNK[RO]?St3__1{_STRING}|_ZNSt3__1[45]sto[a-z]+ERKNS_{_STRING}",
    "insert": rf"_ZNSt3__1(13basic_ostream{_TRAITS}(ls|3put|5write)|(ls|4endl|4ends|5flush)[BI].*13basic_ostream)",
    "extract": rf"_ZNSt3__1(13basic_istream{_TRAITS}(rs|3get|7getline|4read|8readsome|4peek)"
    r"|(rs|7getline|2ws)[BI].*13basic_istream)",
    "stream": r"_ZNK?[RO]?St3__1(8ios_base|\d+basic_(ios|i?o?(f|string)?stream|filebuf|stringbuf)I)",
}


def library_likenesses(module: Module) -> dict[str, str]:
    """For each such function, the name under which its model is registered."""
    found = {}
    for function in module.functions:
        name = function.name
        if name.startswith(_LIBSTDCXX_STRINGS):
            found[name] = name
        elif "St3__1" in name and (
            family := next((key for key, each in _LIBCXX.items() if re.match(each, name)), None)
        ):
            has_object = bool(function.parameters) and function.parameters[0].type.is_pointer
            # An operator on a temporary stream only hands on to the one that takes a reference.
            if (has_object or family == "stream") and "__is_ostreamable" not in name and "__is_istreamable" not in name:
                found[name] = f"cotan.libcxx.{family}"
    return found
