/* A battle's sides in brief, where a task or an item of news speaks of one. */
#pragma once

#include "core/base/spec.h"

extern const Spec brief_side_spec;
