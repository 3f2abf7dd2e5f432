// A broadleaf tree.
#pragma once
#include "demo/props/prop_site.h"

void build_tree(Site *site);
