#include "grass/passes/press.h"

#include "base/memory.h"
#include "demo/actors/bodies.h"
#include "demo/actors/mark_search.h"

_Static_assert(MOST_BODIES == MAX_BODIES, "the uniform block holds every body");

enum { QUEUE_LENGTH = 4096 };
static const float SCALES[] = {TRAMPLE_SCALES};
static const double TICKS = 1024; // a second
// 24 bits of ticks last 16,384 s, so their count restarts this often. It starts far enough back for
// the faintest mark of the longest recovery, and for a wiped texel to have recovered.
static const double EPOCH_SECONDS = 8192, EPOCH_LEAD = 256;
static const float FURTHEST_CENTRE = 20000; // metres: past any terrain, and within TRAMPLE_BIAS

static const Stamp STYLES[] = {
    [MARK_LEFT_FOOT] = {.radius = 0.07f, .foot = -1, .pressure = 1, .softness = 0.015f},
    [MARK_RIGHT_FOOT] = {.radius = 0.07f, .foot = 1, .pressure = 1, .softness = 0.015f},
    [MARK_TRACK] = {.radius = 0.06f, .pressure = 0.55f, .softness = 0.04f},
    [MARK_WAKE] = {.radius = 0.5f, .pressure = 0.88f, .softness = 0.22f},
};

// One frame's stamps on their way to the GPU.
typedef struct {
    Gpu *gpu;
    TramplePass *pass;
    const Program *program;
    size_t queued;
    int level;
    TexelRect clip;
} Batch;

unsigned trample_features(const Settings *settings, bool has_actors) {
    return has_actors && settings->trample.strength > 0 ? FEATURE_TRAMPLE : 0;
}

TramplePass trample_create(Gpu *gpu) {
    ProgramDesc desc = {
        .compute = "grass/trample.comp", .variant = TRAMPLE_STAMP, .needs = FEATURE_TRAMPLE};
    Program *stamp = program_declare(gpu, &desc);
    desc.variant = TRAMPLE_WIPE;
    return (TramplePass){.stamp = stamp,
                         .wipe = program_declare(gpu, &desc),
                         .block = {.label = "trample"},
                         .stamps = {.label = "trample stamps"}};
}

void trample_destroy(Gpu *gpu, TramplePass *pass) {
    texture_destroy(gpu, &pass->map);
    buffer_destroy(gpu, &pass->block);
    buffer_destroy(gpu, &pass->stamps);
    free(pass->queue);
    pass->queue = NULL;
}

void trample_update(Gpu *gpu, TramplePass *pass, Rebuild rebuilt, unsigned features) {
    const bool used = features & FEATURE_TRAMPLE;
    if (rebuilt & REBUILD_ACTORS || !used) pass->state.valid = false;
    if (!used) trample_destroy(gpu, pass);
    if (!used || pass->map.id) return;
    pass->queue = allocate(QUEUE_LENGTH, sizeof *pass->queue);
    buffer_reserve(gpu, &pass->stamps, QUEUE_LENGTH * sizeof *pass->queue);
    pass->map = texture_create(gpu, &(TextureDesc){.label = "trample map",
                                                   .width = TRAMPLE_SIDE,
                                                   .height = TRAMPLE_SIDE * TRAMPLE_LEVELS,
                                                   .format = GL_R32UI});
}

