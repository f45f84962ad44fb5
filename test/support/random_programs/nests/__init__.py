"""Nests of long loops over arrays that may overlap, for the dependence analysis, the planner and the loop transforms."""
