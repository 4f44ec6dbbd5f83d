import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] stair = new int[n + 3];
        int[] best = new int[n + 1]; // fault
        for (int i = 1; i <= n; i++) stair[i] = in.nextInt();
        best[1] = stair[1];
        best[2] = stair[1] + stair[2]; // fault
        for (int i = 3; i <= n; i++) best[i] = Math.max(best[i - 2], best[i - 3] + stair[i - 1]) + stair[i];
        System.out.println(best[n]);
    }
}
