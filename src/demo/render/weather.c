#include "demo/render/weather.h"

#include "common/thinning.h"

// This many records fill the smallest storage block that a driver may offer.
enum { MOST_PARTICLES = 1 << 20 };
static const double FLUTTER_SECONDS = 60; // for every flake to come back to the same pose

// Metres and seconds.
typedef struct {
    float speed, speed_spread; // of the fall; the spread is a share, either way
    float drift;               // the share of the gusts' speed that it takes up
    float width, opacity;
    float shutter; // how much of its path shows as a streak
    float flutter;
} Kind;

static const Kind KINDS[] = {
    [WEATHER_RAIN] = {8, 0.2f, 0.6f, 0.0026f, 0.2f, 0.028f, 0},
    [WEATHER_SNOW] = {1, 0.35f, 0.45f, 0.013f, 0.95f, 0.002f, 0.14f},
};

static Program *declare_compute(Gpu *gpu, int variant) {
    return program_declare(
        gpu,
        &(ProgramDesc){.compute = "demo/weather.comp", .variant = variant, .needs = WITH_WEATHER});
}

WeatherPass weather_create(Gpu *gpu) {
    return (WeatherPass){.cull = declare_compute(gpu, 0),
                         .build = declare_compute(gpu, 1),
                         .draw =
                             program_declare(gpu, &(ProgramDesc){.vertex = "demo/weather.vert",
                                                                 .fragment = "demo/weather.frag",
                                                                 .needs = WITH_WEATHER}),
                         .block = {.label = "weather"},
                         .batches = {.label = "cell batches"},
                         .particles = {.label = "particles"},
                         .append = append_create(gpu, WITH_WEATHER)};
}

void weather_destroy(Gpu *gpu, WeatherPass *pass) {
    glDeleteVertexArrays(1, &pass->array);
    buffer_destroy(gpu, &pass->block);
    buffer_destroy(gpu, &pass->batches);
    buffer_destroy(gpu, &pass->particles);
    append_destroy(gpu, &pass->append);
    cell_list_destroy(&pass->cells);
    free(pass->batch_list);
    pass->array = 0;
    pass->batch_list = NULL;
    pass->batch_capacity = 0;
}

// Splits a distance into whole boxes, which wrap as unsigned numbers do, and the part left over.
static Uint whole_boxes(double metres, float *part) {
    const double boxes = metres / WEATHER_BOX, whole = floor(boxes);
    *part = (float)(boxes - whole);
    return (Uint)(int64_t)fmod(whole, 0x1p32);
}

// Slower particles are smaller, and follow the wind more closely.
static Flow flow_at(const Frame *frame, const WeatherSettings *weather, const Kind *kind,
                    int index) {
    const float spread = kind->speed_spread * (2.0f * (float)index / (WEATHER_FLOWS - 1) - 1);
    const float fall = kind->speed * weather->fall_speed * (1 + spread);
    const float drift = kind->drift * (1 - 0.5f * spread);
    const float blown = drift * frame->wind_speed;
    const vec3s velocity = {
        {blown * frame->wind.heading[0], -fall, blown * frame->wind.heading[1]}};

    Flow flow = {.streak = float3(glms_vec3_scale(velocity, -kind->shutter))};
    flow.seed = cell_key(whole_boxes(drift * frame->wind.travel[0], &flow.part_box.x),
                         whole_boxes(-fall * frame->time, &flow.part_box.y),
                         whole_boxes(drift * frame->wind.travel[1], &flow.part_box.z));
    return flow;
}

static WeatherUniforms describe_weather(const Frame *frame, const WeatherSettings *weather) {
    const Kind *kind = &KINDS[weather->kind];
    WeatherUniforms uniforms = {
        .box_points = weather->density * WEATHER_BOX * WEATHER_BOX * WEATHER_BOX,
        .distance = weather->distance,
        .width = kind->width * weather->size,
        .opacity = kind->opacity,
        .flutter = kind->flutter,
        .flutter_phase = (float)(fmod(frame->time, FLUTTER_SECONDS) / FLUTTER_SECONDS)};
    for (int i = 0; i < WEATHER_FLOWS; i++)
        uniforms.flows[i] = flow_at(frame, weather, kind, i);
    return uniforms;
}

