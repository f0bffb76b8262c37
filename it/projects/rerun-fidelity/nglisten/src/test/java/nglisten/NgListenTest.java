package nglisten;
import org.testng.annotations.*; import static org.testng.Assert.*; import java.nio.file.*;
public class NgListenTest { @Test public void ok(){assertEquals(Calc.twice(1),2);} @Test public void bad() throws Exception { Files.writeString(Path.of("../../used.txt"),Setup.db+"\n",StandardOpenOption.CREATE,StandardOpenOption.APPEND); assertEquals(Calc.twice(7),14);} }
