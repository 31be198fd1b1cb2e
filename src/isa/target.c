#include "isa/target.h"

// clang-format off
const processor_info processors[PROCESSOR_COUNT] = {
    /*           name      version   ELF   LDS        unified  architected scratch */
    [GFX908] = { "gfx908", 9, 0, 8,  0x30,  64 << 10, false,   false },
    [GFX90A] = { "gfx90a", 9, 0, 10, 0x3f,  64 << 10, true,    false },
    [GFX942] = { "gfx942", 9, 4, 2,  0x4c,  64 << 10, true,    true  },
    [GFX950] = { "gfx950", 9, 5, 0,  0x4f, 160 << 10, true,    true  },
};
// clang-format on

bool processor_named(str name, processor *cpu)
{
    for (processor each = 0; each < PROCESSOR_COUNT; each++) {
        if (str_equal_ignoring_case(name, str_of(processors[each].name))) {
            *cpu = each;
            return true;
        }
    }
    return false;
}

void processor_set_print(buffer *out, processor_set set)
{
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        if (!(set & ON(cpu)))
            continue;
        buffer_add_text(out, processors[cpu].name);
        int remaining = __builtin_popcount(set & FROM(cpu + 1));
        if (remaining)
            buffer_add_text(out, remaining > 1 ? ", " : " and ");
    }
}

static bool set_feature(target *gpu, str name, char sign)
{
    if (sign != '+' && sign != '-')
        return false;
    feature_setting setting = sign == '+' ? FEATURE_ON : FEATURE_OFF;
    if (str_is(name, "xnack"))
        gpu->xnack = setting;
    else if (str_is(name, "sramecc"))
        gpu->sramecc = setting;
    else if (str_is(name, "tgsplit"))
        gpu->tgsplit = setting == FEATURE_ON;
    else if (str_is(name, "wavefrontsize32"))
        gpu->wave32 = setting == FEATURE_ON;
    else /* Build rules often spell these out. They change nothing on CDNA. */
        return str_is(name, "wavefrontsize64") || str_is(name, "cumode");
    return true;
}

bool target_parse_id(str id, target *out)
{
    if (!processor_named(str_split(&id, ':'), &out->cpu))
        return false;
    while (id.size) {
        str feature = str_split(&id, ':');
        if (!feature.size ||
            !set_feature(out, (str){ feature.data, feature.size - 1 }, feature.data[feature.size - 1]))
            return false;
    }
    return true;
}

void target_print_id(buffer *out, const target *gpu)
{
    buffer_add_text(out, processors[gpu->cpu].name);
    if (gpu->sramecc != FEATURE_ANY)
        buffer_add_text(out, gpu->sramecc == FEATURE_ON ? ":sramecc+" : ":sramecc-");
    if (gpu->xnack != FEATURE_ANY)
        buffer_add_text(out, gpu->xnack == FEATURE_ON ? ":xnack+" : ":xnack-");
}

static bool read_triple(const char *triple, target *out, diag_sink *sink)
{
    str rest = str_of(triple);
    str architecture = str_split(&rest, '-');
    str_split(&rest, '-');
    str system = str_split(&rest, '-');
    out->is_hsa = str_is(system, "amdhsa");
    if (str_is(architecture, "amdgcn") && (out->is_hsa || !system.size || str_is(system, "unknown")))
        return true;
    diag_error(sink, "unknown-target", NO_SPAN, "unknown triple '%s'; use amdgcn-amd-amdhsa or amdgcn",
               triple);
    return false;
}

static bool read_cpu(const char *cpu, target *out, diag_sink *sink)
{
    if (target_parse_id(str_of(cpu), out))
        return true;
    buffer known = { .memory = sink->memory };
    processor_set_print(&known, ALL);
    diag_error(sink, "unknown-target", NO_SPAN, "unknown target '%s'; the known targets are %s", cpu,
               buffer_terminate(&known));
    return false;
}

static bool read_features(const char *features, target *out, diag_sink *sink)
{
    for (str rest = str_of(features); rest.size;) {
        str feature = str_trim(str_split(&rest, ','));
        if (!feature.size)
            continue;
        bool has_sign = feature.data[0] == '+' || feature.data[0] == '-';
        if (!set_feature(out, str_drop(feature, has_sign), has_sign ? feature.data[0] : '+')) {
            diag_error(
                sink, "unknown-target", NO_SPAN,
                "unknown feature '%.*s'; the known features are xnack, sramecc and tgsplit, after + or -",
                STR_ARG(feature));
            return false;
        }
    }
    return true;
}

bool target_from_options(const mfma_target *options, target *out, diag_sink *sink)
{
    *out = (target){ .cpu = PROCESSOR_COUNT, .is_hsa = true, .triple = options->triple };
    return (!options->triple || read_triple(options->triple, out, sink)) &&
           (!options->cpu || read_cpu(options->cpu, out, sink)) &&
           (!options->features || read_features(options->features, out, sink));
}
