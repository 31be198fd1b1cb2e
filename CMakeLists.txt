cmake_minimum_required(VERSION 3.21)

file(STRINGS include/mfma/base.h version REGEX "define MFMA_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(mfma VERSION ${version} LANGUAGES C DESCRIPTION "Assembler and validator for AMD CDNA matrix kernels")

option(MFMA_TESTS "Build the tests, if cmocka and LLVM 22 are installed" ${PROJECT_IS_TOP_LEVEL})
option(MFMA_XCHECK "Build mfma-xcheck, if LLVM 22 is installed" ${PROJECT_IS_TOP_LEVEL})
option(MFMA_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(MFMA_STATIC_TOOLS "In a release build, link the tools statically if the system allows" ON)
option(MFMA_WERROR "Make compiler warnings errors" OFF)
option(MFMA_FUZZ "Build test/fuzz as libFuzzer programs under ASan and UBSan; needs clang" OFF)
set(MFMA_SANITIZE "" CACHE STRING "Sanitizers for all code, such as address,undefined or thread")

find_package(BISON 3.6 REQUIRED)
find_package(FLEX 2.6 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
# Its pkg-config name changed in version 6.
pkg_search_module(MFMA_MSGPACK REQUIRED msgpack-c msgpack)
pkg_check_modules(MFMA_DEPENDENCIES REQUIRED IMPORTED_TARGET yaml-0.1 ${MFMA_MSGPACK_MODULE_NAME} libelf jansson)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(GENERATED ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${GENERATED})
include_directories(include src ${GENERATED})

include(cmake/CompilerFlags.cmake)
include(cmake/Grammars.cmake)
include(cmake/IsaTables.cmake)
include(cmake/Llvm22.cmake)
include(cmake/MfmaKernel.cmake)

# clang-tidy needs the generated headers, but no objects.
add_custom_target(mfma_generated DEPENDS ${generated_sources})

# The tools and the unit tests link this archive, in which every name is within reach.
file(GLOB sources CONFIGURE_DEPENDS src/*/*.c)
add_library(mfma_core STATIC ${sources} ${generated_sources})
add_dependencies(mfma_core mfma_generated)
set_target_properties(mfma_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(mfma_core PUBLIC Threads::Threads m)
target_include_directories(mfma_core SYSTEM PUBLIC ${MFMA_DEPENDENCIES_INCLUDE_DIRS})

# Users link this one, which exports only what include/mfma declares.
add_library(mfma SHARED $<TARGET_OBJECTS:mfma_core>)
add_library(mfma::mfma ALIAS mfma)
set_target_properties(mfma PROPERTIES VERSION ${PROJECT_VERSION}
                                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_include_directories(mfma INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(mfma PRIVATE PkgConfig::MFMA_DEPENDENCIES Threads::Threads m)
target_link_options(mfma PRIVATE ${optimise_across_files})

file(GLOB common_sources CONFIGURE_DEPENDS tools/common/*.c)
add_library(mfma_tool_common STATIC ${common_sources})
target_include_directories(mfma_tool_common PUBLIC tools)
target_link_libraries(mfma_tool_common PUBLIC mfma_core)

macro(add_tool name)
  file(GLOB tool_sources CONFIGURE_DEPENDS tools/${name}/*.c)
  add_executable(${name} ${tool_sources})
  add_executable(mfma::${name} ALIAS ${name})
  target_link_libraries(${name} PRIVATE mfma_tool_common)
  list(APPEND tools ${name})
endmacro()

set(tools "")
foreach(tool mfma-mc mfma-lint mfma-info)
  add_tool(${tool})
  target_link_options(${tool} PRIVATE ${optimise_across_files})
  target_link_libraries(${tool} PRIVATE mfma_core ${tool_libraries})
endforeach()

if(MFMA_XCHECK AND llvm_library)
  add_tool(mfma-xcheck)
  target_include_directories(mfma-xcheck SYSTEM PRIVATE ${llvm_include})
  target_compile_definitions(mfma-xcheck PRIVATE LLVM_MC_PROGRAM="${llvm_bin}/llvm-mc")
  target_link_libraries(mfma-xcheck PRIVATE mfma_core PkgConfig::MFMA_DEPENDENCIES ${llvm_library})
  set_target_properties(mfma-xcheck PROPERTIES INSTALL_RPATH ${llvm_lib})
elseif(MFMA_XCHECK)
  message(STATUS "mfma-xcheck is left out: it needs the library and headers of LLVM 22")
endif()

if(MFMA_INSTALL)
  include(cmake/Install.cmake)
endif()
if(MFMA_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
