#include "core/formats/csv_reader.h"

#include <csv.h>
#include <string.h>
#include <strings.h>

enum { SAMPLE_BYTES = 65536, BUFFER_STEP = 65536 };

/* The rarest in ordinary text comes first, and wins a tie. */
static const char separators[] = "\t;,";

/* Moves `*text` to the next line, and returns the length of this one without its ending. */
static size_t take_line(const char **text, const char *end)
{
    const char *at = *text;
    while (at < end && *at != '\r' && *at != '\n')
        at++;
    size_t length = (size_t)(at - *text);
    bool two_bytes = end - at >= 2 && at[0] == '\r' && at[1] == '\n';
    *text = at + (at < end) + two_bytes;
    return length;
}

static void release_parser(void *parser)
{
    csv_free(parser);
}

typedef struct {
    Arena *arena;
    struct csv_parser *csv;
    void (*on_cell)(void *bytes, size_t length, void *context);
    void (*on_row)(int ending, void *context);
    void *context;
} Parser;

static const unsigned char strict = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;

static void start(Parser *parser, char separator)
{
    parser->csv = ARENA_NEW(parser->arena, struct csv_parser, 1);
    csv_init(parser->csv, strict);
    arena_defer(parser->arena, release_parser, parser->csv);
    csv_set_delim(parser->csv, (unsigned char)separator);
    csv_set_blk_size(parser->csv, BUFFER_STEP);
}

static size_t parse(const Parser *parser, const char *text, size_t length, unsigned char options)
{
    csv_set_opts(parser->csv, options);
    return csv_parse(parser->csv, text, length, parser->on_cell, parser->on_row, parser->context);
}

/* False at a quotation that is left open, which would swallow the rows below it. Strict parsing
 * finds those, but also stops at the inch mark of 6" gun, which is let through. */
static bool feed(const Parser *parser, const char *text, size_t length)
{
    for (size_t done = 0; (done += parse(parser, text + done, length - done, strict)) < length;) {
        if (csv_error(parser->csv) != CSV_EPARSE)
            arena_exhausted(parser->arena);
        if (parser->csv->quoted)
            return false;
        done += parse(parser, text + done, 1, strict & ~CSV_STRICT);
    }
    return true;
}

/* Feeds the first line, ended by LF whatever its own ending, and moves `*text` past it. */
static bool feed_line(const Parser *parser, const char **text, const char *end)
{
    const char *line = *text;
    size_t length = take_line(text, end);
    return feed(parser, line, length) && feed(parser, "\n", 1);
}

typedef struct {
    int width;
    int width_above;
    int lines; /* that the row has taken so far */
    int score;
} Trial;

static void count_cell(void *bytes, size_t length, void *context)
{
    (void)bytes;
    (void)length;
    ((Trial *)context)->width++;
}

/* The true separator splits row after row, evenly. One in a title or a decimal does not. Each line
 * of a quoted cell counts as an even row, since to another separator it may look like one. */
static void score_row(int ending, void *context)
{
    (void)ending;
    Trial *trial = context;
    int more_lines = trial->lines - 1;
    trial->lines = 0;
    if (!trial->width)
        return;
    if (trial->width > 1 && trial->width_above > 1)
        trial->score += trial->width == trial->width_above ? 2 : 1;
    else if (trial->width > 1 && !trial->score)
        trial->score = 1;
    if (trial->width > 1)
        trial->score += 2 * more_lines;
    trial->width_above = trial->width;
    trial->width = 0;
}

static char likeliest_separator(Arena *arena, const char *text, size_t length)
{
    const char *end = text + (length < SAMPLE_BYTES ? length : SAMPLE_BYTES);
    char likeliest = ',';
    int best = 0;
    for (const char *separator = separators; *separator; separator++) {
        Trial trial = {0};
        Parser parser = {arena, .on_cell = count_cell, .on_row = score_row, .context = &trial};
        start(&parser, *separator);
        const char *at = text;
        do
            trial.lines++;
        while (at < end && feed_line(&parser, &at, end));
        if (trial.score > best) {
            best = trial.score;
            likeliest = *separator;
        }
    }
    return likeliest;
}

typedef struct {
    RowCollector *collector;
    size_t column;
    int line;
} Reader;

static void take_cell(void *bytes, size_t length, void *context)
{
    Reader *reader = context;
    Cell cell = {.text = collector_text(reader->collector->arena, bytes, length)};
    collector_cell(reader->collector, reader->column++, cell);
}

static void take_row(int ending, void *context)
{
    (void)ending;
    Reader *reader = context;
    collector_end_row(reader->collector, reader->line++);
    reader->column = 0;
}

static void refuse_quote(Reader *reader)
{
    Arena *arena = reader->collector->arena;
    Error *error = NULL;
    error_add_line_fault(arena, &error, reader->line,
                         "A cell starts with a quotation mark, but does not end with one. Close "
                         "the quotation, or remove the mark.");
    error->kind = ERROR_MALFORMED;
    error->code = "bad_spreadsheet";
    reader->collector->error = error;
}

/* Excel takes a first line such as sep=; as an order, and does not show or number it. */
static char find_separator(Arena *arena, const char **text, const char *end)
{
    static const char order[] = "sep=";
    const size_t order_length = strlen(order);
    const char *line = *text;
    if (take_line(text, end) > order_length && strncasecmp(line, order, order_length) == 0 &&
        strchr("\t;,|", line[order_length]))
        return line[order_length];
    *text = line;
    return likeliest_separator(arena, line, (size_t)(end - line));
}

void csv_read(RowCollector *collector, const char *text, size_t length)
{
    const char *end = text + length;
    Reader reader = {collector, .line = 1};
    Parser parser = {collector->arena, .on_cell = take_cell, .on_row = take_row,
                     .context = &reader};
    start(&parser, find_separator(collector->arena, &text, end));

    bool sound = true;
    while (sound && text < end && !collector->error)
        sound = feed_line(&parser, &text, end);
    if (!collector->error && (!sound || csv_fini(parser.csv, take_cell, take_row, &reader) != 0))
        refuse_quote(&reader);
    collector_end_worksheet(collector, NULL);
}
