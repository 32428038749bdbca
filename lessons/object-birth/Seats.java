class Place {
    boolean taken;
}

class Seat extends Place {
    long soldAt;
    short row;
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
