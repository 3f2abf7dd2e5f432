// Starting and stopping, errors, and the look.
#include "grass/instance.h"

#include "base/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool report(SwardError *to, const Error *error, bool exhausted) {
    if (!exhausted && error->kind == ERROR_NONE) return true;
    if (!to) return false;
    to->status = exhausted                    ? SWARD_OUT_OF_MEMORY
                 : error->kind == ERROR_INPUT ? SWARD_BAD_INPUT
                                              : SWARD_SYSTEM_FAILED;
    snprintf(to->message, sizeof to->message, "%.*s", (int)sizeof to->message - 1,
             exhausted ? "out of memory" : error->text);
    return false;
}

bool finish_call(Sward *sward, const Error *error) {
    const bool exhausted = sward->heap.exhausted;
    sward->heap.exhausted = false;
    return report(&sward->error, error, exhausted);
}

bool refuse_call(Sward *sward, const char *format, ...) {
    if (!sward) return false;
    va_list arguments;
    va_start(arguments, format);
    sward->error.status = SWARD_BAD_INPUT;
    vsnprintf(sward->error.message, sizeof sward->error.message, format, arguments);
    va_end(arguments);
    return false;
}

void note_change(Sward *sward) {
    if (sward->progress > VIEW_SET) sward->progress = VIEW_SET;
}

