"""The numerical check of rules, for the built-in ones and for those of plugins alike.

A function passes if its derivatives leave its values as they were, forward mode agrees with differences, and reverse
mode agrees with forward mode in the inner product `<seed, J v> = <J^T seed, v>`, with shadows that do not start at
zero. All of that must also hold at width 2, and for each derivative in turn. A failure is an `AssertionError`.
"""

from cotan.testing._lit import configure_lit
from cotan.testing._rules import check_examples, check_function, check_rules, unchecked_rules

__all__ = ["check_examples", "check_function", "check_rules", "configure_lit", "unchecked_rules"]
