/* llvm-mc's byte lists: numbers between blanks and commas, and comments after '#'. Lines mean nothing, so an
 * instruction may span them. Square brackets enclose a block that must decode whole. */
#include "disasm/disasm.h"
#include "inst/inst.h"
#include "support/radix.h"

enum { WINDOW_SIZE = 1024, PIECE_SIZE = 64 << 10 };

typedef struct {
    const source *input;
    const byte_list_options *options;
    buffer *out;
    diag_sink *sink;
    bool in_block, block_failed;
    /* The bytes that are read but not yet decoded, and where each was written. */
    size_t count;
    uint8_t bytes[WINDOW_SIZE];
    const char *written[WINDOW_SIZE];
} byte_reader;

static bool ends_token(char c)
{
    return c == ',' || c == ' ' || c == '\n' || c == '\t' || c == '#' || c == '[' || c == ']';
}

static span span_of(const byte_reader *reader, const char *begin, const char *end)
{
    const source *input = reader->input;
    return (span){ input->base + (begin - input->text), input->base + (end - input->text) };
}

/* Returns how many bytes to skip. */
static size_t report_invalid(byte_reader *reader, size_t at)
{
    size_t left = reader->count - at, size = MIN(left, sizeof(uint32_t));
    uint32_t word = 0;
    memcpy(&word, reader->bytes + at, size);
    const char *message =
        arena_printf(reader->sink->memory,
                     "invalid instruction encoding: the bytes from 0x%0*x on are no %sinstruction of %s",
                     2 * (int)size, word, left < 8 ? "whole " : "", processors[reader->options->cpu].name);
    diag_report(reader->sink, reader->in_block ? MFMA_ERROR : MFMA_WARNING, "invalid-encoding",
                span_of(reader, reader->written[at], reader->written[at]), message);
    reader->block_failed = reader->in_block;
    return size;
}

/* Leaves the last `spare` bytes or fewer, as they may be the start of a longer instruction. */
static void decode_window(byte_reader *reader, size_t spare)
{
    size_t at = 0;
    while (at + spare < reader->count && !reader->block_failed) {
        inst instruction;
        if (inst_decode(reader->options->cpu, reader->bytes + at, reader->count - at, &instruction)) {
            inst_print_line(reader->out, &instruction, (str){ 0 }, reader->options->show_encoding);
            buffer_add_char(reader->out, '\n');
            at += instruction.size;
        } else {
            at += report_invalid(reader, at);
        }
    }
    buffer_flush(reader->out, PIECE_SIZE, reader->options->flush, reader->options->flush_context);
    reader->count = reader->block_failed ? 0 : reader->count - at;
    memmove(reader->bytes, reader->bytes + at, reader->count);
    memmove(reader->written, reader->written + at, reader->count * sizeof *reader->written);
}

static inline void add_byte(byte_reader *reader, unsigned value, const char *written)
{
    reader->bytes[reader->count] = value;
    reader->written[reader->count] = written;
    if (++reader->count == WINDOW_SIZE)
        decode_window(reader, INST_MAX_SIZE);
}

static void read_bracket(byte_reader *reader, const char *at)
{
    decode_window(reader, 0);
    bool opens = *at == '[';
    if (opens == reader->in_block)
        diag_report(reader->sink, MFMA_ERROR, "byte-list-syntax", span_of(reader, at, at + 1),
                    opens ? "nested atomic blocks make no sense"
                          : "attempt to close atomic block without opening");
    reader->in_block = opens;
    reader->block_failed = false;
}

/* Above 0xff unless both characters are hex digits. */
static unsigned hex_pair(const char *at)
{
    return digit_value(at[0]) << 4 | digit_value(at[1]);
}

/* Nearly all of a list is written as "0x1f,". Returns where that ends. */
static const char *read_usual_tokens(byte_reader *reader, const char *at)
{
    unsigned value;
    while (!memcmp(at, "0x", 2) && (value = hex_pair(at + 2)) <= 0xff &&
           (at[4] == ',' || at[4] == '\n' || at[4] == ' ')) {
        add_byte(reader, value, at);
        at += 5;
    }
    return at;
}

/* Returns where to go on. */
static const char *read_token(byte_reader *reader, const char *at)
{
    bool is_bare = reader->options->is_bare_hex;
    if (is_bare && hex_pair(at) <= 0xff) {
        add_byte(reader, hex_pair(at), at);
        return at + 2;
    }
    const char *end = at;
    while (!ends_token(*end))
        end++;
    uint64_t value;
    if (!is_bare && str_to_integer(str_between(at, end), &value) && value <= 0xff) {
        add_byte(reader, value, at);
        return end;
    }
    decode_window(reader, 0);
    diag_error(reader->sink, "byte-list-syntax", span_of(reader, at, end), "invalid input token: expected %s",
               is_bare ? "pairs of hex digits"
                       : "a byte such as 0xbf; a 32-bit word is four of them, lowest first");
    return rawmemchr(end, '\n');
}

void disassemble_byte_list(const source *input, const byte_list_options *options, buffer *out,
                           diag_sink *sink)
{
    byte_reader reader = { .input = input, .options = options, .out = out, .sink = sink };
    const char *at = input->text, *end = at + input->size;
    /* The text ends in a newline and two NULs, so looking ahead is safe. */
    while ((at = options->is_bare_hex ? at : read_usual_tokens(&reader, at)) < end) {
        if (*at == '#') {
            at = rawmemchr(at, '\n');
        } else if (*at == '[' || *at == ']') {
            read_bracket(&reader, at++);
        } else {
            at = ends_token(*at) ? at + 1 : read_token(&reader, at);
        }
    }
    decode_window(&reader, 0);
    if (reader.in_block)
        diag_error(sink, "byte-list-syntax", span_of(&reader, end - 1, end - 1), "unclosed atomic block");
}