static int clamp_int(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

// The part of `rect` inside `clip`. An empty result still lies within `clip`.
static TexelRect clipped(TexelRect rect, TexelRect clip) {
    return (TexelRect){clamp_int(rect.left, clip.left, clip.right),
                       clamp_int(rect.top, clip.top, clip.bottom),
                       clamp_int(rect.right, clip.left, clip.right),
                       clamp_int(rect.bottom, clip.top, clip.bottom)};
}

static bool is_empty(TexelRect rect) {
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

static int tick_at(const TrampleState *state, double time) {
    return (int)floor((time - state->epoch) * TICKS);
}

static void flush(Batch *batch) {
    if (batch->queued == 0) return;
    TramplePass *pass = batch->pass;
    buffer_write(batch->gpu, &pass->stamps, pass->queue, batch->queued * sizeof *pass->queue);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_BATCHES, pass->stamps.id);
    program_use(batch->program);
    // Waits for earlier stamps, and for the last frame's reads of the map.
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    glDispatchCompute((GLuint)batch->queued, 1, 1);
    pass->stamped += batch->queued;
    batch->queued = 0;
}

static void enqueue(Batch *batch, Stamp stamp, TexelRect rect) {
    if (is_empty(rect)) return;
    stamp.left = rect.left;
    stamp.top = rect.top;
    stamp.right = rect.right;
    stamp.bottom = rect.bottom;
    stamp.level = batch->level;
    batch->pass->queue[batch->queued++] = stamp;
    if (batch->queued == QUEUE_LENGTH) flush(batch);
}

static void stamp_mark(void *context, const Mark *mark) {
    Batch *batch = context;
    Stamp stamp = STYLES[mark->kind];
    stamp.from = float2(mark->from);
    stamp.to = float2(mark->to);
    stamp.tick = tick_at(&batch->pass->state, mark->time);
    const float scale = SCALES[batch->level], margin = stamp.radius * scale + 1;
    const vec2s low = glms_vec2_scale(glms_vec2_minv(mark->from, mark->to), scale);
    const vec2s high = glms_vec2_scale(glms_vec2_maxv(mark->from, mark->to), scale);
    const TexelRect bounds = {(int)floorf(low.x - margin), (int)floorf(low.y - margin),
                              (int)ceilf(high.x + margin), (int)ceilf(high.y + margin)};
    enqueue(batch, stamp, clipped(bounds, batch->clip));
}

static void stamp_marks(Batch *batch, const Surroundings *around, TexelRect rect, double after,
                        uint64_t player_mark) {
    if (is_empty(rect)) return;
    const TrampleState *state = &batch->pass->state;
    const float size = 1 / SCALES[batch->level];
    batch->clip = rect;
    marks_search(around, state->player,
                 &(MarkSearch){.low = {{(float)rect.left * size, (float)rect.top * size}},
                               .high = {{(float)rect.right * size, (float)rect.bottom * size}},
                               .after = after,
                               .until = state->time,
                               .player_mark = player_mark,
                               .found = stamp_mark,
                               .context = batch});
}

static void wipe_pages(Batch *batch, TexelRect rect) {
    for (int y = rect.top; y < rect.bottom; y += TRAMPLE_PAGE)
        for (int x = rect.left; x < rect.right; x += TRAMPLE_PAGE)
            enqueue(batch, (Stamp){0}, (TexelRect){x, y, x + TRAMPLE_PAGE, y + TRAMPLE_PAGE});
}

// A level's square, split into the part that is still good and the four strips round that.
typedef struct {
    TexelRect kept, fresh[4];
} Scroll;

static Scroll scroll_to(TexelRect square, TexelRect before) {
    const TexelRect kept = clipped(before, square);
    return (Scroll){kept,
                    {{square.left, square.top, square.right, kept.top},
                     {square.left, kept.bottom, square.right, square.bottom},
                     {square.left, kept.top, kept.left, kept.bottom},
                     {kept.right, kept.top, square.right, kept.bottom}}};
}

static TrampleState state_for(vec2s centre, double time, const Surroundings *around,
                              const Player *player) {
    TrampleState state = {.valid = true,
                          .time = time,
                          .epoch = floor(time / EPOCH_SECONDS) * EPOCH_SECONDS - EPOCH_LEAD,
                          .tall = around->grass_height > WAKE_HEIGHT,
                          .player = player,
                          .player_marks = player ? player->mark_count : 0};
    for (int level = 0; level < TRAMPLE_LEVELS; level++) {
        const vec2s page = glms_vec2_scale(centre, SCALES[level] / TRAMPLE_PAGE);
        const int left = (int)roundf(page.x) * TRAMPLE_PAGE - TRAMPLE_SIDE / 2;
        const int top = (int)roundf(page.y) * TRAMPLE_PAGE - TRAMPLE_SIDE / 2;
        state.squares[level] = (TexelRect){left, top, left + TRAMPLE_SIDE, top + TRAMPLE_SIDE};
    }
    return state;
}

static bool leads_to(const TrampleState *before, const TrampleState *now) {
    return before->valid && before->time <= now->time && before->epoch == now->epoch &&
           before->tall == now->tall && before->player == now->player &&
           before->player_marks <= now->player_marks;
}

static void add_body(TrampleUniforms *uniforms, Body body) {
    const vec2s at = body.place.at, heading = glms_vec2_scale(body.place.forward, body.reach);
    const Uint bit = 1u << uniforms->body_count % 32;
    uniforms->bodies[uniforms->body_count++] = (Float4){at.x, at.y, heading.x, heading.y};
    for (int x = (int)floorf(at.x - body.reach); x <= (int)floorf(at.x + body.reach); x++)
        uniforms->lanes[(unsigned)x % BODY_LANES].across_x |= bit;
    for (int z = (int)floorf(at.y - body.reach); z <= (int)floorf(at.y + body.reach); z++)
        uniforms->lanes[(unsigned)z % BODY_LANES].across_z |= bit;
}

static void upload_uniforms(Gpu *gpu, TramplePass *pass, const TrampleSettings *settings,
                            vec2s centre, const Surroundings *around) {
    const TrampleState *state = &pass->state;
    TrampleUniforms uniforms = {.centre = float2(centre),
                                .tick = tick_at(state, state->time),
                                .recovery = (float)floor(settings->recovery * TICKS),
                                .strength = settings->strength,
                                .darkening = settings->darkening};
    Body bodies[MAX_BODIES];
    const int count = state->tall ? bodies_at(around, state->player, state->time, bodies) : 0;
    for (int i = 0; i < count; i++)
        add_body(&uniforms, bodies[i]);
    buffer_write(gpu, &pass->block, &uniforms, sizeof uniforms);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_TRAMPLE, pass->block.id);
}

