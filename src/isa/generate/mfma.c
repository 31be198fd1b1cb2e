/* The family of v_mfma and v_smfmac. All but the opcode follows from the shape. */
#include "isa/generate/builder.h"

#include "isa/matrix.h"

static isa_slot *add_matrix(const matrix_shape *shape, field role, unsigned takes, unsigned mode)
{
    profile of = PROFILE(.registers = matrix_registers(shape, role, 0),
                         .type = shape->result == ELEMENT_F64 ? TYPE_F64 : TYPE_B32);
    if (shape->a == ELEMENT_F8F6F4 && (role == F_SRC0 || role == F_SRC1))
        for (unsigned format = 0; format < F8F6F4_FORMAT_COUNT; format++)
            of.widths |= 1U << matrix_registers(shape, role, format);
    return add_operand(role, of, takes, mode);
}

static unsigned code_of(opcode op)
{
    const row *found = rows;
    while (found->op != op)
        found++;
    return found->code;
}

/* The first word is a v_mfma_ld_scale_b32, and abid tells the MFMA in the second to use its scales. */
static void add_scales(isa_form *form, processor cpu)
{
    form->bits[1] |= prefix_word(ENC_MAI);
    require(layout_of(cpu, ENC_VOP3P, F_OPCODE), code_of(OP_v_mfma_ld_scale_b32));

    fix(F_ABID, 1);
    ignore(F_OP_SEL);
    ignore(F_OP_SEL_HI);
    add_operand(F_SCALE_A, (profile)X1, TAKES_VGPR, READS);
    add_operand(F_SCALE_B, (profile)X1, TAKES_VGPR, READS);
    for (field which = F_OP_SEL; which <= F_OP_SEL_HI; which++) {
        isa_slot *selection = add_bits(which, MAX_SOURCES, 0);
        selection->takes = (uint16_t)low_bits(2);
        selection->flags |= which == F_OP_SEL_HI ? SLOT_IS_ALWAYS_PRINTED : 0;
    }
}

void family_MAI(const row *from, processor cpu)
{
    const matrix_shape *shape = matrix_shape_of(from->op);
    bool is_sparse = shape->kind == MATRIX_SPARSE, is_scaled = shape->kind == MATRIX_SCALED;
    isa_form *form = begin_form(from, cpu, is_scaled ? ENC_MAI_SCALED : ENC_MAI, from->code, UNIT_MATRIX);
    form->variant = VARIANT_E64;
    ignore_unused_bits();

    unsigned inputs = TAKES_VGPR | TAKES_AGPR,
             accumulators = processors[cpu].unified_registers ? inputs : TAKES_AGPR;
    add_matrix(shape, F_DST, accumulators, WRITES | (is_sparse ? READS : 0))->flags |= SLOT_SHARES_FILE;
    add_matrix(shape, F_SRC0, inputs, READS);
    add_matrix(shape, F_SRC1, inputs, READS);
    if (is_sparse)
        add_matrix(shape, F_SRC2, TAKES_VGPR, READS);
    else
        add_matrix(shape, F_SRC2, accumulators | TAKES_INLINE | TAKES_STATUS, READS)->flags |=
            SLOT_SHARES_FILE;
    if (is_scaled)
        add_scales(form, cpu);

    add_modifier(SLOT_NUMBER, F_CBSZ);
    if (shape->a != ELEMENT_F8F6F4)
        add_modifier(SLOT_NUMBER, F_ABID);
    if (shape->a == ELEMENT_F64 && cpu >= GFX942)
        rename_slot(add_bits(F_BLGP, MAX_SOURCES, 0), "neg");
    else if (!is_sparse)
        add_modifier(SLOT_NUMBER, F_BLGP);
}
