// A frame of grass: the order of its steps. docs/pipeline.md walks through them.
#include "grass/instance.h"

#include <string.h>

static void end_pass(const Sward *sward, SwardPass pass) {
    if (sward->pass_done) sward->pass_done(sward->user, pass);
}

// What the driver had no room for is empty, so all that can be made again is let go, for the next
// call to try afresh.
static bool check_memory(Sward *sward, Error *error) {
    Gpu *gpu = &sward->gpu;
    if (gpu_check_memory(gpu, error)) return true;
    grass_cull_release(gpu, &sward->cull);
    press_destroy(gpu, &sward->press);
    tuft_draw_destroy(gpu, &sward->tufts);
    field_maps_destroy(gpu, &sward->maps);
    survey_destroy(gpu, &sward->survey);
    gpu->bytes_checked = 0;
    sward->to_upload = REBUILD_ALL;
    sward->drawn.has_records = false;
    note_change(sward);
    return false;
}

static bool update_field(Sward *sward, Error *error) {
    Gpu *gpu = &sward->gpu;
    sward->to_upload |= field_build(&sward->heap, &sward->field, &sward->style, sward->jobs);
    if (sward->heap.exhausted) return false;
    field_maps_update(gpu, &sward->maps, &sward->field, sward->to_upload);
    if (sward->to_upload & REBUILD_TILES) { // a thinner field needs a smaller buffer
        buffer_destroy(gpu, &sward->cull.blades);
        sward->drawn.has_records = false;
    }
    const bool tufts = sward->style.grass.shape == SHAPE_TUFT;
    if (sward->tufts.array && (!tufts || sward->to_upload & REBUILD_TUFT))
        tuft_draw_destroy(gpu, &sward->tufts);
    if (tufts && !sward->tufts.array) tuft_draw_upload(gpu, &sward->tufts, &sward->field.tuft);
    if (sward->to_upload) sward->survey.current = false;
    sward->to_upload = REBUILD_NOTHING;
    return check_memory(sward, error);
}

unsigned wanted_features(Sward *sward) {
    const unsigned BY_PIECE = FEATURE_DENSITY_MAP | FEATURE_HEIGHT_MAP | FEATURE_COLOUR_MAP |
                              FEATURE_LEAN_MAP | FEATURE_CLEARANCE;
    const unsigned OUTPUTS = ~0u << FEATURE_BITS;
    unsigned features =
        shaders_features(&sward->shaders, &sward->field, &sward->style, sward->lasting_features);
    sward->lasting_features = features & BY_PIECE;
    if (sward->pressed && sward->style.trample.strength > 0) features |= FEATURE_PRESSES;
    return features | (sward->shaders.features & OUTPUTS);
}

static bool update_programs(Sward *sward, unsigned outputs, Error *error) {
    const unsigned features = wanted_features(sward) | outputs;
    if (sward->shaders_current && features == sward->shaders.features) return true;
    if (!shaders_build(&sward->gpu, &sward->shaders, features, error)) return false;
    if (!(features & FEATURE_PRESSES) && sward->press.current)
        press_destroy(&sward->gpu, &sward->press);
    if (sward->shaders.read) sward->survey.current = false; // its shaders may have been edited
    return sward->shaders_current = true;
}

void bind_field(Sward *sward) {
    field_maps_bind(&sward->maps);
    survey_bind(&sward->survey);
    press_bind(&sward->gpu, &sward->press);
}

static void update_survey(Sward *sward) {
    survey_update(&sward->gpu, &sward->survey,
                  &(SurveyInputs){&sward->style, &sward->field, &sward->maps, &sward->shaders,
                                  &sward->draw, &sward->tufts, meshes_in_use(sward)});
}

static unsigned programs_for(SwardOutput output) {
    return WANTS_OUTPUT(output) | (output <= SWARD_LINEAR ? WANTS_LIT_BUILD : 0);
}

static bool check_output(Sward *sward, SwardOutput output) {
    return (sward && (unsigned)output <= SWARD_DEPTH) ||
           refuse_call(sward, "%d is no SwardOutput", (int)output);
}

