#pragma once

#include "core/base/spec.h"

extern const Spec map_notice_spec;
