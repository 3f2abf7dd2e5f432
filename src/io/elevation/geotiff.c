// The tags and keys are those of the OGC GeoTIFF standard, 19-008r4. Only what gives a cell's size
// is read: libgeotiff would bring in a whole library of map projections.
#include "io/elevation/geotiff.h"

#include "io/elevation/globe.h"
#include "io/files/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    TAG_PIXEL_SCALE = 33550,
    TAG_TIE_POINTS = 33922,
    TAG_TRANSFORM = 34264,
    TAG_KEYS = 34735,
    TAG_KEY_NUMBERS = 34736,
    TAG_KEY_TEXTS = 34737,
    TAG_GDAL_METADATA = 42112,
    TAG_GDAL_NO_DATA = 42113
};
enum {
    KEY_MODEL = 1024,
    KEY_RADIUS = 2057,
    KEY_PROJECTION = 3072,
    KEY_LINEAR_UNIT = 3076,
    KEY_VERTICAL_UNIT = 4099
};
enum {
    MODEL_GEOGRAPHIC = 2,
    WEB_MERCATOR = 3857,
    WORLD_MERCATOR = 3395,
    FIRST_UTM = 32601,
    LAST_UTM = 32760,
    UNIT_METRE = 9001,
    UNIT_FOOT = 9002,
    UNIT_US_FOOT = 9003
};

static const double US_FOOT = 1200.0 / 3937; // metres

typedef struct {
    const void *values;
    size_t count; // 0 if there is no such tag of that type
} Tag;

// How libtiff hands over a tag depends on whether its version knows the tag.
static Tag read_tag(TIFF *tiff, uint32_t number, TIFFDataType type) {
    const TIFFField *field = TIFFFindField(tiff, number, type);
    void *values = NULL;
    uint32_t count = 0;
    uint16_t short_count = 0;
    if (!field) return (Tag){0};
    if (TIFFFieldPassCount(field) && TIFFFieldSetGetCountSize(field) == sizeof count)
        TIFFGetField(tiff, number, &count, &values);
    else if (TIFFFieldPassCount(field))
        TIFFGetField(tiff, number, &short_count, &values);
    else if (type == TIFF_ASCII && TIFFGetField(tiff, number, &values) && values)
        count = (uint32_t)strlen(values);
    return (Tag){values, values ? count + short_count : 0};
}

// Empty if there is no such tag. Release with free().
static char *read_text(TIFF *tiff, uint32_t number) {
    const Tag tag = read_tag(tiff, number, TIFF_ASCII);
    Text text = {0};
    text_add_bytes(&text, tag.count ? tag.values : "", tag.count);
    return text.data;
}

// After a header of four, each key is four shorts: its name, the tag that holds its value or 0, a
// count, and the value or its place in that tag. Returns 0 for a key that is not there.
static double read_key(TIFF *tiff, uint16_t name) {
    const Tag keys = read_tag(tiff, TAG_KEYS, TIFF_SHORT);
    const Tag numbers = read_tag(tiff, TAG_KEY_NUMBERS, TIFF_DOUBLE);
    for (size_t at = 4; at + 4 <= keys.count; at += 4) {
        const uint16_t *key = (const uint16_t *)keys.values + at;
        if (key[0] != name) continue;
        if (key[1] == 0) return key[3];
        if (key[1] == TAG_KEY_NUMBERS && key[3] < numbers.count)
            return ((const double *)numbers.values)[key[3]];
    }
    return 0;
}

static double unit_in_metres(double code) {
    return code == UNIT_FOOT ? FOOT : code == UNIT_US_FOOT ? US_FOOT : 1;
}

// For a grid and heights in one system, GDAL gives no units, only the system's name: such as
// "NAD83 / Texas Central (ftUS) + NAVD88 height (ftUS)". Such names mention any unit but metres.
static double unit_from_name(TIFF *tiff, bool vertical) {
    char *texts = read_text(tiff, TAG_KEY_TEXTS);
    texts[strcspn(texts, "|")] = '\0';
    char *plus = strstr(texts, " + ");
    if (plus) *plus = '\0';
    const char *name = plus && vertical ? plus + 1 : texts;
    const double code = !plus                    ? 0
                        : strstr(name, "(ftUS)") ? UNIT_US_FOOT
                        : strstr(name, "(ft)")   ? UNIT_FOOT
                                                 : UNIT_METRE;
    free(texts);
    return code;
}

// Gives 0 if the file does not say.
static double read_unit(TIFF *tiff, uint16_t key) {
    const double code = read_key(tiff, key);
    return code > 0 ? code : unit_from_name(tiff, key == KEY_VERTICAL_UNIT);
}

// The grid in the file's own units, which may be degrees.
typedef struct {
    double across, down;          // a cell's sides
    double northing;              // of the middle row
    bool south_first, east_first; // its first row and column
} Grid;

