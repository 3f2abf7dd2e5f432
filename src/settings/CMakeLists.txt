pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
sward_layer(settings sward_io PkgConfig::INIH)

# `cmake --build build --target settings_doc` brings docs/settings.md up to date with the table.
add_executable(write_settings_doc EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/settings_doc.c)
target_link_libraries(write_settings_doc PRIVATE sward_settings)
add_custom_target(settings_doc COMMAND write_settings_doc ${PROJECT_SOURCE_DIR}/docs/settings.md)
