package bikehire.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import org.junit.jupiter.api.Test;

class StationPagesTest extends WebTestBase {
  @Test
  void namesTheCity() throws Exception {
    assertThat(page("/stations")).contains("Stations in Millbrook");
  }

  @Test
  void listsOpenStationsByName() throws Exception {
    assertThat(page("/stations"))
        .containsSubsequence("Canal Street", "Market Square", "Old Market")
        .doesNotContain("Ferry Pier");
  }

  @Test
  void searchesAnywhereInTheName() throws Exception {
    assertThat(page("/stations?q=market"))
        .contains("Market Square", "Old Market")
        .doesNotContain("Canal Street");
  }

  @Test
  void saysWhenNothingMatches() throws Exception {
    assertThat(page("/stations?q=zoo")).contains("No station matches.");
  }

  @Test
  void showsBikesThatAreReady() throws Exception {
    assertThat(page("/stations/1")).contains("C-01", "E-01").doesNotContain("E-02");
  }

  @Test
  void countsFreeDocks() throws Exception {
    assertThat(page("/stations/1")).contains("Free docks: 3");
  }

  @Test
  void saysWhenNoBikeIsReady() throws Exception {
    assertThat(page("/stations/2")).contains("No bike is ready here.");
  }

  @Test
  void unknownStationIsNotFound() throws Exception {
    mvc.perform(get("/stations/99")).andExpect(status().isNotFound());
  }

  private String page(String path) throws Exception {
    return mvc.perform(get(path))
        .andExpect(status().isOk())
        .andReturn()
        .getResponse()
        .getContentAsString();
  }
}
