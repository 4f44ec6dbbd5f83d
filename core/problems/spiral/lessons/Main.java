import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), target = in.nextInt();
        int[][] table = new int[n][n];
        int r = n / 2, c = r; // @1 n / 2
        table[r][c] = 1;
        // [headings]
        int[] dr = {-1, 0, 1, 0}; // @2
        int[] dc = {0, 1, 0, -1}; // @2
        int number = 1, d = 0, leg = 1; // @2
        while (number < n * n) { // @2
            // [leg]
            for (int i = 0; i < leg && number < n * n; i++) { // @2
                r += dr[d]; // @2
                c += dc[d]; // @2
                table[r][c] = ++number; // @2
            } // @2
            d = (d + 1) % 4; // @2
            // [longer]
            if (d % 2 == 0) leg++; // @2 d % 2 == 0
        } // @2
        // [print]
        StringBuilder out = new StringBuilder();
        for (int[] row : table) {
            for (int each : row) out.append(each).append(' ');
            out.append('\n');
        }
        // [find]
        for (r = 0; r < n; r++) // @3
            for (c = 0; c < n; c++) // @3
                if (table[r][c] == target) // @3
                    out.append((r + 1) + " " + (c + 1)); // @3 (r + 1) + " " + (c + 1)
        System.out.println(out);
    }
}
