# A lit suite of valid and invalid assembly. Copy this folder, add tests, and run `lit FOLDER`.
# mfma-mc must be on PATH. FileCheck and not come from PATH too, or else from -Dllvm_bin=DIR.
import os

import lit.formats

config.name = "kernels"
config.test_format = lit.formats.ShTest()
config.suffixes = [".s"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(os.path.abspath(__file__))
config.test_exec_root = os.path.abspath(lit_config.params.get("output", "lit-output"))

llvm_bin = lit_config.params.get("llvm_bin", "/usr/lib/llvm-22/bin")
config.environment["PATH"] = os.pathsep.join([os.environ["PATH"], llvm_bin])
