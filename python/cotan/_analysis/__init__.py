"""Points-to, memory-type, activity and overwrite analyses of a whole request."""

from cotan._analysis.arguments import ArgumentUse, describe_arguments
from cotan._analysis.report import report

__all__ = ["ArgumentUse", "describe_arguments", "report"]
