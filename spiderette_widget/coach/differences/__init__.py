"""How two tables differ. `ranking` chooses among the differences that the rest find."""
