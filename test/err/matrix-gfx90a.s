// RUN: not mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -show-encoding %s 2>%t.err
// RUN: FileCheck --check-prefix=ERR --implicit-check-not=error: %s <%t.err
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

v_mfma_f64_16x16x4f64 null, v[220:221], v[90:91], a[0:7]
// ERR: :[[@LINE-1]]:23: error: 'null' operand is not supported on this GPU

v_mfma_f32_16x16x4bf16_1k a[192:207], null, v[176:177], a[0:15]
// ERR: :[[@LINE-1]]:39: error: 'null' operand is not supported on this GPU

v_mfma_f32_4x4x4bf16_1k a[0:3], v[28:29], null, -3
// ERR: :[[@LINE-1]]:43: error: 'null' operand is not supported on this GPU

v_mfma_f32_4x4x4bf16_1k a[132:135], v[144:145], v[208:209], null abid:2 blgp:6
// ERR: :[[@LINE-1]]:61: error: 'null' operand is not supported on this GPU

v_mfma_f32_32x32x8bf16_1k v[0:15], v[54:55], null, v[28:43] cbsz:7 blgp:4
// ERR: :[[@LINE-1]]:46: error: 'null' operand is not supported on this GPU

v_mfma_i32_16x16x4i8_dpp a[208:223], v35, v1, a[0:15]
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_32x32x2f32_dpp a[176:191], v147, v96, a[0:15]
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_32x32x4bf16_dpp a[0:15], v13, v91, acc[136:151] cbsz:1
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_i32_16x16x16i8_dpp a[0:3], a87, [acc14], a[4:7]
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_4x4x4f16_dpp v[206:209], v[16:17], v[16:17], v[214:217]
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_16x16x1f32_e32 a[176:191], v0, v233, -10 blgp:2
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_f32_32x32x1f32_e32 a[110:141], v0, v1, a[176:207]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_f32_4x4x4bf16_1k_e32 a[8:11], v[14:15], v[116:117], a[0:3] abid:12
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_f32_32x32x4bf16_e32 a[236:251], a140, acc[1:1], a[60:75]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_f32_32x32x1f32_e32 a[136:167], a207, a112, a[0:31] blgp:5
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_i32_32x32x4i8_e64_dpp a[16:47], a224, a244, a[38:69]
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_16x16x16bf16_1k_e64_dpp a[0:3], a[64:65], a[202:203], a[138:141]
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_32x32x2f32_e64_dpp a[0:15], a244, a31, a[170:185] blgp:2
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_16x16x16f16_e64_dpp a[72:75], v[252:253], v[144:145], 29 blgp:5
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_4x4x1f32_e64_dpp a[86:89], v215, v40
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_32x32x4bf16 -3.0, v55, v1, sym@gotpcrel32@lo neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:69: error: expected a closing square bracket

v_mfma_f32_32x32x2f32 a[34:49], v10, v171, a[144:159] abid:1 neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:74: error: expected a closing square bracket

