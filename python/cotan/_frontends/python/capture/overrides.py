"""The built-in functions that must not see a traced value as it is, or that reach attributes and iterators."""

import builtins
import functools
import inspect
import itertools
import math
import operator
import pprint
import statistics
from collections.abc import Callable
from contextlib import nullcontext
from types import ModuleType
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture import (
    array_calls,
    attributes,
    lists,
    objects,
    plain,
    prelude,
    scalars,
    templates,
    text,
)
from cotan._frontends.python.capture.guards import MISSING
from cotan._frontends.python.capture.iteration import (
    CartesianProduct,
    Mapped,
    Reversed,
    SymbolicRange,
    Walk,
    has_source,
    is_iterable_array,
    source_of,
)
from cotan._frontends.python.capture.objects import by_type, invoke, specimen
from cotan._frontends.python.capture.places import UNBOUND
from cotan._frontends.python.capture.session import current
from cotan._frontends.python.graph import state
from cotan._frontends.python.sizes import Size
from cotan.errors import UnsupportedFunctionError
from cotan.numpy._extents import may_stay_open, size_of
from cotan.numpy._selections import positions

Function = Callable[..., Any]

_MOST_LISTED = 1 << 22
# No loop lives to take this many steps.
_ENDLESS = 1 << 50
# By the `id` of the function. An override returns `NotImplemented` to leave the call to the function itself.
OVERRIDES: dict[int, Function] = {}


def overrides(*functions: Function) -> Callable[[Function], Function]:
    """The override is given the function first."""

    def register(override: Function) -> Function:
        OVERRIDES.update({id(one): functools.partial(override, one) for one in functions})
        return override

    return register


@overrides(isinstance, type, callable, inspect.isgenerator, np.isscalar, np.iterable, issubclass)
def _type_test(function: Function, value: Any, *rest: Any) -> Any:
    return NotImplemented if function is type and rest else by_type(lambda one: function(one, *rest), value)


@overrides(id)
def _identity(function: Function, value: Any) -> Any:
    return id(value)


@overrides(getattr)
def _get_attribute(function: Function, value: Any, name: str, default: Any = MISSING) -> Any:
    try:
        if type(value) in (Tracer, Size):
            getattr(specimen(value), name)
        return get_attribute(value, name)
    except AttributeError:
        if default is MISSING:
            raise
        return default


def get_attribute(value: Any, name: str) -> Any:
    if type(value) is ModuleType and not (session := state.session).guards.suffice:
        return session.watch(getattr(value, name))
    if name == "__class__":
        return by_type(type, value)
    if name == "flat" and type(value) in (np.ndarray, Tracer):
        return invoke(prelude.Flat, value)
    return attributes.get_attribute(value, name)


@overrides(hasattr)
def _has_attribute(function: Function, value: Any, name: str) -> Any:
    if type(value) in (Tracer, Size, np.ndarray) or objects.is_stand_in(value):
        return by_type(lambda one: hasattr(one, name), value)
    return _get_attribute(getattr, value, name, UNBOUND) is not UNBOUND


@overrides(vars)
def _variables(function: Function, value: Any) -> Any:
    return vars(value) if current().birth_of(value) else current().watch(vars(value))


_PROTOCOLS: dict[Function, Function] = {
    setattr: attributes.set_attribute,
    delattr: lambda value, name: attributes.set_attribute(value, name, UNBOUND),
    object.__setattr__: attributes.generic_set_attribute,
    object.__getattribute__: attributes.generic_attribute,
    len: objects.length,
    abs: functools.partial(objects.unary, "abs"),
    operator.getitem: objects.get_item,
    operator.setitem: objects.set_item,
    operator.contains: objects.contains,
    operator.truth: objects.truth,
    list.append: lists.append,
    math.dist: functools.partial(invoke, prelude.distance),
    **{getattr(operator, f"__{name}__"): functools.partial(objects.unary, name) for name in ("neg", "pos", "abs")},
    **{
        getattr(operator, f"__{name}__"): functools.partial(objects.binary, name)
        for name in "add sub mul truediv floordiv mod pow matmul and or xor lt le gt ge eq ne".split()
    },
    **{
        getattr(operator, f"i{name}"): functools.partial(objects.in_place, name)
        for name in ("add", "sub", "mul", "truediv")
    },
}
OVERRIDES |= {id(function): protocol for function, protocol in _PROTOCOLS.items()}


@overrides(bool)
def _bool(function: Function, value: Any = False) -> Any:
    return objects.truth(value)


@overrides(pow, divmod)
def _two_operands(function: Function, *args: Any) -> Any:
    if len(args) != 2 or not plain.has_traced(args):
        return NotImplemented
    if function is pow:
        return objects.binary("pow", *args)
    return objects.binary("floordiv", *args), objects.binary("mod", *args)


