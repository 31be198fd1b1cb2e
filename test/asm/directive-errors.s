// Each faulty line gets one error, and the lines of a faulty block get none of their own.
// RUN: not mfma-mc -mcpu=gfx942 -filetype=null %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:

.lnog 1
// CHECK: :[[@LINE-1]]:1: error: unknown directive: did you mean .long?
.TEXT
// CHECK: :[[@LINE-1]]:1: error: unknown directive: write it in lower case, .text
.byte 256
// CHECK: :[[@LINE-1]]:7: error: out of range literal value: 256 does not fit in 8 bits
.byte 1 2
// CHECK: :[[@LINE-1]]:9: error: unexpected token
.ascii "\q"
// CHECK: :[[@LINE-1]]:8: error: invalid escape sequence
.set a
// CHECK: :[[@LINE-1]]:7: error: expected comma
.set 1, 2
// CHECK: :[[@LINE-1]]:6: error: expected identifier
label:
label:
// CHECK: :[[@LINE-1]]:1: error: symbol 'label' is already defined
// CHECK: :[[@LINE-3]]:1: note: the first definition is here
label = 1
// CHECK: :[[@LINE-1]]:9: error: redefinition of 'label'
.globl .Llocal
// CHECK: :[[@LINE-1]]:8: error: non-local symbol required
.type label, @thing
// CHECK: :[[@LINE-1]]:15: error: unsupported attribute
.balign 3
// CHECK: :[[@LINE-1]]:9: error: alignment must be a power of 2
.space -1
// CHECK: :[[@LINE-1]]:8: error: invalid number of bytes
.org -4
// CHECK: :[[@LINE-1]]:6: error: invalid .org offset '-4'
.section .a, "q"
// CHECK: :[[@LINE-1]]:14: error: unknown flag
.section .rodata, "aw"
// CHECK: :[[@LINE-1]]:1: error: changed section flags for .rodata, expected: 0x2
.bss
.long 1
// CHECK: :[[@LINE-1]]:1: error: BSS section '.bss' cannot have non-zero bytes
.text
.subsection 1
// CHECK: :[[@LINE-1]]:13: error: subsections are not supported
.popsection
// CHECK: :[[@LINE-1]]:12: error: .popsection without corresponding .pushsection
.include "absent.inc"
// CHECK: :[[@LINE-1]]:10: error: Could not find include file 'absent.inc'
.include "directive-errors.s"
// CHECK: :[[@LINE-1]]:10: error: Could not find include file 'directive-errors.s': it lies beside this file{{.*}}add -I
.loc 1 2
// CHECK: :[[@LINE-1]]:6: error: unassigned file number
.cfi_endproc
// CHECK: :[[@LINE-1]]:1: error: this directive must appear between
.if 1 / 0
// CHECK: :[[@LINE-1]]:5: error: expected absolute expression: division by zero
.endif
.else
// CHECK: :[[@LINE-1]]:1: error: Encountered a .else
.rept -1
// CHECK: :[[@LINE-1]]:7: error: Count is negative
  not reported
.endr
.macro twice a a
// CHECK: :[[@LINE-1]]:17: error: macro 'twice' has multiple parameters named 'a'
  not reported
.endm
.macro pair first:req, second
  v_mov_b32 v0, \first
.endm
pair
// CHECK: :[[@LINE-1]]:5: error: missing value for required parameter 'first' in macro 'pair'
pair 1, 2, 3
// CHECK: :[[@LINE-1]]:12: error: too many positional arguments: macro 'pair' takes 2
pair third=1
// CHECK: :[[@LINE-1]]:6: error: parameter named 'third' does not exist for macro 'pair'
pair first=1 2
// CHECK: :[[@LINE-1]]:14: error: cannot mix positional and keyword arguments
pair (1
// CHECK: :[[@LINE-1]]:8: error: unbalanced parentheses in macro argument
pair 1+
// CHECK: :[[@LINE-13]]:23: error: unknown token in expression
// CHECK: :[[@LINE-2]]:1: note: while in macro instantiation of pair
.warning "careful"
// CHECK: :[[@LINE-1]]:1: warning: careful [user-warning]
.error "stop"
// CHECK: :[[@LINE-1]]:1: error: stop [user-error]
.if 1
// CHECK: :[[@LINE-1]]:1: error: unmatched .ifs or .elses
