// RUN: not mfma-lint -mcpu=gfx942 %s 2>&1 | %expect %s --check-prefixes=BODY,BARE
// RUN: not mfma-lint -mcpu=gfx942 -I %S/Inputs/include '-DFROM_FLAG(n)="v_flag_" #n' %s 2>&1 | %expect %s --check-prefixes=BODY,FLAGS
#include <no/such/header.h>
#include <names.h>

void f()
{
    asm volatile(
#include "Inputs/body.inc"
    );
    // BODY-DAG: body.inc:3:2: error: {{.*}}v_included
    asm volatile(SLEEP " 1");
    // BARE-DAG: :[[#@LINE-1]]:5: note: not checked: SLEEP in its text is not defined here; use -I or -D
    // FLAGS-DAG: names.h:3:16: error: invalid instruction, did you mean: s_sleep?
    asm volatile(FROM_FLAG(7));
    // BARE-DAG: :[[#@LINE-1]]:5: note: not checked: FROM_FLAG in its text
    // FLAGS-DAG: :[[#@LINE-2]]:{{.*}} error: {{.*}}v_flag_7
    asm volatile(
#include "missing.inc"
    );
    // BODY-DAG: :[[#@LINE-3]]:5: note: not checked: it includes "missing.inc", which cannot be read
}
