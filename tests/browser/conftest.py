from contextlib import ExitStack
from functools import partialmethod

import pytest

from .lab import Lab, start_browser, start_server


class ThriftyLab(Lab):
    """A test that needs a page which has shown nothing before says `reuse=False`."""

    open = partialmethod(Lab.open, reuse=True)


@pytest.fixture(scope="session")
def server():
    with start_server() as running:
        yield running


# Playwright keeps an event loop running in the main thread, which other tests cannot share.
@pytest.fixture(scope="package")
def browser():
    with start_browser(light=True) as running:
        yield running


@pytest.fixture(scope="package")
def lab(server, browser):
    """For a notebook that several tests share: `with lab.open(cells) as notebook: yield ...`."""
    return ThriftyLab(server, browser)


@pytest.fixture
def open_notebook(lab):
    """`lab.open`, for a notebook that closes with the test."""
    with ExitStack() as stack:
        yield lambda *cells, **options: stack.enter_context(lab.open(*cells, **options))


@pytest.fixture(autouse=True)
def no_page_errors(request):
    uses_lab = "lab" in request.fixturenames
    notebooks = request.getfixturevalue("lab").notebooks if uses_lab else []
    yield
    for notebook in notebooks:
        notebook.check_errors()
