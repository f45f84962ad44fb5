"""Tells the runtime which of the shadows that a request replaces must outlast it. See runtime/replaced.c."""

from collections.abc import Callable, Iterable

from mlir import ir

from cotan._analysis.constraints import AllocationLink
from cotan._analysis.request import Analysis
from cotan.rules import build


class Stage:
    def __init__(self, analysis: Analysis, mode: str) -> None:
        every = analysis.info.values() if mode != "forward" else ()
        self._replaces = any(op in info.contents for info in every for op, _ in info.summary.freed)
        allocated = (
            info.addresses.get(link.value)
            for info in every
            for link in info.summary.links
            if isinstance(link, AllocationLink)
            and not link.on_stack
            and info.summary.values[link.value].type == build.pointer()
        )
        # A later stage may replace such a shadow, while the tape of this one still refers to it.
        self._hands_out = mode != "reverse" and any(each and each.escapes for each in allocated)
        freed = (info.addresses.get(value) for info in every for _, value in info.summary.freed)
        self.frees_shadows = any(each and each.escapes for each in freed)
        """Whether it may free a shadow that does not lie on its tape."""

    def begin_forward(self, get_tape: Callable[[], ir.Value], given: Iterable[ir.Value]) -> None:
        """`given` are the shadows that the caller passed itself."""
        for shadow in given if self._replaces else ():
            if shadow.type == build.pointer():
                build.call_library("__cotan_keep_shadow", [get_tape(), shadow])

    def end_forward(self) -> None:
        if self._hands_out:
            build.call_library("__cotan_open_stage", [])

    def end_reverse(self, tape: ir.Value) -> None:
        if self._replaces or self._hands_out:
            build.call_library("__cotan_close_stage", [tape, build.constant(build.i64(), self._hands_out)])
