package bikehire.web.riders;

import bikehire.core.Emails;
import bikehire.web.Refusal;
import jakarta.validation.Valid;
import java.time.Clock;
import java.time.LocalDate;
import lombok.RequiredArgsConstructor;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/riders")
@RequiredArgsConstructor
class RiderController {
  private final RiderRepository repo;
  private final Clock clock;

  @GetMapping("/{id}")
  Rider get(@PathVariable long id) {
    return repo.findById(id).orElseThrow();
  }

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  Rider signUp(@Valid @RequestBody SignUp form) {
    String email = Emails.normalize(form.getEmail());
    if (repo.existsByEmail(email)) {
      throw new Refusal("This address has an account");
    }
    Rider r =
        Rider.builder()
            .name(form.getName().trim())
            .email(email)
            .pin(form.getPin())
            .member(form.isMember())
            .joined(LocalDate.now(clock))
            .build();
    return repo.save(r);
  }
}
