package steps;

public class Second extends Base {
  public Second() { super(false); Steps.b(); }
}
