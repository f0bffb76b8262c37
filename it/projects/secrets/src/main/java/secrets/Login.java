package secrets;

public class Login {
  static String normalize(String password, String salt) {
    String salted = password + salt;
    return salted.toUpperCase().substring(0, 7); // @fault
  }
}
