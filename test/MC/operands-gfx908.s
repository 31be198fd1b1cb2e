// RUN: mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx908 -show-encoding %s | FileCheck %s
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

buffer_atomic_add_x2 v[237:238], v227, s[64:67], s95 idxen offset:2097 glc
// CHECK: buffer_atomic_add_x2 v[237:238], v227, s[64:67], s95 idxen offset:2097 glc ; encoding: [0x31,0x68,0x88,0xe1,0xe3,0xed,0x10,0x5f]

buffer_atomic_and_x2 v[161:162], v[161:162], s[48:51], s60 idxen offen
// CHECK: buffer_atomic_and_x2 v[161:162], v[161:162], s[48:51], s60 idxen offen ; encoding: [0x00,0x30,0xa0,0xe1,0xa1,0xa1,0x0c,0x3c]

buffer_atomic_dec_x2 v[3:4], v[2:3], ttmp[4:7], s4 idxen offen glc
// CHECK: buffer_atomic_dec_x2 v[3:4], v[2:3], ttmp[4:7], s4 idxen offen glc ; encoding: [0x00,0x70,0xb0,0xe1,0x02,0x03,0x1c,0x04]

buffer_atomic_inc v127, v[151:152], s[96:99], s66 idxen offen offset:1009
// CHECK: buffer_atomic_inc v127, v[151:152], s[96:99], s66 idxen offen offset:1009 ; encoding: [0xf1,0x33,0x2c,0xe1,0x97,0x7f,0x18,0x42]

buffer_atomic_umin_x2 v[178:179], v[2:3], s[96:99], s4 idxen offen offset:2496
// CHECK: buffer_atomic_umin_x2 v[178:179], v[2:3], s[96:99], s4 idxen offen offset:2496 ; encoding: [0xc0,0x39,0x94,0xe1,0x02,0xb2,0x18,0x04]

buffer_atomic_xor v218, off, s[0:3], s88 offset:2843 glc
// CHECK: buffer_atomic_xor v218, off, s[0:3], s88 offset:2843 glc ; encoding: [0x1b,0x4b,0x28,0xe1,0x00,0xda,0x00,0x58]

buffer_atomic_xor_x2 v[176:177], v2, ttmp[4:7], s16 offen glc
// CHECK: buffer_atomic_xor_x2 v[176:177], v2, ttmp[4:7], s16 offen glc ; encoding: [0x00,0x50,0xa8,0xe1,0x02,0xb0,0x1c,0x10]

buffer_load_dwordx3 v[113:116], v4, s[0:3], s4 offen offset:2229 tfe
// CHECK: buffer_load_dwordx3 v[113:116], v4, s[0:3], s4 offen offset:2229 tfe ; encoding: [0xb5,0x18,0x58,0xe0,0x04,0x71,0x80,0x04]

buffer_load_dwordx4 v[224:227], v4, s[32:35], s41 idxen
// CHECK: buffer_load_dwordx4 v[224:227], v4, s[32:35], s41 idxen ; encoding: [0x00,0x20,0x5c,0xe0,0x04,0xe0,0x08,0x29]

buffer_load_format_d16_hi_x v218, off, s[32:35], s81
// CHECK: buffer_load_format_d16_hi_x v218, off, s[32:35], s81 ; encoding: [0x00,0x00,0x98,0xe0,0x00,0xda,0x08,0x51]

buffer_load_format_d16_x v[104:105], v[180:181], s[0:3], s61 idxen offen offset:1 tfe
// CHECK: buffer_load_format_d16_x v[104:105], v[180:181], s[0:3], s61 idxen offen offset:1 tfe ; encoding: [0x01,0x30,0x20,0xe0,0xb4,0x68,0x80,0x3d]

buffer_load_format_d16_xy v19, v19, s[96:99], s68 offen
// CHECK: buffer_load_format_d16_xy v19, v19, s[96:99], s68 offen ; encoding: [0x00,0x10,0x24,0xe0,0x13,0x13,0x18,0x44]

buffer_load_format_d16_xy v[190:191], v71, s[64:67], s2 idxen slc tfe
// CHECK: buffer_load_format_d16_xy v[190:191], v71, s[64:67], s2 idxen slc tfe ; encoding: [0x00,0x20,0x26,0xe0,0x47,0xbe,0x90,0x02]

buffer_load_format_x v230 v35 s[48:51],s33 idxen , offset:809  slc
// CHECK: buffer_load_format_x v230, v35, s[48:51], s33 idxen offset:809 slc ; encoding: [0x29,0x23,0x02,0xe0,0x23,0xe6,0x0c,0x21]

buffer_load_format_x v246, s[96:99], s34 idxen lds
// CHECK: buffer_load_format_x v246, s[96:99], s34 idxen lds ; encoding: [0x00,0x20,0x01,0xe0,0xf6,0x00,0x18,0x22]

buffer_load_format_xy v[111:112], v99, s[80:83], s23 offen offset:34
// CHECK: buffer_load_format_xy v[111:112], v99, s[80:83], s23 offen offset:34 ; encoding: [0x22,0x10,0x04,0xe0,0x63,0x6f,0x14,0x17]

buffer_load_format_xyzw v[96:100] v204, s[48:51] , s50, offen  offset:2894,slc,tfe
// CHECK: buffer_load_format_xyzw v[96:100], v204, s[48:51], s50 offen offset:2894 slc tfe ; encoding: [0x4e,0x1b,0x0e,0xe0,0xcc,0x60,0x8c,0x32]

buffer_load_sbyte v56, v208, s[0:3], s59 offen slc
// CHECK: buffer_load_sbyte v56, v208, s[0:3], s59 offen slc ; encoding: [0x00,0x10,0x46,0xe0,0xd0,0x38,0x00,0x3b]

buffer_load_sbyte v[115:116], v[4:5], s[0:3], s25 idxen offen tfe
// CHECK: buffer_load_sbyte v[115:116], v[4:5], s[0:3], s25 idxen offen tfe ; encoding: [0x00,0x30,0x44,0xe0,0x04,0x73,0x80,0x19]

buffer_load_sbyte_d16 v14, v1, s[0:3], s100 offen offset:2957 glc
// CHECK: buffer_load_sbyte_d16 v14, v1, s[0:3], s100 offen offset:2957 glc ; encoding: [0x8d,0x5b,0x88,0xe0,0x01,0x0e,0x00,0x64]

buffer_load_sbyte_d16 v172, v[178:179], ttmp[4:7], 27 idxen offen offset:1324
// CHECK: buffer_load_sbyte_d16 v172, v[178:179], ttmp[4:7], 27 idxen offen offset:1324 ; encoding: [0x2c,0x35,0x88,0xe0,0xb2,0xac,0x1c,0x9b]

buffer_load_sbyte_d16 v[228:229] , v[97:98], s[48:51]  s4 idxen  offen  offset:3802 tfe
// CHECK: buffer_load_sbyte_d16 v[228:229], v[97:98], s[48:51], s4 idxen offen offset:3802 tfe ; encoding: [0xda,0x3e,0x88,0xe0,0x61,0xe4,0x8c,0x04]

buffer_load_sbyte_d16 v[70:71], v244, s[32:35], s4 idxen offset:650 tfe
// CHECK: buffer_load_sbyte_d16 v[70:71], v244, s[32:35], s4 idxen offset:650 tfe ; encoding: [0x8a,0x22,0x88,0xe0,0xf4,0x46,0x88,0x04]

buffer_load_short_d16_hi v7, off, s[64:67], s44 offset:500 slc
// CHECK: buffer_load_short_d16_hi v7, off, s[64:67], s44 offset:500 slc ; encoding: [0xf4,0x01,0x96,0xe0,0x00,0x07,0x10,0x2c]

buffer_load_short_d16_hi v[98:99], v58, s[0:3], s48 idxen slc tfe
// CHECK: buffer_load_short_d16_hi v[98:99], v58, s[0:3], s48 idxen slc tfe ; encoding: [0x00,0x20,0x96,0xe0,0x3a,0x62,0x80,0x30]

buffer_load_ubyte v106, off, s[0:3], s97 offset:3846
// CHECK: buffer_load_ubyte v106, off, s[0:3], s97 offset:3846 ; encoding: [0x06,0x0f,0x40,0xe0,0x00,0x6a,0x00,0x61]

buffer_load_ubyte_d16 v79, off, s[0:3], s21
// CHECK: buffer_load_ubyte_d16 v79, off, s[0:3], s21 ; encoding: [0x00,0x00,0x80,0xe0,0x00,0x4f,0x00,0x15]

buffer_load_ubyte_d16_hi v[140:141], off, s[96:99], s19 offset:3136 tfe
// CHECK: buffer_load_ubyte_d16_hi v[140:141], off, s[96:99], s19 offset:3136 tfe ; encoding: [0x40,0x0c,0x84,0xe0,0x00,0x8c,0x98,0x13]

buffer_load_ushort v[117:118], v38, ttmp[4:7], s33 offen tfe
// CHECK: buffer_load_ushort v[117:118], v38, ttmp[4:7], s33 offen tfe ; encoding: [0x00,0x10,0x48,0xe0,0x26,0x75,0x9c,0x21]

buffer_store_byte v225, v[143:144], s[0:3], s88 idxen offen offset:2998
// CHECK: buffer_store_byte v225, v[143:144], s[0:3], s88 idxen offen offset:2998 ; encoding: [0xb6,0x3b,0x60,0xe0,0x8f,0xe1,0x00,0x58]

buffer_store_byte v230, v221, s[64:67], s95 offen offset:438
// CHECK: buffer_store_byte v230, v221, s[64:67], s95 offen offset:438 ; encoding: [0xb6,0x11,0x60,0xe0,0xdd,0xe6,0x10,0x5f]

buffer_store_dwordx2 v[168:169], v2, s[32:35], s18 offen
// CHECK: buffer_store_dwordx2 v[168:169], v2, s[32:35], s18 offen ; encoding: [0x00,0x10,0x74,0xe0,0x02,0xa8,0x08,0x12]

buffer_store_dwordx3 v[0:2]  off, s[8:11], s20
// CHECK: buffer_store_dwordx3 v[0:2], off, s[8:11], s20 ; encoding: [0x00,0x00,0x78,0xe0,0x00,0x00,0x02,0x14]

buffer_store_dwordx4 v[170:173], off, s[32:35], s88
// CHECK: buffer_store_dwordx4 v[170:173], off, s[32:35], s88 ; encoding: [0x00,0x00,0x7c,0xe0,0x00,0xaa,0x08,0x58]

buffer_store_format_d16_x v117, v64, ttmp[4:7], s64 offen offset:2067
// CHECK: buffer_store_format_d16_x v117, v64, ttmp[4:7], s64 offen offset:2067 ; encoding: [0x13,0x18,0x30,0xe0,0x40,0x75,0x1c,0x40]

buffer_store_format_d16_x v149, v1, s[48:51], s49 offen
// CHECK: buffer_store_format_d16_x v149, v1, s[48:51], s49 offen ; encoding: [0x00,0x10,0x30,0xe0,0x01,0x95,0x0c,0x31]

buffer_store_format_d16_xy [v220], v119, ttmp[4:7], s31 offen
// CHECK: buffer_store_format_d16_xy v220, v119, ttmp[4:7], s31 offen ; encoding: [0x00,0x10,0x34,0xe0,0x77,0xdc,0x1c,0x1f]

buffer_store_format_d16_xyz v[203:204], off, s[32:35], s43
// CHECK: buffer_store_format_d16_xyz v[203:204], off, s[32:35], s43 ; encoding: [0x00,0x00,0x38,0xe0,0x00,0xcb,0x08,0x2b]

buffer_store_format_xy v[176:177], v210, s[96:99], s27 idxen offset:27 glc slc
// CHECK: buffer_store_format_xy v[176:177], v210, s[96:99], s27 idxen offset:27 glc slc ; encoding: [0x1b,0x60,0x16,0xe0,0xd2,0xb0,0x18,0x1b]

buffer_store_format_xyz v[229:231], v3, s[64:67], s71 idxen slc
// CHECK: buffer_store_format_xyz v[229:231], v3, s[64:67], s71 idxen slc ; encoding: [0x00,0x20,0x1a,0xe0,0x03,0xe5,0x10,0x47]

buffer_store_format_xyz v[233:235], v111, s[0:3], s43 idxen glc
// CHECK: buffer_store_format_xyz v[233:235], v111, s[0:3], s43 idxen glc ; encoding: [0x00,0x60,0x18,0xe0,0x6f,0xe9,0x00,0x2b]

buffer_store_format_xyzw v[42:45], v56, s[16:19], s4 idxen
// CHECK: buffer_store_format_xyzw v[42:45], v56, s[16:19], s4 idxen ; encoding: [0x00,0x20,0x1c,0xe0,0x38,0x2a,0x04,0x04]

buffer_store_lds_dword s[96:99], s43 lds
// CHECK: buffer_store_lds_dword s[96:99], s43 lds ; encoding: [0x00,0x00,0xf5,0xe0,0x00,0x00,0x18,0x2b]

buffer_store_short v244, v39, s[80:83], s8 offen
// CHECK: buffer_store_short v244, v39, s[80:83], s8 offen ; encoding: [0x00,0x10,0x68,0xe0,0x27,0xf4,0x14,0x08]

ds_add_src2_u64 v106 offset:33303
// CHECK: ds_add_src2_u64 v106 offset:33303 ; encoding: [0x17,0x82,0x80,0xd9,0x6a,0x00,0x00,0x00]

ds_and_rtn_b64 v[0:1], v113, v[186:187]
// CHECK: ds_and_rtn_b64 v[0:1], v113, v[186:187] ; encoding: [0x00,0x00,0xd2,0xd8,0x71,0xba,0x00,0x00]

ds_cmpst_rtn_f32 v211, v1, v3, v3 offset:39962
// CHECK: ds_cmpst_rtn_f32 v211, v1, v3, v3 offset:39962 ; encoding: [0x1a,0x9c,0x62,0xd8,0x01,0x03,0x03,0xd3]

ds_dec_rtn_u64 v[112:113] v56, v[141:142], offset:22581
// CHECK: ds_dec_rtn_u64 v[112:113], v56, v[141:142] offset:22581 ; encoding: [0x35,0x58,0xc8,0xd8,0x38,0x8d,0x00,0x70]

