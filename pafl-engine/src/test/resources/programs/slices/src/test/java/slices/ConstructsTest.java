package slices;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ConstructsTest {
  @Test void locals() { assertEquals(-1, Storage.locals(1)); }
  @Test void eachExecution() { assertEquals(-1, Storage.eachExecution()); }
  @Test void fields() { assertEquals(-1, Storage.fields()); }
  @Test void statics() { assertEquals(-1, Storage.statics()); }
  @Test void arrayElements() { assertEquals(-1, Storage.arrayElements()); }
  @Test void arrayCopies() { assertEquals(-1, Storage.arrayCopies()); }
  @Test void records() { assertEquals(-1, Storage.records()); }
  @Test void staticInitializers() { assertEquals(-1, Storage.staticInitializers()); }
  @Test void threads() throws Exception { assertEquals(-1, Storage.threads()); }
  @Test void branches() { assertEquals(-1, Control.branches(1)); }
  @Test void earlyReturn() { assertEquals(-1, Control.earlyReturn(1)); }
  @Test void calls() { assertEquals(-1, Control.calls()); }
  @Test void dispatch() { assertEquals(-1, Control.dispatch()); }
  @Test void exceptions() { assertEquals(-1, Control.exceptions()); }
  @Test void finallyBlocks() { assertEquals(-1, Control.finallyBlocks()); }
  @Test void switches() { assertEquals(-1, Control.switches(4)); }
  @Test void stringSwitches() { assertEquals(-1, Control.stringSwitches(" b")); }
  @Test void lambdas() { assertEquals(-1, Control.lambdas()); }
  @Test void methodReferences() { assertEquals(-1, Control.methodReferences()); }
  @Test void concatenation() { assertEquals("", Library.concatenation()); }
  @Test void strings() { assertEquals("", Library.strings()); }
  @Test void builders() { assertEquals("", Library.builders()); }
  @Test void sharedArray() {
    assertEquals(0, Library.sharedArray());
  }

  @Test
  void sharedBuffer() {
    assertEquals("", Library.sharedBuffer());
  }

  @Test
  void buffers() { assertEquals("", Library.buffers()); }
  @Test void boxes() { assertEquals(-1, Library.boxes()); }
  @Test void lists() { assertEquals("", Library.lists()); }
  @Test void maps() { assertEquals("", Library.maps()); }
  @Test void streams() { assertEquals(-1, Library.streams()); }
  @Test void callbacks() { assertEquals("", Library.callbacks()); }
  @Test void handover() throws Exception { assertEquals(-1, Library.handover()); }
}
