"""Records NumPy code as a program of few primitives, and compiles it. It holds no derivative rules."""
