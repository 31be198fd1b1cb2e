#include "vocabulary.h"

#include <stdlib.h>

// clang-format off
static const struct {
    const char *name, *pattern;
} named_patterns[] = {
    { "inline", "{%0..64%|%0..8%|-%1..16%|%inline_float%|%inline_float%}" },
    { "inline_float", "{0.5|-0.5|1.0|-1.0|2.0|-2.0|4.0|-4.0|0.15915494|0.0}" },
    { "integer_edge", "{0|1|-1|2|7|8|15|16|-16|-17|31|32|63|64|65|127|128|255|256|4095|4096|-4096|-4097|8191|8192"
                      "|0x7fff|0x8000|0xffef|0xfff0|0xffff|0x10000|0x10001|-32768|-32769|-65536|0xfffff|0x100000"
                      "|-0x100000|-0x100001|0x1fffff|0x7fffffff|0x80000000|0xffff0000|0xffff8000|0xffffffef"
                      "|0xfffffff0|0xffffffff|0x100000000|0x100000001|-0x80000000|-0x80000001|-0xffffffff"
                      "|0x7fffffffffffffff|0x8000000000000000|0xffffffff00000000|0xffffffff80000000"
                      "|0xffffffffffffffef|0xfffffffffffffff0|0xffffffffffffffff}" },
    /* The inline floats as f16, bf16, f32 and f64, and packed. */
    { "float_bits", "{0x3800|0xb800|0x3c00|0xbc00|0x4000|0xc000|0x4400|0xc400|0x3118|0xb118|-0x4400"
                    "|0x3f00|0x3f80|0xbf80|0x4080|0xc080|0x3e22|0x3e23"
                    "|0x3f000000|0x3f800000|0xbf800000|0x40000000|0xc0800000|0x3e22f983|0xbe22f983|-0x40800000"
                    "|0x3ff00000|0x3fe0000000000000|0x3ff0000000000000|0xc010000000000000|0x3fc45f306dc9c882"
                    "|0x4008000000000000|0x3ff0000000000001|0xffffffffbf800000"
                    "|0x3c003c00|0x3c000000|0xffffbc00|0x3f803f80|0x00400040|0x3f8000003f800000}" },
    { "float_edge", "{-0.0|0.1|1.5|3.0|-3.0|8.0|64.0|0.25|0.1592|0.159|-0.15915494|0.15915494309189532|1.0001"
                    "|1.00000001|3.1415926|65504.0|65519.0|65520.0|-65536.0|6.1e-5|5.97e-8|1.0e-8|1.0e10|3.38e38"
                    "|3.4028235e38|3.5e38|1.18e-38|1.0e-40|1.4e-45|1.0e-50|1.0e300|4.9e-324|1.0e400"
                    "|1.|.5|1e0|4.0E+0|0x1p0|0x1.8p1|-0x1p-1}" },
    { "digit", "{0|1|2|3|4|5|6|7|8|9|a|b|c|d|e|f}" },
    { "literal", "{%65..65535%|-%17..32768%|0x%digit%%digit%%digit%%digit%%digit%%digit%%digit%%digit%"
                 "|{|-}%0..300%.%0..999%}" },
    { "expression", "{1+1|2*32|(65-1)|1<<6|~0|-(3)|!0|0b101|017|0X1F|10h|'a'|7&3|1\\|2|1==1|64+1|+1|-1>>60|(1)}" },
    { "symbol", "{sym|sym+4|-sym|sym-other|sym@rel32@lo+4|sym@abs32@hi|sym@gotpcrel32@lo|(sym)|1+sym|V1|v|off}" },
    { "constant", "{%inline%|%inline%|%inline%|%integer_edge%|%integer_edge%|%float_bits%|%float_edge%|%literal%"
                  "|%expression%}" },
    { "special", "{vcc|vcc_lo|vcc_hi|exec|exec_lo|exec_hi|m0|flat_scratch|flat_scratch_lo|flat_scratch_hi"
                 "|xnack_mask|xnack_mask_lo|xnack_mask_hi|scc|src_scc|vccz|src_vccz|execz|src_execz"
                 "|shared_base|src_shared_base|src_shared_limit|private_base|src_private_base|src_private_limit"
                 "|pops_exiting_wave_id|src_pops_exiting_wave_id|lds_direct|src_lds_direct|null|tba|tma_lo|pc"
                 "|[vcc_lo,vcc_hi]|[exec_lo, exec_hi]|[flat_scratch_lo,flat_scratch_hi]|[m0]|[vcc]|off}" },
    { "bad_register", "{v[3:0]|v[0:12]|a[254:257]|v256|s102|s104|s106|ttmp16|v[0:1|v[0:]|v[]|v[-1]|v[sym]|v[1.0]"
                      "|[v0,v2]|[v1,v0]|[v0,a1]|[s0,1]|[v[0:1],v[2:3]]|[]|[vcc_hi,vcc_lo]|v0.l|v1.h|v4294967296}" },
    /* Each @ stands for the operand. */
    { "wrapped", "{-@|\\|@\\||-\\|@\\||abs(@)|neg(@)|-abs(@)|neg(abs(@))|neg(\\|@\\|)|sext(@)}" },
    { "badly_wrapped", "{lit(@)|lit(@)|-lit(@)|\\|lit(@)\\||abs(lit(@))|neg(lit(@))|sext(lit(@))|lit64(@)|lit(-@)|lit(\\|@\\|)|--@|abs(-@)"
                       "|\\|-@\\||neg(-@)|-neg(@)|abs(\\|@\\|)|abs(neg(@))|-sext(@)|sext(-@)|sext(\\|@\\|)|\\|@|abs(@|(@)}" },

    { "bit", "{0|1}" },
    { "bits", "[%bit%,%bit%{|,%bit%|,%bit%,%bit%}]" },
    { "bad_bits", "{[%bit%]|[0,0,0,0,0]|[]|[2,0]|[0,-1,0]|[0,1|[0 1]|[0,1,]|[1, 0, 1]|[1-1,2-1]|[sym,0]|1|}" },
    { "bad_value", "{-1|256|65536|0x100000000|0x100000001|1.0|sym|v0|[1]|(1+1)|0x1| 1|}" },
    { "select", "{DWORD|BYTE_%0..3%|WORD_%0..1%}" },
    { "bad_select", "{BYTE_4|WORD_2|dword|UNUSED_PAD|6|}" },
    { "data_format", "BUF_DATA_FORMAT_{INVALID|8|16|8_8|32|16_16|10_11_11|11_11_10|10_10_10_2|2_10_10_10|8_8_8_8"
                     "|32_32|16_16_16_16|32_32_32|32_32_32_32|RESERVED_15}" },
    { "number_format", "BUF_NUM_FORMAT_{UNORM|SNORM|USCALED|SSCALED|UINT|SINT|RESERVED_6|SNORM_OGL|FLOAT}" },

    { "counter", "{vmcnt(%0..63%)|lgkmcnt(%0..15%)|expcnt(%0..7%)|vmcnt(0)|lgkmcnt(0)|{vm|exp|lgkm}cnt_sat(%0..99%)"
                 "|{vm|exp|lgkm|vs}cnt({8|16|64|-1|1+1|sym|1.0|})}" },
    { "and", "{ | | & |&|, | && }" },
    { "hwreg_name", "HW_REG_{MODE|STATUS|TRAPSTS|HW_ID|GPR_ALLOC|LDS_ALLOC|IB_STS|SH_MEM_BASES|TBA_LO|TBA_HI|TMA_LO"
                    "|TMA_HI|XCC_ID|SQ_PERF_SNAPSHOT_DATA|SQ_PERF_SNAPSHOT_DATA1|SQ_PERF_SNAPSHOT_PC_LO"
                    "|SQ_PERF_SNAPSHOT_PC_HI|FLAT_SCR_LO|XNACK_MASK|HW_ID1|SHADER_CYCLES|WAVE_MODE|NONE}" },
    { "hwreg_field", "{id: {%0..64%|%hwreg_name%}|offset: %0..32%|size: %0..33%}" },
    { "message", "{MSG_{INTERRUPT|GS|GS_DONE|SAVEWAVE|STALL_WAVE_GEN|HALT_WAVES|ORDERED_PS_DONE|EARLY_PRIM_DEALLOC"
                 "|GS_ALLOC_REQ|GET_DOORBELL|GET_DDID|SYSMSG|DEALLOC_VGPRS|NONE}|%0..16%}" },
    { "gs_operation", "GS_OP_{NOP|CUT|EMIT|EMIT_CUT}" },
    { "system_operation", "SYSMSG_OP_{ECC_ERR_INTERRUPT|REG_RD|HOST_TRAP_ACK|TTRACE_PC}" },
    { "index_mode", "{SRC0|SRC1|SRC2|DST}" },
    { "group", "{2|4|8|16|32|{0|1|3|64}}" },
    { "mask", "{0|1|p|i}" },
    { "lane", "%0..3%" },
};

