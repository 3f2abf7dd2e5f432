// Dresses a skeleton as a footballer.
#pragma once
#include "demo/actors/skeleton.h"

// `pixels` is how many a metre spans where the figure stands, and sets the detail.
void mesh_figure(Mesh *mesh, const Actor *figure, const Skeleton *skeleton, float pixels);
