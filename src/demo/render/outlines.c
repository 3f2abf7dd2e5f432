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

// A node's edge is laid on the ground: boxes in the air would not show what they hold.
static void add_node(Outlines *pass, const Frame *frame, Node node, Ink ink) {
    const Heightfield *ground = &frame->field->ground;
    const int steps = 1 << (node.level < 4 ? node.level : 4);
    Box box;
    quadtree_box(&frame->field->tiles, node, &box);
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

// Every leaf that the walk reaches is drawn as dropped, and those kept are drawn over them.
static void add_tree(Outlines *pass, const Frame *frame, const Frustum *frustum, float distance,
                     Node node, unsigned planes) {
    Box box;
    if (!quadtree_box(&frame->field->tiles, node, &box)) return;
    if (box_distance(box, frustum->eye) >= distance || !frustum_touches_box(frustum, box, &planes))
        add_node(pass, frame, node, NODE_INK);
    else if (node.level == 0)
        add_node(pass, frame, node, DROPPED_INK);
    else
        for (int which = 0; which < 4; which++)
            add_tree(pass, frame, frustum, distance, node_child(node, which), planes);
}

static void add_kept_tiles(Outlines *pass, const Frame *frame, const TileList *list) {
    for (size_t i = 0; i < list->count; i++) {
        const int middle = quadtree_side(&frame->field->tiles, 0) / 2;
        const Tile *tile = &list->tiles[i];
        add_node(pass, frame, (Node){0, tile->x + middle, tile->z + middle}, KEPT_INK);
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

void outlines_draw(Gpu *gpu, Outlines *pass, const Frame *frame, const GrassPlan *plan) {
    const View view = frame_cull_view(frame);
    const float distance = plan->detail.draw_distance;
    const Frustum frustum = frustum_create(&view.camera, view.aspect, distance);
    pass->count = 0;
    add_tree(pass, frame, &frustum, distance, quadtree_root(&frame->field->tiles), view.planes);
    add_kept_tiles(pass, frame, &plan->list);
    add_frustum(pass, &view, distance);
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
    glDisable(GL_DEPTH_TEST);
    glDrawArrays(GL_LINES, 0, (GLsizei)pass->count);
    glEnable(GL_DEPTH_TEST);
}
