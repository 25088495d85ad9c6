package io.github.boids4j.engine.steering;

import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.solid.Probe;

/** A worker's means of measuring the nearest surface. */
final class Lookout {
    final Probe probe;
    final double[] point = new double[3];

    /** The result: a normal, and then a gap. */
    final float[] plane = new float[4];

    /** Scratch for a {@link SurfaceCache}: some of a tile's boids, and where their cells are. */
    final int[] boids = new int[Tile.SIZE], places = new int[Tile.SIZE];

    Lookout(Space space) {
        probe = new Probe(space);
    }

    /** With no surface in range the normal is 0 and the gap is the range, and inside a solid both are 0. */
    void measure(float x, float y, float z, float range) {
        point[0] = x;
        point[1] = y;
        point[2] = z;
        boolean isFound = probe.nearest(point, range), isOutside = isFound && probe.gap > 0;
        for (int axis = 0; axis < 3; axis++) {
            plane[axis] = isOutside ? (float) probe.normal[axis] : 0;
        }
        plane[3] = isOutside ? (float) probe.gap : isFound ? 0 : range;
    }

    void copyTo(float[][] planes, int i) {
        for (int part = 0; part < 4; part++) {
            planes[part][i] = plane[part];
        }
    }
}
