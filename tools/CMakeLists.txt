# `cmake --build build --target settings_doc` brings docs/settings.md up to date with the table.
add_executable(write_settings_doc EXCLUDE_FROM_ALL settings_doc.c)
sward_compile(write_settings_doc)
target_link_libraries(write_settings_doc PRIVATE sward_readers)
add_custom_target(settings_doc COMMAND write_settings_doc ${PROJECT_SOURCE_DIR}/docs/settings.md)

foreach(tool time_library time_reload)
  add_executable(${tool} EXCLUDE_FROM_ALL ${tool}.c)
  sward_compile(${tool})
  target_link_libraries(${tool} PRIVATE sward_app)
endforeach()
