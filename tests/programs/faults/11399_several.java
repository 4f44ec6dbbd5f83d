import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] minutes = new int[n];
        for (int i = 0; i < n; i++) minutes[i] = in.nextInt();
        Arrays.sort(minutes);
        System.out.println(Arrays.toString(minutes)); // fault
        int waited = 0, total = 0;
        for (int i = 0; i < n; i++) {
            waited = minutes[i]; // fault
            total += waited;
        }
        System.out.println(total);
    }
}
