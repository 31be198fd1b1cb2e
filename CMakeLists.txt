cmake_minimum_required(VERSION 3.21)
project(mfma VERSION 0.1.0 LANGUAGES C DESCRIPTION "Assembler and validator for AMD CDNA matrix kernels")

option(MFMA_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(MFMA_WERROR "Make compiler warnings errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(GENERATED ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${GENERATED})

add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla
                    -Wwrite-strings -Wno-missing-field-initializers $<$<BOOL:${MFMA_WERROR}>:-Werror>)
add_compile_definitions(_GNU_SOURCE)
include_directories(include src ${GENERATED})

find_package(BISON 3.6 REQUIRED)
find_package(FLEX 2.6 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET yaml-0.1 msgpack libelf jansson)

# Each grammar/NAME.l gives NAME.lex.c and NAME.lex.h; each NAME.y gives NAME.tab.c and NAME.tab.h.
file(GLOB scanners CONFIGURE_DEPENDS grammar/*.l)
foreach(scanner ${scanners})
  cmake_path(GET scanner STEM name)
  flex_target(${name}_scanner ${scanner} ${GENERATED}/${name}.lex.c DEFINES_FILE ${GENERATED}/${name}.lex.h)
  list(APPEND generated_sources ${FLEX_${name}_scanner_OUTPUTS})
endforeach()
file(GLOB parsers CONFIGURE_DEPENDS grammar/*.y)
foreach(parser ${parsers})
  cmake_path(GET parser STEM name)
  bison_target(${name}_parser ${parser} ${GENERATED}/${name}.tab.c DEFINES_FILE ${GENERATED}/${name}.tab.h
               COMPILE_FLAGS "-Wall -Werror")
  list(APPEND generated_sources ${BISON_${name}_parser_OUTPUTS})
endforeach()

include(cmake/IsaTables.cmake)

file(GLOB sources CONFIGURE_DEPENDS src/*/*.c)
add_library(mfma_core STATIC ${sources} ${generated_sources})
target_link_libraries(mfma_core PUBLIC PkgConfig::LIBRARIES Threads::Threads m)

file(GLOB common_sources CONFIGURE_DEPENDS tools/common/*.c)
foreach(tool mfma-mc mfma-lint mfma-info)
  file(GLOB tool_sources CONFIGURE_DEPENDS tools/${tool}/*.c)
  if(tool_sources)
    add_executable(${tool} ${tool_sources} ${common_sources})
    target_include_directories(${tool} PRIVATE tools)
    target_link_libraries(${tool} PRIVATE mfma_core)
  endif()
endforeach()

if(MFMA_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
