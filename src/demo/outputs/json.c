#include "demo/outputs/json.h"

#include <math.h>

static void new_line(Json *json) {
    text_add(&json->text, "\n%*s", 2 * json->depth, "");
}

static void start_value(Json *json, const char *key) {
    if (json->needs_comma) text_add(&json->text, ",");
    if (json->depth > 0) new_line(json);
    if (key) text_add(&json->text, "\"%s\": ", key);
    json->needs_comma = true;
}

void json_open(Json *json, const char *key, char bracket) {
    start_value(json, key);
    text_add(&json->text, "%c", bracket);
    json->depth++;
    json->needs_comma = false;
}

void json_close(Json *json, char bracket) {
    json->depth--;
    new_line(json);
    text_add(&json->text, "%c%s", bracket, json->depth ? "" : "\n");
    json->needs_comma = true;
}

// Bytes in the UTF-8 character that starts here, or 0 if there is none.
static size_t character_length(const unsigned char *bytes) {
    static const unsigned long SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80) return 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) return 0;
    size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    unsigned long code = bytes[0] & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3Fu);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < SMALLEST[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

void json_string(Json *json, const char *key, const char *value) {
    start_value(json, key);
    text_add(&json->text, "\"");
    while (*value) {
        unsigned char byte = (unsigned char)*value;
        size_t length = character_length((const unsigned char *)value);
        if (length == 0 || byte < ' ')
            text_add(&json->text, "\\u%04x", length ? byte : 0xFFFDu);
        else if (byte == '"' || byte == '\\')
            text_add(&json->text, "\\%c", byte);
        else
            text_add_bytes(&json->text, value, length);
        value += length ? length : 1;
    }
    text_add(&json->text, "\"");
}

void json_number(Json *json, const char *key, double value, int decimals) {
    start_value(json, key);
    if (isfinite(value))
        text_add(&json->text, "%.*f", decimals, value);
    else
        text_add(&json->text, "null");
}