bool sward_prepare(Sward *sward, SwardOutput output) {
    if (!check_output(sward, output)) return false;
    Error error = {0};
    const GlState state = gl_borrow(BORROW_TO_COMPUTE);
    const bool was_current = sward->shaders_current;
    if (sward->shaders.read) sward->shaders_current = false;
    if (!update_field(sward, &error) || !update_programs(sward, programs_for(output), &error))
        sward->shaders_current = was_current;
    else
        update_survey(sward);
    gl_give_back(&state);
    note_change(sward);
    return finish_call(sward, &error);
}

bool sward_begin_frame(Sward *sward, double time) {
    if (!sward || !doubles_within(&time, 1, 1e12))
        return refuse_call(sward, "sward_begin_frame: the time is %g s", time);
    if (time < sward->time) presses_rewind(&sward->presses, time);
    sward->previous_time = sward->frame > 0 ? sward->time : time;
    sward->time = time;
    sward->frame++;
    note_change(sward);
    return true;
}

static void upload_uniforms(Sward *sward) {
    Gpu *gpu = &sward->gpu;
    const Pieces *pieces = &sward->field.pieces;
    const FrameUniforms frame = frame_uniforms(
        &(Moment){&sward->style, &sward->light, &sward->field, &sward->lenses, &sward->plan,
                  wind_at(&sward->wind, sward->time), wind_at(&sward->wind, sward->previous_time),
                  sward->shaders.features, sward->target});
    sward->wind_seen = true;
    buffer_write(gpu, &sward->maps.frame_block, &frame, sizeof frame);

    enum { AT_A_TIME = 64 };
    unsigned char blocks[AT_A_TIME][GPU_ALIGNMENT] = {0};
    buffer_reserve(gpu, &sward->maps.ground_blocks, pieces->count * GPU_ALIGNMENT);
    for (size_t i = 0; i < pieces->count; i++) {
        const size_t place = i % AT_A_TIME;
        const GroundUniforms ground =
            ground_uniforms(pieces->list[i], sward->plan.gather.anchor, sward->plan.spans[i]);
        memcpy(blocks[place], &ground, sizeof ground);
        if (place + 1 == AT_A_TIME || i + 1 == pieces->count)
            buffer_write_part(&sward->maps.ground_blocks, (i - place) * GPU_ALIGNMENT, blocks,
                              (place + 1) * GPU_ALIGNMENT);
    }
}

// The CPU chooses the tiles, and the GPU brings the map of pressed grass round to the camera.
static bool plan_steps(Sward *sward, Error *error) {
    if (!update_field(sward, error) || !update_programs(sward, 0, error)) return false;
    Plan *plan = &sward->plan;
    plan_gather(&sward->heap, plan, &sward->field, &sward->style, &sward->lenses);
    end_pass(sward, SWARD_PASS_GATHER);
    plan_occlude(plan, &sward->style.cull, &sward->lenses.cull);
    if (sward->style.cull.occlusion) end_pass(sward, SWARD_PASS_OCCLUSION);
    plan_batches(&sward->heap, plan, &sward->field, &sward->style);
    end_pass(sward, SWARD_PASS_GATHER);
    if (sward->heap.exhausted) return false;

    update_survey(sward);
    upload_uniforms(sward);
    if (sward->shaders.features & FEATURE_PRESSES) {
        press_run(&sward->gpu, &sward->press,
                  &(PressInputs){&sward->presses, &sward->style.trample, &sward->field.pieces,
                                 sward->style.grass.height, plan->gather.anchor, plan->gather.focus,
                                 sward->time, sward->time - sward->previous_time, sward->frame});
        end_pass(sward, SWARD_PASS_PRESS);
    }
    bind_field(sward);
    return check_memory(sward, error);
}