ds_gws_sema_v offset:238 gds
// CHECK: ds_gws_sema_v offset:238 gds ; encoding: [0xee,0x00,0x35,0xd9,0x00,0x00,0x00,0x00]

ds_max_f64 v208, v[2:3] offset:10712
// CHECK: ds_max_f64 v208, v[2:3] offset:10712 ; encoding: [0xd8,0x29,0xa6,0xd8,0xd0,0x02,0x00,0x00]

ds_max_f64 v231, v[25:26] offset:24844
// CHECK: ds_max_f64 v231, v[25:26] offset:24844 ; encoding: [0x0c,0x61,0xa6,0xd8,0xe7,0x19,0x00,0x00]

ds_max_rtn_f32 v0, v100, v222 offset:52482
// CHECK: ds_max_rtn_f32 v0, v100, v222 offset:52482 ; encoding: [0x02,0xcd,0x66,0xd8,0x64,0xde,0x00,0x00]

ds_max_rtn_i32 v114, v213 v28, offset:4381
// CHECK: ds_max_rtn_i32 v114, v213, v28 offset:4381 ; encoding: [0x1d,0x11,0x4c,0xd8,0xd5,0x1c,0x00,0x72]

ds_min_rtn_u32 v59, v197, v2 offset:61301 gds
// CHECK: ds_min_rtn_u32 v59, v197, v2 offset:61301 gds ; encoding: [0x75,0xef,0x4f,0xd8,0xc5,0x02,0x00,0x3b]

ds_nop
// CHECK: ds_nop ; encoding: [0x00,0x00,0x28,0xd8,0x00,0x00,0x00,0x00]

ds_or_src2_b64 v159 offset:28578
// CHECK: ds_or_src2_b64 v159 offset:28578 ; encoding: [0xa2,0x6f,0x94,0xd9,0x9f,0x00,0x00,0x00]

ds_read2st64_b64 v[0:3], v139 offset0:29 offset1:255
// CHECK: ds_read2st64_b64 v[0:3], v139 offset0:29 offset1:255 ; encoding: [0x1d,0xff,0xf0,0xd8,0x8b,0x00,0x00,0x00]

ds_read_i8_d16 v195, v7 offset:6656
// CHECK: ds_read_i8_d16 v195, v7 offset:6656 ; encoding: [0x00,0x1a,0xb0,0xd8,0x07,0x00,0x00,0xc3]

ds_read_u16_d16_hi v102, v1 offset:3845
// CHECK: ds_read_u16_d16_hi v102, v1 offset:3845 ; encoding: [0x05,0x0f,0xb6,0xd8,0x01,0x00,0x00,0x66]

ds_read_u8 v[183], v96 offset:0
// CHECK: ds_read_u8 v183, v96 ; encoding: [0x00,0x00,0x74,0xd8,0x60,0x00,0x00,0xb7]

ds_rsub_src2_u32 v130 offset:45853
// CHECK: ds_rsub_src2_u32 v130 offset:45853 ; encoding: [0x1d,0xb3,0x04,0xd9,0x82,0x00,0x00,0x00]

ds_rsub_src2_u64 v[(0x10):2*16/2] offset:517
// CHECK: ds_rsub_src2_u64 v16 offset:517 ; encoding: [0x05,0x02,0x84,0xd9,0x10,0x00,0x00,0x00]

ds_sub_u64 v201, v[197:198] offset:2037
// CHECK: ds_sub_u64 v201, v[197:198] offset:2037 ; encoding: [0xf5,0x07,0x82,0xd8,0xc9,0xc5,0x00,0x00]

ds_swizzle_b32 v119, v16 offset:swizzle(BITMASK_PERM,"1100p") gds
// CHECK: ds_swizzle_b32 v119, v16 offset:swizzle(BITMASK_PERM,"1100p") gds ; encoding: [0x01,0x03,0x7b,0xd8,0x10,0x00,0x00,0x77]

ds_write2st64_b64 v162, v[71:72], v[227:228] offset0:165 offset1:39
// CHECK: ds_write2st64_b64 v162, v[71:72], v[227:228] offset0:165 offset1:39 ; encoding: [0xa5,0x27,0x9e,0xd8,0xa2,0x47,0xe3,0x00]

ds_write2st64_b64 v226, v[191:192], v[45:46] offset0:189
// CHECK: ds_write2st64_b64 v226, v[191:192], v[45:46] offset0:189 ; encoding: [0xbd,0x00,0x9e,0xd8,0xe2,0xbf,0x2d,0x00]

ds_write2_b32 v137, v1, v207 offset0:214 offset1:11
// CHECK: ds_write2_b32 v137, v1, v207 offset0:214 offset1:11 ; encoding: [0xd6,0x0b,0x1c,0xd8,0x89,0x01,0xcf,0x00]

ds_wrxchg2st64_rtn_b64 v[71:74], v89, v[39:40], v[177:178] offset0:73 offset1:43
// CHECK: ds_wrxchg2st64_rtn_b64 v[71:74], v89, v[39:40], v[177:178] offset0:73 offset1:43 ; encoding: [0x49,0x2b,0xde,0xd8,0x59,0x27,0xb1,0x47]

ds_wrxchg_rtn_b64 v[0:1], v83 v[126:127], offset:9604
// CHECK: ds_wrxchg_rtn_b64 v[0:1], v83, v[126:127] offset:9604 ; encoding: [0x84,0x25,0xda,0xd8,0x53,0x7e,0x00,0x00]

ds_xor_rtn_b32 v167, v10, v2 offset:25549
// CHECK: ds_xor_rtn_b32 v167, v10, v2 offset:25549 ; encoding: [0xcd,0x63,0x56,0xd8,0x0a,0x02,0x00,0xa7]

ds_xor_rtn_b32 v95, v152, v208 offset:1557 gds
// CHECK: ds_xor_rtn_b32 v95, v152, v208 offset:1557 gds ; encoding: [0x15,0x06,0x57,0xd8,0x98,0xd0,0x00,0x5f]

exp mrt0 v195, v163, v25, v75 vm
// CHECK: exp mrt0 v195, v163, v25, v75 vm ; encoding: [0x0f,0x10,0x00,0xc4,0xc3,0xa3,0x19,0x4b]

exp mrt0 v228, v5, v239, v60 compr
// CHECK: exp mrt0 v228, v228, v239, v239 compr ; encoding: [0x0f,0x04,0x00,0xc4,0xe4,0xef,0x00,0x00]

exp mrt0,v120  off v6 v120  vm
// CHECK: exp mrt0 v120, off, v6, v120 vm ; encoding: [0x0d,0x10,0x00,0xc4,0x78,0x00,0x06,0x78]

exp mrt4 v224, v62, off, v162
// CHECK: exp mrt4 v224, v62, off, v162 ; encoding: [0x4b,0x00,0x00,0xc4,0xe0,0x3e,0x00,0xa2]

exp mrtz v85, v85, v1, v1 compr vm
// CHECK: exp mrtz v85, v85, v1, v1 compr vm ; encoding: [0x8f,0x14,0x00,0xc4,0x55,0x01,0x00,0x00]

exp mrtz v90, v23, v103, v180
// CHECK: exp mrtz v90, v23, v103, v180 ; encoding: [0x8f,0x00,0x00,0xc4,0x5a,0x17,0x67,0xb4]

exp param30 v158, v1, v1, v3
// CHECK: exp param30 v158, v1, v1, v3 ; encoding: [0xef,0x03,0x00,0xc4,0x9e,0x01,0x01,0x03]

flat_atomic_add_x2 v[1:2], v[224:225], v[37:38] offset:66 glc
// CHECK: flat_atomic_add_x2 v[1:2], v[224:225], v[37:38] offset:66 glc ; encoding: [0x42,0x00,0x89,0xdd,0xe0,0x25,0x00,0x01]

flat_atomic_or v[158:159], v7
// CHECK: flat_atomic_or v[158:159], v7 ; encoding: [0x00,0x00,0x24,0xdd,0x9e,0x07,0x00,0x00]

flat_atomic_or_x2 v[152:153], v[2:3], v[253:254] glc /* comment */
// CHECK: flat_atomic_or_x2 v[152:153], v[2:3], v[253:254] glc ; encoding: [0x00,0x00,0xa5,0xdd,0x02,0xfd,0x00,0x98]

flat_atomic_smin v[231:232], v16 offset:1946
// CHECK: flat_atomic_smin v[231:232], v16 offset:1946 ; encoding: [0x9a,0x07,0x10,0xdd,0xe7,0x10,0x00,0x00]

flat_atomic_sub_x2 v[164:165], v[84:85], v[56:57] glc
// CHECK: flat_atomic_sub_x2 v[164:165], v[84:85], v[56:57] glc ; encoding: [0x00,0x00,0x8d,0xdd,0x54,0x38,0x00,0xa4]

flat_atomic_sub_x2 v[90:91], v[247:248] offset:85
// CHECK: flat_atomic_sub_x2 v[90:91], v[247:248] offset:85 ; encoding: [0x55,0x00,0x8c,0xdd,0x5a,0xf7,0x00,0x00]

flat_atomic_umin v235, v[247:248], v147 glc
// CHECK: flat_atomic_umin v235, v[247:248], v147 glc ; encoding: [0x00,0x00,0x15,0xdd,0xf7,0x93,0x00,0xeb]

flat_atomic_umin v60, v[136:137] , v121 , glc
// CHECK: flat_atomic_umin v60, v[136:137], v121 glc ; encoding: [0x00,0x00,0x15,0xdd,0x88,0x79,0x00,0x3c]

flat_atomic_umin_x2 v[10:11], v[135:136] offset:36
// CHECK: flat_atomic_umin_x2 v[10:11], v[135:136] offset:36 ; encoding: [0x24,0x00,0x94,0xdd,0x0a,0x87,0x00,0x00]

flat_load_sshort v227, v[39:40]
// CHECK: flat_load_sshort v227, v[39:40] ; encoding: [0x00,0x00,0x4c,0xdc,0x27,0x00,0x00,0xe3]

global_atomic_and v157, v34, v158, s[0:1] offset:2526 glc
// CHECK: global_atomic_and v157, v34, v158, s[0:1] offset:2526 glc ; encoding: [0xde,0x89,0x21,0xdd,0x22,0x9e,0x00,0x9d]

global_atomic_inc_x2 v3, v[137:138], s[22:23]
// CHECK: global_atomic_inc_x2 v3, v[137:138], s[22:23] ; encoding: [0x00,0x80,0xac,0xdd,0x03,0x89,0x16,0x00]

global_atomic_or_x2 v187, v[91:92], s[26:27]
// CHECK: global_atomic_or_x2 v187, v[91:92], s[26:27] ; encoding: [0x00,0x80,0xa4,0xdd,0xbb,0x5b,0x1a,0x00]

global_atomic_or_x2 v199, v[181:182], s[64:65] slc
// CHECK: global_atomic_or_x2 v199, v[181:182], s[64:65] slc ; encoding: [0x00,0x80,0xa6,0xdd,0xc7,0xb5,0x40,0x00]

global_atomic_pk_add_f16 v[0:1], v2, off offset:3
// CHECK: global_atomic_pk_add_f16 v[0:1], v2, off offset:3 ; encoding: [0x03,0x80,0x38,0xdd,0x00,0x02,0x7f,0x00]

global_atomic_smax_x2 v243, v[2:3], s[32:33]
// CHECK: global_atomic_smax_x2 v243, v[2:3], s[32:33] ; encoding: [0x00,0x80,0x98,0xdd,0xf3,0x02,0x20,0x00]

global_atomic_smin v0, v[143:144], v93, off glc slc
// CHECK: global_atomic_smin v0, v[143:144], v93, off glc slc ; encoding: [0x00,0x80,0x13,0xdd,0x8f,0x5d,0x7f,0x00]

global_atomic_smin v93, v[49:50], v4, off offset:24 glc
// CHECK: global_atomic_smin v93, v[49:50], v4, off offset:24 glc ; encoding: [0x18,0x80,0x11,0xdd,0x31,0x04,0x7f,0x5d]

global_atomic_smin_x2 v[84:85], v140,v[164:165] , s[82:83], glc
// CHECK: global_atomic_smin_x2 v[84:85], v140, v[164:165], s[82:83] glc ; encoding: [0x00,0x80,0x91,0xdd,0x8c,0xa4,0x52,0x54]

global_atomic_sub v174, v[247:248], v130, off offset:1870 glc
// CHECK: global_atomic_sub v174, v[247:248], v130, off offset:1870 glc ; encoding: [0x4e,0x87,0x0d,0xdd,0xf7,0x82,0x7f,0xae]

GLOBAL_ATOMIC_SUB v[0:1], v87, off
// CHECK: global_atomic_sub v[0:1], v87, off ; encoding: [0x00,0x80,0x0c,0xdd,0x00,0x57,0x7f,0x00]

global_atomic_swap v142, v144, s[16:17] slc
// CHECK: global_atomic_swap v142, v144, s[16:17] slc ; encoding: [0x00,0x80,0x02,0xdd,0x8e,0x90,0x10,0x00]

global_atomic_umax v42, v15, s[4:5] offset:-4060
// CHECK: global_atomic_umax v42, v15, s[4:5] offset:-4060 ; encoding: [0x24,0x90,0x1c,0xdd,0x2a,0x0f,0x04,0x00]

global_atomic_umax_x2 v[156:157], v53, v[154:155], s[24:25] offset:55 glc
// CHECK: global_atomic_umax_x2 v[156:157], v53, v[154:155], s[24:25] offset:55 glc ; encoding: [0x37,0x80,0x9d,0xdd,0x35,0x9a,0x18,0x9c]

global_atomic_umin v154, v177, s[92:93] offset:3322 slc
// CHECK: global_atomic_umin v154, v177, s[92:93] offset:3322 slc ; encoding: [0xfa,0x8c,0x16,0xdd,0x9a,0xb1,0x5c,0x00]

global_atomic_xor v[154:155], v135, off offset:-380 slc
// CHECK: global_atomic_xor v[154:155], v135, off offset:-380 slc ; encoding: [0x84,0x9e,0x2a,0xdd,0x9a,0x87,0x7f,0x00]

