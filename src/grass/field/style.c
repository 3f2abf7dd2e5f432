#include "grass/field/style.h"

#include "base/heap.h"
#include "base/words.h"
#include "grass/shared/grass.h"

#include <stdio.h>
#include <string.h>

STYLE_CHOICES(SETTING_CHOICE_NAMES)
STYLE_SECTIONS(SETTING_ROWS_FUNCTION, SETTING_ROWS_FUNCTION)

typedef struct {
    const char *name;
    const SettingRow *(*rows)(void);
    int count; // over 1 if it is numbered
    size_t offset, size;
} StyleSection;

#define SECTION(type, name, rows, count) \
    {#name, name##_rows, count, offsetof(Style, name), sizeof(type)},
static const StyleSection SECTIONS[] = {STYLE_SECTIONS(SECTION, SECTION)};

// One value in a Style.
typedef struct {
    const StyleSection *section;
    int index;
    const SettingRow *row;
} Entry;

// Start from zeros.
static bool next_entry(Entry *entry) {
    if (!entry->section) {
        entry->section = SECTIONS;
    } else if ((++entry->row)->key) {
        return true;
    } else if (++entry->index == entry->section->count) {
        entry->index = 0;
        if (++entry->section == SECTIONS + COUNT_OF(SECTIONS)) return false;
    }
    entry->row = entry->section->rows();
    return true;
}

static void *value_of(Style *style, Entry entry) {
    return (char *)style + entry.section->offset + entry.index * entry.section->size +
           entry.row->offset;
}

static Excerpt name_of(Entry entry) {
    Excerpt name;
    snprintf(name.text, sizeof name.text, "%s%.0d.%s", entry.section->name,
             entry.section->count > 1 ? entry.index + 1 : 0, entry.row->key);
    return name;
}

void style_default(Style *style) {
    *style = (Style){0};
    Error none = {0};
    for (Entry entry = {0}; next_entry(&entry);)
        row_parse(entry.row, entry.row->default_text, value_of(style, entry), &none);
}

static bool refuse_name(const char *name, Error *error) {
    Excerpt nearest = {""};
    int least = 4; // letters: anything further off is no typing slip
    for (Entry entry = {0}; next_entry(&entry);) {
        const int distance = text_distance(name, name_of(entry).text);
        if (distance < least) nearest = name_of(entry);
        if (distance < least) least = distance;
    }
    return fail(
        error, ERROR_INPUT, "%s: the library has no such setting%s%s", text_excerpt(name).text,
        nearest.text[0] ? "; the nearest is "
                        : "; maps and the sun are given by sward_set_mask() and sward_set_light()",
        nearest.text);
}

bool style_set(Style *style, const char *name, const char *text, Rebuild *changed, Error *error) {
    const char *dot = strchr(name, '.');
    for (Entry entry = {0}; dot && next_entry(&entry);) {
        if (!text_matches(dot + 1, entry.row->key) || !text_matches(name, name_of(entry).text))
            continue;
        Style before = *style;
        Error cause = {0};
        if (!row_parse(entry.row, text, value_of(style, entry), &cause))
            return fail(error, ERROR_INPUT, "%s: %s", name, cause.text);
        if (memcmp(value_of(&before, entry), value_of(style, entry), entry.row->size) != 0)
            *changed |= entry.row->rebuild;
        return true;
    }
    return refuse_name(name, error);
}

float planted_width(const Style *style) {
    const GrassStyle *grass = &style->grass;
    if (grass->shape != SHAPE_TUFT) return grass->width;
    return glm_max(grass->width, style->tuft.spread * grass->height);
}

float planted_density(const Style *style) {
    return style->grass.density * (style->grass.width / planted_width(style));
}

// A blade fills this share of its length times its width, and a tuft about as much.
float planted_area(const Style *style) {
    return style->grass.height * planted_width(style) / TRIANGLE_WIDTH;
}

float leaf_area(const Style *style) {
    return planted_density(style) * planted_area(style);
}

Reach grass_reach(const Style *style) {
    const GrassStyle *grass = &style->grass;
    float height = 1, width = 1, head = 0;
    for (const PlantStyle *plant = style->plant; plant < style->plant + MAX_PLANTS; plant++) {
        if (plant->share == 0) continue;
        height = glm_max(height, plant->height);
        width = glm_max(width, plant->width);
        if (plant->head != HEAD_NONE) head = glm_max(head, plant->head_size * MOST_HEAD_GROWTH);
    }
    const float length = TRIANGLE_LENGTH * grass->height * height * (1 + grass->height_variation) *
                         (1 + style->clump.height);
    const float widest =
        glm_max(planted_width(style) * width * (1 + WIDTH_VARIATION), grass->height * STOUTEST);
    return (Reach){.up = length + head + widest / 2,
                   .down = head + widest / 2,
                   .sideways = length + head + widest};
}

bool grass_has_limits(const GrassStyle *grass) {
    return grass->max_slope < 90 || grass->min_altitude > -ALTITUDE_LIMIT ||
           grass->max_altitude < ALTITUDE_LIMIT;
}
