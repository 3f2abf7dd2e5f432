// Adding, removing and rewriting pieces of ground.
#include "grass/field/slopes.h"
#include "grass/instance.h"

static const double SMALLEST_PIECE = 0.01, LARGEST_PIECE = 65536; // metres along a side
static const float HIGHEST = 1e6f;                                // metres from a piece's centre
static const double TOUCHING = 0.01; // metres of overlap that are put down to rounding

static bool check_grid(Sward *sward, const char *what, int columns, int rows, int fewest) {
    const int most = clamp_int(sward->gpu.limits.picture_side, 1, MASK_MAX_SIDE);
    return (columns >= fewest && rows >= fewest && columns <= most && rows <= most) ||
           refuse_call(sward, "%s: it is %dx%d; each side must be from %d to %d", what, columns,
                       rows, fewest, most);
}

static bool check_mask(Sward *sward, const SwardMask *mask) {
    if (!mask->texels)
        return (mask->columns == 0 && mask->rows == 0) ||
               refuse_call(sward, "mask: it has a size but no texels");
    const bool on_edges = mask->span[0] == 0 && mask->span[1] == 0;
    if (!on_edges && !(mask->span[0] >= SMALLEST_PIECE && mask->span[1] >= SMALLEST_PIECE &&
                       floats_within(mask->span, 2, HIGHEST)))
        return refuse_call(sward, "mask.span: give two lengths in metres, or two zeros");
    return check_grid(sward, "mask", mask->columns, mask->rows, 1);
}

static bool check_heights(Sward *sward, const float *heights, int columns, int rows, int stride) {
    for (int row = 0; row < rows; row++)
        if (!floats_within(heights + (size_t)row * (size_t)stride, (size_t)columns, HIGHEST))
            return refuse_call(sward, "heights: row %d holds a NaN, or a height beyond %g km", row,
                               HIGHEST / 1000);
    return true;
}

// Below 0 it is the gap between them.
static double overlap(const Piece *piece, const SwardGroundDesc *desc, int axis) {
    return (piece->size[axis] + desc->size[axis]) / 2 -
           fabs(piece->centre[2 * axis] - desc->center[2 * axis]);
}

static bool check_desc(Sward *sward, const SwardGroundDesc *desc) {
    if (!sward || !desc) return refuse_call(sward, "sward_add_ground: the description is NULL");
    if (!doubles_within(desc->size, 2, LARGEST_PIECE) || desc->size[0] < SMALLEST_PIECE ||
        desc->size[1] < SMALLEST_PIECE)
        return refuse_call(sward, "ground.size: it is %g by %g m; each side must be from %g to %g",
                           desc->size[0], desc->size[1], SMALLEST_PIECE, LARGEST_PIECE);
    if (!doubles_within(desc->center, 3, WORLD_REACH))
        return refuse_call(sward, "ground.center: it is not within %g km of the origin",
                           WORLD_REACH / 1000);
    if (!desc->heights && (desc->columns || desc->rows))
        return refuse_call(sward, "ground.heights: it is NULL, but columns and rows are set");
    if (desc->heights &&
        !(check_grid(sward, "ground.heights", desc->columns, desc->rows, 2) &&
          check_heights(sward, desc->heights, desc->columns, desc->rows, desc->columns)))
        return false;
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        if (!check_mask(sward, &desc->masks[kind])) return false;
    for (size_t i = 0; i < sward->field.pieces.count; i++) {
        const Piece *piece = sward->field.pieces.list[i];
        if (overlap(piece, desc, 0) > TOUCHING && overlap(piece, desc, 1) > TOUCHING)
            return refuse_call(sward, "ground: it overlaps the piece that is centred on X %g, Z %g",
                               piece->centre[0], piece->centre[2]);
    }
    return true;
}

static bool check_ground(Sward *sward, const SwardGround *ground) {
    for (size_t i = 0; sward && i < sward->field.pieces.count; i++)
        if (ground_at(&sward->field, i) == ground) return true;
    return refuse_call(sward, "the ground is NULL, removed, or another Sward's");
}

// After the heights in an area of one piece have come, changed or gone: brings up to date the
// slopes, on that piece and its neighbours, and the tiles on them.
static void follow_heights(Sward *sward, const Piece *changed, Area area) {
    const Field *field = &sward->field;
    for (size_t i = 0; i < field->pieces.count; i++) {
        SwardGround *ground = ground_at(field, i);
        Piece *piece = &ground->piece;
        const vec3s shift = local_from_world(changed->centre, piece->centre);
        const vec2s by = {{shift.x, shift.z}};
        const Area here = {glms_vec2_add(area.from, by), glms_vec2_add(area.to, by)};
        const Rect texels = slopes_bake(piece, &field->pieces, here, sward->jobs);
        if (rect_is_empty(texels)) continue;
        texture_write(&ground->slopes, 0, texels, piece->slopes.pixels);
        // A texel of the slopes is at most two reaches wide, and filtering spreads it by as much
        // again.
        if (piece->planted)
            tile_tree_update(piece, &sward->style.grass,
                             area_grown(here, glms_vec2_scale(slopes_reach(piece), 5)),
                             sward->jobs);
    }
    note_change(sward);
}

