"""Turns a kernel into a WebAssembly module: Numba's LLVM IR is given that target, and is linked.

It is a side module, which brings no memory of its own. So Pyodide can load it as a shared library,
and wasmtime can give each search the memory that it needs.
"""

import os

os.environ["NUMBA_OPT"] = "0"  # The host's optimiser would bake in pointers of eight bytes.

import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
from kernel_forms import OPTIONS, pointers_of, register_source
from kernel_source import Kernel, entry_points

from spiderette_widget.rules.variants import Rules

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+sign-ext,+mutable-globals"


def compile_module(rules: Rules, kernel: Kernel, linker: str) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine("mvp", _FEATURES, 3, "pic", "default")
    functions = entry_points(rules, kernel)
    register_source()
    module = llvm.parse_assembly("")
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for name, function in functions.items():
        part = llvm.parse_assembly(_assembly(name, function, kernel.layout))
        part.triple, part.data_layout = module.triple, module.data_layout
        module.link_in(part)
    for thing in (*module.functions, *module.global_variables):
        if thing.name not in functions and not thing.is_declaration:
            thing.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_unrolling = False  # The loops are short, and a smaller module loads sooner.
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.o").write_bytes(machine.emit_object(module))
        options = ["--shared", "--experimental-pic", "--strip-all", "-o", "kernel.wasm"]
        subprocess.run([linker, *options, "kernel.o"], cwd=folder, check=True)
        return Path(folder, "kernel.wasm").read_bytes()


def _with_attributes(head: re.Match[str]) -> str:
    """No function is given one array twice. With no C library, no loop may become a `memset`."""
    return head[1].replace("ptr %arg.", "ptr noalias %arg.") + ' nounwind "no-builtins" {'


def _assembly(name: str, function: Any, layout: Any) -> str:
    """An entry point and all that it calls. It takes a table of addresses, and a number."""
    bare: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    compiled: Any = numba.njit((pointers_of(layout), numba.int64), **OPTIONS, **bare)(function)
    result = compiled.overloads[compiled.signatures[0]]
    text = re.sub(r"target (datalayout|triple).*", "", result.library.get_llvm_str())
    text = re.sub(r"(?m)^(define .*\))[^()\n]*\{$", _with_attributes, text)
    text = re.sub(r"(call <4 x i32> @)pair_products", r"\1llvm.wasm.dot", text)
    # No index is negative, so a constant one can be part of the instruction that loads it.
    text = re.sub(r"getelementptr (i\d)", r"getelementptr nuw \1", text)
    places = range(len(layout._fields))
    loads = "".join(
        f"%at{n} = getelementptr ptr, ptr %table, i32 {n}\n%array{n} = load ptr, ptr %at{n}\n"
        for n in places
    )
    arrays = "".join(f"ptr %array{n}, " for n in places)
    return f"""{text}
        declare <4 x i32> @llvm.wasm.dot(<8 x i16>, <8 x i16>)
        define i32 @{name}(ptr %table, i32 %number) nounwind "no-builtins" {{
          %result = alloca i64
          %exception = alloca ptr
          %wide = sext i32 %number to i64
          {loads}
          call i32 @"{result.fndesc.mangled_name}"(ptr %result, ptr %exception, {arrays}i64 %wide)
          %answer = load i32, ptr %result
          ret i32 %answer
        }}"""
