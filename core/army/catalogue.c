#include "core/army/catalogue.h"

enum { MOST_COPIES = 1000, LARGEST_SIZE = 10000, LONGEST_CATEGORY = 100 };

static const char *const piece_role_names[] = {
    [PART_UNIT] = "unit", [PART_LEADER] = "leader", NULL};

static const Field quota_fields[] = {
    {INT_FIELD(Quota, least), .max = MOST_COPIES},
    {INT_FIELD(Quota, most), GIVEN(Quota, most), .max = MOST_COPIES},
    {INT_FIELD(Quota, least_percent), .max = 100, .about = "Of the army's points limit."},
    {INT_FIELD(Quota, most_percent), GIVEN(Quota, most_percent), .max = 100},
};
static const Spec quota_spec = {SPEC_OF(Quota, "Quota", quota_fields)};

static const Field option_fields[] = {
    {TEXT_FIELD(EntryOption, name), .required = true, .max = LONGEST_PART_NAME},
    {INT_FIELD(EntryOption, points), .min = -MOST_POINTS, .max = MOST_POINTS},
    {BOOL_FIELD(EntryOption, each), .about = "It is paid for each model."},
    {TEXT_FIELD(EntryOption, choice), .max = LONGEST_CATEGORY,
     .about = "Of the options with the same one, such as `Weapon`, a unit takes at most one."},
    {DOCUMENT_FIELD(EntryOption, profile), .about = "What it changes in the entry's profile."},
};
static const Spec option_spec = {SPEC_OF(EntryOption, "CatalogueOption", option_fields)};

static const Field entry_fields[] = {
    {TEXT_FIELD(Entry, key), .max = LONGEST_PART_NAME,
     .about = "How lists name it, in every version. It is made from the name if it is left out."},
    {TEXT_FIELD(Entry, name), .required = true, .max = LONGEST_PART_NAME},
    {CHOICE_FIELD(Entry, role, piece_role_names), .about = "A unit, if it is left out."},
    {TEXT_FIELD(Entry, category), .max = LONGEST_CATEGORY},
    {PROSE_FIELD(Entry, about), .max = LONGEST_PART_NOTES},
    {DOCUMENT_FIELD(Entry, profile), .about = "Fields of the rule system's unit or leader."},
    {INT_FIELD(Entry, points), .max = MOST_POINTS, .about = "At the size in its profile."},
    {INT_FIELD(Entry, points_each), .max = MOST_POINTS, .about = "For each model more or fewer."},
    {INT_FIELD(Entry, smallest), .max = LARGEST_SIZE, .about = "By default, its profile's size."},
    {INT_FIELD(Entry, largest), .max = LARGEST_SIZE, .about = "By default, its profile's size."},
    {LIST_FIELD(Entry, options, EntryOption, &option_spec), .max_items = MOST_OPTIONS},
    {OBJECT_FIELD(Entry, limit, Quota, &quota_spec)},
    {TEXT_FIELD(Entry, summary), .max = LONGEST_PART_NOTES,
     .about = "Its profile in words. The server writes it."},
};
const Spec entry_spec = {SPEC_OF(Entry, "CatalogueEntry", entry_fields)};

static const Field limit_fields[] = {
    {TEXT_FIELD(CategoryLimit, category), .required = true, .max = LONGEST_CATEGORY},
    {OBJECT_FIELD(CategoryLimit, limit, Quota, &quota_spec)},
};
const Spec category_limit_spec = {SPEC_OF(CategoryLimit, "CategoryLimit", limit_fields)};

static const Field catalogue_fields[] = {
    {TEXT_FIELD(Catalogue, name), .required = true, .max = 100, .about = "The faction."},
    {TEXT_FIELD(Catalogue, ruleset), .required = true, .max = 100,
     .about = "A rule system's id, or `plain` for any other game."},
    {PROSE_FIELD(Catalogue, about), .max = LONGEST_PART_NOTES},
    {BOOL_FIELD(Catalogue, only_these), .about = "A unit of the player's own is a fault."},
    {LIST_FIELD(Catalogue, entries, Entry, &entry_spec), .max_items = MOST_ENTRIES},
    {LIST_FIELD(Catalogue, limits, CategoryLimit, &category_limit_spec),
     .max_items = MOST_CATEGORY_LIMITS},
};
const Spec catalogue_spec = {SPEC_OF(Catalogue, "CatalogueInput", catalogue_fields)};

const Entry *catalogue_entry(const Catalogue *catalogue, const char *key)
{
    for (size_t i = 0; key && i < catalogue->entries_count; i++)
        if (text_equal(catalogue->entries[i].key, key))
            return &catalogue->entries[i];
    return NULL;
}

const EntryOption *entry_option(const Entry *entry, const char *name)
{
    for (size_t i = 0; i < entry->options_count; i++)
        if (text_equal(entry->options[i].name, name))
            return &entry->options[i];
    return NULL;
}
