#include "demo/render/grass.h"

#include "demo/platform/opengl.h"
#include "demo/platform/threads.h"
#include "gpu/texture.h"
#include "io/scene/to_library.h"

bool grass_create(Grass *grass, SwardDesc desc, Error *error) {
    SwardError cause;
    desc.load_gl = opengl_loader();
    desc.parallel_for = all_cores().parallel_for;
    *grass = (Grass){.sward = sward_create(&desc, &cause)};
    return grass->sward || fail(error, ERROR_SYSTEM, "%s", cause.message);
}

// Leaves and cloth, which are the triangles that let light through, are not solid.
static bool give_solids(const Grass *grass, const Mesh *props) {
    vec3s *corners = allocate(props->index_count, sizeof *corners);
    size_t triangles = 0;
    for (size_t first = 0; first < props->index_count; first += 3) {
        bool solid = true;
        for (size_t i = 0; i < 3; i++) {
            const MeshVertex *vertex = &props->vertices[props->indices[first + i]];
            corners[3 * triangles + i] = vertex->position;
            solid &= vertex->translucency <= 0;
        }
        triangles += solid;
    }
    const bool given = sward_set_solids(grass->sward, grass->ground, corners->raw, triangles);
    free(corners);
    return given;
}

static bool give_ground(Grass *grass, const World *world, Rebuild rebuilt) {
    const SwardGroundDesc desc = ground_desc_of(&world->land);
    const bool fresh = rebuilt & REBUILD_TERRAIN || !grass->ground;
    if (fresh) {
        sward_remove_ground(grass->sward, grass->ground);
        grass->ground = sward_add_ground(grass->sward, &desc);
        if (!grass->ground) return false;
    }
    // Saying that fresh ground has no mask takes the last scene's out of the shaders.
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        if ((fresh ? !desc.masks[kind].texels : rebuilt & REBUILD_COVER) &&
            !sward_set_mask(grass->sward, grass->ground, kind, &desc.masks[kind]))
            return false;
    return !(fresh || rebuilt & REBUILD_PROPS) || give_solids(grass, &world->props);
}

bool grass_update(Grass *grass, const World *world, Rebuild rebuilt, bool has_actors,
                  Error *error) {
    Sward *sward = grass->sward;
    grass->trodden = has_actors && world->settings.trample.strength > 0;
    if (rebuilt & (REBUILD_ACTORS | REBUILD_WIND) || !grass->trodden) grass->trail = (Trail){0};
    // A change of wind eases in from the time at which it was made.
    const bool given = (!(rebuilt & REBUILD_WIND) || sward_begin_frame(sward, world->changed_at)) &&
                       give_settings(sward, &world->settings) &&
                       (grass->trodden ? sward_set_bodies(sward, NULL, 0)
                                       : sward_set(sward, "trample.strength", "0")) &&
                       (!(rebuilt & REBUILD_TUFT) || give_tuft(sward, &world->tuft)) &&
                       give_ground(grass, world, rebuilt);
    if (rebuilt == REBUILD_ALL) sward_settle_wind(sward, true);
    return given || fail_with(sward, error);
}

bool grass_set_hooks(const Grass *grass, const DemoShaders *shaders, Error *error) {
    ShaderSource shadow = {.heap = endless_heap()}, root = shadow, paint = shadow;
    bool set = demo_shader_text(shaders, &shadow, "demo/hooks/shadow.glsl", error) &&
               demo_shader_text(shaders, &root, "demo/hooks/root.glsl", error) &&
               (!(shaders->features & WITH_PITCH) ||
                demo_shader_text(shaders, &paint, "demo/hooks/pitch.glsl", error));
    if (set && !sward_set_hooks(
                   grass->sward,
                   &(SwardHooks){.shadow = shadow.text, .root = root.text, .paint = paint.text}))
        set = fail_with(grass->sward, error);
    shader_source_destroy(&shadow);
    shader_source_destroy(&root);
    shader_source_destroy(&paint);
    return set;
}

bool grass_begin_frame(Grass *grass, const World *world, Frame *frame, const Player *player,
                       Error *error) {
    Sward *sward = grass->sward;
    const Settings *settings = &world->settings;
    const Surroundings around = world_surroundings(world);
    SwardLight light = light_of(settings);
    light.fog_density = frame_haze(frame, &settings->sky);
    return (sward_begin_frame(sward, frame->time) && sward_set_light(sward, &light) &&
            sward_set_number(sward, "grass.density_scale",
                             settings->grass.density_scale * (1 - frame->density_cut)) &&
            sward_wind_at(sward, 0, 0, &frame->wind) &&
            (!grass->trodden || trail_follow(&grass->trail, sward, &around, player, frame->time,
                                             settings->trample.recovery))) ||
           fail_with(sward, error);
}

// Its space is the demo's eye space.
static SwardCamera camera_for(const Camera *camera, const Frame *frame, int lines) {
    SwardCamera result = {.origin = {camera->position.x, camera->position.y, camera->position.z},
                          .height = lines};
    const mat4s view = camera_view(camera), projection = frame_projection(frame, camera);
    memcpy(result.view, &view, sizeof result.view);
    memcpy(result.projection, &projection, sizeof result.projection);
    return result;
}

bool grass_set_view(const Grass *grass, const Frame *frame, Error *error) {
    const SwardCamera cull = camera_for(&frame->cull_camera, frame, frame_detail_lines(frame));
    const SwardView view = {.camera = camera_for(&frame->camera, frame, frame->height),
                            .detail = &cull,
                            .cull = &cull,
                            .ground_error = TERRAIN_TOLERANCE_PIXELS,
                            .averages_tone_mapped = true};
    return sward_set_view(grass->sward, &view) || fail_with(grass->sward, error);
}

void grass_lend_textures(const Grass *grass) {
    texture_bind(&(Texture){.id = sward_heights_texture(grass->ground)}, UNIT_HEIGHTS);
    texture_bind(&(Texture){.id = sward_noise_texture(grass->sward)}, UNIT_NOISE);
}
