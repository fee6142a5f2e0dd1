/* What a killed server, a killed PostgreSQL or a power cut leaves in the cluster's directory. Each
 * function takes a descriptor of that directory. */
#pragma once

#include <stdbool.h>

/* Waits for every program that an earlier server started there to end, and returns whether they
 * did. Programs that inherit this descriptor are then waited for, in their turn, by the next. */
bool leftovers_outwait(int home);

/* Removes PostgreSQL's lock files, unless they may belong to a PostgreSQL that is running there.
 * PostgreSQL itself would honour one that is empty, or whose process id has been given out again.
 */
void leftovers_unlock(int home);