@overrides(*scalars.FUNCTIONS)
def _of_numbers(function: Function, *args: Any, **kwargs: Any) -> Any:
    if len(args) == 1 and (method := objects.special(args[0], function.__name__)):
        return invoke(method)
    if not any(map(current().is_traced, args)):
        return NotImplemented
    args = tuple(map(current().lift, args))
    result = array_calls.traced_call(function, scalars.FUNCTIONS[function], args, kwargs, may_raise=True)
    if type(result) is Tracer:
        result.is_number = True
    return scalars.with_types(round, result, *args) if function is round else result


@overrides(pprint.pprint)
def _pretty_print(function: Function, *args: Any, **kwargs: Any) -> Any:
    current().effect("the function prints")
    return text.formatted(function, *args, **kwargs)


@overrides(print)
def _print(function: Function, *args: Any, **kwargs: Any) -> Any:
    if text.is_output(function, kwargs):
        return text.write(function, args, kwargs)
    current().effect("the function prints")
    return text.formatted(function, *args, **kwargs)


@overrides(str, repr, ascii, format, str.format, np.array2string, np.array_str, pprint.pformat)
def _text(function: Function, *args: Any, **kwargs: Any) -> Any:
    if args and function in (str, repr) and (method := objects.special(args[0], function.__name__)):
        return invoke(method)
    return text.formatted(function, *args, **kwargs)


@overrides(str.join)
def _join(function: Function, separator: Any, parts: Any) -> Any:
    return text.formatted(function, separator, objects.items_of(parts))


@overrides(range)
def _range(function: Function, *bounds: Any) -> Any:
    if not any(type(one) in (Size, Tracer) for one in bounds):
        return NotImplemented
    stop = bounds[len(bounds) > 1]
    if type(stop) is Tracer and stop.dtype.kind in "iu" and not stop.shape and may_stay_open(stop):
        bounds = tuple(size_of(stop.current) if one is stop else one for one in bounds)
    found = SymbolicRange(*bounds)
    return found if Size in (type(found.start), type(found.stop)) else found.plain()


def _may_walk(*iterables: Any) -> bool:
    walks = [id(one) for one in iterables if type(one) is Walk]
    is_free = current().captures or not walks
    return is_free and bool(iterables) and all(map(has_source, iterables)) and len(set(walks)) == len(walks)


def _native(function: Function, iterables: Any, *args: Any, **kwargs: Any) -> Any:
    iterators = [objects.iterate(one) for one in iterables]
    for iterator in iterators:
        if objects.special(iterator, "next"):
            current().effect("an iterator of the user's class is advanced by code that is not captured")
    if not all(map(current().birth_of, iterators)):
        return function(*iterators, *args, **kwargs)
    return current().made(function(*iterators, *args, **kwargs), as_old_as=iterators)


@overrides(enumerate)
def _enumerate(function: Function, iterable: Any, start: Any = 0) -> Any:
    if objects.can_fold(iterable) and type(start) is int:
        return invoke(prelude.enumerate_, iterable, start)
    if not _may_walk(iterable):
        return _native(enumerate, [iterable], start)
    return Walk(Mapped(lambda *pair: pair, source_of(iterable), start=start), like=enumerate(()))


@overrides(zip)
def _zip(function: Function, *iterables: Any, strict: bool = False) -> Any:
    if not _may_walk(*iterables):
        return _native(zip, iterables, strict=strict)
    sources = [source_of(one) for one in iterables]
    if strict and any(one.length() != sources[0].length() for one in sources):
        return _native(zip, map(Walk, sources), strict=True)
    return Walk(Mapped(lambda *items: items, *sources), like=zip())


@overrides(itertools.product, np.ndindex)
def _product(function: Function, *given: Any, repeat: int = 1) -> Any:
    if function is np.ndindex:
        shape = given[0] if len(given) == 1 and type(given[0]) is tuple else given
        given = tuple(range(one) if type(one) is int and one >= 0 else None for one in shape)
    if not given or repeat < 1 or not all(type(one) in (range, list, tuple) for one in given):
        return NotImplemented
    return Walk(
        CartesianProduct(*[source_of(x if type(x) is range else tuple(objects.items_of(x))) for x in given] * repeat)
    )


@overrides(np.ndenumerate)
def _ndenumerate(function: Function, array: Any) -> Any:
    if not is_iterable_array(array) or not all(type(extent) is int for extent in array.shape):
        return NotImplemented
    places = CartesianProduct(*map(SymbolicRange, array.shape))
    return Walk(Mapped(lambda place: (place, objects.get_item(array, place)), places))


