// RUN: not mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx908 -show-encoding %s 2>%t.err
// RUN: FileCheck --check-prefix=ERR --implicit-check-not=error: %s <%t.err
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

v_mfma_i32_4x4x4i8 acc[199:202], v130, v183, null
// ERR: :[[@LINE-1]]:46: error: 'null' operand is not supported on this GPU

v_mfma_i32_4x4x4i8 v[0:3], v17, a132, null blgp:1
// ERR: :[[@LINE-1]]:39: error: 'null' operand is not supported on this GPU

v_mfma_i32_16x16x16i8 null, v186, v186, a[132:135] blgp:3
// ERR: :[[@LINE-1]]:23: error: 'null' operand is not supported on this GPU

v_accvgpr_write a22, null
// ERR: :[[@LINE-1]]:22: error: 'null' operand is not supported on this GPU

v_accvgpr_read_b32 null, a86
// ERR: :[[@LINE-1]]:20: error: 'null' operand is not supported on this GPU

v_accvgpr_read_b32_dpp v173, v173
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_32x32x4f16_dpp a[0:31], v[219:220], -abs(v[2:3]), a[0:31], a0
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_i32_4x4x4i8_dpp a[0:3], v0, v41, a[17:20] abid:5 neg:1
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_32x32x2f32_dpp a[155:170], v0, v1, ttmp[0:15]
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_accvgpr_read_b32_dpp v245, a197 op_sel:[1,0,0,1]
// ERR: :[[@LINE-1]]:1: error: dpp variant of this instruction is not supported

v_mfma_f32_32x32x1f32_e32 a[88:119], a209, a191, a[170:201]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_i32_16x16x4i8_e32 a[29:44], a25, v52, a[227:242]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_i32_32x32x4i8_e32 a[172:203], v79, a203, -4.0 abid:12 blgp:6
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_mfma_i32_4x4x4i8_e32 a[85:88], -31805, a214, a[172:175] neg:[1]
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

v_accvgpr_read_b32_e32 v37, a249
// ERR: :[[@LINE-1]]:1: error: e32 variant of this instruction is not supported

V_MFMA_F32_16X16X4F32_E64_DPP a[217:220], v50, v44, 017
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_i32_16x16x16i8_e64_dpp a[116:119], v164, v247, 57 blgp:5
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_accvgpr_write_b32_e64_dpp a[59:59]
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_32x32x4f16_e64_dpp a[159:190], v[145:146], v[2:3], a[189:220] abid:7
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_16x16x8bf16_e64_dpp a[197:200] v251 v1, a[185:188], cbsz:2
// ERR: :[[@LINE-1]]:1: error: e64_dpp variant of this instruction is not supported

v_mfma_f32_16x16x4f32 a[58:61], v0, v[(0xba):2*186/2], a[77:80] neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:77: error: expected a closing square bracket

v_mfma_f32_16x16x4f16 a[26:41], v[43:44], v[110:111], a[192:207] cbsz:0 neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:85: error: expected a closing square bracket

v_mfma_f32_16x16x1f32 a[194:209]  v43,v[134:134], a[0:15] abid:8, neg:[0,0,0,0,0]
// ERR: :[[@LINE-1]]:79: error: expected a closing square bracket

