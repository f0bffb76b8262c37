package bikehire.web.riders;

import bikehire.core.Rules;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import lombok.Data;

@Data
public class SignUp {
  @NotBlank
  @Size(max = Rules.MAX_NAME_LENGTH)
  private String name;

  @NotBlank @Email private String email;

  @NotNull
  @Pattern(regexp = "\\d{4}")
  private String pin;

  private boolean member;
}
