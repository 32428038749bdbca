public class Plus {
    public static void main(String[] args) {
        String street = "12 Mill Lane", comma = ", ", town = "Leeds", code = " LS1";
        for (int order = 0; order < 300; order++) {
            String address = street + comma + town + code;
        }
    }
}
