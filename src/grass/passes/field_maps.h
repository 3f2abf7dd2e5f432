// The field on the GPU: each piece's maps, and the textures and points that all pieces share.
#pragma once
#include "gpu/buffer.h"
#include "gpu/texture.h"
#include "grass/field/field.h"

// A piece of ground, and its copy on the GPU.
struct SwardGround {
    Piece piece; // first, so that a Field's pieces are these
    Texture heights, slopes, masks[SWARD_MASK_COUNT];
    Buffer clearance;
    bool clearance_current;
    size_t number; // its place among the field's pieces
};

static inline SwardGround *ground_at(const Field *field, size_t number) {
    return (SwardGround *)field->pieces.list[number];
}

// All but the slopes' texels.
void ground_upload(Gpu *gpu, SwardGround *ground);
void ground_upload_mask(Gpu *gpu, SwardGround *ground, SwardMaskKind kind);
void ground_upload_mask_part(const SwardGround *ground, SwardMaskKind kind, Rect part);
// The pages of some tiles.
void ground_upload_clearance_part(const SwardGround *ground, Rect tiles);
void ground_release(Gpu *gpu, SwardGround *ground);

// Start from zeros.
typedef struct {
    Texture clumps, noise, gusts, fine;
    Texture plain_masks[SWARD_MASK_COUNT]; // for a piece that lacks a mask which another has
    Buffer points;
    Buffer frame_block, ground_blocks; // the second holds GPU_ALIGNMENT bytes for each piece
} FieldMaps;

// Uploads what `built` names, and any clearance that has been made afresh.
void field_maps_update(Gpu *gpu, FieldMaps *maps, const Field *field, Rebuild built);
void field_maps_bind(const FieldMaps *maps);
// All but its clearance, which only the compute passes read.
void field_maps_bind_ground(const FieldMaps *maps, const SwardGround *ground);
void field_maps_destroy(Gpu *gpu, FieldMaps *maps);
