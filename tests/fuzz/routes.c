#include "tests/fuzz/routes.h"

#include "api/routes/table.h"

#include <stdint.h>

RouteTable all_routes(void)
{
    static Arena *lasting;
    static RouteTable table;
    if (!lasting) {
        lasting = arena_new(SIZE_MAX);
        table = route_table(lasting);
    }
    return table;
}
