// RUN: mfma-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -show-encoding %s | FileCheck %s
// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.

buffer_atomic_add a164, v[232:233], s[32:35], s78 idxen offen offset:494 sc0
// CHECK: buffer_atomic_add a164, v[232:233], s[32:35], s78 idxen offen offset:494 sc0 ; encoding: [0xee,0x71,0x08,0xe1,0xe8,0xa4,0x88,0x4e]

buffer_atomic_add_f32 a65, v88, s[20:23], s97 idxen offset:40 sc0 sc1
// CHECK: buffer_atomic_add_f32 a65, v88, s[20:23], s97 idxen offset:40 sc0 sc1 ; encoding: [0x28,0xe0,0x34,0xe1,0x58,0x41,0x85,0x61]

buffer_atomic_add_x2 v[0:1], v68, s[32:35], 32 idxen
// CHECK: buffer_atomic_add_x2 v[0:1], v68, s[32:35], 32 idxen ; encoding: [0x00,0x20,0x88,0xe1,0x44,0x00,0x08,0xa0]

buffer_atomic_add_x2 v[0:1], v[152:153], s[0:3], s22 idxen offen offset:11
// CHECK: buffer_atomic_add_x2 v[0:1], v[152:153], s[0:3], s22 idxen offen offset:11 ; encoding: [0x0b,0x30,0x88,0xe1,0x98,0x00,0x00,0x16]

buffer_atomic_and_x2 v[178:179], v209, s[32:35], s36 offen
// CHECK: buffer_atomic_and_x2 v[178:179], v209, s[32:35], s36 offen ; encoding: [0x00,0x10,0xa0,0xe1,0xd1,0xb2,0x08,0x24]

buffer_atomic_and_x2 v[58:59], v60, ttmp[4:7], s80 idxen offset:2171 sc0 sc1
// CHECK: buffer_atomic_and_x2 v[58:59], v60, ttmp[4:7], s80 idxen offset:2171 sc0 sc1 ; encoding: [0x7b,0xe8,0xa0,0xe1,0x3c,0x3a,0x1c,0x50]

buffer_atomic_cmpswap a[168:169], v[66:67], s[96:99], s93 idxen offen offset:229
// CHECK: buffer_atomic_cmpswap a[168:169], v[66:67], s[96:99], s93 idxen offen offset:229 ; encoding: [0xe5,0x30,0x04,0xe1,0x42,0xa8,0x98,0x5d]

buffer_atomic_cmpswap v[118:119], off, s[32:35], s1
// CHECK: buffer_atomic_cmpswap v[118:119], off, s[32:35], s1 ; encoding: [0x00,0x00,0x04,0xe1,0x00,0x76,0x08,0x01]

buffer_atomic_cmpswap_x2 v[166:169], v108, s[0:3], s4 idxen offset:1742
// CHECK: buffer_atomic_cmpswap_x2 v[166:169], v108, s[0:3], s4 idxen offset:1742 ; encoding: [0xce,0x26,0x84,0xe1,0x6c,0xa6,0x00,0x04]

buffer_atomic_cmpswap_x2 v[80:83], v32, s[64:67], s15 offen offset:324
// CHECK: buffer_atomic_cmpswap_x2 v[80:83], v32, s[64:67], s15 offen offset:324 ; encoding: [0x44,0x11,0x84,0xe1,0x20,0x50,0x10,0x0f]

buffer_atomic_dec_x2 a[192:193], v202, ttmp[4:7], s54 idxen offset:549
// CHECK: buffer_atomic_dec_x2 a[192:193], v202, ttmp[4:7], s54 idxen offset:549 ; encoding: [0x25,0x22,0xb0,0xe1,0xca,0xc0,0x9c,0x36]

buffer_atomic_or a213, v1, s[16:19], s91 offen offset:1861
// CHECK: buffer_atomic_or a213, v1, s[16:19], s91 offen offset:1861 ; encoding: [0x45,0x17,0x24,0xe1,0x01,0xd5,0x84,0x5b]

buffer_atomic_pk_add_f16 v154, v[2:3], s[0:3], s20 idxen offen
// CHECK: buffer_atomic_pk_add_f16 v154, v[2:3], s[0:3], s20 idxen offen ; encoding: [0x00,0x30,0x38,0xe1,0x02,0x9a,0x00,0x14]

buffer_atomic_pk_add_f16 v217, v158, s[48:51], s100 idxen offset:61
// CHECK: buffer_atomic_pk_add_f16 v217, v158, s[48:51], s100 idxen offset:61 ; encoding: [0x3d,0x20,0x38,0xe1,0x9e,0xd9,0x0c,0x64]

buffer_atomic_smax v248, off, s[0:3], s[ 47 : 47+1-1 ] nt
// CHECK: buffer_atomic_smax v248, off, s[0:3], s47 nt ; encoding: [0x00,0x00,0x1a,0xe1,0x00,0xf8,0x00,0x2f]

buffer_atomic_smax_x2 v[172:173], v[2:3], s[32:35], s81 idxen offen offset:696
// CHECK: buffer_atomic_smax_x2 v[172:173], v[2:3], s[32:35], s81 idxen offen offset:696 ; encoding: [0xb8,0x32,0x98,0xe1,0x02,0xac,0x08,0x51]

buffer_atomic_smin_x2 a[172:173], v[164:165], s[48:51], s53 idxen offen
// CHECK: buffer_atomic_smin_x2 a[172:173], v[164:165], s[48:51], s53 idxen offen ; encoding: [0x00,0x30,0x90,0xe1,0xa4,0xac,0x8c,0x35]

buffer_atomic_smin_x2 v[142:143], v2, s[16:19], s10 idxen offset:1505
// CHECK: buffer_atomic_smin_x2 v[142:143], v2, s[16:19], s10 idxen offset:1505 ; encoding: [0xe1,0x25,0x90,0xe1,0x02,0x8e,0x04,0x0a]

buffer_atomic_swap_x2 v[162:163],v160, s[96:99],s4 , offen sc1
// CHECK: buffer_atomic_swap_x2 v[162:163], v160, s[96:99], s4 offen sc1 ; encoding: [0x00,0x90,0x80,0xe1,0xa0,0xa2,0x18,0x04]

buffer_atomic_umax_x2 v[142:143], v210, ttmp[4:7], s4 idxen offset:3190 sc0
// CHECK: buffer_atomic_umax_x2 v[142:143], v210, ttmp[4:7], s4 idxen offset:3190 sc0 ; encoding: [0x76,0x6c,0x9c,0xe1,0xd2,0x8e,0x1c,0x04]

buffer_load_dword v58, s[80:83], s[(0x51):2*81/2] idxen offset:3161 sc1 lds
// CHECK: buffer_load_dword v58, s[80:83], s81 idxen offset:3161 sc1 lds ; encoding: [0x59,0xac,0x51,0xe0,0x3a,0x00,0x14,0x51]

buffer_load_dwordx2 v[138:139], v126, s[0:3], s1 idxen offset:2629
// CHECK: buffer_load_dwordx2 v[138:139], v126, s[0:3], s1 idxen offset:2629 ; encoding: [0x45,0x2a,0x54,0xe0,0x7e,0x8a,0x00,0x01]

buffer_load_format_xyz v[192:194], off, s[80:83], s40 offset:1088
// CHECK: buffer_load_format_xyz v[192:194], off, s[80:83], s40 offset:1088 ; encoding: [0x40,0x04,0x08,0xe0,0x00,0xc0,0x14,0x28]

buffer_load_format_xyzw a[52:55], v[170:171], s[32:35], s12 idxen offen offset:252
// CHECK: buffer_load_format_xyzw a[52:55], v[170:171], s[32:35], s12 idxen offen offset:252 ; encoding: [0xfc,0x30,0x0c,0xe0,0xaa,0x34,0x88,0x0c]

buffer_load_format_xyzw v[0:3], v4, s[48:51], s4 offen
// CHECK: buffer_load_format_xyzw v[0:3], v4, s[48:51], s4 offen ; encoding: [0x00,0x10,0x0c,0xe0,0x04,0x00,0x0c,0x04]

buffer_load_sbyte_d16 v27, v1, s[80:83], 1|2 idxen offset:19 nt
// CHECK: buffer_load_sbyte_d16 v27, v1, s[80:83], 3 idxen offset:19 nt ; encoding: [0x13,0x20,0x8a,0xe0,0x01,0x1b,0x14,0x83]

buffer_load_short_d16 v244, v215, ttmp[4:7], s2 offen
// CHECK: buffer_load_short_d16 v244, v215, ttmp[4:7], s2 offen ; encoding: [0x00,0x10,0x90,0xe0,0xd7,0xf4,0x1c,0x02]

buffer_load_short_d16_hi a85, off, s[80:83], s8
// CHECK: buffer_load_short_d16_hi a85, off, s[80:83], s8 ; encoding: [0x00,0x00,0x94,0xe0,0x00,0x55,0x94,0x08]

buffer_load_sshort v129, ttmp[4:7], s53 idxen offset:5 lds
// CHECK: buffer_load_sshort v129, ttmp[4:7], s53 idxen offset:5 lds ; encoding: [0x05,0x20,0x4d,0xe0,0x81,0x00,0x1c,0x35]

buffer_load_ubyte off, s[0:3], s35 sc1 lds
// CHECK: buffer_load_ubyte off, s[0:3], s35 sc1 lds ; encoding: [0x00,0x80,0x41,0xe0,0x00,0x00,0x00,0x23]

buffer_load_ubyte v66, s[32:35], s32 idxen lds
// CHECK: buffer_load_ubyte v66, s[32:35], s32 idxen lds ; encoding: [0x00,0x20,0x41,0xe0,0x42,0x00,0x08,0x20]

buffer_load_ushort v[62:63], s[68:71], s4 idxen offen lds
// CHECK: buffer_load_ushort v[62:63], s[68:71], s4 idxen offen lds ; encoding: [0x00,0x30,0x49,0xe0,0x3e,0x00,0x11,0x04]

buffer_store_byte v213, v212, s[72:75], s73 offen offset:1 sc0
// CHECK: buffer_store_byte v213, v212, s[72:75], s73 offen offset:1 sc0 ; encoding: [0x01,0x50,0x60,0xe0,0xd4,0xd5,0x12,0x49]

buffer_store_dwordx3 a[12:14], v[4:5], s[0:3], s71 idxen offen nt
// CHECK: buffer_store_dwordx3 a[12:14], v[4:5], s[0:3], s71 idxen offen nt ; encoding: [0x00,0x30,0x7a,0xe0,0x04,0x0c,0x80,0x47]

buffer_store_dwordx3 v[78:80], v209, s[60:63], s59 idxen offset:916
// CHECK: buffer_store_dwordx3 v[78:80], v209, s[60:63], s59 idxen offset:916 ; encoding: [0x94,0x23,0x78,0xe0,0xd1,0x4e,0x0f,0x3b]

buffer_store_dwordx4 v[120:123], off, s[32:35], s5
// CHECK: buffer_store_dwordx4 v[120:123], off, s[32:35], s5 ; encoding: [0x00,0x00,0x7c,0xe0,0x00,0x78,0x08,0x05]

buffer_store_dwordx4 v[234:237], off, s[48:51], s52 offset:1746 sc1
// CHECK: buffer_store_dwordx4 v[234:237], off, s[48:51], s52 offset:1746 sc1 ; encoding: [0xd2,0x86,0x7c,0xe0,0x00,0xea,0x0c,0x34]

buffer_store_format_d16_hi_x a114 , off , s[0:3]  s4
// CHECK: buffer_store_format_d16_hi_x a114, off, s[0:3], s4 ; encoding: [0x00,0x00,0x9c,0xe0,0x00,0x72,0x80,0x04]

buffer_store_format_d16_x a5, off, s[4:7], s72 sc0
// CHECK: buffer_store_format_d16_x a5, off, s[4:7], s72 sc0 ; encoding: [0x00,0x40,0x30,0xe0,0x00,0x05,0x81,0x48]

buffer_store_format_d16_x v90, v101, s[16:19], s13 idxen nt
// CHECK: buffer_store_format_d16_x v90, v101, s[16:19], s13 idxen nt ; encoding: [0x00,0x20,0x32,0xe0,0x65,0x5a,0x04,0x0d]

buffer_store_format_x a56, v[226:227], s[0:3], s59 idxen offen offset:2996
// CHECK: buffer_store_format_x a56, v[226:227], s[0:3], s59 idxen offen offset:2996 ; encoding: [0xb4,0x3b,0x10,0xe0,0xe2,0x38,0x80,0x3b]

buffer_store_format_xyz v[100:102], off, s[64:67], s2 offset:1681 sc0
// CHECK: buffer_store_format_xyz v[100:102], off, s[64:67], s2 offset:1681 sc0 ; encoding: [0x91,0x46,0x18,0xe0,0x00,0x64,0x10,0x02]

buffer_store_format_xyzw v[118:121], v[192:193], s[16:19], 2.0 idxen offen
// CHECK: buffer_store_format_xyzw v[118:121], v[192:193], s[16:19], 2.0 idxen offen ; encoding: [0x00,0x30,0x1c,0xe0,0xc0,0x76,0x04,0xf4]

buffer_store_short v5, off, s[80:83], s93
// CHECK: buffer_store_short v5, off, s[80:83], s93 ; encoding: [0x00,0x00,0x68,0xe0,0x00,0x05,0x14,0x5d]

ds_condxchg32_rtn_b64 v[174:175], v181, v[104:105]
// CHECK: ds_condxchg32_rtn_b64 v[174:175], v181, v[104:105] ; encoding: [0x00,0x00,0xfc,0xd8,0xb5,0x68,0x00,0xae]

ds_gws_sema_p offset:56 gds
// CHECK: ds_gws_sema_p offset:56 gds ; encoding: [0x38,0x00,0x39,0xd9,0x00,0x00,0x00,0x00]

ds_gws_sema_v offset:238 gds
// CHECK: ds_gws_sema_v offset:238 gds ; encoding: [0xee,0x00,0x35,0xd9,0x00,0x00,0x00,0x00]

ds_max_rtn_f32 v155, v166, v143 offset:54842
// CHECK: ds_max_rtn_f32 v155, v166, v143 offset:54842 ; encoding: [0x3a,0xd6,0x66,0xd8,0xa6,0x8f,0x00,0x9b]

ds_max_rtn_i64 a[0:1]  v232 a[16:17] offset:1750
// CHECK: ds_max_rtn_i64 a[0:1], v232, a[16:17] offset:1750 ; encoding: [0xd6,0x06,0xcc,0xda,0xe8,0x10,0x00,0x00]

ds_min_i64 v79, v[132:133]
// CHECK: ds_min_i64 v79, v[132:133] ; encoding: [0x00,0x00,0x8a,0xd8,0x4f,0x84,0x00,0x00]

ds_min_rtn_f32 v237, v238, v25 offset:4474
// CHECK: ds_min_rtn_f32 v237, v238, v25 offset:4474 ; encoding: [0x7a,0x11,0x64,0xd8,0xee,0x19,0x00,0xed]

ds_min_rtn_u32 a108, v207  a31, offset:57744
// CHECK: ds_min_rtn_u32 a108, v207, a31 offset:57744 ; encoding: [0x90,0xe1,0x4e,0xda,0xcf,0x1f,0x00,0x6c]

