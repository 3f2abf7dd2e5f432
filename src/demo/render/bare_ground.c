#include "demo/render/bare_ground.h"

#include "demo/platform/threads.h"
#include "demo/render/shaders.h"
#include "demo/shared/bindings.h"
#include "demo/world/ground_relief.h"

#include <string.h>

enum { MOST_TEXELS = 1024 }; // along a layer's side

unsigned bare_ground_features(const GroundPictures *pictures) {
    return (pictures->colour.pixels ? WITH_GROUND_COLOURS : 0) |
           (pictures->soil.pixels ? WITH_SOIL_TEXTURE : 0) |
           (pictures->rock.pixels ? WITH_ROCK_TEXTURE : 0);
}

// An array's layers are all of one size.
static int layer_side(const GroundPictures *pictures) {
    const Image *soil = &pictures->soil, *rock = &pictures->rock;
    int side = RELIEF_TEXELS;
    while (side < MOST_TEXELS &&
           (soil->width > side || soil->height > side || rock->width > side || rock->height > side))
        side *= 2;
    return side;
}

static Image repeated(const Image *relief, int side) {
    const Image layer = image_create(side, side, 4);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x += relief->width)
            memcpy(image_texel(&layer, x, y), image_texel(relief, 0, y % relief->height),
                   (size_t)relief->width * 4);
    return layer;
}

typedef struct {
    const Image *picture, *layer;
} Stretch;

// A tent filter, as wide as a texel of whichever is the coarser. It wraps round, as the picture
// does.
static void stretch_row(void *data, int y) {
    const Image *picture = ((Stretch *)data)->picture, *layer = ((Stretch *)data)->layer;
    const vec2s size = {{(float)picture->width, (float)picture->height}};
    const vec2s step = glms_vec2_divs(size, (float)layer->width),
                reach = glms_vec2_maxv(step, GLMS_VEC2_ONE);
    for (int x = 0; x < layer->width; x++) {
        const vec2s at = {{((float)x + 0.5f) * step.x - 0.5f + size.x,
                           ((float)y + 0.5f) * step.y - 0.5f + size.y}};
        vec4s sum = {0};
        for (int row = (int)(at.y - reach.y + 1); (float)row < at.y + reach.y; row++)
            for (int column = (int)(at.x - reach.x + 1); (float)column < at.x + reach.x; column++) {
                const uint8_t *texel =
                    image_texel(picture, column % picture->width, row % picture->height);
                const float weight =
                    (reach.x - fabsf((float)column - at.x)) * (reach.y - fabsf((float)row - at.y));
                sum = glms_vec4_muladds((vec4s){{texel[0], texel[1], texel[2], UINT8_MAX}}, weight,
                                        sum);
            }
        image_put(layer, x, y, glms_vec4_divs(sum, sum.w).raw);
    }
}

static Image stretched(const Image *picture, int side) {
    const Image layer = image_create(side, side, 4);
    jobs_run(all_cores(), stretch_row, &(Stretch){picture, &layer}, side);
    return layer;
}

static Texture create_layers(Gpu *gpu, const GroundPictures *pictures) {
    const int side = layer_side(pictures);
    Image reliefs[RELIEF_LAYERS], layers[MOST_BARE_LAYERS];
    ground_reliefs_create(reliefs);
    int count = 0;
    for (; count < RELIEF_LAYERS; count++) {
        layers[count] = repeated(&reliefs[count], side);
        free(reliefs[count].pixels);
    }
    if (pictures->soil.pixels) layers[count++] = stretched(&pictures->soil, side);
    if (pictures->rock.pixels) layers[count++] = stretched(&pictures->rock, side);
    const Texture texture = texture_array_from_images(gpu, "soil and rock", layers, count);
    while (count > 0)
        free(layers[--count].pixels);
    return texture;
}

void bare_ground_bind(Gpu *gpu, BareGround *bare, const GroundPictures *pictures) {
    if (!bare->layers.id) {
        bare->layers = create_layers(gpu, pictures);
        bare->colour_map =
            texture_from_image(gpu, "ground colours", &pictures->colour, FILTER_MIPMAP, false);
    }
    texture_bind(&bare->layers, UNIT_BARE_LAYERS);
    texture_bind(&bare->colour_map, UNIT_GROUND_COLOURS);
}

void bare_ground_destroy(Gpu *gpu, BareGround *bare) {
    texture_destroy(gpu, &bare->layers);
    texture_destroy(gpu, &bare->colour_map);
}
