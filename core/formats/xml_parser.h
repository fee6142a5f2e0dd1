/* An expat parser whose memory is all in an arena, under its cap. So it is never freed, and a full
 * arena may abandon it where it stands, like any other work. */
#pragma once

#include "core/base/arena.h"

#include <expat.h>

/* It reads UTF-8, whatever the document declares. */
XML_Parser xml_parser_new(Arena *arena);

/* As XML_Parse, for a parser that was made in `arena`. False if it failed or was stopped. */
bool xml_parser_feed(Arena *arena, XML_Parser parser, const char *bytes, int length, bool last);
