import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        boolean[][] apple = new boolean[n + 1][n + 1];
        for (int k = in.nextInt(); k > 0; k--) apple[in.nextInt()][in.nextInt()] = true;
        char[] turn = new char[10001];
        for (int l = in.nextInt(); l > 0; l--) turn[in.nextInt()] = in.next().charAt(0);
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        LinkedList<Integer> body = new LinkedList<>(List.of(1001));
        int r = 1, c = 1, d = 0, time = 0;
        while (true) {
            time++;
            r += dr[d];
            c += dc[d];
            if (r < 1 || c < 1 || r > n || c > n || body.contains(r * 1000 + c)) break;
            body.addFirst(r * 1000 + c);
            if (apple[r][c]) apple[r][c] = false;
            else body.removeLast();
            if (turn[time] == 'D') d = (d + 1) % 4;
            if (turn[time] == 'L') d = (d + 3) % 4;
        }
        System.out.println(time);
    }
}
