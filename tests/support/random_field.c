#include "support/random_field.h"

#include "io/scene/hills.h"

Field random_field(Settings *settings, uint32_t *state) {
    settings_default(settings);
    settings->grass.density = random_between(state, 20, 900);
    const float width = random_between(state, 30, 150), depth = random_between(state, 30, 150);
    const float relief = random_between(state, 2, 25), hill_size = random_between(state, 15, 60);
    Field field = {.ground = hills_generate((vec2s){{width, depth}}, relief, hill_size, *state),
                   .cover = {.size = {{width, depth}}, .density = image_create(11, 7, 1)}};
    for (int i = 0; i < 11 * 7; i++)
        field.cover.density.pixels[i] = random_unit(state) < 0.3f ? 255 : 0;
    field_build(&field, settings, REBUILD_TERRAIN);
    return field;
}

View random_view(const Heightfield *ground, uint32_t *state) {
    View view = {.pixel_angle = 0.002f, .planes = ALL_PLANES};
    vec3s *eye = &view.camera.position;
    eye->x = ground->size.x * random_between(state, -0.55f, 0.55f);
    eye->z = ground->size.y * random_between(state, -0.55f, 0.55f);
    eye->y = heightfield_height(ground, eye->x, eye->z) + exp2f(random_between(state, -2, 5));
    view.camera.yaw = random_between(state, -GLM_PIf, GLM_PIf);
    view.camera.pitch = random_between(state, -1.5f, 0.5f);
    view.camera.fov = random_between(state, 0.2f, 2);
    view.aspect = random_between(state, 0.5f, 2.5f);
    return view;
}
