/* Holding each account to its limit of storage. */
#pragma once

#include "api/http/request.h"

/* Charges the caller for a write that is about to commit. With an error, it must not. */
const Error *quota_charge(const Request *request);
