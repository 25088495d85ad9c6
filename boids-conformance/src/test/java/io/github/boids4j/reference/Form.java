package io.github.boids4j.reference;

import io.github.boids4j.Axis;
import io.github.boids4j.Geometry;
import java.util.ArrayList;
import java.util.List;

/** Geometry as a plain list of its faces. What is inside comes from counting crossings, and not from its source. */
public final class Form {
    /** No ray in this direction is likely to meet an edge. */
    private static final Wide ASKEW = new Wide(0.3183098861837907, 0.8775825618903728, 0.2718281828459045);

    public final Geometry geometry;

    final List<Facet> faces = new ArrayList<>();
    final Wide middle;
    final double extent;

    private final boolean isClosed;

    /** All its faces must bound one inside, without overlaps, or else none of them. */
    public Form(Geometry geometry, boolean isClosed) {
        this.geometry = geometry;
        this.isClosed = isClosed;
        int n = geometry.getDimensions();
        float[] all = geometry.faces();
        List<Wide> corners = new ArrayList<>();
        for (int at = 0; at < all.length; at += n) {
            corners.add(new Wide(all[at], all[at + 1], n == 3 ? all[at + 2] : 0));
        }
        for (int first = 0; first < corners.size(); first += n) {
            faces.add(new Facet(corners.subList(first, first + n)));
        }
        Wide sum = Wide.ZERO;
        for (Axis axis : corners.isEmpty() ? new Axis[0] : Axis.values()) {
            var range = corners.stream().mapToDouble(corner -> corner.get(axis)).summaryStatistics();
            sum = sum.with(axis, range.getMin() + range.getMax());
        }
        middle = sum.over(2);
        extent = corners.stream().mapToDouble(Wide::largestComponent).max().orElse(0);
    }

    public boolean contains(Vec point) {
        return contains(Wide.of(point));
    }

    boolean contains(Wide point) {
        // Within rounding of a face, the count of crossings could go either way.
        if (faces.stream().anyMatch(face -> face.offset(point).length() <= extent * 0x1p-48)) {
            Vec at = point.rounded();
            return geometry.getDimensions() == 3
                    ? geometry.contains3d(at.x(), at.y(), at.z())
                    : geometry.contains(at.x(), at.y());
        }
        Wide way = geometry.getDimensions() == 3 ? ASKEW : ASKEW.with(Axis.Z, 0);
        long crossings = faces.stream()
                .filter(face -> isClosed && Double.isFinite(face.crossing(point, way)))
                .count();
        return (crossings % 2 == 1) != geometry.isInsideOut();
    }

    /** The least multiple of the way from one point to another at which it crosses a face, or infinity. */
    public double firstCrossing(Vec from, Vec to) {
        Wide way = Wide.of(to).minus(Wide.of(from));
        return faces.stream()
                .mapToDouble(face -> face.crossing(Wide.of(from), way))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    public double distance(Vec point) {
        return faces.stream()
                .mapToDouble(face -> face.offset(Wide.of(point)).length())
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
