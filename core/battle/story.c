#include "core/battle/story.h"

#include "core/base/buffer.h"

#include <cmark.h>
#include <string.h>
#include <strings.h>

enum { MOST_MEMORY = 8 << 20, LONGEST_HTML = 256 << 10, DEEPEST = 16, HEADINGS_ABOVE = 2 };

/* cmark's allocator hooks take no context. Since the arena owns all that cmark holds, running out
 * can abandon it at any point. */
static _Thread_local Arena *scratch;

static void *scratch_calloc(size_t count, size_t size)
{
    if (size && count > MOST_MEMORY / size)
        arena_exhausted(scratch);
    return arena_resize(scratch, NULL, count * size);
}

static void *scratch_realloc(void *old, size_t size)
{
    return arena_resize(scratch, old, size);
}

static void scratch_free(void *unused)
{
    (void)unused;
}

static cmark_mem memory = {scratch_calloc, scratch_realloc, scratch_free};

static cmark_node *text_node(const char *text)
{
    cmark_node *node = cmark_node_new_with_mem(CMARK_NODE_TEXT, &memory);
    cmark_node_set_literal(node, text);
    return node;
}

static cmark_node *holding_text(cmark_node_type type, const char *text)
{
    cmark_node *node = cmark_node_new_with_mem(type, &memory);
    cmark_node_append_child(node, text_node(text));
    return node;
}

static bool may_be_followed(const char *url)
{
    static const char *const starts[] = {"http://", "https://", "mailto:", "/"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (!strncasecmp(url, starts[i], strlen(starts[i])))
            return true;
    return false;
}

/* Puts a plain link in the place of a link or an image, or else only its words. */
static void relink(cmark_node *node, bool in_link)
{
    const char *url = cmark_node_get_url(node);
    cmark_node *link = NULL;
    if (!in_link && may_be_followed(url)) {
        link = cmark_node_new_with_mem(CMARK_NODE_LINK, &memory);
        cmark_node_set_url(link, url);
        cmark_node_insert_before(node, link);
    }
    if (!cmark_node_first_child(node))
        cmark_node_append_child(node, text_node(url));
    for (cmark_node *child; (child = cmark_node_first_child(node));)
        if (link)
            cmark_node_append_child(link, child);
        else
            cmark_node_insert_before(node, child);
    cmark_node_unlink(node);
}

/* False if it nests too deeply. */
static bool tame(cmark_node *node, int depth, bool in_link) // NOLINT(misc-no-recursion): bounded
{
    if (depth > DEEPEST)
        return false;
    cmark_node_type type = cmark_node_get_type(node);
    bool links = type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE;
    for (cmark_node *child = cmark_node_first_child(node), *next; child; child = next) {
        next = cmark_node_next(child);
        if (!tame(child, depth + 1, in_link || links))
            return false;
    }

    if (links) {
        relink(node, in_link);
    } else if (type == CMARK_NODE_HTML_INLINE) {
        cmark_node_replace(node, text_node(cmark_node_get_literal(node)));
    } else if (type == CMARK_NODE_HTML_BLOCK) {
        cmark_node_replace(node, holding_text(CMARK_NODE_PARAGRAPH, cmark_node_get_literal(node)));
    } else if (type == CMARK_NODE_HEADING) {
        int level = cmark_node_get_heading_level(node) + HEADINGS_ABOVE;
        cmark_node_set_heading_level(node, level < 6 ? level : 6);
    }
    return true;
}

typedef struct {
    const char *story;
    const char *html; /* NULL if it was given up */
} Rendering;

static void render_markdown(void *context)
{
    Rendering *rendering = context;
    cmark_parser *parser = cmark_parser_new_with_mem(CMARK_OPT_DEFAULT, &memory);
    cmark_parser_feed(parser, rendering->story, strlen(rendering->story));
    cmark_node *document = cmark_parser_finish(parser);
    if (tame(document, 0, false))
        rendering->html = cmark_render_html(document, CMARK_OPT_HARDBREAKS);
}

/* Text has its angle brackets escaped by now, so only a real link starts in this way. */
static const char *with_rel(Arena *arena, const char *html)
{
    Buffer marked = {.arena = arena};
    for (const char *link; (link = strstr(html, "<a ")); html = link + strlen("<a ")) {
        buffer_add(&marked, html, (size_t)(link - html));
        buffer_add_text(&marked, "<a rel=\"nofollow noopener\" ");
    }
    buffer_add_text(&marked, html);
    return buffer_text(&marked);
}

static const char *as_typed(Arena *arena, const char *story)
{
    Buffer html = {.arena = arena};
    buffer_add_text(&html, "<pre>");
    for (; *story; story++)
        if (*story == '<' || *story == '&')
            buffer_add_text(&html, *story == '<' ? "&lt;" : "&amp;");
        else
            buffer_add_char(&html, *story);
    buffer_add_text(&html, "</pre>\n");
    return buffer_text(&html);
}

static void release(void *arena)
{
    arena_free(arena);
}

const char *story_html(Arena *arena, const char *story)
{
    /* It has a cap of its own: each use of a link's label copies the whole address. */
    scratch = arena_new(MOST_MEMORY);
    if (!scratch)
        arena_exhausted(arena);
    arena_defer(arena, release, scratch);

    Rendering rendering = {story};
    arena_guard(scratch, render_markdown, &rendering);
    scratch = NULL;
    if (!rendering.html || strlen(rendering.html) > LONGEST_HTML)
        return as_typed(arena, story);
    return with_rel(arena, rendering.html);
}
