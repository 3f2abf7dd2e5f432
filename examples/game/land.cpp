#include "land.h"
#include "lawn.h"

PieceKey piece_at(Vec3 place) {
    return {int(std::floor(place.x / PIECE_SIZE)), int(std::floor(place.z / PIECE_SIZE))};
}

Vec3 piece_corner(PieceKey key) {
    return {key.first * PIECE_SIZE, 0, key.second * PIECE_SIZE};
}

Vec3 on_ground(Vec3 place) {
    const double x = place.x, z = place.z;
    const double hills = 7 * std::sin(x / 61 + std::sin(z / 83)) * std::sin(z / 47);
    return {x, hills + 0.5 * std::sin(x / 11 + z / 17), z};
}

// Neighbours share the samples along their edge, so there is no seam.
static SwardGround *add_piece(Sward *sward, PieceKey key, const Lawn &lawn) {
    const Vec3 corner = piece_corner(key);
    const double cell = PIECE_SIZE / PIECE_CELLS;
    std::vector<float> heights;
    for (int row = 0; row <= PIECE_CELLS; row++)
        for (int column = 0; column <= PIECE_CELLS; column++)
            heights.push_back(on_ground(corner + Vec3{column * cell, 0, row * cell}).y);

    SwardGroundDesc desc{};
    desc.center[0] = corner.x + PIECE_SIZE / 2;
    desc.center[2] = corner.z + PIECE_SIZE / 2;
    desc.size[0] = desc.size[1] = PIECE_SIZE;
    desc.heights = heights.data();
    desc.columns = desc.rows = PIECE_CELLS + 1;
    lawn.get_masks(key, desc.masks);
    SwardGround *ground = sward_add_ground(sward, &desc);
    check(sward, ground);
    return ground;
}

void stream_pieces(Sward *sward, Pieces &pieces, const Lawn &lawn, Vec3 player) {
    const auto [x, z] = piece_at(player);
    // One more ring is kept than is loaded, so that pacing over an edge costs nothing.
    for (auto piece = pieces.begin(); piece != pieces.end();) {
        const auto [key, ground] = *piece++;
        if (std::max(std::abs(key.first - x), std::abs(key.second - z)) > PIECE_REACH + 1) {
            sward_remove_ground(sward, ground);
            pieces.erase(key);
        }
    }
    for (int row = z - PIECE_REACH; row <= z + PIECE_REACH; row++)
        for (int column = x - PIECE_REACH; column <= x + PIECE_REACH; column++)
            if (const PieceKey key{column, row}; !pieces.count(key))
                pieces[key] = add_piece(sward, key, lawn);
}
