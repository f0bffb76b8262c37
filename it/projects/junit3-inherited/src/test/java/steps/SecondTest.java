package steps;

public class SecondTest extends Base {
  { Steps.b(); }
}
