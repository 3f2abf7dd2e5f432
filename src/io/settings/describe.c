#include "io/settings/describe.h"

#include "io/scene/ini_lines.h"
#include "io/scene/scene_file.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

// `margin` starts each line that is not already a comment.
static void print_section(Text *text, const Settings *settings, Setting setting,
                          const char *margin) {
    const SettingSection *section = setting.section;
    text_add(text, "\n; %s", section->help);
    if (section->numbered)
        text_add(text, " Use [%s1] to [%s%d].", section->name, section->name, section->count);
    text_add(text, "\n%s[%s]\n", margin, section_name(section, setting.index).text);
    if (section == SETTING_TABLE)
        text_add(text, "; %s Its values are included here.\n; %s =\n", BASE_HELP, BASE_KEY);

    for (setting.row = section->rows(); setting.row->key; setting.row++) {
        const SettingRow *row = setting.row;
        ValueText value = setting_format(settings, setting);
        text_add(text, "; %s (%s%s%s)\n%s%s =%s", row->help, setting_range(row).text,
                 row->unit[0] ? " " : "", row->unit, margin, row->key, value.text[0] ? " " : "");
        ini_quote(text, value.text);
        text_add(text, "\n");
    }
}

char *settings_print(const Settings *settings) {
    Settings defaults;
    settings_default(&defaults);
    Text text = {0};
    text_add(&text, "; A Sward scene, with every setting in force.\n");
    for (const SettingSection *section = SETTING_TABLE; section->name; section++) {
        size_t length = text.length;
        for (int index = 0; index < section->count; index++)
            if (!section->numbered || section_differs(settings, &defaults, section, index))
                print_section(&text, settings, (Setting){section, index, NULL}, "");
        if (text.length == length)
            print_section(&text, settings, (Setting){section, 0, NULL}, "; ");
    }
    return text.data;
}

static const char INTRODUCTION[] =
    "<!-- Generated from the settings table by `cmake --build build --target settings_doc`. -->\n"
    "# Settings\n\n"
    "A scene is an INI file. A key left out keeps the value of the scene's base, or its default.\n"
    "Lengths are in metres, times in seconds and angles in degrees. Y is up, and the terrain is\n"
    "centred on the origin. [maps.md](maps.md) covers the files that a scene can name.\n\n"
    "```ini\n"
    "[scene]\nbase = meadow\n\n"
    "[grass]\nheight = 0.8        ; metres\ncolor = #7aa03c\ndensity_map = \"masks/north "
    "field.png\"\n"
    "```\n\n"
    "`--set grass.height=0.8` overrides a key, `--print-config` prints the values in force as a\n"
    "scene file, and `--check` reports every error without drawing.\n\n"
    "## Syntax\n\n"
    "| Subject | Rule |\n|---|---|\n"
    "| Text | UTF-8, with or without a byte-order mark, and any line ending. |\n"
    "| Names | Any letter case. Indentation and spaces inside brackets are ignored. |\n"
    "| Repeats | A section may come in several parts. A key may be given once in a file. |\n"
    "| Comments | `;` or `#`, on a line of their own or after a value. |\n"
    "| Numbers | A decimal point, no thousands separator and no unit. |\n"
    "| Vectors | Numbers with spaces or commas between them. |\n"
    "| Switches | `true`, `yes`, `on` or `1`; `false`, `no`, `off` or `0`. |\n"
    "| Colours | sRGB, as `#rrggbb` or three numbers from 0 to 1. |\n"
    "| Paths | Relative to the file that names them, or with `--set` to the working folder. "
    "A link to a scene goes by the real file. Either slash. Quote one that holds `;` or `#`. An "
    "empty value removes the base's map. |\n"
    "| Bases | A built-in name wins over a file of that name; write `./meadow` for the file. |\n";

static void add_table(Text *text, const SettingSection *section) {
    text_add(text, "\n## [%s]", section_name(section, 0).text);
    if (section->numbered)
        text_add(text, " to [%s]", section_name(section, section->count - 1).text);
    text_add(text, "\n\n%s\n\n| Key | Default | Range | Unit | Meaning |\n|---|---|---|---|---|\n",
             section->help);
    if (section == SETTING_TABLE)
        text_add(text, "| `%s` | | a scene, or nothing | | %s |\n", BASE_NAME, BASE_HELP);
    for (const SettingRow *row = section->rows(); row->key; row++) {
        const char *tick = row->default_text[0] ? "`" : "";
        text_add(text, "| `%s` | %s%s%s | %s | %s | %s |\n",
                 setting_name((Setting){section, 0, row}).text, tick, row->default_text, tick,
                 setting_range(row).text, row->unit, row->help);
    }
}

char *settings_reference(void) {
    Text text = {0};
    text_add(&text, "%s| Limits | %d MiB a file, %d bases deep, and %d bytes a full path. |\n",
             INTRODUCTION, MAX_SCENE_BYTES >> 20, MAX_BASE_DEPTH, MAX_PATH_BYTES - 1);
    for (const SettingSection *section = SETTING_TABLE; section->name; section++)
        add_table(&text, section);
    return text.data;
}
