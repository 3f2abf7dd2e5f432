// A broadleaf tree.
#pragma once
#include "scene/prop_site.h"

void build_tree(Site *site);