ds_min_rtn_u32 a143, v253, a182 offset:28058
// CHECK: ds_min_rtn_u32 a143, v253, a182 offset:28058 ; encoding: [0x9a,0x6d,0x4e,0xda,0xfd,0xb6,0x00,0x8f]

ds_min_rtn_u64 v[146:147], v7, v[(0x4):2*5/2] offset:769
// CHECK: ds_min_rtn_u64 v[146:147], v7, v[4:5] offset:769 ; encoding: [0x01,0x03,0xce,0xd8,0x07,0x04,0x00,0x92]

ds_min_u32 v[174:174], v64 offset:18249
// CHECK: ds_min_u32 v174, v64 offset:18249 ; encoding: [0x49,0x47,0x0e,0xd8,0xae,0x40,0x00,0x00]

ds_mskor_rtn_b64 v[90:91], v2, v[168:169], v[38:39] offset:38106
// CHECK: ds_mskor_rtn_b64 v[90:91], v2, v[168:169], v[38:39] offset:38106 ; encoding: [0xda,0x94,0xd8,0xd8,0x02,0xa8,0x26,0x5a]

ds_nop
// CHECK: ds_nop ; encoding: [0x00,0x00,0x28,0xd8,0x00,0x00,0x00,0x00]

ds_or_rtn_b32 v23, v152, v2 offset:190
// CHECK: ds_or_rtn_b32 v23, v152, v2 offset:190 ; encoding: [0xbe,0x00,0x54,0xd8,0x98,0x02,0x00,0x17]

ds_pk_add_f16 v255, v1
// CHECK: ds_pk_add_f16 v255, v1 ; encoding: [0x00,0x00,0x2e,0xd8,0xff,0x01,0x00,0x00]

ds_pk_add_f16 v7, v88
// CHECK: ds_pk_add_f16 v7, v88 ; encoding: [0x00,0x00,0x2e,0xd8,0x07,0x58,0x00,0x00]

ds_read_addtid_b32 v24
// CHECK: ds_read_addtid_b32 v24 ; encoding: [0x00,0x00,0x6c,0xd9,0x00,0x00,0x00,0x18]

ds_read_u8_d16_hi v70  v70 , offset:39176
// CHECK: ds_read_u8_d16_hi v70, v70 offset:39176 ; encoding: [0x08,0x99,0xae,0xd8,0x46,0x00,0x00,0x46]

ds_rsub_u32 v1, v170 offset:39096
// CHECK: ds_rsub_u32 v1, v170 offset:39096 ; encoding: [0xb8,0x98,0x04,0xd8,0x01,0xaa,0x00,0x00]

ds_rsub_u64 v0, v[2:3] offset:52713
// CHECK: ds_rsub_u64 v0, v[2:3] offset:52713 ; encoding: [0xe9,0xcd,0x84,0xd8,0x00,0x02,0x00,0x00]

ds_swizzle_b32 v45, v13 offset:swizzle(REVERSE, 16)
// CHECK: ds_swizzle_b32 v45, v13 offset:swizzle(REVERSE,16) ; encoding: [0x1f,0x3c,0x7a,0xd8,0x0d,0x00,0x00,0x2d]

ds_write_b128 v0, v[4:7] offset:54021
// CHECK: ds_write_b128 v0, v[4:7] offset:54021 ; encoding: [0x05,0xd3,0xbe,0xd9,0x00,0x04,0x00,0x00]

ds_write_b128 v126 a[68:71]
// CHECK: ds_write_b128 v126, a[68:71] ; encoding: [0x00,0x00,0xbe,0xdb,0x7e,0x44,0x00,0x00]

ds_xor_b32 v4, v1 offset:54000
// CHECK: ds_xor_b32 v4, v1 offset:54000 ; encoding: [0xf0,0xd2,0x16,0xd8,0x04,0x01,0x00,0x00]

flat_atomic_add v[116:117], v153
// CHECK: flat_atomic_add v[116:117], v153 ; encoding: [0x00,0x00,0x08,0xdd,0x74,0x99,0x00,0x00]

flat_atomic_inc_x2 v[0:1], v[94:95] sc1
// CHECK: flat_atomic_inc_x2 v[0:1], v[94:95] sc1 ; encoding: [0x00,0x00,0xac,0xdf,0x00,0x5e,0x00,0x00]

flat_atomic_max_f64 v[0:1], a[48:49],
// CHECK: flat_atomic_max_f64 v[0:1], a[48:49] ; encoding: [0x00,0x00,0x44,0xdd,0x00,0x30,0x80,0x00]

flat_atomic_max_f64 v[248:249], v[248:249]
// CHECK: flat_atomic_max_f64 v[248:249], v[248:249] ; encoding: [0x00,0x00,0x44,0xdd,0xf8,0xf8,0x00,0x00]

flat_atomic_min_f64 v[0:1], v[162:163] offset:975 nt
// CHECK: flat_atomic_min_f64 v[0:1], v[162:163] offset:975 nt ; encoding: [0xcf,0x03,0x42,0xdd,0x00,0xa2,0x00,0x00]

flat_atomic_pk_add_f16 v[0:1], a121 offset:3613
// CHECK: flat_atomic_pk_add_f16 v[0:1], a121 offset:3613 ; encoding: [0x1d,0x0e,0x38,0xdd,0x00,0x79,0x80,0x00]

flat_atomic_pk_add_f16 v[172:172], v[64:65], v4 sc0
// CHECK: flat_atomic_pk_add_f16 v172, v[64:65], v4 sc0 ; encoding: [0x00,0x00,0x39,0xdd,0x40,0x04,0x00,0xac]

flat_atomic_smin_x2 v[154:155], v[142:143], v[142:143] offset:2825 sc0 nt
// CHECK: flat_atomic_smin_x2 v[154:155], v[142:143], v[142:143] offset:2825 sc0 nt ; encoding: [0x09,0x0b,0x93,0xdd,0x8e,0x8e,0x00,0x9a]

flat_atomic_sub v208, v[46:47], v58 sc0
// CHECK: flat_atomic_sub v208, v[46:47], v58 sc0 ; encoding: [0x00,0x00,0x0d,0xdd,0x2e,0x3a,0x00,0xd0]

flat_atomic_sub_x2 v[118:119], a[174:175] offset:3811
// CHECK: flat_atomic_sub_x2 v[118:119], a[174:175] offset:3811 ; encoding: [0xe3,0x0e,0x8c,0xdd,0x76,0xae,0x80,0x00]

flat_atomic_umin_x2 v[62:63], a[36:37]
// CHECK: flat_atomic_umin_x2 v[62:63], a[36:37] ; encoding: [0x00,0x00,0x94,0xdd,0x3e,0x24,0x80,0x00]

flat_load_dwordx2 v[0:1], v[2:3] offset:263 nt
// CHECK: flat_load_dwordx2 v[0:1], v[2:3] offset:263 nt ; encoding: [0x07,0x01,0x56,0xdc,0x02,0x00,0x00,0x00]

flat_load_dwordx3 a[174:176], v[4:5]
// CHECK: flat_load_dwordx3 a[174:176], v[4:5] ; encoding: [0x00,0x00,0x58,0xdc,0x04,0x00,0x80,0xae]

flat_load_sbyte v73 , v[2:3]  offset:2431
// CHECK: flat_load_sbyte v73, v[2:3] offset:2431 ; encoding: [0x7f,0x09,0x44,0xdc,0x02,0x00,0x00,0x49]

flat_load_short_d16 v83, v[74:75]
// CHECK: flat_load_short_d16 v83, v[74:75] ; encoding: [0x00,0x00,0x90,0xdc,0x4a,0x00,0x00,0x53]

flat_load_short_d16_hi v27, v[200:201] offset:379
// CHECK: flat_load_short_d16_hi v27, v[200:201] offset:379 ; encoding: [0x7b,0x01,0x94,0xdc,0xc8,0x00,0x00,0x1b]

global_atomic_add v53, v178, s[78:79] offset:-971 sc1
// CHECK: global_atomic_add v53, v178, s[78:79] offset:-971 sc1 ; encoding: [0x35,0x9c,0x08,0xdf,0x35,0xb2,0x4e,0x00]

global_atomic_add v63, v134, v168, s[92:93] offset:-2700 sc0
// CHECK: global_atomic_add v63, v134, v168, s[92:93] offset:-2700 sc0 ; encoding: [0x74,0x95,0x09,0xdd,0x86,0xa8,0x5c,0x3f]

global_atomic_add_f32 v108, v113, s[68:69]
// CHECK: global_atomic_add_f32 v108, v113, s[68:69] ; encoding: [0x00,0x80,0x34,0xdd,0x6c,0x71,0x44,0x00]

global_atomic_and a250, v[94:95], a86, off offset:3242 sc0 nt
// CHECK: global_atomic_and a250, v[94:95], a86, off offset:3242 sc0 nt ; encoding: [0xaa,0x8c,0x23,0xdd,0x5e,0x56,0xff,0xfa]

global_atomic_and_x2 v27, v[24:25], ttmp[2:3] nt
// CHECK: global_atomic_and_x2 v27, v[24:25], ttmp[2:3] nt ; encoding: [0x00,0x80,0xa2,0xdd,0x1b,0x18,0x6e,0x00]

global_atomic_cmpswap_x2 v[226:227], a[48:51], off offset:-15
// CHECK: global_atomic_cmpswap_x2 v[226:227], a[48:51], off offset:-15 ; encoding: [0xf1,0x9f,0x84,0xdd,0xe2,0x30,0xff,0x00]

global_atomic_dec v115, v1, s[82:83]
// CHECK: global_atomic_dec v115, v1, s[82:83] ; encoding: [0x00,0x80,0x30,0xdd,0x73,0x01,0x52,0x00]

global_atomic_dec v[122:123], a167, off
// CHECK: global_atomic_dec v[122:123], a167, off ; encoding: [0x00,0x80,0x30,0xdd,0x7a,0xa7,0xff,0x00]

global_atomic_max_f64 a[152:153], v[184:185], a[2:3], off sc0
// CHECK: global_atomic_max_f64 a[152:153], v[184:185], a[2:3], off sc0 ; encoding: [0x00,0x80,0x45,0xdd,0xb8,0x02,0xff,0x98]

global_atomic_max_f64 v[190:191], v[178:179], v[188:189], off offset:130 sc0
// CHECK: global_atomic_max_f64 v[190:191], v[178:179], v[188:189], off offset:130 sc0 ; encoding: [0x82,0x80,0x45,0xdd,0xb2,0xbc,0x7f,0xbe]

global_atomic_min_f64 v145, v[246:247], s[92:93] offset:22 nt
// CHECK: global_atomic_min_f64 v145, v[246:247], s[92:93] offset:22 nt ; encoding: [0x16,0x80,0x42,0xdd,0x91,0xf6,0x5c,0x00]

global_atomic_min_f64 v4, acc[4:5], s[86:87] offset:-2264
// CHECK: global_atomic_min_f64 v4, a[4:5], s[86:87] offset:-2264 ; encoding: [0x28,0x97,0x40,0xdd,0x04,0x04,0xd6,0x00]

global_atomic_pk_add_bf16 v[(0xe9):2*233/2], v182, s[74:75] offset:2564 nt
// CHECK: global_atomic_pk_add_bf16 v233, v182, s[74:75] offset:2564 nt ; encoding: [0x04,0x8a,0x4a,0xdd,0xe9,0xb6,0x4a,0x00]

global_atomic_pk_add_bf16 v[250:251], v170, off
// CHECK: global_atomic_pk_add_bf16 v[250:251], v170, off ; encoding: [0x00,0x80,0x48,0xdd,0xfa,0xaa,0x7f,0x00]

global_atomic_smin v0, v[140:141], v107, off sc0
// CHECK: global_atomic_smin v0, v[140:141], v107, off sc0 ; encoding: [0x00,0x80,0x11,0xdd,0x8c,0x6b,0x7f,0x00]

global_atomic_smin_x2 v[96:97], a[84:85], off
// CHECK: global_atomic_smin_x2 v[96:97], a[84:85], off ; encoding: [0x00,0x80,0x90,0xdd,0x60,0x54,0xff,0x00]

global_atomic_sub a0, v[198:199], a98, off sc0
// CHECK: global_atomic_sub a0, v[198:199], a98, off sc0 ; encoding: [0x00,0x80,0x0d,0xdd,0xc6,0x62,0xff,0x00]

global_atomic_umax v0, v[102:103], [v220], off offset:1874 sc0
// CHECK: global_atomic_umax v0, v[102:103], v220, off offset:1874 sc0 ; encoding: [0x52,0x87,0x1d,0xdd,0x66,0xdc,0x7f,0x00]

global_atomic_umax_x2 v0, v[184:185], s[52:53]
// CHECK: global_atomic_umax_x2 v0, v[184:185], s[52:53] ; encoding: [0x00,0x80,0x9c,0xdd,0x00,0xb8,0x34,0x00]

global_atomic_umax_x2 v27, v[126:127], s[24:25]
// CHECK: global_atomic_umax_x2 v27, v[126:127], s[24:25] ; encoding: [0x00,0x80,0x9c,0xdd,0x1b,0x7e,0x18,0x00]

global_atomic_umax_x2 v[0:1], v[14:15], v[240:241], off offset:249 sc0
// CHECK: global_atomic_umax_x2 v[0:1], v[14:15], v[240:241], off offset:249 sc0 ; encoding: [0xf9,0x80,0x9d,0xdd,0x0e,0xf0,0x7f,0x00]

global_atomic_umin_x2 v[0:1], v19, v[128:129], s[60:61] sc0
// CHECK: global_atomic_umin_x2 v[0:1], v19, v[128:129], s[60:61] sc0 ; encoding: [0x00,0x80,0x95,0xdd,0x13,0x80,0x3c,0x00]

global_atomic_umin_x2 v[2:3], v242, v[186:187], s[0:1] sc0
// CHECK: global_atomic_umin_x2 v[2:3], v242, v[186:187], s[0:1] sc0 ; encoding: [0x00,0x80,0x95,0xdd,0xf2,0xba,0x00,0x02]

global_load_lds_sbyte v[100:101], off offset:-3531
// CHECK: global_load_lds_sbyte v[100:101], off offset:-3531 ; encoding: [0x35,0x92,0x9c,0xdc,0x64,0x00,0x7f,0x00]

global_load_lds_sbyte v[198:199], off offset:-2325
// CHECK: global_load_lds_sbyte v[198:199], off offset:-2325 ; encoding: [0xeb,0x96,0x9c,0xdc,0xc6,0x00,0x7f,0x00]

global_load_lds_ushort v[72:73], off offset:2230
// CHECK: global_load_lds_ushort v[72:73], off offset:2230 ; encoding: [0xb6,0x88,0xa0,0xdc,0x48,0x00,0x7f,0x00]

global_store_dwordx4 v[150:151], v[22:25], off nt
// CHECK: global_store_dwordx4 v[150:151], v[22:25], off nt ; encoding: [0x00,0x80,0x7e,0xdc,0x96,0x16,0x7f,0x00]

scratch_load_dword v255, off, off
// CHECK: scratch_load_dword v255, off, off ; encoding: [0x00,0x40,0x50,0xdc,0x00,0x00,0x7f,0xff]

scratch_load_dwordx2 a[28:29], v130, s33 nt
// CHECK: scratch_load_dwordx2 a[28:29], v130, s33 nt ; encoding: [0x00,0x60,0x56,0xdc,0x82,0x00,0xa1,0x1c]

