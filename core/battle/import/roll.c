#include "core/battle/import/roll.h"

#include "core/base/forms.h"
#include "core/base/text_map.h"
#include "core/formats/battle_sheet/battle_sheet.h"

struct RollIndex {
    TextMap by_id;
    TextMap by_key;
    TextMap renamed;     /* by the key of the name as written */
    TextMap by_spelling; /* saves folding a name each time that it appears */
    size_t guests_capacity;
    size_t shared_capacity;
};

static Person *person_new(Arena *arena, const char *id, const char *name)
{
    Person *person = ARENA_NEW(arena, Person, 1);
    *person = (Person){id, name};
    return person;
}

Roll *roll_new(Arena *arena, const Person *players, size_t count)
{
    RollIndex *index = ARENA_NEW(arena, RollIndex, 1);
    *index = (RollIndex){{arena}, {arena}, {arena}, {arena}};
    for (size_t i = count; i-- > 0;) {
        Person *player = person_new(arena, players[i].id, players[i].name);
        const char *key = text_key(arena, player->name);
        player->namesake = text_map_get(&index->by_key, key);
        text_map_put(&index->by_key, key, player);
        /* An id leaves no doubt, so this one has no namesake. */
        text_map_put(&index->by_id, player->id, person_new(arena, player->id, player->name));
    }
    Roll *roll = ARENA_NEW(arena, Roll, 1);
    *roll = (Roll){arena, index};
    return roll;
}

static Person *person_named(Roll *roll, const char *name)
{
    const char *key = text_key(roll->arena, name);
    Person *person = text_map_get(&roll->index->by_key, key);
    if (!person) {
        person = person_new(roll->arena, NULL, name);
        text_map_put(&roll->index->by_key, key, person);
    }
    return person;
}

static bool is_fit_for_a_name(Arena *arena, const char *name)
{
    return !text_has_control(name, "") && *text_key(arena, name) &&
           text_length(name) <= LONGEST_PLAYER_NAME;
}

const char *roll_rename(Roll *roll, const char *written, const char *meant)
{
    Arena *arena = roll->arena;
    meant = text_trim(arena, meant);
    if (!is_fit_for_a_name(arena, meant))
        return text_format(arena,
                           "Give a player's id, or a name of 1 to %d characters on one line.",
                           LONGEST_PLAYER_NAME);
    if (roll_is_renamed(roll, written))
        return "This name is given more than once.";
    Person *person =
        is_id(meant) ? text_map_get(&roll->index->by_id, meant) : person_named(roll, meant);
    if (!person)
        return "This club has no such player.";
    text_map_put(&roll->index->renamed, text_key(arena, written), person);
    return NULL;
}

bool roll_is_renamed(const Roll *roll, const char *written)
{
    return text_map_get(&roll->index->renamed, text_key(roll->arena, written)) != NULL;
}

Person *roll_find(Roll *roll, const char *written)
{
    Person *person = text_map_get(&roll->index->by_spelling, written);
    if (person)
        return person;
    person = text_map_get(&roll->index->renamed, text_key(roll->arena, written));
    if (!person)
        person = person_named(roll, written);
    text_map_put(&roll->index->by_spelling, written, person);
    return person;
}

static void list_guest(Roll *roll, Person *guest)
{
    roll->guests = arena_grow(roll->arena, roll->guests, roll->guests_count,
                              &roll->index->guests_capacity, sizeof(Person *));
    roll->guests[roll->guests_count++] = guest;
}

static void list_shared_name(Roll *roll, SharedName shared, Error **error)
{
    Arena *arena = roll->arena;
    roll->shared = arena_grow(arena, roll->shared, roll->shared_count,
                              &roll->index->shared_capacity, sizeof shared);
    roll->shared[roll->shared_count++] = shared;
    const char *detail =
        text_format(arena, "More than one of the club's players is called %s. Say which is meant.",
                    shared.players->name);
    error_add_line_fault(arena, error, shared.line, "%s", detail);
    error_name_parameter(*error, detail, text_format(arena, "name.%s", shared.name));
}

static const Person *call(Roll *roll, const char *written, int line, Error **error)
{
    Person *person = roll_find(roll, written);
    if (!person->called && !person->id)
        list_guest(roll, person);
    if (!person->called && person->namesake)
        list_shared_name(roll, (SharedName){written, line, person}, error);
    person->called = true;
    return person;
}

static bool are_one(const Person *a, const Person *b)
{
    return a == b || (text_equal(a->id, b->id) && !a->namesake && !b->namesake);
}

void roll_call(Roll *roll, const Report *report, int line, Error **error)
{
    size_t count = 0;
    for (size_t side = 0; side < report->sides_count; side++)
        count += report->sides[side].participants_count;
    const Person **present = ARENA_NEW(roll->arena, const Person *, count);

    count = 0;
    for (const Side *side = report->sides; side < report->sides + report->sides_count; side++) {
        for (size_t place = 0; place < side->participants_count; place++) {
            const Person *person = call(roll, side->participants[place].player, line, error);
            for (size_t i = 0; i < count; i++)
                if (are_one(present[i], person))
                    error_add_line_fault(roll->arena, error, line,
                                         "%s would be in this battle twice, under two names.",
                                         person->name);
            present[count++] = person;
        }
    }
}
