public class Post {
    public static void main(String[] args) {
        Parcel[] sack = new Parcel[100];
        for (int i = 0; i < sack.length; i++) {
            Parcel parcel = new Parcel();
            parcel.postcode = 10_000 + 7 * i;
            parcel.grams = 250 * i;
            sack[i] = parcel;
        }
        long sum = 0;
        for (Parcel parcel : sack) {
            sum += parcel.postcode + parcel.grams;
        }
        System.out.println(sum);
    }
}

class Parcel {
    int postcode;
    long grams;
}