scratch_load_dwordx4 a[60:63], off, s0
// CHECK: scratch_load_dwordx4 a[60:63], off, s0 ; encoding: [0x00,0x40,0x5c,0xdc,0x00,0x00,0x80,0x3c]

scratch_load_lds_sbyte v21, off offset:37
// CHECK: scratch_load_lds_sbyte v21, off offset:37 ; encoding: [0x25,0x60,0x9c,0xdc,0x15,0x00,0x7f,0x00]

scratch_load_lds_ushort off, s0 offset:3424
// CHECK: scratch_load_lds_ushort off, s0 offset:3424 ; encoding: [0x60,0x4d,0xa0,0xdc,0x00,0x00,0x00,0x00]

scratch_load_short_d16 a0, v8, off offset:3250
// CHECK: scratch_load_short_d16 a0, v8, off offset:3250 ; encoding: [0xb2,0x6c,0x90,0xdc,0x08,0x00,0xff,0x00]

SCRATCH_LOAD_UBYTE a0, off, off
// CHECK: scratch_load_ubyte a0, off, off ; encoding: [0x00,0x40,0x40,0xdc,0x00,0x00,0xff,0x00]

scratch_load_ubyte v188, off, s74 offset:12
// CHECK: scratch_load_ubyte v188, off, s74 offset:12 ; encoding: [0x0c,0x40,0x40,0xdc,0x00,0x00,0x4a,0xbc]

scratch_load_ubyte_d16_hi v161, off, s61 offset:2194
// CHECK: scratch_load_ubyte_d16_hi v161, off, s61 offset:2194 ; encoding: [0x92,0x48,0x84,0xdc,0x00,0x00,0x3d,0xa1]

scratch_store_byte_d16_hi v222, v1, s91 offset:-3851
// CHECK: scratch_store_byte_d16_hi v222, v1, s91 offset:-3851 ; encoding: [0xf5,0x70,0x64,0xdc,0xde,0x01,0x5b,0x00]

scratch_store_short_d16_hi v198,v1, s[0:0]  nt
// CHECK: scratch_store_short_d16_hi v198, v1, s0 nt ; encoding: [0x00,0x60,0x6e,0xdc,0xc6,0x01,0x00,0x00]

s_abs_i32 s98 0xffffffffffffffff
// CHECK: s_abs_i32 s98, -1 ; encoding: [0xc1,0x30,0xe2,0xbe]

s_add_i32 s0, s83, s83
// CHECK: s_add_i32 s0, s83, s83 ; encoding: [0x53,0x53,0x00,0x81]

s_add_i32 s0, s[ 23 : 23+1-1 ], s0
// CHECK: s_add_i32 s0, s23, s0 ; encoding: [0x17,0x00,0x00,0x81]

s_add_u32 s98, s34, s98
// CHECK: s_add_u32 s98, s34, s98 ; encoding: [0x22,0x62,0x62,0x80]

s_andn1_saveexec_b64 s[42:43], s[48:49]
// CHECK: s_andn1_saveexec_b64 s[42:43], s[48:49] ; encoding: [0x30,0x33,0xaa,0xbe]

s_andn1_wrexec_b64 s[2:3], s[40:41]
// CHECK: s_andn1_wrexec_b64 s[2:3], s[40:41] ; encoding: [0x28,0x35,0x82,0xbe]

s_andn1_wrexec_b64 s[70:71], s[12:13]
// CHECK: s_andn1_wrexec_b64 s[70:71], s[12:13] ; encoding: [0x0c,0x35,0xc6,0xbe]

s_andn2_b64 s[64:65], 0xb118, s[42:43]
// CHECK: s_andn2_b64 s[64:65], 0xb118, s[42:43] ; encoding: [0xff,0x2a,0xc0,0x89,0x18,0xb1,0x00,0x00]

s_and_b64 s[56:57], s[88:89], s[4:5]
// CHECK: s_and_b64 s[56:57], s[88:89], s[4:5] ; encoding: [0x58,0x04,0xb8,0x86]

s_ashr_i64 s[62:63] s[42:43] s50
// CHECK: s_ashr_i64 s[62:63], s[42:43], s50 ; encoding: [0x2a,0x32,0xbe,0x90]

s_atomic_and s82, s[22:23], s67 offset:-0x1b726 glc
// CHECK: s_atomic_and s82, s[22:23], s67 offset:-0x1b726 glc ; encoding: [0x8b,0x54,0x23,0xc2,0xda,0x48,0x1e,0x86]

s_atomic_cmpswap_x2 s[52:55], s[80:81], s68
// CHECK: s_atomic_cmpswap_x2 s[52:55], s[80:81], s68 ; encoding: [0x28,0x0d,0x84,0xc2,0x44,0x00,0x00,0x00]

s_atomic_inc_x2 s[56:57], vcc, 0xf64cd
// CHECK: s_atomic_inc_x2 s[56:57], vcc, 0xf64cd ; encoding: [0x35,0x0e,0xae,0xc2,0xcd,0x64,0x0f,0x00]

s_atomic_inc_x2 [s98,s99], s[2:3], s26
// CHECK: s_atomic_inc_x2 s[98:99], s[2:3], s26 ; encoding: [0x81,0x18,0xac,0xc2,0x1a,0x00,0x00,0x00]

s_atomic_swap s67, s[2:3] , s4 glc
// CHECK: s_atomic_swap s67, s[2:3], s4 glc ; encoding: [0xc1,0x10,0x01,0xc2,0x04,0x00,0x00,0x00]

s_atomic_swap s71, ttmp[14:15], s70 glc
// CHECK: s_atomic_swap s71, ttmp[14:15], s70 glc ; encoding: [0xfd,0x11,0x01,0xc2,0x46,0x00,0x00,0x00]

s_atomic_umin s27, s[88:89], 0x0
// CHECK: s_atomic_umin s27, s[88:89], 0x0 ; encoding: [0xec,0x06,0x16,0xc2,0x00,0x00,0x00,0x00]

s_atomic_umin s76, s[46:47], s0 offset:0xcf0eb
// CHECK: s_atomic_umin s76, s[46:47], s0 offset:0xcf0eb ; encoding: [0x17,0x53,0x16,0xc2,0xeb,0xf0,0x0c,0x00]

s_atomic_umin_x2 ttmp[14:15], ttmp[14:15], s85 offset:0x5c
// CHECK: s_atomic_umin_x2 ttmp[14:15], ttmp[14:15], s85 offset:0x5c ; encoding: [0xbd,0x5e,0x96,0xc2,0x5c,0x00,0x00,0xaa]

s_atomic_xor s84, s[70:71], s75
// CHECK: s_atomic_xor s84, s[70:71], s75 ; encoding: [0x23,0x15,0x28,0xc2,0x4b,0x00,0x00,0x00]

s_atomic_xor s85, s[26:27], s37
// CHECK: s_atomic_xor s85, s[26:27], s37 ; encoding: [0x4d,0x15,0x28,0xc2,0x25,0x00,0x00,0x00]

S_BCNT0_I32_B64 s12, s[10:11]
// CHECK: s_bcnt0_i32_b64 s12, s[10:11] ; encoding: [0x0a,0x0b,0x8c,0xbe]

s_bfe_u64 s[18:19], s[76:77], s63
// CHECK: s_bfe_u64 s[18:19], s[76:77], s63 ; encoding: [0x4c,0x3f,0x92,0x93]

s_bfm_b64 s[68:69], s[32], s26
// CHECK: s_bfm_b64 s[68:69], s32, s26 ; encoding: [0x20,0x1a,0xc4,0x91]

s_bitcmp0_b64 s[38:39], s21
// CHECK: s_bitcmp0_b64 s[38:39], s21 ; encoding: [0x26,0x15,0x0e,0xbf]

s_bitcmp1_b64 s[74:75], s2
// CHECK: s_bitcmp1_b64 s[74:75], s2 ; encoding: [0x4a,0x02,0x0f,0xbf]

s_bitset1_b64 s[0:1], s6
// CHECK: s_bitset1_b64 s[0:1], s6 ; encoding: [0x06,0x1b,0x80,0xbe]

s_brev_b64 s[36:37], s[26:27]
// CHECK: s_brev_b64 s[36:37], s[26:27] ; encoding: [0x1a,0x09,0xa4,0xbe]

s_buffer_atomic_add_x2 s[94:95], s[4:7], s74
// CHECK: s_buffer_atomic_add_x2 s[94:95], s[4:7], s74 ; encoding: [0x82,0x17,0x88,0xc1,0x4a,0x00,0x00,0x00]

s_buffer_atomic_and_x2 s[82:83], ttmp[0:3]
// CHECK: s_buffer_atomic_and_x2 s[82:83], ttmp[0:3], 0x0 ; encoding: [0xb6,0x14,0xa2,0xc1,0x00,0x00,0x00,0x00]

s_buffer_atomic_cmpswap_x2 s[40:43], s[4:7], 0x0
// CHECK: s_buffer_atomic_cmpswap_x2 s[40:43], s[4:7], 0x0 ; encoding: [0x02,0x0a,0x86,0xc1,0x00,0x00,0x00,0x00]

s_buffer_atomic_dec_x2 s[48:49], s[80:83], (1)
// CHECK: s_buffer_atomic_dec_x2 s[48:49], s[80:83], 0x1 ; encoding: [0x28,0x0c,0xb2,0xc1,0x01,0x00,0x00,0x00]

s_buffer_atomic_inc ttmp7, s[24:27], s8 offset:0x0 glc
// CHECK: s_buffer_atomic_inc ttmp7, s[24:27], s8 offset:0x0 glc ; encoding: [0xcc,0x5c,0x2f,0xc1,0x00,0x00,0x00,0x10]

s_buffer_atomic_smax s0, s[4:7], s21
// CHECK: s_buffer_atomic_smax s0, s[4:7], s21 ; encoding: [0x02,0x00,0x18,0xc1,0x15,0x00,0x00,0x00]

s_buffer_atomic_smax s31, s[4:7], s35
// CHECK: s_buffer_atomic_smax s31, s[4:7], s35 ; encoding: [0xc2,0x07,0x18,0xc1,0x23,0x00,0x00,0x00]

s_buffer_atomic_smax_x2 s[74:75], s[16:19], 0x0
// CHECK: s_buffer_atomic_smax_x2 s[74:75], s[16:19], 0x0 ; encoding: [0x88,0x12,0x9a,0xc1,0x00,0x00,0x00,0x00]

s_buffer_atomic_smin_x2 s[46:47], s[20:23], s52 offset:0x3eafb
// CHECK: s_buffer_atomic_smin_x2 s[46:47], s[20:23], s52 offset:0x3eafb ; encoding: [0x8a,0x4b,0x92,0xc1,0xfb,0xea,0x03,0x68]

s_buffer_atomic_sub_x2 s[8:9], s[4:7], ttmp4 offset:30
// CHECK: s_buffer_atomic_sub_x2 s[8:9], s[4:7], ttmp4 offset:0x1e ; encoding: [0x02,0x42,0x8e,0xc1,0x1e,0x00,0x00,0xe0]

s_buffer_atomic_swap s33 s[84:87] s8
// CHECK: s_buffer_atomic_swap s33, s[84:87], s8 ; encoding: [0x6a,0x08,0x00,0xc1,0x08,0x00,0x00,0x00]

s_buffer_atomic_swap s83,s[ 72 : 72+4-1 ], ttmp3
// CHECK: s_buffer_atomic_swap s83, s[72:75], ttmp3 ; encoding: [0xe4,0x14,0x00,0xc1,0x6f,0x00,0x00,0x00]

s_buffer_atomic_swap_x2 s[66:67], s[48:51], s22
// CHECK: s_buffer_atomic_swap_x2 s[66:67], s[48:51], s22 ; encoding: [0x98,0x10,0x80,0xc1,0x16,0x00,0x00,0x00]

s_buffer_atomic_umax s39, s[92:95], s90 glc
// CHECK: s_buffer_atomic_umax s39, s[92:95], s90 glc ; encoding: [0xee,0x09,0x1d,0xc1,0x5a,0x00,0x00,0x00]

s_buffer_load_dword vcc_hi, s[72:75], s14
// CHECK: s_buffer_load_dword vcc_hi, s[72:75], s14 ; encoding: [0xe4,0x1a,0x20,0xc0,0x0e,0x00,0x00,0x00]

s_buffer_load_dwordx16 s[16:31], s[0:3], s72 offset:0x0
// CHECK: s_buffer_load_dwordx16 s[16:31], s[0:3], s72 offset:0x0 ; encoding: [0x00,0x44,0x32,0xc0,0x00,0x00,0x00,0x90]

s_buffer_store_dwordx4 s[0:3], s[68:71], +1
// CHECK: s_buffer_store_dwordx4 s[0:3], s[68:71], 0x1 ; encoding: [0x22,0x00,0x6a,0xc0,0x01,0x00,0x00,0x00]

s_buffer_store_dwordx4 s[44:47], s[ 4 : 4+4-1 ], s53
// CHECK: s_buffer_store_dwordx4 s[44:47], s[4:7], s53 ; encoding: [0x02,0x0b,0x68,0xc0,0x35,0x00,0x00,0x00]

s_cbranch_cdbgsys 22
// CHECK: s_cbranch_cdbgsys 22 ; encoding: [0x16,0x00,0x97,0xbf]

s_cbranch_execnz 125
// CHECK: s_cbranch_execnz 125 ; encoding: [0x7d,0x00,0x89,0xbf]

s_cbranch_i_fork s[26:27], 29888
// CHECK: s_cbranch_i_fork s[26:27], 29888 ; encoding: [0xc0,0x74,0x1a,0xb8]

s_cbranch_vccnz 18
// CHECK: s_cbranch_vccnz 18 ; encoding: [0x12,0x00,0x87,0xbf]

s_cmov_b64 s[86:87], s[32:33]
// CHECK: s_cmov_b64 s[86:87], s[32:33] ; encoding: [0x20,0x03,0xd6,0xbe]

s_cmpk_eq_i32 s40, 31
// CHECK: s_cmpk_eq_i32 s40, 0x1f ; encoding: [0x1f,0x00,0x28,0xb1]

s_cmpk_ge_i32 s13  49
// CHECK: s_cmpk_ge_i32 s13, 0x31 ; encoding: [0x31,0x00,0x8d,0xb2]

s_cmpk_ge_u32 s6, 0xe661
// CHECK: s_cmpk_ge_u32 s6, 0xe661 ; encoding: [0x61,0xe6,0x86,0xb5]

s_cmpk_gt_i32 s33, 0X1F
// CHECK: s_cmpk_gt_i32 s33, 0x1f ; encoding: [0x1f,0x00,0x21,0xb2]

s_cmpk_gt_i32 s53, -23830
// CHECK: s_cmpk_gt_i32 s53, 0xa2ea ; encoding: [0xea,0xa2,0x35,0xb2]

s_cmpk_le_u32 s41, 0x0
// CHECK: s_cmpk_le_u32 s41, 0x0 ; encoding: [0x00,0x00,0xa9,0xb6]

s_cmpk_lt_i32 s97, 7&3
// CHECK: s_cmpk_lt_i32 s97, 0x3 ; encoding: [0x03,0x00,0x61,0xb3]

