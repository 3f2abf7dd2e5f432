# Everything but main() is a library, so that tests can link it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(sward_app STATIC ${sources})
target_link_libraries(sward_app
  PUBLIC sward_render sward_platform $<TARGET_NAME_IF_EXISTS:sward_ui>)

add_executable(sward main.c)
target_link_libraries(sward PRIVATE sward_app)
target_compile_definitions(sward PRIVATE SWARD_VERSION="${PROJECT_VERSION}")
