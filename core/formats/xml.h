/* Streams XML to callbacks. It has no DOCTYPE, so no entities, and names lose their prefixes. */
#pragma once

#include "core/base/error.h"
#include "core/formats/encoding.h"

enum { MOST_XML_DEPTH = 100 };

/* Each may be NULL, and may allocate from the arena. One that returns an error ends the reading.
 * What it is given lasts only for the call. */
typedef struct {
    const Error *(*open)(void *context, const char *name, const char **attributes);

    /* `text` is what stands between this end tag and the tag before it, whole and untrimmed. */
    const Error *(*close)(void *context, const char *name, const char *text);
} XmlHandlers;

/* `text` is UTF-8, whatever its declaration says: see encoding_to_utf8. Control characters, which
 * XML forbids and some programs write, are read as spaces. Refuses with malformed_xml, xml_doctype,
 * nested_too_deeply or a handler's error. */
const Error *xml_read(Arena *arena, Bytes text, const XmlHandlers *handlers, void *context);

/* The value of the attribute with this name after any prefix, or NULL. */
const char *xml_attribute(const char **attributes, const char *name);