@overrides(itertools.combinations, itertools.permutations)
def _arrangements(function: Function, iterable: Any, r: Any = None) -> Any:
    if type(iterable) is not range or type(r) is not int or not 0 < r < 4 or len(iterable) ** r > _MOST_LISTED:
        return NotImplemented
    table = current().made(np.array([*function(iterable, r)]).reshape(-1, r))

    def arrangement(index: Any) -> Any:
        if type(index) is int:
            return tuple(table[index].tolist())
        return tuple(scalars.python_number(objects.get_item(table, (index, at))) for at in range(r))

    return Walk(Mapped(arrangement, SymbolicRange(len(table))))


@overrides(itertools.count)
def _count(function: Function, start: Any = 0, step: Any = 1) -> Any:
    is_small = type(start) is type(step) is int and abs(start) < 1 << 32 and 0 < abs(step) < 1 << 12
    return Walk(SymbolicRange(start, start + step * _ENDLESS, step)) if is_small else NotImplemented


@overrides(reversed)
def _reversed(function: Function, iterable: Any) -> Any:
    if type(iterable) is Walk or not has_source(iterable):
        return NotImplemented
    source = source_of(iterable)
    return Walk(Reversed(source, source.length()))


@overrides(iter)
def _iter(function: Function, iterable: Any, *sentinel: Any) -> Any:
    if sentinel:
        return NotImplemented
    iterator = objects.iterate(iterable)
    if type(iterator) is Walk:
        iterator.is_shared = True
    return iterator


@overrides(next)
def _next(function: Function, iterator: Any, *default: Any) -> Any:
    try:
        return objects.advance(iterator)
    except StopIteration:
        if not default:
            raise
        return default[0]


@overrides(map)
def _map(function: Function, mapping: Function, *iterables: Any, **options: Any) -> Any:
    if len(iterables) == 1:
        return invoke(prelude.map_one, mapping, objects.iterate(*iterables))
    return invoke(prelude.map_, mapping, _zip(zip, *iterables, **options))


OVERRIDES[id(filter)] = functools.partial(invoke, prelude.filter_)


@overrides(any, all)
def _quantifier(function: Function, items: Any) -> Any:
    if objects.can_fold(items) and items.is_expression and current().captures:
        return items.fold(lambda _, item: objects.truth(item), function is all, until=function is any)
    return invoke(prelude.any_ if function is any else prelude.all_, items)


def fold(function: Function, start: Any, items: Any) -> Any:
    """`function` is called as it is, and must do its work through the interpreter's own operations."""
    if objects.can_fold(items):
        return items.fold(function, start)
    return invoke(prelude.fold, _Native(function), start, items)


class _Native(functools.partial[Any]):
    """As one of cotan's own callables, it is not interpreted."""


def _is_plain(items: Any) -> bool:
    """Whether a built-in function can go over it unaided."""
    if type(items) is np.ndarray:
        return not current().is_traced(items)
    return type(items) in (list, tuple, range, set, dict, str) and next(plain.leaves([*items]), None) is None


@overrides(sum, math.fsum, math.prod)
def _total(function: Function, items: Any, *args: Any, **kwargs: Any) -> Any:
    if _is_plain(items) and not plain.has_traced((args, kwargs)):
        return NotImplemented
    (start,) = (*args, *kwargs.values()) or ({sum: 0, math.fsum: 0.0, math.prod: 1}[function],)
    if function is math.fsum and not plain.has_traced(items := objects.items_of(items)):
        return math.fsum(items)
    return fold(functools.partial(objects.binary, "mul" if function is math.prod else "add"), start, items)


@overrides(functools.reduce)
def _reduce(function: Function, combine: Function, items: Any, *start: Any) -> Any:
    iterator = objects.iterate(items)
    first = start[0] if start else _next(next, iterator, MISSING)
    return function(combine, ()) if first is MISSING else invoke(prelude.fold, combine, first, iterator)


def _choose(is_greatest: bool, first: Any, second: Any) -> Any:
    if first is UNBOUND:
        return second
    kinds = [templates.numeric(first), templates.numeric(second)]
    if all(one and not one.is_array for one in kinds) and plain.has_traced((first, second)):
        return scalars.choose(is_greatest, first, second)
    return invoke(prelude.best, is_greatest, _Native(lambda x: x), first, (second,))


@overrides(max, min)
def _extreme(function: Function, *args: Any, key: Function | None = None, **default: Any) -> Any:
    items = args[0] if len(args) == 1 else args
    if key is None and _is_plain(items):
        return NotImplemented
    iterator = objects.iterate(items)
    first = _next(next, iterator, MISSING)
    if first is MISSING:
        return function((), **default)
    if key is not None:
        return invoke(prelude.best, function is max, key, first, iterator)
    return fold(functools.partial(_choose, function is max), first, iterator)