v_mfma_i32_4x4x4i8 v[65:68], v0, v[0:1, a[144:147] cbsz:5
// ERR: :[[@LINE-1]]:39: error: expected a closing square bracket

v_mfma_f32_4x4x1f32 a[170:173], v51, v186, v[0:1 blgp:3
// ERR: :[[@LINE-1]]:50: error: expected a closing square bracket

v_mfma_f32_32x32x2bf16 a[111:142], v127, sym@rel32@lo+4  a[156:187] , neg:[0,1
// ERR: :[[@LINE-1]]:79: error: expected a comma

v_mfma_f32_16x16x2bf16 a[29:44], a22, a218, a[223:238] neg:[0 1]
// ERR: :[[@LINE-1]]:63: error: expected a comma

v_mfma_f32_16x16x4f16 a[0:15], v[127:128], v[141:142], a[59:74] blgp:1 neg:[0 1]
// ERR: :[[@LINE-1]]:79: error: expected a comma

v_mfma_f32_16x16x4f32 a[186:189], v145, v17, a[167:170] abid:14 neg:[0 1]
// ERR: :[[@LINE-1]]:72: error: expected a comma

v_mfma_f32_32x32x4f16 a[0:31], a[247:248], a[218:219], a[46:77] neg:[0,1
// ERR: :[[@LINE-1]]:73: error: expected a comma

v_mfma_f32_16x16x4f16 a[108:123], v[0:1], v[167:168], a[0:15] cbsz:1 neg:1
// ERR: :[[@LINE-1]]:74: error: expected a left square bracket

v_mfma_f32_16x16x4f32 a[250:253], v[245], v1, a[182:185] neg:1 row_mask:15,
// ERR: :[[@LINE-1]]:62: error: expected a left square bracket

v_mfma_f32_16x16x2bf16 a[124:139], v0, v1, a[0:15] neg:1
// ERR: :[[@LINE-1]]:56: error: expected a left square bracket

v_mfma_f32_32x32x4bf16 a[186:201], v0, v63, a[229:244] abid:6 neg:1
// ERR: :[[@LINE-1]]:67: error: expected a left square bracket

v_mfma_f32_4x4x4f16 v[113:116], v[0:1], v[207:208], v[225:228] abid:14 neg:1
// ERR: :[[@LINE-1]]:76: error: expected a left square bracket

v_mfma_f32_32x32x1f32 a[0:31], v0, a121, A[0:31]
// ERR: :[[@LINE-1]]:44: error: expected a register or a list of registers

v_mfma_f32_32x32x4bf16 a[34:49], v197, v135, []
// ERR: :[[@LINE-1]]:47: error: expected a register or a list of registers

v_mfma_f32_16x16x4f16 v[190:205], v[75:76], v[109:110], []
// ERR: :[[@LINE-1]]:58: error: expected a register or a list of registers

v_mfma_f32_4x4x4f16 v[19:22], v[115:116], v[122:123], V[0:3]
// ERR: :[[@LINE-1]]:57: error: expected a register or a list of registers

v_mfma_i32_16x16x16i8 A[5:8], v54, v1, a[140:143]
// ERR: :[[@LINE-1]]:25: error: expected a register or a list of registers

v_mfma_f32_32x32x4f16 a[0:31], s[30:31], v[201:202], [v[0:1],v[2:3]]
// ERR: :[[@LINE-1]]:55: error: expected a single 32-bit register

v_mfma_f32_16x16x16f16 a[47:50], [v[0:1],v[2:3]], v[5:6], a[144:147] blgp:4
// ERR: :[[@LINE-1]]:35: error: expected a single 32-bit register

v_mfma_f32_16x16x8bf16 a[0:3], [v[0:1],v[2:3]], v125, 1.0e400 blgp:5
// ERR: :[[@LINE-1]]:33: error: expected a single 32-bit register

v_mfma_f32_32x32x4bf16 a[0:15], v236, [v[0:1],v[2:3]], a[71:86] blgp:5
// ERR: :[[@LINE-1]]:40: error: expected a single 32-bit register

v_mfma_i32_16x16x16i8 s6 a[0:3], v84, v234, v[176:179] abid:sym
// ERR: :[[@LINE-1]]:61: error: expected absolute expression

v_mfma_f32_16x16x16f16 a[246:249], v[0:1], v[2:3], a[23:26] cbsz:6 abid:2 blgp:v0
// ERR: :[[@LINE-1]]:80: error: expected absolute expression

v_mfma_i32_32x32x4i8 a[91:122], v0, a209, a[148:179] cbsz:sym blgp:5
// ERR: :[[@LINE-1]]:59: error: expected absolute expression

v_mfma_i32_32x32x4i8 v[sym], -v116, v78, v78 cbsz:2
// ERR: :[[@LINE-1]]:24: error: expected absolute expression

v_mfma_f32_16x16x16f16 a[0:3], 127, v[58:59], v[26:29] cbsz:v0
// ERR: :[[@LINE-1]]:61: error: expected absolute expression

v_mfma_f32_16x16x4f32 a[22:25], v58, v197, v[3:0] abid:7
// ERR: :[[@LINE-1]]:46: error: first register index should not exceed second index

v_mfma_f32_16x16x16f16 a[166:169], v[3:0], a[27:28], -4.0
// ERR: :[[@LINE-1]]:38: error: first register index should not exceed second index

v_mfma_f32_16x16x4f16 a[130:145], v[186:187], v[71:72], 5
// ERR: :[[@LINE-1]]:57: error: inline constants are not allowed for this operand

v_mfma_f32_32x32x8f16 a[143:158], v[100:101], v[182:183], -8
// ERR: :[[@LINE-1]]:59: error: inline constants are not allowed for this operand

v_mfma_f32_32x32x2bf16 a[140:171], [v239], v1, 18 cbsz:4 abid:10
// ERR: :[[@LINE-1]]:48: error: inline constants are not allowed for this operand

v_mfma_f32_16x16x4f16 a[170:185], v[6:7], v[158:159], 0xffffffffbf800000
// ERR: :[[@LINE-1]]:55: error: inline constants are not allowed for this operand

v_mfma_f32_16x16x8bf16 a[58:61], v8, v127, 0.15915494 abid:2 blgp:4
// ERR: :[[@LINE-1]]:44: error: inline constants are not allowed for this operand

v_mfma_f32_16x16x4bf16_1k a[82:97], v[0:1], v[251:252], a[94:109]
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_pk_mul_f32 ttmp[0:1], v15
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_32x32x4bf16_1k a[137:152], exec, v64, a[0:15] blgp:3
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x16bf16_1k a[9:24], v4, v159, 1 blgp:2
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_4x4x1_16b_f32 a[0:31] , v35 v5, 2,abid:5 src1_sel:DWORD
// ERR: :[[@LINE-1]]:1: error: instruction not supported on this GPU

v_mfma_f32_16x16x8bf16 a[193:196], v0, v161, a[194:197] blgp:6 abid:17
// ERR: :[[@LINE-1]]:64: error: invalid abid value.

v_mfma_i32_16x16x16i8 a[207:210], v228, v228, a[172:175] cbsz:4 abid:32
// ERR: :[[@LINE-1]]:65: error: invalid abid value.

v_mfma_f32_32x32x2bf16 a[178:209], v231, v141, a[36:67] cbsz:5 abid:65536 neg:[0,1,1]
// ERR: :[[@LINE-1]]:64: error: invalid abid value.

v_mfma_i32_16x16x16i8 a[238:241], v99, v190, acc[191:194] cbsz:2 abid:32 neg:[0,1,1]
// ERR: :[[@LINE-1]]:66: error: invalid abid value.

V_MFMA_F32_16X16X8BF16 v[148:151], v0, v120, v[33:36] abid:-1
// ERR: :[[@LINE-1]]:55: error: invalid abid value.

v_mfma_f32_4x4x4f16 a[218:221], v[80:81], v[122:123], -15 cbsz:16
// ERR: :[[@LINE-1]]:59: error: invalid cbsz value.

v_mfma_f32_32x32x4f16 a[76:107] a[171:172], a[171:172]  a[0:31]  cbsz:0x100000001
// ERR: :[[@LINE-1]]:66: error: invalid cbsz value.

v_mfma_i32_16x16x4i8 a[108:123], v149, v12, a[0:15] cbsz:9 abid:9
// ERR: :[[@LINE-1]]:53: error: invalid cbsz value.

v_mfma_i32_32x32x4i8 a[45:76], v0, v21, sym-other cbsz:9 blgp:5
// ERR: :[[@LINE-1]]:51: error: invalid cbsz value.

v_mfma_f32_16x16x4f32 a[0:3], a236, v116, a[0:3] cbsz:9
// ERR: :[[@LINE-1]]:50: error: invalid cbsz value.

v_mfma_f32_16x16x1f32_ a[0:15], v230, v100, a[135:150] blgp:1
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f32_4x4x1f32x a[82:85], v107, v236, a[243:246] cbsz:6
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f32_4x4x1f32_ a[236:239], v0, a114, a[117:120] blgp:2
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f32_16x16x4f32_ a[171:174], v0, v161, 40 abid:8
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_f32_32x32x8f16_ v[25:40], v[144:145], v[52:53], v[0:15] cbsz:7 blgp:3
// ERR: :[[@LINE-1]]:1: error: invalid instruction

v_mfma_i32_4x4x4i8 a[101:104], v3, v3, a[143:146] neg:[1,0,0]
// ERR: :[[@LINE-1]]:51: error: invalid modifier: neg is not supported

v_mfma_f32_32x32x1f32 a[172:203], v0, v186, a[30:61] neg:[0,0,0]
// ERR: :[[@LINE-1]]:54: error: invalid modifier: neg is not supported

v_mfma_i32_32x32x8i8 a[173:188], a26, a183, a[0:15] cbsz:3 abid:10 neg:[1,0,1]
// ERR: :[[@LINE-1]]:68: error: invalid modifier: neg is not supported

v_mfma_f32_16x16x1f32 a[0:15], v0, v1, a[97:112] neg:[0,0,0]
// ERR: :[[@LINE-1]]:50: error: invalid modifier: neg is not supported

v_mfma_f32_4x4x4f16 a[92:95], v[135:136], v[2:3], a[30:33] neg:[1,0,0]
// ERR: :[[@LINE-1]]:60: error: invalid modifier: neg is not supported

v_mfma_f32_4x4x4f16 a[217:220], v[53:54], v[2:3], a[208:211] neg:[2,0]
// ERR: :[[@LINE-1]]:67: error: invalid neg value.

v_mfma_f32_16x16x4f32 a[124:127], v6, v43, [a142,a143,a144,a145] blgp:3 neg:[0,-1,0]
// ERR: :[[@LINE-1]]:80: error: invalid neg value.

v_mfma_f32_4x4x4f16 a[90:93], v[0:1], v[2:3], a[63:66] neg:[0,-1,0]
// ERR: :[[@LINE-1]]:63: error: invalid neg value.

v_mfma_f32_32x32x2bf16 v[156:187], v173, v1, v[192:223] cbsz:3 neg:[2,0]
// ERR: :[[@LINE-1]]:69: error: invalid neg value.

v_mfma_i32_16x16x16i8 a0 a[154:157], a0, a186, -16 neg:[2,0]
// ERR: :[[@LINE-1]]:57: error: invalid neg value.

v_mfma_f32_32x32x1f32 a[146:177]  v7 v52, v[60:91],cbsz:4
// ERR: :[[@LINE-1]]:43: error: invalid operand for instruction

v_mfma_f32_16x16x1f32 a[153:168], v149, v138, -0.5 blgp:3 neg:[1,1,0]
// ERR: :[[@LINE-1]]:59: error: invalid operand for instruction

v_accvgpr_write_b32 a109, v26 tfe
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

v_mfma_f32_32x32x1f32 a[218:249], a[ 0 : 0+1-1 ], a151, 58401 cbsz:3 abid:4
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_mfma_f32_32x32x1f32 a[82:113], v0, v146, acc[0] cbsz:1
// ERR: :[[@LINE-1]]:44: error: invalid operand for instruction

V_MFMA_F32_4X4X2BF16 v[0:31] v[(0):2*0/2]  v51,a[0:3]
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_accvgpr_write a41, off
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_mfma_f32_32x32x2f32 a[223:238], v44, v63, a[0:15] scc
// ERR: :[[@LINE-1]]:53: error: invalid operand for instruction

v_mfma_i32_16x16x16i8 vcc acc[17], 31, v56, a[20:23]
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_mfma_f32_16x16x16f16 a[245:248], v[218:219], v[124:125], a[18] blgp:0x100000001
// ERR: :[[@LINE-1]]:60: error: invalid operand for instruction

v_mfma_i32_32x32x4i8 a[199:230], 0.15915494, v174 row_mirror
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_mfma_f32_16x16x4f32 a[0:3], v54, 1<<6, a[0:3]
// ERR: :[[@LINE-1]]:36: error: invalid operand for instruction

v_mfma_f32_32x32x2f32 a[205:220], s[0:3], v229, a[0:15]
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_mfma_f32_4x4x4f16 a[114:117], v[0:1], v[160:161], a[49:52] sc1
// ERR: :[[@LINE-1]]:62: error: invalid operand for instruction

v_mfma_i32_16x16x4i8 a[225:240], v186, 0x3e22f983, a[24:39]
// ERR: :[[@LINE-1]]:40: error: invalid operand for instruction

v_mfma_f32_32x32x4f16 -244.332, a[11:12], v[130:131], a[0:31] abid:11
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_mfma_f32_16x16x16f16 a[115:118], v[2:3], v[2:3], a[92:95], off abid:2
// ERR: :[[@LINE-1]]:62: error: invalid operand for instruction

v_mfma_i32_32x32x4i8 a[64:95], v29, v53, a[33:64] blgp:8
// ERR: :[[@LINE-1]]:51: error: invalid operand for instruction

v_mfma_f32_4x4x4f16 a[0:3], 52, v[107:108], a[141:144]
// ERR: :[[@LINE-1]]:29: error: invalid operand for instruction

v_mfma_f32_32x32x4bf16 ttmp[0:15], a53, a1, a[0:15]
// ERR: :[[@LINE-1]]:24: error: invalid operand for instruction

v_mfma_f32_32x32x4f16 a[4:35], v[117:118], v[149:150], ttmp0
// ERR: :[[@LINE-1]]:56: error: invalid operand for instruction

v_accvgpr_read_b32 a[ 0 : 0+2-1 ], (sym), v[2:3]
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_mfma_f32_16x16x16f16 a[16:19], v[106:107], a[2:3], ttmp[4:7] cbsz:5
// ERR: :[[@LINE-1]]:54: error: invalid operand for instruction

v_mfma_i32_32x32x4i8 47718, v212, v1, a[155:186]
// ERR: :[[@LINE-1]]:22: error: invalid operand for instruction

v_mfma_f32_16x16x16f16 a[2:5], v[216:217], v[33:34], 0x100000 cbsz:6
// ERR: :[[@LINE-1]]:54: error: invalid operand for instruction

v_mfma_f32_16x16x4f16 a[182:197], v[0:1], v[2:3], 0x3800 blgp:7
// ERR: :[[@LINE-1]]:51: error: invalid operand for instruction

v_mfma_i32_16x16x16i8 a[246:249], v168, -122, a[6:9] abid:8
// ERR: :[[@LINE-1]]:41: error: invalid operand for instruction

v_mfma_i32_32x32x8i8 a[62:77], 26, v5, a[152:167]
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_mfma_f32_4x4x2bf16 a[246:249], -2.0, a98, [vcc_lo,vcc_hi] abid:3
// ERR: :[[@LINE-1]]:34: error: invalid operand for instruction

v_mfma_i32_4x4x4i8 a[207:210], v0, v1, 0xffffffffffffffef
// ERR: :[[@LINE-1]]:40: error: invalid operand for instruction

v_mfma_f32_16x16x8bf16 a[204:207]  v194 v101, v[28:31]
// ERR: :[[@LINE-1]]:47: error: invalid operand for instruction

v_mfma_f32_32x32x8f16 ttmp[0:15], v[0:1], v[2:3], a[124:139]
// ERR: :[[@LINE-1]]:23: error: invalid operand for instruction

v_mfma_i32_4x4x4i8 lds_direct, a58, a1,a[42:45]
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_accvgpr_read_b32 flat_scratch_hi, a68
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

V_MFMA_F32_16X16X4F32 a[64:67], v95, ttmp0, src_vccz
// ERR: :[[@LINE-1]]:38: error: invalid operand for instruction

v_mfma_i32_4x4x4i8 -65536.0, v[(0):2*0/2], v188, a[159:162]
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_mfma_f32_4x4x2bf16 a[55:58], v197, v131, 10h
// ERR: :[[@LINE-1]]:46: error: invalid operand for instruction

v_mfma_f32_32x32x1f32 a[0:31], src_vccz, 4, a[140:171]
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_mfma_f32_4x4x2bf16 a[36:39], a62, !0, a[0:3]
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

v_accvgpr_write_b32 a1, 0xffffffff00000000
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_accvgpr_read_b32 22594, a0
// ERR: :[[@LINE-1]]:20: error: invalid operand for instruction

v_mfma_f32_4x4x1f32 a[174:177], v29, v217, m0 cbsz:6
// ERR: :[[@LINE-1]]:44: error: invalid operand for instruction

v_mfma_i32_4x4x4i8 a[245:248], a0, a87, a[0:3], a0 abid:1 blgp:1
// ERR: :[[@LINE-1]]:49: error: invalid operand for instruction

v_accvgpr_read_b32 v23, ttmp[0:1]
// ERR: :[[@LINE-1]]:25: error: invalid operand for instruction

v_mfma_f32_32x32x2f32 a[2:17], v155, ttmp[0:3], a[151:166] abid:3 blgp:1
// ERR: :[[@LINE-1]]:38: error: invalid operand for instruction

V_MFMA_F32_32X32X4F16 a[209:240], vcc, v[254:255], v[39:40], a[35:66]
// ERR: :[[@LINE-1]]:35: error: invalid operand for instruction

v_mfma_f32_16x16x8bf16 a[148:151], v189, 255, a[109:112]
// ERR: :[[@LINE-1]]:42: error: invalid operand for instruction

v_mfma_f32_32x32x1f32 a[122:153], v49, v112, a[112:143] blgp:16
// ERR: :[[@LINE-1]]:57: error: invalid operand for instruction

v_accvgpr_read [s4,s5] v59, a122
// ERR: :[[@LINE-1]]:16: error: invalid operand for instruction

v_mfma_i32_32x32x4i8 a[51:82], v226, 0xbf800000, 0.15915494
// ERR: :[[@LINE-1]]:38: error: invalid operand for instruction

v_mfma_i32_16x16x16i8 a[0:3], v198, v140, 1.18e-38 cbsz:5 abid:5
// ERR: :[[@LINE-1]]:43: error: invalid operand for instruction

v_mfma_i32_16x16x4i8 a[51:66] a[0:3], v227,a[137:152]
// ERR: :[[@LINE-1]]:31: error: invalid operand for instruction

v_mfma_i32_16x16x16i8 a[30:33], v0, ttmp[0:1], 4
// ERR: :[[@LINE-1]]:37: error: invalid operand for instruction

v_mfma_i32_32x32x8i8 a[214:229], v249, 0xffff0000, a[156:171] cbsz:2
// ERR: :[[@LINE-1]]:40: error: invalid operand for instruction

v_mfma_f32_32x32x2f32 a[219:234], v121, v159, a[193:208], s[4:5]
// ERR: :[[@LINE-1]]:59: error: invalid operand for instruction

v_mfma_i32_32x32x4i8 a[108:139], v205, v249, v[0:31]
// ERR: :[[@LINE-1]]:46: error: invalid operand for instruction

v_mfma_f32_4x4x4f16 3, v[220:221], v[35:36], a[0:3] blgp:4 /* comment */
// ERR: :[[@LINE-1]]:21: error: invalid operand for instruction

v_mfma_f32_16x16x4f16 a[0:15], 1+sym, v[23:24], a[96:111] abid:9
// ERR: :[[@LINE-1]]:32: error: invalid operand for instruction

v_mfma_i32_16x16x16i8 a[122:125], v0, ttmp0, a[133:136] abid:4
// ERR: :[[@LINE-1]]:39: error: invalid operand for instruction

v_mfma_f32_16x16x4f32 a[135:138], s[0:31], v117, a[40:43]
// ERR: :[[@LINE-1]]:35: error: invalid or unsupported register size

v_mfma_i32_32x32x4i8 a[77:108], v13, v207, s[0:32]
// ERR: :[[@LINE-1]]:44: error: invalid or unsupported register size

v_mfma_f32_32x32x2bf16 a[25:56], v[0:12], v1, -0.5 cbsz:5 abid:0 blgp:4
// ERR: :[[@LINE-1]]:34: error: invalid or unsupported register size

V_MFMA_F32_32X32X4F16 a[82:113], v[77:78], v[28:29], s[68:99]
// ERR: :[[@LINE-1]]:54: error: invalid or unsupported register size

v_mfma_f32_16x16x1f32 a[68:83], ttmp[0:2], v124, 0x7fff
// ERR: :[[@LINE-1]]:33: error: invalid or unsupported register size

v_mfma_f32_16x16x8bf16 a[5:8], v193, v1, s[99:102] blgp:4
// ERR: :[[@LINE-1]]:42: error: invalid register alignment

v_mfma_f32_32x32x4f16 ttmp[2:33], v[44:45], v[7:8], a[185:216] neg:[1,0,1]
// ERR: :[[@LINE-1]]:23: error: invalid register alignment

v_mfma_f32_4x4x1f32 a[52:55],v151 src_execz, s[1:4], abid:4
// ERR: :[[@LINE-1]]:46: error: invalid register alignment

v_mfma_i32_16x16x16i8 a[194:197], v0, v20, ttmp[14:17] blgp:6
// ERR: :[[@LINE-1]]:44: error: invalid register alignment

v_mfma_f32_4x4x4f16 s[3:6], a[132:133], a[56:57], a[192:195]
// ERR: :[[@LINE-1]]:21: error: invalid register alignment

v_mfma_i32_4x4x4i8 a[10:13], v177, v185, v[-1]
// ERR: :[[@LINE-1]]:44: error: invalid register index

v_mfma_i32_32x32x4i8 a[0:31], v163, v165, v[-1] abid:1
// ERR: :[[@LINE-1]]:45: error: invalid register index

v_mfma_f32_16x16x16f16 v[1.0], a[245:246], a[158:159], a[0:3] cbsz:5
// ERR: :[[@LINE-1]]:26: error: invalid register index

v_mfma_i32_16x16x4i8 a[156:171], v164, v[1.0], a[137:152] abid:1
// ERR: :[[@LINE-1]]:42: error: invalid register index

v_mfma_f32_16x16x2bf16 v[1.0], v181, v141, a[172:187] blgp:4
// ERR: :[[@LINE-1]]:26: error: invalid register index

v_mfma_f32_16x16x2bf16 a[180:195], sext(v0), v194, v[230:245]
// ERR: :[[@LINE-1]]:36: error: not a valid operand.

v_mfma_f32_32x32x4f16 a[35:66], a[86:87], v[214:215], -12 neg_lo:[1,1,0,1] abid:2
// ERR: :[[@LINE-1]]:59: error: not a valid operand.

v_accvgpr_read_b32 v32, 0x1p0 op_sel_hi:[0,0]
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_mfma_f32_4x4x2bf16 a[203:206], v150, v224, 17, s6 cbsz:3
// ERR: :[[@LINE-1]]:53: error: not a valid operand.

v_mfma_f32_4x4x2bf16 a[144:147], v0, neg(|v236|), a[36:39] neg:[1,0,0]
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

v_accvgpr_read_b32 v33, sext(-0x1p-1)
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_mfma_i32_16x16x16i8 a[162:165], v201, abs(v76), a[0:3]
// ERR: :[[@LINE-1]]:41: error: not a valid operand.

v_mfma_f32_16x16x2bf16 a[218:233], v0, -abs(0x657b3a57), a[174:189] blgp:-1
// ERR: :[[@LINE-1]]:40: error: not a valid operand.

v_mfma_f32_16x16x1f32 a[12:27], v4, v201, abs(a[0:15]) abid:2
// ERR: :[[@LINE-1]]:43: error: not a valid operand.

v_mfma_i32_4x4x4i8 a[18:21], v144, v52, a[230:233] abid:7 bound_ctrl:1
// ERR: :[[@LINE-1]]:59: error: not a valid operand.

v_mfma_f32_32x32x4f16 v[3:4], v[124:125], 4.9e-324 cbsz:0 abid:11
// ERR: :[[@LINE-1]]:52: error: not a valid operand.

v_mfma_f32_16x16x8bf16 a[174:177], v164, v14, abs(|v[201:204]|) cbsz:7 blgp:4
// ERR: :[[@LINE-1]]:47: error: not a valid operand.

v_mfma_f32_16x16x16f16 a[71:74], v[0:1], v[2], a[0:3] abid:7 scope:SCOPE_SYS
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_accvgpr_write_b32 a82, a82 op_sel:[0,1,1]
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_accvgpr_write_b32 a182, abs(6.1e-5)
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

v_mfma_f32_4x4x2bf16 a[74:77], neg(v58), v6, a[196:199] blgp:8 neg:[1,1,0]
// ERR: :[[@LINE-1]]:32: error: not a valid operand.

v_mfma_f32_32x32x1f32 a[144:175], v71, v149, -4.0, v[2:3] cbsz:7
// ERR: :[[@LINE-1]]:59: error: not a valid operand.

v_mfma_f32_16x16x2bf16 a[187:202], ttmp[0:1], v206, a[53:68] ABID:3
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_accvgpr_read_b32 neg(abs(v158)), a244 neg_hi:[0,0,1]
// ERR: :[[@LINE-1]]:20: error: not a valid operand.

v_mfma_i32_4x4x4i8 a[212:215], a183, v111, a[154:157] abid:1 cbsz:2
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_mfma_i32_32x32x4i8 abs(v[201:232]), v91, v101, v[161:192] cbsz:3 abid:8
// ERR: :[[@LINE-1]]:22: error: not a valid operand.

v_accvgpr_read neg(lit(1.0e10)), -a28
// ERR: :[[@LINE-1]]:16: error: not a valid operand.

v_mfma_f32_32x32x4bf16 a[43:58], v144, -|v1|, 'a'
// ERR: :[[@LINE-1]]:40: error: not a valid operand.

v_accvgpr_write_b32 a103, |0xbf80| d16
// ERR: :[[@LINE-1]]:27: error: not a valid operand.

v_mfma_f32_4x4x2bf16 a[97:100], v253, v230, sext(a[148:151]) neg:[1,0,0] abid:11 blgp:4
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

v_mfma_i32_32x32x8i8 a[0:15], neg(vcc_hi), v100, a[47:62], s[4:5]
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_accvgpr_read_b32 v241, |v240|
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_mfma_f32_16x16x4f16 a[177:192], v[139:140], v[43:44] abs(ttmp[2:17])
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

v_mfma_i32_16x16x4i8 a[0:15],v75 v59 -abs(private_base)
// ERR: :[[@LINE-1]]:38: error: not a valid operand.

v_mfma_i32_32x32x8i8 a[0:15],v224 v244 , blgp:4 blgp:0
// ERR: :[[@LINE-1]]:42: error: not a valid operand.

v_mfma_f32_32x32x1f32 a[150:181], sext(v101), v204, a[115:146]
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_accvgpr_write_b32 a0, v93 neg_lo:[0,1,0]
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_mfma_i32_32x32x4i8 v[164:195], v27, neg(abs(v244)), v[9:40] blgp:2
// ERR: :[[@LINE-1]]:39: error: not a valid operand.

v_mfma_f32_4x4x2bf16 a[0:3], v37, sext(v91), a[0:3]
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_mfma_i32_32x32x8i8 a[0:15], v0, v209, a[128:143] sc0 cbsz:1
// ERR: :[[@LINE-1]]:56: error: not a valid operand.

v_accvgpr_read_b32 v0, 61403 clamp:0
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_accvgpr_read_b32 v0 a244 neg_hi:[1,0,0,1]
// ERR: :[[@LINE-1]]:28: error: not a valid operand.

v_mfma_f32_32x32x2bf16 neg(abs(a[174:205])), v177, v[ 68 : 68+1-1 ], a[85:116] cbsz:5
// ERR: :[[@LINE-1]]:24: error: not a valid operand.

v_mfma_i32_32x32x8i8 a[98:113], a171, a3 abid:8 blgp:1
// ERR: :[[@LINE-1]]:42: error: not a valid operand.

v_mfma_i32_32x32x8i8 a[189:204], -|v243|, v149, 50 abid:4
// ERR: :[[@LINE-1]]:34: error: not a valid operand.

v_mfma_f32_32x32x8f16 a[232:247], v[48:49], abs(a[0:7]), 0.5
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

v_mfma_f32_16x16x4f32 v[141:144], v239, v149, a[139:142] format:[BUF_NUM_FORMAT_SNORM_OGL] abid:11
// ERR: :[[@LINE-1]]:58: error: not a valid operand.

v_mfma_f32_32x32x4f16 ttmp[0:15], v[100:101], v[17:18], 49 dst_sel:WORD_1
// ERR: :[[@LINE-1]]:60: error: not a valid operand.

v_mfma_i32_32x32x4i8 a[0:31]  v178, -a165, a[48:79] s[4:5]
// ERR: :[[@LINE-1]]:37: error: not a valid operand.

v_mfma_i32_32x32x8i8 a[28:43], v138, v35, a[148:163] row_newbcast:5
// ERR: :[[@LINE-1]]:54: error: not a valid operand.

v_accvgpr_read v126, v1 row_shl:6
// ERR: :[[@LINE-1]]:25: error: not a valid operand.

v_mfma_f32_32x32x1f32 a[161:192], a136, a254, a[147:178] abid:13 dst_unused:UNUSED_PRESERVE
// ERR: :[[@LINE-1]]:66: error: not a valid operand.

v_accvgpr_read v0 clamp:0
// ERR: :[[@LINE-1]]:19: error: not a valid operand.

v_mfma_f32_16x16x2bf16 a[224:239], v15, v163, a[122:137] gds cbsz:2
// ERR: :[[@LINE-1]]:62: error: not a valid operand.

v_mfma_f32_4x4x1f32 a[127:130], v79, v169, a[127:130] abid:5 blgp:8 byte_sel:1
// ERR: :[[@LINE-1]]:69: error: not a valid operand.

v_mfma_f32_16x16x2bf16 v0, v203, a[200:215] abid:12
// ERR: :[[@LINE-1]]:45: error: not a valid operand.

v_accvgpr_read_b32 v71, a164 neg_lo:[0,0]
// ERR: :[[@LINE-1]]:30: error: not a valid operand.

v_mfma_i32_16x16x16i8 a[182:185], v0, v59, 40 offset:31264
// ERR: :[[@LINE-1]]:47: error: not a valid operand.

v_accvgpr_write a69, v24 neg_hi:[0,0,0,1]
// ERR: :[[@LINE-1]]:26: error: not a valid operand.

v_accvgpr_read_b32 v235, 4943 op_sel_hi:[0,1,0,0]
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_mfma_f32_32x32x4bf16 a[166:181], v47, v155, a0, v[62:77] cbsz:1 abid:32
// ERR: :[[@LINE-1]]:60: error: not a valid operand.

v_accvgpr_write_b32 a124, 0.0 op_sel:[0,0]
// ERR: :[[@LINE-1]]:31: error: not a valid operand.

v_mfma_i32_16x16x16i8 a[166:169], v75, -abs(v137), a[224:227] cbsz:3 abid:9 blgp:8
// ERR: :[[@LINE-1]]:40: error: not a valid operand.

v_accvgpr_write_b32 [acc79], v248 bitop3:0xb3
// ERR: :[[@LINE-1]]:35: error: not a valid operand.

v_accvgpr_read_b32 v21, a20 neg_hi:[0,0,0]
// ERR: :[[@LINE-1]]:29: error: not a valid operand.

v_mfma_f32_4x4x2bf16 v[0:3], v233, v1, v[142:145]
// ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

v_mfma_f32_16x16x1f32 v[12:27], v31, v124, 12
// ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

v_mfma_f32_32x32x4bf16 v[0:15], v121, v1, v[118:133]
// ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

v_mfma_f32_16x16x1f32 v[0:15], v255, v3, v[0:15] blgp:6
// ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

v_mfma_f32_32x32x2bf16 v[202:233], v0, v102, v[122:153]
// ERR: :[[@LINE-1]]:1: error: operands are not valid for this GPU or mode

v_mfma_f32_16x16x8bf16 [vcc_hi,vcc_lo], v[(0x38):2*56/2], neg(|s1|), a[6:9] abid:5 blgp:16
// ERR: :[[@LINE-1]]:32: error: register does not fit in the list

v_mfma_f32_16x16x2bf16 [vcc_hi,vcc_lo], a250, a235, a[9:24]
// ERR: :[[@LINE-1]]:32: error: register does not fit in the list

v_mfma_f32_16x16x4f16 a[182:197], v[25:26], [vcc_hi,vcc_lo], 0.5 cbsz:2
// ERR: :[[@LINE-1]]:53: error: register does not fit in the list

v_mfma_i32_32x32x4i8 a[203:234], v59, [vcc_hi,vcc_lo], a[2:33]
// ERR: :[[@LINE-1]]:47: error: register does not fit in the list

v_mfma_f32_32x32x2f32 a[100:115], v242, [vcc_hi,vcc_lo], a[112:127]
// ERR: :[[@LINE-1]]:49: error: register does not fit in the list

v_mfma_f32_32x32x2f32 a[0:15], a182, a141, a[254:257]
// ERR: :[[@LINE-1]]:44: error: register index is out of range

v_mfma_i32_4x4x4i8 v256, v0, v200, 3.5e38 cbsz:2
// ERR: :[[@LINE-1]]:20: error: register index is out of range

v_mfma_f32_4x4x1f32 a[37:40], v[222:222], v256, 51 abid:2
// ERR: :[[@LINE-1]]:43: error: register index is out of range

v_mfma_f32_32x32x4bf16 a[222:237], a36, a218, ttmp[4:19]
// ERR: :[[@LINE-1]]:47: error: register index is out of range

v_mfma_f32_4x4x2bf16 a[111:114], a1, a98, ttmp17
// ERR: :[[@LINE-1]]:43: error: register index is out of range

v_mfma_i32_16x16x16i8 v[0:3], v98, [v0,a1], v[96:99] abid:7
// ERR: :[[@LINE-1]]:40: error: registers in a list must be of the same kind

v_mfma_i32_32x32x8i8 a[105:120], v54, [v0,a1], v[2:3], a[131:146]
// ERR: :[[@LINE-1]]:43: error: registers in a list must be of the same kind

v_mfma_f32_16x16x1f32 a[86:101], [v0,a1], a102, a[3:18] abid:8
// ERR: :[[@LINE-1]]:38: error: registers in a list must be of the same kind

v_mfma_f32_32x32x8f16 v[103:118], v[208:209], v[157:158], [v0,v2]
// ERR: :[[@LINE-1]]:63: error: registers in a list must have consecutive indices

v_mfma_f32_16x16x4f16 a[144:159], v[34:35], [v0,v2], a[228:243]
// ERR: :[[@LINE-1]]:49: error: registers in a list must have consecutive indices

v_mfma_f32_32x32x2bf16 a[0:31], v75, [v1,v0], a[132:163]
// ERR: :[[@LINE-1]]:42: error: registers in a list must have consecutive indices

v_mfma_i32_16x16x4i8 a[111:126], [v1,v0], v133, a[88:103] blgp:1
// ERR: :[[@LINE-1]]:38: error: registers in a list must have consecutive indices

v_mfma_i32_32x32x4i8 v[0:31],[v0,v2], v114, a[224:255] /* comment */
// ERR: :[[@LINE-1]]:34: error: registers in a list must have consecutive indices

v_mfma_i32_32x32x8i8 a[2:17], s102, v105, -16
// ERR: :[[@LINE-1]]:31: error: s102 register not available on this GPU

v_accvgpr_write_b32 s103, v0
// ERR: :[[@LINE-1]]:21: error: s103 register not available on this GPU

v_mfma_i32_32x32x4i8 a[188:219], v255, s104, a[101:132]
// ERR: :[[@LINE-1]]:40: error: s104 register not available on this GPU

v_mfma_i32_16x16x16i8 a[179:182], s102, v1, a[38:41] cbsz:2
// ERR: :[[@LINE-1]]:35: error: s102 register not available on this GPU

v_mfma_f32_16x16x2bf16 a[0:15], v21, s102, a[36:51] abid:2 blgp:1
// ERR: :[[@LINE-1]]:38: error: s102 register not available on this GPU

v_mfma_f32_32x32x4f16 a[192:223], 4.9e-324, s[102:103], a[73:104] abid:4 blgp:5
// ERR: :[[@LINE-1]]:45: error: s[102:103] register not available on this GPU

v_accvgpr_write_b32_sdwa a198, 64+1
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_i32_16x16x4i8_sdwa v[137:152], v61, v27, -0.5
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_32x32x4f16_sdwa a[0:31], v[0:1], v[2:3], a[125:156] blgp:1
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_16x16x4f32_sdwa acc[179], v119, v119, a[101:104] abid:7
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_accvgpr_read_b32_sdwa v114,A159
// ERR: :[[@LINE-1]]:1: error: sdwa variant of this instruction is not supported

v_mfma_f32_16x16x4f16 a[9:24], v[3:4], v[2:3], a[19:34] cbsz:5
// ERR: :[[@LINE-1]]:48: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x2bf16 a[95:126], a118, v110, a[94:125]
// ERR: :[[@LINE-1]]:47: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x2bf16 a[70:101], a74, a117, a[77:108]
// ERR: :[[@LINE-1]]:46: error: source 2 operand must not partially overlap with dst

v_mfma_i32_32x32x4i8 a[197:228], v129, v103, a[177:208] cbsz:3 blgp:5
// ERR: :[[@LINE-1]]:46: error: source 2 operand must not partially overlap with dst

v_mfma_f32_32x32x8f16 a[183:198], v[0:1], v[2:3], a[168:183]
// ERR: :[[@LINE-1]]:51: error: source 2 operand must not partially overlap with dst

v_accvgpr_write_b32 acc[0:0], s3
// ERR: :[[@LINE-1]]:31: error: source operand must be either a VGPR or an inline constant

v_accvgpr_write_b32 a31, s11
// ERR: :[[@LINE-1]]:26: error: source operand must be either a VGPR or an inline constant

v_accvgpr_write_b32 a34, private_base
// ERR: :[[@LINE-1]]:26: error: source operand must be either a VGPR or an inline constant

v_accvgpr_write a48, src_shared_limit
// ERR: :[[@LINE-1]]:22: error: source operand must be either a VGPR or an inline constant

v_accvgpr_write_b32 [a134] s32
// ERR: :[[@LINE-1]]:28: error: source operand must be either a VGPR or an inline constant

v_mfma_f32_32x32x8f16 a[187:202], 127, tba, a[48:63]
// ERR: :[[@LINE-1]]:40: error: tba register not available on this GPU

v_accvgpr_write_b32 tba, v0
// ERR: :[[@LINE-1]]:21: error: tba register not available on this GPU

v_accvgpr_read v85, tba
// ERR: :[[@LINE-1]]:21: error: tba register not available on this GPU

v_mfma_i32_4x4x4i8 v[47:50], tba, v249, v[0:3]
// ERR: :[[@LINE-1]]:30: error: tba register not available on this GPU

v_mfma_i32_32x32x4i8 a[128:159], v0, tba, a[128:159]
// ERR: :[[@LINE-1]]:38: error: tba register not available on this GPU

v_mfma_f32_32x32x2bf16 a[213:244], v37, tma_lo, a[107:138]
// ERR: :[[@LINE-1]]:41: error: tma_lo register not available on this GPU

v_mfma_f32_16x16x4f16 tma_lo  v[0:1] v[241:242]  8192
// ERR: :[[@LINE-1]]:23: error: tma_lo register not available on this GPU

v_mfma_f32_4x4x4f16 a[143:146], v[0:1], v[248:249], tma_lo
// ERR: :[[@LINE-1]]:53: error: tma_lo register not available on this GPU

v_mfma_f32_32x32x4bf16 a[177:192], tma_lo, v81, a[179:194] blgp:1
// ERR: :[[@LINE-1]]:36: error: tma_lo register not available on this GPU

v_mfma_f32_32x32x1f32 tma_lo, v0, v188, 26 abid:7
// ERR: :[[@LINE-1]]:23: error: tma_lo register not available on this GPU

v_mfma_f32_4x4x4f16 a[212:215], v[186:187], v[2:3]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_32x32x8f16 a[0:15], v[182:183], a[1:2]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_4x4x1f32 a[108:111], v244, v185
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

V_MFMA_F32_32X32X8F16_E64 a[122:137], v[218:219], v[2:3]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_16x16x16f16 a[70:73], v[0:1], v[247:248]
// ERR: :[[@LINE-1]]:1: error: too few operands for instruction

v_mfma_f32_32x32x4f16 a[154:185], v[], v[106:107], a[62:93]
// ERR: :[[@LINE-1]]:37: error: unknown token in expression

v_mfma_f32_16x16x4f16 a[0:15], v[125:126], v[21:22], a[38:53] neg:[0,1,]
// ERR: :[[@LINE-1]]:72: error: unknown token in expression

V_MFMA_F32_16X16X1F32 a[57:72], v[ 106 : 106+1-1 ], v152, a[144:159] neg:[]
// ERR: :[[@LINE-1]]:75: error: unknown token in expression

v_mfma_f32_4x4x2bf16 a[0:3], v110, v1, a[0:3] abid:
// ERR: :[[@LINE-1]]:52: error: unknown token in expression

v_mfma_i32_32x32x8i8 a[123:138], v0, v147, a[218:233] neg:[0,1,]
// ERR: :[[@LINE-1]]:64: error: unknown token in expression
