package shop;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.*;

import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.junit.jupiter.api.Test;

class CounterTest {
  private final MockMvc mvc = MockMvcBuilders.standaloneSetup(new Counter()).build();

  @Test
  void light() throws Exception {
    mvc.perform(get("/quote?grams=100&abroad=false"))
        .andExpect(status().isOk())
        .andExpect(jsonPath("$.cents").value(120));
  }

  @Test
  void abroad() throws Exception {
    mvc.perform(get("/quote?grams=100&abroad=true"))
        .andExpect(status().isOk())
        .andExpect(jsonPath("$.cents").value(240));
  }

  @Test
  void heavy() throws Exception {
    mvc.perform(get("/quote?grams=650&abroad=false"))
        .andExpect(status().isOk())
        .andExpect(jsonPath("$.cents").value(180));
  }
}
