# mfma_add_kernel(NAME SOURCE FILE [GPU GPU] [TYPE hsaco|obj|bin] [OUTPUT FILE]
#                 [INCLUDE_DIRECTORIES DIR...] [DEFINES NAME=VALUE...] [OPTIONS FLAG...])
#
# Adds the target NAME, which assembles FILE as part of the default build, and again when it or a file that it
# includes changes. The target's property MFMA_OUTPUT holds the path of the result.

# The function keeps these policies, whatever the caller's are: older ones misread the dependency file.
cmake_policy(VERSION 3.21)

function(mfma_add_kernel name)
  cmake_parse_arguments(PARSE_ARGV 1 kernel "" "SOURCE;GPU;TYPE;OUTPUT" "INCLUDE_DIRECTORIES;DEFINES;OPTIONS")
  if(DEFINED kernel_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "mfma_add_kernel(${name}): unexpected arguments: ${kernel_UNPARSED_ARGUMENTS}")
  elseif(NOT DEFINED kernel_SOURCE)
    message(FATAL_ERROR "mfma_add_kernel(${name}): SOURCE is missing")
  endif()

  if(NOT DEFINED kernel_TYPE)
    set(kernel_TYPE hsaco)
  elseif(NOT kernel_TYPE MATCHES "^(hsaco|obj|bin)$")
    message(FATAL_ERROR "mfma_add_kernel(${name}): TYPE is ${kernel_TYPE}, but must be hsaco, obj or bin")
  endif()
  if(NOT DEFINED kernel_OUTPUT)
    string(REPLACE obj o extension ${kernel_TYPE})
    set(kernel_OUTPUT ${name}.${extension})
  endif()
  cmake_path(ABSOLUTE_PATH kernel_SOURCE NORMALIZE)
  cmake_path(ABSOLUTE_PATH kernel_OUTPUT BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} NORMALIZE)
  cmake_path(GET kernel_OUTPUT PARENT_PATH output_folder)
  file(MAKE_DIRECTORY ${output_folder})

  set(flags -filetype=${kernel_TYPE})
  if(DEFINED kernel_GPU)
    list(APPEND flags -mcpu=${kernel_GPU})
  endif()
  cmake_path(GET kernel_SOURCE PARENT_PATH source_folder)
  foreach(folder IN LISTS source_folder kernel_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    list(APPEND flags -I${folder})
  endforeach()
  list(TRANSFORM kernel_DEFINES PREPEND -defsym=)

  add_custom_command(OUTPUT ${kernel_OUTPUT}
                     COMMAND mfma::mfma-mc ${flags} ${kernel_DEFINES} ${kernel_OPTIONS} -MD -MF ${kernel_OUTPUT}.d
                             -o ${kernel_OUTPUT} ${kernel_SOURCE}
                     DEPENDS ${kernel_SOURCE} mfma::mfma-mc
                     DEPFILE ${kernel_OUTPUT}.d
                     COMMENT "Assembling kernel ${name}"
                     VERBATIM)
  add_custom_target(${name} ALL DEPENDS ${kernel_OUTPUT})
  set_target_properties(${name} PROPERTIES MFMA_OUTPUT ${kernel_OUTPUT})
endfunction()
