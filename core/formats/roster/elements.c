#include "core/formats/roster/elements.h"

#include "core/base/numbers.h"
#include "core/formats/roster/nodes.h"
#include "core/rulesets/roster/costs.h"

#include <strings.h>

static const char *name_at(Draft *draft, const char **attributes, const char *key)
{
    return mend_name(&draft->mender, xml_attribute(attributes, key), LONGEST_PART_NAME);
}

/* For an attribute that older versions of BattleScribe had under another key. */
static const char *name_at_either(Draft *draft, const char **attributes, const char *key,
                                  const char *old_key)
{
    const char *name = name_at(draft, attributes, key);
    return name ? name : name_at(draft, attributes, old_key);
}

static Number cost_at(Draft *draft, const char **attributes, const char *key)
{
    double value;
    bool given = mend_number(&draft->mender, xml_attribute(attributes, key), MOST_COST, &value);
    return (Number){given, given ? to_six_places(value) : 0};
}

static const Error *close_notes(Draft *draft, const char *text)
{
    open_node(draft)->node.part.notes =
        mend_prose(&draft->mender, text, draft->depth ? LONGEST_PART_NOTES : LONGEST_LIST_NOTES);
    return NULL;
}

/* The first figure for each type stands. */
static void add_roster_cost(Draft *draft, Cost *costs, size_t *count, Cost cost)
{
    if (!cost.value.given || cost_named(costs, *count, cost_name(&cost)))
        return;
    if (*count == MOST_COST_TYPES)
        draft->mender.lost[LOSS_ITEMS] = true;
    else
        costs[(*count)++] = cost;
}

static void add_stated_cost(Draft *draft, Cost cost)
{
    add_roster_cost(draft, draft->list.stated_costs, &draft->list.stated_costs_count, cost);
}

/* 0 and -1 both mean that there is none. */
static void add_limit(Draft *draft, Cost limit)
{
    if (limit.value.value > 0)
        add_roster_cost(draft, draft->list.cost_limits, &draft->list.cost_limits_count, limit);
}

static const Error *open_roster(Draft *draft, const char **attributes)
{
    draft->name = name_at_either(draft, attributes, "customName", "name");
    draft->list.game =
        mend_name(&draft->mender, xml_attribute(attributes, "gameSystemName"), LONGEST_ROSTER_GAME);
    open_node(draft)->old_points = cost_at(draft, attributes, "points");
    add_limit(draft, (Cost){default_currency, cost_at(draft, attributes, "pointsLimit")});
    return close_notes(draft, xml_attribute(attributes, "customNotes"));
}

static const Error *close_roster(Draft *draft, const char *text)
{
    (void)text;
    const OpenNode *roster = open_node(draft);
    if (!draft->list.stated_costs_count)
        add_stated_cost(draft, (Cost){default_currency, roster->old_points});
    draft->list.notes = roster->node.part.notes;
    draft->list.forces = roster->node.forces;
    draft->list.forces_count = roster->node.forces_count;
    details_put_in_order(&draft->details);
    return NULL;
}

static void read_names(Draft *draft, const char **attributes)
{
    Part *part = &open_node(draft)->node.part;
    const char *name = name_at_either(draft, attributes, "name", "forceTypeName");
    const char *custom = name_at(draft, attributes, "customName");
    part->name = custom ? custom : name;
    part->entry_name = custom && !text_equal(custom, name) ? name : NULL;
    close_notes(draft, xml_attribute(attributes, "customNotes"));
}

static const Error *open_force(Draft *draft, const char **attributes)
{
    const Error *error = node_open(draft, true);
    if (error)
        return error;
    read_names(draft, attributes);
    open_node(draft)->node.catalogue = name_at(draft, attributes, "catalogueName");
    return NULL;
}

static SelectionKind kind_of(const char *type)
{
    for (SelectionKind kind = KIND_UNIT; type && selection_kind_names[kind]; kind++)
        if (strcasecmp(type, selection_kind_names[kind]) == 0)
            return kind;
    return KIND_UNSTATED;
}

