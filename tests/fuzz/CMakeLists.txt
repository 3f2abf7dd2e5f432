# libFuzzer harnesses for the readers. They need clang, libclang-rt-dev and libomp-dev.
# fuzz_scene writes scratch files into the working folder.
#
#   CC=clang cmake -B build-fuzz -DSWARD_FUZZ=ON
#   cmake --build build-fuzz --target fuzz_scene fuzz_map
#   cd build-fuzz && cp -r ../assets/scenes corpus
#   ./fuzz_scene -max_total_time=600 -dict=../tests/fuzz/scene.dict corpus
#   mkdir maps && cp SOME_SMALL_MAPS maps && ./fuzz_map -max_total_time=600 maps
option(SWARD_FUZZ "Build the libFuzzer harnesses (needs Clang)" OFF)
if(NOT SWARD_FUZZ)
  return()
endif()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
foreach(target sward_readers sward_app)
  target_compile_options(${target} PUBLIC -g -UNDEBUG -fsanitize=fuzzer-no-link ${sanitizers})
  target_link_options(${target} PUBLIC ${sanitizers})
endforeach()

foreach(reader scene map)
  add_executable(fuzz_${reader} fuzz_${reader}.c)
  sward_compile(fuzz_${reader})
  target_link_libraries(fuzz_${reader} PRIVATE sward_app)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
