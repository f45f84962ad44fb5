"""A few of the generated NumPy programs, and proof that their checks can fail."""

import pytest

import cotan
from cotan._models.tensors import algebra, linalg
from support.array_checks import check, shrink, steps_of
from support.random_arrays import Step


@pytest.fixture(autouse=True)
def _no_disk_cache(monkeypatch):
    monkeypatch.setenv("COTAN_CACHE_DIR", "")
    cotan.cache.clear()


@pytest.mark.parametrize("seed", range(30))
def test_random_array_programs(seed):
    check(steps_of(seed), seed)


BROKEN = {
    "forward mode differs": ("matmul", linalg.Contraction, "tangent", lambda self, op, ctx: None),
    "reverse mode differs": ("running", algebra.RunningSum, "transpose", lambda self, op, seed, ctx: None),
}


@pytest.mark.parametrize("complaint", BROKEN)
def test_a_rule_broken_on_purpose_is_caught(complaint, monkeypatch):
    kind, *damage = BROKEN[complaint]
    monkeypatch.setattr(*damage)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(1, 8):
            check((Step(kind, seed),), seed)


def test_shrinking_keeps_only_what_fails():
    def has_loop(steps):
        return any(step.kind == "scan" or has_loop(step.body) for step in steps)

    (only,) = shrink(next(filter(has_loop, map(steps_of, range(100)))), has_loop)
    assert (only.kind, only.body) == ("scan", ())
