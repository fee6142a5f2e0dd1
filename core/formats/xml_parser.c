#include "core/formats/xml_parser.h"

#include <string.h>

/* expat's hooks take no context, so this stands in for one. It is set before each call that may
 * allocate, and means nothing between them. */
static _Thread_local Arena *parsing_into;

static void *allocate(size_t size)
{
    return arena_resize(parsing_into, NULL, size);
}

static void *reallocate(void *memory, size_t size)
{
    return arena_resize(parsing_into, memory, size);
}

static void release(void *memory)
{
    (void)memory;
}

XML_Parser xml_parser_new(Arena *arena)
{
    static const XML_Memory_Handling_Suite hooks = {allocate, reallocate, release};
    parsing_into = arena;
    return XML_ParserCreate_MM("UTF-8", &hooks, NULL);
}

bool xml_parser_feed(Arena *arena, XML_Parser parser, const char *bytes, int length, bool last)
{
    parsing_into = arena;
    return XML_Parse(parser, bytes, length, last) == XML_STATUS_OK;
}
