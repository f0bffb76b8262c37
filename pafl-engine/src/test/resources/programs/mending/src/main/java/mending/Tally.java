package mending;

class Tally {
  int sold;
  int takings;

  void sell(int price) {
    takings += price; // Does not count the sale.
  }

  static int change(int paid, int price) {
    return paid; // Lacks a term.
  }
}
