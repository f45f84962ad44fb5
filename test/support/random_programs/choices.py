"""Random settings for the planner and its optimizations."""

from dataclasses import fields
from typing import get_args

from cotan._tuning import Tuning


def random_choices(rng, share_on=0.5):
    """A value for each field of `Tuning`."""
    return {
        field.name: rng.random() < share_on if field.type is bool else rng.choice(get_args(field.type))
        for field in fields(Tuning)
    }
