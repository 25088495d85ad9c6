package io.github.boids4j.scalar;

/** Totals a school's cells on several threads. Float sums depend on their order, so each cell gets its boids by row. */
interface SharedScatter {
    /** Clears the cells, adds every boid, and merges. */
    void run();

    void free();
}
