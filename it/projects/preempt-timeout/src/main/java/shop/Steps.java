package shop;
import java.util.*; import java.io.*;
public class Steps {
  public static int count(int n) {
    int i = 0;
    while (n != 0) { // @fault
      n -= 2;
      i++;
    }
    return i;
  }
}
