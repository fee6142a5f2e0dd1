/* Internet addresses and networks, as values. Nothing here does I/O or allocates. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

/* An IPv4 address is held in its IPv6 form, ::ffff:a.b.c.d, so each machine has one spelling. */
typedef struct {
    unsigned char bytes[16];
} Address;

typedef struct {
    Address address;
    int bits; /* of the IPv6 form */
} Network;

typedef struct {
    char text[INET6_ADDRSTRLEN + sizeof "/64"];
} AddressName;

Address address_of_socket(const struct sockaddr *socket);

/* A bare IPv4 or IPv6 address, which must fill all `length` bytes. */
bool address_parse(const char *text, size_t length, Address *address);

/* ADDRESS or ADDRESS/BITS. */
bool network_parse(const char *text, size_t length, Network *network);

bool network_holds(Network network, Address address);

AddressName address_name(Address address);

/* What limits count as one address. An IPv6 line comes with a whole /64, so that is one. */
AddressName address_block(Address address);
