add_library(sward_options INTERFACE)
target_include_directories(sward_options INTERFACE
  ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders)
target_compile_options(sward_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wvla -fno-math-errno
  $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
  $<$<BOOL:${SWARD_WERROR}>:-Werror>)
target_link_libraries(sward_options INTERFACE m)

# Makes the library sward_NAME from the C files of this folder. The other arguments are what it links.
function(sward_layer name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_library(sward_${name} STATIC ${sources})
  target_link_libraries(sward_${name} PUBLIC sward_options ${ARGN})
endfunction()
