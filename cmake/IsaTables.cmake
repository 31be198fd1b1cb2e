# Expands the instruction rows into look-up tables at build time, so that start-up does no work.
file(GLOB generator_sources CONFIGURE_DEPENDS src/isa/generate/*.c)
add_executable(generate-isa-tables ${generator_sources} src/isa/fields.c src/isa/matrix.c src/isa/target.c
               src/support/arena.c src/support/buffer.c src/support/diag.c src/support/source.c src/support/str.c)
set_target_properties(generate-isa-tables PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${GENERATED} INTERPROCEDURAL_OPTIMIZATION OFF)
add_custom_command(OUTPUT ${GENERATED}/isa_tables.c COMMAND generate-isa-tables ${GENERATED}/isa_tables.c
                   DEPENDS generate-isa-tables)
list(APPEND generated_sources ${GENERATED}/isa_tables.c)
