/* Where a map campaign has got to, and what the caller may do in it. */
#pragma once

#include "api/http/request.h"

extern const Spec briefing_spec;

/* Of the subject's map, as it is stored now. */
Reply reply_briefing(Request *request);
