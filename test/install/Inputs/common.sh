# Shared by the install tests, which work in a folder outside the checkout and without the build's tools.
set -euxo pipefail
root=$1
build=$2
PATH=${PATH#"$build/bin:"}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

nop_encoding='s_nop 1 *; encoding: \[0x01,0x00,0x80,0xbf\]'

# Assembles and lints an example with the tools in a folder, and one that lacks a wait.
use_tools() {
    "$1/mfma-mc" -filetype=hsaco "$root/examples/gemm-gfx942.s" -o gemm.hsaco
    "$1/mfma-lint" gemm.hsaco
    "$1/mfma-info" kernel gemm.hsaco | grep gemm
    not "$1/mfma-lint" "$root/examples/missing-wait.s" 2>&1 | grep '\[hazard-'
}

# Builds examples/cmake-project in ./project/build, with the CMake arguments given.
use_from_cmake() {
    rm -rf project
    cp -r "$root/examples/cmake-project" project
    cmake -S project -B project/build "$@"
    cmake --build project/build -j 2
    ctest --test-dir project/build --no-tests=error --output-on-failure
    project/build/encode 's_nop 1' | grep "$nop_encoding"
    llvm-objdump -d project/build/square.hsaco | grep -c 'v_mfma.* v\[4:7\], v1, v1' | grep -x 2

    # A change to an included file assembles the kernel again.
    sed -i 's/ones, 1/ones, 3/' project/registers.inc
    cmake --build project/build --target square
    llvm-objdump -d project/build/square.hsaco | grep -c 'v_mfma.* v\[4:7\], v3, v3' | grep -x 2
}
