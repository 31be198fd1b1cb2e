# A project fetches mfma from a git URL, without LLVM. What it installs still works with every tree gone.
source "$(dirname "$0")/common.sh"

mkdir origin
cp -r "$root"/{CMakeLists.txt,README.md,CHANGELOG.md,LICENSE,cmake,docs,examples,grammar,include,src,tools} origin
git -C origin init -q -b main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -q -m 'A copy'

use_from_cmake -DMFMA_URL="file://$scratch/origin" -DMFMA_INSTALL=ON -DCMAKE_BUILD_TYPE=Debug \
    -DMFMA_LLVM_CONFIG=/bin/false -DMFMA_XCHECK=ON
use_tools project/build/_deps/mfma-build/bin

cmake --install project/build --prefix prefix
rm -rf origin project
test ! -e prefix/bin/mfma-xcheck
use_tools prefix/bin
use_from_cmake -DCMAKE_PREFIX_PATH="$scratch/prefix"
