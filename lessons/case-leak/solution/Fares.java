import java.util.*;

public class Fares {
    static final int KB = 1024;

    static class Route {
        final String from, to;

        Route(String from, String to) {
            this.from = from;
            this.to = to;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Route && ((Route) other).from.equals(from) && ((Route) other).to.equals(to);
        }

        @Override
        public int hashCode() {
            return Objects.hash(from, to);
        }
    }

    static class Timetable {
        final byte[] trains = new byte[400 * KB];
    }

    static final String[] towns = {"Ayr", "Bath", "Cork"};
    static final byte[] atlas = new byte[2000 * KB];
    static final Map<Route, Timetable> cache = new HashMap<>();

    static Timetable lookUp(Route route) {
        Timetable found = cache.get(route);
        if (found == null) {
            found = new Timetable();
            cache.put(route, found);
        }
        return found;
    }

    public static void main(String[] args) {
        for (int request = 0; request < 80; request++) {
            lookUp(new Route(towns[request % 3], towns[(request + 1) % 3]));
            byte[] reply = new byte[1300 * KB];
            reply = null;
        }
        System.out.println("80 requests served");
    }
}
