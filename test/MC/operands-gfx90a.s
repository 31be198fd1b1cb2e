// RUN: mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -show-encoding %s | FileCheck %s
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

buffer_atomic_add_f32 a90, v[2:3], s[80:83], s4 idxen offen offset:3509
// CHECK: buffer_atomic_add_f32 a90, v[2:3], s[80:83], s4 idxen offen offset:3509 ; encoding: [0xb5,0x3d,0x34,0xe1,0x02,0x5a,0x94,0x04]

buffer_atomic_add_f32 v33, v14, s[16:19], s20 offen glc
// CHECK: buffer_atomic_add_f32 v33, v14, s[16:19], s20 offen glc ; encoding: [0x00,0x50,0x34,0xe1,0x0e,0x21,0x04,0x14]

buffer_atomic_add_x2 v[0:1], v250, s[0:3], s33 offen offset:740
// CHECK: buffer_atomic_add_x2 v[0:1], v250, s[0:3], s33 offen offset:740 ; encoding: [0xe4,0x12,0x88,0xe1,0xfa,0x00,0x00,0x21]

buffer_atomic_add_x2 v[58:59], v117, s[32:35], s63 offen scc
// CHECK: buffer_atomic_add_x2 v[58:59], v117, s[32:35], s63 offen scc ; encoding: [0x00,0x90,0x88,0xe1,0x75,0x3a,0x08,0x3f]

buffer_atomic_and v23, v133, s[16:19], s82 idxen
// CHECK: buffer_atomic_and v23, v133, s[16:19], s82 idxen ; encoding: [0x00,0x20,0x20,0xe1,0x85,0x17,0x04,0x52]

buffer_atomic_dec v88, v235, s[32:35], s64 idxen
// CHECK: buffer_atomic_dec v88, v235, s[32:35], s64 idxen ; encoding: [0x00,0x20,0x30,0xe1,0xeb,0x58,0x08,0x40]

buffer_atomic_dec_x2 a[24:25], v2, s[0:3], s5 offen
// CHECK: buffer_atomic_dec_x2 a[24:25], v2, s[0:3], s5 offen ; encoding: [0x00,0x10,0xb0,0xe1,0x02,0x18,0x80,0x05]

buffer_atomic_dec_x2 v[202:203], v84, s[80:83], s4 idxen
// CHECK: buffer_atomic_dec_x2 v[202:203], v84, s[80:83], s4 idxen ; encoding: [0x00,0x20,0xb0,0xe1,0x54,0xca,0x14,0x04]

BUFFER_ATOMIC_INC v17, off, s[80:83], s4
// CHECK: buffer_atomic_inc v17, off, s[80:83], s4 ; encoding: [0x00,0x00,0x2c,0xe1,0x00,0x11,0x14,0x04]

buffer_atomic_inc_x2 v[166:167], v2, s[64:67], s29 idxen offset:15
// CHECK: buffer_atomic_inc_x2 v[166:167], v2, s[64:67], s29 idxen offset:15 ; encoding: [0x0f,0x20,0xac,0xe1,0x02,0xa6,0x10,0x1d]

buffer_atomic_min_f64 v[10:11], off, s[80:83], s4 slc
// CHECK: buffer_atomic_min_f64 v[10:11], off, s[80:83], s4 slc ; encoding: [0x00,0x00,0x42,0xe1,0x00,0x0a,0x14,0x04]

buffer_atomic_pk_add_f16 v0, v164, s[16:19], s8 idxen noscc
// CHECK: buffer_atomic_pk_add_f16 v0, v164, s[16:19], s8 idxen ; encoding: [0x00,0x20,0x38,0xe1,0xa4,0x00,0x04,0x08]

buffer_atomic_smin_x2 v[66:67], v49, s[32:35], s28 offen offset:1770 scc
// CHECK: buffer_atomic_smin_x2 v[66:67], v49, s[32:35], s28 offen offset:1770 scc ; encoding: [0xea,0x96,0x90,0xe1,0x31,0x42,0x08,0x1c]

buffer_atomic_swap acc[ 0 : 0+1-1 ], off, s[64:67], s44 offset:606 slc scc
// CHECK: buffer_atomic_swap a0, off, s[64:67], s44 offset:606 slc scc ; encoding: [0x5e,0x82,0x02,0xe1,0x00,0x00,0x90,0x2c]

buffer_atomic_xor v124 , v[232:233], s[0:3],s42  idxen offen , glc
// CHECK: buffer_atomic_xor v124, v[232:233], s[0:3], s42 idxen offen glc ; encoding: [0x00,0x70,0x28,0xe1,0xe8,0x7c,0x00,0x2a]

buffer_load_dword off, s[96:99], s48 lds
// CHECK: buffer_load_dword off, s[96:99], s48 lds ; encoding: [0x00,0x00,0x51,0xe0,0x00,0x00,0x18,0x30]

buffer_load_dword v242  s[80:83],ttmp13 idxen,offset:2757, lds
// CHECK: buffer_load_dword v242, s[80:83], ttmp13 idxen offset:2757 lds ; encoding: [0xc5,0x2a,0x51,0xe0,0xf2,0x00,0x14,0x79]

buffer_load_dwordx3 v[16:18], off, s[96:99], s87 offset:1358
// CHECK: buffer_load_dwordx3 v[16:18], off, s[96:99], s87 offset:1358 ; encoding: [0x4e,0x05,0x58,0xe0,0x00,0x10,0x18,0x57]

buffer_load_dwordx4 v[114:117], off, ttmp[4:7], s68 offset:2514
// CHECK: buffer_load_dwordx4 v[114:117], off, ttmp[4:7], s68 offset:2514 ; encoding: [0xd2,0x09,0x5c,0xe0,0x00,0x72,0x1c,0x44]

buffer_load_format_d16_hi_x a113 v1 s[0:3]  s16  offen, offset:3161
// CHECK: buffer_load_format_d16_hi_x a113, v1, s[0:3], s16 offen offset:3161 ; encoding: [0x59,0x1c,0x98,0xe0,0x01,0x71,0x80,0x10]

buffer_load_format_d16_x a77, off, s[80:83], s4 offset:3226
// CHECK: buffer_load_format_d16_x a77, off, s[80:83], s4 offset:3226 ; encoding: [0x9a,0x0c,0x20,0xe0,0x00,0x4d,0x94,0x04]

buffer_load_format_d16_xyzw v[0:1], off, s[96:99], s[ 34 : 34+1-1 ] offset:1229
// CHECK: buffer_load_format_d16_xyzw v[0:1], off, s[96:99], s34 offset:1229 ; encoding: [0xcd,0x04,0x2c,0xe0,0x00,0x00,0x18,0x22]

buffer_load_format_x v5, s[64:67], s71 offen lds
// CHECK: buffer_load_format_x v5, s[64:67], s71 offen lds ; encoding: [0x00,0x10,0x01,0xe0,0x05,0x00,0x10,0x47]

buffer_load_format_xy a[90:91], v69, s[96:99], s4 idxen offset:506
// CHECK: buffer_load_format_xy a[90:91], v69, s[96:99], s4 idxen offset:506 ; encoding: [0xfa,0x21,0x04,0xe0,0x45,0x5a,0x98,0x04]

buffer_load_format_xy v[78:79], v[234:235], s[48:51], s8 idxen offen offset:744 glc scc noslc
// CHECK: buffer_load_format_xy v[78:79], v[234:235], s[48:51], s8 idxen offen offset:744 glc scc ; encoding: [0xe8,0xf2,0x04,0xe0,0xea,0x4e,0x0c,0x08]

buffer_load_format_xyz v[0:2], v[106:107], s[0:3], s62 idxen offen
// CHECK: buffer_load_format_xyz v[0:2], v[106:107], s[0:3], s62 idxen offen ; encoding: [0x00,0x30,0x08,0xe0,0x6a,0x00,0x00,0x3e]

buffer_load_sbyte v74, v74, s[0:3], s24 idxen offset:1704 glc scc
// CHECK: buffer_load_sbyte v74, v74, s[0:3], s24 idxen offset:1704 glc scc ; encoding: [0xa8,0xe6,0x44,0xe0,0x4a,0x4a,0x00,0x18]

buffer_load_sbyte_d16 v188, v27, s[0:3], s4 idxen offset:1168 glc scc /* comment */
// CHECK: buffer_load_sbyte_d16 v188, v27, s[0:3], s4 idxen offset:1168 glc scc ; encoding: [0x90,0xe4,0x88,0xe0,0x1b,0xbc,0x00,0x04]

buffer_load_ubyte_d16 v247, [v206,v207], ttmp[4:7], s10 idxen offen offset:668
// CHECK: buffer_load_ubyte_d16 v247, v[206:207], ttmp[4:7], s10 idxen offen offset:668 ; encoding: [0x9c,0x32,0x80,0xe0,0xce,0xf7,0x1c,0x0a]

buffer_store_byte_d16_hi a114, v[204:205], ttmp[4:7], s100 idxen offen
// CHECK: buffer_store_byte_d16_hi a114, v[204:205], ttmp[4:7], s100 idxen offen ; encoding: [0x00,0x30,0x64,0xe0,0xcc,0x72,0x9c,0x64]

BUFFER_STORE_FORMAT_D16_HI_X a80, v[206:207], s[0:3], s33 idxen offen slc
// CHECK: buffer_store_format_d16_hi_x a80, v[206:207], s[0:3], s33 idxen offen slc ; encoding: [0x00,0x30,0x9e,0xe0,0xce,0x50,0x80,0x21]

buffer_store_format_d16_xyzw a[238:239], v[148:149], s[0:3], s51 idxen offen offset:5
// CHECK: buffer_store_format_d16_xyzw a[238:239], v[148:149], s[0:3], s51 idxen offen offset:5 ; encoding: [0x05,0x30,0x3c,0xe0,0x94,0xee,0x80,0x33]

buffer_store_format_xyz a[4:6], v[4:5], s[48:51], s45 idxen offen offset:3194 slc
// CHECK: buffer_store_format_xyz a[4:6], v[4:5], s[48:51], s45 idxen offen offset:3194 slc ; encoding: [0x7a,0x3c,0x1a,0xe0,0x04,0x04,0x8c,0x2d]

buffer_store_short_d16_hi v107, v247, s[96:99], s32 offen scc
// CHECK: buffer_store_short_d16_hi v107, v247, s[96:99], s32 offen scc ; encoding: [0x00,0x90,0x6c,0xe0,0xf7,0x6b,0x18,0x20]

ds_add_rtn_u32 a43, v1, a26 offset:58181
// CHECK: ds_add_rtn_u32 a43, v1, a26 offset:58181 ; encoding: [0x45,0xe3,0x40,0xda,0x01,0x1a,0x00,0x2b]

ds_and_b32 v40, v40 offset:11894
// CHECK: ds_and_b32 v40, v40 offset:11894 ; encoding: [0x76,0x2e,0x12,0xd8,0x28,0x28,0x00,0x00]

ds_and_b64 v0, v[170:171] offset:4908
// CHECK: ds_and_b64 v0, v[170:171] offset:4908 ; encoding: [0x2c,0x13,0x92,0xd8,0x00,0xaa,0x00,0x00]

ds_cmpst_rtn_f32 v244, v82, v60, v173
// CHECK: ds_cmpst_rtn_f32 v244, v82, v60, v173 ; encoding: [0x00,0x00,0x62,0xd8,0x52,0x3c,0xad,0xf4]

ds_cmpst_rtn_f64 v[94:95], v2, v[168:169], v[194:195] offset:19202
// CHECK: ds_cmpst_rtn_f64 v[94:95], v2, v[168:169], v[194:195] offset:19202 ; encoding: [0x02,0x4b,0xe2,0xd8,0x02,0xa8,0xc2,0x5e]

ds_gws_sema_v offset:37866 gds
// CHECK: ds_gws_sema_v offset:37866 gds ; encoding: [0xea,0x93,0x35,0xd9,0x00,0x00,0x00,0x00]

ds_inc_rtn_u64 v[(0):2*1/2], v243, v[220:221] offset:61503
// CHECK: ds_inc_rtn_u64 v[0:1], v243, v[220:221] offset:61503 ; encoding: [0x3f,0xf0,0xc6,0xd8,0xf3,0xdc,0x00,0x00]

ds_inc_u32 v54, v153 offset:56278
// CHECK: ds_inc_u32 v54, v153 offset:56278 ; encoding: [0xd6,0xdb,0x06,0xd8,0x36,0x99,0x00,0x00]

ds_inc_u64 v176, v[178:179] offset:2878
// CHECK: ds_inc_u64 v176, v[178:179] offset:2878 ; encoding: [0x3e,0x0b,0x86,0xd8,0xb0,0xb2,0x00,0x00]

ds_max_i32 v47, v198 offset:39583
// CHECK: ds_max_i32 v47, v198 offset:39583 ; encoding: [0x9f,0x9a,0x0c,0xd8,0x2f,0xc6,0x00,0x00]

ds_max_rtn_i64 v[112:113], v83, [v226,v227] offset:10459
// CHECK: ds_max_rtn_i64 v[112:113], v83, v[226:227] offset:10459 ; encoding: [0xdb,0x28,0xcc,0xd8,0x53,0xe2,0x00,0x70]

ds_min_f32 v222, v157 offset:27736
// CHECK: ds_min_f32 v222, v157 offset:27736 ; encoding: [0x58,0x6c,0x24,0xd8,0xde,0x9d,0x00,0x00]

ds_min_rtn_f32 v32, v210, v209
// CHECK: ds_min_rtn_f32 v32, v210, v209 ; encoding: [0x00,0x00,0x64,0xd8,0xd2,0xd1,0x00,0x20]

ds_mskor_b32 v46, v11, v241
// CHECK: ds_mskor_b32 v46, v11, v241 ; encoding: [0x00,0x00,0x18,0xd8,0x2e,0x0b,0xf1,0x00]

ds_mskor_b64 v132, v[2:3], v[186:187]
// CHECK: ds_mskor_b64 v132, v[2:3], v[186:187] ; encoding: [0x00,0x00,0x98,0xd8,0x84,0x02,0xba,0x00]

ds_or_rtn_b32 v0, v[65:65], v23 offset:9520
// CHECK: ds_or_rtn_b32 v0, v65, v23 offset:9520 ; encoding: [0x30,0x25,0x54,0xd8,0x41,0x17,0x00,0x00]

ds_read_i8_d16_hi v76, v159 offset:33041
// CHECK: ds_read_i8_d16_hi v76, v159 offset:33041 ; encoding: [0x11,0x81,0xb2,0xd8,0x9f,0x00,0x00,0x4c]

