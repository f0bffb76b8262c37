package stepping;

import java.util.List;
import java.util.Random;

/** Keeps its own record: each mark is the number of its call, times 1000, plus its turn. */
public class Walk {
  private final Random random;
  private int calls;

  Walk(long seed) {
    random = new Random(seed);
  }

  int visit(int parent, int depth) throws InterruptedException {
    int id = ++calls;
    int total = 0;
    int turns = depth == 0 ? 0 : 1 + random.nextInt(3);
    for (int turn = 1; turn <= turns; turn++) {
      int mark = id * 1000 + turn;
      try {
        total += random.nextBoolean() ? visit(id, depth - 1) : elsewhere(id, depth - 1);
      } catch (IllegalStateException e) {
        int caught = id;
        total += caught;
      }
      int again = mark;
      total += again;
    }
    if (parent > 0 && random.nextInt(4) == 0) {
      throw new IllegalStateException();
    }
    return total;
  }

  /** Through a library that calls back, and through another thread. */
  private int elsewhere(int parent, int depth) throws InterruptedException {
    int[] sum = new int[1];
    List.of(1, 2).forEach(each -> sum[0] += each);
    Thread thread = new Thread(() -> sum[0] += depth);
    thread.start();
    thread.join();
    return sum[0] + visit(parent, depth);
  }

  static int count(int times) {
    int wrong = 1;
    int idle = 0;
    for (int i = 0; i < times; i++) {
      idle += i;
    }
    return wrong;
  }
}
