from .partitions import as_labels, classes

__all__ = ["as_labels", "classes"]