ds_read_u8_d16 v243, [v0] offset:13313
// CHECK: ds_read_u8_d16 v243, v0 offset:13313 ; encoding: [0x01,0x34,0xac,0xd8,0x00,0x00,0x00,0xf3]

ds_swizzle_b32 v0, v71
// CHECK: ds_swizzle_b32 v0, v71 ; encoding: [0x00,0x00,0x7a,0xd8,0x47,0x00,0x00,0x00]

ds_write2_b64 v0, v[216:217], v[108:109] offset0:214 offset1:100
// CHECK: ds_write2_b64 v0, v[216:217], v[108:109] offset0:214 offset1:100 ; encoding: [0xd6,0x64,0x9c,0xd8,0x00,0xd8,0x6c,0x00]

DS_WRITE_B16 v25, v8 offset:1902
// CHECK: ds_write_b16 v25, v8 offset:1902 ; encoding: [0x6e,0x07,0x3e,0xd8,0x19,0x08,0x00,0x00]

ds_write_b64 v[148:148], v[212:213] offset:58648
// CHECK: ds_write_b64 v148, v[212:213] offset:58648 ; encoding: [0x18,0xe5,0x9a,0xd8,0x94,0xd4,0x00,0x00]

ds_xor_b32 v71, v71 offset:42205
// CHECK: ds_xor_b32 v71, v71 offset:42205 ; encoding: [0xdd,0xa4,0x16,0xd8,0x47,0x47,0x00,0x00]

flat_atomic_cmpswap v[8:9]  a[142:143] , offset:5
// CHECK: flat_atomic_cmpswap v[8:9], a[142:143] offset:5 ; encoding: [0x05,0x00,0x04,0xdd,0x08,0x8e,0x80,0x00]

flat_atomic_cmpswap_x2 [v146,v147], v[50:53]
// CHECK: flat_atomic_cmpswap_x2 v[146:147], v[50:53] ; encoding: [0x00,0x00,0x84,0xdd,0x92,0x32,0x00,0x00]

flat_atomic_smax v[148:149], a2
// CHECK: flat_atomic_smax v[148:149], a2 ; encoding: [0x00,0x00,0x18,0xdd,0x94,0x02,0x80,0x00]

flat_atomic_smin v33, v[12:13], v119 slc glc
// CHECK: flat_atomic_smin v33, v[12:13], v119 glc slc ; encoding: [0x00,0x00,0x13,0xdd,0x0c,0x77,0x00,0x21]

flat_atomic_smin v[248:249], v108
// CHECK: flat_atomic_smin v[248:249], v108 ; encoding: [0x00,0x00,0x10,0xdd,0xf8,0x6c,0x00,0x00]

flat_atomic_sub v[190:191], v254
// CHECK: flat_atomic_sub v[190:191], v254 ; encoding: [0x00,0x00,0x0c,0xdd,0xbe,0xfe,0x00,0x00]

flat_atomic_xor_x2 v[34:35], v[62:63], v[210:211] offset:2845 glc scc
// CHECK: flat_atomic_xor_x2 v[34:35], v[62:63], v[210:211] offset:2845 glc scc ; encoding: [0x1d,0x0b,0xa9,0xdf,0x3e,0xd2,0x00,0x22]

flat_atomic_xor_x2 v[50:51], a[242:243] offset:3636
// CHECK: flat_atomic_xor_x2 v[50:51], a[242:243] offset:3636 ; encoding: [0x34,0x0e,0xa8,0xdd,0x32,0xf2,0x80,0x00]

flat_load_sbyte_d16 a0, v[94:95] offset:2216
// CHECK: flat_load_sbyte_d16 a0, v[94:95] offset:2216 ; encoding: [0xa8,0x08,0x88,0xdc,0x5e,0x00,0x80,0x00]

FLAT_LOAD_UBYTE_D16_HI v205, v[154:155]
// CHECK: flat_load_ubyte_d16_hi v205, v[154:155] ; encoding: [0x00,0x00,0x84,0xdc,0x9a,0x00,0x00,0xcd]

flat_load_ushort a112, v[118:119] offset:2292,
// CHECK: flat_load_ushort a112, v[118:119] offset:2292 ; encoding: [0xf4,0x08,0x48,0xdc,0x76,0x00,0x80,0x70]

flat_load_ushort v143, v[252:253]
// CHECK: flat_load_ushort v143, v[252:253] ; encoding: [0x00,0x00,0x48,0xdc,0xfc,0x00,0x00,0x8f]

flat_store_dwordx2 v[4:5], v[236:237] offset:3299 glc slc scc
// CHECK: flat_store_dwordx2 v[4:5], v[236:237] offset:3299 glc slc scc ; encoding: [0xe3,0x0c,0x77,0xde,0x04,0xec,0x00,0x00]

global_atomic_add v104, v[90:91], v178, off glc
// CHECK: global_atomic_add v104, v[90:91], v178, off glc ; encoding: [0x00,0x80,0x09,0xdd,0x5a,0xb2,0x7f,0x68]

global_atomic_add v219, v[42:43], v84, off offset:2490 glc scc
// CHECK: global_atomic_add v219, v[42:43], v84, off offset:2490 glc scc ; encoding: [0xba,0x89,0x09,0xdf,0x2a,0x54,0x7f,0xdb]

global_atomic_add_f32 v62, v220, s[28:29] offset:54 slc
// CHECK: global_atomic_add_f32 v62, v220, s[28:29] offset:54 slc ; encoding: [0x36,0x80,0x36,0xdd,0x3e,0xdc,0x1c,0x00]

global_atomic_add_f64 v138, a[16:17], s[100:101]
// CHECK: global_atomic_add_f64 v138, a[16:17], s[100:101] ; encoding: [0x00,0x80,0x3c,0xdd,0x8a,0x10,0xe4,0x00]

global_atomic_add_f64 v[92:93], v[2:3], v[90:91], off offset:1485 glc
// CHECK: global_atomic_add_f64 v[92:93], v[2:3], v[90:91], off offset:1485 glc ; encoding: [0xcd,0x85,0x3d,0xdd,0x02,0x5a,0x7f,0x5c]

global_atomic_and v75  v75, s[62:63]
// CHECK: global_atomic_and v75, v75, s[62:63] ; encoding: [0x00,0x80,0x20,0xdd,0x4b,0x4b,0x3e,0x00]

global_atomic_cmpswap v0, v[2:3], s[34:35]
// CHECK: global_atomic_cmpswap v0, v[2:3], s[34:35] ; encoding: [0x00,0x80,0x04,0xdd,0x00,0x02,0x22,0x00]

global_atomic_cmpswap v[12:13], v[84:85], off
// CHECK: global_atomic_cmpswap v[12:13], v[84:85], off ; encoding: [0x00,0x80,0x04,0xdd,0x0c,0x54,0x7f,0x00]

global_atomic_dec v146  v[170:171], v146,off, offset:2498,glc
// CHECK: global_atomic_dec v146, v[170:171], v146, off offset:2498 glc ; encoding: [0xc2,0x89,0x31,0xdd,0xaa,0x92,0x7f,0x92]

global_atomic_dec v[142:143], a202, off
// CHECK: global_atomic_dec v[142:143], a202, off ; encoding: [0x00,0x80,0x30,0xdd,0x8e,0xca,0xff,0x00]

global_atomic_inc_x2 v[94:95], v127, v[4:5], s[2:3] glc
// CHECK: global_atomic_inc_x2 v[94:95], v127, v[4:5], s[2:3] glc ; encoding: [0x00,0x80,0xad,0xdd,0x7f,0x04,0x02,0x5e]

global_atomic_max_f64 v[166:167], v[172:173], v[156:157], off offset:3949 glc
// CHECK: global_atomic_max_f64 v[166:167], v[172:173], v[156:157], off offset:3949 glc ; encoding: [0x6d,0x8f,0x45,0xdd,0xac,0x9c,0x7f,0xa6]

global_atomic_max_f64 v[58:59], v2, v[4:5], s[76:77] offset:1680 glc
// CHECK: global_atomic_max_f64 v[58:59], v2, v[4:5], s[76:77] offset:1680 glc ; encoding: [0x90,0x86,0x45,0xdd,0x02,0x04,0x4c,0x3a]

global_atomic_smax_x2 v[0:1], v[2:3], v[26:27], off offset:-237 glc
// CHECK: global_atomic_smax_x2 v[0:1], v[2:3], v[26:27], off offset:-237 glc ; encoding: [0x13,0x9f,0x99,0xdd,0x02,0x1a,0x7f,0x00]

global_atomic_smin_x2 v[144:145], v[70:71], off offset:-2021 slc
// CHECK: global_atomic_smin_x2 v[144:145], v[70:71], off offset:-2021 slc ; encoding: [0x1b,0x98,0x92,0xdd,0x90,0x46,0x7f,0x00]

global_atomic_smin_x2 v[172:173], v[44:45], v[4:5], off glc
// CHECK: global_atomic_smin_x2 v[172:173], v[44:45], v[4:5], off glc ; encoding: [0x00,0x80,0x91,0xdd,0x2c,0x04,0x7f,0xac]

global_atomic_sub v[122:123], a101, off scc
// CHECK: global_atomic_sub v[122:123], a101, off scc ; encoding: [0x00,0x80,0x0c,0xdf,0x7a,0x65,0xff,0x00]

global_atomic_sub_x2 v[ 128 : 128+2-1 ], v0 v[0:1] s[60:61] offset:9 glc
// CHECK: global_atomic_sub_x2 v[128:129], v0, v[0:1], s[60:61] offset:9 glc ; encoding: [0x09,0x80,0x8d,0xdd,0x00,0x00,0x3c,0x80]

global_atomic_sub_x2 v[176:177], v[56:57], v[4:5], off offset:-1022 glc
// CHECK: global_atomic_sub_x2 v[176:177], v[56:57], v[4:5], off offset:-1022 glc ; encoding: [0x02,0x9c,0x8d,0xdd,0x38,0x04,0x7f,0xb0]

global_atomic_swap v1, v137, v2, s[94:95] offset:388 glc
// CHECK: global_atomic_swap v1, v137, v2, s[94:95] offset:388 glc ; encoding: [0x84,0x81,0x01,0xdd,0x89,0x02,0x5e,0x01]

global_atomic_swap v130, v131, v133, s[4:5] glc slc
// CHECK: global_atomic_swap v130, v131, v133, s[4:5] glc slc ; encoding: [0x00,0x80,0x03,0xdd,0x83,0x85,0x04,0x82]

global_atomic_swap v177, v144, s[0:1] offset:2046
// CHECK: global_atomic_swap v177, v144, s[0:1] offset:2046 ; encoding: [0xfe,0x87,0x00,0xdd,0xb1,0x90,0x00,0x00]

global_atomic_umax v0, v[176:177], v84, off offset:3675 glc scc
// CHECK: global_atomic_umax v0, v[176:177], v84, off offset:3675 glc scc ; encoding: [0x5b,0x8e,0x1d,0xdf,0xb0,0x54,0x7f,0x00]

global_atomic_umax v0, v[96:97], v243, off glc
// CHECK: global_atomic_umax v0, v[96:97], v243, off glc ; encoding: [0x00,0x80,0x1d,0xdd,0x60,0xf3,0x7f,0x00]

global_atomic_umax_x2 v[94:95], a[40:41], off offset:2
// CHECK: global_atomic_umax_x2 v[94:95], a[40:41], off offset:2 ; encoding: [0x02,0x80,0x9c,0xdd,0x5e,0x28,0xff,0x00]

global_atomic_xor_x2 v[244:245], a[206:207], off
// CHECK: global_atomic_xor_x2 v[244:245], a[206:207], off ; encoding: [0x00,0x80,0xa8,0xdd,0xf4,0xce,0xff,0x00]

global_load_dwordx2 v[0:1], v6 , s[0:1],offset:60 slc
// CHECK: global_load_dwordx2 v[0:1], v6, s[0:1] offset:60 slc ; encoding: [0x3c,0x80,0x56,0xdc,0x06,0x00,0x00,0x00]

global_load_dwordx3 a[154:156], v[4:5], off offset:494
// CHECK: global_load_dwordx3 a[154:156], v[4:5], off offset:494 ; encoding: [0xee,0x81,0x58,0xdc,0x04,0x00,0xff,0x9a]

global_load_sbyte a0, v[2:3], off
// CHECK: global_load_sbyte a0, v[2:3], off ; encoding: [0x00,0x80,0x44,0xdc,0x02,0x00,0xff,0x00]

global_load_sbyte_d16_hi v170, v13, s[32:33] offset:-1800
// CHECK: global_load_sbyte_d16_hi v170, v13, s[32:33] offset:-1800 ; encoding: [0xf8,0x98,0x8c,0xdc,0x0d,0x00,0x20,0xaa]

global_load_sbyte_d16_hi v198, v67, s[20:21] offset:623
// CHECK: global_load_sbyte_d16_hi v198, v67, s[20:21] offset:623 ; encoding: [0x6f,0x82,0x8c,0xdc,0x43,0x00,0x14,0xc6]

global_load_short_d16 a254, v[162:163], off glc
// CHECK: global_load_short_d16 a254, v[162:163], off glc ; encoding: [0x00,0x80,0x91,0xdc,0xa2,0x00,0xff,0xfe]

global_load_ushort a0  v[62:63] , off offset:983  glc
// CHECK: global_load_ushort a0, v[62:63], off offset:983 glc ; encoding: [0xd7,0x83,0x49,0xdc,0x3e,0x00,0xff,0x00]

global_load_ushort v[156:157], off lds
// CHECK: global_load_ushort v[156:157], off lds ; encoding: [0x00,0xa0,0x48,0xdc,0x9c,0x00,0x7f,0x00]

global_store_byte v[136:137], a31, off
// CHECK: global_store_byte v[136:137], a31, off ; encoding: [0x00,0x80,0x60,0xdc,0x88,0x1f,0xff,0x00]

global_store_byte v[182:183] , a128, off, offset:3345
// CHECK: global_store_byte v[182:183], a128, off offset:3345 ; encoding: [0x11,0x8d,0x60,0xdc,0xb6,0x80,0xff,0x00]

global_store_dwordx2 v40, a[106:107], s[8:9] offset:8 slc
// CHECK: global_store_dwordx2 v40, a[106:107], s[8:9] offset:8 slc ; encoding: [0x08,0x80,0x76,0xdc,0x28,0x6a,0x88,0x00]

global_store_dwordx2 v41, a[2:3], s[50:51] scc
// CHECK: global_store_dwordx2 v41, a[2:3], s[50:51] scc ; encoding: [0x00,0x80,0x74,0xde,0x29,0x02,0xb2,0x00]

