"""The interactive figure of the chapter on the number of classes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...axes import principal_components
from ...moving_centers import kmeans
from ...plot import choices
from ...plot.points import scatter
from ...plot.style import panels
from ...silhouette import silhouettes
from ..explorer import Explorer, Frame, explore


def classes_and_silhouettes(clouds: Mapping[str, Any], ks: Iterable[int] = range(2, 7)) -> Explorer:
    """Show the k-means classes of each cloud beside their silhouettes, for each k."""
    counts = list(ks)

    def frames() -> Iterator[Frame]:
        for name, points in clouds.items():
            plane = principal_components(points).coordinates
            for k in counts:
                labels = kmeans(points, k).labels
                table = silhouettes(points, labels)
                figure, (left, right) = panels(1, 2, height=3.0, width_ratios=(3, 2))
                scatter(plane, labels, legend=False, ax=left)
                left.set(xlabel="direction of most spread", ylabel="second direction")
                choices.silhouettes(table, ax=right).set_xlim(-0.2, 1)
                mean = table["silhouette"].mean()
                by_class = table.groupby("class")["silhouette"].mean()
                caption = (
                    f"{name} in {k} classes: the mean silhouette is {mean:.2f}, "
                    f"from {by_class.min():.2f} in the weakest class "
                    f"to {by_class.max():.2f} in the best."
                )
                yield Frame({"Data": name, "k": k}, figure, caption)

    return explore("The classes and their silhouettes", frames())
