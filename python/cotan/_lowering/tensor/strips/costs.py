"""Chooses how many rows a strip has. The unit of cost is the time of an addition, or of a byte from memory."""

import math
from typing import NamedTuple

from mlir import ir

from cotan import _tuning as tuning
from cotan._lowering.tensor.strips.groups import StripGroup
from cotan._lowering.tensor.strips.steps import StripMember, bytes_of
from cotan._lowering.tensor.strips.views import path_to

_FIRST_CACHE, _SECOND_CACHE, _LAST_CACHE = 32 << 10, 256 << 10, 12 << 20
# To start a nest or a product.
_CALL = 500
# Shorter runs of memory are not prefetched.
_LEAST_RUN = 2048
# The work that is worth handing to another thread, and the most threads that are given any.
_SHARE, _MOST_SHARES = 200_000, 32
_MOST_PRIVATE_BYTES = 256 << 20
# A last strip that is shorter needs code of its own, which takes as long again to compile.
_UNEVEN = 0.8


class Strips(NamedTuple):
    group: StripGroup
    rows: int
    shares: int
    gain: float


def is_heavy(member: StripMember) -> bool:
    return member.work >= _SHARE or tuning.current().strips == "always"


def _distance(footprint: float) -> float:
    """The cost of reading a byte again, among so many others."""
    return min(max(math.log(footprint / _SECOND_CACHE) / math.log(_LAST_CACHE / _SECOND_CACHE), 0), 1)


def _is_serial(member: StripMember, loop: int) -> bool:
    """Whether a nest, by itself, would be left to one thread or be cut across its rows."""
    if member.target:
        return True
    shared = [
        one for one in range(len(member.sizes)) if all(out.access.axis_of(one) is not None for out in member.outputs)
    ]
    least = 64 if member.is_product else 256
    return not any(member.sizes[one] >= (4 if one <= loop and not member.is_product else least) for one in shared)


def _is_insertion(use: ir.OpOperand) -> bool:
    return bool(use.owner.operation.name == "tensor.insert_slice" and use.operand_number == 0)


def choose(group: StripGroup) -> Strips | None:
    extent = group.extent
    if tuning.current().strips == "always":
        rows = max(extent // 3, 1)
        return Strips(group, rows, min(extent // rows, 3), len(group.members))
    traffic = overhead = 0.0
    least_rows, streamed = 1, dict[ir.Value, int]()
    for member, loop in group.parts:
        overhead += _CALL
        seen = set()
        for access in member.accesses:
            size, root = bytes_of(access.tensor), path_to(access.tensor)[0]
            if (axis := access.axis_of(loop)) is not None:
                # The parts of one tensor that a stencil reads are in the cache together as it is.
                traffic += 0 if root in seen else size
                seen.add(root)
                streamed[root] = max(size, streamed.get(root, 0))
                if (outer := math.prod(access.tensor.type.shape[:axis])) > 1 and size > _SECOND_CACHE:
                    least_rows = max(least_rows, _LEAST_RUN * outer * extent // size)
            elif access.at:
                # It is read again for each strip, and BLAS packs it again.
                overhead += size if size > _FIRST_CACHE else size / 4
    if not (footprint := sum(streamed.values())):
        return None
    reused = traffic - sum(size for root, size in streamed.items() if root not in group.rows or root in group.escaping)
    # A nest by itself writes straight into a slice of a larger tensor. From here, its result must be copied there.
    copied = sum(2 * bytes_of(one) for one in group.escaping if any(map(_is_insertion, one.uses)))
    work = sum(member.work for member, _ in group.parts)
    serial = sum(member.work for member, loop in group.parts if _is_serial(member, loop))
    private = sum(map(bytes_of, group.totals)) + 1
    # Each further thread clears its totals, and these are then added up by one.
    most = min(_MOST_SHARES, work / _SHARE, math.sqrt(work / (2 * private)), _MOST_PRIVATE_BYTES / private)

    def weighed(rows: int) -> Strips:
        count = extent // rows
        shares = 1 << int(math.log2(max(min(most, count), 1)))
        gain = reused * (_distance(footprint) - _distance(footprint * rows / extent))
        gain += serial * (1 - 1 / shares) / 2 - count * overhead - copied
        # Threads either have totals to add up, or lose work that they could have shared.
        gain -= 2 * private if shares > 1 else (work - serial) / 4
        return Strips(group, rows, shares, gain * _UNEVEN if extent % rows and gain > 0 else gain)

    divisors = [one for low in range(1, math.isqrt(extent) + 1) if extent % low == 0 for one in (low, extent // low)]
    sizes = sorted({*divisors, *(1 << power for power in range(extent.bit_length()))})
    # There must be enough strips to keep threads evenly busy.
    usable = [rows for rows in sizes if rows >= least_rows and (extent >= 8 * rows or extent == 4 * rows)]
    best = max(map(weighed, usable), key=lambda strips: strips.gain, default=None)
    return best if best and best.gain > max(2 * _SHARE, work / 32) else None
