package forks;
import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;
import java.nio.file.*;
class AForkTest { @Test void bad() throws Exception { Files.writeString(Path.of("../../used.txt"),"A "+System.getenv("DB")+" "+System.getProperty("db")+" "+System.getenv("TH")+"\n",StandardOpenOption.CREATE,StandardOpenOption.APPEND); if(System.getProperty("db").equals("db_2")) assertEquals(14,Calc.twice(7)); else Calc.twice(1);} }
