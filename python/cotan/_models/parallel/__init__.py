"""Parallel loops, teams of OpenMP threads, and what orders the threads."""
