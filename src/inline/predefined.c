#include "inline/predefined.h"

// clang-format off
static const struct {
    const char *name;
    predefined_macro macro;
} known[] = {
    { "__AMDGCN__",                { "1", ALL } },
    { "__AMDGPU__",                { "1", ALL } },
    { "__AMD__",                   { "1", ALL } },
    { "__HIP__",                   { "1", ALL, .is_hip_only = true } },
    { "__HIPCC__",                 { "1", ALL, .is_hip_only = true } },
    { "__HIP_DEVICE_COMPILE__",    { "1", ALL, .is_hip_only = true } },
    { "__HIP_PLATFORM_AMD__",      { "1", ALL, .is_hip_only = true } },
    { "__AMDGCN_WAVEFRONT_SIZE",   { "64", ALL } },
    { "__AMDGCN_WAVEFRONT_SIZE__", { "64", ALL } },
    { "__clang__",                 { "1", ALL } },
    { "__cplusplus",               { NULL, ALL, .is_hip_only = true } },
    { "__GNUC__",                  { NULL, ALL } },
    { "__CUDA_ARCH__",             { 0 } },
    { "__CUDACC__",                { 0 } },
    { "__NVCC__",                  { 0 } },
    { "__NVPTX__",                 { 0 } },
    { "__HIP_PLATFORM_NVCC__",     { 0 } },
    { "__HIP_PLATFORM_NVIDIA__",   { 0 } },
    /* Composable Kernel's name for a family. */
    { "__gfx94__",                 { "1", FROM(GFX942), true } },
};
// clang-format on

/* __gfx942__ names a processor, and __GFX9__ or __gfx9__ all whose names begin so. */
static bool target_macro_named(str name, predefined_macro *out)
{
    if (name.size < strlen("__gfx9__") || !str_equal_ignoring_case((str){ name.data, 5 }, STR("__gfx")) ||
        name.data[5] < '0' || name.data[5] > '9' || !str_ends_with(name, STR("__")))
        return false;
    str stem = { name.data + 2, name.size - 4 };
    *out = (predefined_macro){ .value = "1", .names_target = true };
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        str full = str_of(processors[cpu].name);
        if (stem.size <= full.size && str_equal_ignoring_case(stem, (str){ full.data, stem.size }))
            out->defined_on |= ON(cpu);
    }
    return true;
}

bool predefined_macro_named(str name, predefined_macro *out)
{
    if (!str_starts_with(name, STR("__")))
        return false;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (str_is(name, known[i].name)) {
            *out = known[i].macro;
            return true;
        }
    }
    return target_macro_named(name, out);
}
