// RUN: not mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -show-encoding %s 2>%t.err
// RUN: FileCheck --check-prefix=ERR --implicit-check-not=error: %s <%t.err
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

v_mfma_f32_16x16x32_bf8_bf8 a[18:21], null, v[62:63], v[58] cbsz:6 blgp:6
// ERR: :[[@LINE-1]]:39: error: 'null' operand is not supported on this GPU

v_mfma_f32_16x16x16_bf16 a[0:3], v[60:61], null
// ERR: :[[@LINE-1]]:44: error: 'null' operand is not supported on this GPU

v_smfmac_f32_16x16x64_bf8_bf8 a[162:165], v[124:125], null, a161 abid:9
// ERR: :[[@LINE-1]]:55: error: 'null' operand is not supported on this GPU

v_mfma_f32_32x32x4_2b_f16 a[0:31], null, v[2:3], a[38:69]
// ERR: :[[@LINE-1]]:36: error: 'null' operand is not supported on this GPU

v_mfma_f32_16x16x8xf32 a[232:235] v[176:177]  null,a[0:3], cbsz:2 , blgp:16
// ERR: :[[@LINE-1]]:47: error: 'null' operand is not supported on this GPU

v_mfma_f64_16x16x4_f64_dpp a[98:105]  v[138:139]  v[38:39],a[44:51] , cbsz:3
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_32x32x16_fp8_bf8_dpp a[166:181], v[156:157], [v2,v3], a[168:183] cbsz:2
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_32x32x16_bf8_fp8_dpp v[0:15], v[104:105], v[76:77], v[0:15]
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_smfmac_f32_32x32x32_fp8_fp8_dpp a[0:15], v[106:107], v[26:29], v210
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_smfmac_f32_16x16x64_fp8_fp8_dpp a[234:237], v[148:149], v[48:51], v58
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_i32_16x16x4_4b_i8_e32 a[186:201], v221, v1, 0xffffbc00
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_f32_16x16x16_f16_e32 a[72:75], v[218:219], v[2:3], a[74:77]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_f32_16x16x32_bf8_bf8_e32 v0, v[(0x4):2*5/2], v[136:137], v[80:83]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_smfmac_f32_16x16x64_fp8_bf8_e32 a[114:117], v[194:195], v[22:25], v8
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_f32_32x32x16_bf8_fp8_e32 v[214:229], v[176:177], v[66:67], v[0:15] cbsz:4 blgp:2
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_smfmac_f32_16x16x64_fp8_bf8_e64_dpp a[118:121], v[0:1], v[86:89], 0xffffffffffffffff blgp:2
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_16x16x16_bf16_e64_dpp a[154:157], v[0:1], v[78:79], a[240:243] abid:4
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_smfmac_f32_32x32x32_bf8_fp8_e64_dpp v[200:215], v[246:247], src_lds_direct, 6 cbsz:1
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_smfmac_f32_32x32x16_f16_e64_dpp a[176:191], v[24:25], v[12:15], v20,
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_smfmac_f32_16x16x64_bf8_bf8_e64_dpp a[56:59], a[122:123], v[4:7], v194
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f64_4x4x4_4b_f64 5 a[122:123], v[120:121], v[244:245], v[0:1
// ERR: :[[@LINE-1]]:68: error: expected a closing square bracket

v_mfma_f32_32x32x16_bf8_bf8 v[0:1, v[(0x14):2*21/2], v[122:123], a[108:123]
// ERR: :[[@LINE-1]]:34: error: expected a closing square bracket

v_mfma_f64_4x4x4_4b_f64 v[152:153], v[152:153], v[234:235], a[26:27] neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:82: error: expected a closing square bracket

v_mfma_f32_32x32x16_fp8_fp8 a[184:199], a[22:23], a[246:247], a[162:177] abid:2 blgp:4 neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:100: error: expected a closing square bracket

v_mfma_f32_16x16x32_fp8_bf8 a[0:3], a[134:135], v[0:1, a[178:181]
// ERR: :[[@LINE-1]]:54: error: expected a closing square bracket

v_mfma_f32_16x16x32_fp8_fp8 a[208:211], v[180:181], v[182:183], a[176:179] neg:[0 1]
// ERR: :[[@LINE-1]]:83: error: expected a comma

V_MFMA_F32_16X16X8_XF32 a[196:199], v[136:137], v[2:3], a[228:231] neg:[0,1
// ERR: :[[@LINE-1]]:76: error: expected a comma

v_mfma_f32_4x4x4_16b_f16 a[14:17], v[0:1], v[164:165], a[70:73] cbsz:1 abid:14 neg:[0,1
// ERR: :[[@LINE-1]]:88: error: expected a comma

v_mfma_f32_16x16x4_4b_bf16 a[44:59], v[30:31] v[62:63], a[0:15] neg:[0,1
// ERR: :[[@LINE-1]]:73: error: expected a comma

v_mfma_f32_16x16x16_bf16 v[10:13], v[0:1], v[38:39], v[218:221] neg:[0 1]
// ERR: :[[@LINE-1]]:72: error: expected a comma

v_mfma_f32_4x4x4_16b_f16 a[230:233], v[0:1], v[50:51], v[0:3] neg:1
// ERR: :[[@LINE-1]]:67: error: expected a left square bracket

v_mfma_i32_32x32x16i8 a[154:169], v[174:175], v[224:225], s8, a[56:71] neg:1
// ERR: :[[@LINE-1]]:76: error: expected a left square bracket

v_mfma_i32_16x16x32_i8 a[180:183], v[112:113], v[172:173], a[112:115] neg:1
// ERR: :[[@LINE-1]]:75: error: expected a left square bracket

v_mfma_f64_4x4x4f64 a[70:71], v[82:83] v[2:3], a[0:1] , abid:5 , neg:1
// ERR: :[[@LINE-1]]:70: error: expected a left square bracket

v_mfma_i32_16x16x4_4b_i8 [], v0, v144, a[24:39] cbsz:6
// ERR: :[[@LINE-1]]:27: error: expected a register or a list of registers

v_smfmac_f32_32x32x32_fp8_fp8 a[170:185], v[184:185], v[32:35], []
// ERR: :[[@LINE-1]]:66: error: expected a register or a list of registers

v_mfma_i32_16x16x32_i8 v[14:17], v[170:171], V[92:93], v[88:91] cbsz:1
// ERR: :[[@LINE-1]]:48: error: expected a register or a list of registers

v_mfma_f32_16x16x32_fp8_fp8 a[68:71], v[0:1], V[12:13], a[106:109]
// ERR: :[[@LINE-1]]:49: error: expected a register or a list of registers

v_mfma_f32_16x16x4f16 A[200:215], v[60:61], v[196:197], a[232:247] abid:12
// ERR: :[[@LINE-1]]:25: error: expected a register or a list of registers

v_mfma_f32_16x16x4_4b_f16 a[174:189], [v[0:1],v[2:3]], v[182:183], v[198:213] cbsz:1
// ERR: :[[@LINE-1]]:40: error: expected a single 32-bit register

v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], [v[0:1],v[2:3]], null, v96 abid:4
// ERR: :[[@LINE-1]]:40: error: expected a single 32-bit register

v_accvgpr_read_b32 v2, [v[0:1],v[2:3]]
// ERR: :[[@LINE-1]]:25: error: expected a single 32-bit register

v_mfma_f32_32x32x4_2b_f16 v[220:251], 0x7fff, [v[0:1],v[2:3]], v[150:181] blgp:2
// ERR: :[[@LINE-1]]:48: error: expected a single 32-bit register

v_mfma_i32_4x4x4_16b_i8 v[236:239], v129 v1,[v[0:1],v[2:3]],cbsz:1, abid:7, neg:[0,1,1],row_mask:13
// ERR: :[[@LINE-1]]:46: error: expected a single 32-bit register

v_mfma_f32_16x16x32_fp8_bf8 a[90:93], v[0:1], v[252:253], v[sym]
// ERR: :[[@LINE-1]]:61: error: expected absolute expression

v_mfma_f32_32x32x16_fp8_bf8 a[92:107], v[112:113], v[10], v[sym]
// ERR: :[[@LINE-1]]:61: error: expected absolute expression

v_mfma_f32_32x32x4_2b_bf16 a[152:183], v[202:203], v[210:211], a[92:123] cbsz:sym
// ERR: :[[@LINE-1]]:79: error: expected absolute expression

v_mfma_f32_32x32x4_xf32 a[0:15], v[0:1], v[2:3], a[150:165] cbsz: abid:1 blgp:2
// ERR: :[[@LINE-1]]:67: error: expected absolute expression

v_mfma_f32_32x32x4_xf32 a[72:87], v[232:233], v[100:101], a[230:245] blgp:v0
// ERR: :[[@LINE-1]]:75: error: expected absolute expression

v_smfmac_f32_32x32x32fp8bf8 v[3:0], v[250:251], v[8:11], 0xffffffff00000000
// ERR: :[[@LINE-1]]:31: error: first register index should not exceed second index

v_mfma_f32_32x32x1_2b_f32 a[176:207], v38, v[3:0], -9
// ERR: :[[@LINE-1]]:46: error: first register index should not exceed second index

v_mfma_f32_32x32x16_bf8_bf8 a[106:121], v[72:73], v[3:0], a[0:15]
// ERR: :[[@LINE-1]]:53: error: first register index should not exceed second index

v_mfma_f32_16x16x32_fp8_bf8 a[218:221], v[3:0], v[132:133], a[58:61]
// ERR: :[[@LINE-1]]:43: error: first register index should not exceed second index

v_mfma_f32_16x16x32_bf8_bf8 a[36:39], v[3:0], a[92:93], a[52:55] blgp:4
// ERR: :[[@LINE-1]]:41: error: first register index should not exceed second index

v_mfma_f32_16x16x32_bf16 a[162:165], v[60:61], v[98:99], a[212:215] cbsz:0 abid:4
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_smfmac_f32_32x32x64_bf8_fp8 a[0:1], v[80:81], a[228:231], v69
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_smfmac_f32_16x16x128_bf8_bf8 a[248:251], v[40:41], v[172:175], v8
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_smfmac_f32_16x16x128_bf8_fp8 a[204:207]  v[142:143] v[250:253], v102 , cbsz:sym
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_smfmac_f32_32x32x64_bf8_fp8 a[130:145], v[188:189], v[10:13], v112, 1.0 neg:[1,0,0] abid:5
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_i32_4x4x4_16b_i8 a[210:213], v244, v244, a[98:101] cbsz:4 abid:17 blgp:4
// ERR: :[[@LINE-1]]:66: error: invalid abid value.

v_mfma_f32_32x32x8_f16 a[166:181], v[6:7], v[(0xec):2*237/2], a[54:69] abid:17
// ERR: :[[@LINE-1]]:72: error: invalid abid value.

v_mfma_f32_32x32x4xf32 a[0:15], v[230:231], v[2:3], a[20:35] abid:-1 blgp:5 neg:[0,0,0]
// ERR: :[[@LINE-1]]:62: error: invalid abid value.

v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[36:37], v[236:237], acc[162] abid:32 blgp:1
// ERR: :[[@LINE-1]]:69: error: invalid abid value.

v_mfma_f32_32x32x16_fp8_fp8 a[194:209], v[50:51], v[2:3], a[0:15] abid:17 blgp:2
// ERR: :[[@LINE-1]]:67: error: invalid abid value.

v_mfma_i32_32x32x4_2b_i8 a[136:167], a17, a17, 1.0 cbsz:8
// ERR: :[[@LINE-1]]:52: error: invalid cbsz value.

v_mfma_f32_4x4x4_16b_f16 v[0:3], v[0:1], v[132:133], -18.740 cbsz:8
// ERR: :[[@LINE-1]]:62: error: invalid cbsz value.

v_mfma_f32_16x16x4_4b_f16 a[90:105]  v[92:93], v[56:57], -6, cbsz:16
// ERR: :[[@LINE-1]]:62: error: invalid cbsz value.

v_mfma_f32_32x32x1f32 a[148:179], v56, v37, a[76:107] cbsz:16
// ERR: :[[@LINE-1]]:55: error: invalid cbsz value.

v_smfmac_f32_16x16x64fp8bf8 a[82:85], v[252:253], v[114:117], v243 cbsz:16 neg:[1,0,1] cbsz:1
// ERR: :[[@LINE-1]]:68: error: invalid cbsz value.

v_mfma_f32_32x32x16_bf8_bf8_ a[0:15], v[160:161], v[50:51], a[34:49] blgp:3
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_smfmac_f32_32x32x32_fp8_fp8_e16 ttmp[0:1], v[148:149], v[234:237], v189 abid:9
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f32_4x4x4_16b_bf16_ a[90:93], v[42:43], v[160:161], a[90:93]
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f32_16x16x8_xf32x acc[0], v[98:99], v[192:193], a[10:13]
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f32_16x16x16_f16x a[152:155], v[156:157], v[2:3], 7&3 blgp:2
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f64_4x4x4_4b_f64 a[136:137] a[150:151] a[2:3], a[0:1], abid:3 blgp:3
// ERR: :[[@LINE-1]]:70: error: invalid modifier: blgp is not supported

V_MFMA_F64_16X16X4_F64 a[118:125], v[0:1], v[12:13], a[0:7] abid:6 blgp:5
// ERR: :[[@LINE-1]]:68: error: invalid modifier: blgp is not supported

v_mfma_f64_4x4x4f64 a[74:75], v[76:77], v[160:161], a[70:71] blgp:0
// ERR: :[[@LINE-1]]:62: error: invalid modifier: blgp is not supported

v_mfma_f64_4x4x4_4b_f64 a[6:7], v[180:181], v[140:141], a[252:253] cbsz:7 blgp:1
// ERR: :[[@LINE-1]]:75: error: invalid modifier: blgp is not supported

v_mfma_f64_16x16x4_f64 a[58:65], v[0:1], [v16,v17], a[16:23] abid:6 blgp:1
// ERR: :[[@LINE-1]]:69: error: invalid modifier: blgp is not supported

v_mfma_f32_32x32x16_bf8_bf8 a[182:197], v[0:1], v[44:45], a[60:75] cbsz:2 abid:13 neg:[1,0,0]
// ERR: :[[@LINE-1]]:83: error: invalid modifier: neg is not supported

v_mfma_f32_32x32x4xf32 a[4:19], v[36:37], v[38:39], 50 neg:[0,1,0,0]
// ERR: :[[@LINE-1]]:56: error: invalid modifier: neg is not supported

v_mfma_f32_32x32x8f16 a[14:29], v[148:149] v[96:97]  a[52:67], neg:[1,0,0]
// ERR: :[[@LINE-1]]:64: error: invalid modifier: neg is not supported

v_mfma_f32_32x32x4_xf32 v[74:89], v[128:129], v[192:193], 0.0 cbsz:4 neg:[0,1,0]
// ERR: :[[@LINE-1]]:70: error: invalid modifier: neg is not supported

v_mfma_f32_32x32x8_f16 a[0:15], v[144:145], v[122:123], a[62:77] neg:[1,1,1]
// ERR: :[[@LINE-1]]:66: error: invalid modifier: neg is not supported

v_mfma_f32_32x32x2f32 a[0:15], v126, v55, xnack_mask blgp:3 neg:[2,0]
// ERR: :[[@LINE-1]]:66: error: invalid neg value.

v_mfma_f32_32x32x8_f16 a[164:179], v[0:1], v[2:3], a[86:101] blgp:3 neg:[2,0]
// ERR: :[[@LINE-1]]:74: error: invalid neg value.

v_mfma_f32_32x32x4_2b_bf16 a[194:225], v[130:131], v[110:111], a[70:101] abid:9 neg:[2,0]
// ERR: :[[@LINE-1]]:86: error: invalid neg value.

v_mfma_f32_32x32x4_xf32 a[226:241], a[188:189], a[132:133], a[4:19] cbsz:6 neg:[2,0]
// ERR: :[[@LINE-1]]:81: error: invalid neg value.

v_mfma_i32_4x4x4_16b_i8 v[26:29], v0, v33, v[108:111] cbsz:3 blgp:4 neg:[2,0]
// ERR: :[[@LINE-1]]:74: error: invalid neg value.

v_smfmac_f32_32x32x16_f16 a[52:67], v[80:81], v[48:51], a210
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_mfma_f32_16x16x4_4b_bf16 acc[28], v[24:25], v[210:211], a[28:43]
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

v_mfma_f64_16x16x4f64 v[218:225], v[152], v[166:167], sym+4 cbsz:7 abid:10
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_mfma_f32_16x16x32_fp8_bf8 v[172:175], v[70:71], v[34:35], v85
// ERR: :[[@LINE-1]]:61: error: invalid operand for instruction

v_smfmac_f32_32x32x32_fp8_fp8 a[168:183], v[10:11], -1.0, v130
// ERR: :[[@LINE-1]]:53: error: invalid operand for instruction

v_mfma_f32_4x4x4_16b_f16 v[22:25] v[222:223] , v[2:3],v[0:3]  v[2:3]
// ERR: :[[@LINE-1]]:63: error: invalid operand for instruction

v_smfmac_i32_32x32x32_i8 a[2:17], v[6:7], v[120:123], 14
// ERR: :[[@LINE-1]]:55: error: invalid operand for instruction

v_smfmac_f32_16x16x64_bf8_fp8 a[104:107], v[42:43], v[4:7], a8
// ERR: :[[@LINE-1]]:61: error: invalid operand for instruction

v_smfmac_f32_16x16x64_fp8_bf8 1|2, a[56:57], off, v8 cbsz:1
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

v_accvgpr_read_b32 v130, s60 /* comment */
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_smfmac_f32_32x32x32fp8fp8 0x100000, v[206:207], v[40:43], v161
// ERR: :[[@LINE-1]]:29: error: invalid operand for instruction

v_accvgpr_read_b32 v0, s78
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

v_mfma_i32_32x32x4_2b_i8 a[224:255], a121, vccz, a[222:253]
// ERR: :[[@LINE-1]]:44: error: invalid operand for instruction

v_mfma_f32_16x16x4_4b_f16 a[96:111], v[116:117], ttmp[4:5], a[8:23]
// ERR: :[[@LINE-1]]:50: error: invalid operand for instruction

v_mfma_f32_16x16x32_fp8_bf8 a[216:219], v[80:81], v[170:171], v[2:5] abid:3
// ERR: :[[@LINE-1]]:63: error: invalid operand for instruction

v_mfma_f32_32x32x16_fp8_fp8 a[0:15], v[252:253], v[64:65], a[84:99], vcc
// ERR: :[[@LINE-1]]:70: error: invalid operand for instruction

v_mfma_f32_16x16x4_f32 a[0:3], v13, v1, v[ 168 : 168+4-1 ]
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

v_mfma_f32_32x32x8_f16 a[0:15] , v[142:143] v[250:251] a[0:15], s[4:5]
// ERR: :[[@LINE-1]]:65: error: invalid operand for instruction

v_mfma_i32_16x16x4_4b_i8 a[0:5], xnack_mask, a85, a[0:15]
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_mfma_f32_32x32x16_fp8_fp8 a[52:67], a[240:241], s23, -8
// ERR: :[[@LINE-1]]:51: error: invalid operand for instruction

v_accvgpr_write v207, v95
// ERR: :[[@LINE-1]]:17: error: invalid operand for instruction

v_smfmac_f32_16x16x64_bf8_fp8 a[88:91], v[162:163], v[56:59], a211 /* comment */
// ERR: :[[@LINE-1]]:63: error: invalid operand for instruction

v_mfma_i32_16x16x4_4b_i8 a[158:173], v253, -0x80000001, -1.0
// ERR: :[[@LINE-1]]:44: error: invalid operand for instruction

v_mfma_f32_16x16x4_4b_bf16 +1, a[56:57], a[2:3], a[136:151] blgp:7
// ERR: :[[@LINE-1]]:28: error: invalid operand for instruction

v_mfma_f32_32x32x8_bf16 a[0:15], 4, v[2:3], 0.0
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_mfma_f32_32x32x4_2b_bf16 a[26:57] v[216:217] , v[244:245] -0.0 , blgp:3
// ERR: :[[@LINE-1]]:61: error: invalid operand for instruction

v_mfma_f32_32x32x16_bf8_fp8 0xc080, v[222:223], v[14:15], v[138:153]
// ERR: :[[@LINE-1]]:29: error: invalid operand for instruction

v_mfma_f32_32x32x8f16 a[60:75], v[116:117], v[56:57], a[0:15] blgp:1.0
// ERR: :[[@LINE-1]]:63: error: invalid operand for instruction

v_mfma_f64_16x16x4_f64 a[136:143], v[182:183], v[84:85], a[142:149] done
// ERR: :[[@LINE-1]]:69: error: invalid operand for instruction

v_mfma_f32_32x32x16_bf8_fp8 a[220:235], v[240:241], v[240:241], [vcc_lo,vcc_hi] blgp:1
// ERR: :[[@LINE-1]]:65: error: invalid operand for instruction

v_mfma_f32_32x32x16_fp8_bf8 a[146:161], a[0:1], a[0:1], a[18:33] blgp:8
// ERR: :[[@LINE-1]]:66: error: invalid operand for instruction

v_mfma_f32_32x32x8_bf16 a[206:221], v[0:1], v[2:3], exec_lo blgp:1
// ERR: :[[@LINE-1]]:53: error: invalid operand for instruction

v_smfmac_f32_32x32x16_f16 a[0:15], v[148:149], v[166:169], 3, v142 abid:7
// ERR: :[[@LINE-1]]:60: error: invalid operand for instruction

v_mfma_f32_32x32x16_bf8_fp8 a[46:61], v[110:111], v[2:3], v[206:221]
// ERR: :[[@LINE-1]]:59: error: invalid operand for instruction

v_mfma_f32_16x16x32_bf8_fp8 v[252:255], v[110:111], v[164:165], a[0:3]
// ERR: :[[@LINE-1]]:65: error: invalid operand for instruction

v_mfma_f32_16x16x32_bf8_fp8 a[16:19], v[196:197], v[(0xca):2*203/2], a[172:175], a0
// ERR: :[[@LINE-1]]:82: error: invalid operand for instruction

v_mfma_f32_32x32x4_xf32 v[0:15], 1==1, v[50:51], a[188:203] blgp:4
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_mfma_f32_16x16x4_4b_f16 a[0:15], v[50:51] , v[178:179]  0x3e22 cbsz:1
// ERR: :[[@LINE-1]]:59: error: invalid operand for instruction

v_smfmac_f32_32x32x32_fp8_fp8 a[50:65], 1e0, v[116:119], v172
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

v_mfma_f32_32x32x16_fp8_fp8 a[124:139], v[2:3], 4.0, a[236:251]
// ERR: :[[@LINE-1]]:49: error: invalid operand for instruction

v_mfma_f32_16x16x16_f16 a[244:247], v[58:59], v[34:35], v[86:89]
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_mfma_f32_32x32x16_bf8_bf8 a[0:15], v[120:121], v[244:245], a[126:141] blgp:1 neg:[0,0,1]
// ERR: :[[@LINE-1]]:80: error: invalid operand for instruction

v_mfma_f32_32x32x8_f16 a[28:43], v[92:93], v[34:35], v[204:219]
// ERR: :[[@LINE-1]]:54: error: invalid operand for instruction

v_mfma_f32_16x16x4bf16_1k a[28:43], s[62:63], v[106:107], a[194:209]
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

v_mfma_f32_32x32x4f16 src_vccz, v[202:203], v[126:127], a[40:71]
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_smfmac_f32_16x16x64_fp8_fp8 s[4:5] [a94,a95,a96,a97], v[118:119], v[202:205], V135
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

v_mfma_f32_32x32x16_bf8_bf8 v[68:83], v[0:1], v[42:43], a[12:27]
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_mfma_f32_4x4x4_16b_f16 s[0:5], v[174:175], v[2:3], a[238:241] abid:10 blgp:1
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_accvgpr_write_b32 acc0, 0x3f00
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

v_mfma_f32_16x16x32_bf8_bf8 a[0:3] v[0:1] , v[30:31] , 8192
// ERR: :[[@LINE-1]]:56: error: invalid operand for instruction

v_mfma_f32_4x4x1_16b_f32 a[98:101], v0, v130, v[194:197]
// ERR: :[[@LINE-1]]:47: error: invalid operand for instruction

v_smfmac_f32_32x32x32_bf8_bf8 a[110:125], v[148:149], v8
// ERR: :[[@LINE-1]]:55: error: invalid operand for instruction

v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[0:31], a[252:253], -9
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

v_mfma_f32_16x16x32_fp8_bf8 a[0:3], v[98:99], v[2:3], a[226:229] d16 abid:2
// ERR: :[[@LINE-1]]:66: error: invalid operand for instruction

v_mfma_f32_16x16x16_bf16 a[78:81], v[0:1], v[200:201], a[202:205] lwe abid:1
// ERR: :[[@LINE-1]]:67: error: invalid operand for instruction

v_mfma_f32_16x16x32_fp8_fp8 a[0:3], src_lds_direct, v[242:243], a[164:167] cbsz:6
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

v_mfma_f32_16x16x32_bf8_bf8 v[132:135], v[150:151], v[198:199], a[182:185]
// ERR: :[[@LINE-1]]:65: error: invalid operand for instruction

v_smfmac_f32_16x16x32_f16 v[86:89], a[68:69], a[76:79], 5 cbsz:4
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_smfmac_f32_16x16x32_f16 a[2:5], sym-other, [v220,v221,v222,v223], -0.5 abid:14
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_mfma_i32_16x16x4_4b_i8 v[88:103], v243, v117, v[0:2]
// ERR: :[[@LINE-1]]:49: error: invalid operand for instruction

v_mfma_f32_16x16x4bf16 ttmp[0:5], v[0:1], v[220:221], a[118:133]
// ERR: :[[@LINE-1]]:24: error: invalid or unsupported register size

v_accvgpr_read_b32 ttmp[0:2], a123
// ERR: :[[@LINE-1]]:20: error: invalid or unsupported register size

v_smfmac_f32_16x16x64_fp8_fp8 a[138:141], v[68:69], v[234:237], ttmp[0:2] neg:[1,1,1]
// ERR: :[[@LINE-1]]:65: error: invalid or unsupported register size

V_MFMA_I32_32X32X4_2B_I8 v[86:117], v197, v98, ttmp[0:31]
// ERR: :[[@LINE-1]]:48: error: invalid or unsupported register size

v_mfma_f32_32x32x1f32 a[196:227], v250, v95, s[36:67] abid:8 blgp:3
// ERR: :[[@LINE-1]]:46: error: invalid or unsupported register size

v_mfma_f32_32x32x16_fp8_bf8 a[52:67], a[234:235], s[101:102], a[0:15] blgp:6
// ERR: :[[@LINE-1]]:51: error: invalid register alignment

v_mfma_f32_32x32x4bf16 a[18:49], v[72:73], ttmp[15:16], a[176:207]
// ERR: :[[@LINE-1]]:44: error: invalid register alignment

v_mfma_f32_16x16x32_bf8_bf8 ttmp[2:5], v[30:31], v[226:227], a[32:35] cbsz:0x1
// ERR: :[[@LINE-1]]:29: error: invalid register alignment

v_smfmac_f32_32x32x16_bf16 a[42:57], v[92:93], s[1:4], v30 blgp:7
// ERR: :[[@LINE-1]]:48: error: invalid register alignment

v_mfma_f32_4x4x4_16b_f16 a[88:91], ttmp[3:4], a[152:153], 0
// ERR: :[[@LINE-1]]:36: error: invalid register alignment

v_mfma_f32_16x16x8_xf32 v[6:9], v[96:97], v[116:117], v[7:10]
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_mfma_f32_16x16x16_bf16 a[34:37], v[14:15], v[94:95], a[31:34]
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_smfmac_f32_16x16x64_fp8_bf8 v[1.0] v[140:141], v[126:129] , v102
// ERR: :[[@LINE-1]]:33: error: invalid register index

v_smfmac_f32_16x16x64_bf8_bf8 a[58:61]  v[248:249] , v[1.0] 3
// ERR: :[[@LINE-1]]:56: error: invalid register index

v_mfma_i32_32x32x4i8 0x3118, v0, v[-1], 4 cbsz:7
// ERR: :[[@LINE-1]]:36: error: invalid register index

v_mfma_f64_16x16x4_f64 a[128:135], v[232:233], v[62:63], v[1.0] cbsz:4 abid:10
// ERR: :[[@LINE-1]]:60: error: invalid register index

v_mfma_f32_16x16x8_xf32 a[0:3], v[58:59], v[1.0], v[12:15]
// ERR: :[[@LINE-1]]:45: error: invalid register index

v_mfma_f32_32x32x4_xf32 a[16:31], a[24:25], v[2:3], neg(abs(a[74:89])) cbsz:5
// ERR: :[[@LINE-1]]:53: error: not a valid operand.

v_accvgpr_read_b32 v106, -abs(ttmp7)
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_mfma_f32_16x16x16_bf16 a[68:71], v[0:1], v[2:3], -abs(0.0) abid:12
// ERR: :[[@LINE-1]]:52: error: not a valid operand.

v_smfmac_i32_32x32x32_i8 a[30:45] v[70:71],v[136:139] v147  abid:0, blgp:2
// ERR: :[[@LINE-1]]:69: error: not a valid operand.

v_mfma_f32_4x4x1_16b_f32 a[134:137], v138, v114, neg(|a[0:3]|) abid:1 neg:[1,0,0]
// ERR: :[[@LINE-1]]:50: error: not a valid operand.

v_mfma_f32_16x16x32_fp8_fp8 abs(lit(-1)), v[250:251], v[98:99], v[204:207] blgp:2
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_mfma_i32_32x32x4i8 -abs(a[38:69]), v8, v103, a[36:67]
// ERR: :[[@LINE-1]]:22: error: not a valid operand.

v_mfma_f32_32x32x8_bf16 a[212:227], v[206:207], v[2:3], neg(abs(127)) blgp:7
// ERR: :[[@LINE-1]]:57: error: not a valid operand.

v_mfma_f32_32x32x16_bf8_bf8 a[80:95], -s[102:103], v[34:35], a[66:81] abid:1 blgp:3
// ERR: :[[@LINE-1]]:39: error: not a valid operand.

v_mfma_i32_4x4x4_16b_i8 a[0:3], v[0:1], a95, -14 neg:[0,0,1] row_mask:7
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_mfma_i32_32x32x16i8 a[0:15], v[0:1], v[2:3], 6 abid:8 src1_sel:BYTE_1
// ERR: :[[@LINE-1]]:57: error: not a valid operand.

v_accvgpr_read_b32 v113, sext(s2)
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_mfma_f32_32x32x16_fp8_fp8 a[32:47], a[60:61], -abs(a[2:3]), a[128:143] blgp:2
// ERR: :[[@LINE-1]]:49: error: not a valid operand.

v_mfma_i32_16x16x4i8 a[40:55], v143, v29, a[102:117] blgp:1 dst_unused:UNUSED_PAD
// ERR: :[[@LINE-1]]:61: error: not a valid operand.

v_smfmac_i32_32x32x32_i8 sext(a[0:15]), a[226:227], v[4:7], v230
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_accvgpr_read_b32 v35, sext(a0)
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_smfmac_f32_32x32x32_bf8_bf8 abs(v[0:15]), v[200:201], v[4:7], v166
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_mfma_f32_32x32x4_xf32 v[238:253], a[188:189], abs(a[24:25]), v[186:201]
// ERR: :[[@LINE-1]]:49: error: not a valid operand.

v_smfmac_f32_16x16x32_bf16 a[8:11], v[148:149], v[174:177], v212 blgp:8
// ERR: :[[@LINE-1]]:66: error: not a valid operand.

v_smfmac_f32_16x16x64fp8bf8 a[120:123], v[230:231], v[166:169], v8 abid:8 neg:[0,1,0],
// ERR: :[[@LINE-1]]:75: error: not a valid operand.

v_accvgpr_mov_b32 a43, acc[233:233] op_sel_hi:[]
// ERR: :[[@LINE-1]]:37: error: not a valid operand.

v_accvgpr_write_b32 a251, -abs(vcc_lo) dlc
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

v_mfma_f32_32x32x16_fp8_bf8 abs(4.0), v[94:95], v[200:201], -4.0 abid:7
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_mfma_f32_16x16x4_4b_bf16 a[96:111], v[166:167], a[190:191], a[20:35] abid:6 blgp:3 cbsz:7
// ERR: :[[@LINE-1]]:86: error: not a valid operand.

v_mfma_f32_16x16x32_bf8_fp8 a[54:57] v[202:203] a[128:131] cbsz:1
// ERR: :[[@LINE-1]]:60: error: not a valid operand.

v_smfmac_f32_16x16x64_fp8_fp8 a[0:3], a[36:37], a[56:59], v[2:3], v222 cbsz:16 abid:11
// ERR: :[[@LINE-1]]:72: error: not a valid operand.

v_mfma_f32_16x16x32_fp8_bf8 vcc -|a[0:3]|, v[212:213], v[206:207], a[0:3]
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

v_mfma_f32_32x32x8_f16 a[34:49], v[50:51], v[2:3], 10h bitop3:103
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

v_mfma_f32_4x4x4_16b_bf16 ttmp[0:7], 2.0, v[56:57], abs(a[120:123]) neg:[0,1,0]
// ERR: :[[@LINE-1]]:53: error: not a valid operand.

v_smfmac_f32_16x16x32_bf16 a[0:3], v[172:173], v[218:221], v8 cbsz:7 neg:[0,1,0]
// ERR: :[[@LINE-1]]:70: error: not a valid operand.

v_mfma_f32_32x32x16_bf8_fp8 sext(v[2:17]), v[0:1], v[2:3], 1.0 abid:1
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_smfmac_f32_16x16x64bf8bf8 a[224:227], v[98:99], v[230:233], 4 cbsz:4 neg:[1,0,1]
// ERR: :[[@LINE-1]]:72: error: not a valid operand.

v_smfmac_f32_16x16x64fp8bf8 a[0:3], v[0:1], v[4:7], v8 blgp:0
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

v_accvgpr_mov_b32 neg(abs(ttmp8)) a140
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

v_smfmac_f32_32x32x32_fp8_fp8 a[78:93], v[152:153], v[4:7], v24 neg:[0,1,0] blgp:4
// ERR: :[[@LINE-1]]:65: error: not a valid operand.

v_smfmac_f32_32x32x32_fp8_fp8 a[0:15], v[206:207], neg(abs(v[0:3])), v8 cbsz:2
// ERR: :[[@LINE-1]]:52: error: not a valid operand.

v_mfma_i32_16x16x4_4b_i8 a[60:75] abid:15, a0, a102, a[186:201] blgp:3
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_mfma_f32_16x16x4_4b_bf16 a[184:199], v[0:1], v[40:41], abs(a[152:167])
// ERR: :[[@LINE-1]]:58: error: not a valid operand.

v_smfmac_i32_16x16x64_i8 a[82:85],v[0:1] v[4:7], v[202], neg:[1,0,1] /* comment */
// ERR: :[[@LINE-1]]:58: error: not a valid operand.

v_mfma_i32_16x16x32i8 a[140:143], sext(v[136:137]), v[90:91], a[160:163]
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_smfmac_f32_32x32x32_fp8_bf8 a[184:199], v[244:245], v[192:195], a48 offset:117 neg:[0,1,0]
// ERR: :[[@LINE-1]]:71: error: not a valid operand.

v_mfma_f32_32x32x2_f32 a[116:131], |v144|, v111, a[140:155]
// ERR: :[[@LINE-1]]:36: error: not a valid operand.

v_mfma_f32_32x32x4_2b_f16 a[200:231], v[98:99], v[22:23], neg(19) cbsz:5
// ERR: :[[@LINE-1]]:59: error: not a valid operand.

v_accvgpr_read_b32 neg(scc), a113
// ERR: :[[@LINE-1]]:20: error: not a valid operand.

v_accvgpr_write a39 -abs(v101)
// ERR: :[[@LINE-1]]:21: error: not a valid operand.

v_mfma_f32_32x32x16_fp8_bf8 v[4:19], v[0:1], neg(|v[2:3]|), v[148:163] blgp:6 blgp:2
// ERR: :[[@LINE-1]]:46: error: not a valid operand.

v_accvgpr_write_b32 a0, v0 op_sel:[0,1,0]
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_mfma_f32_16x16x16_bf16 a[128:131], a[0:1], abs(1), a[144:147] abid:1
// ERR: :[[@LINE-1]]:46: error: not a valid operand.

v_mfma_f32_32x32x16_fp8_bf8 a[162:177], -v[2:3], a[126:127], 2.0 cbsz:2
// ERR: :[[@LINE-1]]:41: error: not a valid operand.

v_smfmac_f32_32x32x32_fp8_bf8 a[20:35], v[136:137], 2*32, v82 cbsz:1 blgp:v0
// ERR: :[[@LINE-1]]:70: error: not a valid operand.

v_mfma_f32_32x32x16_fp8_fp8 a[212:227], v[142:143], v[76:77], 31 nt cbsz:1 abid:12
// ERR: :[[@LINE-1]]:69: error: not a valid operand.

v_smfmac_i32_16x16x64i8 a[214:217], v[206:207], v[74:77], -15 wave_shr:1
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_mfma_f32_16x16x16_f16 a[200:203], v[128:129], -|vcc_lo|, a[76:79] abid:6 blgp: 1
// ERR: :[[@LINE-1]]:49: error: not a valid operand.

v_mfma_f32_16x16x4bf16 a[124:139], a[210:211], v[42:43], a[0:15] cbsz:4 row_xmask:13
// ERR: :[[@LINE-1]]:73: error: not a valid operand.

v_smfmac_f32_16x16x64_fp8_bf8 a[164:167], v[6:7], a[164:167], v8 neg:[0,1,0]
// ERR: :[[@LINE-1]]:66: error: not a valid operand.

v_smfmac_f32_16x16x64_bf8_bf8 a[116:119], v[ 220 : 220+2-1 ], v[4:7], a222 blgp:4 cbsz:5
// ERR: :[[@LINE-1]]:76: error: not a valid operand.

v_mfma_f32_16x16x8_xf32 -v[0:3], v[88:89], v[188:189], v[16:19] cbsz:7
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_mfma_f32_32x32x1_2b_f32 a[0:31], a19, v11, -|ttmp[0:1]|
// ERR: :[[@LINE-1]]:46: error: not a valid operand.

v_mfma_i32_16x16x32_i8 acc[ 60 : 60+4-1 ], v[2:3], v[94:95], a[0:3] mul:1 abid:15
// ERR: :[[@LINE-1]]:69: error: not a valid operand.

v_smfmac_f32_32x32x32_fp8_bf8 a[174:189], 1.0, v[154:157], v127 blgp:7
// ERR: :[[@LINE-1]]:65: error: not a valid operand.

v_smfmac_f32_32x32x32_bf8_bf8 [vcc_hi,vcc_lo], v[186:187], v[152:155], v73 cbsz:3
// ERR: :[[@LINE-1]]:39: error: register does not fit in the list

v_mfma_f64_16x16x4_f64 a[160:167], [vcc_hi,vcc_lo], v[104:105], a[188:195]
// ERR: :[[@LINE-1]]:44: error: register does not fit in the list

v_mfma_f32_32x32x16_bf8_bf8 [vcc_hi,vcc_lo], v[24:25], v[248:249], a[164:179], v63
// ERR: :[[@LINE-1]]:37: error: register does not fit in the list

v_mfma_f32_16x16x16bf16 a[102:105], v[222:223], -11, [vcc_hi,vcc_lo]
// ERR: :[[@LINE-1]]:62: error: register does not fit in the list

V_SMFMAC_F32_16X16X64_BF8_BF8 a[90:93], [vcc_hi,vcc_lo], v[70:73], v101 cbsz:4 abid:1 blgp:8
// ERR: :[[@LINE-1]]:49: error: register does not fit in the list

v_mfma_f32_32x32x16_fp8_bf8 a[122:137], v[0:1], a[256:257], a[230:245]
// ERR: :[[@LINE-1]]:49: error: register index is out of range

v_accvgpr_write_b32 a140, a257 neg_lo:[0,0,0]
// ERR: :[[@LINE-1]]:27: error: register index is out of range

v_mfma_i32_16x16x32i8 a[42:45], v[76:77], v[126:127], a257 abid:8
// ERR: :[[@LINE-1]]:55: error: register index is out of range

v_mfma_f32_32x32x8_f16 a[10:25], v[256:257], v[52:53], a[88:103]
// ERR: :[[@LINE-1]]:34: error: register index is out of range

v_smfmac_f32_32x32x32_bf8_fp8 a[200:215], v256, v[172:175], v54
// ERR: :[[@LINE-1]]:43: error: register index is out of range

v_mfma_f32_16x16x4bf16_1k a[0:15], a[246:247], a[228:229], [v0,a1]
// ERR: :[[@LINE-1]]:64: error: registers in a list must be of the same kind

v_mfma_f32_16x16x32_fp8_bf8 a[252:255], [v0,a1], v[28:29], a[0:3] cbsz:1 abid:5
// ERR: :[[@LINE-1]]:45: error: registers in a list must be of the same kind

v_mfma_f32_32x32x8f16 a[190:205], v[76:77], [v0,a1], a[190:205],
// ERR: :[[@LINE-1]]:49: error: registers in a list must be of the same kind

v_smfmac_f32_16x16x64_bf8_fp8 a[106:109], [v0,a1], a[106:109], 12
// ERR: :[[@LINE-1]]:47: error: registers in a list must be of the same kind

v_mfma_f32_32x32x8_f16 a[14:29], v[252:253], [v0,a1], a[222:237]
// ERR: :[[@LINE-1]]:50: error: registers in a list must be of the same kind

v_mfma_f32_16x16x16_bf16 a[208:211], v[0:1], v[2:3], [v0,v2] abid:13
// ERR: :[[@LINE-1]]:58: error: registers in a list must have consecutive indices

v_mfma_f32_32x32x8_bf16 a[80:95], a[0:1], v[2:3], [v0,v2] neg:[0,0,0]
// ERR: :[[@LINE-1]]:55: error: registers in a list must have consecutive indices

v_mfma_f32_32x32x4_2b_bf16 a[124:155], v[0:1], [v0,v2], a[0:31] abid:1 blgp:2
// ERR: :[[@LINE-1]]:52: error: registers in a list must have consecutive indices

v_smfmac_f32_16x16x32_bf16 a[50:53] v[102:103] [v0,v2],35, abid:15
// ERR: :[[@LINE-1]]:52: error: registers in a list must have consecutive indices

v_accvgpr_read v0, [v1,v0]
// ERR: :[[@LINE-1]]:24: error: registers in a list must have consecutive indices

v_mfma_f32_16x16x8_xf32 private_base, s104, a[96:97], a[106:109] cbsz:6
// ERR: :[[@LINE-1]]:39: error: s104 register not available on this GPU

v_accvgpr_read_b32 s102, a90
// ERR: :[[@LINE-1]]:20: error: s102 register not available on this GPU

v_mfma_i32_16x16x4i8 a[42:57],v97 s102 a[74:89]
// ERR: :[[@LINE-1]]:35: error: s102 register not available on this GPU

v_mfma_f32_4x4x1_16b_f32 a[98:101], a253, s102, a[38:41]
// ERR: :[[@LINE-1]]:43: error: s102 register not available on this GPU

v_accvgpr_write_b32 s104,v180
// ERR: :[[@LINE-1]]:21: error: s104 register not available on this GPU

v_smfmac_f32_16x16x64_bf8_bf8 a[50:53], off, s[100:103], 25 cbsz:7
// ERR: :[[@LINE-1]]:46: error: s[100:103] register not available on this GPU

v_smfmac_f32_32x32x32_fp8_bf8 a[224:239]  v[166:167] s[100:103],6 abid:3
// ERR: :[[@LINE-1]]:54: error: s[100:103] register not available on this GPU

v_smfmac_f32_16x16x64_fp8_fp8 v[0:3], s[102:103], a[116:119], -0x40800000 abid:9
// ERR: :[[@LINE-1]]:39: error: s[102:103] register not available on this GPU

v_mfma_f32_32x32x16_fp8_bf8 s[88:103], v[228:229], v[2:3], a[46:61]
// ERR: :[[@LINE-1]]:29: error: s[88:103] register not available on this GPU

v_smfmac_f32_16x16x64_fp8_fp8 a[196:199], s[102:103], v[4:7], 2.0 cbsz:3 abid:14
// ERR: :[[@LINE-1]]:43: error: s[102:103] register not available on this GPU

v_mfma_f32_32x32x16_bf8_fp8_sdwa a[166:181], v[76:77], v[2:3], a[212:227]
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x8_f16_sdwa a[128:143], v[0:1], v[8:9], a[228:243] cbsz:4
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_16x16x16_bf16_sdwa a[22:23], |ttmp[12:13]|, a[94:97] abid:1
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x16_fp8_fp8_sdwa a[0:15] , v[202:203] v[228:229],v23 blgp:7
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x16_bf8_bf8_sdwa a[80:95], a[192:193], a[168:169], a[64:79]
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_16x16x4_4b_f16 a[70:85], v[100:101], v[2:3], a[80:95] abid:12 blgp:2
// ERR: :[[@LINE-1]]:57: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x16_bf8_bf8 v[190:205], v[162:163], v[252:253], v[198:213]
// ERR: :[[@LINE-1]]:65: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x4_xf32 a[80:95], v[0:1], v[36:37], a[90:105] cbsz:4 abid:2
// ERR: :[[@LINE-1]]:53: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x4_2b_f16 a[86:117], a[182:183], a[2:3], a[104:135]
// ERR: :[[@LINE-1]]:58: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x16_bf8_fp8 a[196:211] v[4:5] v[2:3]  a[202:217]
// ERR: :[[@LINE-1]]:55: error: source 2 operand must not partially overlap with dst

v_accvgpr_read_b32 tba, s74
// ERR: :[[@LINE-1]]:20: error: tba register not available on this GPU

v_mfma_f32_32x32x8_f16 a[186:201], tba, v[82:83], v[226:241]
// ERR: :[[@LINE-1]]:36: error: tba register not available on this GPU

v_mfma_f32_16x16x1f32 a[26:41], v158, tba, 1.0
// ERR: :[[@LINE-1]]:39: error: tba register not available on this GPU

v_mfma_f32_32x32x8_f16 a[60:75], tba, v[252:253], a[234:249] cbsz:7
// ERR: :[[@LINE-1]]:34: error: tba register not available on this GPU

v_mfma_f32_32x32x4xf32 a[6:21], tba, v[212:213], a[210:225]
// ERR: :[[@LINE-1]]:33: error: tba register not available on this GPU

v_mfma_f32_32x32x4_xf32 a[22:37], a[0:1], a[122:123], tma_lo
// ERR: :[[@LINE-1]]:55: error: tma_lo register not available on this GPU

v_mfma_i32_32x32x16_i8 a[0:15], v[0:1], v[20:21], tma_lo
// ERR: :[[@LINE-1]]:51: error: tma_lo register not available on this GPU

v_smfmac_f32_16x16x64fp8bf8 v[158:161], v[150:151], a[98:101], tma_lo
// ERR: :[[@LINE-1]]:64: error: tma_lo register not available on this GPU

v_mfma_f32_16x16x16_f16 a[58:61], v[186:187], tma_lo, a[58:61] abid:6 blgp:2
// ERR: :[[@LINE-1]]:47: error: tma_lo register not available on this GPU

v_mfma_i32_16x16x32i8 a[218:221], v[134:135], tma_lo, v[128:131]
// ERR: :[[@LINE-1]]:47: error: tma_lo register not available on this GPU

v_mfma_i32_32x32x16_i8 a[64:79], a[66:67], v[ 234 : 234+2-1 ]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_i32_32x32x4_2b_i8 a[202:233], v241, v187
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_smfmac_f32_16x16x64_bf8_bf8 a[60:63], v[30:31], v[124:127]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_smfmac_f32_16x16x64_bf8_bf8 a[34:37], v[192:193], v[(0xde):2*225/2]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_accvgpr_read_b32 v212
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_32x32x16_bf8_bf8 a[214:229], v[0:1], v[98:99], a[146:161] cbsz:4 abid:12 neg:[]
// ERR: :[[@LINE-1]]:90: error: unknown token in expression

v_mfma_i32_32x32x16_i8 a[0:15], a[24:25], v[], a[236:251]
// ERR: :[[@LINE-1]]:45: error: unknown token in expression

v_mfma_f32_32x32x8_bf16 a[134:149], v[98:99], v[0:] , a[64:79]
// ERR: :[[@LINE-1]]:51: error: unknown token in expression

v_mfma_f32_32x32x16_bf8_bf8 a[206:221], v[146:147], v[2:3], a[0:15] cbsz:1 abid:
// ERR: :[[@LINE-1]]:81: error: unknown token in expression

v_smfmac_f32_32x32x32_bf8_fp8 a[176:191], v[56:57], v[0:], v8
// ERR: :[[@LINE-1]]:57: error: unknown token in expression
