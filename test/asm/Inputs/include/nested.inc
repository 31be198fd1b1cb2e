.long 0x11, depth
.set depth, depth + 1
.if depth < 3
.include "nested.inc"
.endif