global_store_dwordx3 v210, v[16:18], s[80:81] offset:3029
// CHECK: global_store_dwordx3 v210, v[16:18], s[80:81] offset:3029 ; encoding: [0xd5,0x8b,0x78,0xdc,0xd2,0x10,0x50,0x00]

image_atomic_inc v38, v171, s[0:7] dmask:0x1 unorm scc da
// CHECK: image_atomic_inc v38, v171, s[0:7] dmask:0x1 unorm scc da ; encoding: [0x80,0x51,0x6c,0xf0,0xab,0x26,0x00,0x00]

image_load_mip v137, v91, s[32:39] dmask:0x1 da
// CHECK: image_load_mip v137, v91, s[32:39] dmask:0x1 da ; encoding: [0x00,0x41,0x04,0xf0,0x5b,0x89,0x08,0x00]

image_load_mip_pck_sgn v134, v78, s[48:55] dmask:0x1 glc
// CHECK: image_load_mip_pck_sgn v134, v78, s[48:55] dmask:0x1 glc ; encoding: [0x00,0x21,0x14,0xf0,0x4e,0x86,0x0c,0x00]

image_store a144, [v71], s[20:27]
// CHECK: image_store a144, v71, s[20:27] ; encoding: [0x00,0x00,0x21,0xf0,0x47,0x90,0x05,0x00]

image_store a235, v1, ttmp[4:11] dmask:0x1 glc slc
// CHECK: image_store a235, v1, ttmp[4:11] dmask:0x1 glc slc ; encoding: [0x00,0x21,0x21,0xf2,0x01,0xeb,0x1c,0x00]

scratch_load_dword a0, off, s42 offset:2731 noslc
// CHECK: scratch_load_dword a0, off, s42 offset:2731 ; encoding: [0xab,0x4a,0x50,0xdc,0x00,0x00,0xaa,0x00]

scratch_load_dword a68, v175, off
// CHECK: scratch_load_dword a68, v175, off ; encoding: [0x00,0x40,0x50,0xdc,0xaf,0x00,0xff,0x44]

scratch_load_dword v184,off  s25, offset:-3332 scc
// CHECK: scratch_load_dword v184, off, s25 offset:-3332 scc ; encoding: [0xfc,0x52,0x50,0xde,0x00,0x00,0x19,0xb8]

scratch_load_short_d16 v0, off, s81 offset:-534
// CHECK: scratch_load_short_d16 v0, off, s81 offset:-534 ; encoding: [0xea,0x5d,0x90,0xdc,0x00,0x00,0x51,0x00]

scratch_load_ubyte v253, off, s76 offset:1 glc
// CHECK: scratch_load_ubyte v253, off, s76 offset:1 glc ; encoding: [0x01,0x40,0x41,0xdc,0x00,0x00,0x4c,0xfd]

scratch_load_ubyte_d16 a149, v186, off
// CHECK: scratch_load_ubyte_d16 a149, v186, off ; encoding: [0x00,0x40,0x80,0xdc,0xba,0x00,0xff,0x95]

scratch_load_ubyte_d16 v252, off, s72
// CHECK: scratch_load_ubyte_d16 v252, off, s72 ; encoding: [0x00,0x40,0x80,0xdc,0x00,0x00,0x48,0xfc]

scratch_store_dword off, a39, s41 offset:4078
// CHECK: scratch_store_dword off, a39, s41 offset:4078 ; encoding: [0xee,0x4f,0x70,0xdc,0x00,0x27,0xa9,0x00]

scratch_store_dword v0, a52, off offset:2243 scc
// CHECK: scratch_store_dword v0, a52, off offset:2243 scc ; encoding: [0xc3,0x48,0x70,0xde,0x00,0x34,0xff,0x00]

scratch_store_dwordx2 off, v[22:23], s40 offset:2
// CHECK: scratch_store_dwordx2 off, v[22:23], s40 offset:2 ; encoding: [0x02,0x40,0x74,0xdc,0x00,0x16,0x28,0x00]

scratch_store_dwordx2 off, v[38:39], s17 offset:3274
// CHECK: scratch_store_dwordx2 off, v[38:39], s17 offset:3274 ; encoding: [0xca,0x4c,0x74,0xdc,0x00,0x26,0x11,0x00]

scratch_store_dwordx4 off, v[212:215], s96 offset:279
// CHECK: scratch_store_dwordx4 off, v[212:215], s96 offset:279 ; encoding: [0x17,0x41,0x7c,0xdc,0x00,0xd4,0x60,0x00]

scratch_store_dwordx4 v113, v[56:59], off offset:1539 glc
// CHECK: scratch_store_dwordx4 v113, v[56:59], off offset:1539 glc ; encoding: [0x03,0x46,0x7d,0xdc,0x71,0x38,0x7f,0x00]

s_add_u32 s94, s[65:65], s2
// CHECK: s_add_u32 s94, s65, s2 ; encoding: [0x41,0x02,0x5e,0x80]

s_andn1_wrexec_b64 s[22:23], 1==1
// CHECK: s_andn1_wrexec_b64 s[22:23], -1 ; encoding: [0xc1,0x35,0x96,0xbe]

s_atc_probe 0x64, s[52:53], s98 offset:32
// CHECK: s_atc_probe 0x64, s[52:53], s98 offset:0x20 ; encoding: [0x1a,0x59,0x9a,0xc0,0x20,0x00,0x00,0xc4]

s_atomic_add s38, ttmp[6:7], s1 offset:0x0
// CHECK: s_atomic_add s38, ttmp[6:7], s1 offset:0x0 ; encoding: [0xb9,0x49,0x0a,0xc2,0x00,0x00,0x00,0x02]

s_atomic_add_x2 s[52:53], s[2:3], s47
// CHECK: s_atomic_add_x2 s[52:53], s[2:3], s47 ; encoding: [0x01,0x0d,0x88,0xc2,0x2f,0x00,0x00,0x00]

s_atomic_and s23, s[24:25], 0x0
// CHECK: s_atomic_and s23, s[24:25], 0x0 ; encoding: [0xcc,0x05,0x22,0xc2,0x00,0x00,0x00,0x00]

s_atomic_and s48, s[34:35], s60 noslc
// CHECK: s_atomic_and s48, s[34:35], s60 ; encoding: [0x11,0x0c,0x20,0xc2,0x3c,0x00,0x00,0x00]

s_atomic_cmpswap s[84:85], s[2:3], ttmp13
// CHECK: s_atomic_cmpswap s[84:85], s[2:3], ttmp13 ; encoding: [0x01,0x15,0x04,0xc2,0x79,0x00,0x00,0x00]

s_atomic_inc s[65:65], s[4:5], s82
// CHECK: s_atomic_inc s65, s[4:5], s82 ; encoding: [0x42,0x10,0x2c,0xc2,0x52,0x00,0x00,0x00]

s_atomic_or s38, s[38:39]  0x0  glc
// CHECK: s_atomic_or s38, s[38:39], 0x0 glc ; encoding: [0x93,0x09,0x27,0xc2,0x00,0x00,0x00,0x00]

s_atomic_or_x2 s[72:73], s[94:95], (65-1)
// CHECK: s_atomic_or_x2 s[72:73], s[94:95], 0x40 ; encoding: [0x2f,0x12,0xa6,0xc2,0x40,0x00,0x00,0x00]

s_atomic_smax s13, s[2:3], m0
// CHECK: s_atomic_smax s13, s[2:3], m0 ; encoding: [0x41,0x03,0x18,0xc2,0x7c,0x00,0x00,0x00]

s_atomic_smin_x2 s[78:79], s[22:23], s17 offset:0x13a8
// CHECK: s_atomic_smin_x2 s[78:79], s[22:23], s17 offset:0x13a8 ; encoding: [0x8b,0x53,0x92,0xc2,0xa8,0x13,0x00,0x22]

s_atomic_swap_x2 s[14:15], s[88:89], s4 offset:-0x3d400
// CHECK: s_atomic_swap_x2 s[14:15], s[88:89], s4 offset:-0x3d400 ; encoding: [0xac,0x43,0x82,0xc2,0x00,0x2c,0x1c,0x08]

s_atomic_umax s50, s[2:3], -0x7f93e
// CHECK: s_atomic_umax s50, s[2:3], -0x7f93e ; encoding: [0x81,0x0c,0x1e,0xc2,0xc2,0x06,0x18,0x00]

s_atomic_umax [s40], s[36:37], s73
// CHECK: s_atomic_umax s40, s[36:37], s73 ; encoding: [0x12,0x0a,0x1c,0xc2,0x49,0x00,0x00,0x00]

s_atomic_umin_x2 s[96:97], s[18:19], s19
// CHECK: s_atomic_umin_x2 s[96:97], s[18:19], s19 ; encoding: [0x09,0x18,0x94,0xc2,0x13,0x00,0x00,0x00]

s_atomic_xor s80, s[22:23], s6 offset:0x0
// CHECK: s_atomic_xor s80, s[22:23], s6 offset:0x0 ; encoding: [0x0b,0x54,0x2a,0xc2,0x00,0x00,0x00,0x0c]

s_bfm_b32 s83, -1, s51
// CHECK: s_bfm_b32 s83, -1, s51 ; encoding: [0xc1,0x33,0x53,0x91]

s_bitreplicate_b64_b32 s[68:69], s15
// CHECK: s_bitreplicate_b64_b32 s[68:69], s15 ; encoding: [0x0f,0x37,0xc4,0xbe]

s_buffer_atomic_and_x2 s[4:5], s[92:95], ttmp5
// CHECK: s_buffer_atomic_and_x2 s[4:5], s[92:95], ttmp5 ; encoding: [0x2e,0x01,0xa0,0xc1,0x71,0x00,0x00,0x00]

s_buffer_atomic_and_x2 s[60:61], s[76:79], 17
// CHECK: s_buffer_atomic_and_x2 s[60:61], s[76:79], 0x11 ; encoding: [0x26,0x0f,0xa2,0xc1,0x11,0x00,0x00,0x00]

s_buffer_atomic_cmpswap s[4:5], s[4:7], 0x0
// CHECK: s_buffer_atomic_cmpswap s[4:5], s[4:7], 0x0 ; encoding: [0x02,0x01,0x06,0xc1,0x00,0x00,0x00,0x00]

s_buffer_atomic_smax s75, s[64:67], s8
// CHECK: s_buffer_atomic_smax s75, s[64:67], s8 ; encoding: [0xe0,0x12,0x18,0xc1,0x08,0x00,0x00,0x00]

s_buffer_atomic_smax_x2 s[88:89], s[4:7]
// CHECK: s_buffer_atomic_smax_x2 s[88:89], s[4:7], 0x0 ; encoding: [0x02,0x16,0x9a,0xc1,0x00,0x00,0x00,0x00]

s_buffer_atomic_smin s17, s[88:91], s8,
// CHECK: s_buffer_atomic_smin s17, s[88:91], s8 ; encoding: [0x6c,0x04,0x10,0xc1,0x08,0x00,0x00,0x00]

s_buffer_atomic_smin s40, s[76:79], s33
// CHECK: s_buffer_atomic_smin s40, s[76:79], s33 ; encoding: [0x26,0x0a,0x10,0xc1,0x21,0x00,0x00,0x00]

s_buffer_atomic_sub s58, s[16:19], s8
// CHECK: s_buffer_atomic_sub s58, s[16:19], s8 ; encoding: [0x88,0x0e,0x0c,0xc1,0x08,0x00,0x00,0x00]

s_buffer_atomic_umax s36, s[4:7], s53 glc
// CHECK: s_buffer_atomic_umax s36, s[4:7], s53 glc ; encoding: [0x02,0x09,0x1d,0xc1,0x35,0x00,0x00,0x00]

s_buffer_atomic_umax_x2 s[66:67], s[88:91], s31 offset:0x0
// CHECK: s_buffer_atomic_umax_x2 s[66:67], s[88:91], s31 offset:0x0 ; encoding: [0xac,0x50,0x9e,0xc1,0x00,0x00,0x00,0x3e]

s_buffer_atomic_umin_x2 s[56:57], s[48:51], s33
// CHECK: s_buffer_atomic_umin_x2 s[56:57], s[48:51], s33 ; encoding: [0x18,0x0e,0x94,0xc1,0x21,0x00,0x00,0x00]

s_buffer_load_dwordx16 s[48:63], s[56:59], s98
// CHECK: s_buffer_load_dwordx16 s[48:63], s[56:59], s98 ; encoding: [0x1c,0x0c,0x30,0xc0,0x62,0x00,0x00,0x00]

s_buffer_load_dwordx2 s[94:95], s[44:47], 0xf7a5a
// CHECK: s_buffer_load_dwordx2 s[94:95], s[44:47], 0xf7a5a ; encoding: [0x96,0x17,0x26,0xc0,0x5a,0x7a,0x0f,0x00]

s_buffer_load_dwordx4 s[(0x10):2*19/2], s[4:7], s52
// CHECK: s_buffer_load_dwordx4 s[16:19], s[4:7], s52 ; encoding: [0x02,0x04,0x28,0xc0,0x34,0x00,0x00,0x00]

s_buffer_store_dwordx4 s[28:31], ttmp[ 8 : 8+4-1 ], s49 offset:0xe1fd
// CHECK: s_buffer_store_dwordx4 s[28:31], ttmp[8:11], s49 offset:0xe1fd ; encoding: [0x3a,0x47,0x6a,0xc0,0xfd,0xe1,0x00,0x62]

s_buffer_store_dwordx4 s[48:51], s[52:55], s53 offset:0x0
// CHECK: s_buffer_store_dwordx4 s[48:51], s[52:55], s53 offset:0x0 ; encoding: [0x1a,0x4c,0x6a,0xc0,0x00,0x00,0x00,0x6a]

s_buffer_store_dwordx4 s[8:11], s[40:43], 0xc09
// CHECK: s_buffer_store_dwordx4 s[8:11], s[40:43], 0xc09 ; encoding: [0x14,0x02,0x6a,0xc0,0x09,0x0c,0x00,0x00]

s_cbranch_execnz 28
// CHECK: s_cbranch_execnz 28 ; encoding: [0x1c,0x00,0x89,0xbf]

S_CBRANCH_SCC0 0x4080
// CHECK: s_cbranch_scc0 16512 ; encoding: [0x80,0x40,0x84,0xbf]

s_cbranch_vccnz 0
// CHECK: s_cbranch_vccnz 0 ; encoding: [0x00,0x00,0x87,0xbf]

