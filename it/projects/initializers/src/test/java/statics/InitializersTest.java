package statics;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

@TestMethodOrder(MethodOrderer.MethodName.class)
class InitializersTest {
  @Test void a_initializes() { assertEquals(20, Rates.standard()); }
  @Test void b_callsLater() { assertEquals(20, Rates.standard()); }
  @Test void c_readsTheField() { assertEquals(5, Rates.TABLE[1]); }
  @Test void d_usesOnlyTheHelper() { assertEquals(1, Loader.unrelated()); }
  @Test void e_initializerThrows() { Broken.limit(); }
  @Test void f_initializerThrewBefore() { Broken.limit(); }
}
