#include "gpu/target.h"

static Texture attach(Gpu *gpu, const TargetDesc *desc, GLenum attachment, GLenum format,
                      Filter filter) {
    if (!format) return (Texture){0};
    const TextureDesc layer = {.label = desc->label,
                               .width = desc->width,
                               .height = desc->height,
                               .format = format,
                               .filter = filter,
                               .repeat = desc->repeat};
    const Texture texture = desc->samples > 1
                                ? texture_create_multisampled(gpu, &layer, desc->samples)
                                : texture_create(gpu, &layer);
    glFramebufferTexture(GL_FRAMEBUFFER, attachment, texture.id, 0);
    return texture;
}

static bool same_storage(const TargetDesc *a, const TargetDesc *b) {
    return a->width == b->width && a->height == b->height && a->samples == b->samples &&
           a->colour == b->colour && a->depth == b->depth;
}

bool target_reserve(Gpu *gpu, Target *target, const TargetDesc *desc, Error *error) {
    if (target->framebuffer && same_storage(&target->desc, desc)) return true;
    if (desc->width > gpu->limits.picture_side || desc->height > gpu->limits.picture_side)
        return fail(error, ERROR_INPUT,
                    "%dx%d is too large: this driver draws up to %d pixels a side", desc->width,
                    desc->height, gpu->limits.picture_side);

    target_destroy(gpu, target);
    target->desc = *desc;
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glObjectLabel(GL_FRAMEBUFFER, target->framebuffer, -1, desc->label);
    target->colour = attach(gpu, desc, GL_COLOR_ATTACHMENT0, desc->colour, desc->colour_filter);
    target->depth = attach(gpu, desc, GL_DEPTH_ATTACHMENT, desc->depth, desc->depth_filter);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return true;

    target_destroy(gpu, target);
    return fail(error, ERROR_SYSTEM,
                "the driver has no memory for a %dx%d %s: lower the size or render.msaa",
                desc->width, desc->height, desc->label);
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->desc.width, target->desc.height);
}

void target_destroy(Gpu *gpu, Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    texture_destroy(gpu, &target->colour);
    texture_destroy(gpu, &target->depth);
    *target = (Target){0};
}
