"""Lowered tensor programs compute what NumPy does."""

import numpy as np
import pytest

import cotan
from cotan._lowering.tensor.fusion import planning
from cotan.errors import RuntimeFault
from support.loading import load_text

RANDOM = np.random.default_rng(0)


def numbers(*shape, dtype=np.float64):
    real, imaginary = RANDOM.normal(size=(2, *shape))
    return (real + 1j * imaginary if np.issubdtype(dtype, np.complexfloating) else real).astype(dtype)


def assert_matches(function, *args, tolerance=1e-11, dynamic=False):
    np.testing.assert_allclose(cotan.jit(function, dynamic=dynamic)(*args), function(*args), tolerance, tolerance)


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize(
    ("subscripts", "dtype"),
    [
        ("ik,kj->ji", np.float32),
        ("ki,jk->ij", np.complex128),
        ("bik,kj->bij", np.float64),
        ("ikb,kjb->ijb", np.float64),
        ("ilk,kjl->ij", np.complex64),
    ],
)
def test_contractions_of_any_layout(subscripts, dtype, dynamic):
    extents = {"i": 17, "j": 19, "k": 23, "l": 2, "b": 3}
    operands = [numbers(*map(extents.get, axes), dtype=dtype) for axes in subscripts.partition("->")[0].split(",")]
    tolerance = 200 * np.finfo(dtype).eps
    assert_matches(lambda a, b: np.einsum(subscripts, a, b), *operands, tolerance=tolerance, dynamic=dynamic)


def test_dynamic_products_may_be_empty():
    f = load_text("""
        !m = tensor<?x?xf64>
        func.func @f(%a: !m, %b: !m, %shape: !m) -> !m {
          %zero = arith.constant 0.0 : f64
          %zeros = linalg.fill ins(%zero : f64) outs(%shape : !m) -> !m
          %c = linalg.matmul ins(%a, %b : !m, !m) outs(%zeros : !m) -> !m
          return %c : !m
        }""")["f"]
    for m, k, n in [(3, 0, 2), (0, 3, 2), (2, 3, 0), (1, 1, 1), (1, 5, 1)]:
        a, b = numbers(m, k), numbers(k, n)
        np.testing.assert_allclose(f(a, b, np.ones((m, n))), a @ b, atol=1e-14)


def test_convolution():
    f = load_text("""
        !features = tensor<2x2x16x16xf64>
        func.func @f(%x: tensor<2x5x33x8xf64>, %w: tensor<2x3x8x16xf64>, %y: !features) -> !features {
          %z = linalg.conv_2d_nhwc_hwcf {strides = dense<2> : tensor<2xi64>}
              ins(%x, %w : tensor<2x5x33x8xf64>, tensor<2x3x8x16xf64>) outs(%y : !features) -> !features
          return %z : !features
        }""")["f"]
    x, w, y, seed = numbers(2, 5, 33, 8), numbers(2, 3, 8, 16), numbers(2, 2, 16, 16), numbers(2, 2, 16, 16)

    def convolve(x, w):
        return np.einsum(
            "nhwcij,ijcf->nhwf", np.lib.stride_tricks.sliding_window_view(x, (2, 3), (1, 2))[:, ::2, ::2], w
        )

    value, pullback = cotan.vjp(f, x, w, y)
    np.testing.assert_allclose(value, y + convolve(x, w), atol=1e-12)
    (dx, dw, _), u, v = pullback(seed), numbers(*x.shape), numbers(*w.shape)
    np.testing.assert_allclose(
        [np.vdot(dx, u), np.vdot(dw, v)], [np.vdot(seed, convolve(*pair)) for pair in ((u, w), (x, v))]
    )


def test_large_transposes_are_tiled_to_their_edges():
    assert_matches(lambda x: np.transpose(x, (2, 0, 1)) + 1, numbers(3, 70, 131))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("function", [np.exp, np.tanh])
def test_inline_functions_are_good_to_four_units_in_the_last_place(function, dtype):
    limits = np.finfo(dtype)
    sizes = np.concatenate(
        [np.geomspace(limits.tiny, 800, 20000), np.linspace(0, 800, 20000), [limits.max, np.inf, np.nan]]
    )
    x = np.concatenate([sizes, -sizes]).astype(dtype)
    with np.errstate(over="ignore"):
        expected = function(x.astype(np.longdouble)).astype(dtype)
    np.testing.assert_array_max_ulp(cotan.jit(function)(x), expected, maxulp=4)


@pytest.mark.parametrize("dtype", [np.float32, np.complex128])
def test_factorizations(dtype):
    a, b = numbers(2, 5, 5, dtype=dtype), numbers(2, 5, 3, dtype=dtype)
    positive = a @ a.conj().swapaxes(1, 2) + np.eye(5, dtype=dtype)

    def everything(a, b, positive):
        parts = [np.linalg.solve(a, b), np.linalg.cholesky(positive), *np.linalg.slogdet(a)]
        return np.concatenate([part.reshape(-1) for part in parts])

    assert_matches(everything, a, b, positive, tolerance=1000 * np.finfo(dtype).eps)