static Area whole_of(const Piece *piece) {
    return area_grown((Area){0}, glms_vec2_scale(piece->ground.size, 0.5f));
}

SwardGround *sward_add_ground(Sward *sward, const SwardGroundDesc *desc) {
    if (!check_desc(sward, desc)) return NULL;
    Heap *heap = &sward->heap;
    Pieces *pieces = &sward->field.pieces;
    Error error = {0};
    SwardGround *ground =
        heap_grow(heap, &pieces->list, &pieces->capacity, pieces->count + 1, sizeof(Piece *))
            ? heap_take(heap, 1, sizeof *ground)
            : NULL;
    if (!ground) {
        finish_call(sward, &error);
        return NULL;
    }
    ground->number = pieces->count;
    pieces->list[pieces->count++] = &ground->piece;
    piece_create(heap, &ground->piece, desc, sward->jobs);
    if (!heap->exhausted) {
        const GlState state = gl_borrow(BORROW_TO_UPLOAD);
        ground_upload(&sward->gpu, ground);
        follow_heights(sward, &ground->piece, whole_of(&ground->piece));
        gpu_check_memory(&sward->gpu, &error);
        gl_give_back(&state);
    }
    if (finish_call(sward, &error)) return ground;
    sward_remove_ground(sward, ground);
    return NULL;
}

void free_ground(Sward *sward, SwardGround *ground) {
    ground_release(&sward->gpu, ground);
    piece_destroy(&sward->heap, &ground->piece);
    heap_give_back(&sward->heap, ground);
}

void sward_remove_ground(Sward *sward, SwardGround *ground) {
    if (!ground || !check_ground(sward, ground)) return;
    Pieces *pieces = &sward->field.pieces;
    pieces->list[ground->number] = pieces->list[--pieces->count];
    ground_at(&sward->field, ground->number)->number = ground->number;
    const GlState state = gl_borrow(BORROW_TO_UPLOAD);
    follow_heights(sward, &ground->piece, whole_of(&ground->piece));
    gl_give_back(&state);
    free_ground(sward, ground);
}

static bool check_region(Sward *sward, SwardRegion *region, const void *data, int columns,
                         int rows) {
    if (!data) return refuse_call(sward, "region: its data is NULL");
    if (region->column < 0 || region->row < 0 || region->columns < 1 || region->rows < 1 ||
        region->columns > columns - region->column || region->rows > rows - region->row)
        return refuse_call(
            sward, "region: %dx%d at column %d, row %d is empty, or not within the map's %dx%d",
            region->columns, region->rows, region->column, region->row, columns, rows);
    if (region->stride == 0) region->stride = region->columns;
    return region->stride >= region->columns ||
           refuse_call(sward, "region.stride: it is less than the region's columns");
}

static Rect rect_of(SwardRegion region) {
    return (Rect){region.column, region.row, region.column + region.columns,
                  region.row + region.rows};
}

static void replant(Sward *sward, SwardGround *ground) {
    ground->piece.planted = ground->clearance_current = false;
    note_change(sward);
}

// Where a triangle meets the ground goes by the heights under its corners, so a change there tells
// on the whole of it.
static Area with_triangles_on(const Solids *solids, Area area) {
    Area all = area;
    for (size_t i = 0; i < 3 * solids->triangle_count; i++) {
        const vec3s at = solids->corners[i], *triangle = &solids->corners[i - i % 3];
        if (at.x < area.from.x || at.x > area.to.x || at.z < area.from.y || at.z > area.to.y)
            continue;
        for (const vec3s *corner = triangle; corner < triangle + 3; corner++) {
            const vec2s place = {{corner->x, corner->z}};
            all = (Area){glms_vec2_minv(all.from, place), glms_vec2_maxv(all.to, place)};
        }
    }
    return all;
}

static void follow_solids(Sward *sward, SwardGround *ground, Area area) {
    Piece *piece = &ground->piece;
    if (!piece->planted) return;
    area = area_grown(with_triangles_on(&piece->solids, area), piece->tiles.leaf_size);
    const Rect tiles = quadtree_leaves(&piece->tiles, area.from, area.to);
    const Site site = tile_tree_site(piece, &sward->style);
    if (!clearance_update(&sward->heap, &piece->clearance, &site, tiles))
        replant(sward, ground);
    else if (ground->clearance_current)
        ground_upload_clearance_part(ground, tiles);
}

