import subprocess
import sys
from unittest.mock import Mock

import pytest

from scripts import dev

from .browser.webdriver import programs_of


@pytest.fixture
def commands(monkeypatch):
    """A Debian with nothing installed, on which commands are only noted."""
    noted = []
    monkeypatch.delenv("SPIDERETTE_CHROMIUM", raising=False)
    monkeypatch.setenv("DEBIAN_FRONTEND", "dialog")
    monkeypatch.setattr(dev.shutil, "which", lambda name: name if name == "apt-get" else None)
    for runner in ("run", "run_beside_others"):
        monkeypatch.setattr(dev, runner, lambda *command: noted.append(" ".join(command)))
    return noted


def test_root_gets_debians_chromium(commands, monkeypatch):
    monkeypatch.setattr(dev, "is_root", lambda: True)
    dev.set_up_chromium()
    assert commands == ["apt-get update", "apt-get install --yes --no-install-recommends chromium"]


def test_anyone_else_is_told_the_command(commands, monkeypatch):
    monkeypatch.setattr(dev, "is_root", lambda: False)
    with pytest.raises(SystemExit, match="sudo apt-get install nodejs npm"):
        dev.set_up_node()
    assert commands == []


def test_root_gets_the_other_browsers_and_geckodriver_from_conda(commands, monkeypatch):
    def which(name):
        present = ["apt-get", "micromamba", "Xvfb", *["firefox-esr"] * bool(commands)]
        return name if name in present else None

    monkeypatch.setattr(dev, "is_root", lambda: True)
    monkeypatch.setattr(dev.shutil, "which", which)
    dev.set_up_other_browsers()
    assert commands[1].endswith("recommends firefox-esr webkit2gtk-driver chromium-headless-shell")
    assert commands[2].startswith("micromamba create")


def test_anyone_else_goes_on_without_the_other_browsers(commands, monkeypatch, capsys):
    monkeypatch.setattr(dev, "is_root", lambda: False)
    dev.set_up_other_browsers()
    assert commands == []
    assert "install firefox-esr webkit2gtk-driver xvfb" in capsys.readouterr().out


def test_a_missing_browser_is_skipped_with_a_reason_except_in_ci(commands, monkeypatch):
    monkeypatch.delenv(dev.EVERY_BROWSER, raising=False)
    with pytest.raises(pytest.skip.Exception, match="without firefox and geckodriver"):
        programs_of("Firefox")
    assert f"export {dev.EVERY_BROWSER}=1" in (dev.ROOT / ".ci" / "run").read_text()
    monkeypatch.setenv(dev.EVERY_BROWSER, "1")
    with pytest.raises(pytest.fail.Exception, match="without WebKitWebDriver and Xvfb"):
        programs_of("WebKit")


def test_set_up_is_repeated_only_when_its_recipe_changes(commands, monkeypatch, tmp_path):
    monkeypatch.setattr(dev, "ROOT", tmp_path)
    for recipe in ("old", "old", "new"):
        (tmp_path / "recipe").write_text(recipe)
        dev.run_once(tmp_path / "stamp", "recipe", "install", recipe)
    assert commands == ["install old", "install new"]


def test_playing_opens_copies_that_git_ignores(monkeypatch, tmp_path):
    assert f"/{dev.NOTEBOOKS.name}/" in (dev.ROOT / ".gitignore").read_text().split()
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    monkeypatch.setattr(dev, "set_up_venv", lambda: None)
    monkeypatch.setattr(dev, "set_up_python", lambda tools: None)
    monkeypatch.setattr(dev, "PYTHON", sys.executable)
    monkeypatch.setattr(dev, "NOTEBOOKS", tmp_path)
    monkeypatch.setattr(dev, "subprocess", Mock(run=subprocess.run))
    dev.main(["play", "--no-browser"])
    (command,), options = dev.subprocess.Popen.call_args
    assert "--LabApp.default_url=/lab/tree/play.ipynb" in command
    assert (options["cwd"], command[-1]) == (tmp_path, "--no-browser")
    assert (tmp_path / "play.ipynb").exists()


@pytest.mark.parametrize("quick", [True, False])
def test_only_the_quick_run_leaves_out_the_browser_and_the_slow_tests(commands, monkeypatch, quick):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setattr(dev, "set_up_node", lambda: "npm")
    monkeypatch.setattr(dev, "set_up_venv", lambda: None)
    monkeypatch.setattr(dev, "set_up_python", lambda tools: None)
    monkeypatch.setattr(dev, "set_up_chromium", lambda: commands.append("chromium"))
    monkeypatch.setattr(dev, "set_up_other_browsers", lambda: commands.append("others"))
    assert dev.main(["test", "--quick"] if quick else ["test"]) == 0
    assert "npm test" in commands
    assert ("chromium" in commands) == ("others" in commands) != quick
    assert ("--ignore=tests/browser -m not slow" in commands[-1]) == quick
    assert (" -m not " in commands[-1]) == quick


def test_a_check_beside_others_gives_its_exit_code_and_all_that_it_said(capfd):
    program = "import sys; print('found'); sys.exit('a fault')"
    assert dev.run_beside_others(sys.executable, "-uc", program) == 1
    assert capfd.readouterr().out.splitlines()[-2:] == ["found", "a fault"]