s_cmp_ge_u32 s7, s11
// CHECK: s_cmp_ge_u32 s7, s11 ; encoding: [0x07,0x0b,0x09,0xbf]

s_cmp_le_i32 s87, s87
// CHECK: s_cmp_le_i32 s87, s87 ; encoding: [0x57,0x57,0x05,0xbf]

s_cmp_le_i32 s97, s50
// CHECK: s_cmp_le_i32 s97, s50 ; encoding: [0x61,0x32,0x05,0xbf]

s_cmp_lg_i32 s32, s56
// CHECK: s_cmp_lg_i32 s32, s56 ; encoding: [0x20,0x38,0x01,0xbf]

s_cmp_lg_i32 s78, s42
// CHECK: s_cmp_lg_i32 s78, s42 ; encoding: [0x4e,0x2a,0x01,0xbf]

s_cmp_lg_u64 s[22:23], s[2:3]
// CHECK: s_cmp_lg_u64 s[22:23], s[2:3] ; encoding: [0x16,0x02,0x13,0xbf]

s_cmp_lg_u64 s[62:63], s[2:3]
// CHECK: s_cmp_lg_u64 s[62:63], s[2:3] ; encoding: [0x3e,0x02,0x13,0xbf]

s_cmp_lt_u32 s47  s1
// CHECK: s_cmp_lt_u32 s47, s1 ; encoding: [0x2f,0x01,0x0a,0xbf]

s_dcache_discard s[28:29], s1 offset:0x14
// CHECK: s_dcache_discard s[28:29], s1 offset:0x14 ; encoding: [0x0e,0x40,0xa2,0xc0,0x14,0x00,0x00,0x02]

s_dcache_inv
// CHECK: s_dcache_inv ; encoding: [0x00,0x00,0x80,0xc0,0x00,0x00,0x00,0x00]

s_endpgm
// CHECK: s_endpgm ; encoding: [0x00,0x00,0x81,0xbf]

s_endpgm
// CHECK: s_endpgm ; encoding: [0x00,0x00,0x81,0xbf]

s_endpgm 32389
// CHECK: s_endpgm 32389 ; encoding: [0x85,0x7e,0x81,0xbf]

s_endpgm 7
// CHECK: s_endpgm 7 ; encoding: [0x07,0x00,0x81,0xbf]

s_endpgm_saved
// CHECK: s_endpgm_saved ; encoding: [0x00,0x00,0x9b,0xbf]

s_ff1_i32_b32 s54, xnack_mask_lo
// CHECK: s_ff1_i32_b32 s54, xnack_mask_lo ; encoding: [0x68,0x10,0xb6,0xbe]

s_flbit_i32_b64 s14, s[56:57]
// CHECK: s_flbit_i32_b64 s14, s[56:57] ; encoding: [0x38,0x13,0x8e,0xbe]

s_getreg_b32 s13, hwreg(22, 24, 7)
// CHECK: s_getreg_b32 s13, hwreg(HW_REG_SQ_PERF_SNAPSHOT_DATA1, 24, 7) ; encoding: [0x16,0x36,0x8d,0xb8]

s_getreg_b32 s15, hwreg(0, 0, 1)
// CHECK: s_getreg_b32 s15, hwreg(0, 0, 1) ; encoding: [0x00,0x00,0x8f,0xb8]

s_incperflevel -13
// CHECK: s_incperflevel -13 ; encoding: [0xf3,0xff,0x94,0xbf]

s_lshl1_add_u32 s0, s29, s6
// CHECK: s_lshl1_add_u32 s0, s29, s6 ; encoding: [0x1d,0x06,0x00,0x97]

s_lshl1_add_u32 s8, s10, s98
// CHECK: s_lshl1_add_u32 s8, s10, s98 ; encoding: [0x0a,0x62,0x08,0x97]

s_lshl4_add_u32 s18, 128, s2
// CHECK: s_lshl4_add_u32 s18, 0x80, s2 ; encoding: [0xff,0x02,0x92,0x98,0x80,0x00,0x00,0x00]

s_max_i32 s35 , s8,s35
// CHECK: s_max_i32 s35, s8, s35 ; encoding: [0x08,0x23,0x23,0x84]

s_mulk_i32 s48, 0x0
// CHECK: s_mulk_i32 s48, 0x0 ; encoding: [0x00,0x00,0xb0,0xb7]

s_mul_i32 s34, s12, s15
// CHECK: s_mul_i32 s34, s12, s15 ; encoding: [0x0c,0x0f,0x22,0x92]

s_nor_b32 s8, s[56:56], s2
// CHECK: s_nor_b32 s8, s56, s2 ; encoding: [0x38,0x02,0x08,0x8c]

s_not_b64 s[2:3], s[38:39]
// CHECK: s_not_b64 s[2:3], s[38:39] ; encoding: [0x26,0x05,0x82,0xbe]

s_pack_lh_b32_b16 [s29], s1, s34
// CHECK: s_pack_lh_b32_b16 s29, s1, s34 ; encoding: [0x01,0x22,0x9d,0x99]

s_pack_ll_b32_b16 s101, 4 s92
// CHECK: s_pack_ll_b32_b16 s101, 4, s92 ; encoding: [0x84,0x5c,0x65,0x99]

s_scratch_store_dwordx2 s[34:35], s[74:75], -0x627d8
// CHECK: s_scratch_store_dwordx2 s[34:35], s[74:75], -0x627d8 ; encoding: [0xa5,0x08,0x5a,0xc0,0x28,0xd8,0x19,0x00]

s_sethalt -13
// CHECK: s_sethalt -13 ; encoding: [0xf3,0xff,0x8d,0xbf]

s_setreg_b32 hwreg(46, 10, 20)  s0
// CHECK: s_setreg_b32 hwreg(46, 10, 20), s0 ; encoding: [0xae,0x9a,0x00,0xb9]

s_set_gpr_idx_mode gpr_idx()
// CHECK: s_set_gpr_idx_mode gpr_idx() ; encoding: [0x00,0x00,0x9d,0xbf]

s_set_gpr_idx_off
// CHECK: s_set_gpr_idx_off ; encoding: [0x00,0x00,0x9c,0xbf]

s_sext_i32_i16 s96, s71,
// CHECK: s_sext_i32_i16 s96, s71 ; encoding: [0x47,0x17,0xe0,0xbe]

s_subb_u32 s26, off, s51
// CHECK: s_subb_u32 s26, off, s51 ; encoding: [0xff,0x33,0x9a,0x82,A,A,A,A]

s_sub_u32 s88, s7, s53
// CHECK: s_sub_u32 s88, s7, s53 ; encoding: [0x07,0x35,0xd8,0x80]

s_waitcnt vmcnt(5) expcnt(0) lgkmcnt(0)
// CHECK: s_waitcnt vmcnt(5) expcnt(0) lgkmcnt(0) ; encoding: [0x05,0x00,0x8c,0xbf]

tbuffer_load_format_d16_x v[131], off, s[0:3], s4 offset:708
// CHECK: tbuffer_load_format_d16_x v131, off, s[0:3], s4 offset:708 ; encoding: [0xc4,0x02,0x0c,0xe8,0x00,0x83,0x00,0x04]

tbuffer_load_format_d16_x v[132:132], v1, s[80:83], s5 idxen sc1
// CHECK: tbuffer_load_format_d16_x v132, v1, s[80:83], s5 idxen sc1 ; encoding: [0x00,0x20,0x0c,0xe8,0x01,0x84,0x34,0x05]

tbuffer_load_format_d16_xy a208, v141, s[32:35], s36 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SNORM] offen offset:784
// CHECK: tbuffer_load_format_d16_xy a208, v141, s[32:35], s36 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SNORM] offen offset:784 ; encoding: [0x10,0x93,0xdc,0xe8,0x8d,0xd0,0x88,0x24]

tbuffer_load_format_d16_xyz v[190:191], v[166:167], s[76:79], s4 idxen offen
// CHECK: tbuffer_load_format_d16_xyz v[190:191], v[166:167], s[76:79], s4 idxen offen ; encoding: [0x00,0x30,0x0d,0xe8,0xa6,0xbe,0x13,0x04]

tbuffer_load_format_d16_xyzw v[0:1], v[56:57], s[16:19], s4 idxen offen offset:25
// CHECK: tbuffer_load_format_d16_xyzw v[0:1], v[56:57], s[16:19], s4 idxen offen offset:25 ; encoding: [0x19,0xb0,0x0d,0xe8,0x38,0x00,0x04,0x04]

tbuffer_load_format_x v143, v96, s[0:3], s55 format:[BUF_DATA_FORMAT_16_16_16_16] idxen offset:1783
// CHECK: tbuffer_load_format_x v143, v96, s[0:3], s55 format:[BUF_DATA_FORMAT_16_16_16_16] idxen offset:1783 ; encoding: [0xf7,0x26,0x60,0xe8,0x60,0x8f,0x00,0x37]

tbuffer_store_format_d16_xyz v[112:113], off, s[48:51], s[4:4] sc1
// CHECK: tbuffer_store_format_d16_xyz v[112:113], off, s[48:51], s4 sc1 ; encoding: [0x00,0x00,0x0f,0xe8,0x00,0x70,0x2c,0x04]

tbuffer_store_format_xyz v[58:60], off, s[16:19], nfmt:1 0 offset:39
// CHECK: tbuffer_store_format_xyz v[58:60], off, s[16:19], 0 format:[BUF_NUM_FORMAT_SNORM] offset:39 ; encoding: [0x27,0x00,0x8b,0xe8,0x00,0x3a,0x04,0x80]

v_accvgpr_mov_b32 a0, a185
// CHECK: v_accvgpr_mov_b32 a0, a185 ; encoding: [0xb9,0xa5,0x00,0x7e]

v_addc_co_u32 v249, s[70:71], 40, v229, s[76:77]
// CHECK: v_addc_co_u32_e64 v249, s[70:71], 40, v229, s[76:77] ; encoding: [0xf9,0x46,0x1c,0xd1,0xa8,0xca,0x33,0x01]

v_add_co_u32 v0, vcc, v169, v96
// CHECK: v_add_co_u32_e32 v0, vcc, v169, v96 ; encoding: [0xa9,0xc1,0x00,0x32]

v_add_co_u32 v145, vcc, v70, v82 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_add_co_u32_sdwa v145, vcc, v70, v82 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xa4,0x22,0x33,0x46,0x16,0x06,0x00]

v_add_co_u32_e64 v61, s[72:73], v238, v237 clamp
// CHECK: v_add_co_u32_e64 v61, s[72:73], v238, v237 clamp ; encoding: [0x3d,0xc8,0x19,0xd1,0xee,0xdb,0x03,0x00]

v_add_co_u32_sdwa v37, vcc, -(3), sext(v142) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_co_u32_sdwa v37, vcc, -3, sext(v142) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x1c,0x4b,0x32,0xc3,0x16,0x86,0x0e]

v_add_f16_sdwa v78, v138, v78 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_add_f16_sdwa v78, v138, v78 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x9c,0x9c,0x3e,0x8a,0x11,0x06,0x06]

v_add_f32_sdwa v0, v73, 10 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_add_f32_sdwa v0, v73, 10 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x14,0x01,0x02,0x49,0x16,0x06,0x80]

v_add_u16_dpp v70, v1, v246 quad_perm:[2,2,2,1] bank_mask:0xf
// CHECK: v_add_u16_dpp v70, v1, v246 quad_perm:[2,2,2,1] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xec,0x8d,0x4c,0x01,0x6a,0x00,0xff]

v_add_u32 v255, v101, v205
// CHECK: v_add_u32_e32 v255, v101, v205 ; encoding: [0x65,0x9b,0xff,0x69]

v_add_u32_e64 v226, v71, v2
// CHECK: v_add_u32_e64 v226, v71, v2 ; encoding: [0xe2,0x00,0x34,0xd1,0x47,0x05,0x02,0x00]

v_bitop3_b16 v94, v199, v19, -12
// CHECK: v_bitop3_b16 v94, v199, v19, -12 ; encoding: [0x5e,0x00,0x33,0xd2,0xc7,0x27,0x32,0x03]

v_bitop3_b32 v235, v25, v4, v52 bitop3:0x40
// CHECK: v_bitop3_b32 v235, v25, v4, v52 bitop3:0x40 ; encoding: [0xeb,0x00,0x34,0xd2,0x19,0x09,0xd2,0x0c]

v_ceil_f32 v213, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_ceil_f32_sdwa v213, v4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x3a,0xaa,0x7f,0x04,0x16,0x06,0x00]

v_cmpx_class_f16 vcc, v151, v1
// CHECK: v_cmpx_class_f16_e32 vcc, v151, v1 ; encoding: [0x97,0x03,0x2a,0x7c]

v_cmpx_eq_i16 s[14:15], v85, v212
// CHECK: v_cmpx_eq_i16_e64 s[14:15], v85, v212 ; encoding: [0x0e,0x00,0xb2,0xd0,0x55,0xa9,0x03,0x00]

v_cmpx_eq_i32_e64 s[0:1], v142, v[184:184]
// CHECK: v_cmpx_eq_i32_e64 s[0:1], v142, v184 ; encoding: [0x00,0x00,0xd2,0xd0,0x8e,0x71,0x03,0x00]

v_cmpx_f_i16 vcc, v253, v110 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmpx_f_i16_sdwa vcc, v253, v110 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0xdc,0x60,0x7d,0xfd,0x00,0x06,0x02]

v_cmpx_f_i64_e32 vcc, v[160:161], v[64:65]
// CHECK: v_cmpx_f_i64_e32 vcc, v[160:161], v[64:65] ; encoding: [0xa0,0x81,0xe0,0x7d]

v_cmpx_f_u64 vcc, v[0:1], v[238:239]
// CHECK: v_cmpx_f_u64_e32 vcc, v[0:1], v[238:239] ; encoding: [0x00,0xdd,0xf1,0x7d]

v_cmpx_f_u64 vcc, v[226:227], v[34:35]
// CHECK: v_cmpx_f_u64_e32 vcc, v[226:227], v[34:35] ; encoding: [0xe2,0x45,0xf0,0x7d]

V_CMPX_GE_F32_SDWA ttmp[2:3], v177, v45 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmpx_ge_f32_sdwa ttmp[2:3], v177, v45 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x5a,0xac,0x7c,0xb1,0xee,0x02,0x06]

v_cmpx_ge_i32 s[0:1] , v214 v115, src0_sel:DWORD,src1_sel:DWORD
// CHECK: v_cmpx_ge_i32_sdwa s[0:1], v214, v115 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe6,0xac,0x7d,0xd6,0x80,0x06,0x06]

v_cmpx_ge_u16 s[56:57], v0, ttmp3 /* comment */
// CHECK: v_cmpx_ge_u16_e64 s[56:57], v0, ttmp3 ; encoding: [0x38,0x00,0xbe,0xd0,0x00,0xdf,0x00,0x00]

V_CMPX_GE_U16 vcc, v174, v252
// CHECK: v_cmpx_ge_u16_e32 vcc, v174, v252 ; encoding: [0xae,0xf9,0x7d,0x7d]

v_cmpx_gt_f16 s[40:41], -v10, v132 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_f16_sdwa s[40:41], -v10, v132 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x08,0x69,0x7c,0x0a,0xa8,0x16,0x06]

