"""Nests of long loops over arrays that may overlap, for the planner and the loop transforms."""