void trample_run(Gpu *gpu, TramplePass *pass, const Frame *frame, const Surroundings *around,
                 const Player *player) {
    const vec2s centre =
        glms_vec2_clamp(seen_from_above(frame->camera.position), -FURTHEST_CENTRE, FURTHEST_CENTRE);
    const TrampleState now = state_for(centre, frame->time, around, player);
    const TrampleState before = leads_to(&pass->state, &now) ? pass->state : (TrampleState){0};
    const double recovered = now.time - frame->settings->trample.recovery;
    pass->state = now;
    pass->stamped = 0;
    upload_uniforms(gpu, pass, &frame->settings->trample, centre, around);
    glBindImageTexture(0, pass->map.id, 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);

    Scroll scrolls[TRAMPLE_LEVELS];
    Batch batch = {.gpu = gpu, .pass = pass, .program = pass->wipe};
    for (batch.level = 0; batch.level < TRAMPLE_LEVELS; batch.level++) {
        scrolls[batch.level] = scroll_to(now.squares[batch.level], before.squares[batch.level]);
        for (int strip = 0; strip < 4; strip++)
            wipe_pages(&batch, scrolls[batch.level].fresh[strip]);
    }
    flush(&batch);

    batch.program = pass->stamp;
    for (batch.level = 0; batch.level < TRAMPLE_LEVELS; batch.level++) {
        const Scroll *scroll = &scrolls[batch.level];
        stamp_marks(&batch, around, scroll->kept, fmax(before.time, recovered),
                    before.player_marks);
        for (int strip = 0; strip < 4; strip++)
            stamp_marks(&batch, around, scroll->fresh[strip], recovered, 0);
    }
    flush(&batch);
    if (pass->stamped) glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    texture_bind(&pass->map, UNIT_TRAMPLE);
}
