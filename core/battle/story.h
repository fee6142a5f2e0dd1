/* A battle's story, which is Markdown that any member may have written. */
#pragma once

#include "core/base/arena.h"

/* HTML that is safe to put in a page. Tags in the story show as text, images become links, and
 * headings start at h3. A story that nests or expands beyond reason is given as it was typed. */
const char *story_html(Arena *arena, const char *story);
