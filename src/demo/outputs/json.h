// Writes indented JSON. `key` is NULL for the outermost value and for the items of an array.
#pragma once
#include "io/files/text.h"

// Starts zeroed.
typedef struct {
    Text text;
    int depth;
    bool needs_comma;
} Json;

// `bracket` is the character that opens or closes an object or an array.
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
// Bytes that are not UTF-8 become U+FFFD.
void json_string(Json *json, const char *key, const char *value);
// Written as null unless it is finite.
void json_number(Json *json, const char *key, double value, int decimals);