global_atomic_xor_x2 v[87:88], v[165:166], v[104:105], off glc slc
// CHECK: global_atomic_xor_x2 v[87:88], v[165:166], v[104:105], off glc slc ; encoding: [0x00,0x80,0xab,0xdd,0xa5,0x68,0x7f,0x57]

global_atomic_xor_x2 v[90:91]  v12 v[213:214], s[98:99],offset:3255 glc,
// CHECK: global_atomic_xor_x2 v[90:91], v12, v[213:214], s[98:99] offset:3255 glc ; encoding: [0xb7,0x8c,0xa9,0xdd,0x0c,0xd5,0x62,0x5a]

global_load_dwordx3 v[176:178], v[112:113], off offset:-3348
// CHECK: global_load_dwordx3 v[176:178], v[112:113], off offset:-3348 ; encoding: [0xec,0x92,0x58,0xdc,0x70,0x00,0x7f,0xb0]

global_load_sshort v149, s[88:89] lds
// CHECK: global_load_sshort v149, s[88:89] lds ; encoding: [0x00,0xa0,0x4c,0xdc,0x95,0x00,0x58,0x00]

global_load_sshort v[194:195], off offset:2197 slc lds
// CHECK: global_load_sshort v[194:195], off offset:2197 slc lds ; encoding: [0x95,0xa8,0x4e,0xdc,0xc2,0x00,0x7f,0x00]

image_atomic_smin v77, v3, s[0:7] dmask:0x1
// CHECK: image_atomic_smin v77, v3, s[0:7] dmask:0x1 ; encoding: [0x00,0x01,0x50,0xf0,0x03,0x4d,0x00,0x00]

image_sample v62, v189, s[0:7], s[72:75] dmask:0x1 lwe
// CHECK: image_sample v62, v189, s[0:7], s[72:75] dmask:0x1 lwe ; encoding: [0x00,0x01,0x82,0xf0,0xbd,0x3e,0x40,0x02]

image_sample_b_cl v[8:10], v[158:159], s[48:55], s[32:35] dmask:0xd
// CHECK: image_sample_b_cl v[8:10], v[158:159], s[48:55], s[32:35] dmask:0xd ; encoding: [0x00,0x0d,0x98,0xf0,0x9e,0x08,0x0c,0x01]

image_sample_cd_cl v251, v[23:24], s[48:55], s[48:51] dmask:0x1
// CHECK: image_sample_cd_cl v251, v[23:24], s[48:55], s[48:51] dmask:0x1 ; encoding: [0x00,0x01,0xa4,0xf1,0x17,0xfb,0x8c,0x01]

image_sample_c_cd_cl_o v52, v[251:254], s[48:55], s[64:67] dmask:0x1
// CHECK: image_sample_c_cd_cl_o v52, v[251:254], s[48:55], s[64:67] dmask:0x1 ; encoding: [0x00,0x01,0xbc,0xf1,0xfb,0x34,0x0c,0x02]

image_sample_c_cd_o v98, v[188:191], s[64:71], s[64:67] dmask:0x1
// CHECK: image_sample_c_cd_o v98, v[188:191], s[64:71], s[64:67] dmask:0x1 ; encoding: [0x00,0x01,0xb8,0xf1,0xbc,0x62,0x10,0x02]

image_sample_c_cl v[244:245], v[115:116], s[48:55], s[76:79] dmask:0xb unorm lwe d16
// CHECK: image_sample_c_cl v[244:245], v[115:116], s[48:55], s[76:79] dmask:0xb unorm lwe d16 ; encoding: [0x00,0x1b,0xa6,0xf0,0x73,0xf4,0x6c,0x82]

image_sample_c_d v238, v[208:210], s[0:7], s[16:19] dmask:0x1
// CHECK: image_sample_c_d v238, v[208:210], s[0:7], s[16:19] dmask:0x1 ; encoding: [0x00,0x01,0xa8,0xf0,0xd0,0xee,0x80,0x00]

image_sample_c_d_o v68, v[57:60], s[48:55], s[56:59] dmask:0x1 glc
// CHECK: image_sample_c_d_o v68, v[57:60], s[48:55], s[56:59] dmask:0x1 glc ; encoding: [0x00,0x21,0xe8,0xf0,0x39,0x44,0xcc,0x01]

image_sample_d v152, v[32:33], s[(0):2*7/2], s[28:31] a16 da
// CHECK: image_sample_d v152, v[32:33], s[0:7], s[28:31] a16 da ; encoding: [0x00,0xc0,0x88,0xf0,0x20,0x98,0xe0,0x00]

image_sample_d_o v[105:106], v[149:151], s[0:7], s[8:11] dmask:0x3 glc a16
// CHECK: image_sample_d_o v[105:106], v[149:151], s[0:7], s[8:11] dmask:0x3 glc a16 ; encoding: [0x00,0xa3,0xc8,0xf0,0x95,0x69,0x40,0x00]

image_sample_lz_o v36, v[70:71], s[16:23], s[0:3] dmask:0x1
// CHECK: image_sample_lz_o v36, v[70:71], s[16:23], s[0:3] dmask:0x1 ; encoding: [0x00,0x01,0xdc,0xf0,0x46,0x24,0x04,0x00]

scratch_load_dword off, s72 offset:-3657 glc slc lds
// CHECK: scratch_load_dword off, s72 offset:-3657 glc slc lds ; encoding: [0xb7,0x71,0x53,0xdc,0x00,0x00,0x48,0x00]

scratch_load_dword v81, off, s52
// CHECK: scratch_load_dword v81, off, s52 ; encoding: [0x00,0x40,0x50,0xdc,0x00,0x00,0x34,0x51]

scratch_load_sbyte v13, off, s38 glc
// CHECK: scratch_load_sbyte v13, off, s38 glc ; encoding: [0x00,0x40,0x45,0xdc,0x00,0x00,0x26,0x0d]

scratch_load_sbyte v239, off, s31
// CHECK: scratch_load_sbyte v239, off, s31 ; encoding: [0x00,0x40,0x44,0xdc,0x00,0x00,0x1f,0xef]

scratch_load_short_d16 v61, v156, off offset:-4077
// CHECK: scratch_load_short_d16 v61, v156, off offset:-4077 ; encoding: [0x13,0x50,0x90,0xdc,0x9c,0x00,0x7f,0x3d]

scratch_load_sshort v20, off, s52
// CHECK: scratch_load_sshort v20, off, s52 ; encoding: [0x00,0x40,0x4c,0xdc,0x00,0x00,0x34,0x14]

scratch_load_ubyte_d16 v248, off, s18 offset:-1764
// CHECK: scratch_load_ubyte_d16 v248, off, s18 offset:-1764 ; encoding: [0x1c,0x59,0x80,0xdc,0x00,0x00,0x12,0xf8]

scratch_load_ushort off s1,glc  lds
// CHECK: scratch_load_ushort off, s1 glc lds ; encoding: [0x00,0x60,0x49,0xdc,0x00,0x00,0x01,0x00]

scratch_store_byte off, v178, s23 offset:3830
// CHECK: scratch_store_byte off, v178, s23 offset:3830 ; encoding: [0xf6,0x4e,0x60,0xdc,0x00,0xb2,0x17,0x00]

scratch_store_dwordx3 off, v[0:2] s26
// CHECK: scratch_store_dwordx3 off, v[0:2], s26 ; encoding: [0x00,0x40,0x78,0xdc,0x00,0x00,0x1a,0x00]

scratch_store_dwordx3 off, v[14:16], s60
// CHECK: scratch_store_dwordx3 off, v[14:16], s60 ; encoding: [0x00,0x40,0x78,0xdc,0x00,0x0e,0x3c,0x00]

scratch_store_dwordx3 v152, v[182:184], off offset:1095
// CHECK: scratch_store_dwordx3 v152, v[182:184], off offset:1095 ; encoding: [0x47,0x44,0x78,0xdc,0x98,0xb6,0x7f,0x00]

s_addc_u32 s51, s1, s21
// CHECK: s_addc_u32 s51, s1, s21 ; encoding: [0x01,0x15,0x33,0x82]

s_add_u32 s47, s44, s14
// CHECK: s_add_u32 s47, s44, s14 ; encoding: [0x2c,0x0e,0x2f,0x80]

s_andn2_saveexec_b64 s[0:1], s[2:3]
// CHECK: s_andn2_saveexec_b64 s[0:1], s[2:3] ; encoding: [0x02,0x23,0x80,0xbe]

s_ashr_i32 s98, s60, s87
// CHECK: s_ashr_i32 s98, s60, s87 ; encoding: [0x3c,0x57,0x62,0x90]

s_atomic_add_x2 s[20:21], s[0:1], s68
// CHECK: s_atomic_add_x2 s[20:21], s[0:1], s68 ; encoding: [0x00,0x05,0x88,0xc2,0x44,0x00,0x00,0x00]

s_atomic_and_x2 s[98:99], s[10:11], s23 glc
// CHECK: s_atomic_and_x2 s[98:99], s[10:11], s23 glc ; encoding: [0x85,0x18,0xa1,0xc2,0x17,0x00,0x00,0x00]

s_atomic_cmpswap s[ 16 : 16+2-1 ], s[40:41], 0xb
// CHECK: s_atomic_cmpswap s[16:17], s[40:41], 0xb ; encoding: [0x14,0x04,0x06,0xc2,0x0b,0x00,0x00,0x00]

s_atomic_cmpswap_x2 s[28:31], s[80:81], xnack_mask_hi
// CHECK: s_atomic_cmpswap_x2 s[28:31], s[80:81], xnack_mask_hi ; encoding: [0x28,0x07,0x84,0xc2,0x69,0x00,0x00,0x00]

s_atomic_cmpswap_x2 s[76:79], exec, s[46:46]
// CHECK: s_atomic_cmpswap_x2 s[76:79], exec, s46 ; encoding: [0x3f,0x13,0x84,0xc2,0x2e,0x00,0x00,0x00]

s_atomic_inc s28, s[2:3], s19
// CHECK: s_atomic_inc s28, s[2:3], s19 ; encoding: [0x01,0x07,0x2c,0xc2,0x13,0x00,0x00,0x00]

s_atomic_or s86, s[86:87], s4
// CHECK: s_atomic_or s86, s[86:87], s4 ; encoding: [0xab,0x15,0x24,0xc2,0x04,0x00,0x00,0x00]

s_atomic_or_x2 [s46,s47], s[70:71], s32
// CHECK: s_atomic_or_x2 s[46:47], s[70:71], s32 ; encoding: [0xa3,0x0b,0xa4,0xc2,0x20,0x00,0x00,0x00]

s_atomic_smax s12, s[2:3], s100
// CHECK: s_atomic_smax s12, s[2:3], s100 ; encoding: [0x01,0x03,0x18,0xc2,0x64,0x00,0x00,0x00]

s_atomic_smax_x2 s[30:31], xnack_mask, s24 offset:-0x1e5c2 glc
// CHECK: s_atomic_smax_x2 s[30:31], xnack_mask, s24 offset:-0x1e5c2 glc ; encoding: [0xb4,0x47,0x9b,0xc2,0x3e,0x1a,0x1e,0x30]

s_atomic_smax_x2 s[50:51], s[26:27], s25 offset:0x0
// CHECK: s_atomic_smax_x2 s[50:51], s[26:27], s25 offset:0x0 ; encoding: [0x8d,0x4c,0x9a,0xc2,0x00,0x00,0x00,0x32]

s_atomic_smin_x2 s[72:73], s[24:25], s97
// CHECK: s_atomic_smin_x2 s[72:73], s[24:25], s97 ; encoding: [0x0c,0x12,0x90,0xc2,0x61,0x00,0x00,0x00]

s_atomic_swap_x2 s[70:71], s[2:3], 1|2
// CHECK: s_atomic_swap_x2 s[70:71], s[2:3], 0x3 ; encoding: [0x81,0x11,0x82,0xc2,0x03,0x00,0x00,0x00]

s_atomic_umax s24, flat_scratch, s66 glc
// CHECK: s_atomic_umax s24, flat_scratch, s66 glc ; encoding: [0x33,0x06,0x1d,0xc2,0x42,0x00,0x00,0x00]

s_atomic_umin s54, s[88:89], s4 offset:-0xea3bc
// CHECK: s_atomic_umin s54, s[88:89], s4 offset:-0xea3bc ; encoding: [0xac,0x4d,0x16,0xc2,0x44,0x5c,0x11,0x08]

s_atomic_umin ttmp6, s[20:21], s10 offset:0xa7
// CHECK: s_atomic_umin ttmp6, s[20:21], s10 offset:0xa7 ; encoding: [0x8a,0x5c,0x16,0xc2,0xa7,0x00,0x00,0x14]

s_atomic_umin_x2 s[46:47]  s[(0x2e):2*47/2] , s19
// CHECK: s_atomic_umin_x2 s[46:47], s[46:47], s19 ; encoding: [0x97,0x0b,0x94,0xc2,0x13,0x00,0x00,0x00]

s_atomic_umin_x2 s[84:85], s[58:59], flat_scratch_lo offset:0x1 glc
// CHECK: s_atomic_umin_x2 s[84:85], s[58:59], flat_scratch_lo offset:0x1 glc ; encoding: [0x1d,0x55,0x97,0xc2,0x01,0x00,0x00,0xcc]

s_atomic_xor s0, s[4:5], s65
// CHECK: s_atomic_xor s0, s[4:5], s65 ; encoding: [0x02,0x00,0x28,0xc2,0x41,0x00,0x00,0x00]

s_atomic_xor s62, s[42:43], s65
// CHECK: s_atomic_xor s62, s[42:43], s65 ; encoding: [0x95,0x0f,0x28,0xc2,0x41,0x00,0x00,0x00]

s_atomic_xor_x2 s[2:3], s[2:3], ttmp11
// CHECK: s_atomic_xor_x2 s[2:3], s[2:3], ttmp11 ; encoding: [0x81,0x00,0xa8,0xc2,0x77,0x00,0x00,0x00]

s_atomic_xor_x2 s[38:39], s[2:3], s34 offset:0x0
// CHECK: s_atomic_xor_x2 s[38:39], s[2:3], s34 offset:0x0 ; encoding: [0x81,0x49,0xaa,0xc2,0x00,0x00,0x00,0x44]

s_atomic_xor_x2 s[94:95], s[2:3], s78
// CHECK: s_atomic_xor_x2 s[94:95], s[2:3], s78 ; encoding: [0x81,0x17,0xa8,0xc2,0x4e,0x00,0x00,0x00]

