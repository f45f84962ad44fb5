"""How values of the forward sweep reach the reverse sweep: the planner, storage and checkpoints."""
