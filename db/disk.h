/* Room on the private cluster's disk. Each function takes a descriptor of the cluster's directory.
 *
 * PostgreSQL panics if it cannot write its WAL, and cannot then recover without room for more. So
 * writes are refused a little early, and a file called `reserve` holds room for a recovery in case
 * something else fills the disk.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MIB = 1 << 20 };

/* The reserve is three WAL segments. It is below the margin, so ordinary writes never get it. */
enum { DISK_RESERVE_MIB = 48, DISK_MARGIN_MIB = 64 };

/* UINT64_MAX if the file system does not know its size. */
uint64_t disk_free_bytes(int home);

/* Whether less than the margin is free. */
bool disk_is_full(int home);

/* Makes the reserve, if it is missing and the margin would be left. */
void disk_keep_reserve(int home);

/* Gives the reserve up, if less than that much is free. Call it before PostgreSQL starts. */
void disk_spend_reserve(int home);

void disk_drop_reserve(int home);
