#include "core/army/pricing.h"

#include "core/base/json_reader.h"

#include <math.h>

typedef struct {
    Arena *arena;
    ListCheck *check;
    const PieceForm *form;
    const Entry *entry;
    const ListPart *part;
    const char *name;
} Pricing;

static bool has(json_t *object, const char *key)
{
    json_t *member = json_object_get(object, key);
    return member && !json_is_null(member);
}

static int number_at(json_t *object, const char *key)
{
    return (int)json_number_value(json_object_get(object, key));
}

const char *entry_size_trait(const PieceForm *form, const Entry *entry)
{
    for (const Trait *trait = form->traits; trait->name; trait++)
        if (trait->use == TRAIT_SIZE && number_at(entry->profile, trait->name))
            return trait->name;
    return NULL;
}

/* What an entry leaves blank is the player's to fill in, unless a blank has a meaning. */
static bool entry_decides(const Pricing *pricing, const char *trait)
{
    const Entry *entry = pricing->entry;
    const Field *field = spec_field(pricing->form->spec, trait);
    bool blank_counts = field->kind == FIELD_BOOL || field->fallback ||
                        (field->kind == FIELD_CHOICE && !field->given_at);
    bool decides = blank_counts || has(entry->profile, trait);
    for (size_t i = 0; i < entry->options_count; i++)
        decides = decides || has(entry->options[i].profile, trait);
    return decides;
}

static void apply_profile(const Pricing *pricing)
{
    const Entry *entry = pricing->entry;
    json_t *piece = pricing->part->json;
    bool of_one_size = !entry->smallest && !entry->largest;
    for (const Trait *trait = pricing->form->traits; trait->name; trait++) {
        bool fixed = trait->use == TRAIT_FIXED || (trait->use == TRAIT_SIZE && of_one_size);
        if (fixed ? entry_decides(pricing, trait->name) : !has(piece, trait->name))
            json_put(pricing->arena, piece, trait->name,
                     json_object_get(entry->profile, trait->name));
    }
}

static void check_size(const Pricing *pricing, const char *trait, int usual, int size)
{
    int smallest = pricing->entry->smallest ? pricing->entry->smallest : usual;
    int largest = pricing->entry->largest ? pricing->entry->largest : usual;
    if (size < smallest || size > largest)
        list_check_add(pricing->arena, pricing->check, SEVERITY_ERROR, "catalogue_size",
                       pricing->part->pointer, "%s: the catalogue allows %d to %d %s, not %d.",
                       pricing->name, smallest, largest, trait, size);
}

static bool clashes(const Pricing *pricing, const EntryOption *option,
                    const EntryOption *const *taken, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (taken[i] == option || text_equal(taken[i]->choice, option->choice)) {
            list_check_add(pricing->arena, pricing->check, SEVERITY_ERROR, "option_clash",
                           pricing->part->pointer, "%s: take %s or %s, but not both.",
                           pricing->name, taken[i]->name, option->name);
            return true;
        }
    }
    return false;
}

/* Returns their cost. */
static double apply_options(const Pricing *pricing, int size)
{
    Arena *arena = pricing->arena;
    json_t *names = json_object_get(pricing->part->json, "options");
    const EntryOption *taken[MOST_OPTIONS];
    size_t count = 0;
    double points = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = text_trim(arena, json_string_value(json_array_get(names, i)));
        const EntryOption *option = entry_option(pricing->entry, name);
        if (!option) {
            list_check_add(
                arena, pricing->check, SEVERITY_ERROR, "unknown_option", pricing->part->pointer,
                "%s: the catalogue does not offer it \"%s\". Take that off.", pricing->name, name);
            continue;
        }
        points += (double)option->points * (option->each ? size : 1);
        if (clashes(pricing, option, taken, count))
            continue;
        taken[count++] = option;
        const char *trait;
        json_t *value;
        json_object_foreach (option->profile, trait, value)
            if (!json_is_null(value))
                json_put(arena, pricing->part->json, trait, value);
    }
    return points;
}

static void price(const Pricing *pricing)
{
    const Entry *entry = pricing->entry;
    json_t *piece = pricing->part->json;
    apply_profile(pricing);
    const char *trait = entry_size_trait(pricing->form, entry);
    int usual = trait ? number_at(entry->profile, trait) : 1;
    int size = trait ? number_at(piece, trait) : 1;
    if (trait)
        check_size(pricing, trait, usual, size);
    double points = entry->points + (double)entry->points_each * (size - usual);
    points += apply_options(pricing, size);
    json_put_number(pricing->arena, piece, "points", fmin(fmax(points, 0), MOST_POINTS));
}

/* A name that the player has not changed follows the catalogue's. */
static const char *take_name(Arena *arena, const ListPart *part, const Entry *entry)
{
    const char *name = part_text(arena, part, "name");
    if (!name || text_equal(name, part_text(arena, part, "entry_name")))
        name = entry->name;
    json_put_text(arena, part->json, "name", name);
    json_put_text(arena, part->json, "entry_name", entry->name);
    return name;
}

static void note_stranger(Arena *arena, const Catalogue *catalogue, const ListPart *part,
                          ListCheck *check)
{
    const char *name = part_text(arena, part, "name");
    const char *key = part_text(arena, part, "entry");
    name = name ? name : key ? key : text_format(arena, "A %s", part_role_names[part->role]);
    if (key)
        list_check_add(arena, check, SEVERITY_ERROR, "unknown_entry", part->pointer,
                       "%s is not in this version of the catalogue. Replace it, or make it your "
                       "own.",
                       name);
    else if (catalogue->only_these)
        list_check_add(arena, check, SEVERITY_ERROR, "own_unit", part->pointer,
                       "%s is your own, and this catalogue allows only what it lists.", name);
    else
        list_check_add(arena, check, SEVERITY_WARNING, "own_unit", part->pointer,
                       "%s is not from the catalogue, so its numbers and points are your own.",
                       name);
}

void price_parts(Arena *arena, const ListForm *form, const Catalogue *catalogue, ListParts parts,
                 ListCheck *check)
{
    for (size_t i = 0; i < parts.count; i++) {
        const ListPart *part = &parts.items[i];
        if (part->role == PART_GROUP)
            continue;
        const Entry *entry = catalogue_entry(catalogue, part_text(arena, part, "entry"));
        if (entry && entry->role == part->role)
            price(&(Pricing){arena, check, list_form_piece(form, part->role), entry, part,
                             take_name(arena, part, entry)});
        else
            note_stranger(arena, catalogue, part, check);
    }
}
