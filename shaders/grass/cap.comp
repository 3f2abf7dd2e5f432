// Finds the furthest cap_distance at which the counted blades fit under grass.max_blades.
#include "grass/lib/cap.glsl"

const int THREADS = CAP_GROUP_SIZE, RUN = CAP_BINS / THREADS;
layout(local_size_x = CAP_GROUP_SIZE) in;

layout(location = UNIFORM_MOST_BLADES) uniform uint most_blades;

shared uint run_totals[THREADS];

void main() {
    int thread = int(gl_LocalInvocationIndex), first = thread * RUN;
    uint own = 0u;
    for (int bin = first; bin < first + RUN; bin++) own += histogram[bin];
    run_totals[thread] = own;
    memoryBarrierShared();
    barrier();

    uint kept = 0u, total = 0u;
    for (int other = 0; other < THREADS; other++) {
        kept += other < thread ? run_totals[other] : 0u;
        total += run_totals[other];
    }
    if (thread == 0 && total <= most_blades) histogram[CAP_DISTANCE] = floatBitsToUint(frame.detail.cap_distance);
    if (kept > most_blades || kept + own <= most_blades) return;

    // The count passes the cap within this thread's run.
    int bin = first;
    for (; kept + histogram[bin] <= most_blades; bin++) kept += histogram[bin];
    histogram[CAP_DISTANCE] = floatBitsToUint(min(distance_before_bin(bin), frame.detail.cap_distance));
    histogram[CAP_THINNED] = total - kept;
}
