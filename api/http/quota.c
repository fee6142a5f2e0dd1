#include "api/http/quota.h"

#include "db/storage.h"

/* What a full account may still add, by the routes that it needs in order to get by. */
enum { RESERVE = 20 * 1000 * 1000 };

static const char *size_in_words(Arena *arena, double bytes)
{
    static const char *const units[] = {"kB", "MB", "GB", "TB"};
    if (bytes < 1000)
        return text_format(arena, "%.0f byte%s", bytes, text_plural((int)bytes));
    size_t unit = 0;
    for (bytes /= 1000; bytes >= 1000 && unit + 1 < COUNT_OF(units); unit++)
        bytes /= 1000;
    return text_format(arena, "%.1f %s", bytes, units[unit]);
}

const Error *quota_charge(const Request *request)
{
    const Route *route = request->route;
    StorageBill bill = storage_settle(request->db, request->caller.viewer.account);
    bool essential = route->when_full || text_equal(route->method, "DELETE");
    if (bill.had + bill.asked <= bill.allowed || (essential && bill.overdrawn <= RESERVE))
        return NULL;
    Arena *arena = request->arena;
    return error_new(arena, ERROR_FORBIDDEN, "storage_full",
                     "Your account has no room for this, so it was not saved. You have used %s of "
                     "%s. Delete photos, armies or imports that you no longer need, or ask the "
                     "site's admin for more room.",
                     size_in_words(arena, bill.had), size_in_words(arena, bill.allowed));
}
