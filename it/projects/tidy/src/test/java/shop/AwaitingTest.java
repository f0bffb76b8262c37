package shop;

import java.io.File;

class AwaitingTest {
  @org.junit.jupiter.api.Test
  void waitsForASecondBuild() throws Exception {
    new File("../waiting").createNewFile();
    for (int i = 0; i < 3000 && !new File("../go").exists(); i++) Thread.sleep(50);
  }
}
