package bikehire.web;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.jsonPath;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import org.junit.jupiter.api.Test;
import org.springframework.http.MediaType;
import org.springframework.test.web.servlet.ResultActions;

class RiderApiTest extends WebTestBase {
  @Test
  void showsRider() throws Exception {
    mvc.perform(get("/api/riders/1"))
        .andExpect(jsonPath("$.name").value("Ines Duarte"))
        .andExpect(jsonPath("$.joined").value("2024-03-09"));
  }

  @Test
  void keepsThePinToItself() throws Exception {
    mvc.perform(get("/api/riders/1"))
        .andExpect(status().isOk())
        .andExpect(jsonPath("$.pin").doesNotExist());
  }

  @Test
  void signsUp() throws Exception {
    signUp("Noor Haddad", "Noor@example.org", "1234")
        .andExpect(status().isCreated())
        .andExpect(jsonPath("$.email").value("noor@example.org"))
        .andExpect(jsonPath("$.active").value(true));
  }

  @Test
  void acceptsLongName() throws Exception {
    signUp("Maria Antonia de la Cruz Fernandez", "maria@example.org", "1234")
        .andExpect(status().isCreated());
  }

  @Test
  void needsName() throws Exception {
    signUp(" ", "noor@example.org", "1234")
        .andExpect(status().isBadRequest())
        .andExpect(jsonPath("$.name").value("NotBlank"));
  }

  @Test
  void needsFourDigits() throws Exception {
    signUp("Noor Haddad", "noor@example.org", "12")
        .andExpect(status().isBadRequest())
        .andExpect(jsonPath("$.pin").value("Pattern"));
  }

  @Test
  void refusesSecondAccount() throws Exception {
    signUp("Ines Duarte", "INES@example.org", "1234").andExpect(status().isConflict());
  }

  private ResultActions signUp(String name, String email, String pin) throws Exception {
    String json =
        "{\"name\": \"%s\", \"email\": \"%s\", \"pin\": \"%s\"}".formatted(name, email, pin);
    return mvc.perform(post("/api/riders").contentType(MediaType.APPLICATION_JSON).content(json));
  }
}
