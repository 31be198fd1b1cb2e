// RUN: %same-as-llvm -defsym given=0x10

.irp value, -1, 0, 1
.irp test, if, ifeq, ifne, ifge, ifgt, ifle, iflt
.\test \value
.byte 1
.else
.byte 0
.endif
.endr
.endr

.if 0

  .if never_evaluated
  .else
  .endif
  label: .endif
  /*
  .endif */
  ; .endif
.elseif given == 16
  .byte 2
.elseif never_evaluated
.else
  .byte 3
.endif

.IF 0
.ELSE
.BYTE 4
.ENDIF

.ifc a b , a b
.byte 5
.endif
.ifnc "a", a
.byte 6
.endif
.ifeqs "a", "a"
.byte 7
.endif
.ifnes "a", "a"
.byte 8
.endif
.ifb ; nothing
.byte 9
.endif

here:
.globl declared
.set alias, nowhere
.irp name, given, here, declared, alias, unknown, .amdgcn.next_free_vgpr
.ifdef \name
.ascii "\name"
.endif
.endr

.end
not assembled