static const Error *open_selection(Draft *draft, const char **attributes)
{
    const Error *error = node_open(draft, false);
    if (error)
        return error;
    read_names(draft, attributes);
    OpenNode *open = open_node(draft);
    open->node.kind = kind_of(name_at(draft, attributes, "type"));
    double count;
    if (mend_number(&draft->mender, xml_attribute(attributes, "number"), MOST_COUNT, &count))
        open->node.count = count >= 2 ? (int)count : 0;
    open->old_points = cost_at(draft, attributes, "points");
    return NULL;
}

static const Error *close_node(Draft *draft, const char *text)
{
    (void)text;
    node_close(draft);
    return NULL;
}

static Cost read_cost(Draft *draft, const char **attributes)
{
    const char *name = name_at_either(draft, attributes, "name", "typeId");
    return (Cost){name ? name : default_currency, cost_at(draft, attributes, "value")};
}

static const Error *open_cost(Draft *draft, const char **attributes)
{
    Cost cost = read_cost(draft, attributes);
    if (draft->depth)
        node_add_cost(draft, cost.name, cost.value.value);
    else
        add_stated_cost(draft, cost);
    return NULL;
}

static const Error *open_limit(Draft *draft, const char **attributes)
{
    add_limit(draft, read_cost(draft, attributes));
    return NULL;
}

/* A force's categories are only the slots that it offers. */
static const Error *open_category(Draft *draft, const char **attributes)
{
    OpenNode *open = open_node(draft);
    const char *name = name_at(draft, attributes, "name");
    if (open->is_force)
        open->slot = name;
    else if (!open->node.category && text_equal(xml_attribute(attributes, "primary"), "true"))
        open->node.category = name;
    else if (!text_equal(name, open->node.category))
        node_add_keyword(draft, name);
    return NULL;
}

static const Error *close_category(Draft *draft, const char *text)
{
    (void)text;
    open_node(draft)->slot = NULL;
    return NULL;
}

static const Error *open_profile(Draft *draft, const char **attributes)
{
    draft->details.profile = (RosterProfile){
        .name = name_at(draft, attributes, "name"),
        .type = name_at_either(draft, attributes, "typeName", "profileTypeName"),
    };
    return NULL;
}

static const Error *close_profile(Draft *draft, const char *text)
{
    (void)text;
    return node_add_profile(draft);
}

static const Error *open_text(Draft *draft, const char **attributes)
{
    const char *text = xml_attribute(attributes, "value");
    draft->details.text = (NamedText){
        .name = name_at(draft, attributes, "name"),
        .text = mend_prose(&draft->mender, text ? text : xml_attribute(attributes, "description"),
                           LONGEST_ROSTER_TEXT),
    };
    return NULL;
}

static const Error *close_description(Draft *draft, const char *text)
{
    if (!draft->details.text.text)
        draft->details.text.text = mend_prose(&draft->mender, text, LONGEST_ROSTER_TEXT);
    return NULL;
}

static const Error *close_characteristic(Draft *draft, const char *text)
{
    Details *details = &draft->details;
    close_description(draft, text);
    if (details->profile.characteristics_count == MOST_CHARACTERISTICS)
        draft->mender.lost[LOSS_ITEMS] = true;
    else
        details->characteristics[details->profile.characteristics_count++] = details->text;
    return NULL;
}

static const Error *close_rule(Draft *draft, const char *text)
{
    close_description(draft, text);
    return node_add_rule(draft);
}

#define IN(...) ((const char *const[]){__VA_ARGS__, NULL})

static const Element elements[] = {
    {"characteristic", "characteristics", IN("profile"), open_text, close_characteristic},
    {"cost", "costs", IN("selection", "force", "roster"), open_cost},
    {"category", "categories", IN("selection", "force"), open_category, close_category},
    {"selection", "selections", IN("selection", "force", "category"), open_selection, close_node},
    {"profile", "profiles", IN("selection", "force", "category"), open_profile, close_profile},
    {"rule", "rules", IN("selection", "force", "category"), open_text, close_rule},
    {"description", NULL, IN("rule"), NULL, close_description},
    {"customNotes", NULL, IN("selection", "force", "roster"), NULL, close_notes},
    {"force", "forces", IN("force", "roster"), open_force, close_node},
    {"costLimit", "costLimits", IN("roster"), open_limit},
    {"roster", NULL, IN(NULL), open_roster, close_roster},
};

const Element *element_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(elements); i++)
        if (text_equal(name, elements[i].name) || text_equal(name, elements[i].plural))
            return &elements[i];
    return NULL;
}