v_cmpx_gt_f16_sdwa vcc, v0, v27 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_f16_sdwa vcc, v0, v27 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x36,0x68,0x7c,0x00,0x00,0x06,0x06]

v_cmpx_gt_f32_e64 s[56:57], v130, -0.5
// CHECK: v_cmpx_gt_f32_e64 s[56:57], v130, -0.5 ; encoding: [0x38,0x00,0x54,0xd0,0x82,0xe3,0x01,0x00]

v_cmpx_gt_u16 vcc, v167, v1
// CHECK: v_cmpx_gt_u16_e32 vcc, v167, v1 ; encoding: [0xa7,0x03,0x78,0x7d]

v_cmpx_gt_u16_e64 s[76:77], v63, v23
// CHECK: v_cmpx_gt_u16_e64 s[76:77], v63, v23 ; encoding: [0x4c,0x00,0xbc,0xd0,0x3f,0x2f,0x02,0x00]

v_cmpx_gt_u32_sdwa s[32:33], v182, v244 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmpx_gt_u32_sdwa s[32:33], v182, v244 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe8,0xb9,0x7d,0xb6,0xa0,0x06,0x06]

v_cmpx_gt_u32_sdwa vcc, v176, v165 src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_cmpx_gt_u32_sdwa vcc, v176, v165 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0x4a,0xb9,0x7d,0xb0,0x00,0x01,0x06]

v_cmpx_gt_u64 vcc, ttmp[4:5], [v2,v3]
// CHECK: v_cmpx_gt_u64_e32 vcc, ttmp[4:5], v[2:3] ; encoding: [0x70,0x04,0xf8,0x7d]

v_cmpx_le_f16_e32 vcc, v13, v148
// CHECK: v_cmpx_le_f16_e32 vcc, v13, v148 ; encoding: [0x0d,0x29,0x67,0x7c]

v_cmpx_le_f16_e64 s[24:25], v12, v168
// CHECK: v_cmpx_le_f16_e64 s[24:25], v12, v168 ; encoding: [0x18,0x00,0x33,0xd0,0x0c,0x51,0x03,0x00]

v_cmpx_le_f32_sdwa vcc, v217, v27 src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_cmpx_le_f32_sdwa vcc, v217, v27 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x36,0xa6,0x7c,0xd9,0x00,0x04,0x06]

v_cmpx_le_u16_e32 vcc, m0, v138
// CHECK: v_cmpx_le_u16_e32 vcc, m0, v138 ; encoding: [0x7c,0x14,0x77,0x7d]

v_cmpx_lt_f32 vcc, v189, v1
// CHECK: v_cmpx_lt_f32_e32 vcc, v189, v1 ; encoding: [0xbd,0x03,0xa2,0x7c]

v_cmpx_lt_i64 s[96:97], v[36:37], v[52:53]
// CHECK: v_cmpx_lt_i64_e64 s[96:97], v[36:37], v[52:53] ; encoding: [0x60,0x00,0xf1,0xd0,0x24,0x69,0x02,0x00]

v_cmpx_lt_u32_e64 s[14:15], v103, v34
// CHECK: v_cmpx_lt_u32_e64 s[14:15], v103, v34 ; encoding: [0x0e,0x00,0xd9,0xd0,0x67,0x45,0x02,0x00]

v_cmpx_neq_f16_e32 vcc v[ 0 : 0+1-1 ] v22
// CHECK: v_cmpx_neq_f16_e32 vcc, v0, v22 ; encoding: [0x00,0x2d,0x7a,0x7c]

v_cmpx_neq_f32_sdwa s[0:1], v218, v128 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmpx_neq_f32_sdwa s[0:1], v218, v128 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x00,0xbb,0x7c,0xda,0x80,0x06,0x04]

v_cmpx_neq_f64_e32 vcc, v[50:51], v[166:167]
// CHECK: v_cmpx_neq_f64_e32 vcc, v[50:51], v[166:167] ; encoding: [0x32,0x4d,0xfb,0x7c]

v_cmpx_ne_i32 vcc v241 v1
// CHECK: v_cmpx_ne_i32_e32 vcc, v241, v1 ; encoding: [0xf1,0x03,0xaa,0x7d]

v_cmpx_ne_i64_e32 vcc, v[46:47], v[188:189]
// CHECK: v_cmpx_ne_i64_e32 vcc, v[46:47], v[188:189] ; encoding: [0x2e,0x79,0xeb,0x7d]

v_cmpx_nge_f16_e64 s[0:1], v83, v43
// CHECK: v_cmpx_nge_f16_e64 s[0:1], v83, v43 ; encoding: [0x00,0x00,0x39,0xd0,0x53,0x57,0x02,0x00]

v_cmpx_nge_f32_e32 vcc, v28, v1
// CHECK: v_cmpx_nge_f32_e32 vcc, v28, v1 ; encoding: [0x1c,0x03,0xb2,0x7c]

v_cmpx_ngt_f16_e32 vcc, v0, v236
// CHECK: v_cmpx_ngt_f16_e32 vcc, v0, v236 ; encoding: [0x00,0xd9,0x77,0x7c]

v_cmpx_nlt_f16_e32 vcc, v23, v230
// CHECK: v_cmpx_nlt_f16_e32 vcc, v23, v230 ; encoding: [0x17,0xcd,0x7d,0x7c]

v_cmpx_nlt_f16_e32 vcc, v6, v113
// CHECK: v_cmpx_nlt_f16_e32 vcc, v6, v113 ; encoding: [0x06,0xe3,0x7c,0x7c]

v_cmpx_nlt_f32 vcc, ~0, v245
// CHECK: v_cmpx_nlt_f32_e32 vcc, -1, v245 ; encoding: [0xc1,0xea,0xbd,0x7c]

v_cmpx_o_f16 s[66:67], v106, v12 src0_sel:DWORD,
// CHECK: v_cmpx_o_f16_sdwa s[66:67], v106, v12 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x18,0x6e,0x7c,0x6a,0xc2,0x06,0x06]

v_cmpx_o_f16_e64 s[48:49] , v246 v49
// CHECK: v_cmpx_o_f16_e64 s[48:49], v246, v49 ; encoding: [0x30,0x00,0x37,0xd0,0xf6,0x63,0x02,0x00]

v_cmpx_o_f64 vcc, v[162:163], v[14:15]
// CHECK: v_cmpx_o_f64_e32 vcc, v[162:163], v[14:15] ; encoding: [0xa2,0x1d,0xee,0x7c]

v_cmpx_t_i64_e64 s[64:65], v[154:155], v[2:3]
// CHECK: v_cmpx_t_i64_e64 s[64:65], v[154:155], v[2:3] ; encoding: [0x40,0x00,0xf7,0xd0,0x9a,0x05,0x02,0x00]

v_cmpx_u_f32 s[12:13], v35, v215
// CHECK: v_cmpx_u_f32_e64 s[12:13], v35, v215 ; encoding: [0x0c,0x00,0x58,0xd0,0x23,0xaf,0x03,0x00]

v_cmpx_u_f64 vcc 7, v[20:21]
// CHECK: v_cmpx_u_f64_e32 vcc, 7, v[20:21] ; encoding: [0x87,0x28,0xf0,0x7c]

v_cmpx_u_f64 vcc, s[2:3], 4.0
// CHECK: v_cmpx_u_f64_e64 vcc, s[2:3], 4.0 ; encoding: [0x6a,0x00,0x78,0xd0,0x02,0xec,0x01,0x00]

v_cmp_class_f16 vcc, s0, v159
// CHECK: v_cmp_class_f16_e32 vcc, s0, v159 ; encoding: [0x00,0x3e,0x29,0x7c]

v_cmp_class_f32 s[12:13], [v102], v1
// CHECK: v_cmp_class_f32_e64 s[12:13], v102, v1 ; encoding: [0x0c,0x00,0x10,0xd0,0x66,0x03,0x02,0x00]

v_cmp_eq_i16_e64 s[94:95], s90, v1
// CHECK: v_cmp_eq_i16_e64 s[94:95], s90, v1 ; encoding: [0x5e,0x00,0xa2,0xd0,0x5a,0x02,0x02,0x00]

v_cmp_eq_u32 s[36:37], v10, v190 src0_sel:BYTE_3 src1_sel:DWORD
// CHECK: v_cmp_eq_u32_sdwa s[36:37], v10, v190 src0_sel:BYTE_3 src1_sel:DWORD ; encoding: [0xf9,0x7c,0x95,0x7d,0x0a,0xa4,0x03,0x06]

v_cmp_eq_u32_sdwa s[0:1], s21, v113 src1_sel:DWORD
// CHECK: v_cmp_eq_u32_sdwa s[0:1], s21, v113 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe2,0x94,0x7d,0x15,0x80,0x86,0x06]

v_cmp_eq_u64 vcc, v[168:169], v[230:231]
// CHECK: v_cmp_eq_u64_e32 vcc, v[168:169], v[230:231] ; encoding: [0xa8,0xcd,0xd5,0x7d]

v_cmp_f_f16_sdwa vcc , v0, flat_scratch_hi , src0_sel:DWORD src1_sel:BYTE_1
// CHECK: v_cmp_f_f16_sdwa vcc, v0, flat_scratch_hi src0_sel:DWORD src1_sel:BYTE_1 ; encoding: [0xf9,0xce,0x40,0x7c,0x00,0x00,0x06,0x81]

v_cmp_f_i16_e64 s[20:21], v253, v235
// CHECK: v_cmp_f_i16_e64 s[20:21], v253, v235 ; encoding: [0x14,0x00,0xa0,0xd0,0xfd,0xd7,0x03,0x00]

v_cmp_f_i64_e64 ttmp[0:1], v[18:19], s[0:1]
// CHECK: v_cmp_f_i64_e64 ttmp[0:1], v[18:19], s[0:1] ; encoding: [0x6c,0x00,0xe0,0xd0,0x12,0x01,0x00,0x00]

v_cmp_f_u16_e64 s[44:45], v0, v[(0x9d):2*157/2] /* comment */
// CHECK: v_cmp_f_u16_e64 s[44:45], v0, v157 ; encoding: [0x2c,0x00,0xa8,0xd0,0x00,0x3b,0x03,0x00]

v_cmp_f_u32_e32 vcc, v97, v15
// CHECK: v_cmp_f_u32_e32 vcc, v97, v15 ; encoding: [0x61,0x1f,0x90,0x7d]

V_CMP_GE_F32 vcc, |v152|, v1 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ge_f32_sdwa vcc, |v152|, v1 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x02,0x8c,0x7c,0x98,0x00,0x26,0x06]

v_cmp_ge_f32_sdwa s[86:87], v141, v1 src0_sel:BYTE_2 src1_sel:DWORD
// CHECK: v_cmp_ge_f32_sdwa s[86:87], v141, v1 src0_sel:BYTE_2 src1_sel:DWORD ; encoding: [0xf9,0x02,0x8c,0x7c,0x8d,0xd6,0x02,0x06]

v_cmp_ge_u64_e64 src_shared_base, s[100:101], [v190,v191]
// CHECK: v_cmp_ge_u64_e64 src_shared_base, s[100:101], v[190:191] ; encoding: [0xeb,0x00,0xee,0xd0,0x64,0x7c,0x03,0x00]

v_cmp_gt_u32_e64 vcc, v239, v123
// CHECK: v_cmp_gt_u32_e64 vcc, v239, v123 ; encoding: [0x6a,0x00,0xcc,0xd0,0xef,0xf7,0x02,0x00]

v_cmp_le_u16 vcc, v217, v147
// CHECK: v_cmp_le_u16_e32 vcc, v217, v147 ; encoding: [0xd9,0x27,0x57,0x7d]

V_CMP_LG_F16_E32 vcc  s51, v1
// CHECK: v_cmp_lg_f16_e32 vcc, s51, v1 ; encoding: [0x33,0x02,0x4a,0x7c]

v_cmp_lg_f16_e32 vcc, src_execz, v46
// CHECK: v_cmp_lg_f16_e32 vcc, src_execz, v46 ; encoding: [0xfc,0x5c,0x4a,0x7c]

v_cmp_lg_f32 s[14:15], v19, 24
// CHECK: v_cmp_lg_f32_e64 s[14:15], v19, 24 ; encoding: [0x0e,0x00,0x45,0xd0,0x13,0x31,0x01,0x00]

v_cmp_lt_f16 vcc, v198, v166
// CHECK: v_cmp_lt_f16_e32 vcc, v198, v166 ; encoding: [0xc6,0x4d,0x43,0x7c]

v_cmp_lt_i16 s[0:1], 8, v84 src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_cmp_lt_i16_sdwa s[0:1], 8, v84 src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0xa8,0x42,0x7d,0x88,0x80,0x86,0x04]

v_cmp_lt_u16 vcc, v163, v218
// CHECK: v_cmp_lt_u16_e32 vcc, v163, v218 ; encoding: [0xa3,0xb5,0x53,0x7d]

v_cmp_lt_u16_e64 s[54:55], -11, 0
// CHECK: v_cmp_lt_u16_e64 s[54:55], -11, 0 ; encoding: [0x36,0x00,0xa9,0xd0,0xcb,0x00,0x01,0x00]

v_cmp_lt_u16_sdwa vcc, v171, v84 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_lt_u16_sdwa vcc, v171, v84 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xa8,0x52,0x7d,0xab,0x00,0x06,0x06]

v_cmp_lt_u32_e64 s[0:1], v11, v91
// CHECK: v_cmp_lt_u32_e64 s[0:1], v11, v91 ; encoding: [0x00,0x00,0xc9,0xd0,0x0b,0xb7,0x02,0x00]

v_cmp_lt_u64_e32 vcc, v[246:247]
// CHECK: v_cmp_lt_u64_e32 vcc, vcc, v[246:247] ; encoding: [0x6a,0xec,0xd3,0x7d]

v_cmp_lt_u64_e32 vcc, v[36:37], v[2:3]
// CHECK: v_cmp_lt_u64_e32 vcc, v[36:37], v[2:3] ; encoding: [0x24,0x05,0xd2,0x7d]

v_cmp_ne_i32 vcc, v122, v154
// CHECK: v_cmp_ne_i32_e32 vcc, v122, v154 ; encoding: [0x7a,0x35,0x8b,0x7d]

v_cmp_ne_i32 vcc, v18, v19 src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_cmp_ne_i32_sdwa vcc, v18, v19 src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0x26,0x8a,0x7d,0x12,0x00,0x06,0x00]

v_cmp_ne_i32_sdwa ttmp[14:15], v165, v84 src0_sel:DWORD src1_sel:BYTE_2
// CHECK: v_cmp_ne_i32_sdwa ttmp[14:15], v165, v84 src0_sel:DWORD src1_sel:BYTE_2 ; encoding: [0xf9,0xa8,0x8a,0x7d,0xa5,0xfa,0x06,0x02]

v_cmp_ne_u16 vcc, s[85:85], v84
// CHECK: v_cmp_ne_u16_e32 vcc, s85, v84 ; encoding: [0x55,0xa8,0x5a,0x7d]

v_cmp_ne_u16 vcc, v255, v96
// CHECK: v_cmp_ne_u16_e32 vcc, v255, v96 ; encoding: [0xff,0xc1,0x5a,0x7d]

v_cmp_ngt_f32 s[0:1], v111, v111 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_ngt_f32_sdwa s[0:1], v111, v111 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xde,0x96,0x7c,0x6f,0x80,0x06,0x06]

