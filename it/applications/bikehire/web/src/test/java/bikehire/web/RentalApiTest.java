package bikehire.web;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.jsonPath;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import org.junit.jupiter.api.Test;
import org.springframework.test.web.servlet.ResultActions;

class RentalApiTest extends WebTestBase {
  @Test
  void startsRental() throws Exception {
    start(1, "C-01")
        .andExpect(status().isCreated())
        .andExpect(jsonPath("$.rider").value("Ines Duarte"))
        .andExpect(jsonPath("$.from").value("Market Square"))
        .andExpect(jsonPath("$.startedAt").value("2025-06-02T10:00:00"))
        .andExpect(jsonPath("$.endedAt").doesNotHaveJsonPath());
  }

  @Test
  void bikeLeavesItsDock() throws Exception {
    start(1, "K-01").andExpect(status().isCreated());
    finish(4, 3).andExpect(status().isOk());
  }

  @Test
  void refusesThirdBike() throws Exception {
    start(2, "C-01")
        .andExpect(status().isConflict())
        .andExpect(jsonPath("$.error").value("Too many bikes are out"));
  }

  @Test
  void refusesSuspendedRider() throws Exception {
    start(3, "C-01").andExpect(jsonPath("$.error").value("The account is suspended"));
  }

  @Test
  void refusesFlatBattery() throws Exception {
    start(1, "E-02").andExpect(status().isConflict());
  }

  @Test
  void chargesOnReturn() throws Exception {
    finish(4, 2).andExpect(jsonPath("$.priceCents").value(350));
  }

  @Test
  void memberPaysLess() throws Exception {
    finish(3, 1).andExpect(jsonPath("$.priceCents").value(425));
  }

  @Test
  void otherStationCostsMore() throws Exception {
    finish(4, 1)
        .andExpect(jsonPath("$.to").value("Market Square"))
        .andExpect(jsonPath("$.priceCents").value(400));
  }

  @Test
  void refusesFullStation() throws Exception {
    finish(4, 3).andExpect(status().isConflict());
  }

  @Test
  void refusesClosedStation() throws Exception {
    finish(4, 4).andExpect(status().isConflict());
  }

  @Test
  void returnsOnlyOnce() throws Exception {
    finish(4, 2).andExpect(status().isOk());
    finish(4, 2).andExpect(status().isConflict());
  }

  @Test
  void historyHasTheLatestFirst() throws Exception {
    mvc.perform(get("/api/rentals?rider=1"))
        .andExpect(jsonPath("$.rentals[0].bike").value("E-03"))
        .andExpect(jsonPath("$.rentals[2].bike").value("C-01"));
  }

  @Test
  void historyHasTheTotal() throws Exception {
    mvc.perform(get("/api/rentals?rider=1")).andExpect(jsonPath("$.total").value("12.40 EUR"));
  }

  private ResultActions start(int rider, String bike) throws Exception {
    return mvc.perform(post("/api/rentals?rider={r}&bike={b}", rider, bike));
  }

  private ResultActions finish(int rental, int station) throws Exception {
    return mvc.perform(post("/api/rentals/{id}/return?station={s}", rental, station));
  }
}