s_cbranch_vccz 1279
// CHECK: s_cbranch_vccz 1279 ; encoding: [0xff,0x04,0x86,0xbf]

s_cmovk_i32 s0, 0x0
// CHECK: s_cmovk_i32 s0, 0x0 ; encoding: [0x00,0x00,0x80,0xb0]

s_cmovk_i32_e32 s[(0x3b):2*59/2], 0x2922
// CHECK: s_cmovk_i32 s59, 0x2922 ; encoding: [0x22,0x29,0xbb,0xb0]

s_cmov_b64 s[56:57], s[40:41]
// CHECK: s_cmov_b64 s[56:57], s[40:41] ; encoding: [0x28,0x03,0xb8,0xbe]

s_cmpk_ge_i32 s98, 0x0
// CHECK: s_cmpk_ge_i32 s98, 0x0 ; encoding: [0x00,0x00,0xe2,0xb2]

s_cmpk_ge_u32 s29, 0x36b0
// CHECK: s_cmpk_ge_u32 s29, 0x36b0 ; encoding: [0xb0,0x36,0x9d,0xb5]

s_cmpk_gt_u32 s23, 0x4000 /* comment */
// CHECK: s_cmpk_gt_u32 s23, 0x4000 ; encoding: [0x00,0x40,0x17,0xb5]

s_cmpk_le_i32 s[ 45 : 45+1-1 ], 0xa728
// CHECK: s_cmpk_le_i32 s45, 0xa728 ; encoding: [0x28,0xa7,0xad,0xb3]

s_cmpk_lg_i32 s47, 0x7820
// CHECK: s_cmpk_lg_i32 s47, 0x7820 ; encoding: [0x20,0x78,0xaf,0xb1]

s_cmpk_lg_i32 s62, 18
// CHECK: s_cmpk_lg_i32 s62, 0x12 ; encoding: [0x12,0x00,0xbe,0xb1]

s_cmpk_lt_u32 s0, 0xc287
// CHECK: s_cmpk_lt_u32 s0, 0xc287 ; encoding: [0x87,0xc2,0x00,0xb6]

s_cmpk_lt_u32 s14, 0x0
// CHECK: s_cmpk_lt_u32 s14, 0x0 ; encoding: [0x00,0x00,0x0e,0xb6]

s_cmp_eq_u32 s57, s1
// CHECK: s_cmp_eq_u32 s57, s1 ; encoding: [0x39,0x01,0x06,0xbf]

s_cmp_eq_u32 s75, s84
// CHECK: s_cmp_eq_u32 s75, s84 ; encoding: [0x4b,0x54,0x06,0xbf]

s_cmp_eq_u64 s[4:5], s[58:59]
// CHECK: s_cmp_eq_u64 s[4:5], s[58:59] ; encoding: [0x04,0x3a,0x12,0xbf]

s_cmp_ge_i32 s50, s1
// CHECK: s_cmp_ge_i32 s50, s1 ; encoding: [0x32,0x01,0x03,0xbf]

s_cmp_lg_u64 s[66:67], s[30:31]
// CHECK: s_cmp_lg_u64 s[66:67], s[30:31] ; encoding: [0x42,0x1e,0x13,0xbf]

s_cmp_lt_u32 s54 s49
// CHECK: s_cmp_lt_u32 s54, s49 ; encoding: [0x36,0x31,0x0a,0xbf]

s_dcache_discard s[0:1], s[ 89 : 89+1-1 ] offset:-2932
// CHECK: s_dcache_discard s[0:1], s89 offset:-0xb74 ; encoding: [0x00,0x40,0xa2,0xc0,0x8c,0xf4,0x1f,0xb2]

s_dcache_discard s[60:61], s46
// CHECK: s_dcache_discard s[60:61], s46 ; encoding: [0x1e,0x00,0xa0,0xc0,0x2e,0x00,0x00,0x00]

s_dcache_discard_x2 s[32:33], s2
// CHECK: s_dcache_discard_x2 s[32:33], s2 ; encoding: [0x10,0x00,0xa4,0xc0,0x02,0x00,0x00,0x00]

s_dcache_discard_x2 s[52:53], s58 offset:7
// CHECK: s_dcache_discard_x2 s[52:53], s58 offset:0x7 ; encoding: [0x1a,0x40,0xa6,0xc0,0x07,0x00,0x00,0x74]

s_dcache_inv
// CHECK: s_dcache_inv ; encoding: [0x00,0x00,0x80,0xc0,0x00,0x00,0x00,0x00]

s_dcache_wb
// CHECK: s_dcache_wb ; encoding: [0x00,0x00,0x84,0xc0,0x00,0x00,0x00,0x00]

s_endpgm
// CHECK: s_endpgm ; encoding: [0x00,0x00,0x81,0xbf]

s_ff1_i32_b32 s71, s36
// CHECK: s_ff1_i32_b32 s71, s36 ; encoding: [0x24,0x10,0xc7,0xbe]

s_ff1_i32_b32 s8, s23
// CHECK: s_ff1_i32_b32 s8, s23 ; encoding: [0x17,0x10,0x88,0xbe]

s_flbit_i32 s59, s1
// CHECK: s_flbit_i32 s59, s1 ; encoding: [0x01,0x14,0xbb,0xbe]

s_flbit_i32_i64 s76, s[2:3]
// CHECK: s_flbit_i32_i64 s76, s[2:3] ; encoding: [0x02,0x15,0xcc,0xbe]

s_getreg_b32 s12, hwreg(0, 20, 1)
// CHECK: s_getreg_b32 s12, hwreg(0, 20, 1) ; encoding: [0x00,0x05,0x8c,0xb8]

s_getreg_b32 s81, hwreg(57)
// CHECK: s_getreg_b32 s81, hwreg(57) ; encoding: [0x39,0xf8,0xd1,0xb8]

s_getreg_b32 s[ 49 : 49+1-1 ], hwreg(23, 12, 18)
// CHECK: s_getreg_b32 s49, hwreg(23, 12, 18) ; encoding: [0x17,0x8b,0xb1,0xb8]

s_lshl_b64 s[78:79], s[78:79], s4
// CHECK: s_lshl_b64 s[78:79], s[78:79], s4 ; encoding: [0x4e,0x04,0xce,0x8e]

s_lshr_b64_e32 s[46:47], s[26:27], s65
// CHECK: s_lshr_b64 s[46:47], s[26:27], s65 ; encoding: [0x1a,0x41,0xae,0x8f]

s_max_i32 s2, s53, s53
// CHECK: s_max_i32 s2, s53, s53 ; encoding: [0x35,0x35,0x02,0x84]

s_min_i32 s0, s89, 0xffff8000
// CHECK: s_min_i32 s0, s89, 0xffff8000 ; encoding: [0x59,0xff,0x00,0x83,0x00,0x80,0xff,0xff]

s_movreld_b32 s52, -11
// CHECK: s_movreld_b32 s52, -11 ; encoding: [0xcb,0x2c,0xb4,0xbe]

s_mov_b64 s[0:1], s[2:3]
// CHECK: s_mov_b64 s[0:1], s[2:3] ; encoding: [0x02,0x01,0x80,0xbe]

s_mulk_i32 s15, 42
// CHECK: s_mulk_i32 s15, 0x2a ; encoding: [0x2a,0x00,0x8f,0xb7]

s_mulk_i32 ttmp8 , 0x1
// CHECK: s_mulk_i32 ttmp8, 0x1 ; encoding: [0x01,0x00,0xf4,0xb7]

s_nor_saveexec_b64 s[24:25], s[66:67]
// CHECK: s_nor_saveexec_b64 s[24:25], s[66:67] ; encoding: [0x42,0x26,0x98,0xbe]

s_not_b32 s0, m0
// CHECK: s_not_b32 s0, m0 ; encoding: [0x7c,0x04,0x80,0xbe]

s_not_b64 s[70:71], s[70:71]
// CHECK: s_not_b64 s[70:71], s[70:71] ; encoding: [0x46,0x05,0xc6,0xbe]

s_orn1_saveexec_b64 s[98:99], s[56:57]
// CHECK: s_orn1_saveexec_b64 s[98:99], s[56:57] ; encoding: [0x38,0x34,0xe2,0xbe]

s_orn2_saveexec_b64 s[84:85], s[84:85]
// CHECK: s_orn2_saveexec_b64 s[84:85], s[84:85] ; encoding: [0x54,0x24,0xd4,0xbe]

s_or_b32 s35, s49, s49
// CHECK: s_or_b32 s35, s49, s49 ; encoding: [0x31,0x31,0x23,0x87]

s_quadmask_b32 s6, s1
// CHECK: s_quadmask_b32 s6, s1 ; encoding: [0x01,0x28,0x86,0xbe]

s_quadmask_b64 s[0:1], s[94:95]
// CHECK: s_quadmask_b64 s[0:1], s[94:95] ; encoding: [0x5e,0x29,0x80,0xbe]

s_scratch_load_dword s48, s[16:17], s4
// CHECK: s_scratch_load_dword s48, s[16:17], s4 ; encoding: [0x08,0x0c,0x14,0xc0,0x04,0x00,0x00,0x00]

s_scratch_store_dword s53, ttmp[14:15], [s3] offset:0xe
// CHECK: s_scratch_store_dword s53, ttmp[14:15], s3 offset:0xe ; encoding: [0x7d,0x4d,0x56,0xc0,0x0e,0x00,0x00,0x06]

s_scratch_store_dwordx2 s[16:17], s[2:3], s73 offset:0x0
// CHECK: s_scratch_store_dwordx2 s[16:17], s[2:3], s73 offset:0x0 ; encoding: [0x01,0x44,0x5a,0xc0,0x00,0x00,0x00,0x92]

s_scratch_store_dwordx4 s[44:47], xnack_mask, s6
// CHECK: s_scratch_store_dwordx4 s[44:47], xnack_mask, s6 ; encoding: [0x34,0x0b,0x5c,0xc0,0x06,0x00,0x00,0x00]

s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_TTRACE_PC)
// CHECK: s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_TTRACE_PC) ; encoding: [0x4f,0x00,0x90,0xbf]

s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_TTRACE_PC)
// CHECK: s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_TTRACE_PC) ; encoding: [0x4f,0x00,0x90,0xbf]

s_sendmsghalt sendmsg(12, GS_OP_CUT, 1)
// CHECK: s_sendmsghalt sendmsg(12, 1, 1) ; encoding: [0x1c,0x01,0x91,0xbf]

s_setreg_b32 hwreg(11, 23, 19), [s22]
// CHECK: s_setreg_b32 hwreg(11, 23, 19), s22 ; encoding: [0xcb,0x95,0x16,0xb9]

s_setreg_b32 hwreg(HW_REG_HW_ID, 31, 26), s84
// CHECK: s_setreg_b32 hwreg(HW_REG_HW_ID, 31, 26), s84 ; encoding: [0xc4,0xcf,0x54,0xb9]

s_setreg_imm32_b32 hwreg(0, 0, 1), -12
// CHECK: s_setreg_imm32_b32 hwreg(0, 0, 1), -12 ; encoding: [0x00,0x00,0x00,0xba,0xf4,0xff,0xff,0xff]

s_setreg_imm32_b32 hwreg(0, 0, 1), 0x2bc6c03c
// CHECK: s_setreg_imm32_b32 hwreg(0, 0, 1), 0x2bc6c03c ; encoding: [0x00,0x00,0x00,0xba,0x3c,0xc0,0xc6,0x2b]

s_setreg_imm32_b32 hwreg(HW_REG_MODE, 25, 8), 0
// CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 25, 8), 0 ; encoding: [0x41,0x3e,0x00,0xba,0x00,0x00,0x00,0x00]

s_set_gpr_idx_mode 0.0
// CHECK: s_set_gpr_idx_mode gpr_idx() ; encoding: [0x00,0x00,0x9d,0xbf]

s_set_gpr_idx_mode gpr_idx()
// CHECK: s_set_gpr_idx_mode gpr_idx() ; encoding: [0x00,0x00,0x9d,0xbf]

s_set_gpr_idx_mode gpr_idx(DST)
// CHECK: s_set_gpr_idx_mode gpr_idx(DST) ; encoding: [0x08,0x00,0x9d,0xbf]

s_store_dword s67, s[32:33], s4
// CHECK: s_store_dword s67, s[32:33], s4 ; encoding: [0xd0,0x10,0x40,0xc0,0x04,0x00,0x00,0x00]

s_store_dwordx4 s[64:67] s[2:3] 0x0
// CHECK: s_store_dwordx4 s[64:67], s[2:3], 0x0 ; encoding: [0x01,0x10,0x4a,0xc0,0x00,0x00,0x00,0x00]

s_trap 0b101,
// CHECK: s_trap 5 ; encoding: [0x05,0x00,0x92,0xbf]

s_trap 0x944
// CHECK: s_trap 0x944 ; encoding: [0x44,0x09,0x92,0xbf]

s_trap 1
// CHECK: s_trap 1 ; encoding: [0x01,0x00,0x92,0xbf]

s_ttracedata
// CHECK: s_ttracedata ; encoding: [0x00,0x00,0x96,0xbf]

s_wakeup
// CHECK: s_wakeup ; encoding: [0x00,0x00,0x83,0xbf]

s_wqm_b64 s[38:39], s[32:33]
// CHECK: s_wqm_b64 s[38:39], s[32:33] ; encoding: [0x20,0x07,0xa6,0xbe]

tbuffer_load_format_d16_x a74, v[28:29], s[56:59], dfmt:9, nfmt:3 0 idxen offen offset:62
// CHECK: tbuffer_load_format_d16_x a74, v[28:29], s[56:59], 0 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SSCALED] idxen offen offset:62 ; encoding: [0x3e,0x30,0xcc,0xe9,0x1c,0x4a,0x8e,0x80]

tbuffer_load_format_d16_xyz v[0:1], off, ttmp[4:7], nfmt:7, dfmt:13 m0
// CHECK: tbuffer_load_format_d16_xyz v[0:1], off, ttmp[4:7], m0 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_FLOAT] ; encoding: [0x00,0x00,0xed,0xeb,0x00,0x00,0x1c,0x7c]

tbuffer_load_format_d16_xyzw a[144:145], off, s[0:3], nfmt:0, dfmt:14 0
// CHECK: tbuffer_load_format_d16_xyzw a[144:145], off, s[0:3], 0 format:[BUF_DATA_FORMAT_32_32_32_32] ; encoding: [0x00,0x80,0x75,0xe8,0x00,0x90,0x80,0x80]

