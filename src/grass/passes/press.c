#include "grass/passes/press.h"

#include "common/append.h"
#include "gpu/uniforms.h"
#include "grass/passes/shaders.h"

_Static_assert(MOST_BODIES == SWARD_MAX_BODIES, "the uniform block holds every body");

enum { QUEUE_LENGTH = 512 };
static const float SCALES[] = {PRESS_SCALES};
static const double TICKS = 1024; // a second
// 24 bits of ticks last 16,384 s, so their count restarts this often. It starts far enough back for
// the faintest press of the longest recovery, and for a wiped texel to have recovered.
static const double EPOCH_SECONDS = 8192, EPOCH_LEAD = 256;
static const double SHARED_WITHIN = 1;         // metres between views that use one map
static const float FOOT_RADIUS = 0.07f / 0.3f; // of its length

// Stamps on their way to the GPU.
typedef struct {
    Gpu *gpu;
    PressPass *pass;
    const PressMap *map;
    const Program *program;
    int level;
    size_t queued;
    Stamp stamps[QUEUE_LENGTH];
} Queue;

PressPass press_create(Gpu *gpu) {
    ProgramDesc desc = {
        .compute = "grass/press.comp", .variant = PRESS_STAMP, .needs = FEATURE_PRESSES};
    Program *stamp = program_declare(gpu, &desc);
    desc.variant = PRESS_WIPE;
    return (PressPass){.stamp = stamp,
                       .wipe = program_declare(gpu, &desc),
                       .block = {.label = "presses"},
                       .stamps = {.label = "stamps"}};
}

void press_destroy(Gpu *gpu, PressPass *pass) {
    for (PressMap *map = pass->maps; map < pass->maps + PRESS_MAPS; map++) {
        texture_destroy(gpu, &map->texture);
        *map = (PressMap){0};
    }
    buffer_destroy(gpu, &pass->block);
    buffer_destroy(gpu, &pass->stamps);
    pass->current = NULL;
}

static int tick_at(const PressMap *map, double time) {
    return (int)floor((time - map->epoch) * TICKS);
}

static float recovery_ticks(const PressMap *map) {
    return (float)floor(map->recovery * TICKS);
}

static void flush(Queue *queue) {
    if (queue->queued == 0) return;
    PressPass *pass = queue->pass;
    buffer_reserve(queue->gpu, &pass->stamps, sizeof queue->stamps);
    buffer_write(queue->gpu, &pass->stamps, queue->stamps, queue->queued * sizeof(Stamp));
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_BATCHES, pass->stamps.id);
    program_use(queue->program);
    // Waits for earlier stamps, and for the last frame's reads of the map.
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    glDispatchCompute((GLuint)queue->queued, 1, 1);
    pass->stamped += queue->queued;
    queue->queued = 0;
}

static int wrapped(int texel) {
    return (texel % PRESS_SIDE + PRESS_SIDE) % PRESS_SIDE;
}

static void enqueue(Queue *queue, Stamp stamp, Rect rect) {
    stamp.left = wrapped(rect.left);
    stamp.top = wrapped(rect.top);
    stamp.width = rect.right - rect.left;
    stamp.height = rect.bottom - rect.top;
    stamp.level = queue->level;
    queue->stamps[queue->queued++] = stamp;
    if (queue->queued == QUEUE_LENGTH) flush(queue);
}

static void stamp_press(Queue *queue, const KeptPress *kept, Rect clip) {
    const SwardPress *press = &kept->press;
    const double *from = press->from, *to = press->to, scale = SCALES[queue->level];
    const float radius = press->shape == SWARD_TRACK
                             ? press->radius
                             : FOOT_RADIUS * (float)hypot(to[0] - from[0], to[1] - from[1]);
    const double margin = radius * scale + 1;
    const Rect rect = rect_clipped((Rect){(int)floor(fmin(from[0], to[0]) * scale - margin),
                                          (int)floor(fmin(from[1], to[1]) * scale - margin),
                                          (int)ceil(fmax(from[0], to[0]) * scale + margin),
                                          (int)ceil(fmax(from[1], to[1]) * scale + margin)},
                                   clip);
    if (rect_is_empty(rect)) return;
    // Measured from a texel of its own, so that it is the same however it is clipped.
    const double x = floor(from[0] * scale), z = floor(from[1] * scale);
    enqueue(queue,
            (Stamp){.from = {(float)(from[0] - x / scale), (float)(from[1] - z / scale)},
                    .to = {(float)(to[0] - x / scale), (float)(to[1] - z / scale)},
                    .corner = {(float)(rect.left - x), (float)(rect.top - z)},
                    .tick = tick_at(queue->map, kept->time),
                    .recovery = recovery_ticks(queue->map),
                    .radius = radius,
                    .foot = press->shape == SWARD_TRACK        ? 0
                            : press->shape == SWARD_RIGHT_FOOT ? 1
                                                               : -1,
                    .pressure = press->pressure,
                    .softness = fmaxf(press->softness, 1e-3f),
                    .texel_size = (float)(1 / scale)},
            rect);
}

