# The tarball and the .deb hold all that a user needs, under any prefix.
source "$(dirname "$0")/common.sh"

cpack --config "$build/CPackConfig.cmake" -B packages
prefix="$scratch/moved here"
mkdir "$prefix"
tar -xf packages/*.tar.gz -C "$prefix" --strip-components=1
library=$(find "$prefix" -name libmfma.so)

for tool in mfma-mc mfma-lint mfma-info mfma-xcheck; do
    "$prefix/bin/$tool" --version
    test -s "$prefix/share/man/man1/$tool.1"
    test -s "$prefix/share/zsh/site-functions/_$tool"
    test -s "$prefix/share/fish/vendor_completions.d/$tool.fish"
    source "$prefix/share/bash-completion/completions/$tool.bash"
done
for file in "$library" "$prefix"/bin/mfma-{mc,lint,info}; do
    readelf -d "$file" | not grep -E 'LLVM|PATH'
done
not grep -rIl -e "$build" -e "$root/" "$prefix"

# The library exports exactly what its headers declare.
diff <(nm -D --defined-only --format=just-symbols "$library" | sort) \
    <(cat "$prefix"/include/mfma/*.h | grep -zoP '\nMFMA_API[^(]*?\Kmfma_\w+(?=\()' | tr '\0' '\n' | sort)

use_tools "$prefix/bin"
"$prefix/bin/mfma-xcheck" "$prefix/share/doc/mfma/examples/gemm-gfx942.s"
use_from_cmake -DCMAKE_PREFIX_PATH="$prefix"

export PKG_CONFIG_PATH=${library%/*}/pkgconfig LD_LIBRARY_PATH=${library%/*}
eval "flags=($(pkg-config --cflags --libs mfma))"
cc -std=c99 -pedantic -Wall -Werror project/encode.c "${flags[@]}" -o encode
./encode 's_nop 1' | grep "$nop_encoding"
echo 'int main() { mfma_assembly_free(nullptr); }' | c++ -Wall -Werror -include mfma/mfma.h -xc++ - "${flags[@]}"

cp -r "$prefix/share/doc/mfma/examples/lit-suite" suite
PATH=$prefix/bin:$PATH lit suite | grep 'Passed: 2'

complete_last_word() {
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    "_${1//-/_}" || true
    echo "${COMPREPLY[*]}"
}
[[ $(complete_last_word mfma-mc -show-e) == -show-encoding ]]
[[ $(complete_last_word mfma-mc -mcpu = gfx94) == gfx942 ]]
[[ $(complete_last_word mfma-lint --format = s) == sarif ]]
[[ $(complete_last_word mfma-lint -I) == -I ]]
[[ $(complete_last_word mfma-lint -x as) == asm ]]
[[ $(complete_last_word mfma-info lay) == layout ]]

if [[ -f /etc/debian_version ]]; then
    dpkg-deb --field packages/*.deb Depends | grep libelf | not grep -i llvm
    dpkg-deb --extract packages/*.deb deb
    use_tools deb/usr/bin
fi
