#include "demo/render/terrain.h"

#include "demo/shared/bindings.h"

TerrainPass terrain_create(Gpu *gpu) {
    TerrainPass pass = {.grid = grid_create(gpu, CHUNK_GRID, CHUNK_GRID, GL_INT)};
    for (int kind = 0; kind < GROUND_KINDS; kind++)
        pass.programs[kind] = program_declare(
            gpu, &(ProgramDesc){.vertex = "demo/terrain.vert",
                                .fragment = "demo/terrain.frag",
                                .variant = kind,
                                .needs = kind == GROUND_VEILED ? WITH_EVEN_GRASS : 0,
                                .unless = kind == GROUND_SLIVER ? WITH_FINE_MAPS : 0});
    return pass;
}

void terrain_destroy(Gpu *gpu, TerrainPass *pass) {
    grid_destroy(gpu, &pass->grid);
    texture_destroy(gpu, &pass->levels);
    chunk_selection_destroy(&pass->selection);
    for (int kind = 0; kind < GROUND_KINDS; kind++)
        buffer_destroy(gpu, &pass->chunks[kind]);
}

void terrain_update(Gpu *gpu, TerrainPass *pass, const TerrainChunks *chunks, Rebuild rebuilt) {
    if (!(rebuilt & REBUILD_TERRAIN)) return;
    texture_destroy(gpu, &pass->levels);
    pass->levels = texture_create(gpu, &(TextureDesc){.label = "terrain levels",
                                                      .width = chunks->tree.side,
                                                      .height = chunks->tree.side,
                                                      .format = GL_R8UI});
}

static void drop_hidden(ChunkList *list, const TerrainChunks *chunks, Sward *sward, vec3s origin) {
    const size_t before = list->count;
    list->count = 0;
    for (size_t i = 0; i < before; i++) {
        const Chunk chunk = list->chunks[i];
        Box box;
        quadtree_box(&chunks->tree, (Node){chunk.level, chunk.x, chunk.z}, &box);
        box = box_moved(box, glms_vec3_negate(origin));
        if (!sward_is_hidden(sward, box.low.raw, box.high.raw)) list->chunks[list->count++] = chunk;
    }
}

void terrain_select(TerrainPass *pass, const TerrainChunks *chunks, const View *view, Sward *sward,
                    vec3s origin, float shadow_distance) {
    const SwardReach reach = sward_reach(sward);
    ChunkSelection *selection = &pass->selection;
    terrain_chunks_select(chunks, view, reach.blades, glm_max(reach.far_field, shadow_distance),
                          selection);
    drop_hidden(&selection->near, chunks, sward, origin);
    drop_hidden(&selection->far, chunks, sward, origin);
    drop_hidden(&selection->slivers, chunks, sward, origin);
    texture_write_level(&pass->levels, 0, selection->levels);
    texture_bind(&pass->levels, UNIT_TERRAIN_LEVELS);
}

static void draw_chunks(Gpu *gpu, TerrainPass *pass, int kind, const ChunkList *list) {
    if (list->count == 0) return;
    program_use(pass->programs[kind]);
    grid_bind(gpu, &pass->grid, &pass->chunks[kind], list->chunks, list->count);
    grid_draw(&pass->grid, 0, CHUNK_GRID - 1, list->count);
}

void terrain_draw(Gpu *gpu, TerrainPass *pass, unsigned features) {
    const ChunkSelection *selection = &pass->selection;
    glEnable(GL_CULL_FACE);
    if (features & WITH_EVEN_GRASS) {
        glEnable(GL_CLIP_DISTANCE0);
        draw_chunks(gpu, pass, GROUND_VEILED, &selection->near);
    }
    draw_chunks(gpu, pass, GROUND_OPEN, &selection->near);
    glDisable(GL_CLIP_DISTANCE0);
    draw_chunks(gpu, pass, GROUND_FAR, &selection->far);
    draw_chunks(gpu, pass, features & WITH_FINE_MAPS ? GROUND_FAR : GROUND_SLIVER,
                &selection->slivers);
    glDisable(GL_CULL_FACE);
}
