package steps;

import net.jqwik.api.*;

class PropertyTest {
  @Property(tries = 20, seed = "1")
  void holds(@ForAll boolean flag) { if (flag) Steps.c(); else Steps.d(); }

  @Property(tries = 20, seed = "1")
  void fails(@ForAll boolean flag) { Steps.rule(); if (flag) Steps.broken(); }
}
