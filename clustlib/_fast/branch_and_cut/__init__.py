"""Clique partitioning at scale: branch and cut from below, simulated annealing from above."""
