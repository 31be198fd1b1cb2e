// RUN: not mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -show-encoding %s 2>%t.err
// RUN: FileCheck --check-prefix=ERR --implicit-check-not=error: %s <%t.err
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

v_smfmac_f32_32x32x64_fp8_bf8 a[132:147], null, sext(v[4:11]), s[0:2] cbsz:0 abid:7
// ERR: :[[@LINE-1]]:43: error: 'null' operand is not supported on this GPU

v_mfma_f32_16x16x16_f16 a[192:195], null, v[172:173], a[234:237]
// ERR: :[[@LINE-1]]:37: error: 'null' operand is not supported on this GPU

v_smfmac_f32_16x16x64_bf8_fp8 a[0], v[42:43], null, v156
// ERR: :[[@LINE-1]]:47: error: 'null' operand is not supported on this GPU

v_smfmac_f32_16x16x64_fp8_fp8 a[90:93], v[52:53], v[210:213], null cbsz:3
// ERR: :[[@LINE-1]]:63: error: 'null' operand is not supported on this GPU

v_mfma_i32_32x32x16i8 null, v[72:73], a[8:9], 63 cbsz:3 abid:11
// ERR: :[[@LINE-1]]:23: error: 'null' operand is not supported on this GPU

v_mfma_i32_4x4x4_16b_i8_dpp a[68:71], v0, v103, a[152:155] blgp:4
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_smfmac_f32_16x16x64_f16_dpp a[142:145] , v[112:115] , v[4:11],v84
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_smfmac_f32_16x16x64_bf8_fp8_dpp a[0:3], a[254:255], v[76:79], 1.0
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_4x4x1_16b_f32_dpp a[232:235], v23, v210, a[200:203] abid:11 blgp:5
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_ld_scale_b32_dpp v204, v204
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_smfmac_i32_32x32x64_i8_e32 a[210:225], v[0:3], sext(|a[170:177]|), a[(0xc):2*12/2] cbsz:2 neg:[0,1,1]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_smfmac_f32_32x32x32_fp8_bf8_e32 a[2:17], v[16:17], v[128:131], v147
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_ld_scale_b32_e32 v29, v[21:21]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_f32_16x16x32_bf8_bf8_e32 a[78:81], v[42:43], v[168:169], acc[(0x66):2*105/2] neg:[0,0,0]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_smfmac_f32_16x16x128_fp8_fp8_e32 a[0:3], v[110:113], v[226:233], v124 abid:12
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_f32_16x16x32_fp8_bf8_e64_dpp a[188:191], v[182:183], v[50:51], 1.
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_16x16x32_f16_e64_dpp v[14:17], a[198:201], v[4:7], a[248:251] abid:6
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_smfmac_f32_16x16x32_bf16_e64_dpp a[182:185], v[0:1], v[60:63], a50, v[2:3]
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_smfmac_f32_16x16x64_bf8_fp8_e64_dpp a[84:87], a[254:255], v[4:7], 6
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_smfmac_f32_32x32x32_fp8_bf8_e64_dpp a[56:71],v[64:65] v[48:51] , |-65536|
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_16x16x128_f8f6f4 a[150:153], v[154:161], v[0:1, a[0:3]
// ERR: :[[@LINE-1]]:58: error: expected a closing square bracket

v_mfma_f32_4x4x4_16b_bf16 a[48:51], v[16:17], v[212:213], a[0:3] neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:78: error: expected a closing square bracket

V_MFMA_F32_4X4X1_16B_F32 a[0:3], v109, [v236], a[156:159] neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:71: error: expected a closing square bracket

v_mfma_f32_16x16x16f16 a[0:3], v[0:1, a[12:13], a[66:69]
// ERR: :[[@LINE-1]]:37: error: expected a closing square bracket

V_MFMA_F32_4X4X1_16B_F32 a[210:213], v175 , v[0:1 a[202:205] , row_half_mirror
// ERR: :[[@LINE-1]]:51: error: expected a closing square bracket

v_mfma_f32_32x32x16_fp8_fp8 a[190:205], v[82:83], v[224:225], a[0:15] cbsz:1 abid:1 neg:[0 1]
// ERR: :[[@LINE-1]]:92: error: expected a comma

v_mfma_f32_32x32x16f16 a[72:87], v[4:7], v[4:7], a[222:237] neg:[0 1]
// ERR: :[[@LINE-1]]:68: error: expected a comma

v_mfma_f32_16x16x1f32 a[56:71], v0, v185, a[74:89] blgp:5 neg:[0 1]
// ERR: :[[@LINE-1]]:66: error: expected a comma

v_mfma_f32_16x16x1_4b_f32 a[126:141], v0, v115, a[76:91] neg:[0,1
// ERR: :[[@LINE-1]]:66: error: expected a comma

v_mfma_scale_f32_32x32x64_f8f6f4 a[32:47], v[216:223], v[50:55], a[94:109], v159, v33 op_sel_hi:[0,0,0] blgp:3 neg:[0 1]
// ERR: :[[@LINE-1]]:119: error: expected a comma

v_mfma_scale_f32_32x32x64_f8f6f4 a[2:17], v[0:7], v[54:61], (65-1), v211, v17 op_sel:1 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:86: error: expected a left square bracket

v_mfma_ld_scale_b32 v224, v245 op_sel: clamp
// ERR: :[[@LINE-1]]:40: error: expected a left square bracket

v_mfma_scale_f32_16x16x128_f8f6f4 a[12:15], a[148:155], a[8:15], a[10:13], v82, v191 op_sel: op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:94: error: expected a left square bracket

v_mfma_f32_16x16x32_f16 v[48:51], A[122:125], a[146:149]
// ERR: :[[@LINE-1]]:37: error: expected a register or a list of registers

v_mfma_f32_16x16x128_f8f6f4 a[210:213], A[88:95], v[120:127], 0.0
// ERR: :[[@LINE-1]]:43: error: expected a register or a list of registers

v_mfma_f32_32x32x16_bf8_bf8 a[74:89], v[238:239], v[2:3], A[0:15]
// ERR: :[[@LINE-1]]:61: error: expected a register or a list of registers

v_mfma_f32_16x16x1_4b_f32 a[200:215], [], v184, a[216:231]
// ERR: :[[@LINE-1]]:40: error: expected a register or a list of registers

v_mfma_f32_32x32x1f32 v[118:149], [s0,1], v199, v[0:31]
// ERR: :[[@LINE-1]]:39: error: expected a register or a list of registers

v_mfma_i32_32x32x16_i8 [v[0:1],v[2:3]], v[76:77], v[2:3], -8
// ERR: :[[@LINE-1]]:25: error: expected a single 32-bit register

v_smfmac_f32_32x32x64_fp8_fp8 a[0:15], v[16:19], a[50:57], [v[0:1],v[2:3]] abid:6
// ERR: :[[@LINE-1]]:61: error: expected a single 32-bit register

v_mfma_f64_16x16x4_f64 a[76:83], v[160:161], v[38:39], [v[0:1],v[2:3]]
// ERR: :[[@LINE-1]]:57: error: expected a single 32-bit register

v_mfma_i32_4x4x4i8 a[204:207], v241, v225, [v[0:1],v[2:3]] cbsz:3
// ERR: :[[@LINE-1]]:45: error: expected a single 32-bit register

v_smfmac_f32_32x32x64fp8fp8 a[176:191], [v[0:1],v[2:3]], v[134:141], v195
// ERR: :[[@LINE-1]]:42: error: expected a single 32-bit register

v_mfma_f32_16x16x32_f16 a[0:3], v[0:3], v[26:29], a[126:129] cbsz:v0 row_shl:12
// ERR: :[[@LINE-1]]:67: error: expected absolute expression

v_smfmac_f32_16x16x64fp8bf8 a[136:139], v[18:19], v[146:149], v142 abid:sym
// ERR: :[[@LINE-1]]:73: error: expected absolute expression

v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[0:7], v[8:15], a[0:15], v16, v17 op_sel:[sym,0] op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:86: error: expected absolute expression

v_smfmac_f32_16x16x128_bf8_fp8 a[0:3], v[170:173], v[sym], v12 cbsz:3
// ERR: :[[@LINE-1]]:54: error: expected absolute expression

v_smfmac_f32_32x32x64_bf8_bf8 a[80:95], a[42:45], v[4:11], a92 abid:v0
// ERR: :[[@LINE-1]]:69: error: expected absolute expression

v_smfmac_f32_16x16x64_fp8_fp8 a[176:179], v[0:1], v[3:0], v19 abid:1
// ERR: :[[@LINE-1]]:53: error: first register index should not exceed second index

v_mfma_f32_32x32x64_f8f6f4 a[150:165], v[3:0], v[8:15], a[44:59]
// ERR: :[[@LINE-1]]:42: error: first register index should not exceed second index

v_smfmac_f32_16x16x128fp8bf8 a[0:3], v[3:0], v[0:7], ttmp16
// ERR: :[[@LINE-1]]:40: error: first register index should not exceed second index

v_smfmac_f32_16x16x32_bf16 a[0:3], v[100:101], v[204:207], v[3:0], 6 /* comment */
// ERR: :[[@LINE-1]]:62: error: first register index should not exceed second index

v_smfmac_i32_32x32x32_i8 a[98:113], v[3:0], v[4:7], v220
// ERR: :[[@LINE-1]]:39: error: first register index should not exceed second index

v_mfma_i32_16x16x16i8 v[176:177], v[0:1], a[80:81], a[80:81]
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x8_xf32 a[82:97], ttmp16, v35, a[130:145]
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x8_xf32 a[80:95], v202, a85, a[134:149] abid:5
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x8_xf32 a[174:177], v[0:1], v[160:161], a[0:3] blgp:7
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x8_xf32 a[26:29], v[56:57], v[2:3], acc[238:241] blgp:1
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_32x32x16_f16 a[210:225], v[148:151], v[210:213], a[0:15] abid:-1
// ERR: :[[@LINE-1]]:69: error: invalid abid value.

v_mfma_f32_16x16x16_bf16 a[236:239], a[224:225], v[254:255], 18 cbsz:6 abid:65536
// ERR: :[[@LINE-1]]:72: error: invalid abid value.

v_mfma_f32_32x32x8_f16 a[0:15], v[196:197], v[210:211], a[0:15] abid:0x100000000
// ERR: :[[@LINE-1]]:65: error: invalid abid value.

v_mfma_f32_16x16x32_bf8_bf8 v[52:55], v[176:177], v[164:165], v[244:247] abid:16
// ERR: :[[@LINE-1]]:74: error: invalid abid value.

v_mfma_i32_32x32x32_i8 a[0:15], v[174:177], v[150:153], a[158:173] cbsz:2 abid:17
// ERR: :[[@LINE-1]]:75: error: invalid abid value.

V_SMFMAC_F32_16X16X128_FP8_FP8 a[0:3], v[56:59], v[112:119], 0 cbsz:16 abid:2
// ERR: :[[@LINE-1]]:64: error: invalid cbsz value.

v_smfmac_i32_32x32x64_i8 a[232:247], v[126:129], v[118:125], v213 cbsz:8 abid:2
// ERR: :[[@LINE-1]]:67: error: invalid cbsz value.

v_smfmac_f32_32x32x16_f16 a[0:15], a[220:221], v[4:7], v93 cbsz:9
// ERR: :[[@LINE-1]]:60: error: invalid cbsz value.

v_smfmac_f32_16x16x64_fp8_fp8 a[6:9], a[238:239], 7&3, v8 cbsz:9
// ERR: :[[@LINE-1]]:59: error: invalid cbsz value.

v_mfma_f32_32x32x4_2b_bf16 a[76:107], -0x3f803f80, v[2:3], a[10:41] cbsz:9 abid:15
// ERR: :[[@LINE-1]]:69: error: invalid cbsz value.

v_smfmac_i32_32x32x32_i8x acc[74], v[40:41], v[120:123], v219 neg:[1,0,0]
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_smfmac_f32_16x16x128_fp8_bf8_ v[54:57], v[92:95], v[204:211], v[0:31] cbsz:8
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_smfmac_f32_32x32x32_fp8_bf8x a[0:15], v[48:49], v[168:171], v228
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_smfmac_i32_16x16x128_i8_ a[200:203], v[84:87], v[48:55], v204
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f64_4x4x4_4b_f64 a[0:1], v[0:1] v[174:175] a[0:1] blgp:6
// ERR: :[[@LINE-1]]:58: error: invalid modifier: blgp is not supported

v_mfma_f64_16x16x4_f64 v[0:7], v[86:87], v[176:177], v[118:125] blgp:6
// ERR: :[[@LINE-1]]:65: error: invalid modifier: blgp is not supported

v_mfma_f64_4x4x4_4b_f64 v[208:209], v[164:165], a[2:3], v[192:193] abid:15 blgp:7
// ERR: :[[@LINE-1]]:76: error: invalid modifier: blgp is not supported

v_mfma_f64_16x16x4_f64 a[88:95], a[22:23], a[112:113], a[12:19] blgp:5
// ERR: :[[@LINE-1]]:65: error: invalid modifier: blgp is not supported

v_mfma_f64_4x4x4_4b_f64 a[34:35], v[0:1], v[2:3], a[38:39] blgp:4
// ERR: :[[@LINE-1]]:60: error: invalid modifier: blgp is not supported

v_mfma_f32_16x16x32_f16 a[38:41], v[34:37], a[42:45], a[182:185] neg:[0,1,1]
// ERR: :[[@LINE-1]]:66: error: invalid modifier: neg is not supported

v_mfma_i32_16x16x64i8 a[116:119], v[0:3], v[6:9], a[230:233] neg:[0,1,0]
// ERR: :[[@LINE-1]]:62: error: invalid modifier: neg is not supported

v_mfma_f32_16x16x32_bf8_bf8 a[28:31], v[82:83], v[14:15], a[248:251] cbsz:2 neg:[0,0,0]
// ERR: :[[@LINE-1]]:77: error: invalid modifier: neg is not supported

v_mfma_i32_32x32x16_i8 a[224:239], v[170:171], v[40:41], a[74:89] cbsz:3 neg:[0,0,1]
// ERR: :[[@LINE-1]]:74: error: invalid modifier: neg is not supported

v_mfma_f32_32x32x8f16 a[156:171], a[150:151], a[66:67], a[156:171] neg:[0,1,1]
// ERR: :[[@LINE-1]]:68: error: invalid modifier: neg is not supported

v_mfma_f32_4x4x4_16b_bf16 v[118:121], v[32:33], v[210:211], v[50:53] neg:[0,-1,0]
// ERR: :[[@LINE-1]]:77: error: invalid neg value.

v_mfma_f32_32x32x16f16 a[180:195] [exec_lo, exec_hi]  v[176:179],v[192:207], neg:[0,-1,0]
// ERR: :[[@LINE-1]]:85: error: invalid neg value.

v_mfma_f32_32x32x4_2b_f16 a[46:77], v[ 204 : 204+2-1 ], v[2:3], a[76:107] blgp:5 neg:[0,-1,0]
// ERR: :[[@LINE-1]]:89: error: invalid neg value.

v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[0:1], v[70:71], v[242:245] neg:[2,0]
// ERR: :[[@LINE-1]]:71: error: invalid neg value.

v_mfma_scale_f32_32x32x64_f8f6f4 0xfffff, v[0:7], v[30:37], a[134:149], v201, v38 op_sel:[2,0] op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:91: error: invalid op_sel value.

v_mfma_scale_f32_16x16x128_f8f6f4 a[234:237], v[84:91], v[228:235], a[130:133], v102, v17 op_sel:[0,-1,0] op_sel_hi:[1,0,0]
// ERR: :[[@LINE-1]]:101: error: invalid op_sel value.

v_mfma_ld_scale_b32 v1, v1 op_sel_hi:[2,0]
// ERR: :[[@LINE-1]]:39: error: invalid op_sel_hi value.

v_mfma_f32_4x4x1_16b_f32 ttmp[0:7], v239, v69, a[0:3] abid:9
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_smfmac_f32_32x32x64_bf8_fp8 a[90:105],v[36:39], v[220:227] 6
// ERR: :[[@LINE-1]]:62: error: invalid operand for instruction

v_smfmac_f32_32x32x64fp8bf8 v[240:255], v[240:243], v[4:11], a15
// ERR: :[[@LINE-1]]:62: error: invalid operand for instruction

v_mfma_f32_32x32x8_f16 a[0:15], a[0:1], a[108:109], v[0:1]
// ERR: :[[@LINE-1]]:53: error: invalid operand for instruction

V_SMFMAC_F32_16X16X128BF8FP8 a[0:3], 0.15915494, v[100:107], v175
// ERR: :[[@LINE-1]]:38: error: invalid operand for instruction

v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[248:249], v[186:189], 0xc400
// ERR: :[[@LINE-1]]:63: error: invalid operand for instruction

v_mfma_f32_16x16x32_fp8_bf8 a[0:3], a[0:1], v[122:123], a[138:141] abid:1 blgp:9
// ERR: :[[@LINE-1]]:75: error: invalid operand for instruction

v_smfmac_f32_16x16x64fp8bf8 a[24:27], v[34:35], v[72:75], -10
// ERR: :[[@LINE-1]]:59: error: invalid operand for instruction

v_smfmac_f32_32x32x64_bf8_bf8 'a', v[196:199], v[4:11], v12 cbsz:1
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

v_smfmac_f32_16x16x128_bf8_fp8 a[98:101], v[230:233], v[104:111], -4.0
// ERR: :[[@LINE-1]]:67: error: invalid operand for instruction

v_mfma_i32_16x16x32i8 a[92:95], v[198:199], 1., a[54:57]
// ERR: :[[@LINE-1]]:45: error: invalid operand for instruction

v_mfma_f64_4x4x4f64 v[36:37], a[40:41], a[120:121], a[82:83]
// ERR: :[[@LINE-1]]:53: error: invalid operand for instruction

v_mfma_f32_32x32x4_2b_f16 a[0:31], ttmp[8:9], v[2:3], a[78:109]
// ERR: :[[@LINE-1]]:36: error: invalid operand for instruction

v_mfma_f32_16x16x16_f16 acc[38], v[218:219], v[2:3], 0.5
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_mfma_f32_16x16x32_bf16 v[158:161], a[144:147], a[140:143], 64+1 blgp:3
// ERR: :[[@LINE-1]]:62: error: invalid operand for instruction

v_smfmac_f32_16x16x64bf8fp8 a[120:123], v[0:1], v[112:115], 3.5e38
// ERR: :[[@LINE-1]]:61: error: invalid operand for instruction

v_mfma_f32_32x32x1_2b_f32 a[194:225], v60, v31, v[178:209]
// ERR: :[[@LINE-1]]:49: error: invalid operand for instruction

v_smfmac_f32_16x16x128fp8bf8 a[4:7], v[108:111], exec_lo, v21
// ERR: :[[@LINE-1]]:50: error: invalid operand for instruction

v_smfmac_f32_32x32x16_bf16 a[0:15], v[0:1], v[16:19], 15 cbsz:3
// ERR: :[[@LINE-1]]:55: error: invalid operand for instruction

v_mfma_f32_32x32x16_bf8_bf8 10h, v[64:65], v[18:19], a[116:131]
// ERR: :[[@LINE-1]]:29: error: invalid operand for instruction

v_mfma_f32_32x32x16_fp8_fp8 a[234:249], v[182:183], v[2:3], v[46:61] cbsz:1
// ERR: :[[@LINE-1]]:61: error: invalid operand for instruction

v_mfma_f32_16x16x32_fp8_bf8 v[158:161], v[188:189], v[2:3], 0x10000 abid:5
// ERR: :[[@LINE-1]]:61: error: invalid operand for instruction

v_accvgpr_read_b32 v240, s31
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_accvgpr_write_b32 a168, 0x1fffff
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

v_smfmac_f32_16x16x128bf8fp8 a[224:227], a[56:59], a[216:223], 8 abid:4
// ERR: :[[@LINE-1]]:64: error: invalid operand for instruction

v_smfmac_f32_16x16x32_bf16 a[144:147] , v[18:19]  v[26:29] , exec_lo abid:8
// ERR: :[[@LINE-1]]:62: error: invalid operand for instruction

v_mfma_scale_f32_32x32x64_f8f6f4 sym+4, v[0:7], v[4:9], a[0:15], v94, v170 op_sel_hi:[0,0,0] blgp:2
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_smfmac_f32_16x16x64_bf8_fp8 a[78:81], a[250:251], v[60:63], a3, s[4:5]
// ERR: :[[@LINE-1]]:63: error: invalid operand for instruction

v_smfmac_f32_32x32x32f16 a[0:15], v[124], v[42:49], a155
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_smfmac_f32_32x32x64fp8bf8 a[236:251], -sym, v[4:11], v83
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

v_mfma_f32_16x16x128_f8f6f4 a[56:59], v[170:177], v[20:27], a[0:3] d16
// ERR: :[[@LINE-1]]:68: error: invalid operand for instruction

v_smfmac_f32_16x16x32f16 a[58:61], v[0:1], v[124:127], v58 da abid:6
// ERR: :[[@LINE-1]]:60: error: invalid operand for instruction

v_smfmac_f32_32x32x32_bf16 a[0:15], v[218:221] , v[46:53],v12  scc
// ERR: :[[@LINE-1]]:64: error: invalid operand for instruction

v_mfma_i32_16x16x4i8 a[86:101] v142 ttmp3  v3 abid:5
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

v_smfmac_f32_16x16x64fp8bf8 a[198:201], v[214:215], v[206:209], 6
// ERR: :[[@LINE-1]]:65: error: invalid operand for instruction

v_mfma_i32_16x16x64_i8 a[0:3], s[56:59], v[88:91], a[180:183] blgp:2
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_mfma_i32_32x32x4_2b_i8 45 a[154:185], v0, v231, a[208:239]
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], a[156:163], a[(0x8):2*15/2], xnack_mask_hi, v240, v134 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:72: error: invalid operand for instruction

v_smfmac_f32_32x32x64fp8bf8 a[126:141], 20, v[190], 1
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

v_mfma_i32_16x16x32_i8 a[166:169], a[216:217], a[228:229], a[24:27], v141
// ERR: :[[@LINE-1]]:70: error: invalid operand for instruction

v_smfmac_f32_32x32x64_fp8_fp8 a[148:163], v[58:61], v[238:245], a12 cbsz:4 abid:3
// ERR: :[[@LINE-1]]:65: error: invalid operand for instruction

v_smfmac_f32_16x16x64bf8fp8 a[28:31], (1), v[122:125], v8
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

v_mfma_f32_16x16x32_bf16 a[0:3], a1, a1
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_smfmac_i32_16x16x128_i8 v[186:189], a[244:247], v[4:11], 5
// ERR: :[[@LINE-1]]:60: error: invalid operand for instruction

v_mfma_f32_16x16x32_fp8_bf8 a[34:37], 1.0, v[2:3], a[0:3]
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

v_mfma_ld_scale_b32 v47, a199
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_mfma_i32_16x16x64_i8 a[4:7], a[230:233], v[188:191], v[0:3]
// ERR: :[[@LINE-1]]:56: error: invalid operand for instruction

v_smfmac_f32_16x16x32_f16 a[70:73], v[56:57], v[42:45], 43
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_mfma_f32_16x16x32_bf8_bf8 a[148:151], v[58:59], v[2:3], v247
// ERR: :[[@LINE-1]]:59: error: invalid operand for instruction

v_mfma_f32_16x16x128_f8f6f4 v[150:153], v[158:165], v[228:235], -241.25 cbsz:1
// ERR: :[[@LINE-1]]:65: error: invalid operand for instruction

v_mfma_f64_16x16x4_f64 a[0:7], v[248], v[2:3], a[52:59] neg:[0,1,1]
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_smfmac_f32_32x32x32fp8fp8 a[230:245], v[2:3], 0X1F, a97 abid:4
// ERR: :[[@LINE-1]]:49: error: invalid operand for instruction

v_smfmac_f32_16x16x64_bf8_fp8 v[154:157], v[30:31], v[116:119], -13
// ERR: :[[@LINE-1]]:65: error: invalid operand for instruction

v_smfmac_f32_16x16x32f16 a[206:209], v[202], v[178:181], v8
// ERR: :[[@LINE-1]]:38: error: invalid operand for instruction

v_mfma_f64_16x16x4_f64 a[0:7], shared_base, v[2:3], a[0:7]
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_smfmac_f32_32x32x32_fp8_fp8 a[120:135], v[74:75], 0.5
// ERR: :[[@LINE-1]]:53: error: invalid operand for instruction

v_mfma_f32_16x16x32_bf8_fp8 a[104:107],v[18:19] -4096 a[46:49]  abid:9, blgp:5
// ERR: :[[@LINE-1]]:49: error: invalid operand for instruction

v_mfma_i32_16x16x64_i8 a[240:243], v[200:203], a[240:243], -3 clamp blgp:5
// ERR: :[[@LINE-1]]:63: error: invalid operand for instruction

v_smfmac_f32_16x16x64_bf8_bf8 a[214:217], v[10:11], v[86:89], a192
// ERR: :[[@LINE-1]]:63: error: invalid operand for instruction

v_mfma_i32_4x4x4_16b_i8 a[228:231], v36, v157, a[174:177], a0
// ERR: :[[@LINE-1]]:60: error: invalid operand for instruction

v_mfma_f32_4x4x1f32 a[46:49], v252, v212, ttmp[0:4] abid:3
// ERR: :[[@LINE-1]]:43: error: invalid or unsupported register size

v_mfma_f32_32x32x4_2b_f16 a[222:253], v[8:9], v[124:125], ttmp[0:31]
// ERR: :[[@LINE-1]]:59: error: invalid or unsupported register size

v_mfma_i32_16x16x4_4b_i8 s[0:31], v0, v1, a[0:15] cbsz:4 blgp:4 abid:2
// ERR: :[[@LINE-1]]:26: error: invalid or unsupported register size

v_smfmac_f32_16x16x64bf16 ttmp0, a[174:177], v[0:12], v233
// ERR: :[[@LINE-1]]:46: error: invalid or unsupported register size

v_smfmac_i32_16x16x64_i8 a[0:3], ttmp[0:2], v[72:75], v145
// ERR: :[[@LINE-1]]:34: error: invalid or unsupported register size

v_smfmac_f32_32x32x32_bf8_bf8 s[87:102], v[226:227], v[4:7], v195 blgp:0
// ERR: :[[@LINE-1]]:31: error: invalid register alignment

v_smfmac_f32_16x16x128_bf8_fp8 a[194:197], s[1:4], v[238:245], v164
// ERR: :[[@LINE-1]]:44: error: invalid register alignment

v_mfma_scale_f32_32x32x64_f8f6f4 s[3:18], v[192:199], v[130:137], 4.0, v61, v227 op_sel_hi:[0,0,0] op_sel_hi:[1,0,1]
// ERR: :[[@LINE-1]]:34: error: invalid register alignment

v_smfmac_f32_16x16x32_bf16 a[96:99], v[102:103], s[98:101], v95, 62
// ERR: :[[@LINE-1]]:50: error: invalid register alignment

v_smfmac_f32_16x16x64_bf8_bf8 a[0:3], v[212:213], s[98:101], v231
// ERR: :[[@LINE-1]]:51: error: invalid register alignment

v_mfma_scale_f32_32x32x64_f8f6f4 a[10:25], v[200:207], v[88:95], a[3:18], v38, v49 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_mfma_f32_32x32x16_f16 a[68:83], v[62:65], v[52:55], a[1:16] cbsz:3 neg:[0,0]
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_mfma_scale_f32_32x32x64_f8f6f4 v[-1], v[0:7], v[92:99], a[24:39], v249, v20
// ERR: :[[@LINE-1]]:36: error: invalid register index

v_mfma_i32_16x16x4_4b_i8 v[-1], v5, v115, 52 cbsz:3 abid:3
// ERR: :[[@LINE-1]]:28: error: invalid register index

v_smfmac_i32_16x16x128i8 v[0], a[0:3]  v[178:185] v[1.0]
// ERR: :[[@LINE-1]]:53: error: invalid register index

v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[0:1], v[1.0], 27 abid:15
// ERR: :[[@LINE-1]]:48: error: invalid register index

v_smfmac_f32_32x32x32_fp8_bf8 a[176:191], v[222:223], v[-1], v38
// ERR: :[[@LINE-1]]:57: error: invalid register index

v_mfma_ld_scale_b32 v238, 0xc5fcb29c op_sel_hi:[1,1]
// ERR: :[[@LINE-1]]:27: error: literal operands are not supported

v_mfma_ld_scale_b32 v177, -0.15915494 op_sel:[0,0,1,0] op_sel_hi:[1,0]
// ERR: :[[@LINE-1]]:27: error: literal operands are not supported

v_mfma_ld_scale_b32 -8634, v217 op_sel:[1,1]
// ERR: :[[@LINE-1]]:21: error: literal operands are not supported

v_mfma_ld_scale_b32 0xffff0000,v100
// ERR: :[[@LINE-1]]:21: error: literal operands are not supported

v_mfma_ld_scale_b32 v214, -4095
// ERR: :[[@LINE-1]]:27: error: literal operands are not supported

v_mfma_i32_32x32x16_i8_e64 -s[0:2], v[210:211], v[172:173], a[160:175] blgp:16
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_smfmac_f32_32x32x16_f16 v[110:125], v[60:61], v[102:105], 2.0 blgp:8
// ERR: :[[@LINE-1]]:65: error: not a valid operand.

v_mfma_scale_f32_16x16x128_f8f6f4 v[192:195], v[0:7], v[88:95], v[192:195], v183, v176 op_sel:[1,0] blgp:5 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:108: error: not a valid operand.

v_smfmac_f32_16x16x64_fp8_bf8 a[148:151] v[0:1], v[110:113] v250, neg:[1,1,1]
// ERR: :[[@LINE-1]]:67: error: not a valid operand.

v_smfmac_f32_32x32x32fp8fp8 a[234:249], sext(-65536), v[190:193], v8 abid:12
// ERR: :[[@LINE-1]]:41: error: not a valid operand.

v_smfmac_f32_32x32x64_fp8_fp8 a[90:105], v[146:149], v[84:91], v112 blgp:2
// ERR: :[[@LINE-1]]:69: error: not a valid operand.

v_smfmac_i32_32x32x64_i8 a[38:53], v[160:163], v[26:33], 4096 blgp:0
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_mfma_i32_32x32x32_i8 v[84:99], v[146:149], v[72:75], 21, 39 cbsz:2 abid:4
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_smfmac_f32_32x32x64_bf8_fp8 ttmp[0:3], v[228:231], v[4:11], v17 dim:SQ_RSRC_IMG_1D
// ERR: :[[@LINE-1]]:67: error: not a valid operand.

v_mfma_f32_4x4x1_16b_f32 a[172:175], neg(abs(ttmp1)), v172, a[62:65]
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

v_mfma_scale_f32_32x32x64_f8f6f4 a[174:189], v[210:217], v[160:167], a[38:53], v111, v16 bitop3:71 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:90: error: not a valid operand.

v_smfmac_f32_16x16x128_fp8_fp8 -|-0x100000|  v[46:49] , v[4:11]  v232  cbsz:2, abid:14
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_smfmac_f32_32x32x64bf8bf8 a[68:83], v[0:3], v[80:87], v135 blgp:6
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_mfma_f32_16x16x4_f32 a[200:203], a205, neg(|v78|), a[0:3]
// ERR: :[[@LINE-1]]:42: error: not a valid operand.

v_smfmac_f32_32x32x64_fp8_fp8 a[0:15], -2.0, v[170:177], v125, off cbsz:0
// ERR: :[[@LINE-1]]:68: error: not a valid operand.

v_smfmac_f32_32x32x32_bf8_fp8 v[144:159], v[208:209], v[156:159], a19 neg:[0,1,0]
// ERR: :[[@LINE-1]]:71: error: not a valid operand.

v_smfmac_f32_32x32x32_bf16 a[34:49], v[100:103], v[68:75], v42 abid:6 bound_ctrl:0
// ERR: :[[@LINE-1]]:71: error: not a valid operand.

v_smfmac_f32_16x16x32_f16 a[74:77], v[168:169], v[216:219], 7 neg_lo:[1,0]
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_smfmac_f32_16x16x64_fp8_bf8 a[112:115], v[134:135], v1.h, [vcc], v[2:3] blgp:6
// ERR: :[[@LINE-1]]:75: error: not a valid operand.

v_mfma_i32_16x16x32i8 a[68:71], v[54:55], v[232:233], a[102:105], s8 cbsz:6 abid:2 blgp:3
// ERR: :[[@LINE-1]]:70: error: not a valid operand.

v_mfma_f32_32x32x64_f8f6f4 a[84:99], v[190:197], v[66:73], a[110:125] abid:6
// ERR: :[[@LINE-1]]:71: error: not a valid operand.

v_mfma_f32_16x16x4_f32 a[230:233], sext(v60), a1, 0x3fc45f306dc9c882 abid:10 blgp:6
// ERR: :[[@LINE-1]]:36: error: not a valid operand.

v_accvgpr_read neg(abs(v224)), (65-1)
// ERR: :[[@LINE-1]]:16: error: not a valid operand.

v_smfmac_f32_32x32x16_bf16 a[62:77], v[242:243], v1.h, v8 lds cbsz:7
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_smfmac_f32_32x32x32fp8fp8 a[0:15], v[46:47], neg(v[144:147]), v102 abid:13
// ERR: :[[@LINE-1]]:48: error: not a valid operand.

v_mfma_f32_32x32x4_2b_bf16 v[182:213], abs(v[198:199]), -1.0, v[170]
// ERR: :[[@LINE-1]]:40: error: not a valid operand.

v_smfmac_f32_32x32x32bf8bf8 v[34:49], v[24:25], v[182:185], 15 abid:12 blgp:0 unknown
// ERR: :[[@LINE-1]]:72: error: not a valid operand.

v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:7], v[8:15], -a[0:3], v16, v17 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:60: error: not a valid operand.

v_mfma_f32_16x16x16_bf16 neg(|v[128:131]|), v[38:39], v[108:109], v[150:153]
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_mfma_i32_4x4x4i8 a[108:111] abid:1, v32, v37, 6 cbsz:3
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_mfma_i32_16x16x32_i8 a[48:51], |ttmp0|, v[2:3], a[0:3] format:[BUF_NUM_FORMAT_SINT, BUF_DATA_FORMAT_32_32]
// ERR: :[[@LINE-1]]:34: error: not a valid operand.

v_mfma_scale_f32_32x32x64_f8f6f4 a[152:167], v[232:239], v[98:105], a[68:83], v241, v40 op_sel_hi:[1,0,0] bitop3:0x8d
// ERR: :[[@LINE-1]]:107: error: not a valid operand.

v_smfmac_i32_16x16x64_i8 a[228:231], v[252:253], v[242:245], v212 neg:[0,1,1]
// ERR: :[[@LINE-1]]:67: error: not a valid operand.

v_smfmac_f32_32x32x32_fp8_fp8 a[58:73], a[36:37], v[94:97], neg(|-14|) neg:[1,1,1]
// ERR: :[[@LINE-1]]:61: error: not a valid operand.

V_ACCVGPR_WRITE_B32 v0, v[(0):2*0/2] neg_lo:[1,1]
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

v_mfma_f32_4x4x4_16b_f16 a[48:51], v[236:237], v[220:221], a[10:13] row_shr:10
// ERR: :[[@LINE-1]]:69: error: not a valid operand.

v_smfmac_f32_32x32x32_fp8_bf8 neg(abs(ttmp[0:31])), v[138:139], v[128:131], -0x80000000
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_smfmac_f32_16x16x128fp8bf8 -|a[218:221]|, v[6:9], v[4:11], v49
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_mfma_f32_16x16x128_f8f6f4 a[90:93], v[164:171], v[180:187] blgp:1
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_smfmac_f32_32x32x16_bf16 a[0:15], abs(v[86:87]), v[100:103], v198
// ERR: :[[@LINE-1]]:37: error: not a valid operand.

v_smfmac_i32_32x32x32_i8 a[40:55], v[0:1], v[250:253], v75 neg:[0,0,0]
// ERR: :[[@LINE-1]]:60: error: not a valid operand.

v_smfmac_i32_16x16x128_i8 a[96:99], v[ 154 : 154+4-1 ], v[90:97], -abs(ttmp16) abid:8
// ERR: :[[@LINE-1]]:67: error: not a valid operand.

v_smfmac_i32_16x16x64i8 a[190:193] a[114:115], v[6:9],-abs(v8)
// ERR: :[[@LINE-1]]:55: error: not a valid operand.

v_mfma_f32_16x16x32_fp8_bf8 sext(a[0:3]), v[0:1], v[230:231], 0.0
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_mfma_f32_16x16x4_4b_bf16 a[106:121], v[0:1], -abs(v[2:3]), 16 cbsz:6 abid:1
// ERR: :[[@LINE-1]]:48: error: not a valid operand.

v_smfmac_f32_16x16x64_fp8_bf8 a[0:3], v[140:141] v[208:211], sext(v8)
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_mfma_f32_32x32x4bf16_1k neg(|a[170:201]|), a[0:1], a[148:149], a[0:15] blgp:sym neg:[1,0,0]
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

v_smfmac_f32_32x32x32bf8bf8 a[0:15], a[0:1], v[4:7], v0 blgp:0
// ERR: :[[@LINE-1]]:57: error: not a valid operand.

v_smfmac_f32_32x32x32bf16 a[2:17], 0x3e22f983, v[88:95], a194 blgp:4
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_mfma_f32_16x16x32_bf16 a[14:17], v[202:205], v[12:15], -|0x8000000000000000|
// ERR: :[[@LINE-1]]:58: error: not a valid operand.

v_mfma_i32_32x32x4i8 a[94:125], a230, a35 cbsz:2 abid:10
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

v_smfmac_f32_32x32x64fp8fp8 a[62:77], v[88:91], v[4:11], v161 row_bcast:15
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[4:7], neg(-1.0)
// ERR: :[[@LINE-1]]:51: error: not a valid operand.

v_smfmac_f32_16x16x64_bf8_fp8 a[0:3], v[0:1], v[134:137], a8 blgp:0
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_smfmac_f32_32x32x32_bf8_bf8 a[0:15], a[70:71],v[24:27] v8 cbsz:5, neg:[1,0,1]
// ERR: :[[@LINE-1]]:69: error: not a valid operand.

v_mfma_i32_32x32x32_i8 a[6:21], abs(v[34:37]), v[252:255], a[122:137] blgp:2
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

v_smfmac_f32_16x16x32_bf16 a[194:197], v[28:29], xnack_mask_lo, neg(abs(ttmp[0:31])) cbsz:4
// ERR: :[[@LINE-1]]:65: error: not a valid operand.

v_mfma_f32_4x4x4_16b_bf16 a[194:197], v[120:121], abs(s[100:101]), a[236:239]
// ERR: :[[@LINE-1]]:51: error: not a valid operand.

v_mfma_f32_32x32x8f16 a[240:255], v[36:37], neg(v[94:95]), a[122:137] abid:8
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

v_smfmac_f32_32x32x16_f16 a[28:43], v[0:1], v[190:193], [v29] blgp:16
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_mfma_f32_32x32x16_bf16 a[224:239], v[2:3], 0, v[210:213], [vcc_hi,vcc_lo] abid:32
// ERR: :[[@LINE-1]]:69: error: register does not fit in the list

v_mfma_f32_16x16x16_bf16 a[0:3], [vcc_hi,vcc_lo], v[132:133], a[78:81] high neg:[0,0,0]
// ERR: :[[@LINE-1]]:42: error: register does not fit in the list

v_smfmac_f32_16x16x64fp8fp8 a[94:97],[vcc_hi,vcc_lo], v[4:7] 4
// ERR: :[[@LINE-1]]:46: error: register does not fit in the list

v_smfmac_i32_16x16x64_i8 a[58:61], v[88:89], v[38:41], [vcc_hi,vcc_lo] cbsz:7
// ERR: :[[@LINE-1]]:64: error: register does not fit in the list

v_smfmac_f32_16x16x64_bf8_fp8_e64 a[128:131], a[246:247], v[202:205], [vcc_hi,vcc_lo] abid:3
// ERR: :[[@LINE-1]]:79: error: register does not fit in the list

v_mfma_f32_32x32x16_fp8_bf8 a[120:135], v[152:153], v256, a[238:253]
// ERR: :[[@LINE-1]]:53: error: register index is out of range

v_mfma_f32_32x32x64_f8f6f4 a[228:243], v[236:243], v[249:256], a[62:77]
// ERR: :[[@LINE-1]]:52: error: register index is out of range

v_smfmac_f32_32x32x32_bf16 a[6:21], v[222:225], a[250:257], v185
// ERR: :[[@LINE-1]]:49: error: register index is out of range

v_mfma_scale_f32_16x16x128_f8f6f4 a[160:163], v[214:221], a[254:257], 8, v16, v225 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:59: error: register index is out of range

v_smfmac_f32_32x32x32bf8bf8 [v94,v95,v96,v97,v98,v99,v100,v101,v102,v103,v104,v105,v106,v107,v108,v109], v[242:243], v[4:7], v257 cbsz:2 neg:[1,0,0]
// ERR: :[[@LINE-1]]:126: error: register index is out of range

v_smfmac_i32_32x32x64_i8 [v0,a1], v[84:87], a[198:205], v171 cbsz:1
// ERR: :[[@LINE-1]]:30: error: registers in a list must be of the same kind

v_mfma_f32_32x32x4_2b_f16 a[0:31], a[200:201], [v0,a1], a[160:191]
// ERR: :[[@LINE-1]]:52: error: registers in a list must be of the same kind

v_mfma_f32_16x16x4_4b_bf16 a[0:15], [v1,v0], a[168:183] abid:8 blgp:2
// ERR: :[[@LINE-1]]:41: error: registers in a list must have consecutive indices

v_smfmac_f32_32x32x32_bf16 a[54:69], v[10:13], v[236:243], [v0,v2] blgp:3
// ERR: :[[@LINE-1]]:64: error: registers in a list must have consecutive indices

v_mfma_f32_4x4x4_16b_bf16 a[94:97], [v1,v0], v[2:3], a[0:3] neg_lo:[0,1,1]
// ERR: :[[@LINE-1]]:41: error: registers in a list must have consecutive indices

v_smfmac_f32_32x32x64_fp8_bf8 a[176:191], a[30:33], [v0,v2], 14
// ERR: :[[@LINE-1]]:57: error: registers in a list must have consecutive indices

v_mfma_f32_16x16x32_bf8_bf8 [v1,v0], a[80:81], a[40:41], 59
// ERR: :[[@LINE-1]]:33: error: registers in a list must have consecutive indices

v_mfma_f32_16x16x4_4b_bf16 s102, 1.0, v[176:177]
// ERR: :[[@LINE-1]]:28: error: s102 register not available on this GPU

v_mfma_scale_f32_32x32x64_f8f6f4 a[32:47], v[158:165], v[8:15], a[0:15], s102, v13
// ERR: :[[@LINE-1]]:74: error: s102 register not available on this GPU

v_mfma_f32_4x4x1_16b_f32 a[2:5], s104, 46, a[156:159] cbsz:5
// ERR: :[[@LINE-1]]:34: error: s104 register not available on this GPU

v_mfma_ld_scale_b32 29613, s103
// ERR: :[[@LINE-1]]:28: error: s103 register not available on this GPU

v_mfma_scale_f32_32x32x64_f8f6f4 acc[ 0 : 0+16-1 ], v[0:7], v[8:15], 6, s103, v17
// ERR: :[[@LINE-1]]:73: error: s103 register not available on this GPU

v_mfma_f32_16x16x16_bf16 a[222:225], v[134:135], s[102:103], 2.0 abid:4
// ERR: :[[@LINE-1]]:50: error: s[102:103] register not available on this GPU

v_mfma_f32_16x16x32_fp8_fp8 a[172:175], v[78], v[124:125], s[100:103]
// ERR: :[[@LINE-1]]:60: error: s[100:103] register not available on this GPU

v_mfma_f32_32x32x16_bf16 v[56:71], s[100:103], v[248:251], 1
// ERR: :[[@LINE-1]]:36: error: s[100:103] register not available on this GPU

v_mfma_scale_f32_16x16x128_f8f6f4 s[100:103], v[62:69], v[62:69], a[186:189], a50, a98 blgp:4 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:35: error: s[100:103] register not available on this GPU

v_mfma_f32_4x4x4_16b_bf16 a[0:3], s[102:103], v[154:155], 4
// ERR: :[[@LINE-1]]:35: error: s[102:103] register not available on this GPU

v_mfma_scale_f32_16x16x128_f8f6f4_sdwa a[0:3], v[36:43], v[228:235], a[188:191], src_lds_direct, v17 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f64_4x4x4_4b_f64_sdwa v[74:75], a[216:217], acc[178], v[140:141]
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_smfmac_f32_32x32x16_f16_sdwa a[136:151], a[16:17], v[4:7], v34
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_16x16x32_fp8_bf8_sdwa a[162:165], a[0:1], a[224:225], neg(s[0:31]) blgp:1
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x1_2b_f32_sdwa a[116:147], v214, v1, a[24:55] cbsz:4 blgp:1
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x4_2b_bf16 a[198:229], a[92:93], a[56:57], a[186:217] abid:3 blgp:2
// ERR: :[[@LINE-1]]:60: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x8f16 a[0:15], v[124:125], v[164:165], a[4:19] neg:[0,0,1]
// ERR: :[[@LINE-1]]:56: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x1f32 a[0:31], a65, a249, a[26:57]
// ERR: :[[@LINE-1]]:43: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x16_bf8_bf8 a[130:145], v[0:1], v[2:3], a[144:159]
// ERR: :[[@LINE-1]]:57: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x16_bf8_fp8 a[0:15], v[154:155], v[180:181], a[4:19] cbsz:6
// ERR: :[[@LINE-1]]:62: error: source 2 operand must not partially overlap with dst

v_mfma_ld_scale_b32 v40, src_flat_scratch_base_hi
// ERR: :[[@LINE-1]]:26: error: src_flat_scratch_base_hi register not available on this GPU

v_mfma_f32_32x32x16_bf8_fp8 tba, v[86:87], v[188:189], 1|2
// ERR: :[[@LINE-1]]:29: error: tba register not available on this GPU

v_mfma_ld_scale_b32 v194, tba
// ERR: :[[@LINE-1]]:27: error: tba register not available on this GPU

v_mfma_f32_32x32x16f16 a[108:123], v[184:187], tba, a[154:169] blgp:0
// ERR: :[[@LINE-1]]:48: error: tba register not available on this GPU

v_mfma_f64_16x16x4f64 a[198:205], tba, v[2:3], a[32:39]
// ERR: :[[@LINE-1]]:35: error: tba register not available on this GPU

v_smfmac_f32_16x16x64fp8fp8 a[0:3], v[64:65], v[156:159], tba
// ERR: :[[@LINE-1]]:59: error: tba register not available on this GPU

v_smfmac_f32_16x16x32f16 a[176:179], tma_lo, v[166:169], 5
// ERR: :[[@LINE-1]]:38: error: tma_lo register not available on this GPU

v_mfma_scale_f32_16x16x128_f8f6f4 a[40:43]  v[100:107] v[112:119],a[0:3] , tma_lo,v17 op_sel_hi:[0,0,0]
// ERR: :[[@LINE-1]]:76: error: tma_lo register not available on this GPU

v_smfmac_i32_32x32x32_i8 a[156:171], v[158:159], tma_lo, v234
// ERR: :[[@LINE-1]]:50: error: tma_lo register not available on this GPU

v_accvgpr_mov_b32 a138, tma_lo
// ERR: :[[@LINE-1]]:25: error: tma_lo register not available on this GPU

v_mfma_f32_32x32x16_bf8_fp8 v[0:15], v[30:31], v[2:3], tma_lo
// ERR: :[[@LINE-1]]:56: error: tma_lo register not available on this GPU

v_mfma_f32_16x16x128_f8f6f4 v[240:243], v[10:17], a[50:53]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_4x4x1_16b_f32 a[92:95], v0, v159
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_smfmac_f32_16x16x128_fp8_bf8 a[192:195], v[136:139], a[4:11]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_smfmac_f32_16x16x64_bf8_bf8 a[196:199], v[84:85], a[4:7]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_16x16x4_4b_bf16 a[0:15], v[90:91], v[154:155]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_scale_f32_32x32x64_f8f6f4 a[204:219], ttmp[4:11], v[228:235], a[226:241], v129, v200 op_sel:[0,1,]
// ERR: :[[@LINE-1]]:105: error: unknown token in expression

v_mfma_i32_4x4x4_16b_i8 v[220:223], v32, v227, v[52:55] high neg:[]
// ERR: :[[@LINE-1]]:67: error: unknown token in expression

v_mfma_i32_4x4x4_16b_i8 a[178:181], v[], v27, a[4:7]
// ERR: :[[@LINE-1]]:39: error: unknown token in expression

v_smfmac_f32_16x16x128_bf8_fp8 a[92:95], v[32:35], v[0:], a96 blgp:2
// ERR: :[[@LINE-1]]:56: error: unknown token in expression

v_mfma_f32_32x32x16_bf8_bf8_e64 v[], v[216:217], v[238:239], a[24:39]
// ERR: :[[@LINE-1]]:35: error: unknown token in expression

v_mfma_f32_16x16x128_f8f6f4 a[196:199], v[68:75], v[150:157], a[60:63] neg:[1-1,2-1]
// ERR: :[[@LINE-1]]:51: error: wrong register tuple size for blgp value 2

v_mfma_scale_f32_32x32x64_f8f6f4 a[62:77], v[140:147], v[236:241], a[94:109], v174, v239 op_sel_hi:[0,0,0] blgp:5
// ERR: :[[@LINE-1]]:56: error: wrong register tuple size for blgp value 5

v_mfma_f32_16x16x128_f8f6f4 a[34:37], v[210:217], v[8:15], a[184:187] neg:[0,1,0]
// ERR: :[[@LINE-1]]:51: error: wrong register tuple size for blgp value 2

v_mfma_f32_32x32x64_f8f6f4 v[124:139], v[154:161], v[56:63], 4 blgp:3
// ERR: :[[@LINE-1]]:52: error: wrong register tuple size for blgp value 3

v_mfma_f32_32x32x64_f8f6f4 a[158:173], v[140:147], v[194:199], a[112:127]
// ERR: :[[@LINE-1]]:52: error: wrong register tuple size for blgp value 0

v_mfma_f32_32x32x64_f8f6f4 a[36:51], v[86:89], v[120:127], a[212:227]
// ERR: :[[@LINE-1]]:38: error: wrong register tuple size for cbsz value 0

v_mfma_f32_16x16x128_f8f6f4 a[62:65],v[186:193], v[74:81] a[24:27],cbsz:3
// ERR: :[[@LINE-1]]:38: error: wrong register tuple size for cbsz value 3

v_mfma_scale_f32_16x16x128_f8f6f4 a[192:195], v[0:3], v[186:193], 0, v129, v84 op_sel_hi:[1,0,0] cbsz:7
// ERR: :[[@LINE-1]]:47: error: wrong register tuple size for cbsz value 7

v_mfma_f32_32x32x64_f8f6f4 a[68:83] v[220:227], v[156:163] a[18:33] , cbsz:2
// ERR: :[[@LINE-1]]:37: error: wrong register tuple size for cbsz value 2

v_mfma_f32_32x32x64_f8f6f4 v[172:187], v[92:97], v[238:245], v[90:105]
// ERR: :[[@LINE-1]]:40: error: wrong register tuple size for cbsz value 0
