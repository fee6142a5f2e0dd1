#include "core/army/pricing.h"
#include "core/base/json_reader.h"
#include "core/rulesets/registry.h"

#include <string.h>

enum { LONGEST_KEY_STEM = 60 };

typedef struct {
    Arena *arena;
    Catalogue *catalogue;
    const Ruleset *ruleset;
    Error *error;
} Review;

static void fault(Review *review, const char *at, const char *field, const char *detail)
{
    error_add_fault(review->arena, &review->error, text_format(review->arena, "%s/%s", at, field),
                    "%s", detail);
}

static void check_quota(Review *review, const Quota *quota, const char *at)
{
    if (quota->most_given && quota->least > quota->most)
        fault(review, at, "limit/least", "The least cannot be more than the most.");
    if (quota->most_percent_given && quota->least_percent > quota->most_percent)
        fault(review, at, "limit/least_percent", "The least cannot be more than the most.");
}

static const Trait *find_trait(const PieceForm *form, const char *name)
{
    for (const Trait *trait = form->traits; trait->name; trait++)
        if (text_equal(trait->name, name))
            return trait;
    return NULL;
}

/* The piece that the profile describes, or NULL if it has faults. */
static const void *read_profile(Review *review, const PieceForm *form, json_t *profile,
                                const char *owner, bool of_option)
{
    Arena *arena = review->arena;
    const char *at = text_format(arena, "%s/profile", owner);
    Error *error = NULL;
    const void *piece =
        spec_decode(arena, form->spec, profile ? profile : json_new_object(arena), at, &error);
    if (!error && form->check_profile)
        form->check_profile(arena, piece, at, &error);
    for (const Fault *found = error ? error->faults : NULL; found; found = found->next)
        error_add_fault(arena, &review->error, found->pointer, "%s", found->detail);

    const char *name;
    json_t *value;
    json_object_foreach (profile, name, value) {
        const Trait *trait = find_trait(form, name);
        if (!trait && spec_field(form->spec, name))
            fault(review, at, name, "A catalogue cannot set this.");
        else if (trait && of_option && trait->use != TRAIT_FIXED && !json_is_null(value))
            fault(review, at, name, "The player chooses this, so an option cannot change it.");
    }
    return error ? NULL : piece;
}

static void check_sizes(Review *review, const PieceForm *form, const Entry *entry, const char *at)
{
    const char *trait = entry_size_trait(form, entry);
    double usual = trait ? json_number_value(json_object_get(entry->profile, trait)) : 0;
    if (!trait && (entry->smallest || entry->largest))
        fault(review, at, entry->smallest ? "smallest" : "largest",
              "A range of sizes needs a usual size. Give that too.");
    else if (entry->smallest > usual)
        fault(review, at, "smallest", "The smallest cannot be more than its usual size.");
    else if (entry->largest && entry->largest < usual)
        fault(review, at, "largest", "The largest cannot be less than its usual size.");
}

static void check_options(Review *review, const PieceForm *form, const Entry *entry, const char *at)
{
    for (size_t i = 0; i < entry->options_count; i++) {
        const EntryOption *option = &entry->options[i];
        const char *option_at = text_format(review->arena, "%s/options/%zu", at, i);
        if (entry_option(entry, option->name) != option)
            fault(review, option_at, "name", "It already has an option of this name.");
        read_profile(review, form, option->profile, option_at, true);
    }
}

static void complete_entry(Review *review, Entry *entry, const char *at)
{
    const PieceForm *form = list_form_piece(review->ruleset->list, entry->role);
    if (!form->spec) {
        fault(review, at, "role", "This game's lists have no leaders. Make it a unit.");
        return;
    }
    if (entry->key && catalogue_entry(review->catalogue, entry->key) != entry)
        fault(review, at, "key", "An earlier entry has the same key.");
    const void *piece = read_profile(review, form, entry->profile, at, false);
    if (piece) {
        entry->summary = form->line(review->arena, piece).profile;
        check_sizes(review, form, entry, at);
    }
    check_options(review, form, entry, at);
    check_quota(review, &entry->limit, at);
}

/* "Margrave's Guard" makes margrave-s-guard, and a second makes margrave-s-guard-2. */
static const char *new_key(const Review *review, const char *name)
{
    Arena *arena = review->arena;
    const char *words = text_cut(arena, text_words(arena, name), LONGEST_KEY_STEM);
    const char *stem = text_replaced(arena, *words ? words : "entry", " ", '-');
    const char *key = stem;
    for (int copy = 2; catalogue_entry(review->catalogue, key); copy++)
        key = text_format(arena, "%s-%d", stem, copy);
    return key;
}

/* "artillery" and "Artillery" are one category, spelt as it first was. */
static void unify(Arena *arena, json_t *spellings, const char **category)
{
    if (!*category)
        return;
    const char *key = text_key(arena, *category);
    if (!json_object_get(spellings, key))
        json_put_text(arena, spellings, key, *category);
    *category = json_string_value(json_object_get(spellings, key));
}

static void complete_categories(Review *review)
{
    Arena *arena = review->arena;
    Catalogue *catalogue = review->catalogue;
    json_t *spellings = json_new_object(arena);
    for (size_t i = 0; i < catalogue->entries_count; i++)
        unify(arena, spellings, &catalogue->entries[i].category);
    for (size_t i = 0; i < catalogue->limits_count; i++) {
        CategoryLimit *limit = &catalogue->limits[i];
        const char *at = text_format(arena, "/limits/%zu", i);
        if (json_object_get(spellings, text_key(arena, limit->category)))
            unify(arena, spellings, &limit->category);
        else
            fault(review, at, "category", "Nothing in the catalogue is in this category.");
        check_quota(review, &limit->limit, at);
    }
}

const Error *catalogue_complete(Arena *arena, Catalogue *catalogue)
{
    Review review = {arena, catalogue, ruleset_for_list(catalogue->ruleset)};
    if (!review.ruleset || !review.ruleset->list->unit.traits) {
        fault(&review, "", "ruleset", "Give the id of a rule system, or plain for another game.");
        return review.error;
    }
    for (size_t i = 0; i < catalogue->entries_count; i++) {
        Entry *entry = &catalogue->entries[i];
        complete_entry(&review, entry, text_format(arena, "/entries/%zu", i));
        if (!entry->key)
            entry->key = new_key(&review, entry->name);
    }
    complete_categories(&review);
    return review.error;
}
