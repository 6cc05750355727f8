"""The French edition: docs/french.md describes it."""