#define FLAG "", "{:1|:0}"

const modifier_word modifier_words[] = {
    { "format", F_FORMAT, ":{%0..127%|[%data_format%]|[%number_format%]|[%data_format%,%number_format%]"
                          "|[%number_format%, %data_format%]}",
                          ":{128|[]|[BUF_FMT_8_UNORM]|[%data_format%,%data_format%]|[%data_format%|%bad_value%}" },
    { "dmask", F_DMASK, ":{0x1|0x3|0xf|%0..15%}", ":{16|%bad_value%}" },
    { "unorm", F_UNORM, FLAG },
    { "idxen", F_IDXEN, FLAG },
    { "offen", F_OFFEN, FLAG },
    { "offset", F_OFFSET, ":{%0..64%|%0..4095%|%0..4095%|-%1..4096%|%0..65535%}", ":{%integer_edge%|%bad_value%}" },
    { "offset0", F_OFFSET0, ":%0..255%", ":%bad_value%" },
    { "offset1", F_OFFSET1, ":%0..255%", ":%bad_value%" },
    { "gds", F_GDS, FLAG },
    { "glc", F_GLC, FLAG },
    { "slc", F_SLC, FLAG },
    { "scc", F_SCC, FLAG },
    { "sc0", F_GLC, FLAG },
    { "nt", F_SLC, FLAG },
    { "sc1", F_SCC, FLAG },
    { "no", F_GLC, "{glc|slc|scc|sc0|sc1|nt}", "{dlc|lds|gds|tfe|clamp|offen|unorm|a16|d16|high|done}" },
    { "lds", F_LDS, FLAG },
    { "a16", F_A16, FLAG },
    { "tfe", F_TFE, FLAG },
    { "lwe", F_LWE, FLAG },
    { "da", F_DA, FLAG },
    { "d16", F_D16, FLAG },
    { "done", F_DONE, FLAG },
    { "compr", F_COMPR, FLAG },
    { "vm", F_VM, FLAG },
    { "high", F_HIGH, FLAG },
    { "bitop3", F_OP_SEL, ":{%0..255%|0x%digit%%digit%}", ":%bad_value%" },
    { "op_sel", F_OP_SEL, ":%bits%", ":%bad_bits%" },
    { "op_sel_hi", F_OP_SEL_HI, ":%bits%", ":%bad_bits%" },
    { "neg_lo", F_NEG_HI, ":%bits%", ":%bad_bits%" },
    { "neg_hi", F_NEG_HI, ":%bits%", ":%bad_bits%" },
    { "clamp", F_CLAMP, FLAG },
    { "mul", F_OMOD, ":{2|4|1}", ":{0|3|8|%bad_value%}" },
    { "div", F_OMOD, ":{2|1}", ":{0|4|%bad_value%}" },
    { "cbsz", F_CBSZ, ":%0..7%", ":{8|9|16|%bad_value%}" },
    { "abid", F_ABID, ":%0..15%", ":{16|17|32|%bad_value%}" },
    { "blgp", F_BLGP, ":%0..7%", ":{8|9|16|%bad_value%}" },
    { "neg", F_BLGP, ":[%bit%,%bit%,%bit%]", ":{%bad_bits%|%bits%}" },
    { "dst_sel", F_DST_SEL, ":%select%", ":%bad_select%" },
    { "dst_unused", F_DST_UNUSED, ":UNUSED_{PAD|SEXT|PRESERVE}", ":{DWORD|UNUSED|0|}" },
    { "src0_sel", F_SRC0_SEL, ":%select%", ":%bad_select%" },
    { "src1_sel", F_SRC1_SEL, ":%select%", ":%bad_select%" },
    { "quad_perm", F_DPP_CTRL, ":[%lane%,%lane%,%lane%,%lane%]", ":{[0,1,2,4]|[0,1,2]|[0,1,2,3,0]|[-1,0,0,0]|[0, 1, 1+1, 3]|1}" },
    { "row_shl", F_DPP_CTRL, ":%1..15%", ":{0|16|%bad_value%}" },
    { "row_shr", F_DPP_CTRL, ":%1..15%", ":{0|16|%bad_value%}" },
    { "row_ror", F_DPP_CTRL, ":%1..15%", ":{0|16|%bad_value%}" },
    { "wave_shl", F_DPP_CTRL, ":1", "{:0|:2|}" },
    { "wave_rol", F_DPP_CTRL, ":1", "{:0|:2|}" },
    { "wave_shr", F_DPP_CTRL, ":1", "{:0|:2|}" },
    { "wave_ror", F_DPP_CTRL, ":1", "{:0|:2|}" },
    { "row_mirror", F_DPP_CTRL, FLAG },
    { "row_half_mirror", F_DPP_CTRL, FLAG },
    { "row_bcast", F_DPP_CTRL, ":{15|31}", ":{0|16|%bad_value%}" },
    { "row_newbcast", F_DPP_CTRL, ":%0..15%", ":{16|%bad_value%}" },
    { "row_mask", F_ROW_MASK, ":{0x%digit%|%0..15%}", ":{16|0x1f|%bad_value%}" },
    { "bank_mask", F_BANK_MASK, ":{0x%digit%|%0..15%}", ":{16|0x1f|%bad_value%}" },
    { "bound_ctrl", F_BOUND_CTRL, ":%bit%", ":{2|%bad_value%}" },
    { "addr64", F_NONE, FLAG },
    { "dlc", F_NONE, FLAG },
    { "nv", F_NONE, FLAG },
    { "swz", F_NONE, FLAG },
    { "r128", F_NONE, FLAG },
    { "dim", F_NONE, ":SQ_RSRC_IMG_1D", ":2D" },
    { "th", F_NONE, ":TH_LOAD_NT", ":1" },
    { "scope", F_NONE, ":SCOPE_SYS", ":1" },
    { "fi", F_NONE, ":%bit%", ":2" },
    { "dpp8", F_NONE, ":[0,1,2,3,4,5,6,7]", ":1" },
    { "row_share", F_NONE, ":%0..15%", ":16" },
    { "row_xmask", F_NONE, ":%0..15%", ":16" },
    { "byte_sel", F_NONE, ":%0..3%", ":4" },
    { "index_key", F_NONE, ":%bit%", ":4" },
    { "unknown", F_NONE, "{|:1}", ":[1]" },
};

