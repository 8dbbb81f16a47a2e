"""Steps of `nbgrader autograde` that keep a slip in one cell from costing a student every mark."""

import os
from copy import deepcopy
from typing import Any
from uuid import uuid4

from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import from_dict
from nbformat.v4 import new_output
from nbgrader.preprocessors import Execute, OverwriteCells

from .students import MARKED_STUDENT


class RestoreCells(OverwriteCells):  # type: ignore[misc]
    """Puts back deleted checks and read-only cells, and takes a pasted cell for a plain one."""

    def add_missing_grade_cells(self, nb: Any, resources: Any) -> Any:
        for cell in nb.cells:
            if _name(cell) is None:
                cell.metadata.pop("nbgrader", None)
        source = self.gradebook.find_notebook(self.notebook_id, self.assignment_id)
        points = {cell.name: cell.max_score for cell in source.grade_cells}
        answers = {cell.name for cell in source.solution_cells}
        tasks = {cell.name for cell in source.task_cells}
        if (points.keys() | answers).isdisjoint(map(_name, nb.cells)):
            raise ValueError("the notebook has none of the lesson's exercises")
        names = [cell.name for cell in source.source_cells]
        for index, wanted in enumerate(source.source_cells):
            places = {_name(cell): place for place, cell in enumerate(nb.cells)}
            name = wanted.name
            if name in places or name in tasks or (name in answers and name not in points):
                continue
            self.log.warning("Cell '%s' was missing, and is put back", name)
            made = self.missing_cell_transform(wanted, points.get(name, 0), name in answers)
            cell = from_dict(made)
            if nb.nbformat_minor >= 5:
                cell.id = uuid4().hex
            # A check goes late and a setup early, since the answer may be in any cell between.
            if name in points:
                later = (places[each] for each in names[index:] if each in places)
                place = next(later, len(nb.cells))
            else:
                cell.metadata.nbgrader["grade"] = False
                del cell.metadata.nbgrader["points"]
                place = next((places[each] + 1 for each in names[index::-1] if each in places), 0)
            nb.cells.insert(place, cell)
        return nb, resources


def _name(cell: Any) -> Any:
    return cell.metadata.get("nbgrader", {}).get("grade_id")


class ExecuteAroundFaults(Execute):  # type: ignore[misc]
    """If a cell kills the kernel or cannot be interrupted, the notebook is run again without it.

    The kernel is also told whose notebook it runs, for `search.student`.
    """

    def preprocess(self, nb: Any, resources: Any = None, km: Any = None) -> Any:
        self._faults: dict[int, str] = {}
        self._running: int | None = None
        # IPython's own `exit` ends the kernel a moment later, under some other cell.
        self.extra_arguments = ["--IPKernelApp.exec_lines=from sys import exit, exit as quit"]
        os.environ[MARKED_STUDENT] = resources["nbgrader"]["student"]
        while True:
            try:
                return super().preprocess(deepcopy(nb), resources, km)
            except (CellTimeoutError, DeadKernelError) as error:
                if self._running is None:
                    raise
                died = isinstance(error, DeadKernelError)
                fault = "ended the kernel" if died else "never ended, and could not be interrupted"
                self.log.warning("Cell %d %s. Marking goes on without it", self._running + 1, fault)
                self._faults[self._running], self._running = f"This cell {fault}.", None

    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> Any:
        if words := self._faults.get(index):
            error = {"ename": "CellLeftOut", "evalue": words, "traceback": [words]}
            cell.outputs = [new_output("error", **error)]
            return cell, resources
        self._running = index
        done = super().preprocess_cell(cell, resources, index)
        self._running = None
        return done
