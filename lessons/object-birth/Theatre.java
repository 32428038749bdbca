public class Theatre {
    public static void main(String[] args) {
        Ticket first = new Ticket(30);
        Ticket ticket = new Ticket(45);
        ticket.hashCode();
        synchronized (ticket) {
            ticket.paid = true;
        }
        interval();
        Show late = new Show();
        first.show = late;
        ticket.show = late;
        Show tonight = late;
        System.out.println("Sold " + (first.price + ticket.price));
    }

    static void interval() {
        for (int i = 0; i < 11; i++) {
            byte[] popcorn = new byte[1000 * 1024];
        }
    }
}

class Ticket {
    static { System.out.println("Box office open"); }

    boolean paid;
    Show show;
    long price;
    int seat = 7;

    Ticket(long price) {
        this.price = price;
    }
}

class Show { }
