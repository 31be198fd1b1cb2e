# A project that builds a kernel with mfma, and a program that uses the library.
# It takes an installed mfma, or with -DMFMA_URL=... fetches and builds one.
cmake_minimum_required(VERSION 3.21)
project(my_kernels LANGUAGES C)

if(MFMA_URL)
  include(FetchContent)
  FetchContent_Declare(mfma GIT_REPOSITORY ${MFMA_URL} GIT_TAG main)
  FetchContent_MakeAvailable(mfma)
else()
  find_package(mfma 0.1 REQUIRED)
endif()

mfma_add_kernel(square SOURCE square.s GPU gfx942 DEFINES REPEATS=2 OPTIONS -Werror)

add_executable(encode encode.c)
target_link_libraries(encode PRIVATE mfma::mfma)

enable_testing()
add_test(NAME lint-square COMMAND mfma::mfma-lint -Wpedantic $<TARGET_PROPERTY:square,MFMA_OUTPUT>)
