#include "core/account/written.h"

#include <string.h>

PRINTF_LIKE(2, 3) static void add(Buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(out->arena, format, arguments);
    va_end(arguments);
    text_disarm(text);
    buffer_add_text(out, text);
}

typedef struct {
    Buffer *out;
    int seq; /* for the margin of the first line, and then 0 */
} Paragraph;

/* Every line is indented, so that none in a note can pass for an event or a heading. */
static void add_lines(Paragraph *paragraph, const char *label, const char *text)
{
    while (text && *text) {
        size_t length = strcspn(text, "\r\n");
        add(paragraph->out, "%5.0d  %s%.*s\n", paragraph->seq, label, (int)length, text);
        paragraph->seq = 0;
        text += length + strspn(text + length, "\r\n");
    }
}

static void add_sentences(Paragraph *paragraph, const char *label, const char *stored,
                          const Onlooker *reader)
{
    Explanation lines = lines_named(paragraph->out->arena, stored, reader);
    for (size_t i = 0; i < lines.count; i++)
        add_lines(paragraph, label, lines.lines[i]);
}

static void add_entry(Buffer *out, const AccountEntry *entry, const Onlooker *reader)
{
    const Event *event = &entry->event;
    Paragraph paragraph = {out, event->seq};
    add_lines(&paragraph, "", entry->undone ? "[Taken back]" : NULL);
    add_lines(&paragraph, "", entry->overrules ? "[The players' own ruling]" : NULL);
    add_sentences(&paragraph, "", event->says, reader);
    add_sentences(&paragraph, "In secret: ", event->says_in_secret, reader);
    add_lines(&paragraph, "Dice: ", entry->dice);
    if (event->text)
        add_lines(&paragraph, text_format(out->arena, "%s: ", event->player_name), event->text);
}

static void add_terms(Buffer *out, const Account *account)
{
    if (account->rules)
        add(out, "Refereed under %s, rules version %d\n", account->rules, account->rules_version);
    for (size_t i = 0; i < account->house_rules_count; i++)
        add(out, "  %s: %s\n", account->house_rules[i].name, account->house_rules[i].value);
}

static void add_side(Buffer *out, const Account *account, size_t side)
{
    add(out, "\n%s\n", account->reader.names[side]);
    if (account->course_count) {
        const Standing *first = account->course, *last = first + account->course_count - 1;
        if (first->strengths[side])
            add(out, "  Strength: %d left of %d\n", last->strengths[side], first->strengths[side]);
        if (last->scores[side])
            add(out, "  Score: %d\n", last->scores[side]);
    }
    const Fortune *fortune = &account->fortunes[side];
    add(out, "  Luck: %s\n", fortune->verdict);
    for (size_t i = 0; i < fortune->measures_count; i++) {
        const Yield *yield = &fortune->measures[i];
        add(out, "    %s: %g against %.1f expected, in %d roll%s\n", yield->measure,
            yield->got.value, yield->expected.value, yield->rolls, text_plural(yield->rolls));
    }
}

const char *account_text(Arena *arena, const Account *account, const char *title, const char *day)
{
    Buffer out = {.arena = arena};
    add(&out, "%s\n", title);
    if (day)
        add(&out, "%s\n", day);
    add_terms(&out, account);
    for (size_t side = 0; side < account->reader.sides_count; side++)
        add_side(&out, account, side);
    for (size_t i = 0; i < account->entries_count; i++) {
        const AccountEntry *entry = &account->entries[i];
        if (i == 0 || entry->turn != entry[-1].turn)
            buffer_add_text(&out, entry->turn ? text_format(arena, "\nTurn %d\n", entry->turn)
                                              : "\nBefore the battle\n");
        add_entry(&out, entry, &account->reader);
    }
    return buffer_text(&out);
}
