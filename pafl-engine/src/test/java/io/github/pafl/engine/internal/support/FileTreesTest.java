package io.github.pafl.engine.internal.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileTreesTest {
  @ParameterizedTest
  @CsvSource({
    "C:\\shop\\src\\Fare.java, src/Fare.java",
    "c:\\SHOP\\src\\Fare.java, src/Fare.java",
    "C:\\other\\Fare.java, ../other/Fare.java",
    "D:\\shop\\Fare.java, D:/shop/Fare.java"
  })
  void aPathOfWindowsGetsForwardSlashesAndKeepsAnotherDrive(String file, String relative)
      throws IOException {
    try (FileSystem windows =
        Jimfs.newFileSystem(
            Configuration.windows().toBuilder().setPathEqualityUsesCanonicalForm(true).build())) {
      assertThat(FileTrees.relative(windows.getPath("C:\\shop"), windows.getPath(file)))
          .isEqualTo(relative);
    }
  }
}
