// Endless hills, streamed in square pieces round the player.
#pragma once
#include "grass.h"
#include <map>

constexpr double PIECE_SIZE = 64; // metres
constexpr int PIECE_CELLS = 32;   // along a side
constexpr int PIECE_REACH = 4;    // pieces that are loaded each way from the player's

using PieceKey = std::pair<int, int>; // its corner at -X and -Z, in pieces
using Pieces = std::map<PieceKey, SwardGround *>;

PieceKey piece_at(Vec3 place);
Vec3 piece_corner(PieceKey key);
Vec3 on_ground(Vec3 place);

class Lawn;
// Adds the pieces that are near `player`, mown as they were left, and removes those that are far.
void stream_pieces(Sward *sward, Pieces &pieces, const Lawn &lawn, Vec3 player);
