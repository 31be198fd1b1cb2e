# What `cmake --install` and CPack deliver. No installed file names the prefix, so a tree can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS mfma ${tools} EXPORT mfma-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/mfma TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mfma)
write_basic_package_version_file(mfma-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT mfma-targets NAMESPACE mfma:: DESTINATION ${package_folder})
install(FILES cmake/mfma-config.cmake cmake/MfmaKernel.cmake ${PROJECT_BINARY_DIR}/mfma-config-version.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH libdir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH includedir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "[^/]+" ".." prefix_from_pkgconfig ${libdir_from_prefix}/pkgconfig)
configure_file(cmake/mfma.pc.in mfma.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mfma.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN man EXCLUDE)

file(STRINGS src/isa/target.h gpus REGEX "PROCESSOR_COUNT } processor")
string(REGEX MATCHALL "GFX[0-9A-Z]+" gpus "${gpus}")
string(TOLOWER "${gpus}" gpus)
list(JOIN gpus " " gpus)

function(install_completion tool shell file folder)
  set(script ${PROJECT_SOURCE_DIR}/cmake/completions.awk)
  set(output ${GENERATED}/${file})
  add_custom_command(OUTPUT ${output}
                     COMMAND $<TARGET_FILE:${tool}> --help
                             | awk -v tool=${tool} -v shell=${shell} -v gpus=${gpus} -f ${script} > ${output}
                     DEPENDS ${tool} ${script}
                     VERBATIM)
  target_sources(mfma_completions PRIVATE ${output})
  install(FILES ${output} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder})
endfunction()

add_custom_target(mfma_completions ALL)
foreach(tool ${tools})
  install(FILES docs/man/${tool}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install_completion(${tool} bash ${tool}.bash bash-completion/completions)
  install_completion(${tool} zsh _${tool} zsh/site-functions)
  install_completion(${tool} fish ${tool}.fish fish/vendor_completions.d)
endforeach()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME mfma-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The mfma maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Assembles, disassembles, lints and explains code for gfx908, gfx90a, gfx942
and gfx950. Only mfma-xcheck needs LLVM.")
# Listed by hand, since dpkg-shlibdeps would make mfma-xcheck's LLVM a dependency of the whole package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.36), libelf1, libjansson4, libmsgpackc2 | libmsgpack-c2, libyaml-0-2")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "llvm-22")
include(CPack)