@overrides(list, tuple)
def _collect(function: Function, items: Any = ()) -> Any:
    if type(items) is range or type(items) is function is tuple:
        found: Any = items
    else:
        found = objects.items_of(items)
    return current().made(function(found))


@overrides(np.vectorize.__call__)
def _vectorized(function: Function, vectorized: Any, *args: Any, **kwargs: Any) -> Any:
    is_simple = not (kwargs or vectorized.signature or vectorized.excluded or vectorized.cache)
    if not is_simple or len(vectorized.otypes or "") > 1 or not plain.has_traced(args):
        return NotImplemented
    return invoke(prelude.vectorized, attributes.get_attribute(vectorized, "pyfunc"), vectorized.otypes, *args)


@overrides(statistics.mean, statistics.variance, statistics.pvariance, statistics.stdev, statistics.pstdev)
def _statistic(function: Function, data: Any, *args: Any, **kwargs: Any) -> Any:
    """Python computes these in fractions."""
    items, name = objects.items_of(data), function.__name__
    if not plain.has_traced((items, args, kwargs)) or len(items) < (1 if name[0] in "mp" else 2):
        return plain.call_pure(function, (items, *args), kwargs)
    if function is statistics.mean:
        return invoke(prelude.mean, items)
    return invoke(prelude.variance, int(name[0] != "p"), 0.5 if "stdev" in name else 1, items, *args, *kwargs.values())


@overrides(np.allclose, np.array_equal)
def _comparison(function: Any, *args: Any, **kwargs: Any) -> Any:
    """As NumPy writes them, they give a traced truth, and so can end a captured loop."""
    is_simple = all(templates.numeric(one) for one in args)
    return current().call(function.__wrapped__, args, kwargs) if is_simple and _are_open(args) else NotImplemented


def _are_open(values: Any) -> bool:
    return any(
        type(one) is Tracer and (one.current.activity or current().regions) for one in map(current().lift, values)
    )


@overrides(np.nonzero, np.where, np.flatnonzero)
def _nonzero(function: Function, *args: Any, **kwargs: Any) -> Any:
    if len(args) != 1 or kwargs or not current().regions or type(x := current().lift(args[0])) is not Tracer:
        return NotImplemented
    if not x.shape or not may_stay_open(x):
        return NotImplemented
    # They may index any array, so they must not pass for the positions of a mask, which need no check.
    found = [one + 0 for one in positions(cnp.not_equal(cnp.ravel(x) if function is np.flatnonzero else x, 0))]
    return found[0] if function is np.flatnonzero else tuple(found)


@overrides(np.piecewise)
def _piecewise(function: Function, x: Any, condlist: Any, funclist: Any, *args: Any, **kwargs: Any) -> Any:
    """Its functions may close over traced values, though no argument is one."""
    if not any(map(callable, funclist)) or plain.has_traced((x, condlist)) or not np.ndim(x):
        return NotImplemented
    return invoke(prelude.piecewise, x, condlist, funclist, args, kwargs)


@overrides(np.nditer)
def _elements(function: Function, array: Any, *args: Any, **kwargs: Any) -> Any:
    if not plain.has_traced(array):
        return NotImplemented
    if args or kwargs or type(array) not in (Tracer, np.ndarray):
        cause = "numpy.nditer is not supported on several traced arrays, or with options"
        raise sites.error(UnsupportedFunctionError, cause, "go over `np.ndindex(x.shape)`")
    return objects.iterate(invoke(np.ravel, array, "K"))


@overrides(np.fromiter)
def _from_iterator(function: Function, iter: Any, dtype: Any, count: int = -1) -> Any:
    items = _collect(list, iter if count < 0 else invoke(itertools.islice, iter, count))
    return (
        invoke(np.array, items, dtype)
        if plain.has_traced(items)
        else plain.call_pure(function, (items, dtype, count), {})
    )


@overrides(np.errstate)
def _error_state(function: Function, **modes: Any) -> Any:
    is_quiet = "raise" not in (*modes.values(), *np.geterr().values())
    # What a region changes must be undone, and compiled code warns of nothing.
    return current().made(nullcontext() if is_quiet and current().regions else function(**modes))


@overrides(np.errstate.__enter__, np.errstate.__exit__, nullcontext.__enter__, nullcontext.__exit__)
def _in_error_state(function: Function, manager: Any, *args: Any) -> Any:
    if type(manager) is not nullcontext and current().regions:
        current().effect("NumPy's handling of floating-point errors changes")
    return function(manager, *args)


@overrides(builtins.__build_class__)
def _build_class(function: Function, *args: Any, **kwargs: Any) -> Any:
    current().effect("the function defines a class")
    return function(*args, **kwargs)
