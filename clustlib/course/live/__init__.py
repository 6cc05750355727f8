"""What runs a page's cells in the browser. docs/live-cells.md describes it."""
