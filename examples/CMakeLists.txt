# Links the grass and a headless context: no window, scene file or demo scene is involved.
add_executable(sward_embed_example embed.c)
target_link_libraries(sward_embed_example PRIVATE sward_app)
