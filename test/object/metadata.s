// Scalars get LLVM's types, keys its order, and the listing its quotes.
// RUN: %python %S/Inputs/same_as_llvm.py asm,obj,hsaco %s -mcpu=gfx942

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels: []
amdhsa.printf: ['1:1:4:%d\n', "two\nlines"]
numbers: [0x10, 010, 0b11, 0o17, -5, -0, +3, "7", 127, 128, 65536, -33, -129, 18446744073709551615,
          18446744073709551616, -9223372036854775808, 1.5, 1e3, 1e-50, 0x1p3, 08, inf, nan, " 1", 0.0, ""]
tagged: [!str 7, !!str 8, !nil "", !float 1, !int 0x3, !bool true, !str true]
words: [yes, No, on, y, TRUE, False, true, false, null, ~, .inf, 1_000, "1 ", "1e", 1.5x, name, infix]
shapes: [[1, 2], [], {x: 1, b: [3]}, {}]
keys: {5: x, -3: y, true: z, 1.5: q, "a key:": 1, fifteen_chars15: 1, sixteen_chars_16: 1}
nothing:
quoted:
  - "a: b"
  - "it's"
  - "é"
  - float*
  - a b, c/d
  - -a
  - "\t\x01\x7f"
  - a string that is longer than thirty-one bytes, so that it needs a byte for its size
  - |
    one
    two
tabs:
	- {a: 1}
	-	[2]
comments:
  - a ; of the assembler
  - "a ; b" // another
  # of YAML
  - a # too
  - a /* but not this */ b
...
.end_amdgpu_metadata

// A second block is a second note. Macro arguments are replaced in it.
.macro describe name, size
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .symbol: \name\().kd
    .name: \name
    .args:
    - {.size: \size, .offset: 0, .value_kind: by_value, .is_const: true, .value_type: i32}
    .language: OpenCL C
    .kernarg_segment_size: \size
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 1
    .vgpr_count: 1
    .max_flat_workgroup_size: 256
.end_amdgpu_metadata
.endm
describe kernel, 4
s_endpgm