def test_singular_matrices():
    singular = np.array([[1.0, 2.0], [2.0, 4.0]])
    assert tuple(cotan.jit(np.linalg.slogdet)(singular)) == (0, -np.inf)
    with pytest.raises(RuntimeFault, match="singular"):
        cotan.jit(np.linalg.solve)(singular, np.ones(2))
    with pytest.raises(RuntimeFault, match="not positive definite"):
        cotan.jit(np.linalg.cholesky)(-singular)


def test_fourier_transforms_of_any_length():
    f = load_text("""
        !t = tensor<?x?xcomplex<f64>>
        func.func @f(%x: !t) -> (!t, !t) {
          %y = "cotan_linalg.fft"(%x) {inverse = false} : (!t) -> !t
          %z = "cotan_linalg.fft"(%x) {inverse = true} : (!t) -> !t
          return %y, %z : !t, !t
        }""")["f"]
    shapes = [(rows, length) for rows in (1, 3, 8, 13) for length in (*range(1, 41), 74, 97, 961, 1000, 1024)]
    for rows, length in [*shapes, (0, 5), (2, 16_384), (2, 100_003)]:
        x = numbers(rows, length, dtype=np.complex128)
        np.testing.assert_allclose(f(x), (np.fft.fft(x), np.fft.ifft(x, norm="forward")), atol=1e-13 * length**0.6)


@pytest.mark.parametrize("half", ["f16", "bf16"])
def test_half_precision_is_summed_in_single_precision(half):
    f = load_text(f"""
        !wide = tensor<?xf32>
        !half = tensor<?x{half}>
        func.func @f(%x: !wide) -> f32 {{
          %zero = arith.constant dense<0.0> : tensor<{half}>
          %stored = arith.truncf %x : !wide to !half
          %roots = math.sqrt %stored : !half
          %sum = linalg.dot ins(%roots, %roots : !half, !half) outs(%zero : tensor<{half}>) -> tensor<{half}>
          %scalar = tensor.extract %sum[] : tensor<{half}>
          %result = arith.extf %scalar : {half} to f32
          return %result : f32
        }}""")["f"]
    x = np.full(8192, 4, np.float32)
    assert f(x) == 32768
    np.testing.assert_array_equal(cotan.grad(f)(x), np.ones_like(x))


def test_rarer_tensor_ops():
    f = load_text("""
        !m = tensor<3x4xf64>
        func.func @f(%a: !m, %s: f64) -> (tensor<3x2xf64>, !m, tensor<4x2x2xf64>, !m, tensor<4x6xf64>) {
          %columns = arith.constant dense<[[3], [1]]> : tensor<2x1xindex>
          %gathered = tensor.gather %a[%columns] gather_dims([1]) : (!m, tensor<2x1xindex>) -> tensor<2x3xf64>
          %negated = arith.negf %gathered : tensor<2x3xf64>
          %scattered = tensor.scatter %negated into %a[%columns] scatter_dims([1]) unique
              : (tensor<2x3xf64>, !m, tensor<2x1xindex>) -> !m
          %shape = arith.constant dense<[3, 2]> : tensor<2xi32>
          %reshaped = tensor.reshape %gathered(%shape) : (tensor<2x3xf64>, tensor<2xi32>) -> tensor<3x2xf64>
          %blank = tensor.empty() : tensor<4x2x2xf64>
          %packed = linalg.pack %a padding_value(%s : f64) outer_dims_perm = [1, 0] inner_dims_pos = [0]
              inner_tiles = [2] into %blank : !m -> tensor<4x2x2xf64>
          %doubled = arith.addf %packed, %packed : tensor<4x2x2xf64>
          %unpacked = linalg.unpack %doubled outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2]
              into %a : tensor<4x2x2xf64> -> !m
          %padded = tensor.pad %a low[1, 0] high[0, 2] {
          ^bb0(%i: index, %j: index):
            %integer = arith.index_cast %j : index to i64
            %real = arith.sitofp %integer : i64 to f64
            tensor.yield %real : f64
          } : !m to tensor<4x6xf64>
          return %reshaped, %scattered, %packed, %unpacked, %padded
              : tensor<3x2xf64>, !m, tensor<4x2x2xf64>, !m, tensor<4x6xf64>
        }""")["f"]
    a = numbers(3, 4)
    padded = np.tile(np.arange(6.0), (4, 1))
    padded[1:, :4] = a
    packed = np.vstack([a, np.full(4, 9.0)]).T.reshape(4, 2, 2)
    expected = [a[:, [3, 1]].T.reshape(3, 2), a * [1, -1, 1, -1], packed, 2 * a, padded]
    for found, wanted in zip(f(a, 9.0), expected, strict=True):
        np.testing.assert_array_equal(found, wanted)


