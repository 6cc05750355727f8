"""Fast ways to the merges of ``agglomerate``. ``links.py`` chooses among them."""
