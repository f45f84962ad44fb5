import itertools
import random

import pytest

from cotan._ir.min_cut import SINK, SOURCE, Network


@pytest.mark.parametrize("seed", range(40))
def test_the_cut_is_the_cheapest(seed):
    rng, network = random.Random(seed), Network()
    inner = [network.add_node() for _ in range(6)]
    edges = [(*rng.sample([SOURCE, SINK, *inner], 2), rng.randint(1, 9)) for _ in range(18)]
    for edge in edges:
        network.add_edge(*edge)

    def cost(after):
        return sum(capacity for tail, head, capacity in edges if tail not in after and head in after)

    subsets = (itertools.combinations(inner, size) for size in range(len(inner) + 1))
    assert cost(network.sink_side()) == min(cost({SINK, *subset}) for subset in itertools.chain(*subsets))