bool plan_view(Sward *sward, Error *error) {
    if (sward->progress == VIEW_UNSET)
        return fail(error, ERROR_INPUT,
                    "there is no view: call sward_set_view() first, and see that it succeeds");
    if (sward->progress >= VIEW_PLANNED) return true;
    const GlState state = gl_borrow(BORROW_TO_COMPUTE);
    const bool planned = plan_steps(sward, error);
    gl_give_back(&state);
    sward->far_horizon_started = false;
    if (planned) sward->progress = VIEW_PLANNED;
    return planned;
}

static bool read_view(ViewLenses *lenses, const SwardView *view, Error *error) {
    GLint viewport[4] = {0};
    glGetIntegerv(GL_VIEWPORT, viewport);
    if (!(view->ground_error >= 0 && view->ground_error <= 1000))
        return fail(error, ERROR_INPUT, "view.ground_error: it must be from 0 to 1000 pixels");
    if (view->detail && view->detail->height == 0)
        return fail(error, ERROR_INPUT,
                    "view.detail.height: give the height of that camera's own picture");
    if (!lens_read(&lenses->camera, &view->camera, "view.camera", viewport[3], error)) return false;
    lenses->detail = lenses->cull = lenses->previous = lenses->camera;
    lenses->ground_error = view->ground_error;
    lenses->averages_tone_mapped = view->averages_tone_mapped;
    memcpy(lenses->origin, view->camera.origin, sizeof lenses->origin);
    const int lines = lenses->camera.lines;
    return (!view->detail ||
            lens_read(&lenses->detail, view->detail, "view.detail", lines, error)) &&
           (!view->cull || lens_read(&lenses->cull, view->cull, "view.cull", lines, error)) &&
           (!view->previous ||
            lens_read(&lenses->previous, view->previous, "view.previous", lines, error));
}

bool sward_set_view(Sward *sward, const SwardView *view) {
    if (!sward || !view) return refuse_call(sward, "sward_set_view: the view is NULL");
    Error error = {0};
    sward->progress = read_view(&sward->lenses, view, &error) ? VIEW_SET : VIEW_UNSET;
    if (sward->progress == VIEW_SET) plan_view(sward, &error);
    return finish_call(sward, &error);
}

static bool can_hold_motion(GLint attachment) {
    GLint type = GL_FLOAT;
    if (attachment >= GL_COLOR_ATTACHMENT0)
        glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, (GLenum)attachment,
                                              GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, &type);
    return type == GL_FLOAT || type == GL_SIGNED_NORMALIZED;
}

