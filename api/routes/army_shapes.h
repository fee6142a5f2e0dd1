/* How an army is shown, whichever route it is reached by. */
#pragma once

#include "api/http/request.h"
#include "db/armies.h"

// clang-format off
#define ARMY_SUMMARY_FIELDS \
    {SHOWN("id", FIELD_ID)}, \
    {SHOWN("revision", FIELD_INT), .about = "Goes up by one at each save."}, \
    {SHOWN("name", FIELD_TEXT)}, \
    {SHOWN("ruleset", FIELD_TEXT)}, \
    {SHOWN("game", FIELD_TEXT), .nullable = true, .about = "As a battle would name it."}, \
    {SHOWN("faction", FIELD_TEXT), .nullable = true}, \
    {SHOWN("legal", FIELD_BOOL), .nullable = true, \
     .about = "Null if its game's rules are not known, and no fault was found."}, \
    {SHOWN("points", FIELD_NUMBER)}, \
    {SHOWN("updated_at", FIELD_INSTANT)}

/* What army_write_reading adds. */
#define ARMY_READING_FIELDS \
    {SHOWN("verdict", FIELD_TEXT), .about = "`legal`, in words."}, \
    {SHOWN("costs", FIELD_DOCUMENT), .about = "Each currency's total, unless that is zero."}, \
    {SHOWN("sheet", FIELD_OBJECT), .spec = &sheet_spec}

#define ARMY_FIELDS \
    ARMY_SUMMARY_FIELDS, \
    {SHOWN("sitting", FIELD_TEXT), .nullable = true, .about = "As the save gave it."}, \
    {SHOWN("catalogue", FIELD_ID), .nullable = true}, \
    {SHOWN("catalogue_version", FIELD_INT), .nullable = true}, \
    {SHOWN("catalogue_name", FIELD_TEXT), .nullable = true}, \
    {SHOWN("violations", FIELD_OBJECT), .spec = &violation_spec, .list = true}, \
    {SHOWN("list", FIELD_DOCUMENT), .about = "As it was sent, with ids and the catalogue's numbers."}, \
    ARMY_READING_FIELDS
// clang-format on

extern const Spec army_reply_spec;
extern const Error no_shared_army;

void army_write_reading(JsonWriter *json, const JudgedArmy *judged);

/* The army's JSON, left open for more members. Finish it with army_reply_finish. */
JsonWriter army_reply_start(Arena *arena, const SavedArmy *saved);
Reply army_reply_finish(JsonWriter *json, const SavedArmy *saved);

/* Revision 0 is the newest. */
Reply reply_army(const Request *request, const char *id, int revision);

/* The same with `own`, so that a save gives what a read then would. */
Reply reply_newest_army(const Request *request, const char *id, bool own);
