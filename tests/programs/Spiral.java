import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine()), target = Integer.parseInt(in.readLine());
        int[][] table = new int[n][n];
        int[] dr = {1, 0, -1, 0}, dc = {0, 1, 0, -1};
        for (int r = 0, c = 0, d = 0, number = n * n; number > 0; number--) {
            table[r][c] = number;
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n || table[nr][nc] != 0) d = (d + 1) % 4;
            r += dr[d];
            c += dc[d];
        }
        StringBuilder out = new StringBuilder();
        int row = 0, column = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                out.append(table[r][c]).append(' ');
                if (table[r][c] == target) {
                    row = r + 1;
                    column = c + 1;
                }
            }
            out.append('\n');
        }
        System.out.println(out.append(row).append(' ').append(column));
    }
}
