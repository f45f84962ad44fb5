from dataclasses import dataclass

import pytest
from mlir import ir

from cotan.errors import CompileError
from cotan.passes import Pass, PipelineError
from cotan.passes._syntax import Element, parse_options, parse_pipeline
from support.native import lowered

seen = []


@dataclass(frozen=True)
class Record(Pass):
    name = "test-record"
    label: str
    sizes: tuple[int, ...] = ()
    is_loud: bool = False

    def run(self, module):
        seen.append(self)


@dataclass(frozen=True)
class Break(Pass):
    name = "test-break"

    def run(self, module):
        ir.Operation.create("func.return", ip=ir.InsertionPoint(module.body))


def test_nesting_and_quotes_are_parsed():
    assert parse_pipeline("a{x='1,)' y={2,3}}, func.func(b,c)") == (
        Element("a", "x='1,)' y={2,3}"),
        Element("func.func", nested=(Element("b"), Element("c"))),
    )
    assert parse_options("x='a b' y={2,3} z") == {"x": "a b", "y": "2,3", "z": None}


def test_options_become_typed_fields_and_passes_run_in_order():
    seen.clear()
    lowered("", "builtin.module(test-record{label='a b' sizes=1,2 is-loud},cse,test-record{label=c is_loud=false})")
    assert seen == [Record("a b", (1, 2), True), Record("c")]


@pytest.mark.parametrize(
    ("pipeline", "message"),
    [
        ("nonesuch", "unknown pass 'nonesuch'"),
        ("func.func(cse", "unbalanced brackets"),
        ("cse canonicalize", "cannot parse"),
        ("test-record", "needs the option 'label'"),
        ("test-record{label=a colour=b}", "no option 'colour'; its options are label, sizes, is_loud"),
        ("test-record{label=a sizes=x}", "option 'sizes' of pass 'test-record' needs a value"),
        ("cse{colour=b}", "no such option colour"),
        ("lower-to-cpu{fast}", "takes no options"),
        ("func.func(lower-cotan)", "run on whole modules"),
    ],
)
def test_a_bad_pipeline_is_refused_before_anything_runs(pipeline, message):
    seen.clear()
    with pytest.raises(PipelineError, match=message):
        lowered("", f"test-record{{label=first}},{pipeline}")
    assert not seen


def test_a_pass_that_breaks_the_ir_is_named():
    with pytest.raises(CompileError, match="pass 'test-break' produced invalid IR"):
        lowered("", "test-break")
