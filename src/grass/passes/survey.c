#include "grass/passes/survey.h"

#include "gpu/state.h"
#include "gpu/uniforms.h"
#include "grass/passes/uniforms.h"
#include "grass/shared/survey.h"

#include <string.h>

enum { RECORDS = SURVEY_KINDS * SURVEY_SAMPLES, ANGLE_BYTES = sizeof(uint32_t[ANGLE_WORDS]) };
_Static_assert(ANGLE_BYTES % GPU_ALIGNMENT == 0, "each angle's tallies are bound on their own");

// Pixels that a blade covers, square on. The samples' places differ by more than a pixel, so few
// are enough.
static const float BLADE_PIXELS = 12, TUFT_PIXELS = 100;
enum { LARGEST_SIDE = 2048 }; // pixels

Survey survey_create(Gpu *gpu) {
    return (Survey){
        .plant = program_declare(
            gpu, &(ProgramDesc){.compute = "grass/survey_plant.comp", .mode = MODE_SURVEY}),
        .tabulate = program_declare(
            gpu, &(ProgramDesc){.compute = "grass/survey_table.comp", .mode = MODE_SURVEY}),
        .frame_block = {.label = "survey frame"},
        .records = {.label = "survey samples"},
        .tallies = {.label = "survey tallies"},
        .lists.commands = {.label = "survey commands"}};
}

void survey_destroy(Gpu *gpu, Survey *survey) {
    glDeleteFramebuffers(1, &survey->framebuffer);
    survey->framebuffer = 0;
    buffer_destroy(gpu, &survey->frame_block);
    buffer_destroy(gpu, &survey->records);
    buffer_destroy(gpu, &survey->tallies);
    append_destroy(gpu, &survey->lists);
    texture_destroy(gpu, &survey->table);
    survey->current = false;
}

void survey_bind(const Survey *survey) {
    texture_bind(&survey->table, UNIT_SURVEY);
}

// The square picture that every sample fits in, from any side.
typedef struct {
    float pixel; // metres
    int side;    // pixels
} Sheet;

static Sheet choose_sheet(const Style *style) {
    const float pixels = style->grass.shape == SHAPE_TUFT ? TUFT_PIXELS : BLADE_PIXELS;
    const float across = 2 * grass_reach(style).sideways;
    const float pixel =
        glm_max(sqrtf(style->grass.height * planted_width(style) / pixels), across / LARGEST_SIDE);
    return (Sheet){pixel, (int)(across / pixel) + 16};
}

// An orthographic view of the origin. Its depth is halfway, which no clip control clips.
static void look_from(Gpu *gpu, Survey *survey, FrameUniforms *frame, Sheet sheet, int angle) {
    const float cosine = survey_cosine((float)angle / (SURVEY_ANGLES - 1)),
                sine = sqrtf(1 - cosine * cosine);
    const float scale = 2 / (sheet.pixel * (float)sheet.side);
    frame->view.clip_from_eye = (Float4x4){
        {{scale, 0, 0, 0}, {0, scale * sine, 0, 0}, {0, -scale * cosine, 0, 0}, {0, 0, 0.5f, 1}}};
    // From so near that every outline is cut sharply.
    const float near = 1e-3f;
    frame->view.sight =
        (SightUniforms){.fixed_way = {0, -near * cosine, -near * sine}, .pixel_angle = sheet.pixel};
    buffer_write(gpu, &survey->frame_block, frame, sizeof *frame);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, survey->frame_block.id);
}

static void plant_samples(Gpu *gpu, Survey *survey, const SurveyInputs *inputs) {
    static const uint32_t COUNTS[APPEND_LISTS] = {
        [LIST_BLADE] = SURVEY_HEADS * SURVEY_SAMPLES, [LIST_HEAD] = MAX_PLANTS * SURVEY_SAMPLES};
    append_set_lists(gpu, &survey->lists, COUNTS, &inputs->meshes);
    buffer_reserve(gpu, &survey->records, RECORDS * sizeof(BladeRecord));
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_OUTPUT, survey->records.id);
    program_use(survey->plant);
    gpu_dispatch(gpu, RECORDS, APPEND_GROUP_SIZE);
    glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
}

