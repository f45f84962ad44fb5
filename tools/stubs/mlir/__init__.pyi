from typing import Any

from . import ir as ir

_mlir_libs: Any
