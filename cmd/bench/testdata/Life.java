/** Computes, and allocates next to nothing. */
public class Life {
    static final int SIDE = 128;

    static int neighbours(byte[][] cells, int x, int y) {
        int count = -cells[y][x];
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++)
                count += cells[(y + dy) & (SIDE - 1)][(x + dx) & (SIDE - 1)];
        return count;
    }

    public static void main(String[] args) {
        byte[][] now = new byte[SIDE][SIDE], next = new byte[SIDE][SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) now[i / SIDE][i % SIDE] = (byte) (i * i % 7 % 2);
        for (int generation = 0; generation < 58; generation++) {
            for (int y = 0; y < SIDE; y++)
                for (int x = 0; x < SIDE; x++) {
                    int count = neighbours(now, x, y);
                    next[y][x] = (byte) (count == 3 || count == 2 && now[y][x] == 1 ? 1 : 0);
                }
            byte[][] spare = now;
            now = next;
            next = spare;
        }
        System.out.println("done");
    }
}