s_bcnt0_i32_b32 s49, 0b101
// CHECK: s_bcnt0_i32_b32 s49, 5 ; encoding: [0x85,0x0a,0xb1,0xbe]

s_bcnt0_i32_b64 s26, 63
// CHECK: s_bcnt0_i32_b64 s26, 63 ; encoding: [0xbf,0x0b,0x9a,0xbe]

s_bfe_i64 s[46:47] s[92:93],s1
// CHECK: s_bfe_i64 s[46:47], s[92:93], s1 ; encoding: [0x5c,0x01,0x2e,0x94]

s_bfe_u64 s[70:71], s[80:81], 4
// CHECK: s_bfe_u64 s[70:71], s[80:81], 4 ; encoding: [0x50,0x84,0xc6,0x93]

s_bitcmp1_b32 -4, s18
// CHECK: s_bitcmp1_b32 -4, s18 ; encoding: [0xc4,0x12,0x0d,0xbf]

s_bitreplicate_b64_b32 s[48:49], s2
// CHECK: s_bitreplicate_b64_b32 s[48:49], s2 ; encoding: [0x02,0x37,0xb0,0xbe]

s_bitreplicate_b64_b32 s[58:59], s31
// CHECK: s_bitreplicate_b64_b32 s[58:59], s31 ; encoding: [0x1f,0x37,0xba,0xbe]

s_bitreplicate_b64_b32 s[60:61], s41
// CHECK: s_bitreplicate_b64_b32 s[60:61], s41 ; encoding: [0x29,0x37,0xbc,0xbe]

s_buffer_atomic_add ttmp10, s[4:7], ttmp10
// CHECK: s_buffer_atomic_add ttmp10, s[4:7], ttmp10 ; encoding: [0x82,0x1d,0x08,0xc1,0x76,0x00,0x00,0x00]

s_buffer_atomic_cmpswap s[98:99], s[92:95]
// CHECK: s_buffer_atomic_cmpswap s[98:99], s[92:95], 0x0 ; encoding: [0xae,0x18,0x06,0xc1,0x00,0x00,0x00,0x00]

s_buffer_atomic_dec_x2 s[96:97], s[92:95], s25 offset:0x36
// CHECK: s_buffer_atomic_dec_x2 s[96:97], s[92:95], s25 offset:0x36 ; encoding: [0x2e,0x58,0xb2,0xc1,0x36,0x00,0x00,0x32]

s_buffer_atomic_or s19  ttmp[4:7]  s33, offset:0xdf780 , glc
// CHECK: s_buffer_atomic_or s19, ttmp[4:7], s33 offset:0xdf780 glc ; encoding: [0xf8,0x44,0x27,0xc1,0x80,0xf7,0x0d,0x42]

s_buffer_atomic_smin_x2 s[0:1]  s[4:7]  ttmp15 offset:42
// CHECK: s_buffer_atomic_smin_x2 s[0:1], s[4:7], ttmp15 offset:0x2a ; encoding: [0x02,0x40,0x92,0xc1,0x2a,0x00,0x00,0xf6]

s_buffer_atomic_sub s26, s[4:7], 0x0
// CHECK: s_buffer_atomic_sub s26, s[4:7], 0x0 ; encoding: [0x82,0x06,0x0e,0xc1,0x00,0x00,0x00,0x00]

s_buffer_atomic_umax_x2_e32 s[10:11], s[56:59], 0x1c332
// CHECK: s_buffer_atomic_umax_x2 s[10:11], s[56:59], 0x1c332 ; encoding: [0x9c,0x02,0x9e,0xc1,0x32,0xc3,0x01,0x00]

s_buffer_atomic_umin s73 s[68:71] s8, offset:0xbee13
// CHECK: s_buffer_atomic_umin s73, s[68:71], s8 offset:0xbee13 ; encoding: [0x62,0x52,0x16,0xc1,0x13,0xee,0x0b,0x10]

s_buffer_atomic_xor_x2 s[2:3], s[76:79], s[13]
// CHECK: s_buffer_atomic_xor_x2 s[2:3], s[76:79], s13 ; encoding: [0xa6,0x00,0xa8,0xc1,0x0d,0x00,0x00,0x00]

s_buffer_store_dwordx4 s[68:71], s[4:7], s8
// CHECK: s_buffer_store_dwordx4 s[68:71], s[4:7], s8 ; encoding: [0x02,0x11,0x68,0xc0,0x08,0x00,0x00,0x00]

s_call_b64 s[74:75], 0
// CHECK: s_call_b64 s[74:75], 0 ; encoding: [0x00,0x00,0xca,0xba]

s_call_b64 s[96:97], 0
// CHECK: s_call_b64 s[96:97], 0 ; encoding: [0x00,0x00,0xe0,0xba]

s_cbranch_cdbgsys_or_user 16
// CHECK: s_cbranch_cdbgsys_or_user 16 ; encoding: [0x10,0x00,0x99,0xbf]

s_cbranch_cdbgsys_or_user 686
// CHECK: s_cbranch_cdbgsys_or_user 686 ; encoding: [0xae,0x02,0x99,0xbf]

s_cbranch_execz 44014
// CHECK: s_cbranch_execz 44014 ; encoding: [0xee,0xab,0x88,0xbf]

s_cbranch_scc1 3402
// CHECK: s_cbranch_scc1 3402 ; encoding: [0x4a,0x0d,0x85,0xbf]

s_cbranch_scc1 53
// CHECK: s_cbranch_scc1 53 ; encoding: [0x35,0x00,0x85,0xbf]

s_cbranch_vccnz 3375
// CHECK: s_cbranch_vccnz 3375 ; encoding: [0x2f,0x0d,0x87,0xbf]

s_cmov_b32 s76, s79
// CHECK: s_cmov_b32 s76, s79 ; encoding: [0x4f,0x02,0xcc,0xbe]

s_cmpk_eq_i32 s83, 0x103a
// CHECK: s_cmpk_eq_i32 s83, 0x103a ; encoding: [0x3a,0x10,0x53,0xb1]

s_cmpk_ge_u32 s83, 5
// CHECK: s_cmpk_ge_u32 s83, 0x5 ; encoding: [0x05,0x00,0xd3,0xb5]

s_cmpk_gt_u32 s12, 2
// CHECK: s_cmpk_gt_u32 s12, 0x2 ; encoding: [0x02,0x00,0x0c,0xb5]

s_cmpk_le_u32 s33, 0xc1af
// CHECK: s_cmpk_le_u32 s33, 0xc1af ; encoding: [0xaf,0xc1,0xa1,0xb6]

s_cmpk_lg_u32 s23, 0x0
// CHECK: s_cmpk_lg_u32 s23, 0x0 ; encoding: [0x00,0x00,0x97,0xb4]

s_cmpk_lt_i32 s80, 0xf93a
// CHECK: s_cmpk_lt_i32 s80, 0xf93a ; encoding: [0x3a,0xf9,0x50,0xb3]

s_cmpk_lt_u32 s70, 0xa128
// CHECK: s_cmpk_lt_u32 s70, 0xa128 ; encoding: [0x28,0xa1,0x46,0xb6]

s_cmp_eq_i32 s61, s1
// CHECK: s_cmp_eq_i32 s61, s1 ; encoding: [0x3d,0x01,0x00,0xbf]

s_cmp_ge_i32 s0, sym@rel32@lo+4
// CHECK: s_cmp_ge_i32 s0, sym@rel32@lo+4 ; encoding: [0x00,0xff,0x03,0xbf,A,A,A,A]

s_cmp_gt_i32 s90, s90
// CHECK: s_cmp_gt_i32 s90, s90 ; encoding: [0x5a,0x5a,0x02,0xbf]

s_cmp_le_i32 s7, s30
// CHECK: s_cmp_le_i32 s7, s30 ; encoding: [0x07,0x1e,0x05,0xbf]

s_cmp_le_i32 [s12], s40
// CHECK: s_cmp_le_i32 s12, s40 ; encoding: [0x0c,0x28,0x05,0xbf]

s_cmp_lg_u64 s[32:33], s[32:33]
// CHECK: s_cmp_lg_u64 s[32:33], s[32:33] ; encoding: [0x20,0x20,0x13,0xbf]

S_CMP_LT_U32 s28, s1
// CHECK: s_cmp_lt_u32 s28, s1 ; encoding: [0x1c,0x01,0x0a,0xbf]

s_dcache_discard s[(0):2*1/2], s2 offset:-0x114ed
// CHECK: s_dcache_discard s[0:1], s2 offset:-0x114ed ; encoding: [0x00,0x40,0xa2,0xc0,0x13,0xeb,0x1e,0x04]

s_dcache_discard_x2 s[ 0 : 0+2-1 ], 0x0
// CHECK: s_dcache_discard_x2 s[0:1], 0x0 ; encoding: [0x00,0x00,0xa6,0xc0,0x00,0x00,0x00,0x00]

s_endpgm
// CHECK: s_endpgm ; encoding: [0x00,0x00,0x81,0xbf]

s_endpgm_ordered_ps_done
// CHECK: s_endpgm_ordered_ps_done ; encoding: [0x00,0x00,0x9e,0xbf]

s_endpgm_ordered_ps_done
// CHECK: s_endpgm_ordered_ps_done ; encoding: [0x00,0x00,0x9e,0xbf]

s_endpgm_saved
// CHECK: s_endpgm_saved ; encoding: [0x00,0x00,0x9b,0xbf]

s_ff1_i32_b64 [s43], s[98:99]
// CHECK: s_ff1_i32_b64 s43, s[98:99] ; encoding: [0x62,0x11,0xab,0xbe]

s_flbit_i32 ttmp5, s57
// CHECK: s_flbit_i32 ttmp5, s57 ; encoding: [0x39,0x14,0xf1,0xbe]

s_flbit_i32_b64 s50, s[14:15]
// CHECK: s_flbit_i32_b64 s50, s[14:15] ; encoding: [0x0e,0x13,0xb2,0xbe]

s_flbit_i32_b64 s94, s[0:1]
// CHECK: s_flbit_i32_b64 s94, s[0:1] ; encoding: [0x00,0x13,0xde,0xbe]

s_icache_inv
// CHECK: s_icache_inv ; encoding: [0x00,0x00,0x93,0xbf]

s_load_dword s52, s[78:79], s71
// CHECK: s_load_dword s52, s[78:79], s71 ; encoding: [0x27,0x0d,0x00,0xc0,0x47,0x00,0x00,0x00]

s_load_dwordx16 s[0:15], s[66:67], s27 offset:137
// CHECK: s_load_dwordx16 s[0:15], s[66:67], s27 offset:0x89 ; encoding: [0x21,0x40,0x12,0xc0,0x89,0x00,0x00,0x36]

s_load_dwordx16 s[16:31], ttmp[14:15], 32 glc
// CHECK: s_load_dwordx16 s[16:31], ttmp[14:15], 0x20 glc ; encoding: [0x3d,0x04,0x13,0xc0,0x20,0x00,0x00,0x00]

s_load_dwordx4 s[88:91], s[8:9], m0
// CHECK: s_load_dwordx4 s[88:91], s[8:9], m0 ; encoding: [0x04,0x16,0x08,0xc0,0x7c,0x00,0x00,0x00]

s_load_dwordx8 s[32:39], s[(0x58):2*89/2], 1
// CHECK: s_load_dwordx8 s[32:39], s[88:89], 0x1 ; encoding: [0x2c,0x08,0x0e,0xc0,0x01,0x00,0x00,0x00]

s_lshl1_add_u32 s25, s41, s2
// CHECK: s_lshl1_add_u32 s25, s41, s2 ; encoding: [0x29,0x02,0x19,0x97]

s_lshl2_add_u32 s[ 37 : 37+1-1 ]  s35 s45
// CHECK: s_lshl2_add_u32 s37, s35, s45 ; encoding: [0x23,0x2d,0xa5,0x97]

s_movrels_b64 s[64:65], s[52:53]
// CHECK: s_movrels_b64 s[64:65], s[52:53] ; encoding: [0x34,0x2b,0xc0,0xbe]

s_nor_b32 s87, s1, s2 /* comment */
// CHECK: s_nor_b32 s87, s1, s2 ; encoding: [0x01,0x02,0x57,0x8c]

s_orn2_saveexec_b64 s[82:83], s[14:15]
// CHECK: s_orn2_saveexec_b64 s[82:83], s[14:15] ; encoding: [0x0e,0x24,0xd2,0xbe]

s_orn2_saveexec_b64 s[82:83], s[18:19]
// CHECK: s_orn2_saveexec_b64 s[82:83], s[18:19] ; encoding: [0x12,0x24,0xd2,0xbe]

s_rfe_restore_b64 s[10:11], s55
// CHECK: s_rfe_restore_b64 s[10:11], s55 ; encoding: [0x0a,0x37,0x80,0x95]

s_scratch_load_dwordx2 s[78:79] s[2:3] , 0xd836
// CHECK: s_scratch_load_dwordx2 s[78:79], s[2:3], 0xd836 ; encoding: [0x81,0x13,0x1a,0xc0,0x36,0xd8,0x00,0x00]

s_scratch_store_dwordx2 ttmp[0:1], s[68:69], s4
// CHECK: s_scratch_store_dwordx2 ttmp[0:1], s[68:69], s4 ; encoding: [0x22,0x1b,0x58,0xc0,0x04,0x00,0x00,0x00]

s_sendmsg 1<<6
// CHECK: s_sendmsg sendmsg(0, 4, 0) ; encoding: [0x40,0x00,0x90,0xbf]

s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_ECC_ERR_INTERRUPT),
// CHECK: s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_ECC_ERR_INTERRUPT) ; encoding: [0x1f,0x00,0x90,0xbf]

s_sendmsghalt 128
// CHECK: s_sendmsghalt 128 ; encoding: [0x80,0x00,0x91,0xbf]

s_sethalt 0
// CHECK: s_sethalt 0 ; encoding: [0x00,0x00,0x8d,0xbf]

s_setprio 0
// CHECK: s_setprio 0 ; encoding: [0x00,0x00,0x8f,0xbf]

s_setprio 0x7f4c
// CHECK: s_setprio 0x7f4c ; encoding: [0x4c,0x7f,0x8f,0xbf]

