public class Growing {
    public static void main(String[] args) {
        String list = "";
        for (int order = 0; order < 200; order++) {
            list += "one parcel, two kilos, next day\n";
        }
        System.out.println(list.length());
    }
}