static bool load_gl(const SwardDesc *desc, Error *error) {
    if (!desc || !desc->load_gl)
        return fail(error, ERROR_INPUT,
                    "sward_create: set load_gl, for example to glfwGetProcAddress");
    if (!desc->allocator.allocate != !desc->allocator.release)
        return fail(error, ERROR_INPUT, "sward_create: an allocator needs both of its functions");
    const int version = gladLoadGL(desc->load_gl);
    if (!version) return fail(error, ERROR_INPUT, "sward_create: no OpenGL context is current");
    return GLAD_GL_VERSION_4_3 ||
           fail(error, ERROR_SYSTEM,
                "sward_create: OpenGL 4.3 is needed, and this context is %d.%d",
                GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
}

static void start(Sward *sward, const SwardDesc *desc) {
    sward->jobs = (Jobs){desc->parallel_for, desc->user};
    sward->pass_done = desc->pass_done;
    sward->user = desc->user;
    style_default(&sward->style);
    sward->light = sward_default_light();
    sward->field.stale = REBUILD_ALL;
    sward->wind = wind_steady(&sward->style.wind);
    sward->target = (TargetUniforms){.samples = 1, .linear = 1};
    sward->shaders =
        (GrassShaders){.heap = &sward->heap, .read = desc->read_shader, .user = desc->user};
    sward->host_text.heap = &sward->heap;

    const GlState state = gl_borrow(BORROW_TO_UPLOAD);
    sward->gpu = gpu_create(&sward->heap);
    sward->press = press_create(&sward->gpu);
    sward->cull = grass_cull_create(&sward->gpu);
    sward->draw = grass_draw_create(&sward->gpu);
    sward->tufts = tuft_draw_create(&sward->gpu);
    sward->survey = survey_create(&sward->gpu);
    gl_give_back(&state);
}

Sward *sward_create(const SwardDesc *desc, SwardError *error) {
    Error cause = {0};
    if (error) *error = (SwardError){SWARD_OK, ""};
    if (!load_gl(desc, &cause)) {
        report(error, &cause, false);
        return NULL;
    }
    Heap heap = {desc->allocator.allocate, desc->allocator.release, desc->user, false};
    Sward *sward = heap_take(&heap, 1, sizeof *sward);
    if (sward) {
        sward->heap = heap;
        start(sward, desc);
    }
    if (report(error, &cause, !sward || sward->heap.exhausted)) return sward;
    sward_destroy(sward);
    return NULL;
}

void sward_destroy(Sward *sward) {
    if (!sward) return;
    for (size_t i = 0; i < sward->field.pieces.count; i++)
        free_ground(sward, ground_at(&sward->field, i));
    Gpu *gpu = &sward->gpu;
    // Mesa clears the general binding as it takes a deleted buffer from an indexed one.
    const GlState state = gl_borrow(BORROW_TO_UPLOAD);
    survey_destroy(gpu, &sward->survey);
    tuft_draw_destroy(gpu, &sward->tufts);
    grass_draw_destroy(&sward->draw);
    grass_cull_destroy(gpu, &sward->cull);
    press_destroy(gpu, &sward->press);
    field_maps_destroy(gpu, &sward->maps);
    gpu_destroy(gpu);
    gl_give_back(&state);
    shader_source_destroy(&sward->host_text);
    shaders_destroy(&sward->shaders);
    plan_destroy(&sward->heap, &sward->plan);
    field_destroy(&sward->heap, &sward->field);
    heap_give_back(&sward->heap, sward->presses.list);
    Heap heap = sward->heap;
    heap_give_back(&heap, sward);
}

const SwardError *sward_error(const Sward *sward) {
    static const SwardError NO_SWARD = {SWARD_BAD_INPUT,
                                        "the Sward is NULL: see what sward_create() reported"};
    return sward ? &sward->error : &NO_SWARD;
}

bool sward_set(Sward *sward, const char *name, const char *value) {
    if (!sward || !name || !value)
        return refuse_call(sward, "sward_set: the name or the value is NULL");
    Error error = {0};
    Rebuild changed = REBUILD_NOTHING;
    if (style_set(&sward->style, name, value, &changed, &error)) note_change(sward);
    sward->field.stale |= changed;
    if (changed & REBUILD_WIND)
        sward->wind = sward->wind_seen ? wind_changed(&sward->wind, &sward->style.wind, sward->time)
                                       : wind_steady(&sward->style.wind);
    return finish_call(sward, &error);
}

bool sward_set_number(Sward *sward, const char *name, double value) {
    char text[32];
    snprintf(text, sizeof text, "%.10g", value);
    text_restore_point(text);
    return sward_set(sward, name, text);
}

SwardLight sward_default_light(void) {
    return (SwardLight){.to_sun = {-0.74f, 0.44f, -0.52f},
                        .sun = {2.22f, 1.98f, 1.58f},
                        .sky = {0.3f, 0.38f, 0.52f},
                        .fog_color = {0.52f, 0.7f, 0.92f},
                        .fog_glow = {0.72f, 0.69f, 0.52f},
                        .fog_density = 0.00045f,
                        .exposure = 1};
}

static bool is_light(const float *values, size_t count) {
    bool valid = floats_within(values, count, 1e9f);
    for (size_t i = 0; i < count; i++)
        valid &= values[i] >= 0;
    return valid;
}

bool sward_set_light(Sward *sward, const SwardLight *light) {
    if (!sward || !light) return refuse_call(sward, "sward_set_light: the light is NULL");
    if (!floats_within(light->to_sun, 3, 1e15f) || floats_within(light->to_sun, 3, 1e-6f))
        return refuse_call(sward, "light.to_sun: it must be a direction");
    if (!is_light(light->sun, 3) || !is_light(light->sky, 3) || !is_light(light->fog_color, 3) ||
        !is_light(light->fog_glow, 3) || !is_light(&light->fog_density, 1))
        return refuse_call(sward, "light: its colours and fog must be finite, and not below 0");
    if (!is_light(&light->exposure, 1) || light->exposure == 0)
        return refuse_call(sward,
                           "light.exposure: it must be above 0; start from sward_default_light()");
    sward->light = *light;
    note_change(sward);
    return true;
}

bool sward_set_tuft(Sward *sward, const SwardTuft *tuft) {
    if (!sward || !tuft) return refuse_call(sward, "sward_set_tuft: the tuft is NULL");
    const SwardPicture given[] = {tuft->color, tuft->alpha, tuft->normal};
    Image images[COUNT_OF(given)] = {0};
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(given); i++) {
        if (!given[i].pixels && (given[i].width || given[i].height))
            return refuse_call(sward, "sward_set_tuft: a picture has a size but no pixels");
        if (!given[i].pixels) continue;
        if (given[i].width < 1 || given[i].height < 1 || given[i].width > MASK_MAX_SIDE ||
            given[i].height > MASK_MAX_SIDE)
            return refuse_call(sward,
                               "sward_set_tuft: a picture is %dx%d; each side must be from 1 to %d",
                               given[i].width, given[i].height, MASK_MAX_SIDE);
        images[i] = (Image){given[i].width, given[i].height, 4, (uint8_t *)given[i].pixels};
        any = true;
    }
    // The built-in one is painted when it is first needed.
    const TuftMaps maps =
        any ? tuft_maps_create(&sward->heap, (TuftPictures){images[0], images[1], images[2]})
            : (TuftMaps){0};
    if (!finish_call(sward, &(Error){0})) return false;
    tuft_maps_destroy(&sward->heap, &sward->field.tuft);
    sward->field.tuft = maps;
    sward->to_upload |= REBUILD_TUFT;
    note_change(sward);
    return true;
}

bool sward_set_hooks(Sward *sward, const SwardHooks *hooks) {
    if (!sward) return false;
    Error error = {0};
    shaders_set_hooks(&sward->shaders, hooks ? hooks : &(SwardHooks){0}, &error);
    sward->shaders_current = false;
    note_change(sward);
    return finish_call(sward, &error);
}

const char *sward_glsl(Sward *sward, SwardGlsl part) {
    if (!sward || (unsigned)part > SWARD_GLSL_FIELD_EXACT) {
        refuse_call(sward, "sward_glsl: %d is no SwardGlsl", (int)part);
        return NULL;
    }
    Error error = {0};
    sward->host_text.length = 0;
    if (sward->host_text.text) sward->host_text.text[0] = '\0';
    shaders_for_host(&sward->shaders, part, wanted_features(sward), &sward->host_text, &error);
    return finish_call(sward, &error) ? sward->host_text.text : NULL;
}
