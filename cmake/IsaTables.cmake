# Expands the instruction rows into look-up tables at build time, so that start-up does no work.
