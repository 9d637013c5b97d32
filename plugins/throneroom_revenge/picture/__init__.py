"""How REVENGE! looks."""
