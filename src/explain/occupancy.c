#include "explain/occupancy.h"

#include "isa/matrix.h"
#include "isa/registers.h"
#include "object/descriptor.h"

/* Workgroups of more than one wave need a barrier each. */
enum { BARRIERS_PER_CU = 16 };

static unsigned waves_by_sgprs(unsigned sgprs)
{
    return sgprs <= 80 ? 10 : sgprs <= 88 ? 9 : sgprs <= 100 ? 8 : 7;
}

static unsigned waves_by_vector_registers(processor cpu, unsigned registers)
{
    unsigned file = processors[cpu].unified_registers ? VGPR_COUNT + AGPR_COUNT : VGPR_COUNT;
    return file / roundup(MAX(registers, 1), descriptor_vgpr_granule(cpu));
}

unsigned lds_granule(processor cpu)
{
    return cpu == GFX950 ? 1280 : 512;
}

occupancy occupancy_of(processor cpu, const kernel_demands *kernel)
{
    occupancy result = { .by_hardware = processors[cpu].unified_registers ? 8 : 10 };
    result.by_vector_registers =
        MIN(result.by_hardware, waves_by_vector_registers(cpu, kernel->vector_registers));
    result.by_sgprs = MIN(result.by_hardware, waves_by_sgprs(kernel->sgprs));
    unsigned by_registers = MIN(result.by_vector_registers, result.by_sgprs);

    uint64_t by_lds = kernel->lds ? processors[cpu].lds_size / kernel->lds : UINT64_MAX;
    for (unsigned waves = howmany(kernel->smallest_workgroup, MATRIX_LANES);
         waves <= howmany(kernel->largest_workgroup, MATRIX_LANES); waves++) {
        unsigned by_slots = result.by_hardware * SIMDS_PER_CU / waves;
        unsigned by_size = waves > 1 ? MIN(by_slots, BARRIERS_PER_CU) : by_slots;
        bool fits = waves <= by_registers * SIMDS_PER_CU;
        unsigned reached = fits ? howmany(waves * (unsigned)MIN(by_size, by_lds), SIMDS_PER_CU) : 0;
        unsigned held = MIN(reached, by_registers);
        if (held > result.waves || (held == result.waves && held * SIMDS_PER_CU % waves == 0)) {
            result.waves = held;
            result.by_workgroups = reached;
            result.workgroup_size = MIN(waves * MATRIX_LANES, kernel->largest_workgroup);
            result.lds_binds = fits ? by_lds < by_size : !by_lds;
        }
    }
    return result;
}