const symbolic_operand symbolic_operands[] = {
    { "s_waitcnt", 0, "{%counter%|%counter%%and%%counter%|%counter%%and%%counter%%and%%counter%|%counter%{ &|,| 1}}" },
    { "s_getreg_b32", 1, "hwreg({%hwreg_name%|%0..64%}{|, %0..32%, %0..33%|,%0..31%,%1..32%|{, 1|, 0, -1|, sym, 1|,}})" },
    { "s_setreg_*", 0, "{hwreg({%hwreg_name%|%0..64%}{|, %0..32%, %0..33%})|\\{%hwreg_field%{|, %hwreg_field%{|, %hwreg_field%}}\\}}" },
    { "s_sendmsg*", 0, "sendmsg({%message%|%message%, {%gs_operation%|%system_operation%|%0..8%}{|, %0..4%}"
                       "|MSG_GS{|_DONE}, %gs_operation%{|, %0..4%}|MSG_SYSMSG, %system_operation%})" },
    { "s_set_gpr_idx_on", 1, "{gpr_idx({|%index_mode%{|,%index_mode%|, %index_mode%, %index_mode%}|SRC3|1})|%0..16%}" },
    { "s_set_gpr_idx_mode", 0, "{gpr_idx({|%index_mode%{|,%index_mode%}|SRC0,SRC1,SRC2,DST|src0})|%0..16%}" },
    { "ds_swizzle_b32", 2, "offset:swizzle({QUAD_PERM,%lane%,%lane%,%lane%{,%lane%|, %lane%|,4|}"
                           "|BITMASK_PERM,\"%mask%%mask%%mask%%mask%{%mask%|%mask%|%mask%|x|}\"|BROADCAST,%group%,{0|1|%0..32%}"
                           "|SWAP,{1|%group%}|REVERSE, %group%|FFT,%0..32%|ROTATE,%0..2%,%0..32%|{SHUFFLE,1|SWAP|1}})" },
    { "tbuffer_*", 3, "{dfmt:%0..16%, nfmt:%0..8%|nfmt:%0..7%, dfmt:%0..15%|dfmt:%0..15%|nfmt:%0..7%|format:%0..128%}"
                      "{,|} {s3|0|m0}" },
    { "v_bitop3_*", 4, "bitop3:{%0..255%|0x%digit%%digit%|%bad_value%}" },
    { "exp", 0, "{mrt%0..8%|mrtz|null|pos%0..4%|param%0..32%|prim|dual_src_blend0|invalid_target_10|mrt01}" },
    { "v_interp_*", 2, "{attr%0..33%.{x|y|z|w}|attr%30..64%.x|attr0|attr0.q|attr.x|attr01.x}" },
    { "v_interp_mov_*", 1, "{p0|p10|p20|p30|invalid_param_3}" },
    { "s_*load_dword*", 2, "{s%0..101%|m0|%integer_edge%|%0..4096%}{| offset:{%0..4096%|%integer_edge%}}" },
};
// clang-format on

