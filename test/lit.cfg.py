# Run a folder with `lit test/FOLDER`. The tools come from ./build unless `-Dbuild=DIR` names another tree.
import os
import sys

import lit.formats

root = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
build = os.path.abspath(lit_config.params.get("build", os.path.join(root, "build")))
llvm_bin = lit_config.params.get("llvm_bin", "/usr/lib/llvm-22/bin")

config.name = "mfma"
config.test_format = lit.formats.ShTest()
config.suffixes = [".s", ".txt", ".test", ".hip"]
config.excludes = ["Inputs", "CMakeLists.txt"]
config.test_source_root = os.path.join(root, "test")
config.test_exec_root = os.path.join(build, "test", "lit")

config.environment["PATH"] = os.pathsep.join([os.path.join(build, "bin"), llvm_bin, os.environ["PATH"]])
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
# `not` passes on any status but 0, so a sanitizer's report must end in a signal.
for sanitizer in ("ASAN", "UBSAN", "TSAN"):
    config.environment[sanitizer + "_OPTIONS"] = "abort_on_error=1:halt_on_error=1"

config.substitutions += [("%python", sys.executable), ("%root", root), ("%build", build)]
if lit_config.params.get("sanitizers"):
    config.available_features.add("sanitizers")
