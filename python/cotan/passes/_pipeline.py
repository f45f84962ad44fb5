"""Resolves a pipeline into steps, and runs them."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from mlir import ir
from mlir.passmanager import PassManager

from cotan._ir.context import load_dialects, load_plugin_dialects
from cotan._ir.locations import diagnostic, from_mlir_error
from cotan._recursion import deep_recursion
from cotan.errors import CompileError, CotanError, Diagnostic
from cotan.passes._base import Pass, PipelineError, named_pipelines, registered_passes
from cotan.passes._syntax import Element, parse_options, parse_pipeline

_MODULE = "builtin.module"
_ALSO_DIFFERENTIATE = ("derive", "explain-tape", "enzyme", "enzyme-wrap")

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
        except (CotanError, ir.MLIRError):
            raise
        except Exception as error:
            if type(self.instance).__module__.startswith("cotan."):
                raise
            # The second frame is the pass's own `run`.
            frame = traceback.extract_tb(error.__traceback__)[:2][-1]
            cause = f"pass '{self.name}' raised {type(error).__name__}: {error}"
            raise CompileError(Diagnostic(f"{frame.filename}:{frame.lineno}:1", cause, "fix the pass")) from error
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


@dataclass(frozen=True)
class _Group:
    """A named pipeline."""

    name: str
    steps: tuple["_Step", ...]


_Step = _OwnStep | _UpstreamStep | _Group


class Pipeline:
    """A checked list of passes, ready to run on modules of one context. Raises `PipelineError` if it is not valid."""

    def __init__(self, pipeline: str | Iterable[Element], context: ir.Context) -> None:
        self._context = context
        self._steps = list(self._resolve(outermost(pipeline) if isinstance(pipeline, str) else pipeline))

    def run(self, module: ir.Module, verify: bool = True, observer: Observer | None = None) -> None:
        """Changes the module in place. Each pass runs within the context manager that `observer` gives for it."""
        load_dialects(self._context)
        load_plugin_dialects(self._context)
        with self._context, ir.Location.unknown(), deep_recursion():
            self._run(self._steps, module, verify, observer)

    def _run(self, steps: Iterable[_Step], module: ir.Module, verify: bool, observer: Observer | None) -> None:
        for step in steps:
            try:
                with observer(step.name, module) if observer else nullcontext():
                    if isinstance(step, _Group):
                        self._run(step.steps, module, verify, observer)
                    else:
                        step.run(module, verify)
            except ir.MLIRError as error:
                raise from_mlir_error(error) from None

    def _resolve(self, elements: Iterable[Element], waiting: Sequence[str] = ()) -> Iterator[_Step]:
        """`waiting` names the passes that these run before."""
        for element in elements:
            if element.name in waiting:
                raise PipelineError(f"pass '{element.name}' must run before itself; change its 'runs_before'")
            known_as = "differentiate" if element.name in _ALSO_DIFFERENTIATE else element.name
            earlier = [Element(name) for name, kind in registered_passes().items() if kind.runs_before == known_as]
            yield from self._resolve(earlier, [*waiting, element.name])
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
                steps = self._resolve(parse_pipeline(re.sub("#.*", "", named_pipelines()[element.name])))
                yield _Group(element.name, tuple(steps))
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


def require_known(name: str, context: ir.Context) -> None:
    """Raises `PipelineError` unless there is a pass or a pipeline of this name."""
    if name not in registered_passes():
        Pipeline([Element(name)], context)


def outermost(text: str) -> tuple[Element, ...]:
    """Parses a pipeline, dropping the `builtin.module(...)` that may stand around all of it."""
    elements = parse_pipeline(text)
    if len(elements) == 1 and elements[0].name in (_MODULE, "any") and elements[0].nested is not None:
        return elements[0].nested
    return elements


def run(module: ir.Module, pipeline: str, verify: bool = True) -> None:
    """Runs passes on `module` in place, verifying it after each unless told not to.

    `pipeline` is in mlir-opt's syntax, and may name upstream's passes, cotan's and those of plugins.
    """
    Pipeline(pipeline, module.context).run(module, verify)