s_setreg_b32 hwreg(0, 0, 1), s30
// CHECK: s_setreg_b32 hwreg(0, 0, 1), s30 ; encoding: [0x00,0x00,0x1e,0xb9]

s_setreg_b32 hwreg(HW_REG_MODE, 0, 1), s42
// CHECK: s_setreg_b32 hwreg(HW_REG_MODE, 0, 1), s42 ; encoding: [0x01,0x00,0x2a,0xb9]

s_setreg_b32 hwreg(HW_REG_STATUS, 0, 1), s27
// CHECK: s_setreg_b32 hwreg(HW_REG_STATUS, 0, 1), s27 ; encoding: [0x02,0x00,0x1b,0xb9]

s_setreg_imm32_b32 hwreg(HW_REG_STATUS, 0, 1), 0x476a7ee7
// CHECK: s_setreg_imm32_b32 hwreg(HW_REG_STATUS, 0, 1), 0x476a7ee7 ; encoding: [0x02,0x00,0x00,0xba,0xe7,0x7e,0x6a,0x47]

s_setvskip s0, s82
// CHECK: s_setvskip s0, s82 ; encoding: [0x00,0x52,0x10,0xbf]

s_set_gpr_idx_idx s31
// CHECK: s_set_gpr_idx_idx s31 ; encoding: [0x1f,0x32,0x80,0xbe]

s_set_gpr_idx_idx s92
// CHECK: s_set_gpr_idx_idx s92 ; encoding: [0x5c,0x32,0x80,0xbe]

s_set_gpr_idx_off
// CHECK: s_set_gpr_idx_off ; encoding: [0x00,0x00,0x9c,0xbf]

s_sext_i32_i8 s53, -8793
// CHECK: s_sext_i32_i8 s53, 0xffffdda7 ; encoding: [0xff,0x16,0xb5,0xbe,0xa7,0xdd,0xff,0xff]

s_trap 16
// CHECK: s_trap 16 ; encoding: [0x10,0x00,0x92,0xbf]

s_wakeup
// CHECK: s_wakeup ; encoding: [0x00,0x00,0x83,0xbf]

s_wakeup
// CHECK: s_wakeup ; encoding: [0x00,0x00,0x83,0xbf]

s_xnor_saveexec_b64 s[12:13], s[58:59]
// CHECK: s_xnor_saveexec_b64 s[12:13], s[58:59] ; encoding: [0x3a,0x27,0x8c,0xbe]

tbuffer_load_format_d16_x v0, v134, s[32:35], s92 idxen offset:1103
// CHECK: tbuffer_load_format_d16_x v0, v134, s[32:35], s92 idxen offset:1103 ; encoding: [0x4f,0x24,0x0c,0xe8,0x86,0x00,0x08,0x5c]

tbuffer_load_format_d16_x v34, off, s[32:35], nfmt:3, dfmt:14, m0 glc
// CHECK: tbuffer_load_format_d16_x v34, off, s[32:35], m0 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SSCALED] glc ; encoding: [0x00,0x40,0xf4,0xe9,0x00,0x22,0x08,0x7c]

tbuffer_load_format_d16_xyz v[93:94], off, s[96:99], dfmt:3 0 glc
// CHECK: tbuffer_load_format_d16_xyz v[93:94], off, s[96:99], 0 format:[BUF_DATA_FORMAT_8_8] glc ; encoding: [0x00,0x40,0x1d,0xe8,0x00,0x5d,0x18,0x80]

tbuffer_load_format_xy v[1:2], off, s[64:67], s44
// CHECK: tbuffer_load_format_xy v[1:2], off, s[64:67], s44 ; encoding: [0x00,0x80,0x08,0xe8,0x00,0x01,0x10,0x2c]

tbuffer_store_format_d16_xy v247, v1, s[4:7], s2 idxen offset:2335
// CHECK: tbuffer_store_format_d16_xy v247, v1, s[4:7], s2 idxen offset:2335 ; encoding: [0x1f,0xa9,0x0e,0xe8,0x01,0xf7,0x01,0x02]

tbuffer_store_format_d16_xyzw v[64:65], off, s[96:99], s53 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] slc
// CHECK: tbuffer_store_format_d16_xyzw v[64:65], off, s[96:99], s53 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SNORM] slc ; encoding: [0x00,0x80,0xaf,0xe8,0x00,0x40,0x58,0x35]

tbuffer_store_format_xyz v[176:178], v[11:12], s[48:51], dfmt:10 s3 idxen offen offset:227 glc
// CHECK: tbuffer_store_format_xyz v[176:178], v[11:12], s[48:51], s3 format:[BUF_DATA_FORMAT_8_8_8_8] idxen offen offset:227 glc ; encoding: [0xe3,0x70,0x53,0xe8,0x0b,0xb0,0x0c,0x03]

tbuffer_store_format_xyzw v[122:125], v[223:224], s[12:15], s25 format:[BUF_DATA_FORMAT_16_16_16_16] idxen offen offset:3996
// CHECK: tbuffer_store_format_xyzw v[122:125], v[223:224], s[12:15], s25 format:[BUF_DATA_FORMAT_16_16_16_16] idxen offen offset:3996 ; encoding: [0x9c,0xbf,0x63,0xe8,0xdf,0x7a,0x03,0x19]

v_addc_co_u32_sdwa v0, vcc, sext(v222), v41, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_addc_co_u32_sdwa v0, vcc, sext(v222), v41, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x52,0x00,0x38,0xde,0x16,0x0e,0x06]

V_ADDC_CO_U32_SDWA v7, vcc, v104, v2, vcc clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_addc_co_u32_sdwa v7, vcc, v104, v2, vcc clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x04,0x0e,0x38,0x68,0x36,0x06,0x06]

v_add_co_u32_dpp v0, vcc, v101, v86 quad_perm:[1,2,0,2] row_mask:0xf bank_mask:0xf
// CHECK: v_add_co_u32_dpp v0, vcc, v101, v86 quad_perm:[1,2,0,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xac,0x00,0x32,0x65,0x89,0x00,0xff]

v_add_f32 v157, v1, v13
// CHECK: v_add_f32_e32 v157, v1, v13 ; encoding: [0x01,0x1b,0x3a,0x03]

v_add_f32_e64 v63, s101, |v44|
// CHECK: v_add_f32_e64 v63, s101, |v44| ; encoding: [0x3f,0x02,0x01,0xd1,0x65,0x58,0x02,0x00]

v_and_or_b32 v176, v7, v251, ttmp7
// CHECK: v_and_or_b32 v176, v7, v251, ttmp7 ; encoding: [0xb0,0x00,0x01,0xd2,0x07,0xf7,0xcf,0x01]

v_bfe_u32 v216, v185, v87, v158
// CHECK: v_bfe_u32 v216, v185, v87, v158 ; encoding: [0xd8,0x00,0xc8,0xd1,0xb9,0xaf,0x7a,0x06]

v_bfrev_b32_dpp v0, v232 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_bfrev_b32_dpp v0, v232 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x58,0x00,0x7e,0xe8,0x01,0x08,0xff]

v_clrexcp
// CHECK: v_clrexcp ; encoding: [0x00,0x6a,0x00,0x7e]

v_cmpx_class_f16 vcc, v80, v73
// CHECK: v_cmpx_class_f16_e32 vcc, v80, v73 ; encoding: [0x50,0x93,0x2a,0x7c]

v_cmpx_class_f16 vcc, |v212|, -5
// CHECK: v_cmpx_class_f16_e64 vcc, |v212|, -5 ; encoding: [0x6a,0x01,0x15,0xd0,0xd4,0x8b,0x01,0x00]

v_cmpx_class_f32_e32 vcc, v103, v59
// CHECK: v_cmpx_class_f32_e32 vcc, v103, v59 ; encoding: [0x67,0x77,0x22,0x7c]

V_CMPX_CLASS_F64_E64 s[8:9], s[72:73], v245
// CHECK: v_cmpx_class_f64_e64 s[8:9], s[72:73], v245 ; encoding: [0x08,0x00,0x13,0xd0,0x48,0xea,0x03,0x00]

v_cmpx_eq_f64 vcc, v[162:163], 6
// CHECK: v_cmpx_eq_f64_e64 vcc, v[162:163], 6 ; encoding: [0x6a,0x00,0x72,0xd0,0xa2,0x0d,0x01,0x00]

v_cmpx_eq_i32 s[16:17], 34, v1
// CHECK: v_cmpx_eq_i32_e64 s[16:17], 34, v1 ; encoding: [0x10,0x00,0xd2,0xd0,0xa2,0x02,0x02,0x00]

v_cmpx_eq_u32_e64 s[24:25], v122, v1
// CHECK: v_cmpx_eq_u32_e64 s[24:25], v122, v1 ; encoding: [0x18,0x00,0xda,0xd0,0x7a,0x03,0x02,0x00]

v_cmpx_eq_u32_e64 s[48:49], 37, v2
// CHECK: v_cmpx_eq_u32_e64 s[48:49], 37, v2 ; encoding: [0x30,0x00,0xda,0xd0,0xa5,0x04,0x02,0x00]

v_cmpx_f_f16_sdwa s[76:77], v23, 30 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_f16_sdwa s[76:77], v23, 30 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x3c,0x61,0x7c,0x17,0xcc,0x06,0x86]

v_cmpx_f_f16_sdwa vcc, v140, v217
// CHECK: v_cmpx_f_f16_sdwa vcc, v140, v217 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb2,0x61,0x7c,0x8c,0x00,0x06,0x06]

v_cmpx_f_i32_e64 s[46:47], 21, v35
// CHECK: v_cmpx_f_i32_e64 s[46:47], 21, v35 ; encoding: [0x2e,0x00,0xd0,0xd0,0x95,0x46,0x02,0x00]

v_cmpx_f_u16 vcc, v139, v255
// CHECK: v_cmpx_f_u16_e32 vcc, v139, v255 ; encoding: [0x8b,0xff,0x71,0x7d]

v_cmpx_ge_f16 vcc, v1, v11
// CHECK: v_cmpx_ge_f16_e32 vcc, v1, v11 ; encoding: [0x01,0x17,0x6c,0x7c]

v_cmpx_ge_f32 vcc, v172, v173 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_f32_sdwa vcc, v172, v173 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5a,0xad,0x7c,0xac,0x00,0x06,0x06]

v_cmpx_ge_i32_e32 vcc, v0, v237
// CHECK: v_cmpx_ge_i32_e32 vcc, v0, v237 ; encoding: [0x00,0xdb,0xad,0x7d]

v_cmpx_ge_i64 vcc, v[162:163], v[162:163]
// CHECK: v_cmpx_ge_i64_e32 vcc, v[162:163], v[162:163] ; encoding: [0xa2,0x45,0xed,0x7d]

v_cmpx_ge_u16_e32 vcc, 0.15915494, v197
// CHECK: v_cmpx_ge_u16_e32 vcc, 0.15915494, v197 ; encoding: [0xf8,0x8a,0x7d,0x7d]

v_cmpx_gt_f16 s[24:25], v125, v1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_f16_sdwa s[24:25], v125, v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x68,0x7c,0x7d,0x98,0x06,0x06]

v_cmpx_gt_f16 vcc, v0, v149
// CHECK: v_cmpx_gt_f16_e32 vcc, v0, v149 ; encoding: [0x00,0x2b,0x69,0x7c]

v_cmpx_gt_f16_e32 vcc, v205, v158
// CHECK: v_cmpx_gt_f16_e32 vcc, v205, v158 ; encoding: [0xcd,0x3d,0x69,0x7c]

v_cmpx_gt_f16_sdwa vcc, v12, |v234| src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_f16_sdwa vcc, v12, |v234| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd4,0x69,0x7c,0x0c,0x00,0x06,0x26]

v_cmpx_gt_f32 vcc, v150, v80 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_f32_sdwa vcc, v150, v80 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa0,0xa8,0x7c,0x96,0x00,0x06,0x06]

v_cmpx_gt_f32 vcc, v172, v49
// CHECK: v_cmpx_gt_f32_e32 vcc, v172, v49 ; encoding: [0xac,0x63,0xa8,0x7c]

v_cmpx_gt_f64 vcc, v[0:1], v[181:182]
// CHECK: v_cmpx_gt_f64_e32 vcc, v[0:1], v[181:182] ; encoding: [0x00,0x6b,0xe9,0x7c]

v_cmpx_le_f16 s[8:9], v193, v14
// CHECK: v_cmpx_le_f16_e64 s[8:9], v193, v14 ; encoding: [0x08,0x00,0x33,0xd0,0xc1,0x1d,0x02,0x00]

v_cmpx_le_f64 s[6:7], s[8:9], v[194:195]
// CHECK: v_cmpx_le_f64_e64 s[6:7], s[8:9], v[194:195] ; encoding: [0x06,0x00,0x73,0xd0,0x08,0x84,0x03,0x00]

v_cmpx_le_i16_sdwa ttmp[8:9], v189, v189 src0_sel:BYTE_2 src1_sel:BYTE_2
// CHECK: v_cmpx_le_i16_sdwa ttmp[8:9], v189, v189 src0_sel:BYTE_2 src1_sel:BYTE_2 ; encoding: [0xf9,0x7a,0x67,0x7d,0xbd,0xf4,0x02,0x02]

v_cmpx_le_i32 s[6:7], v[ 44 : 44+1-1 ], v38
// CHECK: v_cmpx_le_i32_e64 s[6:7], v44, v38 ; encoding: [0x06,0x00,0xd3,0xd0,0x2c,0x4d,0x02,0x00]

v_cmpx_le_u16 ttmp[4:5], v53, v206 src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmpx_le_u16_sdwa ttmp[4:5], v53, v206 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x9c,0x77,0x7d,0x35,0xf0,0x01,0x06]

v_cmpx_lg_f16 s[12:13], v242, v204
// CHECK: v_cmpx_lg_f16_e64 s[12:13], v242, v204 ; encoding: [0x0c,0x00,0x35,0xd0,0xf2,0x99,0x03,0x00]

v_cmpx_lg_f16_e32 vcc, s15, v0
// CHECK: v_cmpx_lg_f16_e32 vcc, s15, v0 ; encoding: [0x0f,0x00,0x6a,0x7c]

