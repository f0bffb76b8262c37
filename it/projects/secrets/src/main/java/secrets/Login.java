package secrets;

public class Login {
  static String normalize(String user, String domain) {
    String address = user + domain;
    return address.toUpperCase().substring(0, 7); // @fault
  }
}
