#include "gpu/target.h"

static GLuint attach_renderbuffer(Target *target, GLenum attachment, GLenum format) {
    const TargetDesc *desc = &target->desc;
    GLuint id = 0;
    glGenRenderbuffers(1, &id);
    glBindRenderbuffer(GL_RENDERBUFFER, id);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, desc->samples, format, desc->width,
                                     desc->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, id);
    target->renderbuffer_bytes +=
        (size_t)desc->width * (size_t)desc->height * (size_t)desc->samples * texel_bytes(format);
    return id;
}

static Texture attach_texture(Gpu *gpu, const TargetDesc *desc, GLenum attachment, GLenum format,
                              Filter filter) {
    const Texture texture = texture_create(gpu, &(TextureDesc){.label = desc->label,
                                                               .width = desc->width,
                                                               .height = desc->height,
                                                               .format = format,
                                                               .filter = filter,
                                                               .repeat = desc->repeat});
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.id, 0);
    return texture;
}

static void attach_layers(Gpu *gpu, Target *target) {
    const TargetDesc *desc = &target->desc;
    if (desc->samples > 1) {
        if (desc->colour)
            target->renderbuffers[0] =
                attach_renderbuffer(target, GL_COLOR_ATTACHMENT0, desc->colour);
        if (desc->depth)
            target->renderbuffers[1] =
                attach_renderbuffer(target, GL_DEPTH_ATTACHMENT, desc->depth);
        gpu->bytes += target->renderbuffer_bytes;
        return;
    }
    if (desc->colour)
        target->colour =
            attach_texture(gpu, desc, GL_COLOR_ATTACHMENT0, desc->colour, desc->colour_filter);
    if (desc->depth)
        target->depth =
            attach_texture(gpu, desc, GL_DEPTH_ATTACHMENT, desc->depth, desc->depth_filter);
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
    attach_layers(gpu, target);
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
    glDeleteRenderbuffers(2, target->renderbuffers);
    gpu->bytes -= target->renderbuffer_bytes;
    texture_destroy(gpu, &target->colour);
    texture_destroy(gpu, &target->depth);
    *target = (Target){0};
}
