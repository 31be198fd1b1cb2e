#define TEXT(...) #__VA_ARGS__
#define MOVE(n, ...) asm(OP " v" TEXT(n) ", 0" __VA_OPT__(:::) __VA_ARGS__)
#define UNUSED(n) asm("v_not_b32 v[" #n "+1], v" #n :: "v"(x##n))
#if defined(__gfx950__) || LEVEL > 1
MOVE(1, "v1");
#else
asm(TWICE("s_nop 0\n") ::: UNKNOWN);
#endif
