import java.util.*;

public class Main {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        // [table]
        boolean[] win = new boolean[n + 1];
        for (int i = 1; i <= n; i++) {
            // [one]
            if (!win[i - 1]) win[i] = true; // @1 !win[i - 1]
            // @2-2 win[i] = false;
            // [exists]
            if (i >= 3 && !win[i - 3]) win[i] = true; // @2 i >= 3 && !win[i - 3]
            if (i >= 4 && !win[i - 4]) win[i] = true; // @3 i >= 4 && !win[i - 4]
        }
        System.out.println(win[n] ? "SK" : "CY");
    }
}
