package shop;

import static org.junit.jupiter.api.Assertions.*;

import java.net.URL;
import java.util.*;

class ResourcesTest {
  @org.junit.jupiter.api.Test
  void noneIsAnAgents() throws Exception {
    for (String name : List.of("META-INF/MANIFEST.MF", "META-INF/LICENSE", "META-INF", "META-INF/maven", "about.html", "io", "io/github/", "")) {
      for (URL url : Collections.list(getClass().getClassLoader().getResources(name))) {
        assertFalse(url.toString().matches(".*pafl[^/]*\\.jar.*"), url.toString());
      }
    }
  }
}
