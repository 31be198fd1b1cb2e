// RUN: %same-as-llvm

.macro show a, b=default
.ascii "[\a|\b]"
.endm
show 1, 2
show 1 2
show 1 + 2 3
show a -b
show a- b
show a %b
show v[0:1] s1
show (a, b) c
show "a b" ""
show , x
show x,
show b=1, a = 2
show 1 == 2
show 1.5e 0x

.macro rest first:req others:vararg
.byte \first
.ifnb \others
rest \others
.endif
.endm
rest 1, 2, 3 ; a comment

// Text is substituted, not tokens.
.macro join n
v_mov_b32 v\n, 1\n\()0
label\n\()_\@:
.long \+
.endm
join 1
join 2

.macro count_down n
.if \n == 0
.exitm
.endif
.long \n
count_down (\n-1)
.endmacro
count_down 5

// .exitm leaves the innermost repetition.
.macro once
.rept 3
.long 1
.exitm
.endr
.long 2
.endm
once

.macro define name
.macro \name value
.short \value, 0
.endm
.endm
define inner
inner 4
.purgem inner
define inner

// A macro hides a directive or an instruction of its name.
.macro .int value
.long \value + 1
.endm
.macro s_sleep value
s_nop \value
.endm
.int 1
s_sleep 2

.macro many a b c d e f g h i j k l m n o p q r s=9
.long \a, \r, \s
.endm
many 1, r=2

.altmacro
.macro alternate number text
.long number
.ascii "\text&!"
.endm
.set four, 4
alternate %four+1, <a !> b>
.noaltmacro

.rept 2
.rept 2
.long \+
.endr
/*
.endr
*/
.endr
.rept 0
not assembled
.endr
.irp value, 1,,2,
.long 1\value, \@
.endr
.irpc digit, 123
.long \digit
.endr
