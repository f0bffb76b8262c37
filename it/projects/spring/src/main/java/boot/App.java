package boot;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication(proxyBeanMethods = false)
public class App { // @app
  @Bean
  Integer discount() {
    return 20; // @bean
  }
}
