#!/usr/bin/env python3
"""Test each cell of the wait-state tables in docs/lint-rules.md.

Every row needs a sample pair here. For each of the row's numbers, mfma-lint must accept the pair with that
many wait states and report it with one fewer. llc is given the same pair as MIR: it must insert the number
where the row names LLVM as evidence, and less where it does not.
"""

import argparse
import re
import subprocess
import sys
from typing import NamedTuple

TARGETS = ("gfx908", "gfx90a", "gfx942", "gfx950")
PASSES = (2, 4, 8, 16)


class Inst(NamedTuple):
    """One instruction as assembly and as MIR, which is None if LLVM cannot say it."""

    text: str
    mir: str | None


def mir_register(match):
    first = int(match[2] or match[3])
    name = {"v": "vgpr", "a": "agpr", "s": "sgpr"}[match[1]]
    return "$" + "_".join(f"{name}{n}" for n in range(first, int(match[4] or first) + 1))


def inst(text, mir=None, implicit="exec"):
    """The MIR names registers as assembly does; `implicit` lists its implicit ones, with = for a write."""
    if mir is None:
        return Inst(text, None)
    operands = [("implicit-def $" + name[1:] if name[0] == "=" else "implicit $" + name)
                for name in implicit.split()]
    mir = re.sub(r"\b([vas])(?:(\d+)\b|\[(\d+):(\d+)\])", mir_register, mir)
    bare = re.search(r"[A-Z]\w+$", mir)
    return Inst(text, mir + (" " if bare else ", " if operands else "") + ", ".join(operands))


def registers(file, first, count):
    return f"{file}{first}" if count == 1 else f"{file}[{first}:{first + count - 1}]"


# (class, passes): mnemonic, LLVM's opcode, registers of D, registers of A and B.
OLD_XDL = {("XDL", 2): ("f32_4x4x4f16", "F32_4X4X4F16", 4, 2),
           ("XDL", 8): ("f32_16x16x16f16", "F32_16X16X16F16", 4, 2),
           ("XDL", 16): ("f32_32x32x8f16", "F32_32X32X8F16", 16, 2)}
NEW_XDL = {("XDL", 2): OLD_XDL["XDL", 2], ("XDL", 4): OLD_XDL["XDL", 8], ("XDL", 8): OLD_XDL["XDL", 16],
           ("XDL", 16): ("f32_32x32x4f16", "F32_32X32X4F16", 32, 2),
           ("SGEMM", 2): ("f32_4x4x1f32", "F32_4X4X1F32", 4, 1),
           ("SGEMM", 8): ("f32_16x16x4f32", "F32_16X16X4F32", 4, 1),
           ("SGEMM", 16): ("f32_32x32x2f32", "F32_32X32X2F32", 16, 1)}
SMALL_F64, LARGE_F64 = ("f64_4x4x4f64", "F64_4X4X4F64", 2, 2), ("f64_16x16x4f64", "F64_16X16X4F64", 8, 2)
SHAPES = {"gfx908": OLD_XDL,
          "gfx90a": {**OLD_XDL, ("DGEMM", 4): SMALL_F64, ("DGEMM", 8): LARGE_F64},
          "gfx942": {**NEW_XDL, ("DGEMM", 4): SMALL_F64, ("DGEMM", 8): LARGE_F64},
          "gfx950": {**NEW_XDL, ("DGEMM", 4): SMALL_F64, ("DGEMM", 16): LARGE_F64}}
# Other opcodes, by class and the registers of D.
OTHER = {("XDL", 4): ("i32_4x4x4i8", "I32_4X4X4I8", 4, 1),
         ("XDL", 16): ("i32_16x16x4i8", "I32_16X16X4I8", 16, 1),
         ("XDL", 32): ("i32_32x32x4i8", "I32_32X32X4I8", 32, 1),
         ("SGEMM", 16): ("f32_16x16x1f32", "F32_16X16X1F32", 16, 1)}


def mfma(shape, d=0, c=64, a="v100"):
    """D and C are AGPRs."""
    name, opcode, results, inputs = shape
    operands = f"{registers(a[0], int(a[1:]), inputs)}, {registers('v', 102, inputs)}, " \
               f"{registers('a', c, results)}"
    result = registers("a", d, results)
    return inst(f"v_mfma_{name} {result}, {operands}", f"{result} = V_MFMA_{opcode}_e64 {operands}, 0, 0, 0",
                "mode exec")


