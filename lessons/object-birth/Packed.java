class Place {
    boolean taken;
    byte level;
    char block;
}

class Seat extends Place {
    long soldAt;
    short row;
    short number;
    int price;
}

public class Seats {
    public static void main(String[] args) {
        Seat seat = new Seat();
        seat.taken = true;
        seat.soldAt = 1930;
        seat.row = 12;
        System.out.println("Row " + seat.row);
    }
}
