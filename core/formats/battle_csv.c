#include "core/formats/battle_csv.h"

#include "core/base/json_reader.h"

typedef struct {
    const char *header;
    const char *member;
} Column;

/* Not `id` first: Excel takes a file that begins so for another format. */
static const Column leading[] = {
    {"date", "played_on"}, {"game", "game"}, {"title", "title"}, {"scenario", "scenario"}};
static const Column trailing[] = {{"status", "status"},
                                  {"club", "club_name"},
                                  {"campaign", "campaign_name"},
                                  {"story", "story"},
                                  {"id", "id"}};
static const char *const side_headers[] = {"player", "faction", "score", "result", "army"};

void battle_csv_header(CsvWriter *csv, int sides)
{
    for (size_t i = 0; i < COUNT_OF(leading); i++)
        csv_text(csv, leading[i].header);
    for (int side = 1; side <= sides; side++)
        for (size_t i = 0; i < COUNT_OF(side_headers); i++)
            csv_text(csv, text_format(csv->out.arena, "%s%d", side_headers[i], side));
    for (size_t i = 0; i < COUNT_OF(trailing); i++)
        csv_text(csv, trailing[i].header);
    csv_end_row(csv);
}

/* A dash keeps the line of an ally who has none. */
static void write_participants(CsvWriter *csv, json_t *side, const char *member)
{
    Buffer lines = {.arena = csv->out.arena};
    bool any = false;
    size_t place;
    json_t *participant;
    json_array_foreach (json_object_get(side, "participants"), place, participant) {
        const char *text = json_text_at(participant, member);
        any = any || text;
        buffer_add_text(&lines, place ? "\n" : "");
        buffer_add_text(&lines, text ? text : "-");
    }
    csv_text(csv, any ? buffer_text(&lines) : NULL);
}

/* Empty cells for a side that is NULL. */
static void write_side(CsvWriter *csv, json_t *side)
{
    json_t *score = json_object_get(side, "score");
    write_participants(csv, side, "name");
    write_participants(csv, side, "faction");
    if (json_is_number(score))
        csv_number(csv, json_number_value(score));
    else
        csv_text(csv, NULL);
    csv_text(csv, json_text_at(side, "result"));
    write_participants(csv, side, "army_name");
}

void battle_csv_row(CsvWriter *csv, json_t *battle, int sides)
{
    for (size_t i = 0; i < COUNT_OF(leading); i++)
        csv_text(csv, json_text_at(battle, leading[i].member));
    for (int side = 0; side < sides; side++)
        write_side(csv, json_array_get(json_object_get(battle, "sides"), (size_t)side));
    for (size_t i = 0; i < COUNT_OF(trailing); i++)
        csv_text(csv, json_text_at(battle, trailing[i].member));
    csv_end_row(csv);
}
