"""Set the project up, and then play, test or build it. Needs only Python's standard library.

python scripts/dev.py play [JUPYTERLAB OPTIONS]   open the table in JupyterLab
python scripts/dev.py test                        run the checks, as CI does
python scripts/dev.py test --quick                leave out the browser and the slow tests
python scripts/dev.py test PYTEST ARGUMENTS       run only those tests
python scripts/dev.py kernels                     rebuild the WebAssembly modules that are stale
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
NOTEBOOKS = ROOT / "notebooks"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 18
QUICK = ("--ignore=tests/browser", "-m", "not slow")

CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%LOCALAPPDATA%\Chromium\Application\chrome.exe",
    r"%LOCALAPPDATA%\Google\Chrome\Application\chrome.exe",
    r"%PROGRAMFILES%\Google\Chrome\Application\chrome.exe",
    r"%PROGRAMFILES(X86)%\Microsoft\Edge\Application\msedge.exe",
)
# The programs that the tests of each other browser need, and the Debian package of each.
OTHER_BROWSERS: dict[str, dict[str, str | None]] = {
    "Firefox": {"firefox": "firefox-esr", "geckodriver": None},
    "WebKit": {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"},
}
# A program and its Debian package. The tests take half as long in it as in the whole of Chromium.
HEADLESS_SHELL = "chromium-headless-shell"
GECKODRIVER = VENV / "geckodriver"
EVERY_BROWSER = "SPIDERETTE_EVERY_BROWSER"
PACKAGES = {
    "Node.js": {
        "apt-get": "nodejs npm",
        "dnf": "nodejs npm",
        "pacman": "nodejs npm",
        "brew": "node",
        "winget": "OpenJS.NodeJS.LTS",
    },
    "Chromium": {
        "apt-get": "chromium",
        "dnf": "chromium",
        "pacman": "chromium",
        "brew": "--cask google-chrome",
        "winget": "Google.Chrome",
    },
    "LLVM's linker": {
        "apt-get": "lld",
        "dnf": "lld",
        "pacman": "lld",
        "brew": "lld",
        "winget": "LLVM.LLVM",
    },
    "Python's venv module": {"apt-get": f"python3.{sys.version_info.minor}-venv"},
}
INSTALLERS = {
    "apt-get": "sudo apt-get update && sudo apt-get install",
    "dnf": "sudo dnf install",
    "pacman": "sudo pacman -S",
    "brew": "brew install",
    "winget": "winget install",
}


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def heading(command: tuple[str, ...]) -> str:
    return f"\n$ {Path(command[0]).stem} {' '.join(command[1:])}"


def run(*command: str) -> int:
    print(heading(command), flush=True)
    return subprocess.run(command, cwd=ROOT, check=False).returncode


def run_beside_others(*command: str) -> int:
    """Its output is shown at its end, in one piece."""
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    sys.stdout.buffer.write(f"{heading(command)}\n".encode() + done.stdout)
    sys.stdout.buffer.flush()
    return done.returncode


def must(*command: str) -> None:
    if run(*command):
        sys.exit("Set-up stopped, because the command above failed.")


def install(program: str) -> None:
    """Install Debian's package when root. Otherwise stop, and say which command would."""
    packages = PACKAGES[program]
    installer = next(filter(shutil.which, packages), None)
    if installer is None:
        sys.exit(f"{program} is missing. Install it, put it on PATH and run this again.")
    if installer != "apt-get" or not is_root():
        command = f"{INSTALLERS[installer]} {packages[installer]}"
        sys.exit(f"{program} is missing. Install it, and run this again:\n\n    {command}\n")
    if not apt_installs(packages[installer].split()):
        sys.exit("Set-up stopped, because the command above failed.")


def apt_installs(packages: list[str]) -> bool:
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    command = ("apt-get", "install", "--yes", "--no-install-recommends", *packages)
    return not (run("apt-get", "update") or run(*command))


def run_once(stamp: Path, recipe: str, *command: str) -> None:
    """Run a set-up command, unless it has succeeded here since the file `recipe` last changed."""
    digest = hashlib.sha256(os.fsencode(ROOT) + (ROOT / recipe).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        must(*command)
        stamp.write_text(digest)


def set_up_venv() -> None:
    if not shutil.which("pip", path=BIN) or not Path(PYTHON).exists():
        probe = subprocess.run([sys.executable, "-c", "import ensurepip"], capture_output=True)
        if probe.returncode:
            install("Python's venv module")
        must(sys.executable, "-m", "venv", "--clear", str(VENV))
    # Node would otherwise go by the project's package.json, and fail on JupyterLab's own scripts.
    (VENV / "package.json").write_text('{"type": "commonjs"}\n')
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    # A "python3" kernel in the user's own Jupyter folder would not have the package.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"


def set_up_python(*, tools: bool) -> None:
    tools = tools or (VENV / "dev.stamp").exists()
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--editable")
    stamp, target = ("dev.stamp", ".[dev]") if tools else ("play.stamp", ".")
    run_once(VENV / stamp, "pyproject.toml", *pip, target)


def set_up_node() -> str:
    """Returns the path of npm, which Windows cannot start by its bare name."""
    if not (shutil.which("node") and shutil.which("npm")):
        install("Node.js")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"The tests need Node.js {OLDEST_NODE} or later, and PATH has {version}.")
    npm = shutil.which("npm") or "npm"
    stamp = ROOT / "node_modules" / ".stamp"
    run_once(stamp, "package-lock.json", npm, "ci", "--no-audit", "--no-fund")
    return npm


