"""Where a checkpointed loop takes its snapshots, as code that decides at run time.

The loop is cut into chunks of iterations. One chunk at a time is taped and reversed, last first.
"""

from mlir import ir

from cotan.rules import build
from cotan.rules.build import integer_op, while_loop


def chunk_length(schedule: str, snapshots: ir.Value, count: ir.Value) -> ir.Value:
    if schedule == "periodic":
        return integer_op("maxsi", integer_op("ceildivui", count, snapshots), 1)
    # Chunks spread the cost of a restore over several steps, in a tape no longer than the row of snapshots.
    # A budget is meant for the snapshots, and a step may tape several times the state.
    longest = integer_op("divui", snapshots, 16) if schedule == "automatic" else snapshots
    spread = integer_op("divui", count, integer_op("muli", snapshots, 16))
    return integer_op("maxsi", integer_op("minsi", spread, longest), 1)


def chunks_to_skip(schedule: str, allowed: ir.Value, remaining: ir.Value, in_use: ir.Value) -> ir.Value:
    """How far to run before the next snapshot, with `remaining` > 1 chunks to reverse and `in_use` snapshots taken."""
    if schedule == "periodic":
        return build.constant(build.i64(), 1)
    # With s snapshots and t runs of each chunk, C(s + t, s) chunks can be reversed (Griewank and Walther's Revolve).
    one = build.constant(build.i64(), 1)
    snapshots = integer_op("subi", integer_op("addi", allowed, 1), in_use)

    def one_more_run(runs: ir.Value, reach: ir.Value, _: ir.Value) -> list[ir.Value]:
        runs = integer_op("addi", runs, 1)
        return [runs, integer_op("divui", integer_op("muli", reach, integer_op("addi", snapshots, runs)), runs), reach]

    has_spare = build.compare("sgt", snapshots, 1)
    runs, _, with_fewer_runs = while_loop(
        [build.constant(build.i64(), 0), one, one],
        lambda _, reach, __: integer_op("andi", has_spare, build.compare("slt", reach, remaining)),
        one_more_run,
    )
    divisor = integer_op("maxsi", integer_op("subi", integer_op("addi", snapshots, runs), 1), 1)
    with_fewer_of_both = integer_op("divui", integer_op("muli", with_fewer_runs, snapshots), divisor)
    best = integer_op("minsi", with_fewer_runs, integer_op("subi", remaining, with_fewer_of_both))
    return build.select(has_spare, integer_op("maxsi", best, 1), integer_op("subi", remaining, 1))
