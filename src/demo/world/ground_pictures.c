#include "demo/world/ground_pictures.h"

#include "io/pictures/image_file.h"

static bool load(const char *path, Image *picture, Error *error) {
    return !path[0] || image_load(path, FLOATS_TO_SRGB, picture, error);
}

static void multiply_by_alpha(const Image *picture) {
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            uint8_t *texel = image_texel(picture, x, y);
            for (int channel = 0; channel < 3; channel++)
                texel[channel] = (uint8_t)((texel[channel] * texel[3] + UINT8_MAX / 2) / UINT8_MAX);
        }
}

// It goes on after a failure, so that all the bad files are reported together.
bool ground_pictures_load(const TerrainSettings *terrain, GroundPictures *pictures, Error *error) {
    bool loaded = load(terrain->color_map, &pictures->colour, error);
    loaded &= load(terrain->soil_texture, &pictures->soil, error);
    loaded &= load(terrain->rock_texture, &pictures->rock, error);
    multiply_by_alpha(&pictures->colour);
    return loaded;
}

void ground_pictures_destroy(GroundPictures *pictures) {
    free(pictures->colour.pixels);
    free(pictures->soil.pixels);
    free(pictures->rock.pixels);
    *pictures = (GroundPictures){0};
}

static float height_over_width(const Image *picture) {
    return picture->pixels ? (float)picture->height / (float)picture->width : 1;
}

vec4s ground_texture_sizes(const GroundPictures *pictures, const TerrainSettings *terrain) {
    const float soil = terrain->soil_texture_size, rock = terrain->rock_texture_size;
    return (vec4s){{soil, soil * height_over_width(&pictures->soil), rock,
                    rock * height_over_width(&pictures->rock)}};
}
