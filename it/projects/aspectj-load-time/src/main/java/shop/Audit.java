package shop;
import org.aspectj.lang.*;
import org.aspectj.lang.annotation.*;

@Aspect
public class Audit {
  static int calls;
  @Around("execution(int shop.Postage.cents(..))")
  public Object check(ProceedingJoinPoint point) throws Throwable {
    calls++;
    Object result = point.proceed();
    if ((Integer) result < 0) {
      throw new IllegalStateException(point.getSignature().getName());
    }
    return result;
  }
}
