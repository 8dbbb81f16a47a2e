"""Install the package as a stranger would, and then play, solve and run the command.

The environment is new, lies outside the checkout, and has no Node or compiler on its PATH.
"""

import argparse
import os
import shutil
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).resolve().parents[1]
TRIAL = Path(__file__).with_name("try_install.py")
BIN = "Scripts" if os.name == "nt" else "bin"


def run(*command: str | Path, cwd: Path, env: dict[str, str]) -> None:
    print("$", *command, flush=True)
    if subprocess.run(command, cwd=cwd, env=env, check=False).returncode:
        sys.exit("The install check failed, at the command above.")


def bare_environment(work: Path, *, git: bool) -> dict[str, str]:
    tools = work / "tools"
    tools.mkdir()
    if git:
        # Parts of git are shell scripts.
        for name in ("git", "git-upload-pack", "basename", "sed", "uname"):
            if found := shutil.which(name):
                (tools / name).symlink_to(found)
    leaks = ("PYTHON", "VIRTUAL_ENV", "JUPYTER", "SPIDERETTE")
    env = {name: value for name, value in os.environ.items() if not name.startswith(leaks)}
    return env | {"PATH": os.pathsep.join(map(str, (work / "venv" / BIN, tools)))}


def requirement(source: str, work: Path, env: dict[str, str]) -> str:
    if source == "git":
        return f"spiderette-widget @ git+{ROOT.as_uri()}"
    build = ("build", "--quiet", f"--{source}", "--python", sys.executable, "--out-dir", "dist")
    run(find_uv_bin(), *build, ROOT, cwd=work, env=env)
    return str(next((work / "dist").glob("spiderette_widget-*")))


def set_writable(folder: Path, writable: bool) -> None:
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            mode = path.stat().st_mode
            path.chmod(mode | stat.S_IWUSR if writable else mode & ~0o222)


def bound_by_permissions() -> list[str]:
    """A prefix for a command. Root may write anywhere until it gives up that capability."""
    if os.name == "nt":
        sys.exit("--read-only needs the permissions of Linux or macOS.")
    if os.geteuid() != 0:
        return []
    setpriv = shutil.which("setpriv") or sys.exit("As root, --read-only needs setpriv.")
    return [setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override"]


def check(options: argparse.Namespace, work: Path) -> None:
    uv, venv = find_uv_bin(), work / "venv"
    python = venv / BIN / "python"
    base = shutil.which(options.python) or sys.exit(f"There is no Python at {options.python}.")
    env = bare_environment(work, git=options.source == "git")
    run(uv, "venv", "--quiet", "--python", base, venv, cwd=work, env=env)
    install = [uv, "pip", "install", "--quiet", "--python", str(python)]
    # Linked files would share their permissions with uv's cache.
    install += ["--link-mode=copy"] * options.read_only
    if options.lowest:
        # Named here, the package's dependencies count as direct ones.
        install += ["--resolution=lowest-direct", "--requirements", str(ROOT / "pyproject.toml")]
    run(*install, requirement(options.source, work, env), cwd=work, env=env)

    home = work / "home"
    home.mkdir()
    env = {name: value for name, value in env.items() if not name.startswith("XDG_")}
    env |= {"HOME": str(home), "USERPROFILE": str(home), "SPIDERETTE_HOME": str(home / "games")}
    trial = shutil.copy(TRIAL, home)
    if not options.read_only:
        run(python, trial, cwd=home, env=env)
        return
    prefix = bound_by_permissions()
    set_writable(venv, False)
    try:
        run(*prefix, python, trial, "--read-only", cwd=home, env=env)
    finally:
        set_writable(venv, True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=("wheel", "sdist", "git"), help="git is the last commit")
    parser.add_argument("--python", default=sys.executable, help="the interpreter to install for")
    parser.add_argument("--lowest", action="store_true", help="the lowest declared dependencies")
    parser.add_argument(
        "--read-only", action="store_true", help="an install that cannot be written"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="spiderette-", ignore_cleanup_errors=True) as name:
        check(options, Path(name).resolve())


if __name__ == "__main__":
    main()
