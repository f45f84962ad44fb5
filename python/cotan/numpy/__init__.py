"""NumPy's functions, for traced arrays and eager tensors. NumPy's own dispatch to these, where NumPy has a hook."""

import sys as _sys

from numpy import (
    bool_,
    complex64,
    complex128,
    e,
    float16,
    float32,
    float64,
    inf,
    int8,
    int16,
    int32,
    int64,
    nan,
    newaxis,
    pi,
    uint8,
    uint16,
    uint32,
    uint64,
)

from cotan.numpy import _assembly, _polynomials, _sorting, _statistics, _ufuncs, fft, linalg
from cotan.numpy._assembly import *  # noqa: F403
from cotan.numpy._creation import (
    arange,
    array,
    asarray,
    copy,
    eye,
    full,
    full_like,
    identity,
    linspace,
    ones,
    ones_like,
    tri,
    tril,
    triu,
    zeros,
    zeros_like,
)
from cotan.numpy._elementwise import (
    absolute,
    add,
    angle,
    arccos,
    arccosh,
    arcsin,
    arcsinh,
    arctan,
    arctan2,
    arctanh,
    astype,
    bitwise_and,
    bitwise_or,
    bitwise_xor,
    cbrt,
    ceil,
    clip,
    conjugate,
    copysign,
    cos,
    cosh,
    deg2rad,
    divide,
    equal,
    erf,
    erfc,
    exp,
    exp2,
    expm1,
    fabs,
    floor,
    floor_divide,
    fmod,
    greater,
    greater_equal,
    hypot,
    imag,
    invert,
    isclose,
    isfinite,
    isinf,
    isnan,
    left_shift,
    less,
    less_equal,
    log,
    log1p,
    log2,
    log10,
    logaddexp,
    logical_and,
    logical_not,
    logical_or,
    logical_xor,
    maximum,
    minimum,
    multiply,
    nan_to_num,
    negative,
    not_equal,
    positive,
    power,
    rad2deg,
    real,
    reciprocal,
    remainder,
    right_shift,
    rint,
    round,
    rsqrt,
    sign,
    sin,
    sinc,
    sinh,
    sqrt,
    square,
    subtract,
    tan,
    tanh,
    trunc,
    where,
)
from cotan.numpy._polynomials import *  # noqa: F403
from cotan.numpy._products import (
    convolve,
    cross,
    dot,
    einsum,
    inner,
    kron,
    matmul,
    outer,
    polyval,
    tensordot,
    vdot,
    vecdot,
)
from cotan.numpy._reductions import (
    all,
    any,
    argmax,
    argmin,
    average,
    count_nonzero,
    cumprod,
    cumsum,
    cumulative_sum,
    max,
    mean,
    min,
    prod,
    std,
    sum,
    trace,
    trapezoid,
    var,
)
from cotan.numpy._shapes import (
    append,
    array_split,
    atleast_1d,
    atleast_2d,
    broadcast_arrays,
    broadcast_to,
    column_stack,
    concatenate,
    diag,
    diagonal,
    diff,
    expand_dims,
    fill_diagonal,
    flip,
    hstack,
    index_add,
    index_select,
    matrix_transpose,
    meshgrid,
    moveaxis,
    narrow,
    pad,
    ravel,
    repeat,
    reshape,
    roll,
    sliding_window_view,
    split,
    squeeze,
    stack,
    swapaxes,
    take,
    take_along_axis,
    tile,
    transpose,
    vstack,
)
from cotan.numpy._sorting import *  # noqa: F403
from cotan.numpy._statistics import *  # noqa: F403
from cotan.numpy._ufuncs import *  # noqa: F403

abs = absolute
acos = arccos
acosh = arccosh
amax = max
amin = min
around = round
asin = arcsin
asinh = arcsinh
atan = arctan
atan2 = arctan2
atanh = arctanh
concat = concatenate
conj = conjugate
degrees = rad2deg
empty = zeros
empty_like = zeros_like
mod = remainder
permute_dims = transpose
pow = power
radians = deg2rad
true_divide = divide

# fmt: off
__all__ = [
    "abs", "absolute", "acos", "acosh", "add", "all", "amax", "amin", "angle", "any", "append", "arange", "arccos",
    "arccosh", "arcsin", "arcsinh", "arctan", "arctan2", "arctanh", "argmax", "argmin", "around", "array",
    "array_split", "asarray", "asin", "asinh", "astype", "atan", "atan2", "atanh", "atleast_1d", "atleast_2d",
    "average", "bitwise_and", "bitwise_or", "bitwise_xor", "bool_", "broadcast_arrays", "broadcast_to", "cbrt", "ceil",
    "clip", "column_stack", "complex128", "complex64", "concat", "concatenate", "conj", "conjugate", "convolve", "copy",
    "copysign", "cos", "cosh", "count_nonzero", "cross", "cumprod", "cumsum", "cumulative_sum", "deg2rad", "degrees",
    "diag", "diagonal", "diff", "divide", "dot", "e", "einsum", "empty", "empty_like", "equal", "erf", "erfc", "exp",
    "exp2", "expand_dims", "expm1", "eye", "fabs", "fft", "fill_diagonal", "flip", "float16", "float32", "float64",
    "floor", "floor_divide", "fmod", "full", "full_like", "greater", "greater_equal", "hstack", "hypot", "identity",
    "imag", "index_add", "index_select", "inf", "inner", "int16", "int32", "int64", "int8", "invert", "isclose",
    "isfinite", "isinf", "isnan", "kron", "left_shift", "less", "less_equal", "linalg", "linspace", "log", "log10",
    "log1p", "log2", "logaddexp", "logical_and", "logical_not", "logical_or", "logical_xor", "matmul",
    "matrix_transpose", "max", "maximum", "mean", "meshgrid", "min", "minimum", "mod", "moveaxis", "multiply", "nan",
    "nan_to_num", "narrow", "negative", "newaxis", "not_equal", "ones", "ones_like", "outer", "pad", "permute_dims",
    "pi", "polyval", "positive", "pow", "power", "prod", "rad2deg", "radians", "ravel", "real", "reciprocal",
    "remainder", "repeat", "reshape", "right_shift", "rint", "roll", "round", "rsqrt", "sign", "sin", "sinc", "sinh",
    "sliding_window_view", "split", "sqrt", "square", "squeeze", "stack", "std", "subtract", "sum", "swapaxes", "take",
    "take_along_axis", "tan", "tanh", "tensordot", "tile", "trace", "transpose", "trapezoid", "tri", "tril", "triu",
    "true_divide", "trunc", "uint16", "uint32", "uint64", "uint8", "var", "vdot", "vecdot", "vstack", "where", "zeros",
    "zeros_like",
]
# fmt: on
__all__ += _assembly.__all__
__all__ += _polynomials.__all__
__all__ += _sorting.__all__
__all__ += _statistics.__all__
__all__ += _ufuncs.__all__

# The methods are made of the functions above.
from cotan.numpy._methods import install as _install  # noqa: E402

_install(_sys.modules[__name__])