v_cmp_nle_f64_e64 s[74:75], v[230:231], v[26:27] clamp
// CHECK: v_cmp_nle_f64_e64 s[74:75], v[230:231], v[26:27] clamp ; encoding: [0x4a,0x80,0x6c,0xd0,0xe6,0x35,0x02,0x00]

v_cmp_nlg_f16 vcc, v130, 8 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_nlg_f16_sdwa vcc, v130, 8 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x10,0x55,0x7c,0x82,0x00,0x06,0x86]

v_cmp_nlg_f32_sdwa vcc -v0 , v5  src0_sel:DWORD, src1_sel:DWORD
// CHECK: v_cmp_nlg_f32_sdwa vcc, -v0, v5 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x0a,0x94,0x7c,0x00,0x00,0x16,0x06]

v_cmp_nlg_f64 vcc, 0x3f00, v[106:107]
// CHECK: v_cmp_nlg_f64_e32 vcc, 0x3f00, v[106:107] ; encoding: [0xff,0xd4,0xd4,0x7c,0x00,0x3f,0x00,0x00]

v_cmp_nlt_f16 s[16:17], v234, v93
// CHECK: v_cmp_nlt_f16_e64 s[16:17], v234, v93 ; encoding: [0x10,0x00,0x2e,0xd0,0xea,0xbb,0x02,0x00]

v_cmp_nlt_f16 s[98:99], v169, v235 src0_sel:BYTE_1
// CHECK: v_cmp_nlt_f16_sdwa s[98:99], v169, v235 src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0xd6,0x5d,0x7c,0xa9,0xe2,0x01,0x06]

v_cmp_o_f16_e64 s[24:25], s0, v23
// CHECK: v_cmp_o_f16_e64 s[24:25], s0, v23 ; encoding: [0x18,0x00,0x27,0xd0,0x00,0x2e,0x02,0x00]

v_cmp_o_f32_e32 vcc, 0x3118, v3
// CHECK: v_cmp_o_f32_e32 vcc, 0x3118, v3 ; encoding: [0xff,0x06,0x8e,0x7c,0x18,0x31,0x00,0x00]

v_cmp_o_f32_e32 vcc, v117, v106
// CHECK: v_cmp_o_f32_e32 vcc, v117, v106 ; encoding: [0x75,0xd5,0x8e,0x7c]

V_CMP_O_F32_SDWA s[50:51], v207, v200 src0_sel:DWORD src1_sel:DWORD
// CHECK: v_cmp_o_f32_sdwa s[50:51], v207, v200 src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x90,0x8f,0x7c,0xcf,0xb2,0x06,0x06]

v_cmp_tru_f16_e32 vcc, v217, v132
// CHECK: v_cmp_tru_f16_e32 vcc, v217, v132 ; encoding: [0xd9,0x09,0x5f,0x7c]

v_cmp_t_i32_e32 vcc, v37, v171
// CHECK: v_cmp_t_i32_e32 vcc, v37, v171 ; encoding: [0x25,0x57,0x8f,0x7d]

v_cmp_t_u32_sdwa vcc, v198 s[(0x3):2*3/2] , src0_sel:WORD_0, src1_sel:DWORD
// CHECK: v_cmp_t_u32_sdwa vcc, v198, s3 src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0x06,0x9e,0x7d,0xc6,0x00,0x04,0x86]

v_cmp_t_u64_e32 vcc, v[166:167], v[86:87]
// CHECK: v_cmp_t_u64_e32 vcc, v[166:167], v[86:87] ; encoding: [0xa6,0xad,0xde,0x7d]

v_cmp_u_f64_e32 vcc, v[138:139], v[146:147]
// CHECK: v_cmp_u_f64_e32 vcc, v[138:139], v[146:147] ; encoding: [0x8a,0x25,0xd1,0x7c]

v_cvt_f16_f32 v14, v57
// CHECK: v_cvt_f16_f32_e32 v14, v57 ; encoding: [0x39,0x15,0x1c,0x7e]

v_cvt_f16_i16_e64 v17, -2.0
// CHECK: v_cvt_f16_i16_e64 v17, -2.0 ; encoding: [0x11,0x00,0x7a,0xd1,0xf5,0x00,0x00,0x00]

v_cvt_f16_u16_e32 v124, v7
// CHECK: v_cvt_f16_u16_e32 v124, v7 ; encoding: [0x07,0x73,0xf8,0x7e]

v_cvt_f32_bf16_e32 v123, v20
// CHECK: v_cvt_f32_bf16_e32 v123, v20 ; encoding: [0x14,0xb7,0xf6,0x7e]

v_cvt_f32_bf8_dpp v0, v40 row_newbcast:0 row_mask:0xf bank_mask:0xb
// CHECK: v_cvt_f32_bf8_dpp v0, v40 row_newbcast:0 row_mask:0xf bank_mask:0xb ; encoding: [0xfa,0xaa,0x00,0x7e,0x28,0x50,0x01,0xfb]

v_cvt_f32_f16 v0, v12
// CHECK: v_cvt_f32_f16_e32 v0, v12 ; encoding: [0x0c,0x17,0x00,0x7e]

v_cvt_f32_f64 v77, v[44:45]
// CHECK: v_cvt_f32_f64_e32 v77, v[44:45] ; encoding: [0x2c,0x1f,0x9a,0x7e]

v_cvt_f32_fp8_dpp v137, v137 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f32_fp8_dpp v137, v137 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xa8,0x12,0x7f,0x89,0x50,0x01,0xff]

v_cvt_f32_fp8_e32 v203, s22
// CHECK: v_cvt_f32_fp8_e32 v203, s22 ; encoding: [0x16,0xa8,0x96,0x7f]

v_cvt_f32_u32 v140, v140 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_f32_u32_sdwa v140, v140 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x0c,0x18,0x7f,0x8c,0x16,0x06,0x00]

v_cvt_f32_u32 v184, v184 div:2
// CHECK: v_cvt_f32_u32_e64 v184, v184 div:2 ; encoding: [0xb8,0x00,0x46,0xd1,0xb8,0x01,0x00,0x18]

v_cvt_f32_ubyte0 v213, 0xc080
// CHECK: v_cvt_f32_ubyte0_e32 v213, 0xc080 ; encoding: [0xff,0x22,0xaa,0x7f,0x80,0xc0,0x00,0x00]

v_cvt_f32_ubyte0 v218, v125
// CHECK: v_cvt_f32_ubyte0_e32 v218, v125 ; encoding: [0x7d,0x23,0xb4,0x7f]

v_cvt_f32_ubyte0_dpp v39, v123 quad_perm:[3,1,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f32_ubyte0_dpp v39, v123 quad_perm:[3,1,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x22,0x4e,0x7e,0x7b,0x07,0x00,0xff]

v_cvt_f32_ubyte1_dpp v0, v151 quad_perm:[3,0,2,0] row_mask:0xf bank_mask:0xf
// CHECK: v_cvt_f32_ubyte1_dpp v0, v151 quad_perm:[3,0,2,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x24,0x00,0x7e,0x97,0x23,0x00,0xff]

v_cvt_f64_u32_e64 v[108:109], v65
// CHECK: v_cvt_f64_u32_e64 v[108:109], v65 ; encoding: [0x6c,0x00,0x56,0xd1,0x41,0x01,0x00,0x00]

v_cvt_flr_i32_f32_e32 v0, v165
// CHECK: v_cvt_flr_i32_f32_e32 v0, v165 ; encoding: [0xa5,0x1b,0x00,0x7e]

v_cvt_flr_i32_f32_e64 v12, [v1]
// CHECK: v_cvt_flr_i32_f32_e64 v12, v1 ; encoding: [0x0c,0x00,0x4d,0xd1,0x01,0x01,0x00,0x00]

v_cvt_norm_i16_f16_sdwa v87, v1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_norm_i16_f16_sdwa v87, v1 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x9a,0xae,0x7e,0x01,0x16,0x06,0x00]

v_cvt_norm_u16_f16 v249, v1 quad_perm:[1,2,0,0] bank_mask:0xf
// CHECK: v_cvt_norm_u16_f16_dpp v249, v1 quad_perm:[1,2,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x9c,0xf2,0x7f,0x01,0x09,0x00,0xff]

v_cvt_off_f32_i4_e64 v69, s0 clamp
// CHECK: v_cvt_off_f32_i4_e64 v69, s0 clamp ; encoding: [0x45,0x80,0x4e,0xd1,0x00,0x00,0x00,0x00]

v_cvt_pkrtz_f16_f32 v108, v245, v45
// CHECK: v_cvt_pkrtz_f16_f32 v108, v245, v45 ; encoding: [0x6c,0x00,0x96,0xd2,0xf5,0x5b,0x02,0x00]

v_cvt_pk_bf8_f32 v158, v21, v178
// CHECK: v_cvt_pk_bf8_f32 v158, v21, v178 ; encoding: [0x9e,0x00,0xa3,0xd2,0x15,0x65,0x03,0x00]

v_cvt_pk_f32_fp8 v[0:1], v245
// CHECK: v_cvt_pk_f32_fp8_e32 v[0:1], v245 ; encoding: [0xf5,0xad,0x00,0x7e]

v_cvt_pk_u8_f32 v178, v194, v80, v15
// CHECK: v_cvt_pk_u8_f32 v178, v194, v80, v15 ; encoding: [0xb2,0x00,0xdd,0xd1,0xc2,0xa1,0x3e,0x04]

v_cvt_rpi_i32_f32_sdwa v0, v255 dst_sel:6 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_cvt_rpi_i32_f32_sdwa v0, v255 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x18,0x00,0x7e,0xff,0x16,0x06,0x00]

v_cvt_scalef32_f16_fp8 v51, v52, v2
// CHECK: v_cvt_scalef32_f16_fp8 v51, v52, v2 ; encoding: [0x33,0x00,0x4a,0xd2,0x34,0x05,0x02,0x00]

v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[6:11], v22
// CHECK: v_cvt_scalef32_pk32_bf16_bf6 v[0:15], v[6:11], v22 ; encoding: [0x00,0x00,0x63,0xd2,0x06,0x2d,0x02,0x00]

v_cvt_scalef32_pk32_f32_bf6 v[54:85], v[58:63], v175
// CHECK: v_cvt_scalef32_pk32_f32_bf6 v[54:85], v[58:63], v175 ; encoding: [0x36,0x00,0x57,0xd2,0x3a,0x5f,0x03,0x00]

v_cvt_scalef32_pk_bf8_bf16 v133, |v133|, v2
// CHECK: v_cvt_scalef32_pk_bf8_bf16 v133, |v133|, v2 ; encoding: [0x85,0x01,0x45,0xd2,0x85,0x05,0x02,0x00]

v_cvt_scalef32_sr_pk32_bf6_f16 v[228:233], v[30:45], v143, v25
// CHECK: v_cvt_scalef32_sr_pk32_bf6_f16 v[228:233], v[30:45], v143, v25 ; encoding: [0xe4,0x00,0x5e,0xd2,0x1e,0x1f,0x67,0x04]

v_cvt_sr_bf8_f32 v140, v136, v136 op_sel:[0,0,0,1]
// CHECK: v_cvt_sr_bf8_f32 v140, v136, v136 op_sel:[0,0,0,1] ; encoding: [0x8c,0x40,0xa5,0xd2,0x88,0x11,0x03,0x00]

v_cvt_u16_f16 v235, v2
// CHECK: v_cvt_u16_f16_e32 v235, v2 ; encoding: [0x02,0x77,0xd6,0x7f]

v_cvt_u32_f32_e32 v88, v57
// CHECK: v_cvt_u32_f32_e32 v88, v57 ; encoding: [0x39,0x0f,0xb0,0x7e]

v_div_fixup_f32 v14, -v216, |v200|, 0xffffffffbf800000
// CHECK: v_div_fixup_f32 v14, -v216, |v200|, -1.0 ; encoding: [0x0e,0x02,0xde,0xd1,0xd8,0x91,0xcf,0x23]

v_div_fmas_f32 v249, -v238, v186, v188
// CHECK: v_div_fmas_f32 v249, -v238, v186, v188 ; encoding: [0xf9,0x00,0xe2,0xd1,0xee,0x75,0xf3,0x26]

v_div_fmas_f64 v[100:101], v[176:177], v[26:27], v[100:101]
// CHECK: v_div_fmas_f64 v[100:101], v[176:177], v[26:27], v[100:101] ; encoding: [0x64,0x00,0xe3,0xd1,0xb0,0x35,0x92,0x05]

v_div_scale_f32 v0, s[46:47], v21, v148, v0
// CHECK: v_div_scale_f32 v0, s[46:47], v21, v148, v0 ; encoding: [0x00,0x2e,0xe0,0xd1,0x15,0x29,0x03,0x04]

v_div_scale_f32 v0, s[74:75], v175, v75, v235 clamp
// CHECK: v_div_scale_f32 v0, s[74:75], v175, v75, v235 clamp ; encoding: [0x00,0xca,0xe0,0xd1,0xaf,0x97,0xae,0x07]

v_dot2c_i32_i16 v14, src_shared_limit, v61
// CHECK: v_dot2c_i32_i16_e32 v14, src_shared_limit, v61 ; encoding: [0xec,0x7a,0x1c,0x70]

v_dot2c_i32_i16 v23, v252, v105 clamp
// CHECK: v_dot2c_i32_i16_e64 v23, v252, v105 clamp ; encoding: [0x17,0x80,0x38,0xd1,0xfc,0xd3,0x02,0x00]

v_dot4_i32_i8 v27, v12, v2, v51 neg_lo:[1,0,1]
// CHECK: v_dot4_i32_i8 v27, v12, v2, v51 neg_lo:[1,0,1] ; encoding: [0x1b,0x40,0xa8,0xd3,0x0c,0x05,0xce,0xbc]

v_dot8_i32_i4 v132, v1, v23, src_pops_exiting_wave_id
// CHECK: v_dot8_i32_i4 v132, v1, v23, src_pops_exiting_wave_id ; encoding: [0x84,0x40,0xaa,0xd3,0x01,0x2f,0xbe,0x1b]

v_dot8_u32_u4 v67, v201, v2, v140
// CHECK: v_dot8_u32_u4 v67, v201, v2, v140 ; encoding: [0x43,0x40,0xab,0xd3,0xc9,0x05,0x32,0x1e]

v_ffbh_i32_dpp v0, v141 quad_perm:[3,3,0,0] row_mask:0xc bank_mask:0x0
// CHECK: v_ffbh_i32_dpp v0, v141 quad_perm:[3,3,0,0] row_mask:0xc bank_mask:0x0 ; encoding: [0xfa,0x5e,0x00,0x7e,0x8d,0x0f,0x00,0xc0]

v_fmac_f32 v75, v149, v118 row_newbcast:0 row_mask:0xf
// CHECK: v_fmac_f32_dpp v75, v149, v118 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xec,0x96,0x76,0x95,0x50,0x01,0xff]

v_fmac_f32_e64 v206, v12, v172
// CHECK: v_fmac_f32_e64 v206, v12, v172 ; encoding: [0xce,0x00,0x3b,0xd1,0x0c,0x59,0x03,0x00]

v_fract_f32 v138, neg(v76)
// CHECK: v_fract_f32_e64 v138, -v76 ; encoding: [0x8a,0x00,0x5b,0xd1,0x4c,0x01,0x00,0x20]

