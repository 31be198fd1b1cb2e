// RUN: mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -show-encoding %s | FileCheck %s
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

buffer_atomic_add a89, v153, s[64:67], s98 idxen
// CHECK: buffer_atomic_add a89, v153, s[64:67], s98 idxen ; encoding: [0x00,0x20,0x08,0xe1,0x99,0x59,0x90,0x62]

buffer_atomic_dec_x2 a[232:233], v62, s[0:3], s12 offen
// CHECK: buffer_atomic_dec_x2 a[232:233], v62, s[0:3], s12 offen ; encoding: [0x00,0x10,0xb0,0xe1,0x3e,0xe8,0x80,0x0c]

buffer_atomic_dec_x2 v[120:121], v2, s[0:3], s41 idxen
// CHECK: buffer_atomic_dec_x2 v[120:121], v2, s[0:3], s41 idxen ; encoding: [0x00,0x20,0xb0,0xe1,0x02,0x78,0x00,0x29]

buffer_atomic_or v166, v18, s[96:99], s82 idxen
// CHECK: buffer_atomic_or v166, v18, s[96:99], s82 idxen ; encoding: [0x00,0x20,0x24,0xe1,0x12,0xa6,0x18,0x52]

buffer_atomic_smax_x2 v[52:53], v240, s[16:19], s50 offen
// CHECK: buffer_atomic_smax_x2 v[52:53], v240, s[16:19], s50 offen ; encoding: [0x00,0x10,0x98,0xe1,0xf0,0x34,0x04,0x32]

buffer_atomic_smin v60, v1, s[0:3], s25 offen nt
// CHECK: buffer_atomic_smin v60, v1, s[0:3], s25 offen nt ; encoding: [0x00,0x10,0x12,0xe1,0x01,0x3c,0x00,0x19]

buffer_atomic_swap_x2 v[154:155], off, s[80:83], s21 offset:1
// CHECK: buffer_atomic_swap_x2 v[154:155], off, s[80:83], s21 offset:1 ; encoding: [0x01,0x00,0x80,0xe1,0x00,0x9a,0x14,0x15]

buffer_atomic_umax_x2 v[74:75], v2, s[0:3], 39 idxen offset:2580
// CHECK: buffer_atomic_umax_x2 v[74:75], v2, s[0:3], 39 idxen offset:2580 ; encoding: [0x14,0x2a,0x9c,0xe1,0x02,0x4a,0x00,0xa7]

buffer_atomic_xor_x2 a[2:3], off, s[64:67], s65 offset:810
// CHECK: buffer_atomic_xor_x2 a[2:3], off, s[64:67], s65 offset:810 ; encoding: [0x2a,0x03,0xa8,0xe1,0x00,0x02,0x90,0x41]

buffer_load_dword v224, v224, s[80:83], s17 idxen offset:9 sc1
// CHECK: buffer_load_dword v224, v224, s[80:83], s17 idxen offset:9 sc1 ; encoding: [0x09,0xa0,0x50,0xe0,0xe0,0xe0,0x14,0x11]

buffer_load_format_d16_x a22, v[174:175], s[16:19], s56 idxen offen
// CHECK: buffer_load_format_d16_x a22, v[174:175], s[16:19], s56 idxen offen ; encoding: [0x00,0x30,0x20,0xe0,0xae,0x16,0x84,0x38]

buffer_load_format_d16_xyzw v[246:247], v[ 218 : 218+2-1 ], s[96:99], s88 idxen offen
// CHECK: buffer_load_format_d16_xyzw v[246:247], v[218:219], s[96:99], s88 idxen offen ; encoding: [0x00,0x30,0x2c,0xe0,0xda,0xf6,0x18,0x58]

buffer_load_sbyte_d16_hi a203  v123, s[96:99], s12  idxen, offset:544,nt
// CHECK: buffer_load_sbyte_d16_hi a203, v123, s[96:99], s12 idxen offset:544 nt ; encoding: [0x20,0x22,0x8e,0xe0,0x7b,0xcb,0x98,0x0c]

buffer_load_short_d16 v22, off, s[48:51], s4
// CHECK: buffer_load_short_d16 v22, off, s[48:51], s4 ; encoding: [0x00,0x00,0x90,0xe0,0x00,0x16,0x0c,0x04]

buffer_load_short_d16_hi v202, off, s[0:3], s61
// CHECK: buffer_load_short_d16_hi v202, off, s[0:3], s61 ; encoding: [0x00,0x00,0x94,0xe0,0x00,0xca,0x00,0x3d]

buffer_load_short_d16_hi v247, off, s[16:19], s69
// CHECK: buffer_load_short_d16_hi v247, off, s[16:19], s69 ; encoding: [0x00,0x00,0x94,0xe0,0x00,0xf7,0x04,0x45]

buffer_load_sshort v0, s[0:3], s30 offen offset:1030 sc0 sc1 lds
// CHECK: buffer_load_sshort v0, s[0:3], s30 offen offset:1030 sc0 sc1 lds ; encoding: [0x06,0xd4,0x4d,0xe0,0x00,0x00,0x00,0x1e]

buffer_load_ubyte v48, s[64:67], s72 idxen lds
// CHECK: buffer_load_ubyte v48, s[64:67], s72 idxen lds ; encoding: [0x00,0x20,0x41,0xe0,0x30,0x00,0x10,0x48]

buffer_load_ubyte_d16_hi v0, off, s[0:3], s71 offset:565 sc0 sc1
// CHECK: buffer_load_ubyte_d16_hi v0, off, s[0:3], s71 offset:565 sc0 sc1 ; encoding: [0x35,0xc2,0x84,0xe0,0x00,0x00,0x00,0x47]

buffer_load_ushort off, s[0:3], s28 offset:3048 lds
// CHECK: buffer_load_ushort off, s[0:3], s28 offset:3048 lds ; encoding: [0xe8,0x0b,0x49,0xe0,0x00,0x00,0x00,0x1c]

buffer_store_byte_d16_hi a27, off, s[64:67], s60 offset:3652
// CHECK: buffer_store_byte_d16_hi a27, off, s[64:67], s60 offset:3652 ; encoding: [0x44,0x0e,0x64,0xe0,0x00,0x1b,0x90,0x3c]

buffer_store_byte_d16_hi v71, v17, s[64:67], s99 idxen
// CHECK: buffer_store_byte_d16_hi v71, v17, s[64:67], s99 idxen ; encoding: [0x00,0x20,0x64,0xe0,0x11,0x47,0x10,0x63]

buffer_store_dwordx4 a[172:175], v[82:83], s[0:3], s82 idxen offen offset:342
// CHECK: buffer_store_dwordx4 a[172:175], v[82:83], s[0:3], s82 idxen offen offset:342 ; encoding: [0x56,0x31,0x7c,0xe0,0x52,0xac,0x80,0x52]

buffer_store_format_d16_xy a162, v24, s[32:35], s28 idxen offset:3368 nt
// CHECK: buffer_store_format_d16_xy a162, v24, s[32:35], s28 idxen offset:3368 nt ; encoding: [0x28,0x2d,0x36,0xe0,0x18,0xa2,0x88,0x1c]

buffer_store_format_xy a[100:101], v2, s[0:3], s64 offen nt
// CHECK: buffer_store_format_xy a[100:101], v2, s[0:3], s64 offen nt ; encoding: [0x00,0x10,0x16,0xe0,0x02,0x64,0x80,0x40]

buffer_store_format_xy v[194:195] , off, s[96:99] , s4, offset:1574 sc0
// CHECK: buffer_store_format_xy v[194:195], off, s[96:99], s4 offset:1574 sc0 ; encoding: [0x26,0x46,0x14,0xe0,0x00,0xc2,0x18,0x04]

buffer_store_format_xyzw v[220:223], v205, s[96:99], s22 offen offset:1265 sc0
// CHECK: buffer_store_format_xyzw v[220:223], v205, s[96:99], s22 offen offset:1265 sc0 ; encoding: [0xf1,0x54,0x1c,0xe0,0xcd,0xdc,0x18,0x16]

buffer_store_short v148, off, s[96:99], s4
// CHECK: buffer_store_short v148, off, s[96:99], s4 ; encoding: [0x00,0x00,0x68,0xe0,0x00,0x94,0x18,0x04]

ds_and_b64 v149, v[212:213] offset:59907
// CHECK: ds_and_b64 v149, v[212:213] offset:59907 ; encoding: [0x03,0xea,0x92,0xd8,0x95,0xd4,0x00,0x00]

ds_append a12 offset:58036
// CHECK: ds_append a12 offset:58036 ; encoding: [0xb4,0xe2,0x7c,0xdb,0x00,0x00,0x00,0x0c]

ds_cmpst_rtn_f32 v7, v0, v2, v197 offset:45568
// CHECK: ds_cmpst_rtn_f32 v7, v0, v2, v197 offset:45568 ; encoding: [0x00,0xb2,0x62,0xd8,0x00,0x02,0xc5,0x07]

ds_dec_rtn_u32 v43, v151, v98 offset:82
// CHECK: ds_dec_rtn_u32 v43, v151, v98 offset:82 ; encoding: [0x52,0x00,0x48,0xd8,0x97,0x62,0x00,0x2b]

ds_inc_rtn_u32 v54, v243, v93 offset:31508
// CHECK: ds_inc_rtn_u32 v54, v243, v93 offset:31508 ; encoding: [0x14,0x7b,0x46,0xd8,0xf3,0x5d,0x00,0x36]

ds_max_f64 v0, v[252:253] offset:32010
// CHECK: ds_max_f64 v0, v[252:253] offset:32010 ; encoding: [0x0a,0x7d,0xa6,0xd8,0x00,0xfc,0x00,0x00]

ds_max_rtn_f32 v0, v1, v168 offset:117
// CHECK: ds_max_rtn_f32 v0, v1, v168 offset:117 ; encoding: [0x75,0x00,0x66,0xd8,0x01,0xa8,0x00,0x00]

ds_max_rtn_i32 v60, v193, v189 offset:159
// CHECK: ds_max_rtn_i32 v60, v193, v189 offset:159 ; encoding: [0x9f,0x00,0x4c,0xd8,0xc1,0xbd,0x00,0x3c]

ds_max_rtn_u64 a[82:83], v189, a[166:167] offset:1533
// CHECK: ds_max_rtn_u64 a[82:83], v189, a[166:167] offset:1533 ; encoding: [0xfd,0x05,0xd0,0xda,0xbd,0xa6,0x00,0x52]

ds_min_u32 v225, v1 offset:63
// CHECK: ds_min_u32 v225, v1 offset:63 ; encoding: [0x3f,0x00,0x0e,0xd8,0xe1,0x01,0x00,0x00]

ds_min_u32 v67, v158 offset:41050
// CHECK: ds_min_u32 v67, v158 offset:41050 ; encoding: [0x5a,0xa0,0x0e,0xd8,0x43,0x9e,0x00,0x00]

ds_or_rtn_b64 v[26:27], v227, v[138:139] offset:13335
// CHECK: ds_or_rtn_b64 v[26:27], v227, v[138:139] offset:13335 ; encoding: [0x17,0x34,0xd4,0xd8,0xe3,0x8a,0x00,0x1a]

ds_pk_add_rtn_f16 v221, v151, v2
// CHECK: ds_pk_add_rtn_f16 v221, v151, v2 ; encoding: [0x00,0x00,0x6e,0xd9,0x97,0x02,0x00,0xdd]

ds_read2_b64 v[70:73], v4 offset1:24
// CHECK: ds_read2_b64 v[70:73], v4 offset1:24 ; encoding: [0x00,0x18,0xee,0xd8,0x04,0x00,0x00,0x46]

ds_read_b128 v[74:77], v228
// CHECK: ds_read_b128 v[74:77], v228 ; encoding: [0x00,0x00,0xfe,0xd9,0xe4,0x00,0x00,0x4a]

ds_read_u8_d16 v[(0x5):2*5/2], v5 offset:236
// CHECK: ds_read_u8_d16 v5, v5 offset:236 ; encoding: [0xec,0x00,0xac,0xd8,0x05,0x00,0x00,0x05]

ds_sub_u32 v206, v[20:20] offset:637
// CHECK: ds_sub_u32 v206, v20 offset:637 ; encoding: [0x7d,0x02,0x02,0xd8,0xce,0x14,0x00,0x00]

ds_swizzle_b32 v143, v232 offset:37123
// CHECK: ds_swizzle_b32 v143, v232 offset:37123 ; encoding: [0x03,0x91,0x7a,0xd8,0xe8,0x00,0x00,0x8f]

DS_WRXCHG2_RTN_B64 v[22:25], v67,v[6:7]  v[2:3] , offset1:64
// CHECK: ds_wrxchg2_rtn_b64 v[22:25], v67, v[6:7], v[2:3] offset1:64 ; encoding: [0x00,0x40,0xdc,0xd8,0x43,0x06,0x02,0x16]

flat_atomic_add_x2 v[206:207], v[130:131]
// CHECK: flat_atomic_add_x2 v[206:207], v[130:131] ; encoding: [0x00,0x00,0x88,0xdd,0xce,0x82,0x00,0x00]

flat_atomic_and v[92:93], v13
// CHECK: flat_atomic_and v[92:93], v13 ; encoding: [0x00,0x00,0x20,0xdd,0x5c,0x0d,0x00,0x00]

flat_atomic_and_x2 v[0:1], v[230:231], v[66:67] offset:2871 sc0
// CHECK: flat_atomic_and_x2 v[0:1], v[230:231], v[66:67] offset:2871 sc0 ; encoding: [0x37,0x0b,0xa1,0xdd,0xe6,0x42,0x00,0x00]

flat_atomic_and_x2 v[0:1], v[60:61], v[158:159] sc0
// CHECK: flat_atomic_and_x2 v[0:1], v[60:61], v[158:159] sc0 ; encoding: [0x00,0x00,0xa1,0xdd,0x3c,0x9e,0x00,0x00]

flat_atomic_cmpswap v0, v[70:71]  v[4:5],sc0
// CHECK: flat_atomic_cmpswap v0, v[70:71], v[4:5] sc0 ; encoding: [0x00,0x00,0x05,0xdd,0x46,0x04,0x00,0x00]

flat_atomic_cmpswap_x2 v[82:83], a[132:135]
// CHECK: flat_atomic_cmpswap_x2 v[82:83], a[132:135] ; encoding: [0x00,0x00,0x84,0xdd,0x52,0x84,0x80,0x00]

flat_atomic_inc_x2 v[0:1], a[250:251] offset:9 sc1
// CHECK: flat_atomic_inc_x2 v[0:1], a[250:251] offset:9 sc1 ; encoding: [0x09,0x00,0xac,0xdf,0x00,0xfa,0x80,0x00]

flat_atomic_or v[0:1], v89 offset:1871
// CHECK: flat_atomic_or v[0:1], v89 offset:1871 ; encoding: [0x4f,0x07,0x24,0xdd,0x00,0x59,0x00,0x00]

