"""Rebuild the WebAssembly modules whose source has changed: all of them, or those named."""

import argparse
import sys

from dev import find_linker
from kernel_source import KERNELS, SECTION, Kernel, fingerprint, module_file

from spiderette_widget.rules.variants import VARIANTS, Rules


def stamp(rules: Rules, kernel: Kernel) -> bytes:
    """The custom section that ends a module: its size, its name, and the source's fingerprint."""
    contents = bytes([len(SECTION)]) + SECTION + fingerprint(rules, kernel)
    return bytes([0, len(contents)]) + contents


def is_stale(rules: Rules, kernel: Kernel) -> bool:
    file = module_file(rules, kernel)
    return not (file.exists() and file.read_bytes().endswith(stamp(rules, kernel)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="modules, such as spiderette-coach")
    parser.add_argument("--check", action="store_true", help="only fail if any is stale")
    options = parser.parse_args()
    stale = {
        file: (rules, kernel)
        for rules in VARIANTS.values()
        for kernel in KERNELS
        if (file := module_file(rules, kernel)).stem in (options.names or [file.stem])
        and is_stale(rules, kernel)
    }
    if options.check and stale:
        names = ", ".join(file.name for file in stale)
        sys.exit(f"Stale: {names}. Run `python scripts/dev.py kernels`.")
    for file, (rules, kernel) in stale.items():
        from kernel_modules import compile_module

        linker = find_linker() or sys.exit(
            "wasm-ld is missing. Run `python scripts/dev.py kernels`."
        )
        file.write_bytes(compile_module(rules, kernel, linker) + stamp(rules, kernel))
        print(f"{file.name}: {file.stat().st_size:,} bytes", flush=True)


if __name__ == "__main__":
    main()
