public class Builder {
    public static void main(String[] args) {
        StringBuilder list = new StringBuilder();
        for (int order = 0; order < 200; order++) {
            list.append("one parcel, two kilos, next day\n");
        }
        System.out.println(list.length());
    }
}
