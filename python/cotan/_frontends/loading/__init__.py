"""Functions loaded from files or modules: calling them with NumPy arrays, and transforming them."""
