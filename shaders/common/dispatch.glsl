// Pairs with gpu_dispatch(), which folds a long dispatch into rows. Include it after the layout.
#ifndef COMMON_DISPATCH
#define COMMON_DISPATCH

uint item_index() {
    return gl_GlobalInvocationID.y * gl_NumWorkGroups.x * gl_WorkGroupSize.x + gl_GlobalInvocationID.x;
}

#endif