bool sward_write_heights(Sward *sward, SwardGround *ground, SwardRegion region,
                         const float *heights) {
    if (!check_ground(sward, ground)) return false;
    Piece *piece = &ground->piece;
    if (!check_region(sward, &region, heights, piece->ground.columns, piece->ground.rows) ||
        !check_heights(sward, heights, region.columns, region.rows, region.stride))
        return false;
    const Area area =
        piece_write_heights(piece, rect_of(region), heights, region.stride, sward->jobs);
    const GlState state = gl_borrow(BORROW_TO_UPLOAD);
    texture_write(&ground->heights, 0, rect_of(region), piece->ground.heights);
    follow_heights(sward, piece, area);
    follow_solids(sward, ground, area);
    gl_give_back(&state);
    return finish_call(sward, &(Error){0});
}

static bool check_kind(Sward *sward, SwardMaskKind kind) {
    return (unsigned)kind < SWARD_MASK_COUNT ||
           refuse_call(sward, "%d is no SwardMaskKind", (int)kind);
}

bool sward_write_mask(Sward *sward, SwardGround *ground, SwardMaskKind kind, SwardRegion region,
                      const uint8_t *texels) {
    if (!check_ground(sward, ground) || !check_kind(sward, kind)) return false;
    Piece *piece = &ground->piece;
    const Image *image = piece->masks[kind].levels;
    if (!image->pixels)
        return refuse_call(
            sward, "sward_write_mask: the ground has no such mask; add it with sward_set_mask()");
    if (!check_region(sward, &region, texels, image->width, image->height)) return false;
    const Area area =
        piece_write_mask(piece, kind, rect_of(region), texels, region.stride, sward->jobs);
    if (piece->planted && (kind == SWARD_DENSITY || kind == SWARD_HEIGHT))
        tile_tree_update(piece, &sward->style.grass, area, sward->jobs);
    const GlState state = gl_borrow(BORROW_TO_UPLOAD);
    ground_upload_mask_part(ground, kind, rect_of(region));
    gl_give_back(&state);
    note_change(sward);
    return true;
}

bool sward_set_mask(Sward *sward, SwardGround *ground, SwardMaskKind kind, const SwardMask *mask) {
    static const SwardMask NONE = {0};
    if (!mask) mask = &NONE;
    if (!check_ground(sward, ground) || !check_kind(sward, kind) || !check_mask(sward, mask))
        return false;
    Error error = {0};
    piece_set_mask(&sward->heap, &ground->piece, kind, mask, sward->jobs);
    if (!ground->piece.planted) replant(sward, ground);
    if (!mask->texels) sward->lasting_features = 0;
    const GlState state = gl_borrow(BORROW_TO_UPLOAD);
    ground_upload_mask(&sward->gpu, ground, kind);
    if (!gpu_check_memory(&sward->gpu, &error)) { // it goes without
        piece_set_mask(&sward->heap, &ground->piece, kind, &NONE, sward->jobs);
        ground_upload_mask(&sward->gpu, ground, kind);
    }
    gl_give_back(&state);
    note_change(sward);
    return finish_call(sward, &error);
}

bool sward_set_solids(Sward *sward, SwardGround *ground, const float *corners,
                      size_t triangle_count) {
    if (!check_ground(sward, ground)) return false;
    if (triangle_count > 0 && (!corners || !floats_within(corners, 9 * triangle_count, HIGHEST)))
        return refuse_call(sward, "sward_set_solids: the corners are NULL, hold a NaN, or are not "
                                  "from the piece's centre");
    vec3s *copy = heap_copy(&sward->heap, corners, triangle_count, 3 * sizeof *copy);
    if (copy) {
        heap_give_back(&sward->heap, ground->piece.solids.corners);
        ground->piece.solids = (Solids){copy, triangle_count};
        replant(sward, ground);
    }
    return finish_call(sward, &(Error){0});
}

bool sward_bind_ground(Sward *sward, const SwardGround *ground) {
    if (!check_ground(sward, ground)) return false;
    Error error = {0};
    if (plan_view(sward, &error)) {
        const GlState state = gl_borrow(BORROW_TO_BIND);
        bind_field(sward);
        field_maps_bind_ground(&sward->maps, ground);
        gl_give_back(&state);
    }
    return finish_call(sward, &error);
}

unsigned sward_heights_texture(const SwardGround *ground) {
    return ground ? ground->heights.id : 0;
}
