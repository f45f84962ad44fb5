"""The forward and the reverse sweep, which call the models' rules."""