flat_atomic_pk_add_bf16 a42, v[246:247], a238 sc0
// CHECK: flat_atomic_pk_add_bf16 a42, v[246:247], a238 sc0 ; encoding: [0x00,0x00,0x49,0xdd,0xf6,0xee,0x80,0x2a]

flat_atomic_pk_add_f16 v0, v[46:47]  v61 sc0
// CHECK: flat_atomic_pk_add_f16 v0, v[46:47], v61 sc0 ; encoding: [0x00,0x00,0x39,0xdd,0x2e,0x3d,0x00,0x00]

flat_atomic_smax v[0:1], a49
// CHECK: flat_atomic_smax v[0:1], a49 ; encoding: [0x00,0x00,0x18,0xdd,0x00,0x31,0x80,0x00]

flat_atomic_swap_x2 v[12:13], a[208:209] sc1
// CHECK: flat_atomic_swap_x2 v[12:13], a[208:209] sc1 ; encoding: [0x00,0x00,0x80,0xdf,0x0c,0xd0,0x80,0x00]

flat_load_dwordx3 a[136:138], v[4:5]
// CHECK: flat_load_dwordx3 a[136:138], v[4:5] ; encoding: [0x00,0x00,0x58,0xdc,0x04,0x00,0x80,0x88]

flat_store_byte_d16_hi v[174:175], v116
// CHECK: flat_store_byte_d16_hi v[174:175], v116 ; encoding: [0x00,0x00,0x64,0xdc,0xae,0x74,0x00,0x00]

global_atomic_add a57, v1, a125, s[2:3] offset:459 sc0 nt
// CHECK: global_atomic_add a57, v1, a125, s[2:3] offset:459 sc0 nt ; encoding: [0xcb,0x81,0x0b,0xdd,0x01,0x7d,0x82,0x39]

global_atomic_add_f32 v139, v1, s[26:27]
// CHECK: global_atomic_add_f32 v139, v1, s[26:27] ; encoding: [0x00,0x80,0x34,0xdd,0x8b,0x01,0x1a,0x00]

global_atomic_add_f32 v15, v242, v38, s[0:1] offset:81 sc0
// CHECK: global_atomic_add_f32 v15, v242, v38, s[0:1] offset:81 sc0 ; encoding: [0x51,0x80,0x35,0xdd,0xf2,0x26,0x00,0x0f]

global_atomic_and_x2 v162, v[202:203], s[14:15] offset:3020
// CHECK: global_atomic_and_x2 v162, v[202:203], s[14:15] offset:3020 ; encoding: [0xcc,0x8b,0xa0,0xdd,0xa2,0xca,0x0e,0x00]

global_atomic_and_x2 v[0:1], v[2:3], off
// CHECK: global_atomic_and_x2 v[0:1], v[2:3], off ; encoding: [0x00,0x80,0xa0,0xdd,0x00,0x02,0x7f,0x00]

global_atomic_and_x2 v[164:165], v[136:137], v[160:161], off offset:-3952 sc0
// CHECK: global_atomic_and_x2 v[164:165], v[136:137], v[160:161], off offset:-3952 sc0 ; encoding: [0x90,0x90,0xa1,0xdd,0x88,0xa0,0x7f,0xa4]

global_atomic_dec_x2 v[84:85], v[84:85], off
// CHECK: global_atomic_dec_x2 v[84:85], v[84:85], off ; encoding: [0x00,0x80,0xb0,0xdd,0x54,0x54,0x7f,0x00]

global_atomic_inc v0, a232, s[0:1] offset:5 nt
// CHECK: global_atomic_inc v0, a232, s[0:1] offset:5 nt ; encoding: [0x05,0x80,0x2e,0xdd,0x00,0xe8,0x80,0x00]

global_atomic_max_f64 v[50:51], v[2:3], v[30:31], off sc0 sc1
// CHECK: global_atomic_max_f64 v[50:51], v[2:3], v[30:31], off sc0 sc1 ; encoding: [0x00,0x80,0x45,0xdf,0x02,0x1e,0x7f,0x32]

global_atomic_min_f64 a[0:1], v[206:207], a[146:147], off offset:-25 sc0
// CHECK: global_atomic_min_f64 a[0:1], v[206:207], a[146:147], off offset:-25 sc0 ; encoding: [0xe7,0x9f,0x41,0xdd,0xce,0x92,0xff,0x00]

global_atomic_min_f64 v25, a[254:255], s[46:47]
// CHECK: global_atomic_min_f64 v25, a[254:255], s[46:47] ; encoding: [0x00,0x80,0x40,0xdd,0x19,0xfe,0xae,0x00]

global_atomic_min_f64 v[236:237], a[136:137], off
// CHECK: global_atomic_min_f64 v[236:237], a[136:137], off ; encoding: [0x00,0x80,0x40,0xdd,0xec,0x88,0xff,0x00]

global_atomic_or v80, v208, s[0:1] sc1
// CHECK: global_atomic_or v80, v208, s[0:1] sc1 ; encoding: [0x00,0x80,0x24,0xdf,0x50,0xd0,0x00,0x00]

global_atomic_pk_add_f16 v181, v1, v17, [s18,s19] offset:1650 sc0
// CHECK: global_atomic_pk_add_f16 v181, v1, v17, s[18:19] offset:1650 sc0 ; encoding: [0x72,0x86,0x39,0xdd,0x01,0x11,0x12,0xb5]

global_atomic_smax_x2 v[236:237], v[160:161] v[86:87] off, sc0
// CHECK: global_atomic_smax_x2 v[236:237], v[160:161], v[86:87], off sc0 ; encoding: [0x00,0x80,0x99,0xdd,0xa0,0x56,0x7f,0xec]

global_atomic_smin_x2 v[0:1], v[236:237], v[4:5], off offset:18 sc0
// CHECK: global_atomic_smin_x2 v[0:1], v[236:237], v[4:5], off offset:18 sc0 ; encoding: [0x12,0x80,0x91,0xdd,0xec,0x04,0x7f,0x00]

global_atomic_smin_x2 v[0:1], v[42:43], off
// CHECK: global_atomic_smin_x2 v[0:1], v[42:43], off ; encoding: [0x00,0x80,0x90,0xdd,0x00,0x2a,0x7f,0x00]

global_atomic_sub_x2 v[0:1], v227, v[4:5], ttmp[2:3] sc0
// CHECK: global_atomic_sub_x2 v[0:1], v227, v[4:5], ttmp[2:3] sc0 ; encoding: [0x00,0x80,0x8d,0xdd,0xe3,0x04,0x6e,0x00]

GLOBAL_ATOMIC_SWAP v[186:187], v98, off offset:2596
// CHECK: global_atomic_swap v[186:187], v98, off offset:2596 ; encoding: [0x24,0x8a,0x00,0xdd,0xba,0x62,0x7f,0x00]

global_atomic_swap_x2 v[202:203], v101, v[114:115], s[48:49] offset:-3111 sc0
// CHECK: global_atomic_swap_x2 v[202:203], v101, v[114:115], s[48:49] offset:-3111 sc0 ; encoding: [0xd9,0x93,0x81,0xdd,0x65,0x72,0x30,0xca]

global_atomic_umin_x2 v[180:181], v36, v[100:101], s[30:31] offset:2922 sc0
// CHECK: global_atomic_umin_x2 v[180:181], v36, v[100:101], s[30:31] offset:2922 sc0 ; encoding: [0x6a,0x8b,0x95,0xdd,0x24,0x64,0x1e,0xb4]

global_atomic_xor v188, v134, v60, s[0:1] sc0
// CHECK: global_atomic_xor v188, v134, v60, s[0:1] sc0 ; encoding: [0x00,0x80,0x29,0xdd,0x86,0x3c,0x00,0xbc]

global_load_dwordx2 v[198:199], v217, s[4:5] offset:1374
// CHECK: global_load_dwordx2 v[198:199], v217, s[4:5] offset:1374 ; encoding: [0x5e,0x85,0x54,0xdc,0xd9,0x00,0x04,0xc6]

global_load_lds_ushort v[174:174], s[72:73] offset:4013
// CHECK: global_load_lds_ushort v174, s[72:73] offset:4013 ; encoding: [0xad,0x8f,0xa0,0xdc,0xae,0x00,0x48,0x00]

global_load_ubyte v214, v214, s[10:11] offset:-842
// CHECK: global_load_ubyte v214, v214, s[10:11] offset:-842 ; encoding: [0xb6,0x9c,0x40,0xdc,0xd6,0x00,0x0a,0xd6]

global_load_ubyte_d16_hi a253, v1, s[60:61] offset:-1953
// CHECK: global_load_ubyte_d16_hi a253, v1, s[60:61] offset:-1953 ; encoding: [0x5f,0x98,0x84,0xdc,0x01,0x00,0xbc,0xfd]

global_store_byte v[0:1], a3, off offset:3734
// CHECK: global_store_byte v[0:1], a3, off offset:3734 ; encoding: [0x96,0x8e,0x60,0xdc,0x00,0x03,0xff,0x00]

global_store_byte_d16_hi v0, v181, s[0:1] offset:-2489
// CHECK: global_store_byte_d16_hi v0, v181, s[0:1] offset:-2489 ; encoding: [0x47,0x96,0x64,0xdc,0x00,0xb5,0x00,0x00]

global_store_dwordx3 v[206:207], v[164:166], off offset:1123
// CHECK: global_store_dwordx3 v[206:207], v[164:166], off offset:1123 ; encoding: [0x63,0x84,0x78,0xdc,0xce,0xa4,0x7f,0x00]

global_store_short v148, a39, s[0:1] offset:-2708 sc1
// CHECK: global_store_short v148, a39, s[0:1] offset:-2708 sc1 ; encoding: [0x6c,0x95,0x68,0xde,0x94,0x27,0x80,0x00]

global_store_short_d16_hi v[216:217], [v2], off
// CHECK: global_store_short_d16_hi v[216:217], v2, off ; encoding: [0x00,0x80,0x6c,0xdc,0xd8,0x02,0x7f,0x00]

scratch_load_dwordx2 a[134:135], v48, off
// CHECK: scratch_load_dwordx2 a[134:135], v48, off ; encoding: [0x00,0x60,0x54,0xdc,0x30,0x00,0xff,0x86]

scratch_load_lds_ubyte off, off offset:52 sc0
// CHECK: scratch_load_lds_ubyte off, off offset:52 sc0 ; encoding: [0x34,0x40,0x99,0xdc,0x00,0x00,0x7f,0x00]

scratch_load_lds_ubyte v189, off offset:-2496 nt
// CHECK: scratch_load_lds_ubyte v189, off offset:-2496 nt ; encoding: [0x40,0x76,0x9a,0xdc,0xbd,0x00,0x7f,0x00]

scratch_load_sbyte v22, v207, s84
// CHECK: scratch_load_sbyte v22, v207, s84 ; encoding: [0x00,0x60,0x44,0xdc,0xcf,0x00,0x54,0x16]

scratch_load_sbyte_d16_hi v71, off, s1 offset:253
// CHECK: scratch_load_sbyte_d16_hi v71, off, s1 offset:253 ; encoding: [0xfd,0x40,0x8c,0xdc,0x00,0x00,0x01,0x47]

scratch_load_ubyte v183, v1, off offset:1811
// CHECK: scratch_load_ubyte v183, v1, off offset:1811 ; encoding: [0x13,0x67,0x40,0xdc,0x01,0x00,0x7f,0xb7]

scratch_load_ubyte_d16 v96, off, off offset:-1679 sc1
// CHECK: scratch_load_ubyte_d16 v96, off, off offset:-1679 sc1 ; encoding: [0x71,0x59,0x80,0xde,0x00,0x00,0x7f,0x60]

scratch_load_ubyte_d16_hi a0, off, s92
// CHECK: scratch_load_ubyte_d16_hi a0, off, s92 ; encoding: [0x00,0x40,0x84,0xdc,0x00,0x00,0xdc,0x00]

scratch_load_ubyte_d16_hi a113, off, off
// CHECK: scratch_load_ubyte_d16_hi a113, off, off ; encoding: [0x00,0x40,0x84,0xdc,0x00,0x00,0xff,0x71]

SCRATCH_LOAD_USHORT a142, v154, off
// CHECK: scratch_load_ushort a142, v154, off ; encoding: [0x00,0x60,0x48,0xdc,0x9a,0x00,0xff,0x8e]

scratch_store_byte_d16_hi off, v211, s92 offset:1940
// CHECK: scratch_store_byte_d16_hi off, v211, s92 offset:1940 ; encoding: [0x94,0x47,0x64,0xdc,0x00,0xd3,0x5c,0x00]

scratch_store_dwordx2 off, v[54:55], off
// CHECK: scratch_store_dwordx2 off, v[54:55], off ; encoding: [0x00,0x40,0x74,0xdc,0x00,0x36,0x7f,0x00]

scratch_store_dwordx3 off , v[0:2]  off , offset:-1760
// CHECK: scratch_store_dwordx3 off, v[0:2], off offset:-1760 ; encoding: [0x20,0x59,0x78,0xdc,0x00,0x00,0x7f,0x00]

scratch_store_dwordx3 v97, v[200:202], s37
// CHECK: scratch_store_dwordx3 v97, v[200:202], s37 ; encoding: [0x00,0x60,0x78,0xdc,0x61,0xc8,0x25,0x00]

scratch_store_dwordx4 off, a[252:255], s0
// CHECK: scratch_store_dwordx4 off, a[252:255], s0 ; encoding: [0x00,0x40,0x7c,0xdc,0x00,0xfc,0x80,0x00]

scratch_store_short off, v133, s28 offset:1114 sc0
// CHECK: scratch_store_short off, v133, s28 offset:1114 sc0 ; encoding: [0x5a,0x44,0x69,0xdc,0x00,0x85,0x1c,0x00]

scratch_store_short v0, v0, off nt
// CHECK: scratch_store_short v0, v0, off nt ; encoding: [0x00,0x60,0x6a,0xdc,0x00,0x00,0x7f,0x00]

scratch_store_short_d16_hi off, a183, s21 offset:-2571 sc1
// CHECK: scratch_store_short_d16_hi off, a183, s21 offset:-2571 sc1 ; encoding: [0xf5,0x55,0x6c,0xde,0x00,0xb7,0x95,0x00]

SCRATCH_STORE_SHORT_D16_HI off, a26, off
// CHECK: scratch_store_short_d16_hi off, a26, off ; encoding: [0x00,0x40,0x6c,0xdc,0x00,0x1a,0xff,0x00]

s_absdiff_i32 s5, s25, s80
// CHECK: s_absdiff_i32 s5, s25, s80 ; encoding: [0x19,0x50,0x05,0x95]

s_add_u32 [s53], s66, 256
// CHECK: s_add_u32 s53, s66, 0x100 ; encoding: [0x42,0xff,0x35,0x80,0x00,0x01,0x00,0x00]

s_and_b32 s85, 3, s22
// CHECK: s_and_b32 s85, 3, s22 ; encoding: [0x83,0x16,0x55,0x86]

