package bikehire.web.rentals;

import java.time.LocalDateTime;

public record RentalView(
    long id,
    String rider,
    String bike,
    String from,
    String to,
    LocalDateTime startedAt,
    LocalDateTime endedAt,
    int priceCents) {}
