package steps;

public class FirstTest extends Base {
  { Steps.a(); }
}