s_and_b64 s[44:45], s[2:3], s[4:5]
// CHECK: s_and_b64 s[44:45], s[2:3], s[4:5] ; encoding: [0x02,0x04,0xac,0x86]

s_and_saveexec_b64 s[38:39], s[56:57]
// CHECK: s_and_saveexec_b64 s[38:39], s[56:57] ; encoding: [0x38,0x20,0xa6,0xbe]

s_ashr_i32 s0, s1, [s61]
// CHECK: s_ashr_i32 s0, s1, s61 ; encoding: [0x01,0x3d,0x00,0x90]

s_atomic_add s63, s[2:3], s98 offset:0x0
// CHECK: s_atomic_add s63, s[2:3], s98 offset:0x0 ; encoding: [0xc1,0x4f,0x0a,0xc2,0x00,0x00,0x00,0xc4]

s_atomic_add s83, s[2:3], s100
// CHECK: s_atomic_add s83, s[2:3], s100 ; encoding: [0xc1,0x14,0x08,0xc2,0x64,0x00,0x00,0x00]

s_atomic_and_x2 s[4:5], s[2:3], s4
// CHECK: s_atomic_and_x2 s[4:5], s[2:3], s4 ; encoding: [0x01,0x01,0xa0,0xc2,0x04,0x00,0x00,0x00]

s_atomic_dec s16, s[0:1], ttmp13
// CHECK: s_atomic_dec s16, s[0:1], ttmp13 ; encoding: [0x00,0x04,0x30,0xc2,0x79,0x00,0x00,0x00]

s_atomic_dec s96, s[28:29], s31
// CHECK: s_atomic_dec s96, s[28:29], s31 ; encoding: [0x0e,0x18,0x30,0xc2,0x1f,0x00,0x00,0x00]

s_atomic_dec_x2 [vcc], ttmp[4:5], s24
// CHECK: s_atomic_dec_x2 vcc, ttmp[4:5], s24 ; encoding: [0xb8,0x1a,0xb0,0xc2,0x18,0x00,0x00,0x00]

s_atomic_inc_x2 s[70:71], s[22:23], s98
// CHECK: s_atomic_inc_x2 s[70:71], s[22:23], s98 ; encoding: [0x8b,0x11,0xac,0xc2,0x62,0x00,0x00,0x00]

s_atomic_or_x2 s[22:23], s[90:91], s68
// CHECK: s_atomic_or_x2 s[22:23], s[90:91], s68 ; encoding: [0xad,0x05,0xa4,0xc2,0x44,0x00,0x00,0x00]

s_atomic_smax s23, s[80:81], s4
// CHECK: s_atomic_smax s23, s[80:81], s4 ; encoding: [0xe8,0x05,0x18,0xc2,0x04,0x00,0x00,0x00]

s_atomic_smin s61, s[38:39], s42
// CHECK: s_atomic_smin s61, s[38:39], s42 ; encoding: [0x53,0x0f,0x10,0xc2,0x2a,0x00,0x00,0x00]

s_atomic_smin_x2 s[76:77], s[90:91], 0x0
// CHECK: s_atomic_smin_x2 s[76:77], s[90:91], 0x0 ; encoding: [0x2d,0x13,0x92,0xc2,0x00,0x00,0x00,0x00]

s_atomic_sub_x2 s[28:29], ttmp[8:9], s65
// CHECK: s_atomic_sub_x2 s[28:29], ttmp[8:9], s65 ; encoding: [0x3a,0x07,0x8c,0xc2,0x41,0x00,0x00,0x00]

s_atomic_sub_x2 s[36:37], s[84:85], exec_lo
// CHECK: s_atomic_sub_x2 s[36:37], s[84:85], exec_lo ; encoding: [0x2a,0x09,0x8c,0xc2,0x7e,0x00,0x00,0x00]

s_atomic_sub_x2 s[60:61], s[20:21], s60 offset:2281
// CHECK: s_atomic_sub_x2 s[60:61], s[20:21], s60 offset:0x8e9 ; encoding: [0x0a,0x4f,0x8e,0xc2,0xe9,0x08,0x00,0x78]

s_atomic_swap s40, s[26:27], s4
// CHECK: s_atomic_swap s40, s[26:27], s4 ; encoding: [0x0d,0x0a,0x00,0xc2,0x04,0x00,0x00,0x00]

s_atomic_swap_x2 s[22:23], s[20:21], s71
// CHECK: s_atomic_swap_x2 s[22:23], s[20:21], s71 ; encoding: [0x8a,0x05,0x80,0xc2,0x47,0x00,0x00,0x00]

s_atomic_swap_x2 s[34:35], s[86:87], s4 glc
// CHECK: s_atomic_swap_x2 s[34:35], s[86:87], s4 glc ; encoding: [0xab,0x08,0x81,0xc2,0x04,0x00,0x00,0x00]

S_ATOMIC_UMAX s25, s[26:27], s44
// CHECK: s_atomic_umax s25, s[26:27], s44 ; encoding: [0x4d,0x06,0x1c,0xc2,0x2c,0x00,0x00,0x00]

s_atomic_umax_x2 s[68:69], s[0:1], s16 offset:3329
// CHECK: s_atomic_umax_x2 s[68:69], s[0:1], s16 offset:0xd01 ; encoding: [0x00,0x51,0x9e,0xc2,0x01,0x0d,0x00,0x20]

s_atomic_umin s1, ttmp[4:5], -3
// CHECK: s_atomic_umin s1, ttmp[4:5], -0x3 ; encoding: [0x78,0x00,0x16,0xc2,0xfd,0xff,0x1f,0x00]

s_atomic_umin_x2 s[36:37], s[82:83], s71
// CHECK: s_atomic_umin_x2 s[36:37], s[82:83], s71 ; encoding: [0x29,0x09,0x94,0xc2,0x47,0x00,0x00,0x00]

s_bcnt1_i32_b64 s86, s[2:3],
// CHECK: s_bcnt1_i32_b64 s86, s[2:3] ; encoding: [0x02,0x0d,0xd6,0xbe]

s_bfe_u32 s0, s12, 40
// CHECK: s_bfe_u32 s0, s12, 40 ; encoding: [0x0c,0xa8,0x80,0x92]

s_bfe_u32 s93, s1, s50
// CHECK: s_bfe_u32 s93, s1, s50 ; encoding: [0x01,0x32,0xdd,0x92]

s_bitcmp0_b32 s31, s62
// CHECK: s_bitcmp0_b32 s31, s62 ; encoding: [0x1f,0x3e,0x0c,0xbf]

s_bitcmp0_b64 s[98:99], s87
// CHECK: s_bitcmp0_b64 s[98:99], s87 ; encoding: [0x62,0x57,0x0e,0xbf]

s_bitcmp1_b32 s0,s1
// CHECK: s_bitcmp1_b32 s0, s1 ; encoding: [0x00,0x01,0x0d,0xbf]

s_bitcmp1_b32 s[(0x1e):2*30/2], -3
// CHECK: s_bitcmp1_b32 s30, -3 ; encoding: [0x1e,0xc3,0x0d,0xbf]

s_bitcmp1_b64 s[50:51], s44
// CHECK: s_bitcmp1_b64 s[50:51], s44 ; encoding: [0x32,0x2c,0x0f,0xbf]

s_bitreplicate_b64_b32 s[46:47], s69
// CHECK: s_bitreplicate_b64_b32 s[46:47], s69 ; encoding: [0x45,0x37,0xae,0xbe]

s_bitset0_b32 s25, s99
// CHECK: s_bitset0_b32 s25, s99 ; encoding: [0x63,0x18,0x99,0xbe]

s_buffer_atomic_cmpswap_x2 s[76:79], s[4:7], s56 offset:0x0 glc
// CHECK: s_buffer_atomic_cmpswap_x2 s[76:79], s[4:7], s56 offset:0x0 glc ; encoding: [0x02,0x53,0x87,0xc1,0x00,0x00,0x00,0x70]

s_buffer_atomic_inc s75, s[0:3], s54
// CHECK: s_buffer_atomic_inc s75, s[0:3], s54 ; encoding: [0xc0,0x12,0x2c,0xc1,0x36,0x00,0x00,0x00]

s_buffer_atomic_inc_x2 s[46:47], s[84:87], s[43:43] offset:0x0
// CHECK: s_buffer_atomic_inc_x2 s[46:47], s[84:87], s43 offset:0x0 ; encoding: [0xaa,0x4b,0xae,0xc1,0x00,0x00,0x00,0x56]

s_buffer_atomic_inc_x2 s[78:79], s[68:71], s34 offset:0x90c27
// CHECK: s_buffer_atomic_inc_x2 s[78:79], s[68:71], s34 offset:0x90c27 ; encoding: [0xa2,0x53,0xae,0xc1,0x27,0x0c,0x09,0x44]

s_buffer_atomic_smax_x2 s[28:29], s[76:79], s8
// CHECK: s_buffer_atomic_smax_x2 s[28:29], s[76:79], s8 ; encoding: [0x26,0x07,0x98,0xc1,0x08,0x00,0x00,0x00]

s_buffer_atomic_smin_x2 s[44:45], s[0:3], s74 offset:0x3d7
// CHECK: s_buffer_atomic_smin_x2 s[44:45], s[0:3], s74 offset:0x3d7 ; encoding: [0x00,0x4b,0x92,0xc1,0xd7,0x03,0x00,0x94]

s_buffer_atomic_sub s88, ttmp[8:11], s[8:8] offset:0xb5448
// CHECK: s_buffer_atomic_sub s88, ttmp[8:11], s8 offset:0xb5448 ; encoding: [0x3a,0x56,0x0e,0xc1,0x48,0x54,0x0b,0x10]

s_buffer_atomic_sub_x2 s[4:5], s[32:35], s80
// CHECK: s_buffer_atomic_sub_x2 s[4:5], s[32:35], s80 ; encoding: [0x10,0x01,0x8c,0xc1,0x50,0x00,0x00,0x00]

s_buffer_atomic_sub_x2 s[58:59], ttmp[8:11], 0x0
// CHECK: s_buffer_atomic_sub_x2 s[58:59], ttmp[8:11], 0x0 ; encoding: [0xba,0x0e,0x8e,0xc1,0x00,0x00,0x00,0x00]

s_buffer_atomic_swap_x2_e32 s[26:27], ttmp[4:7], 0x0
// CHECK: s_buffer_atomic_swap_x2 s[26:27], ttmp[4:7], 0x0 ; encoding: [0xb8,0x06,0x82,0xc1,0x00,0x00,0x00,0x00]

s_buffer_atomic_swap_x2_e32 s[74:75], s[4:7], s91
// CHECK: s_buffer_atomic_swap_x2 s[74:75], s[4:7], s91 ; encoding: [0x82,0x12,0x80,0xc1,0x5b,0x00,0x00,0x00]

s_buffer_atomic_umin_x2 s[56:57], s[4:7], s12 offset:0xe66c8
// CHECK: s_buffer_atomic_umin_x2 s[56:57], s[4:7], s12 offset:0xe66c8 ; encoding: [0x02,0x4e,0x96,0xc1,0xc8,0x66,0x0e,0x18]

s_buffer_atomic_xor s73, s[80:83], s49
// CHECK: s_buffer_atomic_xor s73, s[80:83], s49 ; encoding: [0x68,0x12,0x28,0xc1,0x31,0x00,0x00,0x00]

s_buffer_load_dword s77, s[44:47], m0 offset:3795
// CHECK: s_buffer_load_dword s77, s[44:47], m0 offset:0xed3 ; encoding: [0x56,0x53,0x22,0xc0,0xd3,0x0e,0x00,0xf8]

s_buffer_load_dwordx2 s[88:89], s[92:95] s8 offset:0x0
// CHECK: s_buffer_load_dwordx2 s[88:89], s[92:95], s8 offset:0x0 ; encoding: [0x2e,0x56,0x26,0xc0,0x00,0x00,0x00,0x10]

s_buffer_load_dwordx4 s[0:3], s[0:3], m0 offset:2366
// CHECK: s_buffer_load_dwordx4 s[0:3], s[0:3], m0 offset:0x93e ; encoding: [0x00,0x40,0x2a,0xc0,0x3e,0x09,0x00,0xf8]

s_buffer_store_dword s26, s[4:7], s[58:58]
// CHECK: s_buffer_store_dword s26, s[4:7], s58 ; encoding: [0x82,0x06,0x60,0xc0,0x3a,0x00,0x00,0x00]

s_buffer_store_dwordx4 s[60:63], s[4:7], s8
// CHECK: s_buffer_store_dwordx4 s[60:63], s[4:7], s8 ; encoding: [0x02,0x0f,0x68,0xc0,0x08,0x00,0x00,0x00]

s_cbranch_cdbgsys_and_user 0
// CHECK: s_cbranch_cdbgsys_and_user 0 ; encoding: [0x00,0x00,0x9a,0xbf]

s_cbranch_execnz 127
// CHECK: s_cbranch_execnz 127 ; encoding: [0x7f,0x00,0x89,0xbf]

s_cmovk_i32 s24, 0xbc00
// CHECK: s_cmovk_i32 s24, 0xbc00 ; encoding: [0x00,0xbc,0x98,0xb0]

s_cmov_b32 s[81], s90
// CHECK: s_cmov_b32 s81, s90 ; encoding: [0x5a,0x02,0xd1,0xbe]

s_cmov_b64 s[2:3], s[32:33]
// CHECK: s_cmov_b64 s[2:3], s[32:33] ; encoding: [0x20,0x03,0x82,0xbe]

s_cmpk_gt_u32 s22  0x0
// CHECK: s_cmpk_gt_u32 s22, 0x0 ; encoding: [0x00,0x00,0x16,0xb5]

s_cmp_eq_u32 s[(0):2*0/2], s19
// CHECK: s_cmp_eq_u32 s0, s19 ; encoding: [0x00,0x13,0x06,0xbf]

s_cmp_ge_i32 s[(0x43):2*67/2], s32
// CHECK: s_cmp_ge_i32 s67, s32 ; encoding: [0x43,0x20,0x03,0xbf]

s_cmp_gt_i32 s[ 29 : 29+1-1 ], s1
// CHECK: s_cmp_gt_i32 s29, s1 ; encoding: [0x1d,0x01,0x02,0xbf]

s_cmp_gt_i32 ttmp0, s38
// CHECK: s_cmp_gt_i32 ttmp0, s38 ; encoding: [0x6c,0x26,0x02,0xbf]

s_cmp_gt_u32 s66, s66
// CHECK: s_cmp_gt_u32 s66, s66 ; encoding: [0x42,0x42,0x08,0xbf]

s_dcache_discard s[32:33], s23 offset:-0x24bd0
// CHECK: s_dcache_discard s[32:33], s23 offset:-0x24bd0 ; encoding: [0x10,0x40,0xa2,0xc0,0x30,0xb4,0x1d,0x2e]

s_dcache_discard s[48:49], s95
// CHECK: s_dcache_discard s[48:49], s95 ; encoding: [0x18,0x00,0xa0,0xc0,0x5f,0x00,0x00,0x00]

s_endpgm
// CHECK: s_endpgm ; encoding: [0x00,0x00,0x81,0xbf]

