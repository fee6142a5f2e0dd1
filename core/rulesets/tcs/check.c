#include "core/rulesets/tcs/check.h"

#include "core/rulesets/tcs/numbering.h"
#include "core/rulesets/tcs/state.h"

typedef struct {
    Arena *arena;
    ListCheck *check;
    const TcsTypeSet *types;
    const TcsType *transport; /* it can lift whatever any other in the list can */
    TcsNumbering numbering;
} Review;

static const char unknown_type[] = "choose one of the game's types, such as infantry or scout";

static SheetLine company_line(Arena *arena, const TcsTypeSet *types, const TcsCompany *company)
{
    SheetLine line = sheet_line(PART_UNIT, company->part, "Unnamed unit", company->points);
    const TcsType *type = tcs_type_named(types, company->type);
    if (!type)
        return line;
    bool headquarters = text_equal(type->name, "brigade_hq");
    sheet_describe(arena, &line, "%s",
                   headquarters ? "brigade HQ" : sheet_words(arena, type->name));
    if (type->speed)
        sheet_describe(arena, &line, "speed %d", type->speed);
    else
        sheet_describe(arena, &line, "must be carried");
    return line;
}

/* Returns its name. */
static const char *place(Review *review, int depth, const char *at, SheetLine line, int number)
{
    if (number != TCS_NO_NUMBER)
        line.number = number;
    return sheet_place(review->arena, &review->check->sheet, depth, at, line)->part.name;
}

static void check_company(Review *review, const TcsCompany *company, int battalion, const char *at)
{
    Arena *arena = review->arena;
    ListCheck *check = review->check;
    const TcsType *type = tcs_type_named(review->types, company->type);
    int number = tcs_number_company(&review->numbering, battalion, type);
    const char *name = place(review, 2, at, company_line(arena, review->types, company), number);

    if (number == TCS_NO_NUMBER && battalion != TCS_NO_NUMBER)
        list_check_add(arena, check, SEVERITY_ERROR, "too_many_companies", at,
                       "%s: %d has no number left for it. Move it to another battalion.", name,
                       battalion);
    if (number == TCS_DESTROYED_NUMBER) /* T6 */
        list_check_add(
            arena, check, SEVERITY_ERROR, "reserved_number", at,
            "%s would be 999, which stands for a destroyed unit. Move it, or renumber the brigade.",
            name);
    if (!type)
        list_check_add(arena, check, SEVERITY_ERROR, "unit_type", at, "%s: %s.", name,
                       unknown_type);
    else if (!type->speed && !(review->transport && tcs_type_carries(review->transport, type)))
        list_check_add(arena, check, SEVERITY_WARNING, "needs_transport", at,
                       "%s: it cannot move by itself, and nothing in the list can carry it. "
                       "Add a transport.",
                       name);
}

static void check_battalion(Review *review, const TcsBattalion *battalion, const char *at)
{
    static const char *const unnamed[] = {[TCS_IN_LINE] = "Battalion",
                                          [TCS_IN_SUPPORT] = "Brigade support",
                                          [TCS_SPECIAL] = "Special units"};
    Arena *arena = review->arena;
    int number = tcs_number_battalion(&review->numbering, battalion->duty);
    const char *name =
        place(review, 1, at, sheet_line(PART_GROUP, battalion->part, unnamed[battalion->duty], 0),
              number);
    if (number == TCS_NO_NUMBER)
        list_check_add(
            arena, review->check, SEVERITY_ERROR, "too_many_battalions", at,
            "%s: a brigade has numbers for eight battalions. Move it to another brigade.", name);
    for (size_t i = 0; i < battalion->units_count; i++)
        check_company(review, &battalion->units[i], number,
                      text_format(arena, "%s/units/%zu", at, i));
}

static void check_brigade(Review *review, const TcsBrigade *brigade, bool *taken, const char *at)
{
    Arena *arena = review->arena;
    int number =
        brigade->number ? brigade->number : review->numbering.brigade % TCS_LAST_BRIGADE + 1;
    review->numbering = (TcsNumbering){.brigade = number};
    const char *name =
        place(review, 0, at, sheet_line(PART_GROUP, brigade->part, "Brigade", 0), number);
    if (taken[number])
        list_check_add(arena, review->check, SEVERITY_ERROR, "duplicate_number", at,
                       "%s: an earlier brigade is also numbered %d. Choose another number.", name,
                       number);
    taken[number] = true;
    for (size_t i = 0; i < brigade->battalions_count; i++)
        check_battalion(review, &brigade->battalions[i],
                        text_format(arena, "%s/battalions/%zu", at, i));
}

/* Finds the strongest transport, and returns how many units there are. */
static int survey(Review *review, const TcsList *list)
{
    int units = 0;
    for (size_t i = 0; i < list->brigades_count; i++) {
        for (size_t j = 0; j < list->brigades[i].battalions_count; j++) {
            const TcsBattalion *battalion = &list->brigades[i].battalions[j];
            for (size_t k = 0; k < battalion->units_count; k++, units++) {
                const TcsType *type = tcs_type_named(review->types, battalion->units[k].type);
                if (type && (!review->transport || type->lift > review->transport->lift))
                    review->transport = type;
            }
        }
    }
    return units;
}

ListCheck *tcs_check(Arena *arena, const TcsTypeSet *types, const TcsList *list)
{
    ListCheck *check = list_check_new(arena);
    check->sheet.heading = list->heading;
    Review review = {arena, check, types};
    int units = survey(&review, list);
    facts_add(arena, &check->sheet.facts, "units", units, "%d unit%s on the map", units,
              text_plural(units));
    if (!units)
        list_check_add(arena, check, SEVERITY_ERROR, "no_units", "/brigades",
                       "The army has no units. Add one to a battalion.");

    bool taken[TCS_LAST_BRIGADE + 1] = {0};
    for (size_t i = 0; i < list->brigades_count; i++)
        check_brigade(&review, &list->brigades[i], taken, text_format(arena, "/brigades/%zu", i));
    list_check_limit(arena, check);
    return check;
}

static SheetLine modern_line(Arena *arena, const void *piece)
{
    return company_line(arena, &tcs_modern_types, piece);
}

static void check_type(Arena *arena, const void *piece, const char *pointer, Error **error)
{
    const TcsCompany *company = piece;
    if (company->type && !tcs_type_named(&tcs_modern_types, company->type))
        error_add_fault(arena, error, text_format(arena, "%s/type", pointer),
                        "That is no type: %s.", unknown_type);
}

static ListCheck *check_list(Arena *arena, const void *list)
{
    return tcs_check(arena, &tcs_modern_types, list);
}

static const Trait unit_traits[] = {
    {"type", TRAIT_FIXED},
    {0},
};

const ListForm tcs_list_form = {
    .spec = &tcs_list_spec,
    .unit = {&tcs_company_spec, unit_traits, modern_line, check_type},
    .check = check_list,
};