def test_slices_that_drop_one_unit_axis_and_keep_another():
    f = load_text("""
        !whole = tensor<1x?x?x?xf64>
        !layer = tensor<1x?x?xf64>
        !rows = tensor<1x3x?xf64>
        func.func @f(%x: !whole, %i: index, %n: index, %k: index) -> !whole {
          %layer = tensor.extract_slice %x[0, 0, %i, 0] [1, %n, 1, %k] [1, 1, 1, 1] : !whole to !layer
          %rows = tensor.extract_slice %layer[0, %i, 0] [1, 3, %k] [1, 3, 1] : !layer to !rows
          %squares = arith.mulf %rows, %rows : !rows
          %changed = tensor.insert_slice %squares into %layer[0, %i, 0] [1, 3, %k] [1, 3, 1] : !rows into !layer
          %y = tensor.insert_slice %changed into %x[0, 0, %i, 0] [1, %n, 1, %k] [1, 1, 1, 1] : !layer into !whole
          return %y : !whole
        }""")["f"]
    x = numbers(1, 9, 3, 4)
    expected = x.copy()
    expected[0, 2::3, 2] **= 2
    np.testing.assert_array_equal(f(x, 2, 9, 4), expected)


def test_a_stencil_and_its_adjoint_take_two_nests():
    def laplacian(u):
        return u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4 * u[1:-1, 1:-1]

    u, gradient = numbers(40, 50), cotan.jit(cotan.grad(lambda u: np.sin(laplacian(u)).sum()))
    np.testing.assert_allclose(gradient(u), laplacian(np.pad(np.cos(laplacian(u)), 2)), atol=1e-12)
    assert gradient.lower(u).as_text("bufferized").count("func.func private @__cotan_nest") == 2


def test_what_may_trap_is_not_computed_under_a_pad():
    def f(numerators, divisors, picks):
        return np.pad(numerators // divisors, 2) + np.pad(numerators[picks, picks.T], 2)

    numerators, divisors, picks = RANDOM.integers(1, 30, (3, 30, 30))
    assert_matches(f, numerators, divisors, picks)


def test_a_nest_may_have_a_branch_in_its_body():
    f = load_text("""
        #same = affine_map<(i) -> (i)>
        func.func @f(%x: tensor<3xf64>) -> tensor<3xf64> {
          %one = arith.constant 1.0 : f64
          %y = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]}
              ins(%x : tensor<3xf64>) outs(%x : tensor<3xf64>) {
          ^bb0(%in: f64, %out: f64):
            %is_large = arith.cmpf ogt, %in, %one : f64
            %chosen = scf.if %is_large -> f64 {
              %root = math.sqrt %in : f64
              scf.yield %root : f64
            } else {
              scf.yield %in : f64
            }
            linalg.yield %chosen : f64
          } -> tensor<3xf64>
          return %y : tensor<3xf64>
        }""")["f"]
    assert f(np.array([-1.0, 4.0, 0.5])).tolist() == [-1, 2, 0.5]


def test_rolls_along_many_axes_take_one_nest():
    def neighbours(u):
        return sum(np.roll(u, shift, axis) for shift in (1, -1) for axis in range(3))

    assert_matches(neighbours, u := numbers(9, 10, 11))
    assert cotan.jit(neighbours).lower(u).as_text("bufferized").count("func.func private @__cotan_nest") == 1


def test_a_long_chain_is_fused_into_nests_of_bounded_size(monkeypatch):
    def f(x, steps=20):
        return f(x, steps - 1) * 0.5 + (steps - 1) if steps else x

    monkeypatch.setattr(planning, "_MOST_OPS", 10)
    assert_matches(f, x := numbers(100))
    assert cotan.jit(f).lower(x).as_text("bufferized").count("func.func private @__cotan_nest") == 4


def test_a_transform_whose_result_gives_only_its_symbolic_extents_is_dropped():
    def f(x, y):
        return np.fft.ifft((x * x + 1) ** np.tanh(y) + 1j * y).real

    def pushed(x, y, u, v):
        return cotan.jvp(f, (x, y), (u, v))[1]

    x, y, u, v = numbers(3), np.float64(0.3), numbers(5, 3), numbers(5)
    found = cotan.jit(cotan.vmap(pushed, (None, None, 0, 0)), dynamic=True)(x, y, u, v)
    slopes = [(f(x + 1e-6 * a, y + 1e-6 * b) - f(x - 1e-6 * a, y - 1e-6 * b)) / 2e-6 for a, b in zip(u, v, strict=True)]
    np.testing.assert_allclose(found, slopes, atol=1e-7)
