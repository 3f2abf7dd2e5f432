#include "demo/outputs/stamp.h"

#include "io/files/file_system.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define STAMP_START "sward "

// The checksum is of the stamp's place in the file and of this many bytes before it, so a folder of
// large frames is quick to look through. In a PNG those bytes hold the checksum of all the pixels.
enum { SUMMED_BYTES = 4096, SUM_DIGITS = 8, LONGEST_STAMP = 48 };
enum { PNG_END_BYTES = 12, CHUNK_SUM_BYTES = 4 };
// What follows a stamp: in a PNG its chunk's checksum and the end; in JSON a quote and the brace.
static const size_t TRAILERS[] = {CHUNK_SUM_BYTES + PNG_END_BYTES, sizeof "\"\n}\n" - 1};

// `end` is `place` bytes into the file, and is where the checksum's digits go.
static uint32_t checksum(const char *end, uint64_t place) {
    const size_t count = place < SUMMED_BYTES ? (size_t)place : SUMMED_BYTES;
    return (uint32_t)crc32((uint32_t)place, (const Bytef *)end - count, (uInt)count);
}

static void add_sum(Text *text) {
    text_add(text, "%08x", (unsigned)checksum(text->data + text->length, text->length));
}

static void add_word(Text *text, uint32_t word) {
    text_add_bytes(text, (const char *)(uint8_t[]){word >> 24, word >> 16, word >> 8, word}, 4);
}

void stamp_png(Bytes *png, Stamp stamp) {
    static const char KEYWORD[] = "Software"; // with its zero
    const size_t length =
        sizeof KEYWORD + strlen(STAMP_START) + strlen(stamp.text) + 1 + SUM_DIGITS;
    char ending[PNG_END_BYTES];
    Text text = {(char *)png->data, png->size - PNG_END_BYTES, png->size};
    memcpy(ending, text.data + text.length, sizeof ending);

    add_word(&text, (uint32_t)length);
    text_add(&text, "tEXt%s%c" STAMP_START "%s ", KEYWORD, 0, stamp.text);
    add_sum(&text);
    add_word(&text,
             (uint32_t)crc32(0, (Bytef *)text.data + text.length - length - 4, (uInt)length + 4));
    text_add_bytes(&text, ending, sizeof ending);
    *png = (Bytes){(unsigned char *)text.data, text.length};
}

void stamp_json(Json *json, Stamp stamp) {
    char value[LONGEST_STAMP];
    snprintf(value, sizeof value, STAMP_START "%s ", stamp.text);
    json_string(json, "stamp", value);
    json->text.length--; // the sum goes inside the closing quote
    add_sum(&json->text);
    text_add(&json->text, "\"");
    json_close(json, '}');
}

// `tail` is the last `count` bytes of a file of `size`.
static Stamp find_stamp(const char *tail, size_t count, uint64_t size, size_t trailer) {
    Stamp stamp = {""};
    if (count < trailer + SUM_DIGITS + LONGEST_STAMP) return stamp;
    const char *digits = tail + count - trailer - SUM_DIGITS;
    char sum[SUM_DIGITS + 1];
    snprintf(sum, sizeof sum, "%08x", (unsigned)checksum(digits, size - trailer - SUM_DIGITS));
    if (memcmp(digits, sum, SUM_DIGITS) != 0) return stamp;
    for (int length = 1; length < (int)sizeof stamp.text && !stamp.text[0]; length++) {
        const char *label = digits - 1 - length;
        if (memcmp(label - strlen(STAMP_START), STAMP_START, strlen(STAMP_START)) == 0)
            memcpy(stamp.text, label, (size_t)length);
    }
    return stamp;
}

Stamp stamp_read(const char *path) {
    char tail[SUMMED_BYTES + SUM_DIGITS + CHUNK_SUM_BYTES + PNG_END_BYTES];
    const uint64_t size = system_file_facts(path).size;
    const size_t count = size < sizeof tail ? (size_t)size : sizeof tail;
    FILE *file = count > 0 ? system_open_to_read(path) : NULL;
    const bool read =
        file && fseek(file, -(long)count, SEEK_END) == 0 && fread(tail, 1, count, file) == count;
    if (file) fclose(file);
    const Stamp stamp = read ? find_stamp(tail, count, size, TRAILERS[0]) : (Stamp){""};
    return read && !stamp.text[0] ? find_stamp(tail, count, size, TRAILERS[1]) : stamp;
}

bool stamps_match(Stamp a, Stamp b) {
    return strcmp(a.text, b.text) == 0;
}
