#include "demo/render/shadow.h"

#include <float.h>

enum { UNIFORM_MAP_FROM_WORLD, UNIFORM_WIND }; // locations in caster.vert

// Radii of the near map come in steps of this share of shadow.distance, so that a zoom does not
// change the size of its texels in every frame.
static const float RADIUS_STEP = 0.125f;

Shadows shadows_create(Gpu *gpu) {
    return (Shadows){.caster = program_declare(
                         gpu, &(ProgramDesc){.vertex = "demo/caster.vert", .needs = WITH_SOLIDS}),
                     .block.label = "shadows"};
}

void shadows_destroy(Gpu *gpu, Shadows *shadows) {
    buffer_destroy(gpu, &shadows->block);
    target_destroy(gpu, &shadows->near);
    target_destroy(gpu, &shadows->props);
    target_destroy(gpu, &shadows->part);
}

void shadows_update(Shadows *shadows, const SunSettings *sun, const ShadowSettings *settings,
                    Rebuild rebuilt) {
    shadows->sun = *sun;
    shadows->settings = *settings;
    if (rebuilt & REBUILD_LIGHTMAP) shadows->props_drawn = false;
}

// Sun space has X to the right, Y up and Z ahead, looking along the sun's rays.
static mat3s sun_from_world(const SunSettings *sun) {
    const CameraAxes axes = camera_axes(
        &(Camera){.yaw = glm_rad(sun->azimuth + 180), .pitch = -glm_rad(sun->elevation)});
    return glms_mat3_transpose((mat3s){.col = {axes.right, axes.up, axes.forward}});
}

// `box` is in sun space.
static SunView sun_view(mat3s turn, Box box, int side) {
    const vec3s metres = glms_vec3_sub(box.high, box.low);
    const mat4s fit = glms_translate(glms_scale_make(glms_vec3_div(GLMS_VEC3_ONE, metres)),
                                     glms_vec3_negate(box.low));
    mat4s turned = GLMS_MAT4_IDENTITY_INIT;
    glm_mat4_ins3(turn.raw, turned.raw);
    return (SunView){float4x4(glms_mat4_mul(fit, turned)), float3(metres),
                     glm_max(metres.x, metres.y) / (float)side};
}

static const Box NO_BOX = {{{FLT_MAX, FLT_MAX, FLT_MAX}}, {{-FLT_MAX, -FLT_MAX, -FLT_MAX}}};

// Grows a box in sun space to hold one in world space.
static Box grown_to_hold(Box box, mat3s turn, Box held) {
    for (int i = 0; i < 8; i++) {
        const vec3s corner = glms_mat3_mulv(
            turn, (vec3s){{i & 1 ? held.high.x : held.low.x, i & 2 ? held.high.y : held.low.y,
                           i & 4 ? held.high.z : held.low.z}});
        box = (Box){glms_vec3_minv(box.low, corner), glms_vec3_maxv(box.high, corner)};
    }
    return box;
}

// With an empty border, which lights whatever falls outside the map.
static Box box_around_props(mat3s turn, const GpuMesh *props) {
    if (props->piece_count == 0) return (Box){GLMS_VEC3_ZERO, GLMS_VEC3_ONE};
    Box box = NO_BOX;
    for (size_t i = 0; i < props->piece_count; i++)
        box = grown_to_hold(box, turn, props->pieces[i].bounds);
    const vec3s border =
        glms_vec3_adds(glms_vec3_scale(glms_vec3_sub(box.high, box.low), 0.01f), 1);
    return (Box){glms_vec3_sub(box.low, border), glms_vec3_add(box.high, border)};
}

// Holds all that the camera sees within shadow.distance. It keeps its size as the camera turns and
// moves by whole texels, so the edges of shadows stay still.
static Box box_around_view(mat3s turn, const Frame *frame, float distance, int side) {
    const float to_corner =
        atanf(tanf(frame->camera.fov / 2) * hypotf(1, (float)frame->width / (float)frame->height));
    const bool narrow = to_corner < GLM_PI_4f;
    const float ahead = narrow ? 0.5f / cosf(to_corner) : cosf(to_corner);
    const float radius =
        distance * RADIUS_STEP * ceilf((narrow ? ahead : sinf(to_corner)) / RADIUS_STEP);
    vec3s centre =
        glms_mat3_mulv(turn, glms_vec3_muladds(camera_axes(&frame->camera).forward,
                                               ahead * distance, frame->camera.position));
    const float texel = 2 * radius / (float)side;
    for (int axis = 0; axis < 3; axis++)
        centre.raw[axis] = texel * roundf(centre.raw[axis] / texel);
    return (Box){glms_vec3_subs(centre, radius), glms_vec3_adds(centre, radius)};
}

// Whatever can shade a box in sun space: it is open towards the sun.
static Frustum caster_volume(mat3s turn, Box box) {
    const mat3s axes = glms_mat3_transpose(turn);
    return (Frustum){.planes = {glms_vec4(axes.col[0], -box.low.x),
                                glms_vec4(axes.col[1], -box.low.y),
                                glms_vec4(glms_vec3_negate(axes.col[0]), box.high.x),
                                glms_vec4(glms_vec3_negate(axes.col[1]), box.high.y),
                                glms_vec4(glms_vec3_negate(axes.col[2]), box.high.z)}};
}

