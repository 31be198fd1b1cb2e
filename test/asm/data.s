// RUN: %same-as-llvm -I %S/Inputs/include

.byte 1, 255, -128
.short 2, -1
.2byte 3
.long 0xffffffff, -1
.quad -2
.octa 0x112233445566778899aabbccddeeff00, 5
.float 1, -2.5, 1e-45, inf, -nan, 0x1p3, 1e50
.double .1, nan
.dc.l 1
.dcb.w 2, 3
.ascii "a" "b", "\x41\101\t\"\\", "", "end\0"
.asciz "ab", ""
.uleb128 300, -1
.sleb128 -3, 64
.fill 2, 8, 0x12345678
.fill 1, 3, 0x12345678
.fill 2
.zero 3
.space 2, 1
.incbin "bytes.bin"
.incbin "bytes.bin", 2
.incbin "bytes.bin", 1, 3
.incbin "bytes.bin",, 2

// Code is padded with s_nop, unless a value is given.
.balign 4, 0
.p2align 6
.long 1
.balignw 16, 0x1234
.p2alignl 5, 0xbf810000
.p2align 8, 1, 8
.align 64
start:
.org start + 8, 1
. = . + 4

.set depth, 0
.include "nested.inc"
.include "nested.inc" // A comment here changes the empty lines of the listing.

// These sizes depend on later lines.
.data
.fill count, 4, 1
.space after - before, 2
.uleb128 after - before
before:
.zero 200
after:
.p2align 3
.set count, 3