static void stamp_presses(Queue *queue, const PressInputs *inputs, Rect rect,
                          uint64_t after_serial) {
    const Presses *presses = inputs->presses;
    const double recovered = inputs->time - inputs->trample->recovery;
    for (size_t i = presses->count;
         !rect_is_empty(rect) && i > 0 && presses->list[i - 1].serial > after_serial; i--)
        if (presses->list[i - 1].time > recovered) stamp_press(queue, &presses->list[i - 1], rect);
}

static void wipe_pages(Queue *queue, Rect rect) {
    for (int y = rect.top; y < rect.bottom; y += PRESS_PAGE)
        for (int x = rect.left; x < rect.right; x += PRESS_PAGE)
            enqueue(queue, (Stamp){0}, (Rect){x, y, x + PRESS_PAGE, y + PRESS_PAGE});
}

// A level's square, split into the part that is still good and the four strips round that.
typedef struct {
    Rect kept, fresh[4];
} Scroll;

static Scroll scroll_to(Rect square, Rect before) {
    const Rect kept = rect_clipped(before, square);
    return (Scroll){kept,
                    {{square.left, square.top, square.right, kept.top},
                     {square.left, kept.bottom, square.right, square.bottom},
                     {square.left, kept.top, kept.left, kept.bottom},
                     {kept.right, kept.top, square.right, kept.bottom}}};
}

static PressMap moved_to(const PressMap *before, const double centre[2],
                         const PressInputs *inputs) {
    PressMap map = {.texture = before->texture,
                    .centre = {centre[0], centre[1]},
                    .epoch = floor(inputs->time / EPOCH_SECONDS) * EPOCH_SECONDS - EPOCH_LEAD,
                    .recovery = inputs->trample->recovery,
                    .edition = inputs->presses->edition,
                    .last_serial = inputs->presses->last_serial,
                    .frame = inputs->frame};
    for (int level = 0; level < PRESS_LEVELS; level++) {
        const int left =
            (int)round(centre[0] * SCALES[level] / PRESS_PAGE) * PRESS_PAGE - PRESS_SIDE / 2;
        const int top =
            (int)round(centre[1] * SCALES[level] / PRESS_PAGE) * PRESS_PAGE - PRESS_SIDE / 2;
        map.squares[level] = (Rect){left, top, left + PRESS_SIDE, top + PRESS_SIDE};
    }
    return map;
}

static void update_map(Gpu *gpu, PressPass *pass, PressMap *map, const double centre[2],
                       const PressInputs *inputs) {
    PressMap before = *map;
    *map = moved_to(&before, centre, inputs);
    if (before.epoch != map->epoch || before.recovery != map->recovery ||
        before.edition != map->edition)
        before = (PressMap){0};
    if (!map->texture.id)
        map->texture = texture_create(gpu, &(TextureDesc){.label = "press map",
                                                          .width = PRESS_SIDE,
                                                          .height = PRESS_SIDE * PRESS_LEVELS,
                                                          .format = GL_R32UI});
    glBindImageTexture(0, map->texture.id, 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);

    Scroll scrolls[PRESS_LEVELS];
    Queue queue = {.gpu = gpu, .pass = pass, .map = map, .program = pass->wipe};
    for (queue.level = 0; queue.level < PRESS_LEVELS; queue.level++) {
        scrolls[queue.level] = scroll_to(map->squares[queue.level], before.squares[queue.level]);
        for (int strip = 0; strip < 4; strip++)
            wipe_pages(&queue, scrolls[queue.level].fresh[strip]);
    }
    flush(&queue);
    queue.program = pass->stamp;
    for (queue.level = 0; queue.level < PRESS_LEVELS; queue.level++) {
        stamp_presses(&queue, inputs, scrolls[queue.level].kept, before.last_serial);
        for (int strip = 0; strip < 4; strip++)
            stamp_presses(&queue, inputs, scrolls[queue.level].fresh[strip], 0);
    }
    flush(&queue);
    if (pass->stamped) glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}