// How far any part of a particle can be from its cell.
static float margin_of(const WeatherUniforms *uniforms, const View *view) {
    float streak = 0;
    for (const Flow *flow = uniforms->flows; flow < uniforms->flows + WEATHER_FLOWS; flow++)
        streak = glm_max(streak, hypotf(hypotf(flow->streak.x, flow->streak.z), flow->streak.y));
    return WEATHER_JITTER + uniforms->flutter + streak +
           glm_max(uniforms->width * WEATHER_SCALE_RANGE, view->pixel_angle * uniforms->distance);
}

// As with a tile of grass, a far cell needs only the first few of the box's points.
static size_t list_batches(WeatherPass *pass, float box_points) {
    size_t count = 0;
    for (size_t i = 0; i < pass->cells.count; i++) {
        const Cell cell = pass->cells.cells[i];
        const float share = glm_min(thinning_share(WEATHER_THINNING, cell.distance), 1);
        const Uint points = (Uint)ceilf(share * box_points);
        pass->batch_list = reserve(pass->batch_list, &pass->batch_capacity,
                                   count + points / BATCH_SIZE + 1, sizeof(CellBatch));
        for (Uint first = 0; first < points; first += BATCH_SIZE)
            pass->batch_list[count++] = (CellBatch){cell.x, cell.y, cell.z, first};
    }
    return count;
}

void weather_cull(Gpu *gpu, WeatherPass *pass, const Frame *frame,
                  const WeatherSettings *settings) {
    const View view = frame_cull_view(frame);
    const Octree tree = octree_over(frame->relief, WEATHER_BOX);
    WeatherUniforms uniforms = describe_weather(frame, settings);
    cells_gather(&pass->cells, &tree, &view, margin_of(&uniforms, &view), uniforms.distance);
    const size_t batches = list_batches(pass, uniforms.box_points), points = batches * BATCH_SIZE;
    const size_t capacity = points < MOST_PARTICLES ? points : MOST_PARTICLES;
    uniforms.batch_count = (Uint)batches;

    buffer_write(gpu, &pass->block, &uniforms, sizeof uniforms);
    buffer_write(gpu, &pass->batches, pass->batch_list, batches * sizeof(CellBatch));
    buffer_reserve(gpu, &pass->particles, capacity * sizeof(Particle));
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_PASS, pass->block.id);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_BATCHES, pass->batches.id);
    // The buffer has room to spare, which may be more than a block can hold.
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, STORAGE_OUTPUT, pass->particles.id, 0,
                      (GLsizeiptr)((capacity ? capacity : 1) * sizeof(Particle)));

    append_begin(gpu, &pass->append, batches);
    program_use(pass->cull);
    gpu_dispatch(gpu, batches, APPEND_GROUP_SIZE);
    append_scan(&pass->append, batches, capacity, &(ListMeshes){.vertices[WEATHER_LIST] = 4});
    program_use(pass->build);
    append_build(&pass->append);
    glMemoryBarrier(GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
}

static GLuint particle_array(void) {
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glVertexAttribFormat(0, 3, GL_FLOAT, GL_FALSE, offsetof(Particle, x));
    glVertexAttribFormat(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Particle, looks));
    for (GLuint attribute = 0; attribute < 2; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribBinding(attribute, 0);
    }
    glVertexBindingDivisor(0, 1);
    return array;
}

// Particles are all much the same colour, so they need no sorting.
void weather_draw(WeatherPass *pass) {
    if (!pass->array) pass->array = particle_array();
    glBindVertexArray(pass->array);
    glBindVertexBuffer(0, pass->particles.id, 0, sizeof(Particle));
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_PASS, pass->block.id);
    program_use(pass->draw);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    append_draw(&pass->append, WEATHER_LIST, GL_TRIANGLE_STRIP, false);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}
