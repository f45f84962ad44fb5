"""What the public transforms and the tracer may ask of a loaded function. Importing this does not import MLIR."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from cotan._autodiff import TapeEntry
    from cotan._frontends.loading.embedding import TensorCall

Argnums = int | Sequence[int]


class Loaded(ABC):
    """A function whose body is IR already, so that a transform has nothing to trace."""

    @abstractmethod
    def __call__(self, *args: Any) -> Any:
        """Runs the function, or binds it as a primitive if an argument is traced or a tensor, or it `is_deferred`."""

    @abstractmethod
    def is_deferred(self) -> bool:
        """Whether its effects oblige the open trace to record a call, even one on NumPy values."""

    @abstractmethod
    def evaluate(self, args: Sequence[Any]) -> Any:
        """Runs the function as its transforms do: on copies of the arrays that it writes."""

    @abstractmethod
    def grad(self, argnums: Argnums = 0, has_aux: bool = False) -> "Loaded": ...

    @abstractmethod
    def value_and_grad(self, argnums: Argnums = 0, has_aux: bool = False) -> "Loaded": ...

    @abstractmethod
    def jvp(self, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False) -> tuple[Any, ...]: ...

    @abstractmethod
    def vjp(self, primals: Sequence[Any], has_aux: bool = False) -> tuple[Any, ...]: ...

    @abstractmethod
    def hvp(self, primals: Sequence[Any], tangents: Sequence[Any]) -> Any: ...

    @abstractmethod
    def jacobian(
        self, args: Sequence[Any], argnums: Argnums, has_aux: bool, mode: Literal["forward", "reverse"]
    ) -> Any: ...

    @abstractmethod
    def tape_entries(self, args: Sequence[Any]) -> list["TapeEntry"]:
        """What the reverse-mode derivatives within this call store."""

    @abstractmethod
    def specialize(self, args: Sequence[Any]) -> "TensorCall":
        """This call as a function on tensors. Of an array argument, only the shape and dtype are used."""