s_endpgm 4095
// CHECK: s_endpgm 4095 ; encoding: [0xff,0x0f,0x81,0xbf]

s_ff1_i32_b32 s27, s39
// CHECK: s_ff1_i32_b32 s27, s39 ; encoding: [0x27,0x10,0x9b,0xbe]

s_ff1_i32_b64 s14, s[14:15]
// CHECK: s_ff1_i32_b64 s14, s[14:15] ; encoding: [0x0e,0x11,0x8e,0xbe]

s_getreg_b32 s17, hwreg(2)
// CHECK: s_getreg_b32 s17, hwreg(HW_REG_STATUS) ; encoding: [0x02,0xf8,0x91,0xb8]

s_getreg_b32 s8 , hwreg(HW_REG_GPR_ALLOC, 9, 1)
// CHECK: s_getreg_b32 s8, hwreg(HW_REG_GPR_ALLOC, 9, 1) ; encoding: [0x45,0x02,0x88,0xb8]

s_icache_inv
// CHECK: s_icache_inv ; encoding: [0x00,0x00,0x93,0xbf]

s_load_dword s53, s[38:39], m0
// CHECK: s_load_dword s53, s[38:39], m0 ; encoding: [0x53,0x0d,0x00,0xc0,0x7c,0x00,0x00,0x00]

s_load_dwordx4 s[40:43], s[82:83], 1438
// CHECK: s_load_dwordx4 s[40:43], s[82:83], 0x59e ; encoding: [0x29,0x0a,0x0a,0xc0,0x9e,0x05,0x00,0x00]

s_lshl4_add_u32 s42, s2, 0X1F
// CHECK: s_lshl4_add_u32 s42, s2, 31 ; encoding: [0x02,0x9f,0xaa,0x98]

s_lshl_b32 s64, s67, s52
// CHECK: s_lshl_b32 s64, s67, s52 ; encoding: [0x43,0x34,0x40,0x8e]

s_lshl_b64 s[88:89], s[60:61], s86
// CHECK: s_lshl_b64 s[88:89], s[60:61], s86 ; encoding: [0x3c,0x56,0xd8,0x8e]

s_lshr_b32 s56, s1, s81
// CHECK: s_lshr_b32 s56, s1, s81 ; encoding: [0x01,0x51,0x38,0x8f]

s_memrealtime s[10:11]
// CHECK: s_memrealtime s[10:11] ; encoding: [0x80,0x02,0x94,0xc0,0x00,0x00,0x00,0x00]

s_min_u32 s97  0 , s46
// CHECK: s_min_u32 s97, 0, s46 ; encoding: [0x80,0x2e,0xe1,0x83]

s_movk_i32 s48, 0x0
// CHECK: s_movk_i32 s48, 0x0 ; encoding: [0x00,0x00,0x30,0xb0]

s_mulk_i32 s0, 0x0
// CHECK: s_mulk_i32 s0, 0x0 ; encoding: [0x00,0x00,0x80,0xb7]

s_nor_b32 s0, s35, s9
// CHECK: s_nor_b32 s0, s35, s9 ; encoding: [0x23,0x09,0x00,0x8c]

s_nor_b32 s23, s50, s23
// CHECK: s_nor_b32 s23, s50, s23 ; encoding: [0x32,0x17,0x17,0x8c]

s_nor_b32 s3, s78, 15
// CHECK: s_nor_b32 s3, s78, 15 ; encoding: [0x4e,0x8f,0x03,0x8c]

s_nor_saveexec_b64 s[26:27], s[74:75]
// CHECK: s_nor_saveexec_b64 s[26:27], s[74:75] ; encoding: [0x4a,0x26,0x9a,0xbe]

s_orn2_saveexec_b64 s[40:41], s[2:3]
// CHECK: s_orn2_saveexec_b64 s[40:41], s[2:3] ; encoding: [0x02,0x24,0xa8,0xbe]

s_or_b32 s97, [s46], s62
// CHECK: s_or_b32 s97, s46, s62 ; encoding: [0x2e,0x3e,0x61,0x87]

s_pack_hh_b32_b16 s42, s80, s2
// CHECK: s_pack_hh_b32_b16 s42, s80, s2 ; encoding: [0x50,0x02,0x2a,0x9a]

s_quadmask_b32 s33, s1
// CHECK: s_quadmask_b32 s33, s1 ; encoding: [0x01,0x28,0xa1,0xbe]

s_scratch_load_dwordx4 s[64:67], s[4:5], s[ 48 : 48+1-1 ] offset:-0xb966f
// CHECK: s_scratch_load_dwordx4 s[64:67], s[4:5], s48 offset:-0xb966f ; encoding: [0x02,0x50,0x1e,0xc0,0x91,0x69,0x14,0x60]

s_scratch_load_dwordx4 ttmp[8:11], s[10:11]
// CHECK: s_scratch_load_dwordx4 ttmp[8:11], s[10:11], 0x0 ; encoding: [0x05,0x1d,0x1e,0xc0,0x00,0x00,0x00,0x00]

s_sendmsg sendmsg(11, 5, 1)
// CHECK: s_sendmsg sendmsg(11, 5, 1) ; encoding: [0x5b,0x01,0x90,0xbf]

s_setpc_b64 s[92:93]
// CHECK: s_setpc_b64 s[92:93] ; encoding: [0x5c,0x1d,0x80,0xbe]

s_setprio -7
// CHECK: s_setprio -7 ; encoding: [0xf9,0xff,0x8f,0xbf]

s_setreg_imm32_b32 hwreg(HW_REG_STATUS, 18, 28), 0x0629e4fe
// CHECK: s_setreg_imm32_b32 hwreg(HW_REG_STATUS, 18, 28), 0x629e4fe ; encoding: [0x82,0xdc,0x00,0xba,0xfe,0xe4,0x29,0x06]

s_store_dwordx2 s[28:29], s[54:55], s16
// CHECK: s_store_dwordx2 s[28:29], s[54:55], s16 ; encoding: [0x1b,0x07,0x44,0xc0,0x10,0x00,0x00,0x00]

s_sub_i32 s87, s98, s91
// CHECK: s_sub_i32 s87, s98, s91 ; encoding: [0x62,0x5b,0xd7,0x81]

s_trap 0
// CHECK: s_trap 0 ; encoding: [0x00,0x00,0x92,0xbf]

s_waitcnt -21784
// CHECK: s_waitcnt vmcnt(40) expcnt(6) lgkmcnt(10) ; encoding: [0xe8,0xaa,0x8c,0xbf]

s_xnor_b32 s77, s77, s45
// CHECK: s_xnor_b32 s77, s77, s45 ; encoding: [0x4d,0x2d,0x4d,0x8d]

s_xnor_b32 s92, s1, s0
// CHECK: s_xnor_b32 s92, s1, s0 ; encoding: [0x01,0x00,0x5c,0x8d]

s_xnor_saveexec_b64 s[0:1], s[18:19]
// CHECK: s_xnor_saveexec_b64 s[0:1], s[18:19] ; encoding: [0x12,0x27,0x80,0xbe]

s_xnor_saveexec_b64 s[70:71],s[24:25]
// CHECK: s_xnor_saveexec_b64 s[70:71], s[24:25] ; encoding: [0x18,0x27,0xc6,0xbe]

s_xor_b64 s[6:7], s[0:1], -7
// CHECK: s_xor_b64 s[6:7], s[0:1], -7 ; encoding: [0x00,0xc7,0x86,0x88]

tbuffer_load_format_d16_xyzw v[90:91], off, s[96:99], nfmt:6, dfmt:3 0
// CHECK: tbuffer_load_format_d16_xyzw v[90:91], off, s[96:99], 0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_RESERVED_6] ; encoding: [0x00,0x80,0x1d,0xeb,0x00,0x5a,0x18,0x80]

tbuffer_load_format_x a86, off, s[0:3], s9
// CHECK: tbuffer_load_format_x a86, off, s[0:3], s9 ; encoding: [0x00,0x00,0x08,0xe8,0x00,0x56,0x80,0x09]

tbuffer_store_format_d16_x v201, v201, s[48:51], nfmt:1, dfmt:12, s3 idxen sc1
// CHECK: tbuffer_store_format_d16_x v201, v201, s[48:51], s3 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SNORM] idxen sc1 ; encoding: [0x00,0x20,0xe6,0xe8,0xc9,0xc9,0x2c,0x03]

tbuffer_store_format_d16_x v214 v250,s[ 64 : 64+4-1 ], s1 offen, offset:2745 sc0
// CHECK: tbuffer_store_format_d16_x v214, v250, s[64:67], s1 offen offset:2745 sc0 ; encoding: [0xb9,0x5a,0x0e,0xe8,0xfa,0xd6,0x10,0x01]

tbuffer_store_format_d16_x v98, off, s[32:35], s64 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM] offset:554 sc1
// CHECK: tbuffer_store_format_d16_x v98, off, s[32:35], s64 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM] offset:554 sc1 ; encoding: [0x2a,0x02,0xce,0xe8,0x00,0x62,0x28,0x40]

tbuffer_store_format_d16_xy v10, off, s[32:35], nfmt:7 m0
// CHECK: tbuffer_store_format_d16_xy v10, off, s[32:35], m0 format:[BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x80,0x8e,0xeb,0x00,0x0a,0x08,0x7c]

tbuffer_store_format_d16_xyzw v[96:97], v[240:241], s[0:3], dfmt:4, m0 idxen offen
// CHECK: tbuffer_store_format_d16_xyzw v[96:97], v[240:241], s[0:3], m0 format:[BUF_DATA_FORMAT_32] idxen offen ; encoding: [0x00,0xb0,0x27,0xe8,0xf0,0x60,0x00,0x7c]

tbuffer_store_format_xy a[52:53], off, s[32:35], dfmt:7, nfmt:6 s3 nt
// CHECK: tbuffer_store_format_xy a[52:53], off, s[32:35], s3 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_RESERVED_6] nt ; encoding: [0x00,0x80,0x3a,0xeb,0x00,0x34,0xc8,0x03]

v_accvgpr_read v244, a0
// CHECK: v_accvgpr_read_b32 v244, a0 ; encoding: [0xf4,0x40,0xd8,0xd3,0x00,0x01,0x00,0x18]

v_addc_co_u32 v120, vcc, v168, v[(0x18):2*24/2], vcc dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_addc_co_u32_sdwa v120, vcc, v168, v24, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x30,0xf0,0x38,0xa8,0x16,0x06,0x06]

v_add_co_u32 v64, vcc, v56, v6 row_newbcast:0 row_mask:1 bank_mask:0xf
// CHECK: v_add_co_u32_dpp v64, vcc, v56, v6 row_newbcast:0 row_mask:0x1 bank_mask:0xf ; encoding: [0xfa,0x0c,0x80,0x32,0x38,0x50,0x01,0x1f]

v_add_co_u32_e64 v107, s[10:11], v1, v217
// CHECK: v_add_co_u32_e64 v107, s[10:11], v1, v217 ; encoding: [0x6b,0x0a,0x19,0xd1,0x01,0xb3,0x03,0x00]

v_add_co_u32_e64 v8, s[84:85], v182, v104
// CHECK: v_add_co_u32_e64 v8, s[84:85], v182, v104 ; encoding: [0x08,0x54,0x19,0xd1,0xb6,0xd1,0x02,0x00]

v_add_f16 v108, v246, v211 clamp dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:WORD_1
// CHECK: v_add_f16_sdwa v108, v246, v211 clamp dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:WORD_1 ; encoding: [0xf9,0xa6,0xd9,0x3e,0xf6,0x2b,0x06,0x05]

v_add_f16 v61, v1, |v99|
// CHECK: v_add_f16_e64 v61, v1, |v99| ; encoding: [0x3d,0x02,0x1f,0xd1,0x01,0xc7,0x02,0x00]

v_add_f16_e32 v190, v117, v119
// CHECK: v_add_f16_e32 v190, v117, v119 ; encoding: [0x75,0xef,0x7c,0x3f]

v_add_f16_e64 v55, v230, v38
// CHECK: v_add_f16_e64 v55, v230, v38 ; encoding: [0x37,0x00,0x1f,0xd1,0xe6,0x4d,0x02,0x00]

v_add_f16_sdwa v177, v177, v230 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_f16_sdwa v177, v177, v230 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xcc,0x63,0x3f,0xb1,0x16,0x06,0x06]

v_add_f32_sdwa v179, v[ 101 : 101+1-1 ], |v1| dst_sel:DWORD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_f32_sdwa v179, v101, |v1| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x66,0x03,0x65,0x16,0x06,0x26]

v_add_i16 v254, v1, (1)
// CHECK: v_add_i16 v254, v1, 1 ; encoding: [0xfe,0x00,0x9e,0xd2,0x01,0x03,0x01,0x00]

v_add_i16 v63, v182, v203
// CHECK: v_add_i16 v63, v182, v203 ; encoding: [0x3f,0x00,0x9e,0xd2,0xb6,0x97,0x03,0x00]

v_add_u16 v143 v171 , [v5],clamp
// CHECK: v_add_u16_e64 v143, v171, v5 clamp ; encoding: [0x8f,0x80,0x26,0xd1,0xab,0x0b,0x02,0x00]

v_add_u16_e32 v212, v118, v63
// CHECK: v_add_u16_e32 v212, v118, v63 ; encoding: [0x76,0x7f,0xa8,0x4d]

v_bfe_i32 v87 v255  [v172] v105
// CHECK: v_bfe_i32 v87, v255, v172, v105 ; encoding: [0x57,0x00,0xc9,0xd1,0xff,0x59,0xa7,0x05]

v_bfm_b32 v0, v202, v149
// CHECK: v_bfm_b32 v0, v202, v149 ; encoding: [0x00,0x00,0x93,0xd2,0xca,0x2b,0x03,0x00]

v_bfrev_b32 v113, v129 row_shr:12 row_mask:0x5 bank_mask:0xf
// CHECK: v_bfrev_b32_dpp v113, v129 row_shr:12 row_mask:0x5 bank_mask:0xf ; encoding: [0xfa,0x58,0xe2,0x7e,0x81,0x1c,0x01,0x5f]

v_ceil_f32_sdwa v32, |v8| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_ceil_f32_sdwa v32, |v8| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3a,0x40,0x7e,0x08,0x16,0x26,0x00]

v_cmpx_class_f32_e32 vcc, v21, v7
// CHECK: v_cmpx_class_f32_e32 vcc, v21, v7 ; encoding: [0x15,0x0f,0x22,0x7c]

v_cmpx_eq_f64_e32 vcc, v[0:1]  v[22:23]
// CHECK: v_cmpx_eq_f64_e32 vcc, v[0:1], v[22:23] ; encoding: [0x00,0x2d,0xe4,0x7c]

v_cmpx_eq_i32_sdwa s[86:87], 20, v245 src0_sel:BYTE_2 src1_sel:BYTE_1
// CHECK: v_cmpx_eq_i32_sdwa s[86:87], 20, v245 src0_sel:BYTE_2 src1_sel:BYTE_1 ; encoding: [0xf9,0xea,0xa5,0x7d,0x94,0xd6,0x82,0x01]