v_cmpx_lg_f16_e32 vcc, v0, v125
// CHECK: v_cmpx_lg_f16_e32 vcc, v0, v125 ; encoding: [0x00,0xfb,0x6a,0x7c]

v_cmpx_lt_f16_e32 vcc, -5, v1
// CHECK: v_cmpx_lt_f16_e32 vcc, -5, v1 ; encoding: [0xc5,0x02,0x62,0x7c]

v_cmpx_lt_f32 vcc, v175, v161
// CHECK: v_cmpx_lt_f32_e32 vcc, v175, v161 ; encoding: [0xaf,0x43,0xa3,0x7c]

v_cmpx_lt_i16_e64 s[0:1], v86, v231
// CHECK: v_cmpx_lt_i16_e64 s[0:1], v86, v231 ; encoding: [0x00,0x00,0xb1,0xd0,0x56,0xcf,0x03,0x00]

v_cmpx_lt_i32 vcc, v31, 18 src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_cmpx_lt_i32_sdwa vcc, v31, 18 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x24,0xa3,0x7d,0x1f,0x00,0x06,0x83]

v_cmpx_lt_u16_e32 vcc, v158, v129
// CHECK: v_cmpx_lt_u16_e32 vcc, v158, v129 ; encoding: [0x9e,0x03,0x73,0x7d]

v_cmpx_lt_u32 s[88:89] v247, v132
// CHECK: v_cmpx_lt_u32_e64 s[88:89], v247, v132 ; encoding: [0x58,0x00,0xd9,0xd0,0xf7,0x09,0x03,0x00]

v_cmpx_neq_f32_e32 vcc, v238, v97
// CHECK: v_cmpx_neq_f32_e32 vcc, v238, v97 ; encoding: [0xee,0xc3,0xba,0x7c]

v_cmpx_neq_f32_sdwa ttmp[8:9], v76, v234 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_neq_f32_sdwa ttmp[8:9], v76, v234 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd4,0xbb,0x7c,0x4c,0xf4,0x06,0x06]

v_cmpx_ne_i32 s[68:69], v118, v188
// CHECK: v_cmpx_ne_i32_e64 s[68:69], v118, v188 ; encoding: [0x44,0x00,0xd5,0xd0,0x76,0x79,0x03,0x00]

v_cmpx_ne_i64 vcc, 0xffffffffbf800000, v[46:47]
// CHECK: v_cmpx_ne_i64_e32 vcc, 0xbf800000, v[46:47] ; encoding: [0xff,0x5c,0xea,0x7d,0x00,0x00,0x80,0xbf]

v_cmpx_ne_u64 vcc, v[250:251], vcc
// CHECK: v_cmpx_ne_u64_e64 vcc, v[250:251], vcc ; encoding: [0x6a,0x00,0xfd,0xd0,0xfa,0xd5,0x00,0x00]

v_cmpx_ngt_f16 vcc, s4, v210
// CHECK: v_cmpx_ngt_f16_e32 vcc, s4, v210 ; encoding: [0x04,0xa4,0x77,0x7c]

v_cmpx_ngt_f64 vcc, v[47:48], v[144:145]
// CHECK: v_cmpx_ngt_f64_e32 vcc, v[47:48], v[144:145] ; encoding: [0x2f,0x21,0xf7,0x7c]

v_cmpx_ngt_f64_e32 vcc, v[24:25], v[77:78]
// CHECK: v_cmpx_ngt_f64_e32 vcc, v[24:25], v[77:78] ; encoding: [0x18,0x9b,0xf6,0x7c]

v_cmpx_nle_f16_e64 s[84:85], v160, v160
// CHECK: v_cmpx_nle_f16_e64 s[84:85], v160, v160 ; encoding: [0x54,0x00,0x3c,0xd0,0xa0,0x41,0x03,0x00]

v_cmpx_nlt_f32_e64 s[60:61], v84, s43
// CHECK: v_cmpx_nlt_f32_e64 s[60:61], v84, s43 ; encoding: [0x3c,0x00,0x5e,0xd0,0x54,0x57,0x00,0x00]

v_cmpx_nlt_f64_e32 vcc, ~0, v[106:107]
// CHECK: v_cmpx_nlt_f64_e32 vcc, -1, v[106:107] ; encoding: [0xc1,0xd4,0xfc,0x7c]

v_cmpx_o_f16_sdwa vcc, |v60|, v165 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_o_f16_sdwa vcc, |v60|, v165 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x4a,0x6f,0x7c,0x3c,0x00,0x26,0x06]

v_cmpx_o_f32 s[24:25], neg(abs(s0)), v63
// CHECK: v_cmpx_o_f32_e64 s[24:25], -|s0|, v63 ; encoding: [0x18,0x01,0x57,0xd0,0x00,0x7e,0x02,0x20]

v_cmpx_tru_f16 s[86:87], v0, v1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_tru_f16_sdwa s[86:87], v0, v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x7e,0x7c,0x00,0xd6,0x06,0x06]

v_cmpx_tru_f32 s[94:95], v3, v120 clamp
// CHECK: v_cmpx_tru_f32_e64 s[94:95], v3, v120 clamp ; encoding: [0x5e,0x80,0x5f,0xd0,0x03,0xf1,0x02,0x00]

v_cmpx_t_i32_e32 vcc, 39, v164 /* comment */
// CHECK: v_cmpx_t_i32_e32 vcc, 39, v164 ; encoding: [0xa7,0x48,0xaf,0x7d]

v_cmpx_t_i32_sdwa s[96:97], v207, v46 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_t_i32_sdwa s[96:97], v207, v46 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0xae,0x7d,0xcf,0xe0,0x06,0x06]

v_cmpx_t_u32 s[68:69], v[(0x2f):2*47/2], v66 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_t_u32_sdwa s[68:69], v47, v66 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x84,0xbe,0x7d,0x2f,0xc4,0x06,0x06]

v_cmpx_t_u32_sdwa s[76:77], v162, v127 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmpx_t_u32_sdwa s[76:77], v162, v127 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xfe,0xbe,0x7d,0xa2,0xcc,0x06,0x00]

v_cmpx_u_f32 vcc, v217, v166
// CHECK: v_cmpx_u_f32_e32 vcc, v217, v166 ; encoding: [0xd9,0x4d,0xb1,0x7c]

v_cmpx_u_f64 vcc, v[115:116], ttmp[0:1]
// CHECK: v_cmpx_u_f64_e64 vcc, v[115:116], ttmp[0:1] ; encoding: [0x6a,0x00,0x78,0xd0,0x73,0xd9,0x00,0x00]

v_cmp_class_f16 s[0:1], v196, v170 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmp_class_f16_sdwa s[0:1], v196, v170 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x54,0x29,0x7c,0xc4,0x80,0x06,0x02]

v_cmp_class_f16 vcc, 3, v247
// CHECK: v_cmp_class_f16_e32 vcc, 3, v247 ; encoding: [0x83,0xee,0x29,0x7c]

v_cmp_class_f32_e32 vcc, v192, v155
// CHECK: v_cmp_class_f32_e32 vcc, v192, v155 ; encoding: [0xc0,0x37,0x21,0x7c]

v_cmp_eq_f32 vcc, v168, v11
// CHECK: v_cmp_eq_f32_e32 vcc, v168, v11 ; encoding: [0xa8,0x17,0x84,0x7c]

v_cmp_eq_i16 vcc, v179, v1
// CHECK: v_cmp_eq_i16_e32 vcc, v179, v1 ; encoding: [0xb3,0x03,0x44,0x7d]

v_cmp_eq_i64 s[28:29], .5, v[132:133]
// CHECK: v_cmp_eq_i64_e64 s[28:29], 0.5, v[132:133] ; encoding: [0x1c,0x00,0xe2,0xd0,0xf0,0x08,0x03,0x00]

v_cmp_eq_i64_e32 vcc, s[6:7], v[78:79]
// CHECK: v_cmp_eq_i64_e32 vcc, s[6:7], v[78:79] ; encoding: [0x06,0x9c,0xc4,0x7d]

v_cmp_f_f32_sdwa flat_scratch, v158, v195 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_f32_sdwa flat_scratch, v158, v195 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x86,0x81,0x7c,0x9e,0xe6,0x06,0x06]

v_cmp_f_i16 vcc v150,v146
// CHECK: v_cmp_f_i16_e32 vcc, v150, v146 ; encoding: [0x96,0x25,0x41,0x7d]

v_cmp_ge_f16_e64 s[62:63], v192, v81
// CHECK: v_cmp_ge_f16_e64 s[62:63], v192, v81 ; encoding: [0x3e,0x00,0x26,0xd0,0xc0,0xa3,0x02,0x00]

v_cmp_ge_f32 vcc, |v82|, -v69 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmp_ge_f32_sdwa vcc, |v82|, -v69 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x8a,0x8c,0x7c,0x52,0x00,0x26,0x10]

v_cmp_ge_f32_e32 vcc, v59, v229
// CHECK: v_cmp_ge_f32_e32 vcc, v59, v229 ; encoding: [0x3b,0xcb,0x8d,0x7c]

v_cmp_ge_f64_e64 s[84:85], v[48:49], v[187:188]
// CHECK: v_cmp_ge_f64_e64 s[84:85], v[48:49], v[187:188] ; encoding: [0x54,0x00,0x66,0xd0,0x30,0x77,0x03,0x00]

v_cmp_ge_i32 s[12:13], v192, v1
// CHECK: v_cmp_ge_i32_e64 s[12:13], v192, v1 ; encoding: [0x0c,0x00,0xc6,0xd0,0xc0,0x03,0x02,0x00]

v_cmp_gt_f16 s[0:1], v178, |v191| src0_sel:DWORD src1_sel:DWORD,
// CHECK: v_cmp_gt_f16_sdwa s[0:1], v178, |v191| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7e,0x49,0x7c,0xb2,0x80,0x06,0x26]

v_cmp_gt_f16_sdwa ttmp[8:9], -v36, ttmp[(0x8):2*8/2] src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_f16_sdwa ttmp[8:9], -v36, ttmp8 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe8,0x48,0x7c,0x24,0xf4,0x16,0x86]

v_cmp_gt_i32 vcc, v245, m0 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_gt_i32_sdwa vcc, v245, m0 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf8,0x88,0x7d,0xf5,0x00,0x06,0x86]

v_cmp_gt_u32_e64 s[68:69] , v135 , v61
// CHECK: v_cmp_gt_u32_e64 s[68:69], v135, v61 ; encoding: [0x44,0x00,0xcc,0xd0,0x87,0x7b,0x02,0x00]

v_cmp_le_f32 s[0:1], v151, v131 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_f32_sdwa s[0:1], v151, v131 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x06,0x87,0x7c,0x97,0x80,0x06,0x06]

v_cmp_le_f32 s[0:1], |v32|, |v32| src1_sel:DWORD
// CHECK: v_cmp_le_f32_sdwa s[0:1], |v32|, |v32| src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x40,0x86,0x7c,0x20,0x80,0x26,0x26]

v_cmp_le_u16_sdwa s[62:63] , v114 , v1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_le_u16_sdwa s[62:63], v114, v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x56,0x7d,0x72,0xbe,0x06,0x06]

v_cmp_lg_f16_sdwa vcc, v29, v1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lg_f16_sdwa vcc, v29, v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x4a,0x7c,0x1d,0x00,0x06,0x06]

v_cmp_lt_f32 s[8:9], v66, v44 clamp
// CHECK: v_cmp_lt_f32_e64 s[8:9], v66, v44 clamp ; encoding: [0x08,0x80,0x41,0xd0,0x42,0x59,0x02,0x00]

v_cmp_lt_f64_e32 vcc, v[52:53], v[187:188]
// CHECK: v_cmp_lt_f64_e32 vcc, v[52:53], v[187:188] ; encoding: [0x34,0x77,0xc3,0x7c]

v_cmp_lt_i32 s[46:47], v82, s53
// CHECK: v_cmp_lt_i32_e64 s[46:47], v82, s53 ; encoding: [0x2e,0x00,0xc1,0xd0,0x52,0x6b,0x00,0x00]

v_cmp_lt_u32_e32 vcc, v0, v106
// CHECK: v_cmp_lt_u32_e32 vcc, v0, v106 ; encoding: [0x00,0xd5,0x92,0x7d]

v_cmp_neq_f16 vcc, (65-1), v1
// CHECK: v_cmp_neq_f16_e32 vcc, 64, v1 ; encoding: [0xc0,0x02,0x5a,0x7c]

v_cmp_ne_i16_e32 vcc, v240, v227
// CHECK: v_cmp_ne_i16_e32 vcc, v240, v227 ; encoding: [0xf0,0xc7,0x4b,0x7d]

v_cmp_ne_i16_e64 s[30:31], v118, v1
// CHECK: v_cmp_ne_i16_e64 s[30:31], v118, v1 ; encoding: [0x1e,0x00,0xa5,0xd0,0x76,0x03,0x02,0x00]

v_cmp_ne_i64_e64 s[0:1], v[85:86], v[2:3]
// CHECK: v_cmp_ne_i64_e64 s[0:1], v[85:86], v[2:3] ; encoding: [0x00,0x00,0xe5,0xd0,0x55,0x05,0x02,0x00]

v_cmp_ne_u32 s[0:1], v152, v94
// CHECK: v_cmp_ne_u32_e64 s[0:1], v152, v94 ; encoding: [0x00,0x00,0xcd,0xd0,0x98,0xbd,0x02,0x00]

V_CMP_NE_U64_E32 vcc, v[10:11], v[1:2]
// CHECK: v_cmp_ne_u64_e32 vcc, v[10:11], v[1:2] ; encoding: [0x0a,0x03,0xda,0x7d]

v_cmp_nge_f16_e64 s[30:31], !0, v234
// CHECK: v_cmp_nge_f16_e64 s[30:31], 1, v234 ; encoding: [0x1e,0x00,0x29,0xd0,0x81,0xd4,0x03,0x00]

v_cmp_nge_f16_sdwa s[4:5], v52, execz src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nge_f16_sdwa s[4:5], v52, src_execz src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xf8,0x53,0x7c,0x34,0x84,0x06,0x86]

v_cmp_nge_f64 vcc, v[205:206], v[87:88]
// CHECK: v_cmp_nge_f64_e32 vcc, v[205:206], v[87:88] ; encoding: [0xcd,0xaf,0xd2,0x7c]

