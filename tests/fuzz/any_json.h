/* JSON in the shape of a field spec, by seeded chance. Most of it passes the spec, and so reaches
 * the rules behind it. */
#pragma once

#include "core/base/spec.h"

const char *any_json(const Spec *spec);

/* `tree`, which may be NULL or of any shape, with one field somewhere in it changed. */
const char *varied_json(const Spec *spec, json_t *tree);