tbuffer_load_format_d16_xyzw a[202:203], v30, s[48:51], s93 format:[BUF_DATA_FORMAT_10_10_10_2] offen
// CHECK: tbuffer_load_format_d16_xyzw a[202:203], v30, s[48:51], s93 format:[BUF_DATA_FORMAT_10_10_10_2] offen ; encoding: [0x00,0x90,0x45,0xe8,0x1e,0xca,0x8c,0x5d]

tbuffer_load_format_d16_xyzw v[188:189], v2, s[80:83], dfmt:9, nfmt:7 s3 idxen glc
// CHECK: tbuffer_load_format_d16_xyzw v[188:189], v2, s[80:83], s3 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT] idxen glc ; encoding: [0x00,0xe0,0xcd,0xeb,0x02,0xbc,0x14,0x03]

tbuffer_load_format_x a228, off, s[48:51], nfmt:1, m0 offset:1646
// CHECK: tbuffer_load_format_x a228, off, s[48:51], m0 format:[BUF_NUM_FORMAT_SNORM] offset:1646 ; encoding: [0x6e,0x06,0x88,0xe8,0x00,0xe4,0x8c,0x7c]

tbuffer_load_format_x v233  off,ttmp[4:7] s61 format:[BUF_DATA_FORMAT_32_32] offset:506
// CHECK: tbuffer_load_format_x v233, off, ttmp[4:7], s61 format:[BUF_DATA_FORMAT_32_32] offset:506 ; encoding: [0xfa,0x01,0x58,0xe8,0x00,0xe9,0x1c,0x3d]

tbuffer_load_format_xyzw v[26:29], v[4:5], ttmp[4:7], s60 format:[BUF_NUM_FORMAT_FLOAT, BUF_DATA_FORMAT_RESERVED_15] idxen offen offset:3599
// CHECK: tbuffer_load_format_xyzw v[26:29], v[4:5], ttmp[4:7], s60 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_FLOAT] idxen offen offset:3599 ; encoding: [0x0f,0xbe,0xf9,0xeb,0x04,0x1a,0x1c,0x3c]

tbuffer_store_format_d16_x v117, off, ttmp[4:7], dfmt:0 0 offset:3576
// CHECK: tbuffer_store_format_d16_x v117, off, ttmp[4:7], 0 format:[BUF_DATA_FORMAT_INVALID] offset:3576 ; encoding: [0xf8,0x0d,0x06,0xe8,0x00,0x75,0x1c,0x80]

tbuffer_store_format_d16_xyz v[0:1], v251, s[96:99], s51 format:[BUF_DATA_FORMAT_32_32] idxen
// CHECK: tbuffer_store_format_d16_xyz v[0:1], v251, s[96:99], s51 format:[BUF_DATA_FORMAT_32_32] idxen ; encoding: [0x00,0x20,0x5f,0xe8,0xfb,0x00,0x18,0x33]

tbuffer_store_format_x v245  v[202:203], s[48:51] , s86 format:[BUF_NUM_FORMAT_SSCALED] , idxen,offen, offset:3055
// CHECK: tbuffer_store_format_x v245, v[202:203], s[48:51], s86 format:[BUF_NUM_FORMAT_SSCALED] idxen offen offset:3055 ; encoding: [0xef,0x3b,0x8a,0xe9,0xca,0xf5,0x0c,0x56]

tbuffer_store_format_x v43, off, s[48:51], s101 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_UINT] glc
// CHECK: tbuffer_store_format_x v43, off, s[48:51], s101 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_UINT] glc ; encoding: [0x00,0x40,0x2a,0xea,0x00,0x2b,0x0c,0x65]

v_add_co_u32 v125, vcc, v153, v101 row_newbcast:0 row_mask:0x1 bank_mask:0xf
// CHECK: v_add_co_u32_dpp v125, vcc, v153, v101 row_newbcast:0 row_mask:0x1 bank_mask:0xf ; encoding: [0xfa,0xca,0xfa,0x32,0x99,0x50,0x01,0x1f]

v_add_co_u32 v252, s[66:67], v89, 2*32
// CHECK: v_add_co_u32_e64 v252, s[66:67], v89, 64 ; encoding: [0xfc,0x42,0x19,0xd1,0x59,0x81,0x01,0x00]

v_add_co_u32 v41, vcc, v252, v11 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_co_u32_sdwa v41, vcc, v252, v11 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x16,0x52,0x32,0xfc,0x0e,0x06,0x06]

v_add_co_u32_e64 v0, s[0:1], v11, v66
// CHECK: v_add_co_u32_e64 v0, s[0:1], v11, v66 ; encoding: [0x00,0x00,0x19,0xd1,0x0b,0x85,0x02,0x00]

v_add_f16 v175, v175, v151 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_f16_sdwa v175, v175, v151 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x2e,0x5f,0x3f,0xaf,0x13,0x06,0x06]

v_add_f32 v169, -v62, -v201 row_newbcast:0 row_mask:0xf bank_mask:0x8
// CHECK: v_add_f32_dpp v169, -v62, -v201 row_newbcast:0 row_mask:0xf bank_mask:0x8 ; encoding: [0xfa,0x92,0x53,0x03,0x3e,0x50,0x51,0xf8]

v_add_f32_e32 v110, v152, v2
// CHECK: v_add_f32_e32 v110, v152, v2 ; encoding: [0x98,0x05,0xdc,0x02]

v_add_u16 v50, sext(v64), sext(v234) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_u16_sdwa v50, sext(v64), sext(v234) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xd4,0x65,0x4c,0x40,0x16,0x0e,0x0e]

v_add_u16_sdwa v222, v14, s56 dst_sel:WORD_1 dst_unused:0 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_u16_sdwa v222, v14, s56 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x70,0xbc,0x4d,0x0e,0x05,0x06,0x86]

v_and_b32 v206, v66, -0.5
// CHECK: v_and_b32_e64 v206, v66, -0.5 ; encoding: [0xce,0x00,0x13,0xd1,0x42,0xe3,0x01,0x00]

v_and_or_b32 v250 v97 v4, v201
// CHECK: v_and_or_b32 v250, v97, v4, v201 ; encoding: [0xfa,0x00,0x01,0xd2,0x61,0x09,0x26,0x07]

v_ashrrev_i16_sdwa v96, v197, v2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_ashrrev_i16_sdwa v96, v197, v2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x04,0xc0,0x58,0xc5,0x16,0x06,0x06]

v_ashrrev_i32_e64 v44, v1, v92
// CHECK: v_ashrrev_i32_e64 v44, v1, v92 ; encoding: [0x2c,0x00,0x11,0xd1,0x01,0xb9,0x02,0x00]

v_bcnt_u32_b32 v214, v90, v184
// CHECK: v_bcnt_u32_b32 v214, v90, v184 ; encoding: [0xd6,0x00,0x8b,0xd2,0x5a,0x71,0x03,0x00]

v_ceil_f16_sdwa v178, v1 dst_unused:UNUSED_SEXT src0_sel:DWORD
// CHECK: v_ceil_f16_sdwa v178, v1 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x8a,0x64,0x7f,0x01,0x0e,0x06,0x00]

v_ceil_f16_sdwa v246, |v144| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_ceil_f16_sdwa v246, |v144| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x8a,0xec,0x7f,0x90,0x16,0x26,0x00]

v_ceil_f64 v[164:165], v[144:145] row_newbcast:0 row_mask:0x3 bank_mask:0xf
// CHECK: v_ceil_f64_dpp v[164:165], v[144:145] row_newbcast:0 row_mask:0x3 bank_mask:0xf ; encoding: [0xfa,0x30,0x48,0x7f,0x90,0x50,0x01,0x3f]

v_clrexcp
// CHECK: v_clrexcp ; encoding: [0x00,0x6a,0x00,0x7e]

v_cmpx_class_f16_e64 s[88:89], v194, v95
// CHECK: v_cmpx_class_f16_e64 s[88:89], v194, v95 ; encoding: [0x58,0x00,0x15,0xd0,0xc2,0xbf,0x02,0x00]

v_cmpx_class_f32_sdwa s[72:73], s87, v45 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_class_f32_sdwa s[72:73], s87, v45 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5a,0x22,0x7c,0x57,0xc8,0x86,0x06]

v_cmpx_eq_f16 s[90:91], -2.0, -v1 src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_cmpx_eq_f16_sdwa s[90:91], -2.0, -v1 src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x02,0x64,0x7c,0xf5,0xda,0x80,0x16]

v_cmpx_eq_f16_e64 s[0:1], neg(abs(v0)), v145
// CHECK: v_cmpx_eq_f16_e64 s[0:1], -|v0|, v145 ; encoding: [0x00,0x01,0x32,0xd0,0x00,0x23,0x03,0x20]

v_cmpx_eq_f32_e32 vcc, v0, v36
// CHECK: v_cmpx_eq_f32_e32 vcc, v0, v36 ; encoding: [0x00,0x49,0xa4,0x7c]

v_cmpx_eq_i32 vcc, v202, v75 src1_sel:DWORD
// CHECK: v_cmpx_eq_i32_sdwa vcc, v202, v75 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x96,0xa4,0x7d,0xca,0x00,0x06,0x06]

v_cmpx_eq_u16_e32 vcc, v78, v251
// CHECK: v_cmpx_eq_u16_e32 vcc, v78, v251 ; encoding: [0x4e,0xf7,0x75,0x7d]

v_cmpx_f_i16 vcc, v45, v1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_f_i16_sdwa vcc, v45, v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x60,0x7d,0x2d,0x00,0x06,0x06]

v_cmpx_f_u16 s[52:53], v211, v191 src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmpx_f_u16_sdwa s[52:53], v211, v191 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x7e,0x71,0x7d,0xd3,0xb4,0x01,0x06]

v_cmpx_f_u16_e32 vcc, v0, v135
// CHECK: v_cmpx_f_u16_e32 vcc, v0, v135 ; encoding: [0x00,0x0f,0x71,0x7d]

v_cmpx_ge_f32_sdwa vcc, v138, v1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_ge_f32_sdwa vcc, v138, v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0xac,0x7c,0x8a,0x00,0x06,0x06]

v_cmpx_ge_f64 vcc, v[20:21]
// CHECK: v_cmpx_ge_f64_e32 vcc, vcc, v[20:21] ; encoding: [0x6a,0x28,0xec,0x7c]

v_cmpx_ge_f64_e32 vcc, v[156:157], v[84:85]
// CHECK: v_cmpx_ge_f64_e32 vcc, v[156:157], v[84:85] ; encoding: [0x9c,0xa9,0xec,0x7c]

v_cmpx_ge_i64_e64 s[14:15], 0.0, v[2:3]
// CHECK: v_cmpx_ge_i64_e64 s[14:15], 0, v[2:3] ; encoding: [0x0e,0x00,0xf6,0xd0,0x80,0x04,0x02,0x00]

v_cmpx_ge_u64_e64 s[30:31], s[2:3], v[186:187]
// CHECK: v_cmpx_ge_u64_e64 s[30:31], s[2:3], v[186:187] ; encoding: [0x1e,0x00,0xfe,0xd0,0x02,0x74,0x03,0x00]

v_cmpx_gt_f32_e32 vcc, -10, v70
// CHECK: v_cmpx_gt_f32_e32 vcc, -10, v70 ; encoding: [0xca,0x8c,0xa8,0x7c]

v_cmpx_gt_i32_e64 s[68:69], 6, v1
// CHECK: v_cmpx_gt_i32_e64 s[68:69], 6, v1 ; encoding: [0x44,0x00,0xd4,0xd0,0x86,0x02,0x02,0x00]

v_cmpx_gt_u16 vcc, -1.0, v8
// CHECK: v_cmpx_gt_u16_e32 vcc, -1.0, v8 ; encoding: [0xf3,0x10,0x78,0x7d]

v_cmpx_gt_u16_e32 vcc, v89, v131
// CHECK: v_cmpx_gt_u16_e32 vcc, v89, v131 ; encoding: [0x59,0x07,0x79,0x7d]

v_cmpx_gt_u32_e64 s[10:11], v113, v6
// CHECK: v_cmpx_gt_u32_e64 s[10:11], v113, v6 ; encoding: [0x0a,0x00,0xdc,0xd0,0x71,0x0d,0x02,0x00]

v_cmpx_gt_u32_sdwa s[30:31], v118, v97 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_u32_sdwa s[30:31], v118, v97 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xc2,0xb8,0x7d,0x76,0x9e,0x06,0x06]

v_cmpx_le_i32_sdwa s[0:1], v0, v8 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_i32_sdwa s[0:1], v0, v8 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x10,0xa6,0x7d,0x00,0x80,0x06,0x06]

v_cmpx_le_i64_e32 vcc, -5, v[224:225]
// CHECK: v_cmpx_le_i64_e32 vcc, -5, v[224:225] ; encoding: [0xc5,0xc0,0xe7,0x7d]

v_cmpx_le_u32_e32 vcc, v144, v9
// CHECK: v_cmpx_le_u32_e32 vcc, v144, v9 ; encoding: [0x90,0x13,0xb6,0x7d]

v_cmpx_le_u32_sdwa vcc, v162, v58 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_le_u32_sdwa vcc, v162, v58 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x74,0xb6,0x7d,0xa2,0x00,0x06,0x06]

v_cmpx_lt_f32_e32 vcc, v26, v173
// CHECK: v_cmpx_lt_f32_e32 vcc, v26, v173 ; encoding: [0x1a,0x5b,0xa3,0x7c]

v_cmpx_lt_i16_e32 vcc, v22, v120
// CHECK: v_cmpx_lt_i16_e32 vcc, v22, v120 ; encoding: [0x16,0xf1,0x62,0x7d]

v_cmpx_lt_i64_e64 s[14:15] s[46:47] s[46:47]
// CHECK: v_cmpx_lt_i64_e64 s[14:15], s[46:47], s[46:47] ; encoding: [0x0e,0x00,0xf1,0xd0,0x2e,0x5c,0x00,0x00]

v_cmpx_lt_u16_e64 s[26:27], v234, v178
// CHECK: v_cmpx_lt_u16_e64 s[26:27], v234, v178 ; encoding: [0x1a,0x00,0xb9,0xd0,0xea,0x65,0x03,0x00]

v_cmpx_neq_f16 s[56:57], |v218|, v183
// CHECK: v_cmpx_neq_f16_e64 s[56:57], |v218|, v183 ; encoding: [0x38,0x01,0x3d,0xd0,0xda,0x6f,0x03,0x00]

v_cmpx_neq_f16_e32 vcc, 0.0, v16
// CHECK: v_cmpx_neq_f16_e32 vcc, 0, v16 ; encoding: [0x80,0x20,0x7a,0x7c]

