// A name from the file stays text: in a terminal, and in JSON.
// RUN: printf '"a\033[2J\377\\\\":\n.type "a\033[2J\377\\\\", @function\ns_endpgm\n' > %t.s
// RUN: mfma-info kernel -mcpu=gfx908 %t.s | FileCheck %s
// RUN: mfma-info kernel -mcpu=gfx908 %t.s -format=json | %python -m json.tool | FileCheck %s
// CHECK: a<1B>[2J<FF>\