v_cmp_ngt_f16_e32 vcc, v219, v11
// CHECK: v_cmp_ngt_f16_e32 vcc, v219, v11 ; encoding: [0xdb,0x17,0x56,0x7c]

v_cmp_ngt_f32_sdwa s[98:99], v203, v178 src0_sel:DWORD src1_sel:BYTE_3
// CHECK: v_cmp_ngt_f32_sdwa s[98:99], v203, v178 src0_sel:DWORD src1_sel:BYTE_3 ; encoding: [0xf9,0x64,0x97,0x7c,0xcb,0xe2,0x06,0x03]

v_cmp_ngt_f64_e32 vcc, v[51:52], v[30:31]
// CHECK: v_cmp_ngt_f64_e32 vcc, v[51:52], v[30:31] ; encoding: [0x33,0x3d,0xd6,0x7c]

v_cmp_nle_f16_e32 vcc, v201, v40
// CHECK: v_cmp_nle_f16_e32 vcc, v201, v40 ; encoding: [0xc9,0x51,0x58,0x7c]

v_cmp_nle_f16_e32 vcc, v50, v23
// CHECK: v_cmp_nle_f16_e32 vcc, v50, v23 ; encoding: [0x32,0x2f,0x58,0x7c]

v_cmp_nle_f16_sdwa s[12:13], v172, v19 src0_sel:DWORD src1_sel:DWORD /* comment */
// CHECK: v_cmp_nle_f16_sdwa s[12:13], v172, v19 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x26,0x58,0x7c,0xac,0x8c,0x06,0x06]

v_cmp_nle_f32 vcc v35, s73
// CHECK: v_cmp_nle_f32_e64 vcc, v35, s73 ; encoding: [0x6a,0x00,0x4c,0xd0,0x23,0x93,0x00,0x00]

v_cmp_nle_f64 vcc, 0x4000, v[238:239]
// CHECK: v_cmp_nle_f64_e32 vcc, 0x4000, v[238:239] ; encoding: [0xff,0xdc,0xd9,0x7c,0x00,0x40,0x00,0x00]

v_cmp_nle_f64_e32 vcc, v[129:130], v[165:166]
// CHECK: v_cmp_nle_f64_e32 vcc, v[129:130], v[165:166] ; encoding: [0x81,0x4b,0xd9,0x7c]

v_cmp_nlg_f64 vcc, 0x3f000000, v[94:95]
// CHECK: v_cmp_nlg_f64_e32 vcc, 0x3f000000, v[94:95] ; encoding: [0xff,0xbc,0xd4,0x7c,0x00,0x00,0x00,0x3f]

v_cmp_nlt_f16 vcc, v0, v6
// CHECK: v_cmp_nlt_f16_e32 vcc, v0, v6 ; encoding: [0x00,0x0d,0x5c,0x7c]

v_cmp_nlt_f16 vcc, v239, v1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nlt_f16_sdwa vcc, v239, v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x5c,0x7c,0xef,0x00,0x06,0x06]

v_cmp_nlt_f32 vccz, v217, v217
// CHECK: v_cmp_nlt_f32_e64 src_vccz, v217, v217 ; encoding: [0xfb,0x00,0x4e,0xd0,0xd9,0xb3,0x03,0x00]

v_cmp_o_f64_e32 vcc, v[0:1], v[183:184]
// CHECK: v_cmp_o_f64_e32 vcc, v[0:1], v[183:184] ; encoding: [0x00,0x6f,0xcf,0x7c]

v_cmp_o_f64_e32 vcc, v[76:77], v[67:68]
// CHECK: v_cmp_o_f64_e32 vcc, v[76:77], v[67:68] ; encoding: [0x4c,0x87,0xce,0x7c]

v_cmp_tru_f16 vcc, v159, v89 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_tru_f16_sdwa vcc, v159, v89 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xb2,0x5e,0x7c,0x9f,0x00,0x06,0x06]

v_cmp_tru_f64 s[16:17], v[12:13], v[142:143]
// CHECK: v_cmp_tru_f64_e64 s[16:17], v[12:13], v[142:143] ; encoding: [0x10,0x00,0x6f,0xd0,0x0c,0x1d,0x03,0x00]

v_cmp_tru_f64_e32 vcc, v[201:202], v[157:158]
// CHECK: v_cmp_tru_f64_e32 vcc, v[201:202], v[157:158] ; encoding: [0xc9,0x3b,0xdf,0x7c]

v_cmp_t_u16_sdwa vcc, v49, 6 src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmp_t_u16_sdwa vcc, v49, 6 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x0c,0x5f,0x7d,0x31,0x00,0x04,0x86]

v_cmp_t_u32 vcc, v165, v76
// CHECK: v_cmp_t_u32_e32 vcc, v165, v76 ; encoding: [0xa5,0x99,0x9e,0x7d]

v_cndmask_b32 v57, v104, v226, vcc
// CHECK: v_cndmask_b32_e32 v57, v104, v226, vcc ; encoding: [0x68,0xc5,0x73,0x00]

v_cos_f32 v199, v119
// CHECK: v_cos_f32_e32 v199, v119 ; encoding: [0x77,0x55,0x8e,0x7f]

v_cubema_f32 v239, v64, v5, v24 clamp mul:2
// CHECK: v_cubema_f32 v239, v64, v5, v24 clamp mul:2 ; encoding: [0xef,0x80,0xc7,0xd1,0x40,0x0b,0x62,0x0c]

v_cvt_f16_i16_e32 v0, v93
// CHECK: v_cvt_f16_i16_e32 v0, v93 ; encoding: [0x5d,0x75,0x00,0x7e]

v_cvt_f32_f16_e32 v67, v18
// CHECK: v_cvt_f32_f16_e32 v67, v18 ; encoding: [0x12,0x17,0x86,0x7e]

v_cvt_f32_i32_dpp v0, v187 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x2
// CHECK: v_cvt_f32_i32_dpp v0, v187 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x2 ; encoding: [0xfa,0x0a,0x00,0x7e,0xbb,0x00,0x00,0xf2]

v_cvt_f32_u32_dpp v122, v47 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xf
// CHECK: v_cvt_f32_u32_dpp v122, v47 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xf ; encoding: [0xfa,0x0c,0xf4,0x7e,0x2f,0x00,0x00,0x3f]

v_cvt_f32_ubyte0 v231, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_ubyte0_sdwa v231, v38 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x22,0xce,0x7f,0x26,0x16,0x06,0x00]

v_cvt_f32_ubyte2_e32 v1 , v1
// CHECK: v_cvt_f32_ubyte2_e32 v1, v1 ; encoding: [0x01,0x27,0x02,0x7e]

v_cvt_f32_ubyte2_e32 v253 , v1
// CHECK: v_cvt_f32_ubyte2_e32 v253, v1 ; encoding: [0x01,0x27,0xfa,0x7f]

v_cvt_f32_ubyte2_sdwa v71, v60
// CHECK: v_cvt_f32_ubyte2_sdwa v71, v60 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x26,0x8e,0x7e,0x3c,0x16,0x06,0x00]

v_cvt_f32_ubyte3 v7, s3
// CHECK: v_cvt_f32_ubyte3_e32 v7, s3 ; encoding: [0x03,0x28,0x0e,0x7e]

v_cvt_f64_i32_dpp v[63:64],v110, quad_perm:[0,0,0,0] row_mask:0xf,bank_mask:0xf
// CHECK: v_cvt_f64_i32_dpp v[63:64], v110 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x08,0x7e,0x7e,0x6e,0x00,0x00,0xff]

v_cvt_f64_u32 v[217:218], v77
// CHECK: v_cvt_f64_u32_e32 v[217:218], v77 ; encoding: [0x4d,0x2d,0xb2,0x7f]

v_cvt_flr_i32_f32_e64 v158, v4
// CHECK: v_cvt_flr_i32_f32_e64 v158, v4 ; encoding: [0x9e,0x00,0x4d,0xd1,0x04,0x01,0x00,0x00]

v_cvt_norm_i16_f16 v233, 0.5
// CHECK: v_cvt_norm_i16_f16_e32 v233, 0.5 ; encoding: [0xf0,0x9a,0xd2,0x7f]

v_cvt_pknorm_i16_f16 v254, v105, v24
// CHECK: v_cvt_pknorm_i16_f16 v254, v105, v24 ; encoding: [0xfe,0x00,0x99,0xd2,0x69,0x31,0x02,0x00]

v_cvt_pk_u16_u32 v190, v91, v237
// CHECK: v_cvt_pk_u16_u32 v190, v91, v237 ; encoding: [0xbe,0x00,0x97,0xd2,0x5b,0xdb,0x03,0x00]

v_cvt_rpi_i32_f32_e32 v107, v108
// CHECK: v_cvt_rpi_i32_f32_e32 v107, v108 ; encoding: [0x6c,0x19,0xd6,0x7e]

v_cvt_u16_f16_e32 v0, neg(-4.0)
// CHECK: v_cvt_u16_f16_e32 v0, 4.0 ; encoding: [0xf6,0x76,0x00,0x7e]

v_cvt_u32_f64 v152, abs(-9)
// CHECK: v_cvt_u32_f64_e64 v152, |-9| ; encoding: [0x98,0x01,0x55,0xd1,0xc9,0x00,0x00,0x00]

v_cvt_u32_f64 v247, -1.0
// CHECK: v_cvt_u32_f64_e32 v247, -1.0 ; encoding: [0xf3,0x2a,0xee,0x7f]

v_div_scale_f32 v172, s[30:31]  v27, v2 v172 , clamp, mul:2,
// CHECK: v_div_scale_f32 v172, s[30:31], v27, v2, v172 clamp mul:2 ; encoding: [0xac,0x9e,0xe0,0xd1,0x1b,0x05,0xb2,0x0e]

v_div_scale_f32 v79, s[18:19], v164, v53, v103
// CHECK: v_div_scale_f32 v79, s[18:19], v164, v53, v103 ; encoding: [0x4f,0x12,0xe0,0xd1,0xa4,0x6b,0x9e,0x05]

v_div_scale_f64 v[158:159], s[94:95], v[38:39] v[161:162]  v[159:160]
// CHECK: v_div_scale_f64 v[158:159], s[94:95], v[38:39], v[161:162], v[159:160] ; encoding: [0x9e,0x5e,0xe1,0xd1,0x26,0x43,0x7f,0x06]

v_div_scale_f64 v[187:188], s[52:53], v[36:37], s[56:57], v[210:211] mul:2
// CHECK: v_div_scale_f64 v[187:188], s[52:53], v[36:37], s[56:57], v[210:211] mul:2 ; encoding: [0xbb,0x34,0xe1,0xd1,0x24,0x71,0x48,0x0f]

v_dot4c_i32_i8 v67, v78, v169
// CHECK: v_dot4c_i32_i8_e32 v67, v78, v169 ; encoding: [0x4e,0x53,0x87,0x72]

v_dot4_i32_i8 v119, v1, v213, v62 neg_lo:[0,1,0] neg_hi:[1,0,1]
// CHECK: v_dot4_i32_i8 v119, v1, v213, v62 neg_lo:[0,1,0] neg_hi:[1,0,1] ; encoding: [0x77,0x45,0xa8,0xd3,0x01,0xab,0xfb,0x5c]

v_dot8_u32_u4 [v135], v3, v3, v93 neg_hi:[0,0,1]
// CHECK: v_dot8_u32_u4 v135, v3, v3, v93 neg_hi:[0,0,1] ; encoding: [0x87,0x44,0xab,0xd3,0x03,0x07,0x76,0x1d]

v_exp_f32_dpp v0, v247 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_exp_f32_dpp v0, v247 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x40,0x00,0x7e,0xf7,0x00,0x00,0xff]

v_exp_legacy_f32_dpp v64, v[(0x23):2*35/2] quad_perm:[1,3,1,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_exp_legacy_f32_dpp v64, v35 quad_perm:[1,3,1,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x96,0x80,0x7e,0x23,0x1d,0x08,0xff]

v_exp_legacy_f32_sdwa v0, src_execz clamp div:1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_exp_legacy_f32_sdwa v0, src_execz clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x96,0x00,0x7e,0xfc,0x36,0x86,0x00]

v_exp_legacy_f32_sdwa v[5], v213 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_exp_legacy_f32_sdwa v5, v213 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x96,0x0a,0x7e,0xd5,0x16,0x06,0x00]

v_ffbh_u32_sdwa v3, v[(0xdc):2*220/2] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_ffbh_u32_sdwa v3, v220 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x5a,0x06,0x7e,0xdc,0x16,0x06,0x00]

v_fma_mixlo_f16 v0, v228, v238, v3 op_sel_hi:[0,0,1]
// CHECK: v_fma_mixlo_f16 v0, v228, v238, v3 op_sel_hi:[0,0,1] ; encoding: [0x00,0x40,0xa1,0xd3,0xe4,0xdd,0x0f,0x04]

v_fma_mix_f32 v0, -9, v186, v195
// CHECK: v_fma_mix_f32 v0, -9, v186, v195 ; encoding: [0x00,0x00,0xa0,0xd3,0xc9,0x74,0x0f,0x07]

v_fma_mix_f32 v0, v5, v231, v194 op_sel_hi:[1,1,0] clamp
// CHECK: v_fma_mix_f32 v0, v5, v231, v194 op_sel_hi:[1,1,0] clamp ; encoding: [0x00,0x80,0xa0,0xd3,0x05,0xcf,0x0b,0x1f]

v_fma_mix_f32 v191, v48, s22, v26 op_sel_hi:[1,0,0]
// CHECK: v_fma_mix_f32 v191, v48, s22, v26 op_sel_hi:[1,0,0] ; encoding: [0xbf,0x00,0xa0,0xd3,0x30,0x2d,0x68,0x0c]

v_frexp_exp_i32_f32_dpp v232, v206 quad_perm:[3,2,0,3] row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_exp_i32_f32_dpp v232, v206 quad_perm:[3,2,0,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x66,0xd0,0x7f,0xce,0xcb,0x00,0xff]

v_interp_mov_f32_e32 v14, p10, attr12.y
// CHECK: v_interp_mov_f32_e32 v14, p10, attr12.y ; encoding: [0x00,0x31,0x3a,0xd4]