v_cmpx_neq_f64_e32 vcc, 0x3f00, v[218:219]
// CHECK: v_cmpx_neq_f64_e32 vcc, 0x3f00, v[218:219] ; encoding: [0xff,0xb4,0xfb,0x7c,0x00,0x3f,0x00,0x00]

v_cmpx_ne_u32 vcc, v78, v21
// CHECK: v_cmpx_ne_u32_e32 vcc, v78, v21 ; encoding: [0x4e,0x2b,0xba,0x7d]

v_cmpx_nge_f16_e32 vcc, v202, v151
// CHECK: v_cmpx_nge_f16_e32 vcc, v202, v151 ; encoding: [0xca,0x2f,0x73,0x7c]

v_cmpx_o_f16_e32 vcc v214, v213
// CHECK: v_cmpx_o_f16_e32 vcc, v214, v213 ; encoding: [0xd6,0xab,0x6f,0x7c]

v_cmpx_o_f64_e64 vcc, neg(-14), v[46:47]
// CHECK: v_cmpx_o_f64_e64 vcc, neg(-14), v[46:47] ; encoding: [0x6a,0x00,0x77,0xd0,0xce,0x5c,0x02,0x20]

v_cmpx_tru_f16_sdwa vcc, v89, v114 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_tru_f16_sdwa vcc, v89, v114 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe4,0x7e,0x7c,0x59,0x00,0x06,0x06]

v_cmpx_t_i16 vcc, v0, v6
// CHECK: v_cmpx_t_i16_e32 vcc, v0, v6 ; encoding: [0x00,0x0d,0x6e,0x7d]

v_cmpx_t_i32 vcc, v0, v[219:219]
// CHECK: v_cmpx_t_i32_e32 vcc, v0, v219 ; encoding: [0x00,0xb7,0xaf,0x7d]

v_cmpx_t_u16_sdwa s[8:9], s31, v100 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_t_u16_sdwa s[8:9], s31, v100 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xc8,0x7e,0x7d,0x1f,0x88,0x86,0x06]

V_CMPX_U_F16_SDWA s[50:51], v226, 1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_u_f16_sdwa s[50:51], v226, 1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x71,0x7c,0xe2,0xb2,0x06,0x86]

v_cmpx_u_f32_e32 vcc, v111, v70
// CHECK: v_cmpx_u_f32_e32 vcc, v111, v70 ; encoding: [0x6f,0x8d,0xb0,0x7c]

v_cmpx_u_f64_e32 vcc, v[178:179], v[106:107]
// CHECK: v_cmpx_u_f64_e32 vcc, v[178:179], v[106:107] ; encoding: [0xb2,0xd5,0xf0,0x7c]

v_cmp_class_f16_e32 vcc, 12, v129
// CHECK: v_cmp_class_f16_e32 vcc, 12, v129 ; encoding: [0x8c,0x02,0x29,0x7c]

v_cmp_eq_f16 vcc, v110, v110
// CHECK: v_cmp_eq_f16_e32 vcc, v110, v110 ; encoding: [0x6e,0xdd,0x44,0x7c]

v_cmp_eq_f16_e64 s[46:47], v119, v119 clamp
// CHECK: v_cmp_eq_f16_e64 s[46:47], v119, v119 clamp ; encoding: [0x2e,0x80,0x22,0xd0,0x77,0xef,0x02,0x00]

v_cmp_eq_f32_e64 s[(0x10):2*17/2], v125, |v72|
// CHECK: v_cmp_eq_f32_e64 s[16:17], v125, |v72| ; encoding: [0x10,0x02,0x42,0xd0,0x7d,0x91,0x02,0x00]

v_cmp_eq_i32_sdwa s[92:93], 61, v222 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_eq_i32_sdwa s[92:93], 61, v222 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xbc,0x85,0x7d,0xbd,0xdc,0x86,0x06]

v_cmp_eq_u32_sdwa vcc, s98, s98 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmp_eq_u32_sdwa vcc, s98, s98 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0xc4,0x94,0x7d,0x62,0x00,0x82,0x86]

v_cmp_f_f16 vcc  v175 v225
// CHECK: v_cmp_f_f16_e32 vcc, v175, v225 ; encoding: [0xaf,0xc3,0x41,0x7c]

v_cmp_f_f32_sdwa s[0:1], v129, v74 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_f_f32_sdwa s[0:1], v129, v74 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x94,0x80,0x7c,0x81,0x80,0x06,0x06]

v_cmp_f_f64_e64 s[60:61],v[0:1], v[150:151]
// CHECK: v_cmp_f_f64_e64 s[60:61], v[0:1], v[150:151] ; encoding: [0x3c,0x00,0x60,0xd0,0x00,0x2d,0x03,0x00]

v_cmp_f_i16 s[82:83], v0 , v50
// CHECK: v_cmp_f_i16_e64 s[82:83], v0, v50 ; encoding: [0x52,0x00,0xa0,0xd0,0x00,0x65,0x02,0x00]

v_cmp_f_u16 vcc, 'a', v119
// CHECK: v_cmp_f_u16_e32 vcc, 0x61, v119 ; encoding: [0xff,0xee,0x50,0x7d,0x61,0x00,0x00,0x00]

v_cmp_f_u32 vcc, v[(0x5):2*5/2], v243
// CHECK: v_cmp_f_u32_e32 vcc, v5, v243 ; encoding: [0x05,0xe7,0x91,0x7d]

v_cmp_f_u64 s[74:75], v[82:83], v[2:3]
// CHECK: v_cmp_f_u64_e64 s[74:75], v[82:83], v[2:3] ; encoding: [0x4a,0x00,0xe8,0xd0,0x52,0x05,0x02,0x00]

v_cmp_ge_f32_e64 vcc, v236, v37
// CHECK: v_cmp_ge_f32_e64 vcc, v236, v37 ; encoding: [0x6a,0x00,0x46,0xd0,0xec,0x4b,0x02,0x00]

v_cmp_ge_i16 s[0:1], v167, v193 src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmp_ge_i16_sdwa s[0:1], v167, v193 src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0x82,0x4d,0x7d,0xa7,0x80,0x06,0x01]

v_cmp_ge_i64_e32 vcc, v[242:243], v[0:1]
// CHECK: v_cmp_ge_i64_e32 vcc, v[242:243], v[0:1] ; encoding: [0xf2,0x01,0xcc,0x7d]

v_cmp_ge_u16 vcc  s10, v189 , src0_sel:DWORD, src1_sel:DWORD
// CHECK: v_cmp_ge_u16_sdwa vcc, s10, v189 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7a,0x5d,0x7d,0x0a,0x00,0x86,0x06]

v_cmp_ge_u16_e32 vcc, v164, v206
// CHECK: v_cmp_ge_u16_e32 vcc, v164, v206 ; encoding: [0xa4,0x9d,0x5d,0x7d]

v_cmp_ge_u16_sdwa s[24:25], v135, v93 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_u16_sdwa s[24:25], v135, v93 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xba,0x5c,0x7d,0x87,0x98,0x06,0x06]

v_cmp_ge_u64 vcc, v[72:73], v[2:3]
// CHECK: v_cmp_ge_u64_e32 vcc, v[72:73], v[2:3] ; encoding: [0x48,0x05,0xdc,0x7d]

v_cmp_gt_f16_e32 vcc, v177, v[(0xad):2*173/2]
// CHECK: v_cmp_gt_f16_e32 vcc, v177, v173 ; encoding: [0xb1,0x5b,0x49,0x7c]

v_cmp_gt_i32 vcc  s51, v122
// CHECK: v_cmp_gt_i32_e32 vcc, s51, v122 ; encoding: [0x33,0xf4,0x88,0x7d]

v_cmp_gt_u32_e32 vcc, v82, v172
// CHECK: v_cmp_gt_u32_e32 vcc, v82, v172 ; encoding: [0x52,0x59,0x99,0x7d]

v_cmp_le_i16_sdwa s[0:1], v41, v245 src0_sel:BYTE_0 src1_sel:BYTE_0
// CHECK: v_cmp_le_i16_sdwa s[0:1], v41, v245 src0_sel:BYTE_0 src1_sel:BYTE_0 ; encoding: [0xf9,0xea,0x47,0x7d,0x29,0x80,0x00,0x00]

v_cmp_le_u16_e64 s[0:1], v59, v30
// CHECK: v_cmp_le_u16_e64 s[0:1], v59, v30 ; encoding: [0x00,0x00,0xab,0xd0,0x3b,0x3d,0x02,0x00]

v_cmp_lg_f32_e64 s[70:71], v243, v166
// CHECK: v_cmp_lg_f32_e64 s[70:71], v243, v166 ; encoding: [0x46,0x00,0x45,0xd0,0xf3,0x4d,0x03,0x00]

v_cmp_lt_f16_e32 vcc, ttmp14, v242
// CHECK: v_cmp_lt_f16_e32 vcc, ttmp14, v242 ; encoding: [0x7a,0xe4,0x43,0x7c]

v_cmp_lt_f16_e64 s[52:53], 48, v3 clamp
// CHECK: v_cmp_lt_f16_e64 s[52:53], 48, v3 clamp ; encoding: [0x34,0x80,0x21,0xd0,0xb0,0x06,0x02,0x00]

v_cmp_lt_f32 vcc, [v42], v63
// CHECK: v_cmp_lt_f32_e32 vcc, v42, v63 ; encoding: [0x2a,0x7f,0x82,0x7c]

v_cmp_lt_f32_e32 vcc, v135, v[198]
// CHECK: v_cmp_lt_f32_e32 vcc, v135, v198 ; encoding: [0x87,0x8d,0x83,0x7c]

v_cmp_lt_f64 s[98:99], v[108:109], v[2:3]
// CHECK: v_cmp_lt_f64_e64 s[98:99], v[108:109], v[2:3] ; encoding: [0x62,0x00,0x61,0xd0,0x6c,0x05,0x02,0x00]

v_cmp_lt_i16_e64 private_base, v0, v5
// CHECK: v_cmp_lt_i16_e64 src_private_base, v0, v5 ; encoding: [0xed,0x00,0xa1,0xd0,0x00,0x0b,0x02,0x00]

v_cmp_lt_i64 s[82:83], v[252:253], v[230:231]
// CHECK: v_cmp_lt_i64_e64 s[82:83], v[252:253], v[230:231] ; encoding: [0x52,0x00,0xe1,0xd0,0xfc,0xcd,0x03,0x00]

v_cmp_ne_i32_e32 vcc, v103, v182
// CHECK: v_cmp_ne_i32_e32 vcc, v103, v182 ; encoding: [0x67,0x6d,0x8b,0x7d]

v_cmp_ne_u16_e32 vcc, v32, v8
// CHECK: v_cmp_ne_u16_e32 vcc, v32, v8 ; encoding: [0x20,0x11,0x5a,0x7d]

v_cmp_ne_u32_e64 s[44:45], v0, v174
// CHECK: v_cmp_ne_u32_e64 s[44:45], v0, v174 ; encoding: [0x2c,0x00,0xcd,0xd0,0x00,0x5d,0x03,0x00]

v_cmp_ne_u64_e32 vcc, v[36:37], v[210:211]
// CHECK: v_cmp_ne_u64_e32 vcc, v[36:37], v[210:211] ; encoding: [0x24,0xa5,0xdb,0x7d]

v_cmp_nge_f16_sdwa vcc, v21, v15 src0_sel:BYTE_3 src1_sel:DWORD
// CHECK: v_cmp_nge_f16_sdwa vcc, v21, v15 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x1e,0x52,0x7c,0x15,0x00,0x03,0x06]

v_cmp_nge_f32 vcc, v238, v3
// CHECK: v_cmp_nge_f32_e32 vcc, v238, v3 ; encoding: [0xee,0x07,0x92,0x7c]

v_cmp_nge_f64 ttmp[6:7]  v[0:1], v[132:133]
// CHECK: v_cmp_nge_f64_e64 ttmp[6:7], v[0:1], v[132:133] ; encoding: [0x72,0x00,0x69,0xd0,0x00,0x09,0x03,0x00]

v_cmp_nle_f16_sdwa s[0:1], v190, v190 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nle_f16_sdwa s[0:1], v190, v190 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7c,0x59,0x7c,0xbe,0x80,0x06,0x06]

v_cmp_nlg_f16_sdwa vcc, v36, v115 src1_sel:DWORD
// CHECK: v_cmp_nlg_f16_sdwa vcc, v36, v115 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe6,0x54,0x7c,0x24,0x00,0x06,0x06]

v_cmp_nlg_f32_e32 vcc, v86, v242
// CHECK: v_cmp_nlg_f32_e32 vcc, v86, v242 ; encoding: [0x56,0xe5,0x95,0x7c]

v_cmp_nlt_f32 vcc, v61, v225
// CHECK: v_cmp_nlt_f32_e32 vcc, v61, v225 ; encoding: [0x3d,0xc3,0x9d,0x7c]

v_cmp_o_f64_e32 vcc, v[134:135], v[6:7]
// CHECK: v_cmp_o_f64_e32 vcc, v[134:135], v[6:7] ; encoding: [0x86,0x0d,0xce,0x7c]

v_cmp_tru_f64 s[0:1], v[0:1], 23
// CHECK: v_cmp_tru_f64_e64 s[0:1], v[0:1], 23 ; encoding: [0x00,0x00,0x6f,0xd0,0x00,0x2f,0x01,0x00]

v_cmp_t_i16_sdwa vcc, v57, ttmp4 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_t_i16_sdwa vcc, v57, ttmp4 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe0,0x4e,0x7d,0x39,0x00,0x06,0x86]

v_cmp_t_i32 s[0:1], v141, v124
// CHECK: v_cmp_t_i32_e64 s[0:1], v141, v124 ; encoding: [0x00,0x00,0xc7,0xd0,0x8d,0xf9,0x02,0x00]

v_cmp_t_i64_e32 vcc, v[0:1], v[226:227]
// CHECK: v_cmp_t_i64_e32 vcc, v[0:1], v[226:227] ; encoding: [0x00,0xc5,0xcf,0x7d]

v_cmp_t_u32 vcc, v74, v95
// CHECK: v_cmp_t_u32_e32 vcc, v74, v95 ; encoding: [0x4a,0xbf,0x9e,0x7d]

v_cmp_u_f64 vcc, [v34,v35], v[122:123]
// CHECK: v_cmp_u_f64_e32 vcc, v[34:35], v[122:123] ; encoding: [0x22,0xf5,0xd0,0x7c]

v_cmp_u_f64_e64 s[90:91], v[62:63], v[132:133]
// CHECK: v_cmp_u_f64_e64 s[90:91], v[62:63], v[132:133] ; encoding: [0x5a,0x00,0x68,0xd0,0x3e,0x09,0x03,0x00]

