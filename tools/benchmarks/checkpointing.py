"""Times the gradient of a long loop with 64 binomial snapshots, beside its primal and its gradient with a full tape."""

import resource
import tempfile
import time
from pathlib import Path

import cotan

LOOP = """
func.func @f(%start: f64, %steps: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %end = scf.for %t = %c0 to %steps step %c1 iter_args(%x = %start) -> f64 {
    %next = math.sin %x : f64
    scf.yield %next : f64
  } MARK
  return %end : f64
}
"""
MARK = '{cotan.checkpoint = {schedule = "binomial", snapshots = 64}}'
STEPS = 10**6


def load(mark):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "loop.mlir")
        path.write_text(LOOP.replace("MARK", mark))
        return cotan.load(path)["f"]


def seconds(function):
    start = time.process_time()
    function(0.7, STEPS)
    return time.process_time() - start


def peak_mebibytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main():
    primal = load("")
    taped, checkpointed = cotan.grad(primal), cotan.grad(load(MARK))
    checkpointed(0.7, STEPS)
    before = peak_mebibytes()
    checkpointed(0.7, 20 * STEPS)
    print(f"Twenty times the steps raise the peak memory by {peak_mebibytes() - before:.1f} MiB.")
    assert abs(checkpointed(0.7, STEPS) / taped(0.7, STEPS) - 1) < 1e-12
    rounds = [[seconds(each) for each in (primal, taped, checkpointed)] for _ in range(7)]
    once, full, bounded = (1e3 * min(times) for times in zip(*rounds, strict=True))
    print(f"Primal {once:.1f} ms, gradient {full:.1f} ms, checkpointed gradient {bounded:.1f} ms.")
    print(f"Checkpoints cost {(bounded - full) / once:.1f} primal runs.")


if __name__ == "__main__":
    main()
