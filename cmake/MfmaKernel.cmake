# Adds kernels to a build.
