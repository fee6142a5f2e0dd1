#include "core/account/written.h"

static const Field house_rule_fields[] = {
    {TEXT_FIELD(HouseRule, name)},
    {TEXT_FIELD(HouseRule, value)},
};
static const Spec house_rule_spec = {SPEC_OF(HouseRule, "AccountHouseRule", house_rule_fields),
                                     .reply = true};

static const Field standing_fields[] = {
    {INT_FIELD(Standing, seq)},
    {INT_FIELD(Standing, turn)},
    {INTS_FIELD(Standing, strengths), .about = "Of each side. 0 for one with no list."},
    {INTS_FIELD(Standing, scores)},
};
static const Spec standing_spec = {SPEC_OF(Standing, "AccountFigures", standing_fields),
                                   .reply = true};

static const Field side_fields[] = {
    {SHOWN("name", FIELD_TEXT)},
    {SHOWN("luck", FIELD_OBJECT), .spec = &fortune_spec},
};
static const Spec side_spec = {REPLY_SPEC("AccountSide", side_fields)};

static const Field turn_fields[] = {
    {SHOWN("turn", FIELD_INT), .about = "That these were made in. 0 is before the start."},
    {SHOWN("events", FIELD_OBJECT), .spec = &event_spec, .list = true},
};
static const Spec turn_spec = {REPLY_SPEC("AccountTurn", turn_fields)};

static const Field account_fields[] = {
    {SHOWN("seq", FIELD_INT), .about = "Of the newest event, or 0."},
    {SHOWN("rules_name", FIELD_TEXT), .nullable = true, .about = "Null for a simple log."},
    {SHOWN("rules_version", FIELD_INT), .about = "That it began under, or 0."},
    {SHOWN("house_rules", FIELD_OBJECT), .spec = &house_rule_spec, .list = true,
     .about = "Every option of the rules, in words."},
    {SHOWN("sides", FIELD_OBJECT), .spec = &side_spec, .list = true},
    {SHOWN("course", FIELD_OBJECT), .spec = &standing_spec, .list = true,
     .about = "The figures at the start, and after each play that changed them or the turn."},
    {SHOWN("turns", FIELD_OBJECT), .spec = &turn_spec, .list = true,
     .about = "Those that have an event to show."},
    {SHOWN("undone", FIELD_INT), .list = true,
     .about = "The `seq` of each event that was taken back. None counts in `course` or `luck`."},
};
const Spec account_spec = {REPLY_SPEC("BattleAccount", account_fields)};

static void write_turns(Arena *arena, JsonWriter *json, const Account *account, bool every_event)
{
    const AccountEntry *entry = account->entries, *end = entry + account->entries_count;
    jw_array(json, "turns");
    while (entry < end) {
        if (!every_event && !entry->highlight) {
            entry++;
            continue;
        }
        int turn = entry->turn;
        jw_object(json, NULL);
        jw_number(json, "turn", turn);
        jw_array(json, "events");
        for (; entry < end && entry->turn == turn; entry++)
            if (every_event || entry->highlight)
                jw_raw(json, NULL, event_json(arena, &entry->event, &account->reader));
        jw_end_array(json);
        jw_end_object(json);
    }
    jw_end_array(json);
}

static void write_sides(Arena *arena, JsonWriter *json, const Account *account)
{
    jw_array(json, "sides");
    for (size_t side = 0; side < account->reader.sides_count; side++) {
        jw_object(json, NULL);
        jw_text(json, "name", account->reader.names[side]);
        jw_raw(json, "luck", spec_encode(arena, &fortune_spec, &account->fortunes[side]));
        jw_end_object(json);
    }
    jw_end_array(json);
}

const char *account_json(Arena *arena, const Account *account, bool every_event)
{
    JsonWriter json = jw_start(arena);
    jw_object(&json, NULL);
    jw_number(&json, "seq", (double)account->entries_count);
    jw_text(&json, "rules_name", account->rules);
    jw_number(&json, "rules_version", account->rules_version);
    jw_array(&json, "house_rules");
    for (size_t i = 0; i < account->house_rules_count; i++)
        jw_raw(&json, NULL, spec_encode(arena, &house_rule_spec, &account->house_rules[i]));
    jw_end_array(&json);
    write_sides(arena, &json, account);
    jw_array(&json, "course");
    for (size_t i = 0; i < account->course_count; i++)
        jw_raw(&json, NULL, spec_encode(arena, &standing_spec, &account->course[i]));
    jw_end_array(&json);
    write_turns(arena, &json, account, every_event);
    jw_array(&json, "undone");
    for (size_t i = 0; i < account->entries_count; i++)
        if (account->entries[i].undone)
            jw_number(&json, NULL, account->entries[i].event.seq);
    jw_end_array(&json);
    jw_end_object(&json);
    return jw_finish(&json);
}

const char *account_ndjson(Arena *arena, const Account *account)
{
    Buffer lines = {.arena = arena};
    for (size_t i = 0; i < account->entries_count; i++) {
        buffer_add_text(&lines, event_json(arena, &account->entries[i].event, &account->reader));
        buffer_add_char(&lines, '\n');
    }
    return buffer_text(&lines);
}
