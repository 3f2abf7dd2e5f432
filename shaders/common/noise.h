// Features across the noise texture: in its red channel, and in each other.
#ifndef COMMON_NOISE_H
#define COMMON_NOISE_H
#define NOISE_BROAD_FEATURES 16
#define NOISE_FINE_FEATURES 64
#endif
