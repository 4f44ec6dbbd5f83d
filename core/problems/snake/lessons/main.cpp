#include <bits/stdc++.h>
using namespace std;

bool apple[101][101];
char turn[10001];
bool outside(int r, int c, int n) { // @2
    return r < 1 || r > n || c < 1 || c > n; // @2 r < 1 || r > n || c < 1 || c > n
} // @2

int main() {
    int n, k, l, x;
    cin >> n >> k;
    for (int i = 0, r, c; i < k; i++) {
        cin >> r >> c;
        apple[r][c] = true;
    }
    cin >> l;
    for (int i = 0; i < l; i++) {
        cin >> x;
        cin >> turn[x]; // @1 turn[x]
    }
    // @1-1 int sum = 0;
    // @1-1 for (x = 0; x <= 10000; x++)
        // @1-1 if (turn[x]) sum += x;
    // @1-1 cout << n << " " << k << " " << sum;
    // [headings]
    int dr[] = {0, 1, 0, -1}; // @2
    int dc[] = {1, 0, -1, 0}; // @2
    int r = 1, c = 1, d = 0, t = 0; // @2
    // [start]
    deque<pair<int, int>> body = {{1, 1}}; // @4
    while (true) { // @2
        t++; // @2
        r += dr[d]; // @2
        c += dc[d]; // @2
        if (outside(r, c, n)) break; // @2
        pair<int, int> head = {r, c}; // @4
        // [bite]
        if (count(body.begin(), body.end(), head)) break; // @5 count(body.begin(), body.end(), head)
        body.push_back(head); // @4
        // [apple]
        if (apple[r][c]) apple[r][c] = false; // @4
        else body.pop_front(); // @4 body.pop_front()
        // [turn]
        if (turn[t] == 'D') d = (d + 1) % 4; // @3
        if (turn[t] == 'L') d = (d + 3) % 4; // @3 (d + 3) % 4
    } // @2
    cout << t << "\n"; // @2
    // @2-2 for (r = 0; r <= n + 1; r++) {
        // @2-2 for (c = 0; c <= n + 1; c++)
            // @2-2 cout << (outside(r, c, n) ? '#' : '.');
        // @2-2 cout << "\n";
    // @2-2 }
    // @4-4 for (auto cell : body)
        // @4-4 cout << cell.first << " " << cell.second << "\n";
}
