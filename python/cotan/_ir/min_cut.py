"""A minimum cut, by Dinic's algorithm without recursion."""

from collections import deque

INFINITE = 1 << 60
SOURCE, SINK = 0, 1


class Network:
    def __init__(self) -> None:
        self._out: list[list[int]] = [[], []]
        self._head: list[int] = []
        self._room: list[int] = []

    def add_node(self) -> int:
        self._out.append([])
        return len(self._out) - 1

    def add_edge(self, tail: int, head: int, capacity: int) -> None:
        # Edge e ^ 1 is the way back along edge e.
        self._out[tail].append(len(self._head))
        self._out[head].append(len(self._head) + 1)
        self._head += (head, tail)
        self._room += (capacity, 0)

    def sink_side(self) -> set[int]:
        """The nodes after the minimum cut that lies nearest to the sink."""
        while True:
            distances = self._distances_to_sink()
            if SOURCE not in distances:
                return set(distances)
            self._saturate(distances)

    def _distances_to_sink(self) -> dict[int, int]:
        distances, queue = {SINK: 0}, deque([SINK])
        while queue:
            node = queue.popleft()
            for edge in self._out[node]:
                if self._room[edge ^ 1] and self._head[edge] not in distances:
                    distances[self._head[edge]] = distances[node] + 1
                    queue.append(self._head[edge])
        return distances

    def _saturate(self, distances: dict[int, int]) -> None:
        """Pushes flow along ever shorter steps to the sink until no such path is left."""
        out, head, room = self._out, self._head, self._room
        tried = [0] * len(out)
        path: list[int] = []
        node = SOURCE
        while True:
            if node == SINK:
                flow = min(room[edge] for edge in path)
                for edge in path:
                    room[edge] -= flow
                    room[edge ^ 1] += flow
                path, node = [], SOURCE
            elif tried[node] < len(out[node]):
                edge = out[node][tried[node]]
                if room[edge] and distances.get(head[edge], INFINITE) < distances[node]:
                    path.append(edge)
                    node = head[edge]
                else:
                    tried[node] += 1
            elif path:
                node = head[path.pop() ^ 1]
                tried[node] += 1
            else:
                return