v_cmpx_eq_u64_e32 vcc, v[192:193], v[80:81]
// CHECK: v_cmpx_eq_u64_e32 vcc, v[192:193], v[80:81] ; encoding: [0xc0,0xa1,0xf4,0x7d]

v_cmpx_f_f16_e32 vcc, v251, v103
// CHECK: v_cmpx_f_f16_e32 vcc, v251, v103 ; encoding: [0xfb,0xcf,0x60,0x7c]

v_cmpx_f_f64_e64 s[54:55], v[248:249], -2.0
// CHECK: v_cmpx_f_f64_e64 s[54:55], v[248:249], -2.0 ; encoding: [0x36,0x00,0x70,0xd0,0xf8,0xeb,0x01,0x00]

v_cmpx_f_i32_e64 s[40:41], v53, v246
// CHECK: v_cmpx_f_i32_e64 s[40:41], v53, v246 ; encoding: [0x28,0x00,0xd0,0xd0,0x35,0xed,0x03,0x00]

v_cmpx_ge_f16_e32 vcc, v5, v136
// CHECK: v_cmpx_ge_f16_e32 vcc, v5, v136 ; encoding: [0x05,0x11,0x6d,0x7c]

v_cmpx_ge_f32 s[52:53], v245, s48
// CHECK: v_cmpx_ge_f32_e64 s[52:53], v245, s48 ; encoding: [0x34,0x00,0x56,0xd0,0xf5,0x61,0x00,0x00]

v_cmpx_ge_f64 vcc  v[126:127],v[12:13]
// CHECK: v_cmpx_ge_f64_e32 vcc, v[126:127], v[12:13] ; encoding: [0x7e,0x19,0xec,0x7c]

v_cmpx_ge_i32 vcc, v110, v15 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_i32_sdwa vcc, v110, v15 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0xac,0x7d,0x6e,0x00,0x06,0x06]

v_cmpx_ge_i32_e32 vcc, v162, v226
// CHECK: v_cmpx_ge_i32_e32 vcc, v162, v226 ; encoding: [0xa2,0xc5,0xad,0x7d]

v_cmpx_ge_u16_e32 vcc, s82, v32
// CHECK: v_cmpx_ge_u16_e32 vcc, s82, v32 ; encoding: [0x52,0x40,0x7c,0x7d]

v_cmpx_ge_u64_e32 vcc, v[160:161], v[92:93]
// CHECK: v_cmpx_ge_u64_e32 vcc, v[160:161], v[92:93] ; encoding: [0xa0,0xb9,0xfc,0x7d]

v_cmpx_gt_f32_e64 s[2:3], v169, v1
// CHECK: v_cmpx_gt_f32_e64 s[2:3], v169, v1 ; encoding: [0x02,0x00,0x54,0xd0,0xa9,0x03,0x02,0x00]

v_cmpx_gt_f64_e64 flat_scratch, v[148:149], v[2:3]
// CHECK: v_cmpx_gt_f64_e64 flat_scratch, v[148:149], v[2:3] ; encoding: [0x66,0x00,0x74,0xd0,0x94,0x05,0x02,0x00]

v_cmpx_gt_u32 s[4:5], v172, s47 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_u32_sdwa s[4:5], v172, s47 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5e,0xb8,0x7d,0xac,0x84,0x06,0x86]

v_cmpx_le_f16 s[0:1], -|v0|, -v1 src0_sel:DWORD
// CHECK: v_cmpx_le_f16_sdwa s[0:1], -|v0|, -v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x66,0x7c,0x00,0x80,0x36,0x16]

v_cmpx_le_f16_e32 vcc, v149, v1
// CHECK: v_cmpx_le_f16_e32 vcc, v149, v1 ; encoding: [0x95,0x03,0x66,0x7c]

v_cmpx_le_f32_e64 s[0:1], v104, v170
// CHECK: v_cmpx_le_f32_e64 s[0:1], v104, v170 ; encoding: [0x00,0x00,0x53,0xd0,0x68,0x55,0x03,0x00]

v_cmpx_le_i32 vcc, v184, v129
// CHECK: v_cmpx_le_i32_e32 vcc, v184, v129 ; encoding: [0xb8,0x03,0xa7,0x7d]

v_cmpx_le_u32_sdwa s[84:85] , v0,v152  src0_sel:DWORD
// CHECK: v_cmpx_le_u32_sdwa s[84:85], v0, v152 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x30,0xb7,0x7d,0x00,0xd4,0x06,0x06]

v_cmpx_lt_f16 vcc, v[198:198], v237
// CHECK: v_cmpx_lt_f16_e32 vcc, v198, v237 ; encoding: [0xc6,0xdb,0x63,0x7c]

v_cmpx_lt_i64_e32 vcc, v[206:207], v[50:51]
// CHECK: v_cmpx_lt_i64_e32 vcc, v[206:207], v[50:51] ; encoding: [0xce,0x65,0xe2,0x7d]

v_cmpx_lt_i64_e64 s[10:11], v[210:211], v[240:241]
// CHECK: v_cmpx_lt_i64_e64 s[10:11], v[210:211], v[240:241] ; encoding: [0x0a,0x00,0xf1,0xd0,0xd2,0xe1,0x03,0x00]

v_cmpx_neq_f64 vcc, v[0:1], v[246:247]
// CHECK: v_cmpx_neq_f64_e32 vcc, v[0:1], v[246:247] ; encoding: [0x00,0xed,0xfb,0x7c]

v_cmpx_ne_i32_e64 s[80:81], v244, 0xfffffff0
// CHECK: v_cmpx_ne_i32_e64 s[80:81], v244, -16 ; encoding: [0x50,0x00,0xd5,0xd0,0xf4,0xa1,0x01,0x00]

v_cmpx_ne_i64_e64 s[56:57], v[52:53], s[24:25]
// CHECK: v_cmpx_ne_i64_e64 s[56:57], v[52:53], s[24:25] ; encoding: [0x38,0x00,0xf5,0xd0,0x34,0x31,0x00,0x00]

v_cmpx_ne_u16_e64 s[72:73], v0, s71
// CHECK: v_cmpx_ne_u16_e64 s[72:73], v0, s71 ; encoding: [0x48,0x00,0xbd,0xd0,0x00,0x8f,0x00,0x00]

v_cmpx_ngt_f32 vcc, v159, v159
// CHECK: v_cmpx_ngt_f32_e32 vcc, v159, v159 ; encoding: [0x9f,0x3f,0xb7,0x7c]

v_cmpx_ngt_f64 vcc, v[242:243], v[242:243]
// CHECK: v_cmpx_ngt_f64_e32 vcc, v[242:243], v[242:243] ; encoding: [0xf2,0xe5,0xf7,0x7c]

v_cmpx_ngt_f64_e32 vcc, v[228:229], v[224:225]
// CHECK: v_cmpx_ngt_f64_e32 vcc, v[228:229], v[224:225] ; encoding: [0xe4,0xc1,0xf7,0x7c]

v_cmpx_nle_f32_e64 s[70:71], v11, v88
// CHECK: v_cmpx_nle_f32_e64 s[70:71], v11, v88 ; encoding: [0x46,0x00,0x5c,0xd0,0x0b,0xb1,0x02,0x00]

v_cmpx_nlg_f64 s[0:1], v[134:135], v[168:169]
// CHECK: v_cmpx_nlg_f64_e64 s[0:1], v[134:135], v[168:169] ; encoding: [0x00,0x00,0x7a,0xd0,0x86,0x51,0x03,0x00]

v_cmpx_nlt_f16 vcc, v[ 206 : 206+1-1 ], v153
// CHECK: v_cmpx_nlt_f16_e32 vcc, v206, v153 ; encoding: [0xce,0x33,0x7d,0x7c]

v_cmpx_nlt_f16_e32 vcc, v201, v14
// CHECK: v_cmpx_nlt_f16_e32 vcc, v201, v14 ; encoding: [0xc9,0x1d,0x7c,0x7c]

v_cmpx_nlt_f64 vcc, v[0:1], [flat_scratch_lo,flat_scratch_hi]
// CHECK: v_cmpx_nlt_f64_e64 vcc, v[0:1], flat_scratch ; encoding: [0x6a,0x00,0x7e,0xd0,0x00,0xcd,0x00,0x00]

v_cmpx_nlt_f64_e64 s[36:37], v[116:117], 4
// CHECK: v_cmpx_nlt_f64_e64 s[36:37], v[116:117], 4 ; encoding: [0x24,0x00,0x7e,0xd0,0x74,0x09,0x01,0x00]

v_cmpx_o_f32 s[24:25], v222, 13
// CHECK: v_cmpx_o_f32_e64 s[24:25], v222, 13 ; encoding: [0x18,0x00,0x57,0xd0,0xde,0x1b,0x01,0x00]

v_cmpx_o_f32 vcc v139 , v29
// CHECK: v_cmpx_o_f32_e32 vcc, v139, v29 ; encoding: [0x8b,0x3b,0xae,0x7c]

v_cmpx_o_f32_e64 s[0:1], v[0], v1
// CHECK: v_cmpx_o_f32_e64 s[0:1], v0, v1 ; encoding: [0x00,0x00,0x57,0xd0,0x00,0x03,0x02,0x00]

v_cmpx_tru_f32 vcc, v242, v152
// CHECK: v_cmpx_tru_f32_e32 vcc, v242, v152 ; encoding: [0xf2,0x31,0xbf,0x7c]

v_cmpx_t_u16_e32 vcc, s80, v34
// CHECK: v_cmpx_t_u16_e32 vcc, s80, v34 ; encoding: [0x50,0x44,0x7e,0x7d]

v_cmpx_t_u64 vcc, src_shared_limit, v[220:221]
// CHECK: v_cmpx_t_u64_e32 vcc, src_shared_limit, v[220:221] ; encoding: [0xec,0xb8,0xff,0x7d]

v_cmpx_u_f32_e32 vcc, v0, v123
// CHECK: v_cmpx_u_f32_e32 vcc, v0, v123 ; encoding: [0x00,0xf7,0xb0,0x7c]

v_cmpx_u_f64_e64 s[34:35], v[0:1], s[84:85]
// CHECK: v_cmpx_u_f64_e64 s[34:35], v[0:1], s[84:85] ; encoding: [0x22,0x00,0x78,0xd0,0x00,0xa9,0x00,0x00]

v_cmp_class_f64_e32 vcc, v[56:57], v60
// CHECK: v_cmp_class_f64_e32 vcc, v[56:57], v60 ; encoding: [0x38,0x79,0x24,0x7c]

v_cmp_eq_f32 vcc, v4, v82
// CHECK: v_cmp_eq_f32_e32 vcc, v4, v82 ; encoding: [0x04,0xa5,0x84,0x7c]

v_cmp_eq_f32_e32 vcc, v[36:36], v36
// CHECK: v_cmp_eq_f32_e32 vcc, v36, v36 ; encoding: [0x24,0x49,0x84,0x7c]

v_cmp_eq_f64_e64 s[86:87], v[2:3], v[172:173]
// CHECK: v_cmp_eq_f64_e64 s[86:87], v[2:3], v[172:173] ; encoding: [0x56,0x00,0x62,0xd0,0x02,0x59,0x03,0x00]

v_cmp_eq_i64_e32 vcc v[46:47], v[2:3]
// CHECK: v_cmp_eq_i64_e32 vcc, v[46:47], v[2:3] ; encoding: [0x2e,0x05,0xc4,0x7d]

v_cmp_eq_u16 vcc, src_private_base, v166 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmp_eq_u16_sdwa vcc, src_private_base, v166 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x4c,0x55,0x7d,0xed,0x00,0x82,0x06]

v_cmp_f_f32_e64 s[ 80 : 80+2-1 ],v0,v130
// CHECK: v_cmp_f_f32_e64 s[80:81], v0, v130 ; encoding: [0x50,0x00,0x40,0xd0,0x00,0x05,0x03,0x00]

v_cmp_f_i32_e32 vcc, v[(0):2*0/2], v92
// CHECK: v_cmp_f_i32_e32 vcc, v0, v92 ; encoding: [0x00,0xb9,0x80,0x7d]

v_cmp_f_u64 vcc, v[148:149], v[2:3]
// CHECK: v_cmp_f_u64_e32 vcc, v[148:149], v[2:3] ; encoding: [0x94,0x05,0xd0,0x7d]

v_cmp_ge_f16 s[0:1], v218, v35 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_f16_sdwa s[0:1], v218, v35 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x46,0x4c,0x7c,0xda,0x80,0x06,0x06]

v_cmp_ge_f16_sdwa vcc, v217, v199 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_f16_sdwa vcc, v217, v199 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8e,0x4d,0x7c,0xd9,0x00,0x06,0x06]

v_cmp_ge_f32 s[64:65], v64, v28 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmp_ge_f32_sdwa s[64:65], v64, v28 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x38,0x8c,0x7c,0x40,0xc0,0x06,0x01]

v_cmp_ge_i64 vcc v[(0x5c):2*93/2],v[246:247]
// CHECK: v_cmp_ge_i64_e32 vcc, v[92:93], v[246:247] ; encoding: [0x5c,0xed,0xcd,0x7d]

v_cmp_ge_u32 vcc, v68, v68
// CHECK: v_cmp_ge_u32_e32 vcc, v68, v68 ; encoding: [0x44,0x89,0x9c,0x7d]

v_cmp_ge_u32_e64 s[20:21], (1), [v1]
// CHECK: v_cmp_ge_u32_e64 s[20:21], 1, v1 ; encoding: [0x14,0x00,0xce,0xd0,0x81,0x02,0x02,0x00]

v_cmp_gt_f64_e32 vcc, v[(0x66):2*103/2], v[90:91]
// CHECK: v_cmp_gt_f64_e32 vcc, v[102:103], v[90:91] ; encoding: [0x66,0xb5,0xc8,0x7c]

v_cmp_gt_f64_e64 s[26:27], v[152:153], s[12:13] clamp
// CHECK: v_cmp_gt_f64_e64 s[26:27], v[152:153], s[12:13] clamp ; encoding: [0x1a,0x80,0x64,0xd0,0x98,0x19,0x00,0x00]

v_cmp_gt_u16_e32 vcc, v0, v201
// CHECK: v_cmp_gt_u16_e32 vcc, v0, v201 ; encoding: [0x00,0x93,0x59,0x7d]

v_cmp_gt_u32_e32 vcc, 2.0, v189
// CHECK: v_cmp_gt_u32_e32 vcc, 2.0, v189 ; encoding: [0xf4,0x7a,0x99,0x7d]

v_cmp_le_i16_sdwa s[0:1], v19, v227 src0_sel:DWORD src1_sel:WORD_0,
// CHECK: v_cmp_le_i16_sdwa s[0:1], v19, v227 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0xc6,0x47,0x7d,0x13,0x80,0x06,0x04]

