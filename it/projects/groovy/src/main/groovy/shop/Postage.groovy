package shop

class Postage {
  int rate = 30

  int cents(int grams, boolean abroad = false) {
    int base = 120
    if (grams > 500) {
      int steps = (grams - 500).intdiv(100) //@fault
      base += steps * rate
    }
    abroad ? base * 2 : base
  }

  int total(List<Integer> parcels) {
    parcels.collect { grams ->
      cents(grams)
    }.sum()
  }
}
