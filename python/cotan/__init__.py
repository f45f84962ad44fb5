"""An automatic-differentiation compiler on MLIR.

Every name is imported on first use, since loading MLIR is slow. `__init__.pyi` lists them, for type checkers too.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
