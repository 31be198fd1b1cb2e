pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND OR NOT EXISTS "${llvm_bin}/lit" OR NOT TARGET mfma-xcheck)
  # The tools must build without these, but ctest must not pass for having nothing to run.
  message(STATUS "The tests are left out: they need cmocka and LLVM 22; `tools/dev test` sets those up")
  add_test(NAME tests-need-cmocka-and-llvm-22 COMMAND false)
  return()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
link_libraries(mfma_core PkgConfig::MFMA_DEPENDENCIES)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source ${unit_tests})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE PkgConfig::CMOCKA)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

add_executable(library_bench bench/library_bench.c)

file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.c)
foreach(source ${fuzzers})
  cmake_path(GET source STEM name)
  if(MFMA_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=2000)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  # libFuzzer has no C header for its entry point.
  target_compile_options(${name} PRIVATE -Wno-missing-prototypes)
endforeach()

file(GLOB_RECURSE lit_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.s *.txt *.test *.hip)
list(FILTER lit_files EXCLUDE REGEX "Inputs/|CMakeLists")
list(TRANSFORM lit_files REPLACE "/.*" "" OUTPUT_VARIABLE lit_folders)
list(REMOVE_DUPLICATES lit_folders)
foreach(folder ${lit_folders})
  add_test(NAME lit-${folder} COMMAND ${llvm_bin}/lit -sv -Dbuild=${PROJECT_BINARY_DIR} -Dllvm_bin=${llvm_bin}
                                      -Dsanitizers=${MFMA_SANITIZE} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
endforeach()
