#include <cstdio>
#include <deque>
#include <utility>

int n, k, l, when[101], board[102][102];
char how[101];

int main() {
    scanf("%d %d", &n, &k);
    for (int r, c; k--; board[r][c] = 1) scanf("%d %d", &r, &c);
    scanf("%d", &l);
    for (int i = 0; i < l; i++) scanf("%d %c", when + i, how + i);
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, d = 0, next = 0, t = 0;
    std::deque<std::pair<int, int>> body = {{1, 1}};
    board[1][1] = 2;
    for (;;) {
        t++;
        int r = body.back().first + dr[d], c = body.back().second + dc[d];
        if (r < 1 || c < 1 || r > n || c > n) break;
        if (board[r][c] == 2) break;
        if (board[r][c] != 1) board[body[0].first][body[0].second] = 0, body.pop_front();
        if (next < l && when[next] == t) d = (d + (how[next++] == 'D' ? 1 : 3)) % 4;
        board[r][c] = 2;
        body.push_back({r, c});
    }
    printf("%d\n", t);
}
