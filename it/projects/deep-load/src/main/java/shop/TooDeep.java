package shop;
import java.util.*; import java.io.*;
public class TooDeep {
  public static int code() {
    return -2; // @fault
  }
}