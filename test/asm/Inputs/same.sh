#!/bin/sh
# same.sh FILE SCRATCH FLAGS...: the object and the listing of FILE are llvm-mc's, byte for byte.
set -eu
file=$1 scratch=$2
shift 2
set -- -triple=amdgcn-amd-amdhsa -mcpu=gfx942 "$@" "$file"
llvm-mc -filetype=obj -o "$scratch.llvm.o" "$@"
mfma-mc -filetype=obj -o "$scratch.o" -no-lint "$@"
cmp "$scratch.llvm.o" "$scratch.o"
llvm-mc -show-encoding -o "$scratch.llvm.txt" "$@"
mfma-mc -show-encoding -o "$scratch.txt" "$@"
diff "$scratch.llvm.txt" "$scratch.txt"
