import sys

from spiderette_widget.analysis.progress import progress_bar


def test_in_jupyterlite_the_bar_is_a_widget_and_writes_no_error_text(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pyodide_kernel", object())
    with progress_bar(total=2, mininterval=0) as bar:
        bar.update()
        assert bar.container.children[1].value == 1
    assert capsys.readouterr().err == ""
