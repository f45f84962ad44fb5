"""The MLIR bindings, for mypy. Upstream's stubs are incomplete, and wrong in places.

Ops, blocks, regions and modules are closed, so that a misspelt member is an error. Values, types and attributes come
back as whichever subclass they are of, so they and all other names are left open.
"""

from collections.abc import Callable, Iterator
from typing import Any, Self, TypeAlias

class _Scope:
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...

class Module:
    body: Block
    context: Context
    operation: Operation
    @staticmethod
    def create(loc: Location | None = None) -> Module: ...
    @staticmethod
    def parse(asm: str | bytes, context: Context | None = None) -> Module: ...
    @staticmethod
    def parseFile(path: str, context: Context | None = None) -> Module: ...

class Operation:
    attributes: Any
    block: Block
    context: Context
    location: Any
    name: Any
    operands: Any
    operation: Operation
    opview: Any
    parent: Any
    regions: Any
    result: Value
    results: Any
    successors: Any
    _CAPIPtr: object
    @staticmethod
    def create(name: str, *arguments: Any, **options: Any) -> Operation: ...
    @staticmethod
    def parse(source: str, **options: Any) -> Operation: ...
    def clone(self, ip: InsertionPoint | bool | None = None) -> Operation: ...
    def detach_from_parent(self) -> Operation: ...
    def erase(self) -> None: ...
    def get_asm(self, **options: Any) -> Any: ...
    def is_before_in_block(self, other: Operation) -> bool: ...
    def move_after(self, other: Operation) -> None: ...
    def move_before(self, other: Operation) -> None: ...
    def print(self, *arguments: Any, **options: Any) -> None: ...
    def verify(self) -> bool: ...
    def walk(self, callback: Callable[[Operation], WalkResult], walk_order: WalkOrder = ...) -> None: ...
    def write_bytecode(self, file: Any, desired_version: int | None = None) -> None: ...

    # The operands and attributes that the views of particular ops give by name. Add those that you use.
    base: Any
    copy: Any
    dynamic_position: Any
    dynamic_sizes: Any
    in_bounds: Any
    inclusive: Any
    indexing_maps: Any
    indices: Any
    initVals: Any
    kind: Any
    lowerBound: Any
    mask: Any
    offsets: Any
    padding: Any
    pass_thru: Any
    permutation: Any
    permutation_map: Any
    reduction_dim: Any
    reduction_dims: Any
    sizes: Any
    static_position: Any
    step: Any
    type: Any
    upperBound: Any
    valueToStore: Any

# The bindings take either where they want an op.
OpView: TypeAlias = Operation

class Region:
    blocks: Any
    owner: Operation
    def __iter__(self) -> Iterator[Block]: ...

class Block:
    arguments: Any
    operations: Any
    owner: Operation
    predecessors: Any
    region: Region
    successors: Any
    @staticmethod
    def create_at_start(parent: Region, *arguments: Any, **options: Any) -> Block: ...
    def __iter__(self) -> Iterator[Operation]: ...
    def add_argument(self, type: Type, loc: Location) -> BlockArgument: ...
    def append(self, operation: Operation) -> None: ...
    def append_to(self, region: Region) -> None: ...
    def create_after(self, *types: Type, **options: Any) -> Block: ...
    def create_before(self, *types: Type, **options: Any) -> Block: ...
    def erase_argument(self, index: int) -> None: ...

class InsertionPoint(_Scope):
    current: InsertionPoint
    block: Block
    ref_operation: Any
    def __init__(self, place: Block | Operation) -> None: ...
    @staticmethod
    def after(operation: Operation) -> InsertionPoint: ...
    @staticmethod
    def at_block_begin(block: Block) -> InsertionPoint: ...
    @staticmethod
    def at_block_terminator(block: Block) -> InsertionPoint: ...
    def insert(self, operation: Operation) -> None: ...

class SymbolTable:
    def __init__(self, module: Operation) -> None: ...
    def __contains__(self, name: object) -> bool: ...
    def __getitem__(self, name: str) -> Operation: ...
    def erase(self, operation: Operation) -> None: ...
    def insert(self, operation: Operation) -> Any: ...
    @staticmethod
    def get_symbol_name(symbol: Operation) -> Any: ...
    @staticmethod
    def replace_all_symbol_uses(old: str, new: str, within: Operation) -> None: ...
    @staticmethod
    def set_symbol_name(symbol: Operation, name: str) -> None: ...
    @staticmethod
    def set_visibility(symbol: Operation, visibility: str) -> None: ...

class WalkOrder:
    PRE_ORDER: WalkOrder
    POST_ORDER: WalkOrder

class WalkResult:
    ADVANCE: WalkResult
    INTERRUPT: WalkResult
    SKIP: WalkResult

Attribute: TypeAlias = Any
BlockArgument: TypeAlias = Any
Context: TypeAlias = Any
Location: TypeAlias = Any
Type: TypeAlias = Any
Value: TypeAlias = Any

def __getattr__(name: str) -> Any: ...