v_fract_f64 v[0:1], v[0:1] row_newbcast:0 row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_fract_f64_dpp v[0:1], v[0:1] row_newbcast:0 row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x64,0x00,0x7e,0x00,0x50,0x09,0xff]

v_frexp_exp_i32_f32_dpp v0,-|v127| wave_rol:1 row_mask:0xf , bank_mask:0xf
// CHECK: v_frexp_exp_i32_f32_dpp v0, -|v127| wave_rol:1 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x66,0x00,0x7e,0x7f,0x34,0x31,0xff]

v_frexp_mant_f16 v228, v49
// CHECK: v_frexp_mant_f16_e32 v228, v49 ; encoding: [0x31,0x85,0xc8,0x7f]

v_frexp_mant_f64_e64 v[8:9], v[60:61]
// CHECK: v_frexp_mant_f64_e64 v[8:9], v[60:61] ; encoding: [0x08,0x00,0x71,0xd1,0x3c,0x01,0x00,0x00]

v_ldexp_f16 v0, v135, v2
// CHECK: v_ldexp_f16_e32 v0, v135, v2 ; encoding: [0x87,0x05,0x00,0x66]

v_ldexp_f16 v44, v194, v95 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_ldexp_f16_sdwa v44, v194, v95 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xbe,0x58,0x66,0xc2,0x16,0x06,0x06]

v_ldexp_f16_sdwa v59, neg(abs(v190)), v136 div:2 dst_sel:DWORD src0_sel:WORD_0 src1_sel:WORD_1
// CHECK: v_ldexp_f16_sdwa v59, -|v190|, v136 div:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:WORD_1 ; encoding: [0xf9,0x10,0x77,0x66,0xbe,0xd6,0x34,0x05]

v_log_f16 v18, v202
// CHECK: v_log_f16_e32 v18, v202 ; encoding: [0xca,0x81,0x24,0x7e]

v_log_f16 v239, v0
// CHECK: v_log_f16_e32 v239, v0 ; encoding: [0x00,0x81,0xde,0x7f]

v_log_f16_e64 v239, v176
// CHECK: v_log_f16_e64 v239, v176 ; encoding: [0xef,0x00,0x80,0xd1,0xb0,0x01,0x00,0x00]

v_log_f32_e64 v0, s7  div:2
// CHECK: v_log_f32_e64 v0, s7 div:2 ; encoding: [0x00,0x00,0x61,0xd1,0x07,0x00,0x00,0x18]

v_lshlrev_b16_e32 v97, v22, v182
// CHECK: v_lshlrev_b16_e32 v97, v22, v182 ; encoding: [0x16,0x6d,0xc3,0x54]

v_lshlrev_b32_e64 v235, v134, v55
// CHECK: v_lshlrev_b32_e64 v235, v134, v55 ; encoding: [0xeb,0x00,0x12,0xd1,0x86,0x6f,0x02,0x00]

V_LSHLREV_B64 v[0:1], v[ 124 : 124+1-1 ], v[4:5]
// CHECK: v_lshlrev_b64 v[0:1], v124, v[4:5] ; encoding: [0x00,0x00,0x8f,0xd2,0x7c,0x09,0x02,0x00]

v_lshrrev_b16 v204, v154, v197
// CHECK: v_lshrrev_b16_e32 v204, v154, v197 ; encoding: [0x9a,0x8b,0x99,0x57]

v_lshrrev_b32 v0, v216, v148
// CHECK: v_lshrrev_b32_e32 v0, v216, v148 ; encoding: [0xd8,0x29,0x01,0x20]

v_lshrrev_b32_sdwa v111, v64, 017 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0
// CHECK: v_lshrrev_b32_sdwa v111, v64, 15 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0 ; encoding: [0xf9,0x1e,0xdf,0x20,0x40,0x16,0x06,0x84]

v_mac_f16 v47, v1, v137 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_mac_f16_dpp v47, v1, v137 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x12,0x5f,0x46,0x01,0x50,0x01,0xff]

v_mad_i16 v202, v113, v202, v244
// CHECK: v_mad_i16 v202, v113, v202, v244 ; encoding: [0xca,0x00,0x05,0xd2,0x71,0x95,0xd3,0x07]

v_mad_i32_i24 v121, 54 , v166 , v121
// CHECK: v_mad_i32_i24 v121, 54, v166, v121 ; encoding: [0x79,0x00,0xc2,0xd1,0xb6,0x4c,0xe7,0x05]

v_mad_i64_i32 v[218:219], s[56:57], v133, v66, v[96:97]
// CHECK: v_mad_i64_i32 v[218:219], s[56:57], v133, v66, v[96:97] ; encoding: [0xda,0x38,0xe9,0xd1,0x85,0x85,0x82,0x05]

v_mad_i64_i32 v[46:47], s[62:63], v249, v249, v[86:87]
// CHECK: v_mad_i64_i32 v[46:47], s[62:63], v249, v249, v[86:87] ; encoding: [0x2e,0x3e,0xe9,0xd1,0xf9,0xf3,0x5b,0x05]

v_mad_legacy_f16 v70, v0, v210, -v51
// CHECK: v_mad_legacy_f16 v70, v0, v210, -v51 ; encoding: [0x46,0x00,0xea,0xd1,0x00,0xa5,0xcf,0x84]

v_mad_u32_u24 v143, v20, v2, v17
// CHECK: v_mad_u32_u24 v143, v20, v2, v17 ; encoding: [0x8f,0x00,0xc3,0xd1,0x14,0x05,0x46,0x04]

v_max_f32_dpp v52, v1, -v20 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf
// CHECK: v_max_f32_dpp v52, v1, -v20 quad_perm:[1,0,0,0] row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x28,0x68,0x16,0x01,0x01,0x40,0xff]

v_max_f32_e64 v245, v140, v140
// CHECK: v_max_f32_e64 v245, v140, v140 ; encoding: [0xf5,0x00,0x0b,0xd1,0x8c,0x19,0x03,0x00]

v_max_i32 v118, v0, v2 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_max_i32_dpp v118, v0, v2 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x04,0xec,0x1a,0x00,0x50,0x01,0xff]

v_max_u32 v242, v221, v11 row_newbcast:0 row_mask:0xb bank_mask:0xe
// CHECK: v_max_u32_dpp v242, v221, v11 row_newbcast:0 row_mask:0xb bank_mask:0xe ; encoding: [0xfa,0x16,0xe4,0x1f,0xdd,0x50,0x01,0xbe]

v_max_u32 v43, 1.18e-38, v157
// CHECK: v_max_u32_e32 v43, 0x807d99, v157 ; encoding: [0xff,0x3a,0x57,0x1e,0x99,0x7d,0x80,0x00]

v_mbcnt_lo_u32_b32 v236, v4, [s77] /* comment */
// CHECK: v_mbcnt_lo_u32_b32 v236, v4, s77 ; encoding: [0xec,0x00,0x8c,0xd2,0x04,0x9b,0x00,0x00]

v_med3_i32 v186, v93, v214, v3
// CHECK: v_med3_i32 v186, v93, v214, v3 ; encoding: [0xba,0x00,0xd7,0xd1,0x5d,0xad,0x0f,0x04]

v_med3_u32 v159, v100, v2, v230
// CHECK: v_med3_u32 v159, v100, v2, v230 ; encoding: [0x9f,0x00,0xd8,0xd1,0x64,0x05,0x9a,0x07]

v_mfma_f32_16x16x32bf16 v[158:161], a[0:3], a[214:217], v[186:189] blgp:7
// CHECK: v_mfma_f32_16x16x32_bf16 v[158:161], a[0:3], a[214:217], v[186:189] blgp:7 ; encoding: [0x9e,0x00,0xb5,0xd3,0x00,0xad,0xeb,0xfe]

v_mfma_f32_16x16x32_bf8_bf8 a[244:247], v[80:81], v[160:161], a[100:103]
// CHECK: v_mfma_f32_16x16x32_bf8_bf8 a[244:247], v[80:81], v[160:161], a[100:103] ; encoding: [0xf4,0x80,0xf0,0xd3,0x50,0x41,0x93,0x05]

v_mfma_f32_16x16x32_bf8_fp8 a[236:239], a[198:199], a[178:179], a[0:3]
// CHECK: v_mfma_f32_16x16x32_bf8_fp8 a[236:239], a[198:199], a[178:179], a[0:3] ; encoding: [0xec,0x80,0xf1,0xd3,0xc6,0x65,0x03,0x1c]

v_mfma_f32_16x16x32_fp8_fp8 a[120:123], v[172:173], a[108:109], a[242:245]
// CHECK: v_mfma_f32_16x16x32_fp8_fp8 a[120:123], v[172:173], a[108:109], a[242:245] ; encoding: [0x78,0x80,0xf3,0xd3,0xac,0xd9,0xca,0x17]

v_mfma_f32_16x16x4_4b_bf16 a[156:171], v[48:49], v[82:83], a[0:15] cbsz:4
// CHECK: v_mfma_f32_16x16x4_4b_bf16 a[156:171], v[48:49], v[82:83], a[0:15] cbsz:4 ; encoding: [0x9c,0x84,0xde,0xd3,0x30,0xa5,0x02,0x04]

v_mfma_f32_32x32x16_bf8_bf8 v[58:73]  v[126:127] v[142:143] , v[214:229]
// CHECK: v_mfma_f32_32x32x16_bf8_bf8 v[58:73], v[126:127], v[142:143], v[214:229] ; encoding: [0x3a,0x00,0xf4,0xd3,0x7e,0x1d,0x5b,0x07]

v_mfma_f64_16x16x4f64 a[0:7], v[148:149], v[162:163], a[60:67]
// CHECK: v_mfma_f64_16x16x4_f64 a[0:7], v[148:149], v[162:163], a[60:67] ; encoding: [0x00,0x80,0xee,0xd3,0x94,0x45,0xf3,0x04]

v_mfma_i32_32x32x16_i8 a[0:15], v[58:59], v[186:187], a[124:139]
// CHECK: v_mfma_i32_32x32x16_i8 a[0:15], v[58:59], v[186:187], a[124:139] ; encoding: [0x00,0x80,0xd6,0xd3,0x3a,0x75,0xf3,0x05]

v_mfma_i32_4x4x4_16b_i8 a[122:125], v90, v105, a[20:23] blgp:6
// CHECK: v_mfma_i32_4x4x4_16b_i8 a[122:125], v90, v105, a[20:23] blgp:6 ; encoding: [0x7a,0x80,0xd2,0xd3,0x5a,0xd3,0x52,0xc4]

v_mfma_scale_f32_16x16x128_f8f6f4 a[142:145], v[112:119], v[104:111], a[0:3], v16, v176 op_sel_hi:[0,1,0]
// CHECK: v_mfma_scale_f32_16x16x128_f8f6f4 a[142:145], v[112:119], v[104:111], a[0:3], v16, v176 op_sel_hi:[0,1,0] ; encoding: [0x00,0x00,0xac,0xd3,0x10,0x61,0x03,0x10,0x8e,0x88,0xad,0xd3,0x70,0xd1,0x02,0x04]

v_mfma_scale_f32_16x16x128_f8f6f4 a[60:63], v[184:191], v[46:53], a[128:131], v169, v17 op_sel_hi:[0,0,0] cbsz:5
// CHECK: v_mfma_scale_f32_16x16x128_f8f6f4 a[60:63], v[184:191], v[46:53], a[128:131], v169, v17 op_sel_hi:[0,0,0] cbsz:5 ; encoding: [0x00,0x00,0xac,0xd3,0xa9,0x23,0x02,0x00,0x3c,0x8d,0xad,0xd3,0xb8,0x5d,0x02,0x06]

v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[132:139], v[74:81], a[162:177], v113, v17 op_sel_hi:[0,0,0]
// CHECK: v_mfma_scale_f32_32x32x64_f8f6f4 a[0:15], v[132:139], v[74:81], a[162:177], v113, v17 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0xac,0xd3,0x71,0x23,0x02,0x00,0x00,0x88,0xae,0xd3,0x84,0x95,0x8a,0x06]

v_mfma_scale_f32_32x32x64_f8f6f4 a[152:167] v[96:99], v[128:135] 4 , v2 v66 op_sel_hi:[0,1,0], cbsz:4
// CHECK: v_mfma_scale_f32_32x32x64_f8f6f4 a[152:167], v[96:99], v[128:135], 4, v2, v66 op_sel_hi:[0,1,0] cbsz:4 ; encoding: [0x00,0x00,0xac,0xd3,0x02,0x85,0x02,0x10,0x98,0x8c,0xae,0xd3,0x60,0x01,0x13,0x02]

v_mfma_scale_f32_32x32x64_f8f6f4 a[54:69], a[86:93], v[108:113], a[122:137], v16, v17 op_sel_hi:[0,0,0] blgp:3
// CHECK: v_mfma_scale_f32_32x32x64_f8f6f4 a[54:69], a[86:93], v[108:113], a[122:137], v16, v17 op_sel_hi:[0,0,0] blgp:3 ; encoding: [0x00,0x00,0xac,0xd3,0x10,0x23,0x02,0x00,0x36,0x88,0xae,0xd3,0x56,0xd9,0xea,0x6d]

v_mfma_scale_f32_32x32x64_f8f6f4 v[0:15], v[0:7], v[8:15], v[0:15], v16, v15 op_sel_hi:[0,0,0]
// CHECK: v_mfma_scale_f32_32x32x64_f8f6f4 v[0:15], v[0:7], v[8:15], v[0:15], v16, v15 op_sel_hi:[0,0,0] ; encoding: [0x00,0x00,0xac,0xd3,0x10,0x1f,0x02,0x00,0x00,0x08,0xae,0xd3,0x00,0x11,0x02,0x04]

v_min_f16 v229, v166, v240 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
// CHECK: v_min_f16_sdwa v229, v166, v240 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0 ; encoding: [0xf9,0xe0,0xcb,0x5d,0xa6,0x16,0x06,0x00]

v_min_i32 v0, 296.301, v205
// CHECK: v_min_i32_e32 v0, 0x43942687, v205 ; encoding: [0xff,0x9a,0x01,0x18,0x87,0x26,0x94,0x43]

v_min_u32 v13, v72, v95
// CHECK: v_min_u32_e32 v13, v72, v95 ; encoding: [0x48,0xbf,0x1a,0x1c]

v_mov_b32 v186, v19
// CHECK: v_mov_b32_e32 v186, v19 ; encoding: [0x13,0x03,0x74,0x7f]

v_mul_f16 v255, v119, v54 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
// CHECK: v_mul_f16_sdwa v255, v119, v54 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD ; encoding: [0xf9,0x6c,0xfe,0x45,0x77,0x56,0x00,0x06]

v_mul_f32 v62, v165, v76
// CHECK: v_mul_f32_e32 v62, v165, v76 ; encoding: [0xa5,0x99,0x7c,0x0a]

v_mul_f32_e64 v143, v143, v243
// CHECK: v_mul_f32_e64 v143, v143, v243 ; encoding: [0x8f,0x00,0x05,0xd1,0x8f,0xe7,0x03,0x00]

