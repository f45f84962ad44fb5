"""What the transforms ask of a function, whether it is traced or loaded."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from cotan._frontends.python import tree
from cotan._frontends.python.effects import Variable
from cotan._frontends.python.record import ArrayType

# One argument's position, or those of a tuple of arguments.
Places = int | tuple[int, ...]
# For a range of directions, an array for each seeded value, with the directions on axis 0.
Directions = Callable[[int, int], list[Any]]
Pullback = Callable[[list[Any]], Iterator[Any]]


class Target(ABC):
    """A function at given arguments, to be differentiated in one mode. Values are the leaves of its structures.

    Only the values that `varies` accepts have tangents, seeds and adjoints.
    """

    mode: str
    primal_structure: tree.Structure
    result_structure: tree.Structure
    aux_structure: tree.Structure

    @property
    @abstractmethod
    def primals(self) -> Sequence[ArrayType]: ...

    @property
    @abstractmethod
    def results(self) -> Sequence[ArrayType]: ...

    @property
    @abstractmethod
    def variables(self) -> Collection[Variable]:
        """The loaded variables that it uses, and that can be saved."""

    @abstractmethod
    def varies(self, value: ArrayType) -> bool: ...

    @abstractmethod
    def checked(self, noun: str, given: Any, structure: tree.Structure, types: Sequence[ArrayType]) -> list[Any]:
        """The leaves of a user's tangent or seed."""

    @abstractmethod
    def gradient(self, keep_results: bool) -> Iterator[Any]:
        """The result if it is kept, the auxiliary values, and the adjoints from a seed of 1."""

    @abstractmethod
    def push_forward(self, tangents: Sequence[Any], keep: bool) -> Iterator[Any]:
        """The results and auxiliary values if they are kept, and then a tangent for every result."""

    @abstractmethod
    def linearize(self) -> tuple[list[Any], Pullback]:
        """Runs the function. Gives the results and auxiliary values, and a function from seeds to adjoints."""

    @abstractmethod
    def derive_each(self, directions: Directions, total: Any, **options: bool) -> Iterator[Any]:
        """The auxiliary values, and then each derivative for `total` tangents or seeds, as an array or a list.

        The options are flags of the request.
        """