v_cmp_le_i32 vcc, v106, v227
// CHECK: v_cmp_le_i32_e32 vcc, v106, v227 ; encoding: [0x6a,0xc7,0x87,0x7d]

v_cmp_le_i32_e32 vcc, v16, v55
// CHECK: v_cmp_le_i32_e32 vcc, v16, v55 ; encoding: [0x10,0x6f,0x86,0x7d]

v_cmp_le_i64_e32 vcc, v[122:123], v[78:79]
// CHECK: v_cmp_le_i64_e32 vcc, v[122:123], v[78:79] ; encoding: [0x7a,0x9d,0xc6,0x7d]

v_cmp_le_u16_e32 vcc, v177, v1
// CHECK: v_cmp_le_u16_e32 vcc, v177, v1 ; encoding: [0xb1,0x03,0x56,0x7d]

v_cmp_le_u64_e64 s[6:7], v[0:1], v[2:3]
// CHECK: v_cmp_le_u64_e64 s[6:7], v[0:1], v[2:3] ; encoding: [0x06,0x00,0xeb,0xd0,0x00,0x05,0x02,0x00]

v_cmp_le_u64_e64 s[96:97], v[0:1], v[102:103]
// CHECK: v_cmp_le_u64_e64 s[96:97], v[0:1], v[102:103] ; encoding: [0x60,0x00,0xeb,0xd0,0x00,0xcd,0x02,0x00]

v_cmp_lg_f16_e32 vcc, v0, v22
// CHECK: v_cmp_lg_f16_e32 vcc, v0, v22 ; encoding: [0x00,0x2d,0x4a,0x7c]

v_cmp_lg_f32 s[80:81], v84, -v197 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lg_f32_sdwa s[80:81], v84, -v197 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8a,0x8b,0x7c,0x54,0xd0,0x06,0x16]

v_cmp_lt_f16_e32 vcc, 21873, v180
// CHECK: v_cmp_lt_f16_e32 vcc, 0x5571, v180 ; encoding: [0xff,0x68,0x43,0x7c,0x71,0x55,0x00,0x00]

v_cmp_lt_f32 vcc, v60, v[145:145]
// CHECK: v_cmp_lt_f32_e32 vcc, v60, v145 ; encoding: [0x3c,0x23,0x83,0x7c]

v_cmp_lt_f32_e32 vcc, v160, v178
// CHECK: v_cmp_lt_f32_e32 vcc, v160, v178 ; encoding: [0xa0,0x65,0x83,0x7c]

v_cmp_lt_f32_e64 s[82:83], flat_scratch_hi, 1.00000001
// CHECK: v_cmp_lt_f32_e64 s[82:83], flat_scratch_hi, 1.0 ; encoding: [0x52,0x00,0x41,0xd0,0x67,0xe4,0x01,0x00]

v_cmp_lt_f64_e64 s[90:91], v[94:95], v[46:47] clamp
// CHECK: v_cmp_lt_f64_e64 s[90:91], v[94:95], v[46:47] clamp ; encoding: [0x5a,0x80,0x61,0xd0,0x5e,0x5d,0x02,0x00]

v_cmp_lt_i64_e32 vcc, v[20:21], v[2:3]
// CHECK: v_cmp_lt_i64_e32 vcc, v[20:21], v[2:3] ; encoding: [0x14,0x05,0xc2,0x7d]

v_cmp_lt_u16 vcc, v130, v18 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_u16_sdwa vcc, v130, v18 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x24,0x52,0x7d,0x82,0x00,0x06,0x06]

v_cmp_lt_u16_e32 vcc, v234, v252
// CHECK: v_cmp_lt_u16_e32 vcc, v234, v252 ; encoding: [0xea,0xf9,0x53,0x7d]

v_cmp_lt_u32_e32 vcc v175,v220
// CHECK: v_cmp_lt_u32_e32 vcc, v175, v220 ; encoding: [0xaf,0xb9,0x93,0x7d]

v_cmp_lt_u32_sdwa s[0:1] sext(v67) v61,src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_u32_sdwa s[0:1], sext(v67), v61 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7a,0x92,0x7d,0x43,0x80,0x0e,0x06]

v_cmp_lt_u64 vcc, scc, 1
// CHECK: v_cmp_lt_u64_e64 vcc, src_scc, 1 ; encoding: [0x6a,0x00,0xe9,0xd0,0xfd,0x02,0x01,0x00]

v_cmp_neq_f16 ttmp[12:13], v243, v172 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_neq_f16_sdwa ttmp[12:13], v243, v172 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x58,0x5b,0x7c,0xf3,0xf8,0x06,0x06]

v_cmp_neq_f16 vcc, v1, v51
// CHECK: v_cmp_neq_f16_e32 vcc, v1, v51 ; encoding: [0x01,0x67,0x5a,0x7c]

v_cmp_ne_i64 vcc, 6, v[34:35]
// CHECK: v_cmp_ne_i64_e32 vcc, 6, v[34:35] ; encoding: [0x86,0x44,0xca,0x7d]

v_cmp_ne_i64_e32 vcc, 2, v[2:3]
// CHECK: v_cmp_ne_i64_e32 vcc, 2, v[2:3] ; encoding: [0x82,0x04,0xca,0x7d]

v_cmp_ne_u32 s[66:67], xnack_mask_hi, v106
// CHECK: v_cmp_ne_u32_e64 s[66:67], xnack_mask_hi, v106 ; encoding: [0x42,0x00,0xcd,0xd0,0x69,0xd4,0x02,0x00]

v_cmp_ne_u32_e32 vcc, v53, v111
// CHECK: v_cmp_ne_u32_e32 vcc, v53, v111 ; encoding: [0x35,0xdf,0x9a,0x7d]

v_cmp_nge_f16 vcc, v166, v1
// CHECK: v_cmp_nge_f16_e32 vcc, v166, v1 ; encoding: [0xa6,0x03,0x52,0x7c]

v_cmp_nle_f32_e32 vcc, v[(0x22):2*34/2], v18
// CHECK: v_cmp_nle_f32_e32 vcc, v34, v18 ; encoding: [0x22,0x25,0x98,0x7c]

v_cmp_nlg_f16 s[0:1], s1, v80 src1_sel:DWORD
// CHECK: v_cmp_nlg_f16_sdwa s[0:1], s1, v80 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa0,0x54,0x7c,0x01,0x80,0x86,0x06]

v_cmp_nlg_f32 s[(0x5e):2*95/2], v230, v150
// CHECK: v_cmp_nlg_f32_e64 s[94:95], v230, v150 ; encoding: [0x5e,0x00,0x4a,0xd0,0xe6,0x2d,0x03,0x00]

v_cmp_nlg_f32_e64 s[96:97], v111, v137 clamp
// CHECK: v_cmp_nlg_f32_e64 s[96:97], v111, v137 clamp ; encoding: [0x60,0x80,0x4a,0xd0,0x6f,0x13,0x03,0x00]

v_cmp_nlt_f16_e32 vcc, v27, v92
// CHECK: v_cmp_nlt_f16_e32 vcc, v27, v92 ; encoding: [0x1b,0xb9,0x5c,0x7c]

v_cmp_nlt_f16_e64 s[46:47], v101, -1.0
// CHECK: v_cmp_nlt_f16_e64 s[46:47], v101, -1.0 ; encoding: [0x2e,0x00,0x2e,0xd0,0x65,0xe7,0x01,0x00]

v_cmp_nlt_f32 s[94:95], v233, v170 src1_sel:DWORD
// CHECK: v_cmp_nlt_f32_sdwa s[94:95], v233, v170 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x54,0x9d,0x7c,0xe9,0xde,0x06,0x06]

v_cmp_nlt_f32_e64 s[68:69], v32, v73 clamp
// CHECK: v_cmp_nlt_f32_e64 s[68:69], v32, v73 clamp ; encoding: [0x44,0x80,0x4e,0xd0,0x20,0x93,0x02,0x00]

v_cmp_nlt_f64 vcc, v[198:199], v[10:11]
// CHECK: v_cmp_nlt_f64_e32 vcc, v[198:199], v[10:11] ; encoding: [0xc6,0x15,0xdc,0x7c]

v_cmp_o_f16 s[30:31], v187, v196 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_o_f16_sdwa s[30:31], v187, v196 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x88,0x4f,0x7c,0xbb,0x9e,0x06,0x06]

v_cmp_o_f16_e32 vcc, v212, v52
// CHECK: v_cmp_o_f16_e32 vcc, v212, v52 ; encoding: [0xd4,0x69,0x4e,0x7c]

v_cmp_tru_f16 vcc, v226, v143
// CHECK: v_cmp_tru_f16_e32 vcc, v226, v143 ; encoding: [0xe2,0x1f,0x5f,0x7c]

v_cmp_tru_f32 vcc, [v6], v5
// CHECK: v_cmp_tru_f32_e32 vcc, v6, v5 ; encoding: [0x06,0x0b,0x9e,0x7c]

v_cmp_t_u16_e32 vcc, v1, v49
// CHECK: v_cmp_t_u16_e32 vcc, v1, v49 ; encoding: [0x01,0x63,0x5e,0x7d]

v_cmp_t_u64_e32 vcc, v[0:1], v[2:3]
// CHECK: v_cmp_t_u64_e32 vcc, v[0:1], v[2:3] ; encoding: [0x00,0x05,0xde,0x7d]

v_cmp_u_f16 vcc, v74, v74
// CHECK: v_cmp_u_f16_e32 vcc, v74, v74 ; encoding: [0x4a,0x95,0x50,0x7c]

v_cmp_u_f32 vcc, v124, v250
// CHECK: v_cmp_u_f32_e32 vcc, v124, v250 ; encoding: [0x7c,0xf5,0x91,0x7c]

v_cmp_u_f64_e32 vcc, v[32:33], v[58:59]
// CHECK: v_cmp_u_f64_e32 vcc, v[32:33], v[58:59] ; encoding: [0x20,0x75,0xd0,0x7c]

v_cndmask_b32 v250, v1, v221, vcc
// CHECK: v_cndmask_b32_e32 v250, v1, v221, vcc ; encoding: [0x01,0xbb,0xf5,0x01]

v_cos_f32_e32 v116, v116
// CHECK: v_cos_f32_e32 v116, v116 ; encoding: [0x74,0x55,0xe8,0x7e]

v_cubema_f32 v227, v138, v248, v3
// CHECK: v_cubema_f32 v227, v138, v248, v3 ; encoding: [0xe3,0x00,0xc7,0xd1,0x8a,0xf1,0x0f,0x04]

v_cvt_f16_i16 v0, v146 quad_perm:[1,1,0,0] bank_mask:0x3 bound_ctrl:1
// CHECK: v_cvt_f16_i16_dpp v0, v146 quad_perm:[1,1,0,0] row_mask:0xf bank_mask:0x3 bound_ctrl:1 ; encoding: [0xfa,0x74,0x00,0x7e,0x92,0x05,0x08,0xf3]

v_cvt_f16_u16_e64 v26, s52 mul:2
// CHECK: v_cvt_f16_u16_e64 v26, s52 mul:2 ; encoding: [0x1a,0x00,0x79,0xd1,0x34,0x00,0x00,0x08]

v_cvt_f32_bf8_sdwa v0 v59,src0_sel:DWORD
// CHECK: v_cvt_f32_bf8_sdwa v0, v59 src0_sel:DWORD ; encoding: [0xf9,0xaa,0x00,0x7e,0x3b,0x06,0x06,0x00]

v_cvt_f32_f16_dpp v84, v124 row_newbcast:0 row_mask:0xf bank_mask:0x4
// CHECK: v_cvt_f32_f16_dpp v84, v124 row_newbcast:0 row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0x16,0xa8,0x7e,0x7c,0x50,0x01,0xf4]

v_cvt_f32_f16_dpp v95, v150 row_newbcast:0 row_mask:0x9 bank_mask:0xf bound_ctrl:1
// CHECK: v_cvt_f32_f16_dpp v95, v150 row_newbcast:0 row_mask:0x9 bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x16,0xbe,0x7e,0x96,0x50,0x09,0x9f]

v_cvt_f32_f64_e32 v0, 0.1592
// CHECK: v_cvt_f32_f64_e32 v0, 0x3fc460aa ; encoding: [0xff,0x1e,0x00,0x7e,0xaa,0x60,0xc4,0x3f]

v_cvt_f32_fp8_sdwa v95, v7 src0_sel:WORD_1
// CHECK: v_cvt_f32_fp8_sdwa v95, v7 src0_sel:WORD_1 ; encoding: [0xf9,0xa8,0xbe,0x7e,0x07,0x06,0x05,0x00]

v_cvt_f32_i32_sdwa v20, v163 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_i32_sdwa v20, v163 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0a,0x28,0x7e,0xa3,0x16,0x06,0x00]

V_CVT_F32_U32 v66 v61, row_newbcast:0, row_mask:0xf, bank_mask:0xf
// CHECK: v_cvt_f32_u32_dpp v66, v61 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x0c,0x84,0x7e,0x3d,0x50,0x01,0xff]

v_cvt_f32_ubyte0_sdwa v0, ttmp0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_ubyte0_sdwa v0, ttmp0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x22,0x00,0x7e,0x6c,0x36,0x86,0x00]

v_cvt_f32_ubyte1 v218, 29 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_ubyte1_sdwa v218, 29 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x24,0xb4,0x7f,0x9d,0x14,0x86,0x00]

v_cvt_f32_ubyte1 v94, v1
// CHECK: v_cvt_f32_ubyte1_e32 v94, v1 ; encoding: [0x01,0x25,0xbc,0x7e]

v_cvt_f32_ubyte1 v[(0x39):2*57/2], v57  dst_sel:DWORD , src0_sel:DWORD
// CHECK: v_cvt_f32_ubyte1_sdwa v57, v57 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x24,0x72,0x7e,0x39,0x16,0x06,0x00]

v_cvt_f32_ubyte2 v0, v1 mul:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// CHECK: v_cvt_f32_ubyte2_sdwa v0, v1 mul:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 ; encoding: [0xf9,0x26,0x00,0x7e,0x01,0x96,0x03,0x00]

v_cvt_f64_i32 v[158:159], v184 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f64_i32_dpp v[158:159], v184 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x08,0x3c,0x7f,0xb8,0x50,0x01,0xff]

v_cvt_f64_i32_e64 v[138:139], v233
// CHECK: v_cvt_f64_i32_e64 v[138:139], v233 ; encoding: [0x8a,0x00,0x44,0xd1,0xe9,0x01,0x00,0x00]

v_cvt_norm_i16_f16_sdwa v209, s67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1
// CHECK: v_cvt_norm_i16_f16_sdwa v209, s67 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 ; encoding: [0xf9,0x9a,0xa2,0x7f,0x43,0x16,0x85,0x00]

v_cvt_off_f32_i4_dpp [v0], v1 row_newbcast:0 row_mask:0xf bank_mask:0x4
// CHECK: v_cvt_off_f32_i4_dpp v0, v1 row_newbcast:0 row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0x1c,0x00,0x7e,0x01,0x50,0x01,0xf4]