v_mul_hi_u32_u24_dpp v0, v104, v2 row_newbcast:0 row_mask:0xf bank_mask:0xf bound_ctrl:1
// CHECK: v_mul_hi_u32_u24_dpp v0, v104, v2 row_newbcast:0 row_mask:0xf bank_mask:0xf bound_ctrl:1 ; encoding: [0xfa,0x04,0x00,0x12,0x68,0x50,0x09,0xff]

v_mul_hi_u32_u24_sdwa v146, 57, src_execz dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD
// CHECK: v_mul_hi_u32_u24_sdwa v146, 57, src_execz dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD ; encoding: [0xf9,0xf8,0x25,0x13,0xb9,0x16,0x81,0x86]

v_mul_i32_i24 v0, v246, v9 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_mul_i32_i24_dpp v0, v246, v9 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x12,0x00,0x0c,0xf6,0x50,0x01,0xff]

v_mul_lo_u16_dpp v85, v1, v91 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_mul_lo_u16_dpp v85, v1, v91 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xb6,0xaa,0x52,0x01,0x50,0x01,0xff]

v_or_b32 v0, v64, v[124:124] dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:DWORD
// CHECK: v_or_b32_sdwa v0, v64, v124 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:DWORD ; encoding: [0xf9,0xf8,0x00,0x28,0x40,0x16,0x04,0x06]

v_or_b32_sdwa v0, v196, v175 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_or_b32_sdwa v0, v196, v175 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0x5e,0x01,0x28,0xc4,0x12,0x06,0x06]

v_pk_add_i16 v187, v128, v92 op_sel_hi:[0,0]
// CHECK: v_pk_add_i16 v187, v128, v92 op_sel_hi:[0,0] ; encoding: [0xbb,0x40,0x82,0xd3,0x80,0xb9,0x02,0x00]

v_pk_ashrrev_i16 v0, v149, v234 op_sel:[1,0] neg_lo:[1,0,0]
// CHECK: v_pk_ashrrev_i16 v0, v149, v234 op_sel:[1,0] neg_lo:[1,0] ; encoding: [0x00,0x48,0x86,0xd3,0x95,0xd5,0x03,0x38]

v_pk_max_i16 v121, v1, v245
// CHECK: v_pk_max_i16 v121, v1, v245 ; encoding: [0x79,0x40,0x87,0xd3,0x01,0xeb,0x03,0x18]

v_pk_minimum3_f16 v176, v252, v2, v3 op_sel:[1,0,1] op_sel_hi:[1,0,1] neg_hi:[1,1,0]
// CHECK: v_pk_minimum3_f16 v176, v252, v2, v3 op_sel:[1,0,1] op_sel_hi:[1,0,1] neg_hi:[1,1,0] ; encoding: [0xb0,0x6b,0x9b,0xd3,0xfc,0x05,0x0e,0x0c]

v_pk_min_f16 v12, v58, v2
// CHECK: v_pk_min_f16 v12, v58, v2 ; encoding: [0x0c,0x40,0x91,0xd3,0x3a,0x05,0x02,0x18]

v_pk_mul_f16 v4, v140, v18
// CHECK: v_pk_mul_f16 v4, v140, v18 ; encoding: [0x04,0x40,0x90,0xd3,0x8c,0x25,0x02,0x18]

v_pk_mul_lo_u16 v0, s10, 0.15915494
// CHECK: v_pk_mul_lo_u16 v0, s10, 0.15915494 ; encoding: [0x00,0x40,0x81,0xd3,0x0a,0xf0,0x01,0x18]

v_pk_mul_lo_u16 v180, v82, v2
// CHECK: v_pk_mul_lo_u16 v180, v82, v2 ; encoding: [0xb4,0x40,0x81,0xd3,0x52,0x05,0x02,0x18]

v_pk_mul_lo_u16 v86, v43, v131 op_sel_hi:[0,0] neg_lo:[1,0]
// CHECK: v_pk_mul_lo_u16 v86, v43, v131 op_sel_hi:[0,0] neg_lo:[1,0] ; encoding: [0x56,0x40,0x81,0xd3,0x2b,0x07,0x03,0x20]

v_pk_sub_u16 v163, v34, v163
// CHECK: v_pk_sub_u16 v163, v34, v163 ; encoding: [0xa3,0x40,0x8b,0xd3,0x22,0x47,0x03,0x18]

v_pk_sub_u16 v168, v173, -1
// CHECK: v_pk_sub_u16 v168, v173, -1 ; encoding: [0xa8,0x40,0x8b,0xd3,0xad,0x83,0x01,0x18]

v_prng_b32 v0, v227 quad_perm:[1,0,3,0] row_mask:0x8 bank_mask:0x1
// CHECK: v_prng_b32_dpp v0, v227 quad_perm:[1,0,3,0] row_mask:0x8 bank_mask:0x1 ; encoding: [0xfa,0xb0,0x00,0x7e,0xe3,0x31,0x00,0x81]

v_prng_b32_e32 v242 v214
// CHECK: v_prng_b32_e32 v242, v214 ; encoding: [0xd6,0xb1,0xe4,0x7f]

v_rcp_f16_e64 v165, v13
// CHECK: v_rcp_f16_e64 v165, v13 ; encoding: [0xa5,0x00,0x7d,0xd1,0x0d,0x01,0x00,0x00]

v_rcp_f16_sdwa v0, v1 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD
// CHECK: v_rcp_f16_sdwa v0, v1 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD ; encoding: [0xf9,0x7a,0x00,0x7e,0x01,0x02,0x06,0x00]

v_rcp_f32 v156, v198
// CHECK: v_rcp_f32_e32 v156, v198 ; encoding: [0xc6,0x45,0x38,0x7f]

v_rcp_f32_dpp v238, v23 quad_perm:[3,1,1,1] row_mask:0xf bank_mask:0x5
// CHECK: v_rcp_f32_dpp v238, v23 quad_perm:[3,1,1,1] row_mask:0xf bank_mask:0x5 ; encoding: [0xfa,0x44,0xdc,0x7f,0x17,0x57,0x00,0xf5]

v_rcp_iflag_f32 v232,148.26
// CHECK: v_rcp_iflag_f32_e32 v232, 0x4314428f ; encoding: [0xff,0x46,0xd0,0x7f,0x8f,0x42,0x14,0x43]

v_rndne_f16 v142,v250
// CHECK: v_rndne_f16_e32 v142, v250 ; encoding: [0xfa,0x8f,0x1c,0x7f]

v_rndne_f32_e32 v79, -sym
// CHECK: v_rndne_f32_e32 v79, -sym ; encoding: [0xff,0x3c,0x9e,0x7e,A,A,A,A]

v_rndne_f64 v[222:223], -v[174:175] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_rndne_f64_dpp v[222:223], -v[174:175] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x32,0xbc,0x7f,0xae,0x50,0x11,0xff]

v_rndne_f64_e32 v[0:1], v[2:3]
// CHECK: v_rndne_f64_e32 v[0:1], v[2:3] ; encoding: [0x02,0x33,0x00,0x7e]

v_rndne_f64_e64 v[136:137], flat_scratch
// CHECK: v_rndne_f64_e64 v[136:137], flat_scratch ; encoding: [0x88,0x00,0x59,0xd1,0x66,0x00,0x00,0x00]

v_rsq_f16 v109, v203
// CHECK: v_rsq_f16_e32 v109, v203 ; encoding: [0xcb,0x7f,0xda,0x7e]

v_rsq_f16 v239, v211
// CHECK: v_rsq_f16_e32 v239, v211 ; encoding: [0xd3,0x7f,0xde,0x7f]

v_rsq_f16_dpp v58 v234 row_newbcast:0 row_mask:0x1, bank_mask:0xf
// CHECK: v_rsq_f16_dpp v58, v234 row_newbcast:0 row_mask:0x1 bank_mask:0xf ; encoding: [0xfa,0x7e,0x74,0x7e,0xea,0x50,0x01,0x1f]

v_rsq_f16_sdwa v234, v39 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD
// CHECK: v_rsq_f16_sdwa v234, v39 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD ; encoding: [0xf9,0x7e,0xd4,0x7f,0x27,0x16,0x06,0x00]

v_rsq_f32 v15, v1 clamp
// CHECK: v_rsq_f32_e64 v15, v1 clamp ; encoding: [0x0f,0x80,0x64,0xd1,0x01,0x01,0x00,0x00]

v_rsq_f64 v[222:223], v[222:223]
// CHECK: v_rsq_f64_e32 v[222:223], v[222:223] ; encoding: [0xde,0x4d,0xbc,0x7f]

v_rsq_f64_e32 v[24:25], s[32:33]
// CHECK: v_rsq_f64_e32 v[24:25], s[32:33] ; encoding: [0x20,0x4c,0x30,0x7e]

v_sin_f16_e32 v249, s100
// CHECK: v_sin_f16_e32 v249, s100 ; encoding: [0x64,0x92,0xf2,0x7f]

v_sin_f32 v32, v133 div:2 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD
// CHECK: v_sin_f32_sdwa v32, v133 div:2 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:DWORD ; encoding: [0xf9,0x52,0x40,0x7e,0x85,0xce,0x06,0x00]

v_smfmac_f32_16x16x128fp8fp8 a[246:249], v[132:135], v[198:205], v90 cbsz:3
// CHECK: v_smfmac_f32_16x16x128_fp8_fp8 a[246:249], v[132:135], v[198:205], v90 cbsz:3 ; encoding: [0xf6,0x83,0xc3,0xd3,0x84,0x8d,0x6b,0x05]

v_smfmac_f32_16x16x128fp8fp8 v[134:137], a[0:3], v[110:117], v178 abid:14
// CHECK: v_smfmac_f32_16x16x128_fp8_fp8 v[134:137], a[0:3], v[110:117], v178 abid:14 ; encoding: [0x86,0x70,0xc3,0xd3,0x00,0xdd,0xca,0x0e]

v_smfmac_f32_16x16x128_bf8_bf8 a[118:121], v[0:3], v[210:217], v53
// CHECK: v_smfmac_f32_16x16x128_bf8_bf8 a[118:121], v[0:3], v[210:217], v53 ; encoding: [0x76,0x80,0xbb,0xd3,0x00,0xa5,0xd7,0x04]

v_smfmac_f32_16x16x128_fp8_bf8 v[96:99], a[98:101], v[38:45], v228
// CHECK: v_smfmac_f32_16x16x128_fp8_bf8 v[96:99], a[98:101], v[38:45], v228 ; encoding: [0x60,0x00,0xbd,0xd3,0x62,0x4d,0x92,0x0f]

v_smfmac_f32_16x16x64_bf8_bf8 v[244:247], v[52:53] v[66:69] v214
// CHECK: v_smfmac_f32_16x16x64_bf8_bf8 v[244:247], v[52:53], v[66:69], v214 ; encoding: [0xf4,0x00,0xf8,0xd3,0x34,0x85,0x5a,0x07]

v_smfmac_f32_32x32x32_bf16 a[190:205], v[0:3], v[110:117], v89
// CHECK: v_smfmac_f32_32x32x32_bf16 a[190:205], v[0:3], v[110:117], v89 ; encoding: [0xbe,0x80,0xc6,0xd3,0x00,0xdd,0x66,0x05]

v_smfmac_i32_32x32x32_i8 a[32:47]  v[196:197] , a[14:17], v69,abid:13
// CHECK: v_smfmac_i32_32x32x32_i8 a[32:47], v[196:197], a[14:17], v69 abid:13 ; encoding: [0x20,0xe8,0xec,0xd3,0xc4,0x1d,0x16,0x15]

v_sqrt_f16_e32 v115, v58
// CHECK: v_sqrt_f16_e32 v115, v58 ; encoding: [0x3a,0x7d,0xe6,0x7e]

v_sqrt_f32_e64 v144, v199
// CHECK: v_sqrt_f32_e64 v144, v199 ; encoding: [0x90,0x00,0x67,0xd1,0xc7,0x01,0x00,0x00]

v_subbrev_co_u32 v189, s[40:41], v218, v64, s[30:31] clamp
// CHECK: v_subbrev_co_u32_e64 v189, s[40:41], v218, v64, s[30:31] clamp ; encoding: [0xbd,0xa8,0x1e,0xd1,0xda,0x81,0x7a,0x00]

v_subb_co_u32 v0, s[82:83], v101, v215, s[4:5]
// CHECK: v_subb_co_u32_e64 v0, s[82:83], v101, v215, s[4:5] ; encoding: [0x00,0x52,0x1d,0xd1,0x65,0xaf,0x13,0x00]

v_subb_co_u32_e32 v203, vcc, v174, v233, vcc
// CHECK: v_subb_co_u32_e32 v203, vcc, v174, v233, vcc ; encoding: [0xae,0xd3,0x97,0x3b]

v_subb_co_u32_e32 v41, vcc, v76, v192, vcc
// CHECK: v_subb_co_u32_e32 v41, vcc, v76, v192, vcc ; encoding: [0x4c,0x81,0x53,0x3a]

v_subrev_u32_dpp v55, v217, v117 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_subrev_u32_dpp v55, v217, v117 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xea,0x6e,0x6c,0xd9,0x50,0x01,0xff]

v_subrev_u32_e32 v159, 7, v114
// CHECK: v_subrev_u32_e32 v159, 7, v114 ; encoding: [0x87,0xe4,0x3e,0x6d]

v_sub_co_u32 v9, vcc, v1, v123
// CHECK: v_sub_co_u32_e32 v9, vcc, v1, v123 ; encoding: [0x01,0xf7,0x12,0x34]

v_sub_u16_sdwa v26, sext(v1), sext(v116) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD
// CHECK: v_sub_u16_sdwa v26, sext(v1), sext(v116) dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:DWORD ; encoding: [0xf9,0xe8,0x34,0x4e,0x01,0x16,0x0e,0x0e]

v_trunc_f16 v93, v124
// CHECK: v_trunc_f16_e32 v93, v124 ; encoding: [0x7c,0x8d,0xba,0x7e]

v_trunc_f16_sdwa v0, v230 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
// CHECK: v_trunc_f16_sdwa v0, v230 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; encoding: [0xf9,0x8c,0x00,0x7e,0xe6,0x16,0x00,0x00]

v_trunc_f32_dpp v11, v42 row_newbcast:0 row_mask:0xb bank_mask:0xf
// CHECK: v_trunc_f32_dpp v11, v42 row_newbcast:0 row_mask:0xb bank_mask:0xf ; encoding: [0xfa,0x38,0x16,0x7e,0x2a,0x50,0x01,0xbf]

v_trunc_f64_dpp v[0:1], v[76:77] row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_trunc_f64_dpp v[0:1], v[76:77] row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0x2e,0x00,0x7e,0x4c,0x50,0x01,0xff]

v_xad_u32 v174, v203, v226, v30,
// CHECK: v_xad_u32 v174, v203, v226, v30 ; encoding: [0xae,0x00,0xf3,0xd1,0xcb,0xc5,0x7b,0x04]

v_xnor_b32 v173, v1, v182
// CHECK: v_xnor_b32_e32 v173, v1, v182 ; encoding: [0x01,0x6d,0x5b,0x7b]

v_xnor_b32 v192, v1, v80 row_newbcast:0 row_mask:0xf bank_mask:0xf
// CHECK: v_xnor_b32_dpp v192, v1, v80 row_newbcast:0 row_mask:0xf bank_mask:0xf ; encoding: [0xfa,0xa0,0x80,0x7b,0x01,0x50,0x01,0xff]
