/** The benchmark's `long-tests` section sets this, to run the statistical tests at full size. */
export const IS_LONG_RUN = process.env.LONG_RUN === "1";

/** The quick sample in the test suite, and the full one in the benchmark. */
export const sized = <T>(quick: T, full: T): T => (IS_LONG_RUN ? full : quick);
