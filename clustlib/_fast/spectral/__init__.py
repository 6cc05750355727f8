"""The first eigenpairs of a Laplacian, on large graphs and with weights of any size."""