// Each of these would otherwise give a blank or a jumble, with no word of why.
static bool check_target(const Sward *sward, SwardOutput output, Error *error) {
    if (sward->field.pieces.count == 0)
        return fail(error, ERROR_INPUT, "sward_draw: there is no ground; see sward_add_ground()");
    if (sward->style.grass.min_altitude > sward->style.grass.max_altitude)
        return fail(error, ERROR_INPUT,
                    "grass.min_altitude: it is above grass.max_altitude, so nothing grows");
    if (glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return fail(error, ERROR_INPUT, "sward_draw: the bound framebuffer is not complete");
    GLint depth = GL_NONE, viewport[4] = {0};
    glGetFramebufferAttachmentParameteriv(
        GL_DRAW_FRAMEBUFFER,
        gpu_integer(GL_DRAW_FRAMEBUFFER_BINDING) ? GL_DEPTH_ATTACHMENT : GL_DEPTH,
        GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &depth);
    if (depth == GL_NONE)
        return fail(error, ERROR_INPUT, "sward_draw: the bound framebuffer has no depth buffer");
    glGetIntegerv(GL_VIEWPORT, viewport);
    if (viewport[2] == 0 || viewport[3] == 0)
        return fail(error, ERROR_INPUT, "sward_draw: the viewport is empty");
    if (output == SWARD_GBUFFER && !(sward->shaders.features & FEATURE_OUTPUT_HOOK) &&
        !can_hold_motion(gpu_integer(GL_DRAW_BUFFER2)))
        return fail(error, ERROR_INPUT,
                    "sward_draw: draw buffer 2 takes motion, so it must be floating-point");
    return output == SWARD_DEPTH || gpu_integer(GL_DRAW_BUFFER0) != GL_NONE ||
           fail(error, ERROR_INPUT,
                "sward_draw: the bound framebuffer has no draw buffer; for depth alone use "
                "SWARD_DEPTH");
}

static void describe_target(Sward *sward, SwardOutput output, const GlState *host) {
    const bool depth_alone = output == SWARD_DEPTH;
    sward->target.samples = gpu_integer(GL_SAMPLES);
    if (!depth_alone)
        sward->target.linear = output != SWARD_DISPLAY && !sward->lenses.averages_tone_mapped;
    buffer_write_part(&sward->maps.frame_block, offsetof(FrameUniforms, target), &sward->target,
                      sizeof sward->target);

    // Equal depths pass, so the grass can be drawn over a pass of its own depth.
    GLfloat range[2] = {0, 1};
    glGetFloatv(GL_DEPTH_RANGE, range);
    glDepthFunc(sward->lenses.camera.reversed_z != (range[0] > range[1]) ? GL_GEQUAL : GL_LEQUAL);
    // A draw buffer that the shader does not write would be filled with anything.
    const GLuint written = depth_alone                                     ? 0
                           : sward->shaders.features & FEATURE_OUTPUT_HOOK ? STATE_DRAW_BUFFERS
                           : output == SWARD_GBUFFER                       ? 3
                                                                           : 1;
    for (GLuint i = 0; i < STATE_DRAW_BUFFERS; i++)
        glColorMaski(i, i < written, i < written, i < written, i < written);
    gl_switch(GL_FRAMEBUFFER_SRGB, output != SWARD_DISPLAY);
    gl_switch(GL_DEPTH_CLAMP, depth_alone && gl_was_enabled(host, GL_DEPTH_CLAMP));
    gl_switch(GL_POLYGON_OFFSET_FILL, depth_alone && gl_was_enabled(host, GL_POLYGON_OFFSET_FILL));
}

ListMeshes meshes_in_use(const Sward *sward) {
    return sward->shaders.features & FEATURE_TUFTS ? tuft_draw_meshes() : grass_draw_meshes();
}

static void draw_steps(Sward *sward, SwardOutput output) {
    Gpu *gpu = &sward->gpu;
    const unsigned features = sward->shaders.features;
    const CullInputs cull = {&sward->plan, &sward->field, &sward->maps, &sward->shaders};
    const DrawInputs draw = {&sward->cull.blades, &sward->cull.append, &sward->shaders,
                             (int)output};
    bind_field(sward);

    if (sward->progress < VIEW_CULLED) {
        const ListMeshes meshes = meshes_in_use(sward);
        grass_cull(gpu, &sward->cull, &cull, &meshes);
        sward->progress = VIEW_CULLED;
    }
    grass_build(gpu, &sward->cull, &cull, output);
    sward->drawn = (Drawn){true, record_bytes(features, draw.mode), {0}};
    memcpy(sward->drawn.anchor, sward->plan.gather.anchor, sizeof sward->drawn.anchor);
    end_pass(sward, SWARD_PASS_CULL);

    if (features & FEATURE_TUFTS)
        tuft_draw(&sward->tufts, &draw);
    else
        grass_draw_blades(&sward->draw, &draw);
    if (features & FEATURE_PLANTS) grass_draw_list(&sward->draw, &draw, LIST_HEAD);
    end_pass(sward, SWARD_PASS_DRAW);
}

bool sward_draw(Sward *sward, SwardOutput output) {
    if (!check_output(sward, output)) return false;
    Error error = {0};
    if (plan_view(sward, &error) && check_target(sward, output, &error) &&
        update_programs(sward, programs_for(output), &error)) {
        const GlState state = gl_borrow(BORROW_TO_DRAW);
        describe_target(sward, output, &state);
        draw_steps(sward, output);
        check_memory(sward, &error);
        gl_give_back(&state);
    }
    return finish_call(sward, &error);
}
