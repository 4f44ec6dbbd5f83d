import java.util.*;

public class Main {
    static boolean[][] field;
    static int width, height, worms;

    static void eat(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height || !field[x][y]) return;
        field[x][y] = false;
        eat(x + 1, y);
        eat(x - 1, y);
        eat(x, y + 1);
        eat(x, y - 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rounds = in.nextInt();
        while (rounds-- > 0) { // fault
            width = in.nextInt();
            height = in.nextInt();
            field = new boolean[width][height];
            for (int left = in.nextInt(); left > 0; left--) field[in.nextInt()][in.nextInt()] = true;
            for (int x = 0; x < width; x++)
                for (int y = 0; y < height; y++)
                    if (field[x][y]) {
                        worms++;
                        eat(x, y);
                    }
            System.out.println(worms);
        }
    }
}