def acc_read(source, result="v9"):
    return inst(f"v_accvgpr_read_b32 {result}, {source}", f"{result} = V_ACCVGPR_READ_B32_e64 {source}")


def acc_write(result, source="v9"):
    return inst(f"v_accvgpr_write_b32 {result}, {source}", f"{result} = V_ACCVGPR_WRITE_B32_e64 {source}")


def move(result, source):
    return inst(f"v_mov_b32 {result}, {source}", f"{result} = V_MOV_B32_e32 {source.replace('vcc', '$vcc')}")


def lds_read(result):
    return inst(f"ds_read_b32 {result}, v8", f"{result} = DS_READ_B32_gfx9 v8, 0, 0")


def lds_write(data):
    return inst(f"ds_write_b32 v8, {data}", f"DS_WRITE_B32_gfx9 v8, {data}, 0, 0")


def dpp(result, source):
    return inst(f"v_mov_b32_dpp {result}, {source} row_shr:1",
                f"{result} = V_MOV_B32_dpp {result}, {source}, 273, 15, 15, 0")


def dot(result, a, c):
    return inst(f"v_dot4_i32_i8 {result}, {a}, v7, {c}",
                f"{result} = V_DOT4_I32_I8 8, {a}, 8, v7, 8, {c}, 0, 0, 0")


def sdwa(part, code):
    return inst(f"v_mov_b32_sdwa v0, v1 dst_sel:{part} dst_unused:UNUSED_PAD",
                f"v0 = V_MOV_B32_sdwa 0, v1, 0, {code}, 0, 6")


def fp8(high):
    return inst("v_cvt_pk_fp8_f32 v0, v1, v2" + " op_sel:[0,0,1]" * high,
                f"v0 = V_CVT_PK_FP8_F32_e64 {8 * high}, v1, 0, v2, v0, 0", "mode exec")


def wide_store(offset):
    return inst(f"buffer_store_dwordx4 v[0:3], off, s[8:11], {offset}",
                f"BUFFER_STORE_DWORDX4_OFFSET v[0:3], s[8:11], {offset}, 0, 0, 0")


def setreg(name, code):
    return inst(f"s_setreg_b32 hwreg({name}), s0", f"S_SETREG_B32 s0, {code}", "=mode mode")


def lane(kind, selector="0", source="v1"):
    if kind == "write":
        return inst(f"v_writelane_b32 v5, 7, {selector}", f"v5 = V_WRITELANE_B32 7, {selector}, v5", "")
    if kind == "read":
        return inst(f"v_readlane_b32 s5, {source}, {selector}",
                    f"s5 = V_READLANE_B32 {source}, {selector}", "")
    return inst(f"v_readfirstlane_b32 s5, {source}", f"s5 = V_READFIRSTLANE_B32 {source}")


WRITE_V0 = move("v0", "v1")
WRITE_S0 = inst("v_readfirstlane_b32 s0, v1", "s0 = V_READFIRSTLANE_B32 v1")
WRITE_VCC = inst("v_cmp_eq_u32 vcc, v1, v2", "V_CMP_EQ_U32_e32 v1, v2", "=vcc exec")
WRITE_EXEC = inst("v_cmpx_eq_u32 vcc, v1, v2", "V_CMPX_EQ_U32_e32 v1, v2", "=vcc =exec exec")
WRITE_M0 = inst("s_mov_b32 m0, 0", "$m0 = S_MOV_B32 0", "")
BUFFER_LOAD = inst("buffer_load_dword v9, off, s[8:11], s0",
                   "v9 = BUFFER_LOAD_DWORD_OFFSET s[8:11], s0, 0, 0, 0")