v_cndmask_b32_e32 v128, v202, v178, vcc
// CHECK: v_cndmask_b32_e32 v128, v202, v178, vcc ; encoding: [0xca,0x65,0x01,0x01]

v_cndmask_b32_sdwa v168, v1, v118, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cndmask_b32_sdwa v168, v1, v118, vcc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xec,0x50,0x01,0x01,0x16,0x06,0x06]

v_cos_f16_e32 v245, v245 /* comment */
// CHECK: v_cos_f16_e32 v245, v245 ; encoding: [0xf5,0x95,0xea,0x7f]

v_cos_f32_e32 v0, src_pops_exiting_wave_id
// CHECK: v_cos_f32_e32 v0, src_pops_exiting_wave_id ; encoding: [0xef,0x54,0x00,0x7e]

v_cubetc_f32 v193, v180, v34, v238
// CHECK: v_cubetc_f32 v193, v180, v34, v238 ; encoding: [0xc1,0x00,0xc6,0xd1,0xb4,0x45,0xba,0x07]

v_cubetc_f32 v69 v13,v48,s21
// CHECK: v_cubetc_f32 v69, v13, v48, s21 ; encoding: [0x45,0x00,0xc6,0xd1,0x0d,0x61,0x56,0x00]

v_cvt_f16_f32 v246, abs(s34) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f16_f32_sdwa v246, |s34| dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x14,0xec,0x7f,0x22,0x16,0xa6,0x00]

v_cvt_f16_f32_e64 v52, neg(v1)
// CHECK: v_cvt_f16_f32_e64 v52, -v1 ; encoding: [0x34,0x00,0x4a,0xd1,0x01,0x01,0x00,0x20]

v_cvt_f16_u16 v221, s22
// CHECK: v_cvt_f16_u16_e32 v221, s22 ; encoding: [0x16,0x72,0xba,0x7f]

v_cvt_f32_f64 v158, v[2:3]
// CHECK: v_cvt_f32_f64_e32 v158, v[2:3] ; encoding: [0x02,0x1f,0x3c,0x7f]

v_cvt_f32_i32_e32 v73, v1
// CHECK: v_cvt_f32_i32_e32 v73, v1 ; encoding: [0x01,0x0b,0x92,0x7e]

v_cvt_f32_ubyte2 v168, v65
// CHECK: v_cvt_f32_ubyte2_e32 v168, v65 ; encoding: [0x41,0x27,0x50,0x7f]

v_cvt_f32_ubyte2_e64 v204, v137
// CHECK: v_cvt_f32_ubyte2_e64 v204, v137 ; encoding: [0xcc,0x00,0x53,0xd1,0x89,0x01,0x00,0x00]

v_cvt_f64_f32_dpp v[142:143], v2 row_newbcast:0 bank_mask:0xf
// CHECK: v_cvt_f64_f32_dpp v[142:143], v2 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x20,0x1c,0x7f,0x02,0x50,0x01,0xff]

v_cvt_f64_f32_dpp v[234:235], v81 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f64_f32_dpp v[234:235], v81 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x20,0xd4,0x7f,0x51,0x50,0x01,0xff]

v_cvt_f64_u32 v[0:1], 7
// CHECK: v_cvt_f64_u32_e32 v[0:1], 7 ; encoding: [0x87,0x2c,0x00,0x7e]

v_cvt_f64_u32_e64 v[62:63], [v22]
// CHECK: v_cvt_f64_u32_e64 v[62:63], v22 ; encoding: [0x3e,0x00,0x56,0xd1,0x16,0x01,0x00,0x00]

v_cvt_i16_f16 v247, 211.25
// CHECK: v_cvt_i16_f16_e32 v247, 0x5a9a ; encoding: [0xff,0x78,0xee,0x7f,0x9a,0x5a,0x00,0x00]

v_cvt_i32_f64 v[ 69 : 69+1-1 ], 40700
// CHECK: v_cvt_i32_f64_e32 v69, 0x9efc ; encoding: [0xff,0x06,0x8a,0x7e,0xfc,0x9e,0x00,0x00]

v_cvt_i32_f64_e32 v246, v[216:217]
// CHECK: v_cvt_i32_f64_e32 v246, v[216:217] ; encoding: [0xd8,0x07,0xec,0x7f]

v_cvt_norm_i16_f16 v0, 4.0
// CHECK: v_cvt_norm_i16_f16_e32 v0, 4.0 ; encoding: [0xf6,0x9a,0x00,0x7e]

v_cvt_norm_u16_f16_e64 v0, v1
// CHECK: v_cvt_norm_u16_f16_e64 v0, v1 ; encoding: [0x00,0x00,0x8e,0xd1,0x01,0x01,0x00,0x00]

v_cvt_u16_f16 v0 scc, dst_sel:DWORD, dst_unused:UNUSED_PRESERVE,src0_sel:WORD_1
// CHECK: v_cvt_u16_f16_sdwa v0, src_scc dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 ; encoding: [0xf9,0x76,0x00,0x7e,0xfd,0x16,0x85,0x00]

v_cvt_u32_f32_e64 v255, v133
// CHECK: v_cvt_u32_f32_e64 v255, v133 ; encoding: [0xff,0x00,0x47,0xd1,0x85,0x01,0x00,0x00]

V_DIV_SCALE_F32 v120, s[84:85], s7, -v199, v1
// CHECK: v_div_scale_f32 v120, s[84:85], s7, -v199, v1 ; encoding: [0x78,0x54,0xe0,0xd1,0x07,0x8e,0x07,0x44]

v_dot2c_i32_i16 v119, v27, 0xfffffffffffffff0
// CHECK: v_dot2c_i32_i16_e64 v119, v27, -16 ; encoding: [0x77,0x00,0x38,0xd1,0x1b,0xa1,0x01,0x00]

v_dot2_i32_i16 v81, s1, v136, v3
// CHECK: v_dot2_i32_i16 v81, s1, v136, v3 ; encoding: [0x51,0x40,0xa6,0xd3,0x01,0x10,0x0f,0x1c]

v_dot8c_i32_i4 v[(0x5d):2*93/2], v1, v2 row_newbcast:0 bank_mask:0xf
// CHECK: v_dot8c_i32_i4_dpp v93, v1, v2 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x04,0xba,0x74,0x01,0x50,0x01,0xff]

v_dot8_u32_u4 v254, v205, v171, v29 neg_hi:[1,0,1]
// CHECK: v_dot8_u32_u4 v254, v205, v171, v29 neg_hi:[1,0,1] ; encoding: [0xfe,0x45,0xab,0xd3,0xcd,0x57,0x77,0x1c]

v_exp_f16 v215, -v172 quad_perm:[0,1,1,3] row_mask:0xf bank_mask:0xf
// CHECK: v_exp_f16_dpp v215, -v172 quad_perm:[0,1,1,3] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x82,0xae,0x7f,0xac,0xd4,0x10,0xff]

v_ffbh_i32_e32 v252, -4.0
// CHECK: v_ffbh_i32_e32 v252, -4.0 ; encoding: [0xf7,0x5e,0xf8,0x7f]

v_floor_f16_e64 v195, v7
// CHECK: v_floor_f16_e64 v195, v7 ; encoding: [0xc3,0x00,0x84,0xd1,0x07,0x01,0x00,0x00]

v_floor_f32_dpp v93, v149 quad_perm:[3,0,3,2] row_mask:0xf bank_mask:0xf
// CHECK: v_floor_f32_dpp v93, v149 quad_perm:[3,0,3,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x3e,0xba,0x7e,0x95,0xb3,0x00,0xff]

v_floor_f32_sdwa v166, v168 mul:2 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_floor_f32_sdwa v166, v168 mul:2 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3e,0x4c,0x7f,0xa8,0x53,0x06,0x00]

v_fmac_f32 v121, v143, v45
// CHECK: v_fmac_f32_e32 v121, v143, v45 ; encoding: [0x8f,0x5b,0xf2,0x76]

v_fmac_f32 v254, v254, 1+1
// CHECK: v_fmac_f32_e64 v254, v254, 2 ; encoding: [0xfe,0x00,0x3b,0xd1,0xfe,0x05,0x01,0x00]

v_fmac_f32 v255, v18, v2 quad_perm:[2,1,3,3] row_mask:0x7 bank_mask:0xf
// CHECK: v_fmac_f32_dpp v255, v18, v2 quad_perm:[2,1,3,3] row_mask:0x7 bank_mask:0xf ; encoding: [0xfa,0x04,0xfe,0x77,0x12,0xf6,0x00,0x7f]

v_fmac_f64 v[56:57], v[100:101], v[212:213] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_fmac_f64_dpp v[56:57], v[100:101], v[212:213] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xa8,0x71,0x08,0x64,0x50,0x01,0xff]

v_fma_mixlo_f16 v13, v6, v241, v43 op_sel:[1,1,1] clamp
// CHECK: v_fma_mixlo_f16 v13, v6, v241, v43 op_sel:[1,1,1] clamp ; encoding: [0x0d,0xb8,0xa1,0xd3,0x06,0xe3,0xaf,0x04]

v_fma_mix_f32 v124, v13, -v35, -v4
// CHECK: v_fma_mix_f32 v124, v13, -v35, -v4 ; encoding: [0x7c,0x00,0xa0,0xd3,0x0d,0x47,0x12,0xc4]

v_fract_f16 v130, -2.0
// CHECK: v_fract_f16_e32 v130, -2.0 ; encoding: [0xf5,0x90,0x04,0x7f]

v_frexp_exp_i16_f16 v19, v1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE
// CHECK: v_frexp_exp_i16_f16_sdwa v19, v1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x86,0x26,0x7e,0x01,0x16,0x06,0x00]

v_frexp_exp_i32_f64_e32 v59, v[2:3]
// CHECK: v_frexp_exp_i32_f64_e32 v59, v[2:3] ; encoding: [0x02,0x61,0x76,0x7e]

v_frexp_mant_f16_e64 v[204], v217
// CHECK: v_frexp_mant_f16_e64 v204, v217 ; encoding: [0xcc,0x00,0x82,0xd1,0xd9,0x01,0x00,0x00]

v_frexp_mant_f16_sdwa v61, [v206] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_frexp_mant_f16_sdwa v61, v206 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x84,0x7a,0x7e,0xce,0x16,0x06,0x00]

v_frexp_mant_f32 v0, v175 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_frexp_mant_f32_dpp v0, v175 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x68,0x00,0x7e,0xaf,0x50,0x01,0xff]

v_frexp_mant_f32_e32 v[136:136], v226
// CHECK: v_frexp_mant_f32_e32 v136, v226 ; encoding: [0xe2,0x69,0x10,0x7f]

v_frexp_mant_f64_e32 v[164:165], v[172:173]
// CHECK: v_frexp_mant_f64_e32 v[164:165], v[172:173] ; encoding: [0xac,0x63,0x48,0x7f]

v_ldexp_f64 v[10:11], v[102:103], src_shared_limit
// CHECK: v_ldexp_f64 v[10:11], v[102:103], src_shared_limit ; encoding: [0x0a,0x00,0x84,0xd2,0x66,0xd9,0x01,0x00]

v_log_f32 v[252:252], v99 row_newbcast:0 row_mask:11 bank_mask:0xf bound_ctrl:1
// CHECK: v_log_f32_dpp v252, v99 row_newbcast:0 row_mask:0xb bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x42,0xf8,0x7f,0x63,0x50,0x09,0xbf]

v_lshlrev_b16 v233, v1, v85
// CHECK: v_lshlrev_b16_e32 v233, v1, v85 ; encoding: [0x01,0xab,0xd2,0x55]

v_lshrrev_b32_e32 v51,+1  v115
// CHECK: v_lshrrev_b32_e32 v51, 1, v115 ; encoding: [0x81,0xe6,0x66,0x20]

v_lshrrev_b32_sdwa v169, v185, v231 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_lshrrev_b32_sdwa v169, v185, v231 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xce,0x53,0x21,0xb9,0x16,0x06,0x06]

v_madak_f16 v175, 5, v55, 0x0
// CHECK: v_madak_f16 v175, 5, v55, 0x0 ; encoding: [0x85,0x6e,0x5e,0x4b,0x00,0x00,0x00,0x00]

v_madmk_f16 v104, v216, 0x0, v210
// CHECK: v_madmk_f16 v104, v216, 0x0, v210 ; encoding: [0xd8,0xa5,0xd1,0x48,0x00,0x00,0x00,0x00]

v_mad_i64_i32 v[234:235], s[14:15], v232, v122, v[152:153]
// CHECK: v_mad_i64_i32 v[234:235], s[14:15], v232, v122, v[152:153] ; encoding: [0xea,0x0e,0xe9,0xd1,0xe8,0xf5,0x62,0x06]

v_mad_i64_i32 v[2:3], s[58:59], v243, v94, v[72:73]
// CHECK: v_mad_i64_i32 v[2:3], s[58:59], v243, v94, v[72:73] ; encoding: [0x02,0x3a,0xe9,0xd1,0xf3,0xbd,0x22,0x05]

v_mad_i64_i32 v[6:7] , s[50:51],v2, v40 v[178:179]
// CHECK: v_mad_i64_i32 v[6:7], s[50:51], v2, v40, v[178:179] ; encoding: [0x06,0x32,0xe9,0xd1,0x02,0x51,0xca,0x06]

v_mad_u16 v56, v16, v23, 31 op_sel:[0,1]
// CHECK: v_mad_u16 v56, v16, v23, 31 op_sel:[0,1,0,0] ; encoding: [0x38,0x10,0x04,0xd2,0x10,0x2f,0x7e,0x02]

v_mad_u64_u32 v[64:65], s[24:25], v2, v98, v[132:133]
// CHECK: v_mad_u64_u32 v[64:65], s[24:25], v2, v98, v[132:133] ; encoding: [0x40,0x18,0xe8,0xd1,0x02,0xc5,0x12,0x06]

v_mad_u64_u32 v[90:91], s[34:35], v226, v3, -16
// CHECK: v_mad_u64_u32 v[90:91], s[34:35], v226, v3, -16 ; encoding: [0x5a,0x22,0xe8,0xd1,0xe2,0x07,0x42,0x03]

v_max3_u16 v40, v199, s97, v64
// CHECK: v_max3_u16 v40, v199, s97, v64 ; encoding: [0x28,0x00,0xf9,0xd1,0xc7,0xc3,0x00,0x05]

v_max_f16 v0, v73, v24 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_max_f16_sdwa v0, v73, v24 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x30,0x00,0x5a,0x49,0x16,0x00,0x06]

