#include "core/formats/xml.h"

#include "core/base/buffer.h"
#include "core/formats/xml_parser.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 1 << 16 };

typedef struct {
    Arena *arena;
    XML_Parser parser;
    const XmlHandlers *handlers;
    void *context;
    const Error *error;
    int depth;
    Buffer text;
} Reader;

static const Error has_doctype = ERROR_OF(
    ERROR_INVALID, "xml_doctype",
    "This XML has a DOCTYPE, which can declare entities. Such files are not read, for safety.");
static const Error too_deep =
    ERROR_OF(ERROR_INVALID, "nested_too_deeply", "This XML is nested too deeply to be read.");

static const char *without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(without_prefix(attributes[0]), name) == 0)
            return attributes[1];
    return NULL;
}

static void stop_on(Reader *reader, const Error *error)
{
    reader->error = error;
    if (error)
        XML_StopParser(reader->parser, XML_FALSE);
}

static void on_open(void *context, const char *name, const char **attributes)
{
    Reader *reader = context;
    buffer_clear(&reader->text);
    if (++reader->depth > MOST_XML_DEPTH)
        stop_on(reader, &too_deep);
    else if (reader->handlers->open)
        stop_on(reader, reader->handlers->open(reader->context, without_prefix(name), attributes));
}

static void on_close(void *context, const char *name)
{
    Reader *reader = context;
    reader->depth--;
    /* expat still closes an empty element whose opening stopped it. */
    if (reader->handlers->close && !reader->error)
        stop_on(reader, reader->handlers->close(reader->context, without_prefix(name),
                                                buffer_text(&reader->text)));
    buffer_clear(&reader->text);
}

static void on_characters(void *context, const char *bytes, int length)
{
    Reader *reader = context;
    buffer_add(&reader->text, bytes, (size_t)length);
}

static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_subset)
{
    (void)name, (void)system, (void)public, (void)has_subset;
    stop_on(context, &has_doctype);
}

/* The length of the reference at `at` if it is to a control character, such as "&#x1B;", or 0. */
static size_t control_reference(const char *at, size_t left)
{
    char reference[sizeof "&#x001B;"] = {0};
    if (left < sizeof "&#0" || at[1] != '#')
        return 0;
    memcpy(reference, at, left < sizeof reference ? left : sizeof reference - 1);
    bool hex = reference[2] == 'x';
    char *end;
    unsigned long code = strtoul(reference + 2 + hex, &end, hex ? 16 : 10);
    bool forbidden = code < ' ' && code != '\t' && code != '\n' && code != '\r';
    return *end == ';' && forbidden ? (size_t)(end + 1 - reference) : 0;
}

/* Copies from `*at` until `chunk` is full, with a space for each control character. */
static int fill_chunk(char *chunk, Bytes text, size_t *at)
{
    int length = 0;
    while (length < CHUNK_BYTES && *at < text.length) {
        char byte = text.bytes[*at];
        size_t reference = byte == '&' ? control_reference(text.bytes + *at, text.length - *at) : 0;
        bool control = (unsigned char)byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
        chunk[length++] = (char)(control || reference ? ' ' : byte);
        *at += reference ? reference : 1;
    }
    return length;
}

static const Error *malformed(const Reader *reader)
{
    enum XML_Error code = XML_GetErrorCode(reader->parser);
    bool cut_off = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    return error_new(reader->arena, ERROR_INVALID, "malformed_xml",
                     "This cannot be read as XML: %s, at line %lu.",
                     cut_off ? "it is cut off" : XML_ErrorString(code),
                     XML_GetCurrentLineNumber(reader->parser));
}

static const Error *parse(Reader *reader, Bytes text)
{
    size_t at = 0;
    /* expat allows nothing before the declaration. */
    while (at < text.length && (unsigned char)text.bytes[at] <= ' ')
        at++;
    do {
        char chunk[CHUNK_BYTES];
        int length = fill_chunk(chunk, text, &at);
        bool parsed =
            xml_parser_feed(reader->arena, reader->parser, chunk, length, at == text.length);
        if (!parsed)
            return reader->error ? reader->error : malformed(reader);
    } while (at < text.length);
    return NULL;
}

const Error *xml_read(Arena *arena, Bytes text, const XmlHandlers *handlers, void *context)
{
    XML_Parser parser = xml_parser_new(arena);
    Reader reader = {arena, parser, handlers, context, .text = {.arena = arena}};
    XML_SetUserData(parser, &reader);
    XML_SetElementHandler(parser, on_open, on_close);
    XML_SetCharacterDataHandler(parser, on_characters);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    return parse(&reader, text);
}
