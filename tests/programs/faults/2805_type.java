import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), need = in.nextInt();
        int[] trees = new int[n];
        for (int i = 0; i < n; i++) trees[i] = in.nextInt();
        int low = 0, high = 1000000000;
        while (low < high) {
            int blade = low + (high - low + 1) / 2;
            int wood = 0; // fault
            for (int tree : trees) {
                if (tree > blade) wood += tree - blade; // fault
            }
            if (wood >= need) low = blade;
            else high = blade - 1;
        }
        System.out.println(low);
    }
}
