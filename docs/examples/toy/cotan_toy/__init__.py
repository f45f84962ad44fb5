"""A plugin for cotan. Importing it registers all that it has."""

from pathlib import Path

from cotan import rules

rules.load_dialect(Path(__file__).with_name("toy.irdl.mlir"))

from cotan_toy import derivatives, lowering, passes  # noqa: E402, F401
