package bikehire.web;

import org.springframework.boot.context.properties.ConfigurationProperties;

/** What differs from one city to the next. */
@ConfigurationProperties("scheme")
public record Scheme(String city, String currency, int otherStationFeeCents) {}
