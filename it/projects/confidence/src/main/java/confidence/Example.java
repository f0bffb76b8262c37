package confidence;

/** The first example of Zhang, Gupta and Gupta, with one value that an assertion does pin. */
public class Example {
  int b;
  int c;
  int d;

  void run() {
    int a = 1; // @fault
    b = a % 2; // @b
    int offset = 2; // @offset
    d = offset + 10; // @d
    c = a + offset; // @c
  }
}
