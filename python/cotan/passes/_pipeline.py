"""Resolves a pipeline into steps, and runs them."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from mlir import ir
from mlir.passmanager import PassManager

from cotan._ir.locations import diagnostic, from_mlir_error
from cotan._recursion import deep_recursion
from cotan.errors import CompileError, Diagnostic
from cotan.passes._base import Pass, PipelineError, named_pipelines, registered_passes
from cotan.passes._syntax import Element, parse_options, parse_pipeline

_MODULE = "builtin.module"

Observer = Callable[[str, ir.Module], AbstractContextManager[object]]
"""Gives the context manager in which the step of that name runs."""


@dataclass(frozen=True)
class _OwnStep:
    name: str
    instance: Pass

    def run(self, module: ir.Module, verify: bool) -> None:
        # A rule that builds an unknown op would abort the process. This way the verifier reports it.
        allowed, module.context.allow_unregistered_dialects = module.context.allow_unregistered_dialects, True
        try:
            self.instance.run(module)
        except RecursionError as error:
            cause = f"pass '{self.name}' ran out of stack: the program's branches or loops nest too deep"
            raise CompileError(Diagnostic("", cause, "move the inner parts into functions")) from error
        finally:
            module.context.allow_unregistered_dialects = allowed
        if verify:
            _verify(module, self.name)


@dataclass(frozen=True)
class _UpstreamStep:
    name: str
    manager: PassManager

    def run(self, module: ir.Module, verify: bool) -> None:
        self.manager.enable_verifier(verify)
        try:
            self.manager.run(module.operation)
        except ir.MLIRError as error:
            if "unable to schedule pass" not in str(error):
                raise
            # A pass over an interface, such as that of functions, names no op to anchor it on.
            PassManager.parse(f"{_MODULE}(any({self.name}))").run(module.operation)


class Pipeline:
    """A checked list of passes, ready to run on modules of one context. Raises `PipelineError` if it is not valid."""

    def __init__(self, elements: Iterable[Element], context: ir.Context) -> None:
        self._context = context
        self._steps = list(self._resolve(elements))

    def run(self, module: ir.Module, verify: bool = True, observer: Observer | None = None) -> None:
        with self._context, ir.Location.unknown(), deep_recursion():
            for step in self._steps:
                try:
                    with observer(step.name, module) if observer else nullcontext():
                        step.run(module, verify)
                except ir.MLIRError as error:
                    raise from_mlir_error(error) from None

    def _resolve(self, elements: Iterable[Element]) -> Iterator[_OwnStep | _UpstreamStep]:
        for element in elements:
            if element.nested is not None and _mentions_own_pass(element):
                if element.name != _MODULE:
                    raise PipelineError(f"cotan's passes run on whole modules; move them out of '{element}'")
                yield from self._resolve(element.nested)
            elif element.name in registered_passes():
                instance = registered_passes()[element.name].from_options(parse_options(element.options))
                yield _OwnStep(element.name, instance)
            elif element.name in named_pipelines():
                if element.options:
                    raise PipelineError(f"pipeline '{element.name}' takes no options")
                yield from self._resolve(parse_pipeline(re.sub("#.*", "", named_pipelines()[element.name])))
            else:
                yield _UpstreamStep(str(element), self._upstream(element))

    def _upstream(self, element: Element) -> PassManager:
        try:
            return PassManager.parse(f"{_MODULE}({element})", self._context)
        except ValueError as error:
            reason = str(error)
        if element.nested is None and (anchor := re.search(r"restricted to '([\w.]+)'", reason)):
            return self._upstream(Element(anchor[1], nested=(element,)))
        if unknown := re.search(r"'(.*)' does not refer to a registered pass", reason):
            raise PipelineError(f"unknown pass '{unknown[1]}'; --list-passes shows those that exist")
        raise PipelineError("; ".join(filter(None, reason.splitlines())))


def _mentions_own_pass(element: Element) -> bool:
    if element.nested is not None:
        return any(map(_mentions_own_pass, element.nested))
    return element.name in registered_passes() or element.name in named_pipelines()


def _verify(module: ir.Module, pass_name: str) -> None:
    try:
        module.operation.verify()
    except ir.MLIRError as error:
        blame = diagnostic(
            module.operation.location,
            f"pass '{pass_name}' produced invalid IR",
            "if a plugin is loaded, check the ops that its rules build; otherwise report this as a bug in cotan",
        )
        raise CompileError([*from_mlir_error(error).diagnostics, blame]) from None


def outermost(text: str) -> tuple[Element, ...]:
    """Parses a pipeline, dropping the `builtin.module(...)` that may stand around all of it."""
    elements = parse_pipeline(text)
    if len(elements) == 1 and elements[0].name in (_MODULE, "any") and elements[0].nested is not None:
        return elements[0].nested
    return elements


def run(module: ir.Module, pipeline: str, verify: bool = True) -> None:
    """Runs passes on `module` in place, verifying it after each unless told not to."""
    Pipeline(outermost(pipeline), module.context).run(module, verify)