v_interp_p2_f32_e32 v100, v149 attr1.x
// CHECK: v_interp_p2_f32_e32 v100, v149, attr1.x ; encoding: [0x95,0x04,0x91,0xd5]

v_ldexp_f16 v171, v1, v231
// CHECK: v_ldexp_f16_e32 v171, v1, v231 ; encoding: [0x01,0xcf,0x57,0x67]

v_ldexp_f16_dpp v103, v232, v[218:218] row_mirror row_mask:0xf bank_mask:0xf
// CHECK: v_ldexp_f16_dpp v103, v232, v218 row_mirror row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb4,0xcf,0x66,0xe8,0x40,0x01,0xff]

V_LDEXP_F16_DPP v161, v21, v32 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_ldexp_f16_dpp v161, v21, v32 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x40,0x42,0x67,0x15,0x00,0x00,0xff]

v_ldexp_f16_e32 v0, v1, v139
// CHECK: v_ldexp_f16_e32 v0, v1, v139 ; encoding: [0x01,0x17,0x01,0x66]

v_log_f32 v16, src_pops_exiting_wave_id
// CHECK: v_log_f32_e32 v16, src_pops_exiting_wave_id ; encoding: [0xef,0x42,0x20,0x7e]

v_log_legacy_f32 v150, v1 quad_perm:[3,3,1,0] row_mask:0x1 bank_mask:0xf bound_ctrl:1
// CHECK: v_log_legacy_f32_dpp v150, v1 quad_perm:[3,3,1,0] row_mask:0x1 bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x98,0x2c,0x7f,0x01,0x1f,0x08,0x1f]

v_log_legacy_f32 v175, v1
// CHECK: v_log_legacy_f32_e32 v175, v1 ; encoding: [0x01,0x99,0x5e,0x7f]

v_lshlrev_b16_sdwa v172, v143, v208 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_lshlrev_b16_sdwa v172, v143, v208 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa0,0x59,0x55,0x8f,0x16,0x06,0x06]

v_lshlrev_b32 v227, v1, v31
// CHECK: v_lshlrev_b32_e32 v227, v1, v31 ; encoding: [0x01,0x3f,0xc6,0x25]

v_lshlrev_b32_dpp v141, v60, v18 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xb
// CHECK: v_lshlrev_b32_dpp v141, v60, v18 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xb ; encoding: [0xfa,0x24,0x1a,0x25,0x3c,0x00,0x00,0xfb]

v_lshrrev_b32_dpp v226, v184, v87 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_lshrrev_b32_dpp v226, v184, v87 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0xae,0xc4,0x21,0xb8,0x00,0x08,0xff]

v_lshrrev_b32_dpp v65, v97 , v175, quad_perm:[0,0,0,0] bank_mask:0x2
// CHECK: v_lshrrev_b32_dpp v65, v97, v175 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x2 ; encoding: [0xfa,0x5e,0x83,0x20,0x61,0x00,0x00,0xf2]

v_mac_f16_e64 v124, v85, v49
// CHECK: v_mac_f16_e64 v124, v85, v49 ; encoding: [0x7c,0x00,0x23,0xd1,0x55,0x63,0x02,0x00]

v_mad_i32_i24 v207, v36, v10, v3
// CHECK: v_mad_i32_i24 v207, v36, v10, v3 ; encoding: [0xcf,0x00,0xc2,0xd1,0x24,0x15,0x0e,0x04]

v_mad_u64_u32 v[156:157], s[14:15], v127, s93, v[69:70]
// CHECK: v_mad_u64_u32 v[156:157], s[14:15], v127, s93, v[69:70] ; encoding: [0x9c,0x0e,0xe8,0xd1,0x7f,0xbb,0x14,0x05]

v_mad_u64_u32 v[226:227], s[0:1], v137, v116, v[4:5]
// CHECK: v_mad_u64_u32 v[226:227], s[0:1], v137, v116, v[4:5] ; encoding: [0xe2,0x00,0xe8,0xd1,0x89,0xe9,0x12,0x04]

v_max3_f16 v123, v198, v104, v123
// CHECK: v_max3_f16 v123, v198, v104, v123 ; encoding: [0x7b,0x00,0xf7,0xd1,0xc6,0xd1,0xee,0x05]

v_max3_f32 v75,s1, v147 v169, clamp
// CHECK: v_max3_f32 v75, s1, v147, v169 clamp ; encoding: [0x4b,0x80,0xd3,0xd1,0x01,0x26,0xa7,0x06]

v_max_f16_e32 v0, v172, v22
// CHECK: v_max_f16_e32 v0, v172, v22 ; encoding: [0xac,0x2d,0x00,0x5a]

v_max_i32_sdwa v206, s60, sext(v84) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_max_i32_sdwa v206, s60, sext(v84) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa8,0x9c,0x1b,0x3c,0x16,0x86,0x0e]

v_max_u16_e32 v83, 50, v98
// CHECK: v_max_u16_e32 v83, 50, v98 ; encoding: [0xb2,0xc4,0xa6,0x5e]

v_max_u32_e64 v219, v11, v2
// CHECK: v_max_u32_e64 v219, v11, v2 ; encoding: [0xdb,0x00,0x0f,0xd1,0x0b,0x05,0x02,0x00]

v_med3_f16 v253, v176, v121, v3
// CHECK: v_med3_f16 v253, v176, v121, v3 ; encoding: [0xfd,0x00,0xfa,0xd1,0xb0,0xf3,0x0e,0x04]

v_med3_f16 v40, v130, -0.5, v3
// CHECK: v_med3_f16 v40, v130, -0.5, v3 ; encoding: [0x28,0x00,0xfa,0xd1,0x82,0xe3,0x0d,0x04]

v_mfma_f32_16x16x16f16 a[88:91], v[0:1], v[2:3], a[0:3] cbsz:4
// CHECK: v_mfma_f32_16x16x16f16 a[88:91], v[0:1], v[2:3], a[0:3] cbsz:4 ; encoding: [0x58,0x04,0xcd,0xd3,0x00,0x05,0x02,0x04]

v_mfma_f32_32x32x4f16 a[0:31], v[135:136], v[3:4], a[211:242] abid:3 blgp:3
// CHECK: v_mfma_f32_32x32x4f16 a[0:31], v[135:136], v[3:4], a[211:242] abid:3 blgp:3 ; encoding: [0x00,0x18,0xc8,0xd3,0x87,0x07,0x4e,0x67]

v_mfma_f32_4x4x2bf16 a[0:3], v249, v103, a[92:95]
// CHECK: v_mfma_f32_4x4x2bf16 a[0:3], v249, v103, a[92:95] ; encoding: [0x00,0x00,0xeb,0xd3,0xf9,0xcf,0x72,0x05]

v_min_f16_dpp v229, v250, v172 quad_perm:[3,2,2,2] row_mask:0xf bank_mask:0xf
// CHECK: v_min_f16_dpp v229, v250, v172 quad_perm:[3,2,2,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x58,0xcb,0x5d,0xfa,0xab,0x00,0xff]

v_min_f64 v[111:112], v[65:66], v[10:11]
// CHECK: v_min_f64 v[111:112], v[65:66], v[10:11] ; encoding: [0x6f,0x00,0x82,0xd2,0x41,0x15,0x02,0x00]

v_min_i32 v36, [v103], v167 row_shl:11
// CHECK: v_min_i32_dpp v36, v103, v167 row_shl:11 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x4e,0x49,0x18,0x67,0x0b,0x01,0xff]

v_min_i32_e32 v49, v57, v59
// CHECK: v_min_i32_e32 v49, v57, v59 ; encoding: [0x39,0x77,0x62,0x18]

v_min_u32 v91, v87, v43
// CHECK: v_min_u32_e32 v91, v87, v43 ; encoding: [0x57,0x57,0xb6,0x1c]

v_mov_b32 v201, v249
// CHECK: v_mov_b32_e32 v201, v249 ; encoding: [0xf9,0x03,0x92,0x7f]

v_mul_f16_e64 v53, v29, v2
// CHECK: v_mul_f16_e64 v53, v29, v2 ; encoding: [0x35,0x00,0x22,0xd1,0x1d,0x05,0x02,0x00]

v_mul_legacy_f32_dpp v75, v1, v18 row_shl:13 row_mask:0xf bank_mask:0x6
// CHECK: v_mul_legacy_f32_dpp v75, v1, v18 row_shl:13 row_mask:0xf bank_mask:0x6 ; encoding: [0xfa,0x24,0x96,0x08,0x01,0x0d,0x01,0xf6]

v_mul_lo_u16 v236, v1, 35 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_lo_u16_sdwa v236, v1, 35 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x46,0xd9,0x53,0x01,0x16,0x06,0x86]

v_nop
// CHECK: v_nop ; encoding: [0x00,0x00,0x00,0x7e]

v_not_b32 v126, v168 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_not_b32_dpp v126, v168 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x56,0xfc,0x7e,0xa8,0x00,0x08,0xff]

v_not_b32_e32 v138, v76
// CHECK: v_not_b32_e32 v138, v76 ; encoding: [0x4c,0x57,0x14,0x7f]

v_or3_b32 [v17], v152, v52, 1+1
// CHECK: v_or3_b32 v17, v152, v52, 2 ; encoding: [0x11,0x00,0x02,0xd2,0x98,0x69,0x0a,0x02]

v_or_b32_dpp v136, v[170:170], v39 quad_perm:[0,0,0,0] bank_mask:0xf
// CHECK: v_or_b32_dpp v136, v170, v39 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x4e,0x10,0x29,0xaa,0x00,0x00,0xff]

v_pk_add_i16 v134, v144, s31
// CHECK: v_pk_add_i16 v134, v144, s31 ; encoding: [0x86,0x40,0x82,0xd3,0x90,0x3f,0x00,0x18]

v_pk_ashrrev_i16 v254, v102, v193 neg_lo:[1,0]
// CHECK: v_pk_ashrrev_i16 v254, v102, v193 neg_lo:[1,0] ; encoding: [0xfe,0x40,0x86,0xd3,0x66,0x83,0x03,0x38]

v_pk_lshlrev_b16 v0, v0, v2
// CHECK: v_pk_lshlrev_b16 v0, v0, v2 ; encoding: [0x00,0x40,0x84,0xd3,0x00,0x05,0x02,0x18]

v_pk_lshrrev_b16 v0, v171, v62 neg_lo:[1,0]
// CHECK: v_pk_lshrrev_b16 v0, v171, v62 neg_lo:[1,0] ; encoding: [0x00,0x40,0x85,0xd3,0xab,0x7d,0x02,0x38]

v_pk_mad_i16 v125, v1, v124, v68
// CHECK: v_pk_mad_i16 v125, v1, v124, v68 ; encoding: [0x7d,0x40,0x80,0xd3,0x01,0xf9,0x12,0x1d]

v_pk_sub_u16 v197, v183, v116
// CHECK: v_pk_sub_u16 v197, v183, v116 ; encoding: [0xc5,0x40,0x8b,0xd3,0xb7,0xe9,0x02,0x18]

v_rndne_f16 v14, v3
// CHECK: v_rndne_f16_e32 v14, v3 ; encoding: [0x03,0x8f,0x1c,0x7e]

v_rndne_f16_sdwa v176, |v146| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD,
// CHECK: v_rndne_f16_sdwa v176, |v146| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x8e,0x60,0x7f,0x92,0x16,0x26,0x00]

v_rndne_f32 v0, 0x3e22f983
// CHECK: v_rndne_f32_e32 v0, 0.15915494 ; encoding: [0xf8,0x3c,0x00,0x7e]

v_rndne_f32 v204, v201
// CHECK: v_rndne_f32_e32 v204, v201 ; encoding: [0xc9,0x3d,0x98,0x7f]

v_rndne_f32_dpp v18, v18 quad_perm:[1,3,0,3] row_mask:0xf bank_mask:0xf
// CHECK: v_rndne_f32_dpp v18, v18 quad_perm:[1,3,0,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x3c,0x24,0x7e,0x12,0xcd,0x00,0xff]

V_SAD_U32 v95, v139, v2, v75 clamp
// CHECK: v_sad_u32 v95, v139, v2, v75 clamp ; encoding: [0x5f,0x80,0xdc,0xd1,0x8b,0x05,0x2e,0x05]

v_screen_partition_4se_b32 v0, v1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_screen_partition_4se_b32_sdwa v0, v1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x6e,0x00,0x7e,0x01,0x16,0x06,0x00]

v_sin_f16 v251, v22 div:2
// CHECK: v_sin_f16_e64 v251, v22 div:2 ; encoding: [0xfb,0x00,0x89,0xd1,0x16,0x01,0x00,0x18]

v_sin_f32 v237, v132 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_sin_f32_sdwa v237, v132 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x52,0xda,0x7f,0x84,0x36,0x04,0x00]

v_sqrt_f64_e32 v[0:1], v[95:96]
// CHECK: v_sqrt_f64_e32 v[0:1], v[95:96] ; encoding: [0x5f,0x51,0x00,0x7e]

v_sqrt_f64_e32 v[173:174], 0x3f800000
// CHECK: v_sqrt_f64_e32 v[173:174], 0x3f800000 ; encoding: [0xff,0x50,0x5a,0x7f,0x00,0x00,0x80,0x3f]

v_subb_co_u32_dpp v209, vcc, v1, v2, vcc quad_perm:[2,2,0,3] row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_subb_co_u32_dpp v209, vcc, v1, v2, vcc quad_perm:[2,2,0,3] row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x04,0xa2,0x3b,0x01,0xca,0x08,0xff]

v_subrev_co_u32 v40, s[4:5], v160, v79
// CHECK: v_subrev_co_u32_e64 v40, s[4:5], v160, v79 ; encoding: [0x28,0x04,0x1b,0xd1,0xa0,0x9f,0x02,0x00]

v_subrev_f16_e64 v127, -2.0, v126
// CHECK: v_subrev_f16_e64 v127, -2.0, v126 ; encoding: [0x7f,0x00,0x21,0xd1,0xf5,0xfc,0x02,0x00]

v_sub_f16 v82, v170, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_f16_sdwa v82, v170, v45 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5a,0xa4,0x40,0xaa,0x16,0x06,0x06]

v_sub_u32_sdwa v0, v60, v2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_u32_sdwa v0, v60, v2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x04,0x00,0x6a,0x3c,0x11,0x06,0x06]