// The nearest that no other view of this frame has taken, or else a new one, or else the nearest.
static PressMap *choose_map(PressPass *pass, const double centre[2], uint64_t frame) {
    const double NEW = 1e9, TAKEN = 2e9; // metres, to rank them by
    PressMap *best = pass->maps;
    double least = INFINITY;
    for (PressMap *map = pass->maps; map < pass->maps + PRESS_MAPS; map++) {
        const double away = hypot(map->centre[0] - centre[0], map->centre[1] - centre[1]);
        const double cost = !map->texture.id                              ? NEW
                            : map->frame == frame && away > SHARED_WITHIN ? TAKEN + away
                                                                          : away;
        if (cost < least) best = map;
        least = fmin(least, cost);
    }
    return best;
}

static void add_body(PressUniforms *uniforms, const SwardBody *body, const PressInputs *inputs) {
    const double *at = body->position;
    const Piece *under = piece_under(inputs->pieces, at[0], at[2]);
    const double air = under ? at[1] - piece_height(under, at[0], at[2]) : 0;
    const float reach = body->reach * (float)fmin(1 - air / (inputs->grass_height + 0.01), 1);
    const vec2s place = {{(float)(at[0] - inputs->anchor[0]), (float)(at[2] - inputs->anchor[2])}};
    const vec2s velocity = {{body->velocity[0], body->velocity[2]}};
    if (reach <= 0.01f) return;

    const Uint bit = 1u << uniforms->body_count % 32;
    uniforms->bodies[uniforms->body_count++] =
        (BodyUniforms){float2(place), float2(glms_vec2_normalize(velocity)),
                       float2(glms_vec2_scale(velocity, (float)inputs->step)), reach, 0};
    for (int x = (int)floorf(place.x - reach); x <= (int)floorf(place.x + reach); x++)
        uniforms->lanes[(unsigned)x % BODY_LANES].across_x |= bit;
    for (int z = (int)floorf(place.y - reach); z <= (int)floorf(place.y + reach); z++)
        uniforms->lanes[(unsigned)z % BODY_LANES].across_z |= bit;
}

static Float4 place_in_texture(double metres) {
    vec4s texels;
    for (int level = 0; level < PRESS_LEVELS; level++)
        texels.raw[level] = (float)fmod(metres * SCALES[level], PRESS_SIDE);
    return float4(texels);
}

void press_run(Gpu *gpu, PressPass *pass, const PressInputs *inputs) {
    const double *anchor = inputs->anchor;
    const double centre[2] = {anchor[0] + inputs->focus.x, anchor[2] + inputs->focus.z};
    PressMap *map = choose_map(pass, centre, inputs->frame);
    pass->current = map;
    pass->stamped = 0;
    update_map(gpu, pass, map, centre, inputs);

    PressUniforms uniforms = {.anchor_x = place_in_texture(anchor[0]),
                              .anchor_z = place_in_texture(anchor[2]),
                              .centre = {inputs->focus.x, inputs->focus.z},
                              .tick = tick_at(map, inputs->time),
                              .recovery = recovery_ticks(map),
                              .strength = inputs->trample->strength,
                              .darkening = inputs->trample->darkening};
    for (size_t i = 0; i < inputs->presses->body_count; i++)
        add_body(&uniforms, &inputs->presses->bodies[i], inputs);
    buffer_write(gpu, &pass->block, &uniforms, sizeof uniforms);
}

void press_bind(Gpu *gpu, PressPass *pass) {
    // A block needs a large enough buffer even where it is never read.
    buffer_reserve(gpu, &pass->block, sizeof(PressUniforms));
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_PRESS, pass->block.id);
    texture_bind(pass->current ? &pass->current->texture : &(Texture){0}, UNIT_PRESS);
}

size_t press_bytes(const PressPass *pass) {
    size_t bytes = pass->block.bytes + pass->stamps.bytes;
    for (int i = 0; i < PRESS_MAPS; i++)
        bytes += pass->maps[i].texture.bytes;
    return bytes;
}