PERMLANE = inst("v_permlane16_swap_b32 v0, v4", "v0, v4 = V_PERMLANE16_SWAP_B32_e32 v0, v4")
GET_MODE = inst("s_getreg_b32 s1, hwreg(HW_REG_MODE)", "s1 = S_GETREG_B32 63489", "mode")
TTRACE = inst("s_ttracedata", "S_TTRACEDATA", "m0")
GWS = inst("ds_gws_sema_v gds", "DS_GWS_SEMA_V 0", "m0 exec")
GLOBAL_TO_LDS = inst("global_load_lds_dword v[2:3], off", "GLOBAL_LOAD_LDS_DWORD v[2:3], 0, 0", "m0 exec")


def after_matrix(cpu, kind, passes):
    """Map the second instruction's description to samples of it. D starts at a0, and C at a64."""
    shapes, shape = SHAPES[cpu], SHAPES[cpu][kind, passes]
    small, size = shapes["XDL", 2], shape[2]
    slow = [shapes[key] for key in (("SGEMM", 2), ("DGEMM", 4)) if key in shapes]
    other = OTHER.get((kind, size)) or shapes.get((kind, 10 - passes))
    overlapping = [mfma(each, 128, 0 if each[2] != size else 2) for each in slow]
    if size == 2:
        overlapping = [mfma(LARGE_F64, 128, 0)]
    return {
        "v_accvgpr_read reads D": [acc_read("a1")], "VALU reads D": [acc_read("a1")],
        "VALU or memory reads D": [acc_read("a1"), lds_write("a1")], "memory reads D": [lds_write("a1")],
        "MFMA reads D as A or B": [mfma(small, 128, 128, "a0")],
        "MFMA reads D as A, B, index or scale": [mfma(small, 128, 128, "a0")],
        "v_accvgpr_write writes D": [acc_write("a1")], "VALU writes D": [acc_write("a1")],
        "v_accvgpr_write writes C": [acc_write("a65")], "VALU writes C": [acc_write("a65")],
        "a load writes D": [lds_read("a1")], "a load writes C": [lds_read("a65")],
        "MFMA takes exactly D as C": [mfma(shape, 0, 0)], "SGEMM takes exactly D as C": [mfma(shape, 0, 0)],
        "DGEMM takes exactly D as C": [mfma(shape, 0, 0)], "XDL takes exactly D as C": [mfma(small, 0, 0)],
        "XDL takes a C that overlaps D": [mfma(small, 128, 2)],
        "SGEMM or DGEMM takes a C that overlaps D": overlapping,
        "another opcode takes exactly D as C": other and [mfma(other, 0, 0)],
        "another SGEMM opcode takes exactly D as C": other and [mfma(other, 0, 0)],
        "v_fma_f64 or v_fmac_f64, on any registers": [
            inst("v_fmac_f64 v[0:1], v[2:3], v[4:5]", "v[0:1] = V_FMAC_F64_e32 v[2:3], v[4:5], v[0:1]",
                 "mode exec")],
    }


