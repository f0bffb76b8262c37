package io.github.pafl.engine.internal.method.spectrum;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class IndexSetTest {
  @Property(seed = "1")
  void agreesWithATreeSet(@ForAll List<@IntRange(max = 700) Integer> blocks) {
    IndexSet set = setOf(blocks.stream());
    TreeSet<Integer> reference = new TreeSet<>(blocks);

    assertThat(Arrays.stream(set.toArray()).boxed()).containsExactlyElementsOf(reference);
    assertThat(set.size()).isEqualTo(reference.size());
    assertThat(set.limit()).isEqualTo(reference.isEmpty() ? 0 : reference.last() + 1);
    assertThat(IntStream.range(0, 800).filter(set::contains).boxed())
        .containsExactlyElementsOf(reference);
  }

  @Test
  void equalityIgnoresTheOrderOfAdding() {
    assertThat(IndexSet.of(900, 3, 64))
        .isEqualTo(IndexSet.of(3, 64, 900, 3))
        .hasSameHashCodeAs(IndexSet.of(3, 64, 900))
        .isNotEqualTo(IndexSet.of(3, 128, 900));
  }

  @Test
  void buildingEmptiesTheBuilder() {
    IndexSet.Builder builder = new IndexSet.Builder().addAll(IndexSet.of(1, 200));
    builder.build();

    assertThat(builder.addAll(IndexSet.of(2)).build().toArray()).containsExactly(2);
  }

  @Property(seed = "2")
  void unionAndIntersectionAgreeWithLists(
      @ForAll List<@IntRange(max = 700) Integer> left,
      @ForAll List<@IntRange(max = 700) Integer> right) {
    assertThat(setOf(left.stream()).union(setOf(right.stream())))
        .isEqualTo(setOf(Stream.concat(left.stream(), right.stream())));
    assertThat(setOf(left.stream()).sizeOfIntersection(setOf(right.stream())))
        .isEqualTo(left.stream().distinct().filter(right::contains).count());
  }

  private static IndexSet setOf(Stream<Integer> blocks) {
    return IndexSet.of(blocks.mapToInt(Integer::intValue).toArray());
  }

  @Test
  void withoutKeepsWhatTheOtherLacks() {
    assertThat(IndexSet.of(1, 64, 65, 200).without(IndexSet.of(0, 64, 200, 300)))
        .isEqualTo(IndexSet.of(1, 65));
  }
}
