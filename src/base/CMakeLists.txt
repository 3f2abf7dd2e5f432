# The operating system's side of base/file_system.h, kept apart from the rest of the platform layer
# so that reading a file does not pull in a window.
add_library(sward_file_system STATIC
  ../platform/files_$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c)
target_link_libraries(sward_file_system PRIVATE sward_options)

sward_layer(base sward_embedded sward_file_system)
