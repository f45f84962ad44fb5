"""Passes, and pipelines that mix them with upstream's. Every module here is searched for passes."""

from cotan._passes.base import Pass, PipelineError
from cotan._passes.pipeline import Pipeline, run_pipeline

__all__ = ["Pass", "Pipeline", "PipelineError", "run_pipeline"]
