#include "core/referee/event.h"

#include "core/dice/notation.h"

#include <limits.h>
#include <string.h>

enum { FIRST_SIDE = '0', LONGEST_TYPE = 40 };

static const Field new_event_fields[] = {
    {INT_FIELD(NewEvent, after), .required = true, .max = INT_MAX,
     .about = "The last `seq` that you saw, or 0."},
    {TEXT_FIELD(NewEvent, type), .required = true, .max = LONGEST_TYPE},
    {INT_FIELD(NewEvent, side), GIVEN(NewEvent, side), .max = MOST_TABLE_SIDES - 1,
     .about = "From 0. It is needed only by someone who acts for more than one."},
    {PROSE_FIELD(NewEvent, text), .max = LONGEST_NOTE,
     .about = "A note, or the reason for overruling. Any event may have one, and it is no secret."},
    {TEXT_FIELD(NewEvent, dice), .max = LONGEST_DICE, .about = "Of a `roll`, such as `3d6`."},
    {DOCUMENT_FIELD(NewEvent, details), .about = "The schema `EventDetails` has each type's."},
    {INTS_FIELD(NewEvent, faces), .max = MOST_DIE_SIDES, .max_items = MOST_DICE,
     .about = "Of real dice. Left out, the server rolls."},
};
const Spec new_event_spec = {SPEC_OF(NewEvent, "NewEvent", new_event_fields)};

static const char *const rolled_by_names[] = {"", "server", "hand", NULL};

static const Field change_fields[] = {
    {INT_FIELD(UnitChange, unit)},
    {INT_FIELD(UnitChange, left)},
    {CHOICE_FIELD(UnitChange, fate, unit_fate_names)},
    {TEXT_FIELD(UnitChange, condition), .nullable = true},
};
static const Spec change_spec = {SPEC_OF(UnitChange, "UnitChange", change_fields), .reply = true};

static const Field figures_fields[] = {
    {INT_FIELD(SideFigures, strength)},
    {INT_FIELD(SideFigures, score)},
    {TEXT_FIELD(SideFigures, condition), .nullable = true},
};
static const Spec figures_spec = {SPEC_OF(SideFigures, "SideFigures", figures_fields),
                                  .reply = true};

// clang-format off
#define UPSHOT_FIELDS \
    {TEXT_FIELD(Upshot, dice), .nullable = true}, \
    {LIST_FIELD(Upshot, thrown, Die, &die_spec), .about = "The die of each face."}, \
    {INTS_FIELD(Upshot, faces)}, \
    {CHOICE_FIELD(Upshot, rolled_by, rolled_by_names), .nullable = true}, \
    {INT_FIELD(Upshot, undoes), GIVEN(Upshot, undoes), .nullable = true, \
     .about = "The `seq` of the event that it takes back."}, \
    {BOOL_FIELD(Upshot, overrules)}, \
    {BOOL_FIELD(Upshot, notable), .about = "It belongs in a short account."}, \
    {INT_FIELD(Upshot, turn), .about = "As it left the battle. 0 before the start."}, \
    {LIST_FIELD(Upshot, changes, UnitChange, &change_spec), .about = "Each unit that it changed."}, \
    {LIST_FIELD(Upshot, figures, SideFigures, &figures_spec), \
     .about = "Each side, as it left them. Empty before the start."}, \
    {LIST_FIELD(Upshot, luck, Luck, &luck_spec)}
// clang-format on

static const Field upshot_fields[] = {UPSHOT_FIELDS};
const Spec upshot_spec = {SPEC_OF(Upshot, "Upshot", upshot_fields), .reply = true};

static const Field event_fields[] = {
    {SHOWN("id", FIELD_TEXT), .about = "Its `seq`."},
    {SHOWN("seq", FIELD_INT), .about = "From 1, with no gaps, and the same for everyone."},
    {SHOWN("type", FIELD_TEXT)},
    {SHOWN("side", FIELD_INT), .nullable = true},
    {SHOWN("player", FIELD_ID), .about = "Who sent it, who may have acted for another."},
    {SHOWN("player_name", FIELD_TEXT)},
    {SHOWN("created_at", FIELD_INSTANT)},
    {SHOWN("text", FIELD_TEXT), .nullable = true},
    {SHOWN("details", FIELD_DOCUMENT), .nullable = true,
     .about = "As they were sent. Null if they are another side's secret."},
    {SHOWN("says", FIELD_TEXT), .list = true, .about = "What happened, a sentence to a line."},
    {SHOWN("says_in_secret", FIELD_TEXT), .list = true,
     .about = "More, for its own side, and for everyone once the battle has ended."},
    UPSHOT_FIELDS,
};
const Spec event_spec = {REPLY_SPEC("Event", event_fields)};

const char *const *name_stand_ins(Arena *arena, size_t sides_count)
{
    const char **names = ARENA_NEW(arena, const char *, sides_count);
    for (size_t i = 0; i < sides_count; i++)
        names[i] = text_format(arena, "%c%c", STAND_IN, FIRST_SIDE + (int)i);
    return names;
}

const char *lines_joined(Arena *arena, const Explanation *lines)
{
    Buffer joined = {.arena = arena};
    for (size_t i = 0; i < lines->count; i++) {
        buffer_add_text(&joined, i ? "\n" : "");
        buffer_add_text(&joined, lines->lines[i]);
    }
    return lines->count ? buffer_text(&joined) : NULL;
}

Explanation lines_named(Arena *arena, const char *joined, const Onlooker *onlooker)
{
    Explanation lines = {0};
    for (const char *at = joined; at && *at; at += *at == '\n') {
        Buffer line = {.arena = arena};
        for (; *at && *at != '\n'; at++) {
            size_t side = (size_t)(at[1] - FIRST_SIDE);
            if (*at == STAND_IN && side < onlooker->sides_count) {
                buffer_add_text(&line, onlooker->names[side]);
                at++;
            } else {
                buffer_add_char(&line, *at);
            }
        }
        explain(arena, &lines, "%s", buffer_text(&line));
    }
    return lines;
}

Event event_as_seen(const Event *event, const Onlooker *onlooker)
{
    bool privy = onlooker->privy & side_set(event->side);
    return (Event){
        .seq = event->seq,
        .type = event->type,
        .side = event->side,
        .text = event->text,
        .details = privy || !event->secret ? event->details : NULL,
        .says = event->says,
        .says_in_secret = privy ? event->says_in_secret : NULL,
        .upshot = event->upshot,
        .player = event->player,
        .player_name = event->player_name,
        .created_at = event->created_at,
    };
}

static void write_lines(JsonWriter *json, const char *key, Explanation lines)
{
    jw_texts(json, key, lines.lines, lines.count);
}

const char *event_json(Arena *arena, const Event *event, const Onlooker *onlooker)
{
    Event seen = event_as_seen(event, onlooker);
    JsonWriter json = jw_reopen(arena, seen.upshot);
    jw_text(&json, "id", text_format(arena, "%d", seen.seq));
    jw_number(&json, "seq", seen.seq);
    jw_text(&json, "type", seen.type);
    jw_place(&json, "side", seen.side);
    jw_text(&json, "player", seen.player);
    jw_text(&json, "player_name", seen.player_name);
    jw_text(&json, "created_at", seen.created_at);
    jw_text(&json, "text", seen.text);
    jw_raw(&json, "details", seen.details);
    write_lines(&json, "says", lines_named(arena, seen.says, onlooker));
    write_lines(&json, "says_in_secret", lines_named(arena, seen.says_in_secret, onlooker));
    jw_end_object(&json);
    return jw_finish(&json);
}