static void start_sheet(Gpu *gpu, Survey *survey, Sheet sheet) {
    if (!survey->framebuffer) glGenFramebuffers(1, &survey->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, survey->framebuffer);
    glFramebufferParameteri(GL_DRAW_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_WIDTH, sheet.side);
    glFramebufferParameteri(GL_DRAW_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_HEIGHT, sheet.side);
    glViewportIndexedf(0, 0, 0, (float)sheet.side, (float)sheet.side);
    buffer_reserve(gpu, &survey->tallies, (size_t)SURVEY_ANGLES * ANGLE_BYTES);
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, survey->tallies.id);
    glClearBufferData(GL_SHADER_STORAGE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
}

static void tally_samples(const Survey *survey, const SurveyInputs *inputs, int angle) {
    const GrassShaders unhooked = {.features = inputs->shaders->features};
    const DrawInputs draw = {&survey->records, &survey->lists, &unhooked, MODE_SURVEY};
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, STORAGE_OUTPUT, survey->tallies.id,
                      (GLintptr)angle * ANGLE_BYTES, ANGLE_BYTES);
    if (unhooked.features & FEATURE_TUFTS)
        tuft_draw_list(inputs->tufts, &draw, LIST_BLADE);
    else
        grass_draw_list(inputs->blades, &draw, LIST_BLADE);
    if (unhooked.features & FEATURE_PLANTS) grass_draw_list(inputs->blades, &draw, LIST_HEAD);
}

static void tabulate(Gpu *gpu, Survey *survey, const Style *style, Sheet sheet) {
    if (!survey->table.id)
        survey->table = texture_create(gpu, &(TextureDesc){.label = "survey",
                                                           .width = TABLE_COLUMNS,
                                                           .height = TABLE_PARTS * SURVEY_ANGLES,
                                                           .format = GL_RGBA16F,
                                                           .filter = FILTER_LINEAR});
    // The second is for the next survey, which clears the tallies.
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_OUTPUT, survey->tallies.id);
    glBindImageTexture(0, survey->table.id, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA16F);
    program_use(survey->tabulate);
    glUniform1f(UNIFORM_PIXEL_SHARE,
                sheet.pixel * sheet.pixel / (SURVEY_SAMPLES * planted_area(style)));
    glDispatchCompute(SURVEY_ANGLES, 1, 1);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}

// The table holds none, so a host can change them every frame.
static void forget_colours(FrameUniforms *frame) {
    GrassUniforms *grass = &frame->grass;
    grass->root_albedo = grass->albedo = grass->dry_albedo = (Float3){0};
    grass->dryness = grass->colour_variation = grass->clump_colour = 0;
    for (int i = 0; i < MAX_PLANTS; i++)
        frame->plants[i].albedo = frame->plants[i].head_albedo = (Float3){0};
}

void survey_update(Gpu *gpu, Survey *survey, const SurveyInputs *inputs) {
    FrameUniforms frame = plant_uniforms(inputs->style, inputs->field);
    forget_colours(&frame);
    frame.detail.survey_height = grass_reach(inputs->style).up;
    frame.light.roundness = tanf(glm_rad(inputs->style->light.roundness));
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): at worst it is measured again
    if (survey->current && memcmp(&frame, &survey->measured, sizeof frame) == 0) return;
    survey->measured = frame;
    survey->current = true;

    const GlState state = gl_borrow(BORROW_TARGET);
    const Sheet sheet = choose_sheet(inputs->style);
    field_maps_bind(inputs->maps);
    start_sheet(gpu, survey, sheet);
    for (int angle = 0; angle < SURVEY_ANGLES; angle++) {
        look_from(gpu, survey, &frame, sheet, angle);
        if (angle == 0) plant_samples(gpu, survey, inputs);
        tally_samples(survey, inputs, angle);
    }
    tabulate(gpu, survey, inputs->style, sheet);
    field_maps_bind(inputs->maps); // for the frame's own uniform block
    gl_give_back(&state);
}
