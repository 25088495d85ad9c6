package io.github.boids4j.internal.solid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoxTreeTest {
    private final BoxTree tree = new BoxTree();
    private final Random random = new Random(1);
    private final List<BoxTree.Node> leaves =
            Stream.generate(BoxTree.Node::new).limit(10_000).toList();

    @Test
    void aPointIsInFewBoxesHoweverTheLeavesHaveJumpedAbout() {
        for (int jump = 0; jump < 5 * leaves.size(); jump++) {
            put(leaves.get(jump % leaves.size()), random.nextDouble(10_000), random.nextDouble(10_000), 32);
        }
        int boxes = 0;
        for (int point = 0; point < 1000; point++) {
            boxes += boxesRound(tree.root, random.nextDouble(10_000), random.nextDouble(10_000));
        }
        assertThat(boxes / 1000).isLessThan(20);
        assertThat(checkedLeaves(tree.root)).isEqualTo(leaves.size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"coincident", "in a line", "nested"})
    void itStaysShallow(String order) {
        for (int i = 0; i < leaves.size(); i++) {
            put(
                    leaves.get(i),
                    order.equals("in a line") ? 40 * i : 0,
                    0,
                    order.equals("nested") ? Math.pow(1.005, i) : 32);
        }
        assertThat(tree.root.height).isLessThan(40);
        leaves.subList(100, leaves.size()).forEach(tree::remove);
        assertThat(tree.root.height).isLessThan(20);
        assertThat(checkedLeaves(tree.root)).isEqualTo(100);
    }

    private void put(BoxTree.Node leaf, double x, double y, double side) {
        leaf.clear();
        leaf.add(x, y, 0);
        leaf.add(x + side, y + side, 0);
        tree.place(leaf);
    }

    private static int boxesRound(BoxTree.Node node, double x, double y) {
        return node == null || node.distance2(x, y, 0) > 0
                ? 0
                : 1 + boxesRound(node.left, x, y) + boxesRound(node.right, x, y);
    }

    private static int checkedLeaves(BoxTree.Node node) {
        if (node.left == null) {
            return 1;
        }
        assertThat(node.contains(node.left) && node.contains(node.right)).isTrue();
        assertThat(node.height).isEqualTo(1 + Math.max(node.left.height, node.right.height));
        return checkedLeaves(node.left) + checkedLeaves(node.right);
    }
}