v_cvt_pknorm_u16_f32 v6, v86, v251
// CHECK: v_cvt_pknorm_u16_f32 v6, v86, v251 ; encoding: [0x06,0x00,0x95,0xd2,0x56,0xf7,0x03,0x00]

v_cvt_pk_f32_bf8_e32 v[206:207] , v0
// CHECK: v_cvt_pk_f32_bf8_e32 v[206:207], v0 ; encoding: [0x00,0xaf,0x9c,0x7f]

v_cvt_pk_u16_u32 v171, v154, v166
// CHECK: v_cvt_pk_u16_u32 v171, v154, v166 ; encoding: [0xab,0x00,0x97,0xd2,0x9a,0x4d,0x03,0x00]

v_cvt_rpi_i32_f32_sdwa v79 s100 dst_sel:DWORD  dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
// CHECK: v_cvt_rpi_i32_f32_sdwa v79, s100 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x18,0x9e,0x7e,0x64,0x16,0x84,0x00]

v_cvt_u16_f16 v53, v240 clamp
// CHECK: v_cvt_u16_f16_e64 v53, v240 clamp ; encoding: [0x35,0x80,0x7b,0xd1,0xf0,0x01,0x00,0x00]

v_cvt_u32_f32 v93, s4
// CHECK: v_cvt_u32_f32_e32 v93, s4 ; encoding: [0x04,0x0e,0xba,0x7e]

v_div_scale_f64 v[224:225], s[36:37], v[130:131], v[130:131], -v[6:7]
// CHECK: v_div_scale_f64 v[224:225], s[36:37], v[130:131], v[130:131], -v[6:7] ; encoding: [0xe0,0x24,0xe1,0xd1,0x82,0x05,0x1b,0x84]

v_dot2c_i32_i16_e32 v8, v162, v251
// CHECK: v_dot2c_i32_i16_e32 v8, v162, v251 ; encoding: [0xa2,0xf7,0x11,0x70]

v_dot4c_i32_i8 v133, v199, s63
// CHECK: v_dot4c_i32_i8_e64 v133, v199, s63 ; encoding: [0x85,0x00,0x39,0xd1,0xc7,0x7f,0x00,0x00]

v_dot4_i32_i8 v0, v197, v71, v156
// CHECK: v_dot4_i32_i8 v0, v197, v71, v156 ; encoding: [0x00,0x40,0xa8,0xd3,0xc5,0x8f,0x72,0x1e]

v_dot4_u32_u8 v13, v233, v62, s46 neg_hi:[1,0,0]
// CHECK: v_dot4_u32_u8 v13, v233, v62, s46 neg_hi:[1,0,0] ; encoding: [0x0d,0x41,0xa9,0xd3,0xe9,0x7d,0xba,0x18]

v_dot8c_i32_i4_dpp v151, v140, v160 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_dot8c_i32_i4_dpp v151, v140, v160 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x40,0x2f,0x75,0x8c,0x50,0x01,0xff]

v_dot8c_i32_i4_dpp v187, v209, v15 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_dot8c_i32_i4_dpp v187, v209, v15 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x1e,0x76,0x75,0xd1,0x50,0x01,0xff]

v_dot8_u32_u4 v11, v1, v77, v12 neg_hi:[1,0,1]
// CHECK: v_dot8_u32_u4 v11, v1, v77, v12 neg_hi:[1,0,1] ; encoding: [0x0b,0x45,0xab,0xd3,0x01,0x9b,0x32,0x1c]

v_dot8_u32_u4 v222, v1, v21, -0.5
// CHECK: v_dot8_u32_u4 v222, v1, v21, -0.5 ; encoding: [0xde,0x40,0xab,0xd3,0x01,0x2b,0xc6,0x1b]

v_exp_f16 v67,-v172, dst_sel:BYTE_1  src0_sel:BYTE_0
// CHECK: v_exp_f16_sdwa v67, -v172 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x82,0x86,0x7e,0xac,0x11,0x10,0x00]

v_exp_f16_e32 v65, v41
// CHECK: v_exp_f16_e32 v65, v41 ; encoding: [0x29,0x83,0x82,0x7e]

v_exp_f32 v210, v23
// CHECK: v_exp_f32_e32 v210, v23 ; encoding: [0x17,0x41,0xa4,0x7f]

v_ffbl_b32 v23, v[(0x91):2*145/2] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_ffbl_b32_dpp v23, v145 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x5c,0x2e,0x7e,0x91,0x50,0x01,0xff]

v_ffbl_b32_dpp v5, v129 wave_rol:1 row_mask:0xf bank_mask:0xf
// CHECK: v_ffbl_b32_dpp v5, v129 wave_rol:1 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x5c,0x0a,0x7e,0x81,0x34,0x01,0xff]

v_floor_f16 v212,v203
// CHECK: v_floor_f16_e32 v212, v203 ; encoding: [0xcb,0x89,0xa8,0x7f]

v_floor_f32 v0, v197 dst_sel:WORD_0, dst_unused:UNUSED_PRESERVE, src0_sel:DWORD
// CHECK: v_floor_f32_sdwa v0, v197 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3e,0x00,0x7e,0xc5,0x14,0x06,0x00]

v_floor_f32 v214, v159 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_floor_f32_sdwa v214, v159 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3e,0xac,0x7f,0x9f,0x16,0x06,0x00]

v_floor_f32_e32 v149, v13
// CHECK: v_floor_f32_e32 v149, v13 ; encoding: [0x0d,0x3f,0x2a,0x7f]

v_fract_f16_e64 v59, v149
// CHECK: v_fract_f16_e64 v59, v149 ; encoding: [0x3b,0x00,0x88,0xd1,0x95,0x01,0x00,0x00]

v_fract_f16_sdwa v56, v140 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// CHECK: v_fract_f16_sdwa v56, v140 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x90,0x70,0x7e,0x8c,0x16,0x01,0x00]

v_fract_f32 v122, v22 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_fract_f32_sdwa v122, v22 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x36,0xf4,0x7e,0x16,0x16,0x06,0x00]

v_fract_f64 v[14:15], v[76:77]
// CHECK: v_fract_f64_e32 v[14:15], v[76:77] ; encoding: [0x4c,0x65,0x1c,0x7e]

v_fract_f64_dpp v[0:1], v[80:81] row_newbcast:0 row_mask:0xf bank_mask:0x0
// CHECK: v_fract_f64_dpp v[0:1], v[80:81] row_newbcast:0 row_mask:0xf bank_mask:0x0 ; encoding: [0xfa,0x64,0x00,0x7e,0x50,0x50,0x01,0xf0]

v_frexp_exp_i32_f32 v131, v203 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_exp_i32_f32_dpp v131, v203 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x66,0x06,0x7f,0xcb,0x50,0x01,0xff]

v_frexp_exp_i32_f32 v239, v239
// CHECK: v_frexp_exp_i32_f32_e32 v239, v239 ; encoding: [0xef,0x67,0xde,0x7f]

v_frexp_exp_i32_f32 v30, v[ 84 : 84+1-1 ] quad_perm:[1,2,2,1] row_mask:0xf bank_mask:0x5
// CHECK: v_frexp_exp_i32_f32_dpp v30, v84 quad_perm:[1,2,2,1] row_mask:0xf bank_mask:0x5 ; encoding: [0xfa,0x66,0x3c,0x7e,0x54,0x69,0x00,0xf5]

v_frexp_mant_f64 v[80:81], v[80:81] row_newbcast:0 row_mask:0xf bank_mask:0xa
// CHECK: v_frexp_mant_f64_dpp v[80:81], v[80:81] row_newbcast:0 row_mask:0xf bank_mask:0xa ; encoding: [0xfa,0x62,0xa0,0x7e,0x50,0x50,0x01,0xfa]

v_ldexp_f16_e32 v59, 1e0, v2
// CHECK: v_ldexp_f16_e32 v59, 1.0, v2 ; encoding: [0xf2,0x04,0x76,0x66]

v_log_f16 v244, v234 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_log_f16_sdwa v244, v234 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x80,0xe8,0x7f,0xea,0x16,0x06,0x00]

v_log_f32_e64 v165, ttmp5 mul:4
// CHECK: v_log_f32_e64 v165, ttmp5 mul:4 ; encoding: [0xa5,0x00,0x61,0xd1,0x71,0x00,0x00,0x10]

v_log_legacy_f32_e64 v148, v241 div:2
// CHECK: v_log_legacy_f32_e64 v148, v241 div:2 ; encoding: [0x94,0x00,0x8c,0xd1,0xf1,0x01,0x00,0x18]

v_lshlrev_b32_dpp v50, v1, v229 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_lshlrev_b32_dpp v50, v1, v229 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xca,0x65,0x24,0x01,0x50,0x01,0xff]

v_lshlrev_b32_e32 v251, v136, v2
// CHECK: v_lshlrev_b32_e32 v251, v136, v2 ; encoding: [0x88,0x05,0xf6,0x25]

v_lshrrev_b16_dpp v0, v0, v27 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_lshrrev_b16_dpp v0, v0, v27 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x36,0x00,0x56,0x00,0x50,0x01,0xff]

v_lshrrev_b32 v0, [m0], v132 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_lshrrev_b32_sdwa v0, m0, v132 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x08,0x01,0x20,0x7c,0x06,0x86,0x06]

v_lshrrev_b32_dpp v113, v44, v1 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_lshrrev_b32_dpp v113, v44, v1 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x02,0xe2,0x20,0x2c,0x01,0x00,0xff]

v_lshrrev_b32_sdwa v23, v1, v23 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_lshrrev_b32_sdwa v23, v1, v23 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2e,0x2e,0x20,0x01,0x16,0x06,0x06]

v_mad_i32_i16 v145, v[ 220 : 220+1-1 ], v220, v9
// CHECK: v_mad_i32_i16 v145, v220, v220, v9 ; encoding: [0x91,0x00,0xf2,0xd1,0xdc,0xb9,0x27,0x04]

v_mad_u16 v54, v139, 32, v10
// CHECK: v_mad_u16 v54, v139, 32, v10 ; encoding: [0x36,0x00,0x04,0xd2,0x8b,0x41,0x29,0x04]

v_mad_u32_u16 v60, v54, v65, v173
// CHECK: v_mad_u32_u16 v60, v54, v65, v173 ; encoding: [0x3c,0x00,0xf1,0xd1,0x36,0x83,0xb6,0x06]

v_mad_u64_u32 v[220:221], s[2:3], v143, v28, v[140:141]
// CHECK: v_mad_u64_u32 v[220:221], s[2:3], v143, v28, v[140:141] ; encoding: [0xdc,0x02,0xe8,0xd1,0x8f,0x39,0x32,0x06]

v_mad_u64_u32 v[244:245], s[26:27], v95, v115, v[82:83]
// CHECK: v_mad_u64_u32 v[244:245], s[26:27], v95, v115, v[82:83] ; encoding: [0xf4,0x1a,0xe8,0xd1,0x5f,0xe7,0x4a,0x05]

v_max3_f32 v44, v220, v209, v190
// CHECK: v_max3_f32 v44, v220, v209, v190 ; encoding: [0x2c,0x00,0xd3,0xd1,0xdc,0xa3,0xfb,0x06]

v_max_f16 v0, v25, neg(|57|)
// CHECK: v_max_f16_e64 v0, v25, -|57| ; encoding: [0x00,0x02,0x2d,0xd1,0x19,0x73,0x01,0x40]

v_max_f16 v73, v225, 1.0001
// CHECK: v_max_f16_e64 v73, v225, 1.0 ; encoding: [0x49,0x00,0x2d,0xd1,0xe1,0xe5,0x01,0x00]

v_max_i16_sdwa v126, v72, v76 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_max_i16_sdwa v126, v72, v76 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x98,0xfc,0x60,0x48,0x0e,0x06,0x06]

v_max_u16_e32 v47, 1e0, v253
// CHECK: v_max_u16_e32 v47, 1.0, v253 ; encoding: [0xf2,0xfa,0x5f,0x5e]

v_med3_f16 v5, v1, v1, v132 mul:4
// CHECK: v_med3_f16 v5, v1, v1, v132 mul:4 ; encoding: [0x05,0x00,0xfa,0xd1,0x01,0x03,0x12,0x16]

v_mfma_f32_16x16x16f16 a[36:39], a[0:1], v[74:75], 9
// CHECK: v_mfma_f32_16x16x16_f16 a[36:39], a[0:1], v[74:75], 9 ; encoding: [0x24,0x80,0xcd,0xd3,0x00,0x95,0x26,0x0a]

v_mfma_f32_16x16x1_4b_f32 a[26:41], v240, v202, a[52:67] cbsz:1 /* comment */
// CHECK: v_mfma_f32_16x16x1_4b_f32 a[26:41], v240, v202, a[52:67] cbsz:1 ; encoding: [0x1a,0x81,0xc1,0xd3,0xf0,0x95,0xd3,0x04]

v_mfma_f32_16x16x32_bf8_fp8 a[10:13], v[2:3], v[180:181], a[196:199]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[10:13], v[2:3], v[180:181], a[196:199] ; encoding: [0x0a,0x80,0xf1,0xd3,0x02,0x69,0x13,0x07]

v_mfma_f32_32x32x16_fp8_fp8 a[222:237] v[200:201] v[88:89], a[80:95]
// CHECK: v_mfma_f32_32x32x16_fp8_fp8 a[222:237], v[200:201], v[88:89], a[80:95] ; encoding: [0xde,0x80,0xf7,0xd3,0xc8,0xb1,0x42,0x05]

v_mfma_f64_4x4x4_4b_f64 a[148:149], v[210:211], v[2:3], a[106:107]
// CHECK: v_mfma_f64_4x4x4_4b_f64 a[148:149], v[210:211], v[2:3], a[106:107] ; encoding: [0x94,0x80,0xef,0xd3,0xd2,0x05,0xaa,0x05]

v_mfma_i32_4x4x4_16b_i8 a[194:197], v101, v1, a[120:123] abid:6 blgp:3
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[194:197], v101, v1, a[120:123] abid:6 blgp:3 ; encoding: [0xc2,0xb0,0xd2,0xd3,0x65,0x03,0xe2,0x65]

v_min3_f16 v56, src_private_limit, v[(0x10):2*16/2], v16 mul:2,
// CHECK: v_min3_f16 v56, src_private_limit, v16, v16 mul:2 ; encoding: [0x38,0x00,0xf4,0xd1,0xee,0x20,0x42,0x0c]

v_min_f32 v8,src_private_limit v201
// CHECK: v_min_f32_e32 v8, src_private_limit, v201 ; encoding: [0xee,0x92,0x11,0x14]

v_min_f32_dpp v153, v159, v153 quad_perm:[0,3,2,2] row_mask:0xf bank_mask:0xf
// CHECK: v_min_f32_dpp v153, v159, v153 quad_perm:[0,3,2,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x32,0x33,0x15,0x9f,0xac,0x00,0xff]

v_min_i32 v188, v20,s23
// CHECK: v_min_i32_e64 v188, v20, s23 ; encoding: [0xbc,0x00,0x0c,0xd1,0x14,0x2f,0x00,0x00]

