import java.util.*;

public class Main {
    static boolean outside(int r, int c, int n) { // @2
        return r < 1 || r > n || c < 1 || c > n; // @2 r < 1 || r > n || c < 1 || c > n
    } // @2
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        boolean[][] apple = new boolean[n + 1][n + 1];
        for (int i = 0; i < k; i++)
            apple[in.nextInt()][in.nextInt()] = true;
        char[] turn = new char[10001];
        int l = in.nextInt();
        for (int i = 0; i < l; i++) {
            int x = in.nextInt();
            turn[x] = in.next().charAt(0); // @1 turn[x]
        }
        // @1-1 int sum = 0;
        // @1-1 for (int x = 0; x <= 10000; x++)
            // @1-1 if (turn[x] != 0) sum += x;
        // @1-1 System.out.println(n + " " + k + " " + sum);
        // [headings]
        int[] dr = {0, 1, 0, -1}; // @2
        int[] dc = {1, 0, -1, 0}; // @2
        int r = 1, c = 1, d = 0, t = 0; // @2
        // [start]
        Deque<Integer> body = new ArrayDeque<>(); // @4
        body.addLast(r * 1000 + c); // @4
        while (true) { // @2
            t++; // @2
            r += dr[d]; // @2
            c += dc[d]; // @2
            if (outside(r, c, n)) break; // @2
            // [bite]
            if (body.contains(r * 1000 + c)) break; // @5 body.contains(r * 1000 + c)
            body.addLast(r * 1000 + c); // @4
            // [apple]
            if (apple[r][c]) apple[r][c] = false; // @4
            else body.removeFirst(); // @4 body.removeFirst()
            // [turn]
            if (turn[t] == 'D') d = (d + 1) % 4; // @3
            if (turn[t] == 'L') d = (d + 3) % 4; // @3 (d + 3) % 4
        } // @2
        System.out.println(t); // @2
        // @2-2 for (r = 0; r <= n + 1; r++) {
            // @2-2 for (c = 0; c <= n + 1; c++)
                // @2-2 System.out.print(outside(r, c, n) ? '#' : '.');
            // @2-2 System.out.println();
        // @2-2 }
        // @4-4 for (int cell : body)
            // @4-4 System.out.println(cell / 1000 + " " + cell % 1000);
    }
}
