package io.github.boids4j.internal.solid;

import static java.util.Objects.requireNonNull;

import io.github.boids4j.internal.shape.Box;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** A balanced tree of boxes whose leaves come, go and move. It reuses its inner nodes, so moving allocates nothing. */
final class BoxTree {
    /** A leaf, or an inner node with two children. */
    static class Node extends Box {
        @Nullable
        Node parent, left, right;

        int height;

        Node() {}
    }

    /** The most by which two sides differ in height. With less, balancing would join boxes that lie far apart. */
    private static final int SLACK = 4;

    @Nullable
    Node root;

    private final ArrayDeque<Node> spare = new ArrayDeque<>();
    private final Box before = new Box();

    /** Adds a leaf, or finds a new place for one whose box has changed. */
    void place(Node leaf) {
        if (leaf.parent != null && leaf.parent.contains(leaf)) {
            return;
        }
        remove(leaf);
        Node sibling = root;
        if (sibling == null) {
            root = leaf;
            return;
        }
        while (sibling.left != null && sibling.right != null) {
            double preference = cost(sibling.right, leaf) - cost(sibling.left, leaf);
            preference = preference == 0 ? offset(sibling.right, leaf) - offset(sibling.left, leaf) : preference;
            sibling = preference >= 0 ? sibling.left : sibling.right;
        }
        Node fork = spare.isEmpty() ? new Node() : spare.pop();
        replace(sibling, fork);
        adopt(fork, sibling, leaf);
        mend(fork.parent);
    }

    void remove(Node leaf) {
        Node fork = leaf.parent;
        if (fork != null) {
            Node sibling = requireNonNull(leaf.equals(fork.left) ? fork.right : fork.left);
            replace(fork, sibling);
            mend(sibling.parent);
            leaf.parent = fork.parent = fork.left = fork.right = null;
            spare.push(fork);
        } else if (leaf.equals(root)) {
            root = null;
        }
    }

    /** How much longer the sides of the boxes get, at least, if the leaf goes below a node. */
    private static double cost(Node node, Node leaf) {
        return girth(node, leaf) - (node.left == null ? 0 : girth(node, node) - girth(leaf, leaf));
    }

    /** The sum of the sides of the box round two others. */
    private static double girth(Box a, Box b) {
        return Math.max(a.maxX, b.maxX)
                - Math.min(a.minX, b.minX)
                + (Math.max(a.maxY, b.maxY) - Math.min(a.minY, b.minY))
                + (Math.max(a.maxZ, b.maxZ) - Math.min(a.minZ, b.minZ));
    }

    /** Grows with the distance between two boxes' middles. */
    private static double offset(Box a, Box b) {
        return Math.abs(a.minX + a.maxX - (b.minX + b.maxX))
                + Math.abs(a.minY + a.maxY - (b.minY + b.maxY))
                + Math.abs(a.minZ + a.maxZ - (b.minZ + b.maxZ));
    }

    /** Fits the boxes from a node up, as far as they change. */
    private void mend(@Nullable Node start) {
        for (Node node = start; node != null; node = node.parent) {
            Node left = requireNonNull(node.left), right = requireNonNull(node.right);
            int height = node.height;
            before.set(node);
            Node tall = left.height > right.height ? left : right, low = tall.equals(left) ? right : left;
            if (!lift(node, tall, low) && !lift(node, low, tall)) {
                adopt(node, left, right);
            }
            if (node.height == height && node.contains(before) && before.contains(node)) {
                return;
            }
        }
    }

    /** Swaps a child of one side with the other side, if the first has grown too tall or its box would shrink. */
    private static boolean lift(Node node, Node side, Node otherSide) {
        Node one = side.left, other = side.right;
        if (one == null || other == null) {
            return false;
        }
        boolean isTooTall = side.height > otherSide.height + SLACK;
        boolean liftsOne = (isTooTall && one.height != other.height)
                ? one.height > other.height
                : girth(other, otherSide) < girth(one, otherSide);
        Node lifted = liftsOne ? one : other, kept = liftsOne ? other : one;
        boolean staysBalanced = Math.abs(kept.height - otherSide.height) <= SLACK
                && Math.max(kept.height, otherSide.height) < lifted.height + SLACK;
        if (!isTooTall && !(staysBalanced && girth(kept, otherSide) < girth(side, side))) {
            return false;
        }
        adopt(side, kept, otherSide);
        adopt(node, side, lifted);
        return true;
    }

    private static void adopt(Node fork, Node left, Node right) {
        fork.left = left;
        fork.right = right;
        left.parent = fork;
        right.parent = fork;
        fork.height = 1 + Math.max(left.height, right.height);
        fork.set(left);
        fork.add(right);
    }

    private void replace(Node old, Node node) {
        Node parent = old.parent;
        node.parent = parent;
        if (parent == null) {
            root = node;
        } else if (old.equals(parent.left)) {
            parent.left = node;
        } else {
            parent.right = node;
        }
    }
}
