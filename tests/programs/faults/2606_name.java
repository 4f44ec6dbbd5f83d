import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        boolean[][] wired = new boolean[n + 1][n + 1];
        for (int i = 0; i < m; i++) {
            int a = in.nextInt(), b = in.nextInt();
            wired[a][b] = wired[b][a] = true;
        }
        boolean[] sick = new boolean[n + 1];
        Deque<Integer> queue = new ArrayDeque<>();
        int first = 1, count = 0;
        queue.add(first);
        sick[first] = true;
        while (!queue.isEmpty()) {
            int now = queue.poll();
            for (int next = 1; next <= n; next++) {
                if (wired[first][next] && !sick[next]) { // fault
                    sick[next] = true;
                    count++;
                    queue.add(next);
                }
            }
        }
        System.out.println(count);
    }
}