v_min_u32_dpp v104, v117, v209 quad_perm:[0,0,2,3] row_mask:0xf bank_mask:0xc
// CHECK: v_min_u32_dpp v104, v117, v209 quad_perm:[0,0,2,3] row_mask:0xf bank_mask:0xc ; encoding: [0xfa,0xa2,0xd1,0x1c,0x75,0xe0,0x00,0xfc]

v_mul_f16_dpp v207, v1, v[153] row_shl:8 row_mask:0x6 bank_mask:0xa
// CHECK: v_mul_f16_dpp v207, v1, v153 row_shl:8 row_mask:0x6 bank_mask:0xa ; encoding: [0xfa,0x32,0x9f,0x45,0x01,0x08,0x01,0x6a]

v_mul_f32 v64, v135, -11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_f32_sdwa v64, v135, -11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0x81,0x0a,0x87,0x16,0x06,0x86]

v_mul_hi_i32_i24_e32 v93, v160, v246
// CHECK: v_mul_hi_i32_i24_e32 v93, v160, v246 ; encoding: [0xa0,0xed,0xbb,0x0e]

v_mul_hi_u32_u24 v180, 0xfffffffffffffff0, v49
// CHECK: v_mul_hi_u32_u24_e32 v180, -16, v49 ; encoding: [0xd0,0x62,0x68,0x13]

v_mul_hi_u32_u24_dpp v184, v17, v149 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_mul_hi_u32_u24_dpp v184, v17, v149 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x2a,0x71,0x13,0x11,0x50,0x01,0xff]

v_mul_hi_u32_u24_sdwa v0, v112, v[135] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_hi_u32_u24_sdwa v0, v112, v135 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0e,0x01,0x12,0x70,0x16,0x06,0x06]

v_mul_hi_u32_u24_sdwa v18, v240, v240 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_mul_hi_u32_u24_sdwa v18, v240, v240 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe0,0x25,0x12,0xf0,0x13,0x06,0x06]

v_mul_i32_i24 v197, v155, v148 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_i32_i24_sdwa v197, v155, v148 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x28,0x8b,0x0d,0x9b,0x16,0x06,0x06]

v_mul_i32_i24 v65, v223, v150 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD
// CHECK: v_mul_i32_i24_sdwa v65, v223, v150 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x2c,0x83,0x0c,0xdf,0x16,0x05,0x06]

v_mul_i32_i24_sdwa v20, v9, sext(v38) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD
// CHECK: v_mul_i32_i24_sdwa v20, v9, sext(v38) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD ; encoding: [0xf9,0x4c,0x28,0x0c,0x09,0x16,0x05,0x0e]

v_mul_lo_u16 v16, v1, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_lo_u16_sdwa v16, v1, v46 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5c,0x20,0x52,0x01,0x16,0x06,0x06]

v_mul_lo_u32 v152, v185, s3
// CHECK: v_mul_lo_u32 v152, v185, s3 ; encoding: [0x98,0x00,0x85,0xd2,0xb9,0x07,0x00,0x00]

v_nop
// CHECK: v_nop ; encoding: [0x00,0x00,0x00,0x7e]

v_nop
// CHECK: v_nop ; encoding: [0x00,0x00,0x00,0x7e]

v_nop
// CHECK: v_nop ; encoding: [0x00,0x00,0x00,0x7e]

v_not_b32_dpp v[(0xf2):2*242/2], v206 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_not_b32_dpp v242, v206 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x56,0xe4,0x7f,0xce,0x50,0x01,0xff]

v_pk_add_f16 v218, v54, v45 op_sel_hi:[0,1]
// CHECK: v_pk_add_f16 v218, v54, v45 op_sel_hi:[0,1] ; encoding: [0xda,0x40,0x8f,0xd3,0x36,0x5b,0x02,0x10]

v_pk_add_f32 v[ 184 : 184+2-1 ], v[2:3], s[6:7]
// CHECK: v_pk_add_f32 v[184:185], v[2:3], s[6:7] ; encoding: [0xb8,0x40,0xb2,0xd3,0x02,0x0d,0x00,0x18]

v_pk_add_i16 v176, v237, v85
// CHECK: v_pk_add_i16 v176, v237, v85 ; encoding: [0xb0,0x40,0x82,0xd3,0xed,0xab,0x02,0x18]

v_pk_ashrrev_i16 v0, v98, 56 op_sel:[0,1] op_sel_hi:[1,0]
// CHECK: v_pk_ashrrev_i16 v0, v98, 56 op_sel:[0,1] op_sel_hi:[1,0] ; encoding: [0x00,0x50,0x86,0xd3,0x62,0x71,0x01,0x08]

v_pk_ashrrev_i16 v158, v243, v243
// CHECK: v_pk_ashrrev_i16 v158, v243, v243 ; encoding: [0x9e,0x40,0x86,0xd3,0xf3,0xe7,0x03,0x18]

v_pk_mad_i16 v122 v212 , v172 , -1
// CHECK: v_pk_mad_i16 v122, v212, v172, -1 ; encoding: [0x7a,0x40,0x80,0xd3,0xd4,0x59,0x07,0x1b]

v_pk_min_u16 v0, v1, [s85]
// CHECK: v_pk_min_u16 v0, v1, s85 ; encoding: [0x00,0x40,0x8d,0xd3,0x01,0xab,0x00,0x18]

v_pk_mul_f16 v15, v124, s2
// CHECK: v_pk_mul_f16 v15, v124, s2 ; encoding: [0x0f,0x40,0x90,0xd3,0x7c,0x05,0x00,0x18]

v_pk_mul_f32 v[0:1], v[(0x24):2*37/2], v[36:37] neg_hi:[1,0] clamp
// CHECK: v_pk_mul_f32 v[0:1], v[36:37], v[36:37] neg_hi:[1,0] clamp ; encoding: [0x00,0xc1,0xb1,0xd3,0x24,0x49,0x02,0x18]

V_PK_MUL_F32 v[88:89], v[230:231], v[ 222 : 222+2-1 ] neg_hi:[1,0] clamp
// CHECK: v_pk_mul_f32 v[88:89], v[230:231], v[222:223] neg_hi:[1,0] clamp ; encoding: [0x58,0xc1,0xb1,0xd3,0xe6,0xbd,0x03,0x18]

v_pk_sub_i16 v63, v195, v192 op_sel_hi:[1,0]
// CHECK: v_pk_sub_i16 v63, v195, v192 op_sel_hi:[1,0] ; encoding: [0x3f,0x40,0x83,0xd3,0xc3,0x81,0x03,0x08]

v_rcp_f16_e64 v227, v227
// CHECK: v_rcp_f16_e64 v227, v227 ; encoding: [0xe3,0x00,0x7d,0xd1,0xe3,0x01,0x00,0x00]

v_rcp_f32_e32 v62, -13
// CHECK: v_rcp_f32_e32 v62, -13 ; encoding: [0xcd,0x44,0x7c,0x7e]

v_rndne_f16_e32 v102, v132,
// CHECK: v_rndne_f16_e32 v102, v132 ; encoding: [0x84,0x8f,0xcc,0x7e]

v_rndne_f16_e32 v50, v117
// CHECK: v_rndne_f16_e32 v50, v117 ; encoding: [0x75,0x8f,0x64,0x7e]

v_rndne_f64_e64 v[164:165], s[56:57]
// CHECK: v_rndne_f64_e64 v[164:165], s[56:57] ; encoding: [0xa4,0x00,0x59,0xd1,0x38,0x00,0x00,0x00]

v_rsq_f32_sdwa v186, -v191 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// CHECK: v_rsq_f32_sdwa v186, -v191 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x48,0x74,0x7f,0xbf,0x0e,0x16,0x00]

v_sad_u16 v52, v138, v2, v16
// CHECK: v_sad_u16 v52, v138, v2, v16 ; encoding: [0x34,0x00,0xdb,0xd1,0x8a,0x05,0x42,0x04]

v_sat_pk_u8_i16_e32 v165, v11
// CHECK: v_sat_pk_u8_i16_e32 v165, v11 ; encoding: [0x0b,0x9f,0x4a,0x7f]

v_screen_partition_4se_b32 v254, v[11:11] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
// CHECK: v_screen_partition_4se_b32_sdwa v254, v11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 ; encoding: [0xf9,0x6e,0xfc,0x7f,0x0b,0x16,0x01,0x00]

v_smfmac_f32_16x16x64_bf8_fp8 a[232:235], v[216:217], v[2:5], v255
// CHECK: v_smfmac_f32_16x16x64_bf8_fp8 a[232:235], v[216:217], v[2:5], v255 ; encoding: [0xe8,0x80,0xf9,0xd3,0xd8,0x05,0xfe,0x07]

v_sqrt_f16_dpp v191, v197 row_ror:6 row_mask:0xf bank_mask:0xf
// CHECK: v_sqrt_f16_dpp v191, v197 row_ror:6 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x7c,0x7e,0x7f,0xc5,0x26,0x01,0xff]

v_sqrt_f64_e32 v[122:123], v[114:115]
// CHECK: v_sqrt_f64_e32 v[122:123], v[114:115] ; encoding: [0x72,0x51,0xf4,0x7e]

v_subrev_co_u32_e32 v55, vcc, v131, v67
// CHECK: v_subrev_co_u32_e32 v55, vcc, v131, v67 ; encoding: [0x83,0x87,0x6e,0x36]

v_subrev_co_u32_e64 v197, s[48:49], v104, v165
// CHECK: v_subrev_co_u32_e64 v197, s[48:49], v104, v165 ; encoding: [0xc5,0x30,0x1b,0xd1,0x68,0x4b,0x03,0x00]

v_subrev_f16 v27, [v225], v184 row_newbcast:0 row_mask:0xf bank_mask:0xc
// CHECK: v_subrev_f16_dpp v27, v225, v184 row_newbcast:0 row_mask:0xf bank_mask:0xc ; encoding: [0xfa,0x70,0x37,0x42,0xe1,0x50,0x01,0xfc]

v_subrev_f16_sdwa v35 v1, v2,div:1, dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3  src1_sel:DWORD
// CHECK: v_subrev_f16_sdwa v35, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x04,0x46,0x42,0x01,0x16,0x03,0x06]

v_subrev_f32 v73, v208, s94
// CHECK: v_subrev_f32_e64 v73, v208, s94 ; encoding: [0x49,0x00,0x03,0xd1,0xd0,0xbd,0x00,0x00]

v_subrev_u16 v191, v77, 16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subrev_u16_sdwa v191, v77, 16 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x20,0x7f,0x51,0x4d,0x16,0x06,0x86]

v_subrev_u32 v112, sext(v254), sext(v69) dst_sel:BYTE_1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_subrev_u32_sdwa v112, sext(v254), sext(v69) dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x8a,0xe0,0x6c,0xfe,0x11,0x0e,0x0e]

v_subrev_u32_dpp v253, v45, v45 quad_perm:[2,0,3,0] row_mask:0xb bank_mask:0xf
// CHECK: v_subrev_u32_dpp v253, v45, v45 quad_perm:[2,0,3,0] row_mask:0xb bank_mask:0xf ; encoding: [0xfa,0x5a,0xfa,0x6d,0x2d,0x32,0x00,0xbf]

v_subrev_u32_dpp v66, v109, v66 quad_perm:[2,0,0,0] row_mask:0x4 bank_mask:0x8
// CHECK: v_subrev_u32_dpp v66, v109, v66 quad_perm:[2,0,0,0] row_mask:0x4 bank_mask:0x8 ; encoding: [0xfa,0x84,0x84,0x6c,0x6d,0x02,0x00,0x48]

v_sub_co_u32 v133, vcc, v119, v[(0xe8):2*232/2] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_sub_co_u32_dpp v133, vcc, v119, v232 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xd0,0x0b,0x35,0x77,0x50,0x01,0xff]

v_sub_co_u32_e64 v159 , s[0:1], 1 v44
// CHECK: v_sub_co_u32_e64 v159, s[0:1], 1, v44 ; encoding: [0x9f,0x00,0x1a,0xd1,0x81,0x58,0x02,0x00]

v_sub_co_u32_e64 v93 s[42:43], v235, v134
// CHECK: v_sub_co_u32_e64 v93, s[42:43], v235, v134 ; encoding: [0x5d,0x2a,0x1a,0xd1,0xeb,0x0d,0x03,0x00]

v_sub_f32 v159, v1, |v109| row_newbcast:0 row_mask:0xf bank_mask:0x8
// CHECK: v_sub_f32_dpp v159, v1, |v109| row_newbcast:0 row_mask:0xf bank_mask:0x8 ; encoding: [0xfa,0xda,0x3e,0x05,0x01,0x50,0x81,0xf8]

v_sub_f32_sdwa v42, v1, v42 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_f32_sdwa v42, v1, v42 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x54,0x54,0x04,0x01,0x36,0x06,0x06]

v_sub_i32 v0, s34, v179 clamp
// CHECK: v_sub_i32 v0, s34, v179 clamp ; encoding: [0x00,0x80,0x9d,0xd2,0x22,0x66,0x03,0x00]

v_sub_u16 v131, v244, v29 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_sub_u16_dpp v131, v244, v29 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x3a,0x06,0x4f,0xf4,0x50,0x01,0xff]

v_sub_u16 v141 v101 v127, row_newbcast:0 bank_mask:0xf
// CHECK: v_sub_u16_dpp v141, v101, v127 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xfe,0x1a,0x4f,0x65,0x50,0x01,0xff]

v_sub_u16 v52, v79, v123
// CHECK: v_sub_u16_e32 v52, v79, v123 ; encoding: [0x4f,0xf7,0x68,0x4e]

v_sub_u16_e32 v200, v75, v58
// CHECK: v_sub_u16_e32 v200, v75, v58 ; encoding: [0x4b,0x75,0x90,0x4f]

v_sub_u32 v33, v45, v45 row_newbcast:0 bank_mask:0x4
// CHECK: v_sub_u32_dpp v33, v45, v45 row_newbcast:0 row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0x5a,0x42,0x6a,0x2d,0x50,0x01,0xf4]

v_sub_u32 v46, v46, v62 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_u32_sdwa v46, v46, v62 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7c,0x5c,0x6a,0x2e,0x0e,0x06,0x06]

v_trunc_f32_dpp v7, v191 row_newbcast:0 row_mask:0xf bank_mask:0x7
// CHECK: v_trunc_f32_dpp v7, v191 row_newbcast:0 row_mask:0xf bank_mask:0x7 ; encoding: [0xfa,0x38,0x0e,0x7e,0xbf,0x50,0x01,0xf7]

v_trunc_f32_e64 v82, v82
// CHECK: v_trunc_f32_e64 v82, v82 ; encoding: [0x52,0x00,0x5c,0xd1,0x52,0x01,0x00,0x00]

v_xnor_b32_e32 v8, v40, v[(0x2):2*2/2]
// CHECK: v_xnor_b32_e32 v8, v40, v2 ; encoding: [0x28,0x05,0x10,0x7a]
