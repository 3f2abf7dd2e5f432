#include "demo/render/outlines.h"

Outlines outlines_create(Gpu *gpu, unsigned needs) {
    const ProgramDesc desc = {
        .vertex = "demo/outline.vert", .fragment = "demo/outline.frag", .needs = needs};
    return (Outlines){.program = program_declare(gpu, &desc), .buffer = {.label = "outlines"}};
}

void outlines_destroy(Gpu *gpu, Outlines *pass) {
    glDeleteVertexArrays(1, &pass->array);
    buffer_destroy(gpu, &pass->buffer);
    free(pass->vertices);
    *pass = (Outlines){.program = pass->program, .buffer = pass->buffer};
}

static void add_line(Outlines *pass, vec3s from, vec3s to, Ink ink) {
    pass->vertices =
        reserve(pass->vertices, &pass->capacity, pass->count + 2, sizeof(OutlineVertex));
    pass->vertices[pass->count++] = (OutlineVertex){float3(from), ink};
    pass->vertices[pass->count++] = (OutlineVertex){float3(to), ink};
}

typedef struct {
    Outlines *pass;
    const Frame *frame;
} Sketch;

// A node's edge is laid on the ground: boxes in the air would not show what they hold.
static void add_node(void *user, SwardNodeFate fate, const float low[3], const float high[3]) {
    const Sketch *sketch = user;
    Outlines *pass = sketch->pass;
    const Heightfield *ground = sketch->frame->ground;
    const Ink ink = fate == SWARD_TILE_KEPT      ? KEPT_INK
                    : fate == SWARD_TILE_DROPPED ? DROPPED_INK
                                                 : NODE_INK;
    const Box box = box_moved((Box){{{low[0], low[1], low[2]}}, {{high[0], high[1], high[2]}}},
                              sketch->frame->camera.position);
    const int steps = fate == SWARD_NODE_CULLED ? (int)glm_clamp((high[0] - low[0]) / 4, 1, 16) : 1;
    const vec2s corners[] = {{{box.low.x, box.low.z}},
                             {{box.high.x, box.low.z}},
                             {{box.high.x, box.high.z}},
                             {{box.low.x, box.high.z}}};
    vec3s last = {0};
    for (int step = 0; step <= 4 * steps; step++) {
        const vec2s at = glms_vec2_lerp(corners[step / steps % 4], corners[(step / steps + 1) % 4],
                                        (float)(step % steps) / (float)steps);
        const vec3s next = {{at.x, heightfield_height(ground, at.x, at.y), at.y}};
        if (step > 0) add_line(pass, last, next, ink);
        last = next;
    }
}

static void add_frustum(Outlines *pass, const View *view, float distance) {
    const CameraAxes axes = camera_axes(&view->camera);
    const float half_height = distance * tanf(view->camera.fov / 2);
    const vec3s eye = view->camera.position;
    vec3s corners[4];
    for (int i = 0; i < 4; i++) {
        const float right = (i == 1 || i == 2 ? 1.0f : -1.0f) * half_height * view->aspect;
        corners[i] = glms_vec3_muladds(axes.forward, distance, eye);
        corners[i] = glms_vec3_muladds(axes.right, right, corners[i]);
        corners[i] = glms_vec3_muladds(axes.up, i < 2 ? -half_height : half_height, corners[i]);
    }
    for (int i = 0; i < 4; i++) {
        add_line(pass, eye, corners[i], FRUSTUM_INK);
        add_line(pass, corners[i], corners[(i + 1) % 4], FRUSTUM_INK);
    }
}

void outlines_draw(Gpu *gpu, Outlines *pass, const Frame *frame, const Sward *sward) {
    const View view = frame_cull_view(frame);
    pass->count = 0;
    sward_visit_nodes(sward, add_node, &(Sketch){pass, frame});
    add_frustum(pass, &view, sward_reach(sward).blades);
    buffer_write(gpu, &pass->buffer, pass->vertices, pass->count * sizeof(OutlineVertex));

    if (!pass->array) glGenVertexArrays(1, &pass->array);
    glBindVertexArray(pass->array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffer.id);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(OutlineVertex), NULL);
    glVertexAttribPointer(1, 3, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(OutlineVertex),
                          buffer_offset(offsetof(OutlineVertex, colour)));
    program_use(pass->program);
    glDrawArrays(GL_LINES, 0, (GLsizei)pass->count);
}
