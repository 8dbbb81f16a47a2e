"""jsonschema uses this package if it is there, for two formats that no notebook has.

The real one builds its grammars on import, which is two of the three seconds that any program of
Jupyter's takes to start. conftest.py puts this folder first on the path of every process.
"""

raise ImportError("left out of the tests")