def other_pairs(cpu):
    """Map both descriptions to the first instructions, which stay together, and samples of the second."""
    small = SHAPES[cpu]["XDL", 2]
    reads_v0, reads_a0 = mfma(small, 128, 128, "v0"), mfma(small, 128, 128, "a0")
    permlane = [PERMLANE] * (cpu == "gfx950")
    return {
        ("VALU writes a VGPR", "MFMA or v_accvgpr_write reads it"):
            ([WRITE_V0], [reads_v0, acc_write("a0", "v0")]),
        ("VALU (not v_dot) writes a register", "MFMA reads it"):
            ([acc_write("a0")], [reads_a0, mfma(small, 0, 0)]),
        ("VALU writes exec", "MFMA"): ([WRITE_EXEC], [reads_v0]),
        ("VALU writes exec", "v_accvgpr_write"): ([WRITE_EXEC], [acc_write("a0")]),
        ("v_accvgpr_write", "MFMA reads it as C"): ([acc_write("a0")], [mfma(small, 0, 0)]),
        ("v_accvgpr_write", "MFMA reads it as A or B, or v_accvgpr_read reads it"):
            ([acc_write("a0")], [reads_a0, acc_read("a0")]),
        ("v_accvgpr_write", "v_accvgpr_write writes it"): ([acc_write("a0")], [acc_write("a0")]),
        ("v_accvgpr_read writes a VGPR", "memory reads it"): ([acc_read("a0", "v0")], [lds_write("v0")]),
        ("VALU writes a VGPR", "memory reads it, with only a v_accvgpr between"):
            ([WRITE_V0, acc_read("a0")], [lds_write("v0")]),
        ("VALU writes a register", "memory reads it, with only a DGEMM between"):
            ([WRITE_V0, mfma(SMALL_F64)], [lds_write("v0")]),
        ("v_dot", "the same opcode reads the result as A or B"):
            ([dot("v0", "v1", "v2")], [dot("v3", "v0", "v2")]),
        ("v_dot", "another VALU or memory reads or writes the result"):
            ([dot("v0", "v1", "v2")], [move("v3", "v0"), WRITE_V0, lds_write("v0"), lds_read("v0")]),
        ("v_dot", "MFMA reads the result"): ([dot("v0", "v1", "v2")], [reads_v0]),
        ("VALU writes an SGPR or vcc", "VMEM or FLAT reads it"): ([WRITE_S0], [BUFFER_LOAD]),
        ("VALU writes exec", "VMEM or FLAT"): ([WRITE_EXEC], [BUFFER_LOAD]),
        ("VALU writes an SGPR or vcc", "v_readlane or v_writelane takes it as the lane"):
            ([WRITE_S0], [lane("read", "s0"), lane("write", "s0")]),
        ("VALU writes an SGPR, vcc or exec", "VALU reads it as a source"): ([WRITE_S0], [move("v3", "s0")]),
        ("a 32-bit VALU encoding writes vcc", "VALU reads it as a source"):
            ([WRITE_VCC], [move("v3", "vcc_lo")]),
        ("VALU writes an SGPR or vcc", "VALU takes it as carry or mask"): ([WRITE_VCC], [
            inst("v_cndmask_b32 v3, v4, v5, vcc", "v3 = V_CNDMASK_B32_e32 v4, v5", "vcc exec"),
            inst("v_addc_co_u32 v3, vcc, v4, v5, vcc", "v3 = V_ADDC_U32_e32 v4, v5", "=vcc vcc exec")]),
        ("VALU writes vcc", "v_div_fmas"): ([WRITE_VCC], [
            inst("v_div_fmas_f32 v3, v4, v5, v6", "v3 = V_DIV_FMAS_F32_e64 0, v4, 0, v5, 0, v6, 0, 0",
                 "mode vcc exec")]),
        ("VALU writes vcc or exec", "VALU reads vccz or execz as data"):
            ([WRITE_EXEC], [inst("v_mov_b32 v3, vccz"), inst("v_mov_b32 v3, execz")]),
        ("VALU writes exec", "v_readlane, v_readfirstlane, v_writelane or v_permlane"):
            ([WRITE_EXEC], [lane("read"), lane("first"), lane("write")] + permlane),
        ("VALU writes exec", "DPP"): ([WRITE_EXEC], [dpp("v3", "v4")]),
        ("VALU writes a VGPR", "v_readlane reads it"): ([WRITE_V0], [lane("read", source="v0")]),
        ("VALU writes a VGPR", "v_readfirstlane reads it"): ([WRITE_V0], [lane("first", source="v0")]),
        ("VALU writes a VGPR", "v_permlane has it as either operand"):
            ([WRITE_V0],
             [PERMLANE, inst("v_permlane32_swap_b32 v4, v0", "v4, v0 = V_PERMLANE32_SWAP_B32_e32 v4, v0")]),
        ("VALU writes a VGPR", "DPP permutes it"): ([WRITE_V0], [dpp("v3", "v0")]),
        ("VALU writes a VGPR", "DPP reads it as another source"): ([WRITE_V0], [
            inst("v_and_b32_dpp v3, v4, v0 row_shr:1", "v3 = V_AND_B32_dpp v3, v4, v0, 273, 15, 15, 0")]),
        ("VALU writes a VGPR", "DPP writes it"): ([WRITE_V0], [dpp("v0", "v3")]),
        ("a load writes a VGPR", "DPP reads or writes it"):
            ([lds_read("v0")], [dpp("v3", "v0"), dpp("v0", "v3")]),
        ("a transcendental VALU", "any other VALU reads the result"):
            ([inst("v_rcp_f32 v0, v1", "v0 = V_RCP_F32_e32 v1", "mode exec")], [move("v3", "v0")]),
        ("dst_sel or op_sel shifts a result", "VALU reads it"): ([sdwa("WORD_1", 5)], [move("v3", "v0")]),
        ("dst_sel or op_sel shifts a result", "VALU writes it"): ([sdwa("BYTE_1", 1)], [WRITE_V0]),
        ("a packed result, or a part that is not shifted", "VALU reads or writes it"):
            ([inst("v_pk_add_u16 v0, v1, v2", "v0 = V_PK_ADD_U16 8, v1, 8, v2, 0, 0, 0, 0, 0")],
             [move("v3", "v0"), WRITE_V0]),
        ("an fp8 conversion writes a high part", "another writes the same register"): ([fp8(1)], [fp8(0)]),
        ("an fp8 conversion writes the low part", "another writes the same register"): ([fp8(0)], [fp8(1)]),
        ("a wide store or cmpswap", "VALU or MFMA overwrites the data"): ([wide_store("0")], [WRITE_V0]),
        ("a wide buffer store with an SGPR soffset", "VALU or MFMA overwrites the data"):
            ([wide_store("s0")], [WRITE_V0]),
        ("a wide store or cmpswap", "a load overwrites the data"): ([wide_store("0")], [lds_read("v0")]),
        ("SALU writes m0",
         "s_sendmsg, s_movrel, ds_*_addtid, a global or scratch load to LDS, or buffer_store_lds"):
            ([WRITE_M0], [inst("s_sendmsg sendmsg(MSG_INTERRUPT)", "S_SENDMSG 1", "exec m0"),
                          inst("s_movrels_b32 s1, s2", "s1 = S_MOVRELS_B32 s2", "m0"),
                          inst("ds_read_addtid_b32 v0", "v0 = DS_READ_ADDTID_B32 0, 0", "m0 exec")]
             + [GLOBAL_TO_LDS] * (cpu >= "gfx942")),
        ("SALU writes m0", "a buffer load to LDS"): ([WRITE_M0], [
            inst("buffer_load_dword off, s[8:11], 0 lds", "BUFFER_LOAD_DWORD_LDS_OFFSET s[8:11], 0, 0, 0, 0",
                 "exec m0")]),
        ("SALU writes m0", "GDS or GWS"): ([WRITE_M0], [GWS]), ("SALU writes m0", "GWS"): ([WRITE_M0], [GWS]),
        ("SALU writes m0", "s_ttracedata, v_interp or lds_direct"):
            ([WRITE_M0],
             [TTRACE, inst("v_mov_b32 v0, lds_direct", "v0 = V_MOV_B32_e32 $lds_direct", "exec m0")]),
        ("SALU writes m0", "s_ttracedata"): ([WRITE_M0], [TTRACE]),
        ("s_setreg", "s_getreg or s_setreg of the same register"):
            ([setreg("HW_REG_MODE, 0, 4", 6145)], [GET_MODE, setreg("HW_REG_MODE, 4, 4", 6401)]),
        ("s_setreg of TRAPSTS", "s_rfe"):
            ([setreg("HW_REG_TRAPSTS", -2045)], [inst("s_rfe_b64 s[2:3]", "S_RFE_B64 s[2:3]", "")]),
        ("s_setvskip", "s_getreg of MODE"):
            ([inst("s_setvskip 0, 0", "S_SETVSKIP 0, 0", "=scc")], [GET_MODE]),
        ("s_setreg of MODE.vskip", "any vector instruction"):
            ([setreg("HW_REG_MODE, 28, 1", 1793)], [WRITE_V0, lds_read("v0")]),
    }