static Grid read_grid(TIFF *tiff, int rows) {
    const Tag scale = read_tag(tiff, TAG_PIXEL_SCALE, TIFF_DOUBLE);
    const Tag tie = read_tag(tiff, TAG_TIE_POINTS, TIFF_DOUBLE);
    const Tag transform = read_tag(tiff, TAG_TRANSFORM, TIFF_DOUBLE);
    if (scale.count >= 2) {
        const double *step = scale.values;
        const double *point = tie.values; // a column, row and layer, then their X, Y and Z
        return (Grid){fabs(step[0]), fabs(step[1]),
                      tie.count >= 6 ? point[4] - (rows / 2.0 - point[1]) * step[1] : 0,
                      step[1] < 0, step[0] < 0};
    }
    if (transform.count < 16) return (Grid){0};
    const double *matrix = transform.values; // 4x4, row by row
    return (Grid){hypot(matrix[0], matrix[4]), hypot(matrix[1], matrix[5]),
                  matrix[7] + rows / 2.0 * matrix[5], matrix[5] > 0, matrix[0] < 0};
}

static Survey measure_cells(TIFF *tiff, int rows) {
    const Grid grid = read_grid(tiff, rows);
    const double stated_radius = read_key(tiff, KEY_RADIUS);
    const double radius = stated_radius > 0 ? stated_radius : EARTH_RADIUS;
    const double model = read_key(tiff, KEY_MODEL);
    // With nothing said, cells of under a centimetre near the origin can only be degrees.
    const bool like_degrees = model == 0 && grid.across < 0.01 && fabs(grid.northing) <= 90;
    if (model == MODEL_GEOGRAPHIC || like_degrees) {
        Survey survey = survey_from_degrees(grid.across, grid.down, grid.northing, radius);
        if (like_degrees) survey.units = UNITS_ASSUMED_DEGREES;
        return survey;
    }

    const double code = read_unit(tiff, KEY_LINEAR_UNIT), unit = unit_in_metres(code);
    const double projection = read_key(tiff, KEY_PROJECTION);
    const bool mercator = projection == WEB_MERCATOR || projection == WORLD_MERCATOR;
    const bool stated = code > 0 || mercator || (projection >= FIRST_UTM && projection <= LAST_UTM);
    // Mercator's metres are true at the equator alone.
    const double shrink = mercator ? 1 / cosh(grid.northing / radius) : 1;
    // Unless the file says otherwise, heights are in the same unit as the grid.
    return (Survey){.cell_x = grid.across * unit * shrink,
                    .cell_z = grid.down * unit * shrink,
                    .scale = unit,
                    .units = !stated     ? UNITS_ASSUMED_METRES
                             : unit != 1 ? UNITS_HEIGHTS_ASSUMED_FEET
                                         : UNITS_STATED};
}

// GDAL's metadata has items such as <Item name="SCALE" sample="0" role="scale">0.1</Item>.
static const char *find_item(const char *metadata, const char *role) {
    char ending[32];
    snprintf(ending, sizeof ending, "role=\"%s\">", role);
    const char *found = strstr(metadata, ending);
    return found ? found + strlen(ending) : NULL;
}

static void measure_heights(TIFF *tiff, Survey *survey) {
    char *metadata = read_text(tiff, TAG_GDAL_METADATA);
    const char *named = find_item(metadata, "unittype");
    const char *scale = find_item(metadata, "scale"), *offset = find_item(metadata, "offset");
    const double code = read_unit(tiff, KEY_VERTICAL_UNIT);
    // A name is "ft", "foot", "US survey foot", "m", "metre" or the like.
    const char letter = named ? named[0] : '\0';
    const double stated = code > 0        ? unit_in_metres(code)
                          : letter == 'f' ? FOOT
                          : letter == 'U' ? US_FOOT
                          : letter == 'm' ? 1
                                          : 0;
    const double unit = stated > 0 ? stated : survey->scale;
    if (stated > 0 && survey->units == UNITS_HEIGHTS_ASSUMED_FEET) survey->units = UNITS_STATED;
    survey->scale = unit * (scale ? text_number(scale).value : 1);
    survey->offset = unit * (offset ? text_number(offset).value : 0);
    free(metadata);
}

// No real survey has cells, or steps of height, outside these metres.
static bool is_sane_length(double metres) {
    return metres >= 1e-7 && metres <= 1e7;
}

Survey geotiff_survey(TIFF *tiff, int rows) {
    Survey survey = measure_cells(tiff, rows);
    measure_heights(tiff, &survey);
    const bool sane = is_sane_length(survey.cell_x) && is_sane_length(survey.cell_z) &&
                      is_sane_length(fabs(survey.scale)) && fabs(survey.offset) < 1e7;
    return sane ? survey : (Survey){.scale = 1};
}

int geotiff_orientation(TIFF *tiff) {
    const Grid grid = read_grid(tiff, 0);
    return orientation_of_flips(grid.east_first, grid.south_first);
}

float geotiff_no_data(TIFF *tiff) {
    char *text = read_text(tiff, TAG_GDAL_NO_DATA);
    const Number number = text_number(text);
    const float value = number.end == text ? NAN : number.single;
    free(text);
    return value;
}