def find_chromium() -> str | None:
    """The browser that SPIDERETTE_CHROMIUM names, or else the system's."""
    named = os.environ.get("SPIDERETTE_CHROMIUM")
    paths = (shutil.which(os.path.expandvars(name)) for name in ([named] if named else CHROMIUMS))
    return next(filter(None, paths), None)


def set_up_chromium() -> None:
    if find_chromium():
        return
    if named := os.environ.get("SPIDERETTE_CHROMIUM"):
        sys.exit(f"SPIDERETTE_CHROMIUM is {named}, which is no program.")
    install("Chromium")


def find_program(name: str) -> str | None:
    """On PATH, or where `set_up_other_browsers` or Debian puts it."""
    # Debian's `firefox` is a script, which geckodriver does not take for a browser.
    places = (f"{name}-esr", name, str(GECKODRIVER / "bin" / name))
    return next(filter(None, map(shutil.which, places)), None)


def set_up_other_browsers() -> None:
    """Get what can be had here. The tests of a browser that is still missing skip themselves."""
    needs = {name: package for each in OTHER_BROWSERS.values() for name, package in each.items()}
    needs[HEADLESS_SHELL] = HEADLESS_SHELL
    packages = [package for name, package in needs.items() if package and not find_program(name)]
    if packages and shutil.which("apt-get"):
        if is_root():
            apt_installs(packages)
        else:
            print(f"To test in every browser: {INSTALLERS['apt-get']} {' '.join(packages)}")
    if find_program("firefox") and not find_program("geckodriver"):
        # Debian has no package of it.
        if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
            channel = ("--override-channels", "--channel=conda-forge")
            run(conda, "create", "--yes", f"--prefix={GECKODRIVER}", *channel, "geckodriver")
        else:
            print("To test Firefox too, put geckodriver on PATH.")


def find_linker() -> str | None:
    return shutil.which("wasm-ld")


def set_up_linker() -> None:
    if not find_linker():
        install("LLVM's linker")


def kernels(names: list[str]) -> int:
    set_up_venv()
    set_up_linker()
    set_up_python(tools=True)
    return run(PYTHON, "scripts/build_kernels.py", *names)


def play(options: list[str]) -> int:
    set_up_venv()
    set_up_python(tools=False)
    # JupyterLab saves a notebook as it is used, so it gets copies, which git ignores.
    must(PYTHON, "-m", "spiderette_widget", "lab", str(NOTEBOOKS), "--copy-only")
    # As in `spiderette lab`: labconfig/ there keeps JupyterLab from asking about its news.
    folders = (os.environ.get("JUPYTER_CONFIG_PATH"), str(ROOT / "spiderette_widget" / "cli"))
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))
    command = [PYTHON, "-m", "jupyterlab", "--LabApp.default_url=/lab/tree/play.ipynb"]
    server = subprocess.Popen(command + ["--allow-root"] * is_root() + options, cwd=NOTEBOOKS)
    while True:
        try:
            return server.wait()
        except KeyboardInterrupt:
            continue  # JupyterLab got the Ctrl+C too, and asks whether to stop.


def test(arguments: list[str]) -> int:
    quick = "--quick" in arguments
    arguments = [word for word in arguments if word != "--quick"]
    # The tests start Python hundreds of times, and each would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    npm = set_up_node()
    set_up_venv()
    with ThreadPoolExecutor() as pool:
        installing = pool.submit(set_up_python, tools=True)
        if not quick:
            set_up_linker()
            set_up_chromium()
            set_up_other_browsers()
        installing.result()
    pytest = (PYTHON, "-m", "pytest", "-rfEs", *(QUICK if quick else ()))
    if arguments:
        return run(*pytest, *arguments)
    # The one that takes a minute in a new clone starts first.
    checks = {
        "Python types": (PYTHON, "-m", "mypy"),
        "Python lint": (PYTHON, "-m", "ruff", "check"),
        "Python format": (PYTHON, "-m", "ruff", "format", "--check"),
        "layers": (str(BIN / "lint-imports"), "--no-cache"),
        "JavaScript lint": (npm, "exec", "--no", "--", "biome", "check"),
        "JavaScript types": (npm, "exec", "--no", "--", "tsc"),
        "JavaScript tests": (npm, "test"),
        "bundles": ("node", "scripts/bundle.js", "--check"),
        "kernels": (PYTHON, "scripts/build_kernels.py", "--check"),
    }
    started = time.monotonic()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        running = {name: pool.submit(run_beside_others, *words) for name, words in checks.items()}
    codes = {name: future.result() for name, future in running.items()}
    codes["tests"] = run(*pytest, "--numprocesses=auto", "--maxprocesses=4", "--durations=10")
    failed = [name for name, code in codes.items() if code]
    outcome = f"Failed: {', '.join(failed)}" if failed else f"Every {'quick ' * quick}check passed"
    print(f"\n{outcome} ({time.monotonic() - started:.0f} s)")
    return 1 if failed else 0


def main(words: list[str]) -> int:
    commands = {"play": play, "test": test, "kernels": kernels}
    if not words or words[0] not in commands:
        print(__doc__)
        return 0 if words[:1] in (["-h"], ["--help"]) else 2
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Run this with Python 3.11 or later, not {sys.version.split()[0]}.")
    try:
        return commands[words[0]](words[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
