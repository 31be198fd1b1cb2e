#define LINE(text) text "\n"
LINE("s_nop 0")
"v_included\n"
