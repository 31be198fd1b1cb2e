# find_package(mfma) gives the library mfma::mfma, the tools mfma::mfma-mc, mfma::mfma-lint and mfma::mfma-info,
# and the function mfma_add_kernel.
include(${CMAKE_CURRENT_LIST_DIR}/mfma-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/MfmaKernel.cmake)
