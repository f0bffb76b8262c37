package bikehire.web;

import bikehire.core.PriceCalculator;
import java.time.Clock;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
@ConfigurationPropertiesScan
public class BikeHireApplication {
  public static void main(String[] arguments) {
    SpringApplication.run(BikeHireApplication.class, arguments);
  }

  @Bean
  Clock clock() {
    return Clock.systemUTC();
  }

  @Bean
  PriceCalculator priceCalculator() {
    return new PriceCalculator();
  }
}
