// One row of the settings table at run time, and its value from text. A row is written as
//
//     X(type, key, default as typed in a file, lowest, highest, unit, what a change rebuilds, help)
#pragma once
#include "base/error.h"

#include <cglm/struct.h>
#include <stddef.h>

// What must be built again after a change. Everything else is read afresh each frame.
typedef enum {
    REBUILD_NOTHING = 0,
    REBUILD_TERRAIN = 1 << 0,
    REBUILD_COVER = 1 << 1, // the masks
    REBUILD_TILES = 1 << 2, // the point tile and the quadtree
    REBUILD_NOISE = 1 << 3,
    REBUILD_LIGHTMAP = 1 << 4,
    REBUILD_PROPS = 1 << 5,
    REBUILD_ACTORS = 1 << 6,
    REBUILD_TUFT = 1 << 7,
    REBUILD_WIND = 1 << 8,
    REBUILD_SOIL = 1 << 9, // the pictures of bare ground
    REBUILD_ALL = (1 << 10) - 1
} Rebuild;

enum { MAX_PATH_BYTES = 1024 };
#define SETTING_AUTO "auto"

// A row's type is bool, int, float, vec2s, vec3s, an enum, or one of these.
typedef float AutoFloat;           // 0 for `auto`, so its range must lie above 0
typedef vec3s Colour;              // sRGB, 0 to 1
typedef char Path[MAX_PATH_BYTES]; // opens from the working folder; empty for none
typedef struct {
    bool given; // false for `auto`
    vec3s at;
} Place;

typedef enum {
    SETTING_BOOL,
    SETTING_INT,
    SETTING_FLOAT,
    SETTING_AUTO_FLOAT,
    SETTING_VEC2,
    SETTING_VEC3,
    SETTING_COLOUR,
    SETTING_PLACE,
    SETTING_PATH,
    SETTING_CHOICE // held as an int
} SettingType;

typedef struct {
    const char *key;
    SettingType type;
    Rebuild rebuild;
    const char *const *choices; // ends with NULL
    const char *default_text;
    double lowest, highest;
    const char *unit, *help;
    size_t offset, size; // within the section's struct
} SettingRow;

typedef struct {
    char text[MAX_PATH_BYTES];
} ValueText;

// For any row but a path. On failure nothing changes, and the message is the cause alone.
bool row_parse(const SettingRow *row, const char *text, void *value, Error *error);
// What a row accepts, such as "0 to 1" or "blade or tuft".
ValueText setting_range(const SettingRow *row);
// How many numbers its value is made of.
int row_numbers(const SettingRow *row);

// ---- For making structs and tables from rows

#define SETTING_FIELD(type, key, ...) type key;
#define SETTING_STRUCT(type, name, rows, ...) \
    typedef struct { \
        rows(SETTING_FIELD) \
    } type;
#define SETTING_ONE(type, name, ...) type name;
#define SETTING_MANY(type, name, rows, count, help) type name[count];

// A row's C type selects its SettingType and its names by token pasting.
#define TYPE_OF_bool SETTING_BOOL
#define TYPE_OF_int SETTING_INT
#define TYPE_OF_float SETTING_FLOAT
#define TYPE_OF_AutoFloat SETTING_AUTO_FLOAT
#define TYPE_OF_vec2s SETTING_VEC2
#define TYPE_OF_vec3s SETTING_VEC3
#define TYPE_OF_Colour SETTING_COLOUR
#define TYPE_OF_Place SETTING_PLACE
#define TYPE_OF_Path SETTING_PATH
#define NAMES_OF_bool NULL
#define NAMES_OF_int NULL
#define NAMES_OF_float NULL
#define NAMES_OF_AutoFloat NULL
#define NAMES_OF_vec2s NULL
#define NAMES_OF_vec3s NULL
#define NAMES_OF_Colour NULL
#define NAMES_OF_Place NULL
#define NAMES_OF_Path NULL

// Takes an enum, and its names in the order of its values.
#define SETTING_CHOICE_NAMES(type, ...) \
    _Static_assert(sizeof(type) == sizeof(int), "a choice is read and written as an int"); \
    enum { TYPE_OF_##type = SETTING_CHOICE }; \
    static const char *const NAMES_OF_##type[] = {__VA_ARGS__, NULL};

#define SETTING_ROW(c_type, field, initial, low, high, unit_name, rebuilds, help_text) \
    {.key = #field, \
     .type = (SettingType)TYPE_OF_##c_type, \
     .choices = NAMES_OF_##c_type, \
     .default_text = initial, \
     .lowest = low, \
     .highest = high, \
     .unit = unit_name, \
     .help = help_text, \
     .rebuild = rebuilds, \
     .offset = offsetof(Section, field), \
     .size = sizeof(c_type)},

// A function a section, so that SETTING_ROW can name the struct that holds it. The table that it
// returns ends with a null key.
#define SETTING_ROWS_FUNCTION(type, name, rows, ...) \
    static const SettingRow *name##_rows(void) { \
        typedef type Section; \
        static const SettingRow table[] = {rows(SETTING_ROW){0}}; \
        return table; \
    }