class Case(NamedTuple):
    rule: str
    evidence: str
    wait: int
    first: list[Inst]
    second: Inst


def read_cases(manual, cpu):
    rule = None
    for line in manual.splitlines():
        if line.startswith("### "):
            rule = line[4:]
        cells = [cell.strip() for cell in line.split("|")[1:-1]]
        if len(cells) != 7 or not re.fullmatch(r"[-\d/]+", cells[2]) or cells[0] == "---":
            continue
        first, second, evidence = cells[0], cells[1], cells[6]
        for passes, wait in zip(PASSES, cells[2 + TARGETS.index(cpu)].split("/")):
            if wait == "-":
                continue
            kind = "XDL" if first == "MFMA" else first
            if kind in ("XDL", "SGEMM", "DGEMM"):
                firsts, seconds = [mfma(SHAPES[cpu][kind, passes])], after_matrix(cpu, kind, passes)[second]
            else:
                firsts, seconds = other_pairs(cpu)[first, second]
            yield from (Case(rule, evidence, int(wait), firsts, each) for each in seconds)


def lint_faults(cases, cpu, pedantic, scratch):
    """Each case becomes two routines: one with the wait, and one that is one short."""
    lines, expected = [], {}
    for number, case in enumerate(cases):
        for short in (0, 1):
            gap = case.wait - short - (len(case.first) - 1)
            lines += [f"case_{number}_{short}:"] + [each.text for each in case.first]
            lines += [f"s_nop {min(left, 16) - 1}" for left in range(gap, 0, -16)] + [case.second.text]
            if short:
                expected[len(lines)] = (case.rule, case.wait, case.wait - 1)
            lines.append("s_endpgm")
    with open(scratch, "w") as source:
        source.write("\n".join(lines) + "\n")
    done = subprocess.run(["mfma-lint", f"-mcpu={cpu}", "-Wno-waitcnt", scratch] + ["-Wpedantic"] * pedantic,
                          text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    pattern = r":(\d+):\d+: warning: .*needs (\d+) wait states?, found (\d+).*\[(.*)\]"
    found = {int(m[1]): (m[4], int(m[2]), int(m[3])) for m in re.finditer(pattern, done.stdout)}
    if done.returncode != 1:
        yield f"mfma-lint ended with {done.returncode}:\n{done.stdout[:2000]}"
    for line in sorted(expected.keys() | found.keys()):
        if expected.get(line) != found.get(line):
            yield f"{scratch}:{line}: {lines[line - 1]}: expected {expected.get(line)}, got {found.get(line)}"


def default_faults(cases, cpu, scratch):
    """One short of a pedantic row is no finding by default."""
    for fault in lint_faults(cases, cpu, False, scratch):
        if not fault.endswith("got None") and not fault.startswith("mfma-lint ended with 0"):
            yield fault


def llc_faults(cases, cpu):
    cases = [case for case in cases if case.second.mir]
    mir = "".join(f"---\nname: case{number}\nbody: |\n  bb.0:\n"
                  + "".join(f"    {each.mir}\n" for each in case.first + [case.second]) + "...\n"
                  for number, case in enumerate(cases))
    done = subprocess.run(["llc", "-x", "mir", "-mtriple=amdgcn", f"-mcpu={cpu}", "-mattr=-xnack",
                           "-run-pass=post-RA-hazard-rec", "-o", "-"],
                          input=mir, text=True, stdout=subprocess.PIPE, check=True)
    for case, body in zip(cases, done.stdout.split("\nbody:")[1:], strict=True):
        wait = sum(int(count) + 1 for count in re.findall(r"S_NOP (\d+)", body)) + len(case.first) - 1
        by_llvm = case.evidence in ("guide and LLVM", "LLVM", "pedantic: LLVM alone")
        if wait != case.wait if by_llvm else wait >= case.wait:
            yield f"llc waits {wait}, the row ({case.evidence}) {case.wait}: " \
                  f"{case.first[0].text}; {case.second.text}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("manual", type=argparse.FileType())
    parser.add_argument("scratch", help="prefix of the files to write")
    args = parser.parse_args()
    manual, failed = args.manual.read(), False
    for cpu in TARGETS:
        cases = list(read_cases(manual, cpu))
        pedantic = [case for case in cases if case.evidence.startswith("pedantic")]
        default = [case for case in cases if case not in pedantic]
        faults = [*llc_faults(cases, cpu),
                  *lint_faults(default, cpu, False, f"{args.scratch}-{cpu}.s"),
                  *lint_faults(pedantic, cpu, True, f"{args.scratch}-{cpu}-pedantic.s"),
                  *default_faults(pedantic, cpu, f"{args.scratch}-{cpu}-default.s")]
        print("\n".join(f"{cpu}: {text}" for text in faults + [f"{len(cases)} pairs, {len(faults)} faults"]))
        failed |= bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
