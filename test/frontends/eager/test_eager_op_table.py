"""A sample of the table of ops, run eagerly. The kernels are those that the whole table tests."""

import numpy as np
import pytest

import cotan
from support.op_table import GROUPS

CASES = {case.name: case for cases in GROUPS.values() for case in cases}
SAMPLE = [
    *("where", "constant powers", "complex exp", "max of one axis", "argmax", "exclusive", "concatenate", "split"),
    *("integers and new axes", "adjacent arrays", "constant mask", "assign slice", "assign by mask", "scatter-add"),
    *("views", "einsum", "solve", "matrix norm", "fft ortho", "attention"),
]


@pytest.mark.parametrize("name", SAMPLE)
def test_value_and_gradient(name):
    case = CASES[name]
    arrays = case.arguments()
    tensors = [cotan.tensor(array, requires_grad=array.dtype.kind in "fc") for array in arrays]
    result, wanted = case.function(*tensors), case.reference(*arrays)
    np.testing.assert_allclose(result.detach().numpy(), wanted, rtol=1e-13, atol=1e-13, strict=True)
    if result.dtype.kind not in "fc":
        assert not result.requires_grad
        return
    rng = np.random.default_rng(0)
    seed = rng.normal(size=result.shape).astype(result.dtype)
    result.backward(seed)
    for place, tensor in enumerate(tensors):
        if tensor.requires_grad:
            step = 1e-6 * rng.normal(size=tensor.shape)
            ahead, behind = ([x + h if at == place else x for at, x in enumerate(arrays)] for h in (step, -step))
            change = np.vdot(seed, case.reference(*ahead) - case.reference(*behind)).real / 2
            assert np.vdot(tensor.grad.numpy(), step).real == pytest.approx(change, rel=1e-6, abs=1e-13)
