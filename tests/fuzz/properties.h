/* What must hold whatever was read. */
#pragma once

#include "core/army/judged_army.h"

/* It says something, in UTF-8. */
void assert_readable(const char *text);

void assert_faults_readable(const Fault *faults);

/* It blames the sender and names its cause, and so does each of its faults. */
void assert_explained(const Error *error);

/* The value's JSON reads back as the same value. */
void assert_stores(const Spec *spec, const void *value);

/* Musters the army as for saving. If it is taken, it can be shown, and an export of it comes back
 * as the same army. `catalogue` may be NULL. */
void assert_army_travels(Army army, const Catalogue *catalogue);

/* A complete catalogue can be stored, and its own CSV is taken again. */
void assert_catalogue_travels(const Catalogue *catalogue);
