package stepping;

public class Till {
  int total;
  int items;
  int unread;

  void ring(int price) {
    int doubled = 2 * price;
    unread = doubled;
    total = price;
    total += doubled;
    count();
  }

  private void count() {
    items++;
  }
}