const size_t modifier_word_count = COUNT_OF(modifier_words);
const size_t symbolic_operand_count = COUNT_OF(symbolic_operands);

const modifier_word *modifier_word_of(str text)
{
    str key = str_split(&text, ':');
    for (size_t i = 0; i < modifier_word_count; i++)
        if (key.size && key.data[0] == modifier_words[i].key[0] && str_is(key, modifier_words[i].key))
            return &modifier_words[i];
    return NULL;
}

/* Finds the | or } that ends the alternative starting at `at`. */
static const char *alternative_end(const char *at)
{
    for (unsigned depth = 0; depth || (*at != '|' && *at != '}'); at++) {
        depth += *at == '{';
        depth -= *at == '}';
        at += *at == '\\';
    }
    return at;
}

/* `at` follows the opening brace. Returns what follows the closing one. */
static const char *expand_choice(buffer *out, chooser *choices, const char *at)
{
    uint32_t count = 1;
    const char *end = alternative_end(at);
    for (; *end == '|'; count++)
        end = alternative_end(end + 1);
    for (uint32_t skipped = choose(choices, count); skipped > 0; skipped--)
        at = alternative_end(at) + 1;
    expand_pattern(out, choices, at);
    return end + 1;
}

static void expand_name(buffer *out, chooser *choices, str name)
{
    for (size_t i = 0; i < COUNT_OF(named_patterns); i++) {
        if (str_is(name, named_patterns[i].name)) {
            expand_pattern(out, choices, named_patterns[i].pattern);
            return;
        }
    }
    char *dots;
    long low = strtol(name.data, &dots, 10);
    if (*dots != '.')
        abort();
    long high = strtol(dots + 2, NULL, 10);
    buffer_add_decimal(out, low + choose(choices, (uint32_t)(high - low + 1)));
}

void expand_pattern(buffer *out, chooser *choices, const char *pattern)
{
    while (*pattern && *pattern != '|' && *pattern != '}') {
        char next = *pattern++;
        if (next == '{') {
            pattern = expand_choice(out, choices, pattern);
        } else if (next == '%') {
            const char *end = strchr(pattern, '%');
            expand_name(out, choices, str_between(pattern, end));
            pattern = end + 1;
        } else {
            buffer_add_char(out, next == '\\' ? *pattern++ : next);
        }
    }
}
