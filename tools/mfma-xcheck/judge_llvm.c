/* The answers of libLLVM, through its C API. That assembles only as a module's inline assembly, into an
 * object. Nothing is freed: the process ends with the batch. */
#include "judge.h"
#include "marked_source.h"

#include <llvm-c/Core.h>
#include <llvm-c/Disassembler.h>
#include <llvm-c/Object.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>

typedef struct {
    marked_source *marked;
    bool is_parsed;
} diagnosis;

/* The source ends in this warning. Errors after it are about fixups, which a listing leaves unresolved. */
#define END_OF_PARSING "end of parsing"

static void note_diagnostic(LLVMDiagnosticInfoRef info, void *context)
{
    diagnosis *state = context;
    str description = str_of(LLVMGetDiagInfoDescription(info)), message;
    uint32_t line, column;
    if (!read_place(str_split(&description, '\n'), STR("<inline asm>"), &line, &column, &message))
        return;
    if (str_is(message, END_OF_PARSING))
        state->is_parsed = true;
    else if (!state->is_parsed && LLVMGetDiagInfoSeverity(info) == LLVMDSError)
        marked_source_refuse(state->marked, line, (answer){ .column = column, .text = message });
}

static const char *features_of(const batch *asked)
{
    return asked->target.features ? asked->target.features : "";
}

static LLVMBinaryRef assemble(const batch *asked, marked_source *marked)
{
    char *problem;
    LLVMTargetRef amdgpu;
    if (LLVMGetTargetFromTriple(asked->target.triple, &amdgpu, &problem))
        judge_give_up();
    LLVMTargetMachineRef machine =
        LLVMCreateTargetMachine(amdgpu, asked->target.triple, asked->target.cpu, features_of(asked),
                                LLVMCodeGenLevelNone, LLVMRelocDefault, LLVMCodeModelDefault);

    LLVMContextRef context = LLVMContextCreate();
    diagnosis state = { .marked = marked };
    LLVMContextSetDiagnosticHandler(context, note_diagnostic, &state);
    LLVMModuleRef module = LLVMModuleCreateWithNameInContext("xcheck", context);
    LLVMSetTarget(module, asked->target.triple);
    buffer_add_text(&marked->text, ".warning \"" END_OF_PARSING "\"\n");
    LLVMSetModuleInlineAsm2(module, marked->text.data, marked->text.size);

    LLVMMemoryBufferRef bytes;
    if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, &problem, &bytes))
        judge_give_up();
    LLVMBinaryRef object = LLVMCreateBinary(bytes, context, &problem);
    if (!object || !state.is_parsed)
        judge_give_up();
    return object;
}

/* The bytes of a question lie between its mark and the next. */
static void read_encodings(marked_source *marked, LLVMBinaryRef object)
{
    uint64_t *offsets = arena_array(marked->memory, uint64_t, marked->count + 1);
    LLVMSectionIteratorRef section = LLVMObjectFileCopySectionIterator(object);
    LLVMSymbolIteratorRef symbol = LLVMObjectFileCopySymbolIterator(object);
    for (; !LLVMObjectFileIsSymbolIteratorAtEnd(object, symbol); LLVMMoveToNextSymbol(symbol)) {
        size_t mark = marked_source_mark(marked, str_of(LLVMGetSymbolName(symbol)));
        if (mark != SIZE_MAX)
            offsets[mark] = LLVMGetSymbolAddress(symbol);
        if (mark == 0)
            LLVMMoveToContainingSection(section, symbol);
    }
    const char *code = LLVMGetSectionContents(section);
    buffer encoding = { .memory = marked->memory };
    for (size_t i = 0; i < marked->count; i++) {
        if (offsets[i] > offsets[i + 1])
            judge_give_up();
        encoding.size = 0;
        add_byte_list(&encoding, str_between(code + offsets[i], code + offsets[i + 1]));
        marked->answers[i].encoding = str_copy(marked->memory, buffer_str(&encoding));
    }
}

static void post_listings(const judge *self, arena *memory, const batch *asked, answer_board *board)
{
    marked_source marked = marked_source_of(memory, asked);
    read_encodings(&marked, assemble(asked, &marked));

    question_list accepted = { 0 };
    for (size_t i = 0; i < asked->count; i++)
        if (marked.answers[i].outcome == ACCEPTED)
            *vec_push(memory, &accepted) = asked->questions[i];
    batch to_list = batch_with(asked, accepted);
    const answer *listed = to_list.count ? program_assemble(self->program, memory, &to_list) : NULL;

    for (size_t i = 0; i < asked->count; i++) {
        answer given = marked.answers[i];
        if (given.outcome == ACCEPTED) {
            str encoding = given.encoding;
            given = *listed++;
            /* Only the listing shows which bytes wait for a symbol. */
            if (!find_text(given.encoding, "A"))
                given.encoding = encoding;
        }
        board_post(board, given);
    }
}

static void post_disassembly(arena *memory, const batch *asked, answer_board *board)
{
    LLVMDisasmContextRef disassembler = LLVMCreateDisasmCPUFeatures(asked->target.triple, asked->target.cpu,
                                                                    features_of(asked), NULL, 0, NULL, NULL);
    if (!disassembler)
        judge_give_up();
    buffer encoding = { .memory = memory };
    for (size_t i = 0; i < asked->count; i++) {
        str bytes = asked->questions[i].input;
        char line[1024];
        size_t size =
            LLVMDisasmInstruction(disassembler, (uint8_t *)bytes.data, bytes.size, 0, line, sizeof line);
        if (!size) {
            board_post(board, (answer){ .outcome = REFUSED });
            continue;
        }
        encoding.size = 0;
        add_byte_list(&encoding, (str){ bytes.data, size });
        /* The C API appends the decoder's remarks, which llvm-mc drops. */
        str text = str_trim(text_before(str_of(line), " ; "));
        board_post(board, (answer){ .text = text, .encoding = buffer_str(&encoding) });
    }
}

static void decide(const judge *self, arena *memory, const batch *asked, answer_board *board)
{
    if (asked->job == DISASSEMBLE) {
        post_disassembly(memory, asked, board);
    } else if (asked->job == ASSEMBLE && !asked->in_context) {
        post_listings(self, memory, asked, board);
    } else {
        /* A module brings its own sections and target directives, which clash with those of a kernel. */
        judge program = judge_program(self->name, self->program);
        program.decide(&program, memory, asked, board);
    }
}

judge judge_llvm(void)
{
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTarget();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUAsmParser();
    LLVMInitializeAMDGPUAsmPrinter();
    LLVMInitializeAMDGPUDisassembler();
    return (judge){ .name = "LLVM", .decide = decide, .program = LLVM_MC_PROGRAM };
}
