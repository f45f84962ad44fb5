"""The ways in. Each emits IR and requests, and holds no derivative rules."""