static bool start_map(Gpu *gpu, const Shadows *shadows, Target *map, const SunView *view, int side,
                      Error *error) {
    const TargetDesc desc = {.label = "shadow map",
                             .width = side,
                             .height = side,
                             .depth = GL_DEPTH_COMPONENT16,
                             .depth_filter = FILTER_SHADOW};
    if (!target_reserve(gpu, map, &desc, error)) return false;
    target_bind(map);
    glClear(GL_DEPTH_BUFFER_BIT);
    program_use(shadows->caster);
    glUniformMatrix4fv(UNIFORM_MAP_FROM_WORLD, 1, GL_FALSE, (const float *)&view->map_from_world);
    glUniform1f(UNIFORM_WIND, map == &shadows->near ? 1 : 0);
    return true;
}

static bool draw_props_map(Gpu *gpu, Shadows *shadows, const Solids *solids, const Frame *frame,
                           Error *error) {
    const mat3s turn = sun_from_world(&shadows->sun);
    const int wanted = (int)glm_clamp(2 * (float)frame->lightmap_side, 1024, 4096);
    const int side = solids->props.piece_count ? wanted : 1;
    shadows->uniforms.props = sun_view(turn, box_around_props(turn, &solids->props), side);
    if (!start_map(gpu, shadows, &shadows->props, &shadows->uniforms.props, side, error))
        return false;
    solids_draw_casters(solids, &solids->props, NULL);
    shadows->props_drawn = true;
    return true;
}

bool shadows_draw_part(Gpu *gpu, Shadows *shadows, const Solids *solids, Box ground, SunView *view,
                       Error *error) {
    enum { SIDE = 2 * LIGHT_WINDOW_TEXELS };
    const mat3s turn = sun_from_world(&shadows->sun);
    Box box = grown_to_hold(NO_BOX, turn, ground);
    // Its size goes by steps and it moves by whole texels, so shadows keep their shape as it moves.
    const float step = (ground.high.x - ground.low.x) / 4;
    for (int axis = 0; axis < 3; axis++) {
        const float metres =
            step * ceilf(1.01f * (box.high.raw[axis] - box.low.raw[axis]) / step + 0.01f);
        box.low.raw[axis] = metres / SIDE * (floorf(box.low.raw[axis] * SIDE / metres) - 1);
        box.high.raw[axis] = box.low.raw[axis] + metres;
    }
    const Frustum volume = caster_volume(turn, box);
    *view = sun_view(turn, box, SIDE);
    if (!start_map(gpu, shadows, &shadows->part, view, SIDE, error)) return false;
    glEnable(GL_DEPTH_CLAMP);
    solids_draw_casters(solids, &solids->props, &volume);
    glDisable(GL_DEPTH_CLAMP);
    return true;
}

static bool draw_near_map(Gpu *gpu, Shadows *shadows, const Solids *solids, const Frame *frame,
                          Error *error) {
    const mat3s turn = sun_from_world(&shadows->sun);
    const int side = (int)((float)shadows->settings.resolution * (1 - frame->shadow_cut));
    const Box box = box_around_view(turn, frame, shadows->settings.distance, side);
    const Frustum volume = caster_volume(turn, box);
    shadows->uniforms.near = sun_view(turn, box, side);
    shadows->uniforms.reach = shadows->settings.distance;
    const vec3s eye = frame->camera.position;
    shadows->uniforms.eye_altitude = eye.y - heightfield_height(frame->ground, eye.x, eye.z);
    if (!start_map(gpu, shadows, &shadows->near, &shadows->uniforms.near, side, error))
        return false;
    glEnable(GL_DEPTH_CLAMP); // casters between the box and the sun are pressed onto its face
    solids_draw_casters(solids, &solids->props, &volume);
    solids_draw_casters(solids, &solids->actors, &volume);
    glDisable(GL_DEPTH_CLAMP);
    return true;
}

bool shadows_draw(Gpu *gpu, Shadows *shadows, const Solids *solids, const Frame *frame,
                  unsigned features, Error *error) {
    if (!(features & WITH_SHADOWS) && shadows->near.framebuffer)
        target_destroy(gpu, &shadows->near);
    if (!(features & WITH_SOLIDS)) return true;
    if (!shadows->props_drawn && !draw_props_map(gpu, shadows, solids, frame, error)) return false;
    if (features & WITH_SHADOWS && !draw_near_map(gpu, shadows, solids, frame, error)) return false;
    buffer_write(gpu, &shadows->block, &shadows->uniforms, sizeof shadows->uniforms);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_SHADOW, shadows->block.id);
    texture_bind(&shadows->near.depth, UNIT_SHADOW);
    texture_bind(&shadows->props.depth, UNIT_PROPS_SHADOW);
    return true;
}
