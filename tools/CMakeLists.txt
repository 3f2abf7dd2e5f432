# `cmake --build build --target tuft_textures` paints assets/textures/ again.
set(textures ${PROJECT_SOURCE_DIR}/assets/textures)
add_executable(paint_tuft paint_tuft.c)
target_link_libraries(paint_tuft PRIVATE sward_app)
add_custom_target(tuft_textures COMMAND paint_tuft ${textures})
add_test(NAME tools/tuft_textures COMMAND paint_tuft ${textures} --check)
