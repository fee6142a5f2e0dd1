#include "api/http/paging.h"

#include "core/base/forms.h"

#include <sodium.h>
#include <string.h>

enum { DEFAULT_LIMIT = 50, BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING };

/* A cursor holds a folded name in base64, and each of a name's 200 characters can fold to 33 bytes.
 */
enum { LONGEST_CURSOR = 10000 };

static const Field page_fields[] = {
    {INT_FIELD(PageQuery, limit), .min = 1, .max = 200, .about = "Items to a page; 50 by default."},
    {TEXT_FIELD(PageQuery, cursor), .max = LONGEST_CURSOR,
     .about = "The `next` of the page before."},
};
const Spec page_query_spec = {SPEC_OF(PageQuery, "PageQuery", page_fields)};

static const char *cursor_after(const Request *request, const Record *last)
{
    const char *text = text_format(request->arena, "%s %s %s", request->route->name,
                                   last->id ? last->id : "", last->sort_key ? last->sort_key : "");
    size_t size = sodium_base64_encoded_len(strlen(text), BASE64);
    return sodium_bin2base64(arena_alloc(request->arena, size), size, (const unsigned char *)text,
                             strlen(text), BASE64);
}

static bool is_sort_key(const char *key, FieldKind kind)
{
    if (kind == FIELD_DATE)
        return !*key || is_date(key);
    if (kind == FIELD_INT)
        return *key && strlen(key) < 10 && !key[strspn(key, "0123456789")];
    return true;
}

bool paging_read(Request *request, const PageQuery *query)
{
    request->page = (Page){.limit = query->limit ? query->limit : DEFAULT_LIMIT};
    if (!query->cursor)
        return true;

    size_t length = strlen(query->cursor);
    char *text = arena_alloc(request->arena, length + 1);
    if (sodium_base642bin((unsigned char *)text, length, query->cursor, length, NULL, &length, NULL,
                          BASE64) != 0 ||
        !text_is_utf8(text, length))
        return false;
    const char *route = strsep(&text, " ");
    const char *id = strsep(&text, " ");
    const char *key = text;
    if (!key || !text_equal(route, request->route->name) || (*id && !is_id(id)) ||
        !is_sort_key(key, request->route->list_by))
        return false;
    request->page.after_id = *id ? id : NULL;
    request->page.after_key = *key || request->route->list_by == FIELD_TEXT ? key : NULL;
    return true;
}

Reply reply_page(const Request *request, Records records)
{
    size_t limit = (size_t)request->page.limit;
    size_t count = records.count < limit ? records.count : limit;
    bool more = records.cut_short || records.count > limit;
    JsonWriter json = jw_start(request->arena);
    jw_object(&json, NULL);
    jw_array(&json, "items");
    for (size_t i = 0; i < count; i++)
        jw_raw(&json, NULL, records.items[i].json);
    jw_end_array(&json);
    jw_text(&json, "next", more ? cursor_after(request, &records.items[count - 1]) : NULL);
    jw_end_object(&json);
    return reply_json(jw_finish(&json));
}

Reply reply_page_of(const Request *request, Records all)
{
    const char *after = request->page.after_key;
    while (after && all.count && strcmp(all.items->sort_key, after) <= 0) {
        all.items++;
        all.count--;
    }
    return reply_page(request, all);
}
