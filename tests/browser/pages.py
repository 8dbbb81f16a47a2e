"""Pages of hosts other than JupyterLab."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from .notebook import PATIENCE, collect_errors


def is_outside(url):
    return url.startswith("http") and urlsplit(url).hostname != "127.0.0.1"


def cut_off(page):
    """Stop every request that would leave this machine. Returns the list that collects them."""
    stopped = []

    def stop(route):
        stopped.append(route.request.url)
        route.abort()

    page.route(is_outside, stop)
    return stopped


@contextmanager
def new_page(browser, viewport=(1280, 800)):
    """A page with no cookies. An error in our JavaScript fails the `with` block at its end."""
    size = {"width": viewport[0], "height": viewport[1]}
    with browser.new_context(viewport=size, reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE * 1000)
        page, errors = context.new_page(), []
        collect_errors(page, errors)
        yield page
        assert errors == []
