#pragma once

/* Draws a QR code on standard output, with half-block characters. */
void qr_print(const char *text);