v_max_f16 v23, s0, v39 div:1
// CHECK: v_max_f16_e64 v23, s0, v39 ; encoding: [0x17,0x00,0x2d,0xd1,0x00,0x4e,0x02,0x00]

v_max_f16_sdwa v0, v232, v[189] dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
// CHECK: v_max_f16_sdwa v0, v232, v189 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x7a,0x01,0x5a,0xe8,0x0d,0x06,0x06]

v_max_f32 v133, v147, v[(0x93):2*147/2]
// CHECK: v_max_f32_e32 v133, v147, v147 ; encoding: [0x93,0x27,0x0b,0x17]

v_max_i16_e64 v137, v244, v11
// CHECK: v_max_i16_e64 v137, v244, v11 ; encoding: [0x89,0x00,0x30,0xd1,0xf4,0x17,0x02,0x00]

v_max_i16_e64 v83, v88, v158
// CHECK: v_max_i16_e64 v83, v88, v158 ; encoding: [0x53,0x00,0x30,0xd1,0x58,0x3d,0x03,0x00]

v_max_i16_sdwa v201, sext(v13), v72 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
// CHECK: v_max_i16_sdwa v201, sext(v13), v72 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x92,0x61,0x0d,0x06,0x0e,0x06]

v_max_u32_dpp v0, v59, v2 quad_perm:[1,1,3,1] row_mask:0xf bank_mask:0xa
// CHECK: v_max_u32_dpp v0, v59, v2 quad_perm:[1,1,3,1] row_mask:0xf bank_mask:0xa ; encoding: [0xfa,0x04,0x00,0x1e,0x3b,0x75,0x00,0xfa]

v_max_u32_e64 v102, v201, v207
// CHECK: v_max_u32_e64 v102, v201, v207 ; encoding: [0x66,0x00,0x0f,0xd1,0xc9,0x9f,0x03,0x00]

v_med3_f32 v140, v210, v18, v18
// CHECK: v_med3_f32 v140, v210, v18, v18 ; encoding: [0x8c,0x00,0xd6,0xd1,0xd2,0x25,0x4a,0x04]

v_mfma_f32_16x16x8bf16 a[0:3], v114, v3, -1.0
// CHECK: v_mfma_f32_16x16x8bf16 a[0:3], v114, v3, -1.0 ; encoding: [0x00,0x80,0xed,0xd3,0x72,0x07,0xce,0x03]

v_mfma_f32_4x4x2bf16 v[32:35], v220, v120, v[0:3] abid:4 blgp:4
// CHECK: v_mfma_f32_4x4x2bf16 v[32:35], v220, v120, v[0:3] abid:4 blgp:4 ; encoding: [0x20,0x20,0xeb,0xd3,0xdc,0xf1,0x02,0x84]

v_mfma_i32_16x16x16i8 a[202:205], v0, v65, a[152:155] cbsz:1
// CHECK: v_mfma_i32_16x16x16i8 a[202:205], v0, v65, a[152:155] cbsz:1 ; encoding: [0xca,0x81,0xd5,0xd3,0x00,0x83,0x62,0x06]

v_mfma_i32_32x32x8i8 a[32:47], v143, v183, a[138:153]
// CHECK: v_mfma_i32_32x32x8i8 a[32:47], v143, v183, a[138:153] ; encoding: [0x20,0x80,0xd4,0xd3,0x8f,0x6f,0x2b,0x06]

v_min3_i16 v60, v151, v140, v209 op_sel:[1]
// CHECK: v_min3_i16 v60, v151, v140, v209 op_sel:[1,0,0,0] ; encoding: [0x3c,0x08,0xf5,0xd1,0x97,0x19,0x47,0x07]

v_min3_i32 v110, v20, v137, v3
// CHECK: v_min3_i32 v110, v20, v137, v3 ; encoding: [0x6e,0x00,0xd1,0xd1,0x14,0x13,0x0f,0x04]

v_min_f32 v0, v1, 15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_f32_sdwa v0, v1, 15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1e,0x01,0x14,0x01,0x16,0x06,0x86]

v_min_f32 v124, v1, -|ttmp0| div:2
// CHECK: v_min_f32_e64 v124, v1, -|ttmp0| div:2 ; encoding: [0x7c,0x02,0x0a,0xd1,0x01,0xd9,0x00,0x58]

v_min_i32 v40, v180 -1
// CHECK: v_min_i32_e64 v40, v180, -1 ; encoding: [0x28,0x00,0x0c,0xd1,0xb4,0x83,0x01,0x00]

v_min_u32 v109, 4.0, -12
// CHECK: v_min_u32_e64 v109, 4.0, -12 ; encoding: [0x6d,0x00,0x0e,0xd1,0xf6,0x98,0x01,0x00]

v_min_u32_sdwa v93, v81, v[(0x52):2*82/2] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_min_u32_sdwa v93, v81, v82 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa4,0xba,0x1c,0x51,0x16,0x06,0x06]

v_mov_b32_sdwa v172, v1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_mov_b32_sdwa v172, v1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x02,0x58,0x7f,0x01,0x16,0x06,0x00]

v_mul_hi_u32_u24 v131, sext(v123), sext(v123) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:BYTE_0
// CHECK: v_mul_hi_u32_u24_sdwa v131, sext(v123), sext(v123) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:BYTE_0 ; encoding: [0xf9,0xf6,0x06,0x13,0x7b,0x16,0x0a,0x08]

v_mul_u32_u24_sdwa v0, v[(0xb0):2*176/2], v191 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_mul_u32_u24_sdwa v0, v176, v191 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x7e,0x01,0x10,0xb0,0x16,0x01,0x06]

v_mul_u32_u24_sdwa v214, sext(v164), v154 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_mul_u32_u24_sdwa v214, sext(v164), v154 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0x34,0xad,0x11,0xa4,0x16,0x0e,0x02]

v_mul_u32_u24_sdwa v[(0xc0):2*192/2], v43, 51 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_mul_u32_u24_sdwa v192, v43, 51 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x66,0x81,0x11,0x2b,0x16,0x06,0x86]

v_nop quad_perm:[3,3,0,2] row_mask:0xf bank_mask:0xf
// CHECK: v_nop quad_perm:[3,3,0,2] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x00,0x00,0x7e,0x00,0x8f,0x00,0xff]

v_not_b32_dpp v6, v168 wave_shr:1 row_mask:0xf bank_mask:0xf /* comment */
// CHECK: v_not_b32_dpp v6, v168 wave_shr:1 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x56,0x0c,0x7e,0xa8,0x38,0x01,0xff]

v_or_b32_dpp v70, v255, v120 quad_perm:[2,3,3,1] row_mask:0xf bank_mask:0xf
// CHECK: v_or_b32_dpp v70, v255, v120 quad_perm:[2,3,3,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xf0,0x8c,0x28,0xff,0x7e,0x00,0xff]

v_pk_add_f32 v[0:1], v[2:3], v[154:155]
// CHECK: v_pk_add_f32 v[0:1], v[2:3], v[154:155] ; encoding: [0x00,0x40,0xb2,0xd3,0x02,0x35,0x03,0x18]

v_pk_fmac_f16 v253, -v254, -v161 row_newbcast:0 row_mask:0x6 bank_mask:0xf
// CHECK: v_pk_fmac_f16_dpp v253, -v254, -v161 row_newbcast:0 row_mask:0x6 bank_mask:0xf ; encoding: [0xfa,0x42,0xfb,0x79,0xfe,0x50,0x51,0x6f]

v_pk_fma_f16 v224, v94, v235, v118
// CHECK: v_pk_fma_f16 v224, v94, v235, v118 ; encoding: [0xe0,0x40,0x8e,0xd3,0x5e,0xd7,0xdb,0x1d]

v_pk_lshlrev_b16 v85, v1, v184 op_sel:[1,0] op_sel_hi:[1,0]
// CHECK: v_pk_lshlrev_b16 v85, v1, v184 op_sel:[1,0] op_sel_hi:[1,0] ; encoding: [0x55,0x48,0x84,0xd3,0x01,0x71,0x03,0x08]

v_pk_lshrrev_b16 v122, v52, v139 neg_hi:[1,0]
// CHECK: v_pk_lshrrev_b16 v122, v52, v139 neg_hi:[1,0] ; encoding: [0x7a,0x41,0x85,0xd3,0x34,0x17,0x03,0x18]

v_pk_mad_i16 v0 , v234 , v2  v146 neg_hi:[1,1,0]
// CHECK: v_pk_mad_i16 v0, v234, v2, v146 neg_hi:[1,1,0] ; encoding: [0x00,0x43,0x80,0xd3,0xea,0x05,0x4a,0x1e]

v_pk_mad_i16 v0, v78, v197, s85
// CHECK: v_pk_mad_i16 v0, v78, v197, s85 ; encoding: [0x00,0x40,0x80,0xd3,0x4e,0x8b,0x57,0x19]

v_pk_min_f16 v232, v130, 1.0
// CHECK: v_pk_min_f16 v232, v130, 1.0 ; encoding: [0xe8,0x40,0x91,0xd3,0x82,0xe5,0x01,0x18]

v_pk_mov_b32 v[48:49], v[50:51], v[220:221]
// CHECK: v_pk_mov_b32 v[48:49], v[50:51], v[220:221] ; encoding: [0x30,0x40,0xb3,0xd3,0x32,0xb9,0x03,0x18]

v_pk_mul_f32 v[242:243], v[4:5], v[4:5] neg_lo:[0,0,0]
// CHECK: v_pk_mul_f32 v[242:243], v[4:5], v[4:5] ; encoding: [0xf2,0x40,0xb1,0xd3,0x04,0x09,0x02,0x18]

v_pk_mul_f32 v[80:81], v[124:125], v[4:5] neg_hi:[1,0]
// CHECK: v_pk_mul_f32 v[80:81], v[124:125], v[4:5] neg_hi:[1,0] ; encoding: [0x50,0x41,0xb1,0xd3,0x7c,0x09,0x02,0x18]

v_rcp_f64_e32 v[186:187], v[2:3]
// CHECK: v_rcp_f64_e32 v[186:187], v[2:3] ; encoding: [0x02,0x4b,0x74,0x7f]

v_rcp_f64_e64 v[18:19], v[60:61]
// CHECK: v_rcp_f64_e64 v[18:19], v[60:61] ; encoding: [0x12,0x00,0x65,0xd1,0x3c,0x01,0x00,0x00]

v_rcp_iflag_f32 v218, ttmp[ 15 : 15+1-1 ] dst_sel:DWORD src0_sel:WORD_0
// CHECK: v_rcp_iflag_f32_sdwa v218, ttmp15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 ; encoding: [0xf9,0x46,0xb4,0x7f,0x7b,0x16,0x84,0x00]

v_rndne_f16 v0, v151 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rndne_f16_sdwa v0, v151 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x8e,0x00,0x7e,0x97,0x36,0x06,0x00]

v_rsq_f32_dpp v205, v29 row_newbcast:0 row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_rsq_f32_dpp v205, v29 row_newbcast:0 row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x48,0x9a,0x7f,0x1d,0x50,0x09,0xff]

v_rsq_f32_e32 v164, v100
// CHECK: v_rsq_f32_e32 v164, v100 ; encoding: [0x64,0x49,0x48,0x7f]

v_screen_partition_4se_b32 v0, v0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
// CHECK: v_screen_partition_4se_b32_sdwa v0, v0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 ; encoding: [0xf9,0x6e,0x00,0x7e,0x00,0x36,0x03,0x00]

v_subbrev_co_u32 v[ 197 : 197+1-1 ], vcc, v221, v2, vcc quad_perm:[1,1,3,1] row_mask:0xf bank_mask:0xf
// CHECK: v_subbrev_co_u32_dpp v197, vcc, v221, v2, vcc quad_perm:[1,1,3,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x04,0x8a,0x3d,0xdd,0x75,0x00,0xff]

v_subb_co_u32 v72, vcc, v10, [v2], vcc quad_perm:[0,1,2,2] bank_mask:0x4
// CHECK: v_subb_co_u32_dpp v72, vcc, v10, v2, vcc quad_perm:[0,1,2,2] row_mask:0xf bank_mask:0x4 ; encoding: [0xfa,0x04,0x90,0x3a,0x0a,0xa4,0x00,0xf4]

v_subrev_co_u32 v248, s[34:35], v3, v2
// CHECK: v_subrev_co_u32_e64 v248, s[34:35], v3, v2 ; encoding: [0xf8,0x22,0x1b,0xd1,0x03,0x05,0x02,0x00]

v_subrev_co_u32_e64 v54, s[66:67], v112, v151 clamp
// CHECK: v_subrev_co_u32_e64 v54, s[66:67], v112, v151 clamp ; encoding: [0x36,0xc2,0x1b,0xd1,0x70,0x2f,0x03,0x00]

v_subrev_f16_dpp v5, v134, -v2 row_newbcast:3 row_mask:0xf bank_mask:0xf
// CHECK: v_subrev_f16_dpp v5, v134, -v2 row_newbcast:3 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x04,0x0a,0x42,0x86,0x53,0x41,0xff]

v_subrev_f32_sdwa v224  v2 , v2
// CHECK: v_subrev_f32_sdwa v224, v2, v2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x04,0xc0,0x07,0x02,0x16,0x06,0x06]

v_subrev_u32_sdwa v0, v1, v2 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_subrev_u32_sdwa v0, v1, v2 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x04,0x00,0x6c,0x01,0x0e,0x06,0x00]

v_sub_co_u32_sdwa v196, vcc, v234, v32 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_sub_co_u32_sdwa v196, vcc, v234, v32 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x40,0x88,0x35,0xea,0x16,0x06,0x04]

v_sub_f32 v0, -v1, v230 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_f32_sdwa v0, -v1, v230 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xcc,0x01,0x04,0x01,0x16,0x16,0x06]

v_sub_i16 v182, v182, v2
// CHECK: v_sub_i16 v182, v182, v2 ; encoding: [0xb6,0x00,0x9f,0xd2,0xb6,0x05,0x02,0x00]

v_swap_b32 v182, v1
// CHECK: v_swap_b32 v182, v1 ; encoding: [0x01,0xa3,0x6c,0x7f]

v_trunc_f32 v32, v86
// CHECK: v_trunc_f32_e32 v32, v86 ; encoding: [0x56,0x39,0x40,0x7e]

v_xnor_b32_e64 v139, v38, v224
// CHECK: v_xnor_b32_e64 v139, v38, v224 ; encoding: [0x8b,0x00,0x3d,0xd1,0x26,0xc1,0x03,0x00]
