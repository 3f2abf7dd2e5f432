#include "demo/outputs/blades_csv.h"

#include "io/files/file_system.h"

#include <ctype.h>
#include <string.h>

static const char HEADER[] = "x,y,z,height,width\n";
enum { PLACE_DIGITS = 9, SIZE_DIGITS = 6, PLACE_COLUMNS = 3, COLUMNS = 5 };

Text blades_csv(const DrawnBlade *blades, size_t count) {
    Text csv = {0};
    text_add(&csv, "%s", HEADER);
    for (const DrawnBlade *blade = blades; blade < blades + count; blade++)
        text_add(&csv, "%#.*g,%#.*g,%#.*g,%#.*g,%#.*g\n", PLACE_DIGITS, blade->x, PLACE_DIGITS,
                 blade->y, PLACE_DIGITS, blade->z, SIZE_DIGITS, blade->height, SIZE_DIGITS,
                 blade->width);
    return csv;
}

// Moves `*at` past the number. Leading zeros count only in zero itself.
static int count_digits(const char **at) {
    int all = 0, significant = 0;
    for (*at += **at == '-'; isdigit((unsigned char)**at) || **at == '.'; ++*at) {
        all += **at != '.';
        significant += **at != '.' && (significant > 0 || **at != '0');
    }
    if (**at == 'e') *at += 1 + strspn(*at + 1, "+-0123456789");
    return significant > 0 ? significant : all;
}

static bool is_row(const char *at) {
    for (int column = 0; column < COLUMNS; column++)
        if (count_digits(&at) != (column < PLACE_COLUMNS ? PLACE_DIGITS : SIZE_DIGITS) ||
            *at++ != (column + 1 < COLUMNS ? ',' : '\n'))
            return false;
    return true;
}

bool is_blades_csv(const char *path) {
    FILE *file = system_open_to_read(path);
    if (!file) return false;
    char line[128];
    bool ours = fgets(line, sizeof line, file) && strcmp(line, HEADER) == 0;
    while (ours && fgets(line, sizeof line, file))
        ours = is_row(line);
    fclose(file);
    return ours;
}
