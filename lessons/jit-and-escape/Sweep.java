import java.util.*;

public class Sweep {
    static class Echo { int level; }

    static final List<String> SECTORS = new ArrayList<>();
    static Echo sample;

    static Echo listen() { return new Echo(); }

    static int sweep(int i) {
        Echo heard = listen();
        Echo rare = new Echo();
        if (i % 500 == 499) sample = rare;
        int[] bins = new int[100];
        for (String sector : SECTORS) bins[0]++;
        return heard.level + rare.level + bins[0];
    }

    public static void main(String[] args) {
        SECTORS.add("north");
        for (int i = 0; i < 1800; i++) sweep(i);
    }
}
