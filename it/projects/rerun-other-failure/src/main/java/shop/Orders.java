package shop;
import java.util.*; import java.io.*;
import java.nio.file.*;
public class Orders {
  private final Path db;
  public Orders(Path db) { this.db = db; }
  public int place(String id, int price, int n) throws IOException {
    Path row = db.resolve(id);
    int charged = 0;
    if (!Files.exists(row)) {
      Files.createDirectories(db);
      Files.createFile(row);
      int total = price * n;
      charged = total * 8 / 10; // @fault
    }
    return charged;
  }
}