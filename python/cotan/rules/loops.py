"""Questions about an `scf.for` whose answers let its adjoint run in another order."""

from cotan._ir.loop_order import ORDER_FREE, is_inside, is_within, never_repeats, only_sums

__all__ = ["ORDER_FREE", "is_inside", "is_within", "never_repeats", "only_sums"]
