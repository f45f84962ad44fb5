import math

from cotan._execution import huge_blocks
from support.native import Program


def test_a_split_loop_body_computes_the_same(monkeypatch):
    split = []
    monkeypatch.setattr(huge_blocks, "HUGE", 2000)
    original = huge_blocks._split
    monkeypatch.setattr(huge_blocks, "_split", lambda *arguments: split.append(original(*arguments)))
    steps = "\n".join(f"%v{i + 1} = math.sin %v{i} : f64" for i in range(2500))
    program = Program(f"""
      func.func @f(%x: f64, %n: index) -> f64 {{
        %r = affine.for %i = 0 to %n iter_args(%v0 = %x) -> f64 {{
          {steps}
          affine.yield %v2500 : f64
        }}
        return %r : f64
      }}""")
    want = 1.0
    for _ in range(3 * 2500):
        want = math.sin(want)
    assert split and program.f(1.0, 3) == want
