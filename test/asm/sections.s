// RUN: %same-as-llvm

.text
.long .later + 4, .Lstring, .Lstring + 1
.section .rodata, #alloc
.long 1
.bss
.p2align 4
.zero 9
.section .text.inline, "axG", @progbits, inline, comdat
inline: s_nop 0
.p2align 4
.section .data.inline, "awG", @progbits, inline, comdat
.quad inline
.section .twice, "a", @progbits, unique, 1
.byte 1
.section .twice, "a", @progbits, unique, 2
.byte 2
.previous
.byte 3
.pushsection .later, "3"
.byte 4
.popsection
.byte 5
.section .strings, "aMS", @progbits, 1
.asciz "a"
.Lstring: .asciz "b"
.section .ordered, "ao", @progbits, inline
.section .init_array.5
.quad inline
.section .note.GNU-stack, "", @progbits
.ident "one"
.ident "two"
.file "source.c"
