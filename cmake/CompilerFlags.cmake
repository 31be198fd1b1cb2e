# Sets the flags for all code, and two lists for the links that ship: optimise_across_files and tool_libraries.
include(CheckCSourceCompiles)
include(CMakePushCheckState)

# Inside another project this holds for our folder alone, so its default build gets fast tools too.
if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
elseif(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O2 -DNDEBUG)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla
                    -Wwrite-strings -Wno-missing-field-initializers $<$<BOOL:${MFMA_WERROR}>:-Werror>)
add_compile_definitions(_GNU_SOURCE)

if(MFMA_FUZZ)
  set(MFMA_SANITIZE address,undefined)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(MFMA_SANITIZE)
  add_compile_options(-fsanitize=${MFMA_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MFMA_SANITIZE})
endif()

set(optimise_across_files "")
set(tool_libraries PkgConfig::MFMA_DEPENDENCIES)
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release" OR MFMA_SANITIZE)
  return()
endif()

# The objects hold machine code too, so the tests link at once and only what ships pays for the optimiser.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-flto -ffat-lto-objects)
  add_link_options(-fno-lto)
  set(optimise_across_files -flto=auto)
endif()

# On a small kernel, loading shared libraries takes longer than the work.
if(MFMA_STATIC_TOOLS)
  cmake_push_check_state(RESET)
  set(CMAKE_REQUIRED_LIBRARIES -static ${MFMA_DEPENDENCIES_STATIC_LDFLAGS} m)
  check_c_source_compiles("int main(void) { return 0; }" MFMA_CAN_LINK_STATICALLY)
  if(MFMA_CAN_LINK_STATICALLY)
    set(tool_libraries ${CMAKE_REQUIRED_LIBRARIES})
  endif()
  cmake_pop_check_state()
endif()
