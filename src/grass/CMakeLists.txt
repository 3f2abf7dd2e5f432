file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(sward ${sources} ${sward_base_sources} ${sward_gpu_sources})
sward_embed(sward GRASS_SHADERS shaders grass/* common/*)
sward_library(sward sward)
