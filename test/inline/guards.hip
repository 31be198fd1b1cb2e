// Each statement is checked for the targets that compile it.
// RUN: not mfma-lint -mcpu=gfx908,gfx90a,gfx942,gfx950 %s 2>&1 | %expect %s --check-prefixes=CHECK,BOTH
// RUN: not mfma-lint -mcpu=gfx908,gfx90a,gfx942,gfx950 -DLEVEL=2 -DUSE_MAC %s 2>&1 | %expect %s --check-prefixes=CHECK,SET
#ifndef GUARDS_H
#define GUARDS_H

#if defined(__gfx942__) || defined(__gfx950__)
#define COHERENT "sc0 sc1"
#define NEW_CDNA 1
#else
#define COHERENT "glc"
#define NEW_CDNA 0
#endif

void f(float *p, float x)
{
    asm volatile("global_store_dword %0, %1, off " COHERENT ::"v"(p), "v"(x) : "memory");
#if NEW_CDNA && UNKNOWN
    asm volatile("buffer_inv sc1");
#elif !NEW_CDNA
    asm volatile("buffer_wbinvl1");
#endif
#if __gfx950__
    asm("v_cvt_pk_bf16_f32 %0, %0, %0" : "+v"(x));
#endif
#if 0 && UNKNOWN || defined(__gfx1100__) || defined __GFX12__ || __CUDA_ARCH__ >= 800
    asm("v_never_compiled");
#elif defined(__gfx90a__) || defined(__gfx94__)
    asm("v_some_targets");
    // CHECK: :[[#@LINE-1]]:{{.*}} error: {{.*}} (on gfx90a, gfx942 and gfx950)
#endif

    // An include guard decides nothing.
    asm("v_cvt_pk_fp8_f32 %0, %0, %0" : "+v"(x));
    // CHECK: :[[#@LINE-1]]:{{.*}} error: instruction not supported on this GPU{{.*}}gfx908

    // Both sides of an undecided condition are read, between statements and inside one.
#if LEVEL > 1
    asm("v_high_level");
    // CHECK: :[[#@LINE-1]]:{{.*}} error:
#else
    asm("v_low_level");
    // BOTH: :[[#@LINE-1]]:{{.*}} error:
#endif
    asm("s_nop 0\n"
#ifdef LEVEL
        "v_with_level\n"
    // CHECK: :[[#@LINE-1]]:{{.*}} error:
#else
        "v_without_level\n"
    // BOTH: :[[#@LINE-1]]:{{.*}} error:
#endif
    );

    // The text and the operands are read under the same assumption.
    asm(
#ifdef WIDE
        "v_mov_b32 %0, %1"
#else
        "v_mov_b32 %0, 0"
#endif
        : "=v"(x)
#ifndef WIDE
#else
        : "v"(x)
#endif
    );

    // The condition may be what keeps this from the targets that lack it.
#ifdef USE_MAC
    asm("v_mac_f32 %0, %0, %0" : "+v"(x));
    // SET: :[[#@LINE-1]]:{{.*}} error: instruction not supported on this GPU{{.*}}gfx942
    // BOTH: :[[#@LINE-2]]:5: note: not checked for every target: it is code for gfx908 and gfx90a
#endif
}
#endif
