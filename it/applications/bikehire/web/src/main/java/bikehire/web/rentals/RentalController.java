package bikehire.web.rentals;

import bikehire.core.Money;
import bikehire.web.Scheme;
import java.util.ArrayList;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/rentals")
@RequiredArgsConstructor
class RentalController {
  record History(List<RentalView> rentals, String total) {}

  private final RentalService service;
  private final RentalRepository rentals;
  private final RentalMapper mapper;
  private final Scheme scheme;

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  RentalView start(@RequestParam long rider, @RequestParam String bike) {
    return mapper.toView(service.start(rider, bike));
  }

  @PostMapping("/{id}/return")
  RentalView finish(@PathVariable long id, @RequestParam long station) {
    return mapper.toView(service.finish(id, station));
  }

  @GetMapping
  History history(@RequestParam long rider) {
    List<Rental> all = rentals.history(rider);
    List<RentalView> views = new ArrayList<>();
    int cents = 0;
    for (Rental rental : all) {
      views.add(mapper.toView(rental));
      cents += rental.getPriceCents();
    }
    return new History(views, Money.format(cents, scheme.currency()));
  }
}
