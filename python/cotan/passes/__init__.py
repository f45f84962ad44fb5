"""Passes, and pipelines that mix them with upstream's."""

from cotan.passes._base import Pass, PipelineError
from cotan.passes._pipeline import Pipeline, run

__all__ = ["Pass", "Pipeline", "PipelineError", "run"]
