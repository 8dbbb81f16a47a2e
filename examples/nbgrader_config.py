"""How nbgrader sets and marks the lessons. Run nbgrader in the folder that holds this file."""

from nbconvert.preprocessors import RegexRemovePreprocessor
from nbgrader.converters import Autograde, GenerateAssignment
from nbgrader.preprocessors import ClearSolutions, Execute, OverwriteCells

from spiderette_widget.search.grading import nbgrader_plugins as plugins
from spiderette_widget.search.grading import nbgrader_repairs as repairs

c = get_config()  # noqa: F821
c.CourseDirectory.course_id = "search"

# The student's copy has a blank for each solution, and loses the cells that explain the answers.
steps = GenerateAssignment.class_traits()["preprocessors"].default()
c.GenerateAssignment.preprocessors = [
    *(plugins.LeaveBlanks if step is ClearSolutions else step for step in steps),
    RegexRemovePreprocessor(patterns=[r"\s*\Z"], enabled=True),
]
c.ClearMarkScheme.enforce_metadata = False

# Work is collected from submissions/ASSIGNMENT/.
c.ZipCollectApp.collect_directory_structure = "{collect_step}/{assignment_id}"
c.ZipCollectApp.archive_directory = "submissions"
c.ZipCollectApp.collector_plugin = plugins.CollectByName

# A slip in one cell costs no more than that cell's marks.
ours = {OverwriteCells: repairs.RestoreCells, Execute: repairs.ExecuteAroundFaults}
for stage in "sanitize_preprocessors", "autograde_preprocessors":
    c.Autograde[stage] = [
        ours.get(step, step) for step in Autograde.class_traits()[stage].default()
    ]

# A check stops itself sooner, and says where it was. This ends a loop in any other cell.
c.Execute.timeout = 120
c.Execute.iopub_timeout = 30
c.OverwriteCells.add_missing_cells = True
# nbgrader would give no points to a right answer that prints a warning.
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = "^"

c.ExportApp.plugin_class = plugins.MarksByExercise
