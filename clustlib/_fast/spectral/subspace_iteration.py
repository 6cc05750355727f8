"""The smallest eigenpairs of a large sparse Laplacian, without ever forming a dense matrix.

A block of vectors is passed again and again through a filter that amplifies the eigenvectors of
small eigenvalue. A block finds every copy of a repeated eigenvalue, where a method that follows
one vector, such as SciPy's ``eigsh``, can miss some without a warning.

The filter is a Chebyshev polynomial in L, which costs only products with L. On long thin graphs
the small eigenvalues are too close for it, but those are the graphs whose Laplacian is cheap to
factorise, and the filter becomes a polynomial in the inverse of L.
"""

from collections.abc import Callable

import numpy as np
from scipy import linalg, sparse
from scipy.sparse import csgraph
from scipy.sparse.linalg import splu

from ..._inputs import Floats, Sparse

MAX_SEPARATOR = 8_000  # past this, the factors of L may not fit in memory
MAX_PRODUCTS = 30_000
MAX_SOLVES = 3_000
FEWEST_PRODUCTS = 300
SHIFT = 1e-12  # makes L invertible
GROWTH = 18.0  # a filter amplifies by at most e^18, or the weaker directions would be lost

Operator = Callable[[Floats], Floats]


def sparse_eigenpairs(L: Sparse, null: Floats, count: int) -> tuple[Floats, Floats] | None:
    """Return what ``dense_eigenpairs`` does, for a ``count`` well below n. None if it stalls."""
    # Neighbours get nearby numbers, which keeps the products in the processor's cache.
    order = csgraph.reverse_cuthill_mckee(L, symmetric_mode=True)
    if (found := _iterate(L[order][:, order], null[order], count)) is None:
        return None
    values, vectors = found
    return values, vectors[np.argsort(order)]


def _iterate(L: Sparse, null: Floats, wanted: int) -> tuple[Floats, Floats] | None:
    """The smallest eigenpairs of L among the vectors that are orthogonal to ``null``."""
    n = L.shape[0]
    width = min(wanted + max(6, wanted // 2), n - null.shape[1])  # spare vectors hasten the end
    block = np.random.default_rng(0).standard_normal((n, width))
    separator = _separator_size(L)
    # Factorise once the products have cost about as much as the factors will, or at once if
    # these cost less than the products that any graph needs: that is so in the plane.
    cost = min(separator**3 // (L.nnz * width), MAX_PRODUCTS // 2)
    patience = cost - FEWEST_PRODUCTS if separator <= MAX_SEPARATOR else np.inf
    inverse, products, solves = None, 0, 0
    while products < MAX_PRODUCTS and solves < MAX_SOLVES:
        values, block, errors = _best_in_span(L, block, null)
        excess = errors[:wanted].max() / max(1e-7 * values[wanted - 1], 1e-14)
        if excess <= 1:
            return values[:wanted], block[:, :wanted]
        if inverse is None and products >= patience:
            inverse = _factorise(L, null)
        if inverse is None:
            block, degree = _filter_by_products(L, block, values, wanted, excess)
            products += degree
        else:
            block, degree = _filter_by_solves(inverse, block, values, wanted)
            solves += degree
    return None


def _best_in_span(L: Sparse, block: Floats, null: Floats) -> tuple[Floats, Floats, Floats]:
    """Rayleigh–Ritz: the best estimates λ, u within the block's span, and each ‖Lu − λu‖."""
    basis = linalg.qr(np.hstack([null, block]), mode="economic", overwrite_a=True)[0]
    basis = np.ascontiguousarray(basis[:, null.shape[1] :])
    image = L @ basis
    values, rotation = linalg.eigh(basis.T @ image, driver="evd")
    vectors = basis @ rotation
    return values, vectors, np.linalg.norm(image @ rotation - vectors * values, axis=0)


def _filter_by_products(
    L: Sparse, block: Floats, values: Floats, wanted: int, excess: float
) -> tuple[Floats, int]:
    """Damp the eigenvalues from the block's largest up to 2. Return the filter's degree too.

    The degree is no higher than it takes to divide the error by ``excess``.
    """
    # The margin keeps the wanted eigenvalues out of the damped range when the whole block is tied.
    cut = min(max(values[-1], values[wanted - 1] * 1.001, 1e-4), 1.999)
    middle, radius = (2 + cut) / 2, (2 - cut) / 2
    mapped = Sparse((middle * sparse.eye_array(L.shape[0]) - L) / radius)
    rate = np.arccosh(max((middle - values[wanted - 1]) / radius, 1 + 1e-12))
    degree = int(
        np.clip(min(GROWTH / np.arccosh(middle / radius), np.log(4 * excess) / rate), 1, 200)
    )
    return _chebyshev(mapped.dot, block, degree), degree


def _filter_by_solves(
    inverse: Operator, block: Floats, values: Floats, wanted: int
) -> tuple[Floats, int]:
    """The same, with a polynomial in (L + SHIFT)⁻¹, whose wanted eigenvalues are its largest."""
    cut = max(values[-1] + SHIFT, (values[wanted - 1] + SHIFT) * 1.01)
    top = 2 * cut / (values[0] + SHIFT) - 1
    # Rough estimates overstate the smallest eigenvalue, so the degree is capped too.
    degree = int(np.clip(GROWTH / np.arccosh(top), 1, 3))
    return _chebyshev(lambda vectors: 2 * cut * inverse(vectors) - vectors, block, degree), degree


def _chebyshev(apply: Operator, block: Floats, degree: int) -> Floats:
    """T_degree(A) × block. T stays within ±1 on [−1, 1], and grows fastest of all outside."""
    previous, current = block, apply(block)
    for _ in range(degree - 1):
        following = apply(current)
        following *= 2
        following -= previous
        previous, current = current, following
    return current


def _separator_size(L: Sparse) -> int:
    """About how many vertices must go to cut the graph in two: factorising costs its cube."""
    entries = L.tocoo()
    bandwidth = int(np.abs(entries.row - entries.col).max())
    edges = int((entries.row < entries.col).sum())
    cycles = edges - L.shape[0] + csgraph.connected_components(L, directed=False)[0]
    return min(bandwidth, int(cycles))  # a tree is wide, yet free to factorise


def _factorise(L: Sparse, null: Floats) -> Operator:
    """Return the product by (L + SHIFT)⁻¹, kept orthogonal to ``null``."""
    factors = splu(
        sparse.csc_array(L + SHIFT * sparse.eye_array(L.shape[0])),
        permc_spec="MMD_AT_PLUS_A",
        diag_pivot_thresh=0,
        relax=1,  # these two suit factors with few entries in each column
        panel_size=4,
        options={"SymmetricMode": True},
    )

    def inverse(block: Floats) -> Floats:
        solved = factors.solve(block)
        return solved - null @ (null.T @ solved)

    return inverse
