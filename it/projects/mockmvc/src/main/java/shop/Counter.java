package shop;

import org.springframework.web.bind.annotation.*;

@RestController
public class Counter {
  public record Quote(int cents) {}

  @GetMapping("/quote")
  public Quote quote(@RequestParam("grams") int grams, @RequestParam("abroad") boolean abroad) {
    return new Quote(new Postage().cents(grams, abroad));
  }
}