v_mfma_f32_16x16x4f16 v[0:1, v[200:201], v[18:19], a[226:241] cbsz:5
// ERR: :[[@LINE-1]]:28: error: expected a closing square bracket

v_mfma_f32_32x32x2f32 a[116:131], v110, v1, v[0:1
// ERR: :[[@LINE-1]]:50: error: expected a closing square bracket

v_mfma_f32_32x32x8f16 a[0:15], ttmp[4:5], v[142:143], v[0:15] neg:[0,0,0,0,0] wave_shl:1
// ERR: :[[@LINE-1]]:75: error: expected a closing square bracket

v_mfma_f32_16x16x8bf16 a[166:169], v0, v199, -3.0 abid:7 neg:[0,1
// ERR: :[[@LINE-1]]:66: error: expected a comma

v_mfma_f32_32x32x8f16 a[216:231], v[142:143], v[84:85], a[200:215] neg:[0,1
// ERR: :[[@LINE-1]]:76: error: expected a comma

v_mfma_f64_4x4x4f64 a[192:193], v[172:173], v[2:3], a[136:137] abid:6 neg:[0 1]
// ERR: :[[@LINE-1]]:78: error: expected a comma

v_mfma_f64_4x4x4f64 v[0:1], a[188:189], a[200:201], a[8:9] blgp:1 neg:[0,1
// ERR: :[[@LINE-1]]:75: error: expected a comma

v_mfma_f32_32x32x8f16 a[132:147], v[0:1], v[174:175], v[0:15] cbsz:7 abid:5 neg:[0,1
// ERR: :[[@LINE-1]]:85: error: expected a comma

v_mfma_i32_16x16x4i8 a[204:219], v220, v1, a[196:211] neg: neg:[1,1,0]
// ERR: :[[@LINE-1]]:60: error: expected a left square bracket

v_mfma_f64_16x16x4f64 v[210:217], [v184,v185], v[246:247], v[12:19] abid:10 neg:1
// ERR: :[[@LINE-1]]:81: error: expected a left square bracket

v_mfma_i32_16x16x4i8 a[94:109], v60, v213, a[106:121] blgp:7 neg:1
// ERR: :[[@LINE-1]]:66: error: expected a left square bracket

v_mfma_f32_32x32x8f16 A[198:213], v[0:1], v[168:169], a[0:15] cbsz:2
// ERR: :[[@LINE-1]]:25: error: expected a register or a list of registers

v_mfma_f32_16x16x2bf16 A[222:237], v181, v199, exec_hi
// ERR: :[[@LINE-1]]:26: error: expected a register or a list of registers

v_mfma_f32_4x4x4f16 a[242:245], V[0:1], v[166:167] a[16:19]
// ERR: :[[@LINE-1]]:35: error: expected a register or a list of registers

v_mfma_f32_16x16x4f16 A[104:119], v[0:1], v[2:3], a[118:133] cbsz:1 blgp:7
// ERR: :[[@LINE-1]]:25: error: expected a register or a list of registers

v_mfma_f32_32x32x8f16 A[26:41], 60, v[36:37], a[42:57]
// ERR: :[[@LINE-1]]:25: error: expected a register or a list of registers

v_mfma_i32_32x32x8i8 v[4:19], v129, [v[0:1],v[2:3]], v[190:205]
// ERR: :[[@LINE-1]]:38: error: expected a single 32-bit register

v_mfma_f32_16x16x4f32_e64 a[50:53], [v[0:1],v[2:3]], v1, 0x4008000000000000 abid:16 blgp:1
// ERR: :[[@LINE-1]]:38: error: expected a single 32-bit register

v_mfma_f32_32x32x1f32 a[174:205], v0, v1, [v[0:1],v[2:3]]
// ERR: :[[@LINE-1]]:44: error: expected a single 32-bit register

v_accvgpr_read_b32 0x3c003c00, [v[0:1],v[2:3]]
// ERR: :[[@LINE-1]]:33: error: expected a single 32-bit register

v_mfma_f32_32x32x1f32 a[40:71], [v[0:1],v[2:3]], a175, a[34:65] cbsz:3
// ERR: :[[@LINE-1]]:34: error: expected a single 32-bit register

v_mfma_f32_16x16x1f32 a[130:145], v60, v[sym], 61 cbsz:2
// ERR: :[[@LINE-1]]:42: error: expected absolute expression

v_mfma_f32_4x4x2bf16 a[0:3], v63, v112, a[68:71] cbsz:sym
// ERR: :[[@LINE-1]]:55: error: expected absolute expression

v_mfma_f32_16x16x4f16_e64 a[100:115], v[252:253], v[44:45], a[204:219] blgp:sym
// ERR: :[[@LINE-1]]:77: error: expected absolute expression

v_mfma_i32_32x32x4i8 a[28:59], v124, v1, a[0:31] neg:[sym,0]
// ERR: :[[@LINE-1]]:55: error: expected absolute expression

v_mfma_i32_32x32x8i8 a[194:209], v45, v97, a[98:113] neg:[sym,0]
// ERR: :[[@LINE-1]]:59: error: expected absolute expression

v_mfma_i32_16x16x16i8 a[170:173], v79, a0, v[3:0]
// ERR: :[[@LINE-1]]:46: error: first register index should not exceed second index

v_mfma_f32_4x4x4bf16_1k v[3:0], a[198:199], v[66:67], a[158:161]
// ERR: :[[@LINE-1]]:27: error: first register index should not exceed second index

v_mfma_f32_16x16x16f16 v[3:0], v[118:119], v[210:211], 1==1 row_bcast:31
// ERR: :[[@LINE-1]]:26: error: first register index should not exceed second index

v_mfma_f32_4x4x4f16 a[0:3], v[240:241], v[2:3], v[3:0] abid:3
// ERR: :[[@LINE-1]]:51: error: first register index should not exceed second index

v_mfma_f32_32x32x4bf16_1k a[160:191], v[236:237], v[3:0], -11 abid:11 blgp:7
// ERR: :[[@LINE-1]]:53: error: first register index should not exceed second index

v_cvt_pk_f32_fp8 a67, a83
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x1_4b_f32 v[76:91], v164, v162, 8 abid:4
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_cvt_pk_f32_fp8 a99, v144 wave_shr:2
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f64_4x4x4_4b_f64 a[164:167] v43  v167 a[172:175], cbsz:3
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_cvt_pk_f32_bf8 15, a1
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_i32_16x16x4i8 a[120:135], v0, v99, a[16:31] abid:32
// ERR: :[[@LINE-1]]:52: error: invalid abid value.

v_mfma_f32_4x4x2bf16 a[214:217] v174, v101 , a[230:233],abid:17
// ERR: :[[@LINE-1]]:57: error: invalid abid value.

v_mfma_f32_16x16x8bf16 a[204:207], a217, a[ 217 : 217+1-1 ], a[0:3] abid:32
// ERR: :[[@LINE-1]]:69: error: invalid abid value.

v_mfma_i32_4x4x4i8 a[0:3], v51, v174, a[174:177] cbsz:1 abid:17 blgp:6
// ERR: :[[@LINE-1]]:57: error: invalid abid value.

v_mfma_f32_16x16x4bf16_1k a[0:15], v[0:1], v[116:117], a[0:15] cbsz:1 abid:32
// ERR: :[[@LINE-1]]:71: error: invalid abid value.

v_mfma_f32_32x32x1f32_e64 a[32:63], a54, v179, 0.15915494 cbsz:8
// ERR: :[[@LINE-1]]:59: error: invalid cbsz value.

v_mfma_i32_32x32x8i8 a[142:157], v143, v175, v[2:17] cbsz:16 abid:10
// ERR: :[[@LINE-1]]:54: error: invalid cbsz value.

v_mfma_f32_32x32x4bf16 a[228:243], v81, v1, a[106:121] cbsz:8
// ERR: :[[@LINE-1]]:56: error: invalid cbsz value.

v_mfma_f64_16x16x4f64 a[18:25], v[90:91], v[172:173], a[36:43] cbsz:256 abid:14
// ERR: :[[@LINE-1]]:64: error: invalid cbsz value.

v_mfma_f32_32x32x4f16 a[0:31], v[204:205], v[104:105], a[154:185] cbsz:16
// ERR: :[[@LINE-1]]:67: error: invalid cbsz value.

v_mfma_f32_32x32x2bf16_ v[0:5], v223, v13, a[0:31] cbsz:3
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_i32_32x32x8i8_e16 a[0:15], v0, v161, 1.0 abid:1 blgp:5
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_i32_32x32x4i8_e16 v[20:51], v7, v2, v[144:175]
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f32_32x32x2f32_ a[18:33], v127, v22, a[98:113]
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f32_32x32x4bf16_ v[78:93], v188, v38, a[0:15]
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_i32_32x32x8i8 a[76:91], v197, v48, a[60:75] abid:4 neg:[1,1,1]
// ERR: :[[@LINE-1]]:59: error: invalid modifier: neg is not supported

v_mfma_f32_16x16x2bf16 a[154:169], v93, v185, -0.5 neg:[1,0,1]
// ERR: :[[@LINE-1]]:52: error: invalid modifier: neg is not supported

v_mfma_f32_16x16x4bf16_1k a[152:167]  v[138:139] v[158:159] , a[0:15] neg:[1-1,2-1]
// ERR: :[[@LINE-1]]:71: error: invalid modifier: neg is not supported

v_mfma_f32_32x32x4bf16_1k a[216:247], v[250:251], v[56:57], a[96:127] neg:[0,1,1]
// ERR: :[[@LINE-1]]:71: error: invalid modifier: neg is not supported

v_mfma_f32_16x16x4f16 a[106:121], v[46:47], v[144:145], a[224:239] neg:[0,1,1]
// ERR: :[[@LINE-1]]:68: error: invalid modifier: neg is not supported

v_mfma_f32_16x16x4f32 a[200:203], v230, v120, -1.0 neg:[2,0]
// ERR: :[[@LINE-1]]:57: error: invalid neg value.

v_mfma_f32_16x16x16bf16_1k a[50:53], v[0:1], v[2:3], a[0:3] blgp:4 neg:[2,0] /* comment */
// ERR: :[[@LINE-1]]:73: error: invalid neg value.

v_mfma_f64_16x16x4f64 a[202:209], a[24:25], a[202:203], a[134:141] abid:15 blgp:1 neg:[2,0]
// ERR: :[[@LINE-1]]:88: error: invalid neg value.

v_mfma_f32_16x16x4bf16_1k a[106:121], v[0:1], v[4:5], a[136:151] abid:14 neg:[0,-1,0]
// ERR: :[[@LINE-1]]:81: error: invalid neg value.

v_mfma_f32_16x16x16bf16_1k a[226:229], v[96:97], v[254:255], ttmp[0:15] neg:[2,0]
// ERR: :[[@LINE-1]]:78: error: invalid neg value.

v_mfma_f32_32x32x2bf16 v[0:31], v217, V1 , v[202:233] abid:12
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

v_mfma_i32_32x32x8i8 a[0:15], v116, v114, -0x80000001
// ERR: :[[@LINE-1]]:43: error: invalid operand for instruction

v_mfma_i32_16x16x4i8 v[158:173], 0x3f800000, v1, 5 blgp:5
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_mfma_f32_16x16x1f32 a[56:71], a0, 0.15915494, a[116:131]
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

v_mfma_f64_4x4x4f64 a[228:229], v[122], v[72:73], a[140:141] cbsz:1
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

v_mfma_i32_4x4x4i8 a[230:245], v206, v222, a[170:185] abid:9 blgp:9
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_mfma_f32_32x32x8f16 a[222:237], v[188:189], v[2:3], v0
// ERR: :[[@LINE-1]]:55: error: invalid operand for instruction

v_mfma_i32_32x32x8i8 a[0:3], v203, v210, a[0:3] abid:12
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_mfma_f64_16x16x4f64 a[16:23], v[232:233], v[206:207], v[1:8] abid:1
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_accvgpr_read_b32 v51, s[ 0 : 0+4-1 ]
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_mfma_f32_32x32x8f16 a[18:33], a[0:2], v[170:171], -1 abid:12
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

v_mfma_f32_4x4x2bf16 a[212:215], a0, a149, 0xe886bc35
// ERR: :[[@LINE-1]]:44: error: invalid operand for instruction

v_mfma_f32_4x4x2bf16 a[0:3], v[0:3], v189, a[144:147] blgp:6
// ERR: :[[@LINE-1]]:30: error: invalid operand for instruction

v_mfma_f32_16x16x4bf16_1k a[0:15], v[78], v[226:227], s[0:7]
// ERR: :[[@LINE-1]]:36: error: invalid operand for instruction

v_mfma_f32_32x32x4bf16_1k a[122:153], v[0:1], v[160:161], 0.15915494 blgp:-1
// ERR: :[[@LINE-1]]:70: error: invalid operand for instruction

v_accvgpr_mov_b32 a0, sym
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_accvgpr_mov_b32 a0, s4
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_mfma_f32_32x32x1f32 a[0:31], sym+4, a194, a[10:41]
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_mfma_f32_16x16x1f32 v[0:3], v204, v171, -13
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_accvgpr_write_b32 a0, 6897 clamp
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_mfma_f32_4x4x1f32 a[242:245], v162, 0x3c003c00, a[144:147] blgp:7
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

v_mfma_i32_32x32x8i8 vcc_hi, [v0], v212, a[0:15]
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_mfma_f32_32x32x1f32 a[72:75], v219 v198 , a[14:17], abid:8
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_mfma_i32_16x16x16i8 a[220:223], v220, lit(-11), a[220:223]
// ERR: :[[@LINE-1]]:45: error: invalid operand for instruction

v_mfma_i32_32x32x8i8 a[236:251], v0, v126, a[134:149], v161
// ERR: :[[@LINE-1]]:56: error: invalid operand for instruction

v_mfma_f32_16x16x2bf16 a[98:113]  v40  v136, 0x7fffffff
// ERR: :[[@LINE-1]]:46: error: invalid operand for instruction

v_mfma_f32_16x16x16bf16_1k a[138:141], acc[220], a[2:3], a[48:51]
// ERR: :[[@LINE-1]]:40: error: invalid operand for instruction

v_mfma_f32_4x4x4bf16_1k a[18:21]  a[26:27]  a[2:3],v[204:207] cbsz:4
// ERR: :[[@LINE-1]]:52: error: invalid operand for instruction

v_mfma_f32_4x4x2bf16 a[0:3] , v0  ttmp[0:1], -4
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_accvgpr_read_b32 v236, s94
// ERR: :[[@LINE-1]]:26: error: invalid operand for instruction

v_mfma_f32_4x4x1f32 a[0:3], v148, v141, 8.0 a16
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

v_mfma_f32_32x32x2bf16 a[64:95], v138, v6, v[220:251]
// ERR: :[[@LINE-1]]:44: error: invalid operand for instruction

v_mfma_f32_32x32x2bf16 a[78:109],pc , a[133] 0x3f00 blgp:6,
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_mfma_f32_32x32x2bf16 a[144:175], v25, 0.5, acc[ 36 : 36+32-1 ] abid:4
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

v_mfma_f32_32x32x8f16 a[174:189], v[158:159], v[80:81], 65 abid:8 blgp:0
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

V_MFMA_F32_4X4X2BF16 39, v249, v107, a[40:43]
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_accvgpr_mov_b32 a0, a42 noslc
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

v_mfma_i32_32x32x8i8 a[192:207], v[0:2], v146, 5.97e-8
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_mfma_f32_4x4x4bf16_1k a[0:3], a[24:25], a[6:7], 39694 abid:8
// ERR: :[[@LINE-1]]:51: error: invalid operand for instruction

v_mfma_f64_4x4x4f64 a[152:153], v[224:225], 017, a[0:1]
// ERR: :[[@LINE-1]]:45: error: invalid operand for instruction

v_mfma_f32_32x32x8f16 v[152:167], s[0:15], v[216:217], -13
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_mfma_f32_32x32x2f32 a[38:53], a88, a206, a[84:99] blgp:9
// ERR: :[[@LINE-1]]:53: error: invalid operand for instruction

v_mfma_i32_16x16x4i8 v[0:15], v65, a151, -3.0
// ERR: :[[@LINE-1]]:42: error: invalid operand for instruction

v_mfma_f32_16x16x4bf16_1k a[132:147], v[0:1], v[2:3], a[0:1]
// ERR: :[[@LINE-1]]:55: error: invalid operand for instruction

v_mfma_f64_16x16x4f64 v[6:13],v[198:199]  v[60:61],a[0:1], cbsz:5 blgp:6
// ERR: :[[@LINE-1]]:52: error: invalid operand for instruction

v_mfma_f64_4x4x4f64 v[192:193], sym-other, v[192:193], v[216:217] neg:[0,0,0]
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

v_mfma_i32_4x4x4i8 v[82:85], v194, v1, v[110:113] abid:12 blgp:3 neg:[0,1,0]
// ERR: :[[@LINE-1]]:66: error: invalid operand for instruction

v_mfma_f32_16x16x4bf16_1k 0.5, v[0:1], v[56:57], 4
// ERR: :[[@LINE-1]]:27: error: invalid operand for instruction

v_mfma_f32_16x16x4bf16_1k a[162:177], a[0:1], v[46:47], 0x1fffff cbsz:4
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_mfma_f32_32x32x2f32 a[78:93], src_pops_exiting_wave_id, v28, a[192:207] abid:14 blgp:6
// ERR: :[[@LINE-1]]:33: error: invalid operand for instruction

v_mfma_f32_16x16x2bf16 v[144:159], v203, v105, a[104:119]
// ERR: :[[@LINE-1]]:48: error: invalid operand for instruction

v_mfma_i32_16x16x16i8 a[244:247], src_lds_direct, v1, 0
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_mfma_i32_16x16x4i8 a[0:15], v61, v[0:3], a[140:155] blgp:1
// ERR: :[[@LINE-1]]:36: error: invalid operand for instruction

v_mfma_f32_16x16x4f16 a[(0x60):2*127/2], v76, v47, a[94:125] abid:14 blgp:1
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_mfma_f64_4x4x4f64 ttmp[8:9], v[244:245], v[58:59], a[148:149]
// ERR: :[[@LINE-1]]:21: error: invalid operand for instruction

v_accvgpr_mov_b32 src_execz, a1
// ERR: :[[@LINE-1]]:19: error: invalid operand for instruction

v_mfma_i32_16x16x4i8 a[230:245], v0, v85, v[66:81]
// ERR: :[[@LINE-1]]:43: error: invalid operand for instruction

v_accvgpr_mov_b32 a0, -1>>60
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_mfma_f32_16x16x4bf16_1k a[0:15], v[6:7], v[2:3], 0x3800 cbsz:1 blgp:3
// ERR: :[[@LINE-1]]:52: error: invalid operand for instruction

v_mfma_f32_4x4x4bf16_1k a[136:139], v[38:39], v[38:39], xnack_mask_hi
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_mfma_i32_16x16x4i8 a[44:59] ttmp[0:2] , v11 , a[164:179]
// ERR: :[[@LINE-1]]:31: error: invalid or unsupported register size

v_mfma_f32_4x4x4bf16_1k a[164:167], v[74:75], v[56:57], ttmp[0:2]
// ERR: :[[@LINE-1]]:57: error: invalid or unsupported register size

v_mfma_f32_16x16x4f32 a[16:19], v0, v1, s[0:31]
// ERR: :[[@LINE-1]]:41: error: invalid or unsupported register size

v_mfma_f32_16x16x2bf16 a[0:15], [v205], ttmp[0:5], a[158:173]
// ERR: :[[@LINE-1]]:41: error: invalid or unsupported register size

v_mfma_f32_32x32x4f16 a[0:2] v[192:193], v[206:207] , s[24:55] blgp:4
// ERR: :[[@LINE-1]]:55: error: invalid or unsupported register size

V_MFMA_F32_32X32X4F16 ttmp[1:32], v[46:47], v[138:139], -13
// ERR: :[[@LINE-1]]:23: error: invalid register alignment

v_mfma_f32_4x4x4bf16_1k a[218:221], a[230:231], a[94:95], ttmp[2:5]
// ERR: :[[@LINE-1]]:59: error: invalid register alignment

v_mfma_f32_4x4x4f16 a[0:3], v[82:83], s[101:102], a[0:3] abid:3
// ERR: :[[@LINE-1]]:39: error: invalid register alignment

v_mfma_f32_16x16x4f16 a[180:195], v[52:53], s[3:4], a[222:237] cbsz:3 abid:5 blgp:5 neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:45: error: invalid register alignment

v_mfma_f32_32x32x8bf16_1k a[192:207], src_private_limit, v[78:79], ttmp[3:18]
// ERR: :[[@LINE-1]]:68: error: invalid register alignment

v_mfma_f32_16x16x16bf16_1k a[96:99], v[0:1], a[2:3], a[3:6] blgp:3
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_mfma_f32_16x16x8bf16 v[70:73], v165, v1, v[71:74] neg:[0,1,1]
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_mfma_f32_4x4x2bf16 a[0:3], v0, v215, a[1:4] abid:3 blgp:4
// ERR: :[[@LINE-1]]:1: error: invalid register class: vgpr tuples must be 64 bit aligned

v_mfma_f32_32x32x8f16 a[194:209], v[186:187], v[1.0], a[220:235]
// ERR: :[[@LINE-1]]:49: error: invalid register index

v_mfma_i32_32x32x8i8 a[52:67], a223, v1, v[1.0]
// ERR: :[[@LINE-1]]:44: error: invalid register index

v_accvgpr_write_b32 v[1.0], v85 /* comment */
// ERR: :[[@LINE-1]]:23: error: invalid register index

v_mfma_i32_32x32x8i8 a[174:189], v[-1], v1, a[142:157]
// ERR: :[[@LINE-1]]:36: error: invalid register index

v_mfma_f32_32x32x1f32 a[50:81], v[1.0], v1, 0.159
// ERR: :[[@LINE-1]]:35: error: invalid register index

v_accvgpr_write_b32 a222, src_lds_direct
// ERR: :[[@LINE-1]]:27: error: lds_direct is not supported on this GPU

v_mfma_f32_16x16x4bf16_1k v[132:147], v[252:253], v[182:183], abs(v[0:15])
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_mfma_i32_32x32x8i8 v[76:91], v49, sext(v242), s[4:5] d16
// ERR: :[[@LINE-1]]:37: error: not a valid operand.

v_mfma_f32_32x32x2f32 a[84:99], v152, v215 blgp:6
// ERR: :[[@LINE-1]]:44: error: not a valid operand.

v_accvgpr_write_b32 a40, v11 neg_hi:[0,1
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_mfma_i32_16x16x16i8 a[150:153], abs(v210), v33, a[158:161]
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_mfma_i32_16x16x16i8 a[144:147], v9, v236, neg(abs(a[172:175])) blgp:1
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

v_mfma_f32_32x32x4bf16_1k a[0:31], v[0:1], v[2:3], a[160:191] row_shr:10
// ERR: :[[@LINE-1]]:63: error: not a valid operand.

v_mfma_f32_4x4x1f32 a[0:3], v0, v57, a[234:237] blgp:9 dst_unused:UNUSED_SEXT
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

v_accvgpr_read_b32 ttmp5, a[1] op_sel:[1-1,2-1] op_sel_hi:[0,1,1,0]
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_mfma_f32_4x4x4f16 a[0:3] v[196:197], v[74] abid:14
// ERR: :[[@LINE-1]]:46: error: not a valid operand.

v_mfma_f32_32x32x4bf16 a[236:251], v0, neg(|0.0|), a[0:15] blgp:1
// ERR: :[[@LINE-1]]:40: error: not a valid operand.

v_mfma_i32_16x16x16i8 a[240:243], v97, v1, a[226:229] cbsz:6 abid:2 neg:[0,1,1] blgp:7
// ERR: :[[@LINE-1]]:81: error: not a valid operand.

v_accvgpr_read_b32 v0, a84 bitop3:0x40
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_mfma_f32_32x32x2bf16 a[0:31], v137, v1, a[24:55] dpp8:[0,1,2,3,4,5,6,7]
// ERR: :[[@LINE-1]]:52: error: not a valid operand.

v_mfma_f32_16x16x4f16 abid:14 a[106:121], a[188:189], a[214:215], a[134:149] abid:1
// ERR: :[[@LINE-1]]:23: error: not a valid operand.

v_mfma_f32_16x16x16f16 a[48:51], a[86:87], a[86:87], sext(exec_lo)
// ERR: :[[@LINE-1]]:54: error: not a valid operand.

v_mfma_i32_4x4x4i8 -a[176:179], v0, v204, -0.5
// ERR: :[[@LINE-1]]:20: error: not a valid operand.

v_accvgpr_read_b32 v132, a215 op_sel_hi:
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_accvgpr_read v0, sext(0.5)
// ERR: :[[@LINE-1]]:20: error: not a valid operand.

v_mfma_f32_32x32x2bf16 a[0:31], v19, -abs(v39), v[136:167] abid:12
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

v_accvgpr_read_b32 v34, a137 bitop3:0xd8
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_accvgpr_read_b32 v176, neg(|a22|)
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_accvgpr_read abs(|s102|)  vcc_hi
// ERR: :[[@LINE-1]]:16: error: not a valid operand.

v_mfma_f32_16x16x8bf16 a[186:189], a75, 8192 neg:[1,1,1]
// ERR: :[[@LINE-1]]:46: error: not a valid operand.

v_mfma_i32_32x32x4i8 a[82:113], sext(a136), a48, 0.5
// ERR: :[[@LINE-1]]:33: error: not a valid operand.

v_mfma_f32_32x32x2bf16 v[164:195], v147, v1, v[218:249] op_sel:[1,0,0]
// ERR: :[[@LINE-1]]:57: error: not a valid operand.

v_mfma_f32_32x32x1f32 a[212:243], v142, abs(-7), a[76:107] cbsz:5
// ERR: :[[@LINE-1]]:41: error: not a valid operand.

v_mfma_f32_16x16x4bf16_1k -a[164:179], v[6:7], abs(v[120:121]), a[188:203] cbsz:5 blgp:2
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

v_accvgpr_write_b32 a[(0x78):2*120/2], v147 neg_hi:[1,1,1,0]
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

v_mfma_i32_4x4x4i8 a[0:3], -|a0|, v180, a[234:237] blgp:4
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_mfma_i32_32x32x8i8 a[92:107], v137, neg(abs(v181)), 0.15915494
// ERR: :[[@LINE-1]]:39: error: not a valid operand.

v_mfma_f32_32x32x4bf16_1k a[130:161], v[82:83], a[0:1], 6 abid:13 cbsz:2
// ERR: :[[@LINE-1]]:67: error: not a valid operand.

v_mfma_f32_32x32x4bf16 v[206:221], abs(|ttmp11|), v75, v[0:15] cbsz:5
// ERR: :[[@LINE-1]]:36: error: not a valid operand.

v_mfma_i32_32x32x4i8 a[0:31], v0, v248, a0, a[124:155] cbsz:1
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

v_mfma_f32_32x32x2f32 pops_exiting_wave_id, v119, v1, a[52:67] src0_sel:DWORD
// ERR: :[[@LINE-1]]:64: error: not a valid operand.

v_mfma_i32_16x16x4i8 a[208:223], v230, v17, -0x100001 blgp:3 scope:SCOPE_SYS
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_accvgpr_write_b32 -0x80000001, v124 neg_hi:[1,1]
// ERR: :[[@LINE-1]]:39: error: not a valid operand.

v_mfma_f64_16x16x4f64 v[62:69], v[18:19], neg(|2|), abs(-32768
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

v_mfma_f32_4x4x2bf16 v[0:3], neg(abs(v51)), v50, v[20:23]
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_accvgpr_read_b32 v0 [a197] neg_hi:[0,1]
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_accvgpr_read_b32 v0, a198 op_sel_hi:[1,0,1]
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_mfma_f32_4x4x1f32 neg(|a[150:153]|), v210, v8, a[250:253]
// ERR: :[[@LINE-1]]:21: error: not a valid operand.

v_accvgpr_read_b32 v81, abs(a182) neg_lo:[1,1,0]
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_mfma_f32_16x16x4bf16_1k sext(s[3:18]), v[0:1], v[246:247], a[98:113] abid:9
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

v_mfma_f32_4x4x4f16 neg(|a[170:173]|), a[244:245], a[132:133], a[30:33]
// ERR: :[[@LINE-1]]:21: error: not a valid operand.

v_mfma_f32_16x16x1f32 a[100:115], v0, v196, a[156:171] row_ror:7
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

v_mfma_i32_4x4x4i8 a[0:3], abs(v188), v227, a[0:3]
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_mfma_i32_32x32x8i8 a[42:57], neg(a14)  a1 a[0:15]
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_mfma_f64_4x4x4f64 a[186:187], v[126:127], [v238,v239], a[184:185] byte_sel:0
// ERR: :[[@LINE-1]]:69: error: not a valid operand.

v_mfma_f32_4x4x2bf16 a[150:153], v235, v126, -1.0 cbsz:1 index_key:0
// ERR: :[[@LINE-1]]:58: error: not a valid operand.

v_mfma_f64_4x4x4f64 a[14:15], |v[240:241]|, v[2:3], a[0:1] abid:7 blgp:9
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_mfma_f64_16x16x4f64 a[178:185], a[6:7], neg(|a[140:141]|), a[0:7] abid:1
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

v_mfma_f32_16x16x4f16 a[144:159], v[168:169], neg(abs(v[74:75])), 2.0 cbsz:6 blgp:1
// ERR: :[[@LINE-1]]:47: error: not a valid operand.

v_mfma_i32_32x32x4i8 acc[0], neg(|v231|), v114, a[172:203] blgp:6
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_mfma_f32_16x16x4bf16_1k a[96:111], a[48:49], v[86:87] blgp:7 neg:[1,1,1]
// ERR: :[[@LINE-1]]:57: error: not a valid operand.

v_accvgpr_write_b32 a220 neg_lo:[0,1]
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_mfma_f32_32x32x2f32 a[178:193],a0,a233 , blgp:4
// ERR: :[[@LINE-1]]:44: error: not a valid operand.

v_mfma_f32_16x16x16bf16_1k a[56:59], v[0:1], neg(|v[2:3]|), 0.0 blgp:4
// ERR: :[[@LINE-1]]:46: error: not a valid operand.

V_ACCVGPR_WRITE_B32 a140, a140 clamp:1
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_mfma_f64_4x4x4f64 a[90:91], -v[28:29], a[220:221], a[220:221], off
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_mfma_f32_32x32x4f16 a[0], [vcc_hi,vcc_lo], neg(abs(a[130:131])), a[184:215] blgp:1 neg:[0,0,0]
// ERR: :[[@LINE-1]]:37: error: register does not fit in the list

v_mfma_f32_4x4x4bf16_1k [vcc_hi,vcc_lo]  v[82:83]  v[44:45] a[0:3]
// ERR: :[[@LINE-1]]:33: error: register does not fit in the list

v_mfma_f32_32x32x2f32 a[100:115], v48, v142, [vcc_hi,vcc_lo]
// ERR: :[[@LINE-1]]:54: error: register does not fit in the list

v_mfma_i32_16x16x16i8 a[92:95], [vcc_hi,vcc_lo], v1, a[90:93] cbsz:1
// ERR: :[[@LINE-1]]:41: error: register does not fit in the list

v_mfma_f64_4x4x4f64 v[218:219], v[255:256] v[198:199] v[124:125],blgp:4
// ERR: :[[@LINE-1]]:33: error: register index is out of range

v_mfma_f32_4x4x4f16 a[198:201], a[256:257], v[122:123], a[36:39]
// ERR: :[[@LINE-1]]:33: error: register index is out of range

v_accvgpr_mov_b32 a215, v256
// ERR: :[[@LINE-1]]:25: error: register index is out of range

v_mfma_f32_32x32x2f32 a[92:107], v53, v182, v257 cbsz:5 abid:3
// ERR: :[[@LINE-1]]:45: error: register index is out of range

v_mfma_f32_4x4x2bf16 a[98:101], v199, v43, ttmp16 cbsz:1 abid:6
// ERR: :[[@LINE-1]]:44: error: register index is out of range

v_mfma_f64_4x4x4f64 a[248:249],v[132:133], [v0,a1] , a[126:127]
// ERR: :[[@LINE-1]]:48: error: registers in a list must be of the same kind

v_mfma_f32_16x16x1f32 [v0,a1], v0, v118, v[210:225] abid:3 blgp:7
// ERR: :[[@LINE-1]]:27: error: registers in a list must be of the same kind

v_accvgpr_mov_b32 [v0,a1], a11
// ERR: :[[@LINE-1]]:23: error: registers in a list must be of the same kind

v_mfma_f32_16x16x1f32 a[58:73],[v0,a1], v110, 30
// ERR: :[[@LINE-1]]:36: error: registers in a list must be of the same kind

v_mfma_f32_16x16x4f16 a[132:147], v[56:57], [v0,a1], a[214:229]
// ERR: :[[@LINE-1]]:49: error: registers in a list must be of the same kind

v_mfma_f32_32x32x4bf16_1k a[216:247], [v0,v2], v[178:179], a[218:249] cbsz:2 neg:[0,0,0]
// ERR: :[[@LINE-1]]:43: error: registers in a list must have consecutive indices

v_mfma_i32_16x16x16i8 a[192:195], [v0,v2], v1, a[6:9]
// ERR: :[[@LINE-1]]:39: error: registers in a list must have consecutive indices

v_mfma_f32_16x16x1f32 a[106:121], v0, [v0,v2], 64 abid:14
// ERR: :[[@LINE-1]]:43: error: registers in a list must have consecutive indices

v_accvgpr_read_b32 v180, [v1,v0]
// ERR: :[[@LINE-1]]:30: error: registers in a list must have consecutive indices

v_mfma_f64_4x4x4f64 [v1,v0], v[182:183] v[216:217] a[216:217], abid:2
// ERR: :[[@LINE-1]]:25: error: registers in a list must have consecutive indices

v_mfma_i32_16x16x4i8 a[154:169], s103, v216, a[4:19]
// ERR: :[[@LINE-1]]:34: error: s103 register not available on this GPU

v_mfma_f32_16x16x2bf16 a[8:23], v98, s102, a[96:111]
// ERR: :[[@LINE-1]]:38: error: s102 register not available on this GPU

v_accvgpr_write_b32 s103, abs(neg(v240))
// ERR: :[[@LINE-1]]:21: error: s103 register not available on this GPU

v_mfma_f32_32x32x4f16 a[148:179], s104, 1, a[0:31] div:1 abid:9
// ERR: :[[@LINE-1]]:35: error: s104 register not available on this GPU

V_ACCVGPR_READ v102, s103
// ERR: :[[@LINE-1]]:22: error: s103 register not available on this GPU

v_mfma_f32_4x4x4f16 a[218:221], v[0:1], s[102:103], v4294967296 neg:[1,1,1]
// ERR: :[[@LINE-1]]:41: error: s[102:103] register not available on this GPU

v_mfma_f64_4x4x4f64 v[178:179], a[192:193], s[102:103], a[22:23] abid:9
// ERR: :[[@LINE-1]]:45: error: s[102:103] register not available on this GPU

v_mfma_f32_16x16x8bf16 s[100:103], v104, v0, 4725 abid:13 blgp:5
// ERR: :[[@LINE-1]]:24: error: s[100:103] register not available on this GPU

v_mfma_f32_16x16x1f32 v[10:25], v181, v79, s[88:103]
// ERR: :[[@LINE-1]]:44: error: s[88:103] register not available on this GPU

v_mfma_f64_4x4x4f64 v[88:89], s[102:103], a[168:169], v[0:1]
// ERR: :[[@LINE-1]]:31: error: s[102:103] register not available on this GPU

v_mfma_f32_4x4x1f32_sdwa v[82:85], v24, v185, 3
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_accvgpr_mov_b32_sdwa a245, 3.4028235e38
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_4x4x4f16_sdwa a[0:3], v[226:227] v[220:221] , a[200:203]
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_accvgpr_write_b32_sdwa a178, v215
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_i32_4x4x4i8_sdwa a[0:3], v0, v221 cbsz:1 abid:9
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x4bf16_1k a[26:57], v[6:7], v[2:3], a[0:31]
// ERR: :[[@LINE-1]]:53: error: source 2 operand must not partially overlap with dst

v_mfma_i32_16x16x4i8 a[122:137], v204, v[39:39], a[116:131]
// ERR: :[[@LINE-1]]:50: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x1f32 a[208:239] , v0  v43  a[184:215]
// ERR: :[[@LINE-1]]:45: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x4bf16 a[68:83], v62, v70, a[56:71]
// ERR: :[[@LINE-1]]:44: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x4bf16 a[130:145], v15, v107, a[144:159]
// ERR: :[[@LINE-1]]:47: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x4f16 tba, v[14:15], [v220,v221], a[90:121]
// ERR: :[[@LINE-1]]:23: error: tba register not available on this GPU

v_mfma_f32_16x16x8bf16 a[212:215], tba, v123, a[118:121] blgp:4
// ERR: :[[@LINE-1]]:36: error: tba register not available on this GPU

v_mfma_i32_16x16x16i8 tba, v184, v115, a[186:189] abid:15
// ERR: :[[@LINE-1]]:23: error: tba register not available on this GPU

v_mfma_f32_16x16x8bf16 a[0:3], v85, v1, tba abid:1
// ERR: :[[@LINE-1]]:41: error: tba register not available on this GPU

v_mfma_f64_4x4x4f64 v[172:173], tba, v[226:227], 7
// ERR: :[[@LINE-1]]:33: error: tba register not available on this GPU

v_mfma_f32_32x32x4f16 a[110:141], v[108:109], tma_lo
// ERR: :[[@LINE-1]]:47: error: tma_lo register not available on this GPU

v_mfma_f32_32x32x2f32 a[140:155],a163, v1  tma_lo abid:10
// ERR: :[[@LINE-1]]:44: error: tma_lo register not available on this GPU

v_mfma_i32_32x32x8i8 tma_lo, v174, v35, a[112:127] cbsz:0
// ERR: :[[@LINE-1]]:22: error: tma_lo register not available on this GPU

v_mfma_f32_32x32x4bf16 tma_lo, [v194], v29, a[130:145] cbsz:1
// ERR: :[[@LINE-1]]:24: error: tma_lo register not available on this GPU

v_accvgpr_read_b32 v83, tma_lo
// ERR: :[[@LINE-1]]:25: error: tma_lo register not available on this GPU

v_accvgpr_mov_b32 a44
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_accvgpr_mov_b32 a201
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_16x16x2bf16 a[46:61], v105, v1
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_16x16x1f32 a[116:131], v105, v124
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_i32_16x16x4i8 a[0:15], v189, v92
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_16x16x1f32 a[0:15], v0, v88, a[0:15] neg:[0,0,1] abid:
// ERR: :[[@LINE-1]]:66: error: unknown token in expression

v_mfma_f32_16x16x16bf16_1k a[16:19], v[0:1], v[0:], a[30:33]
// ERR: :[[@LINE-1]]:50: error: unknown token in expression

v_mfma_i32_32x32x8i8 a[188:203], v102, v169, a[156:171] blgp:5 neg:[0,1,]
// ERR: :[[@LINE-1]]:73: error: unknown token in expression

v_mfma_i32_4x4x4i8 a[0:3], v47, v224, a[244:247] blgp:3 neg:[]
// ERR: :[[@LINE-1]]:62: error: unknown token in expression

v_mfma_f32_16x16x16bf16_1k a[112:115], v[198:199], v[2:3], a[24:27] abid:
// ERR: :[[@LINE-1]]:74: error: unknown token in expression
