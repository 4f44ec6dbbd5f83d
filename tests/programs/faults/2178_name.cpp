#include <bits/stdc++.h>
using namespace std;

struct Cell { int row, col; };
string maze[100];
int far[100][100], down[] = {1, -1, 0, 0}, across[] = {0, 0, 1, -1};

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> maze[i];
    queue<Cell> edge;
    edge.push({0, 0});
    far[0][0] = 1;
    while (!edge.empty()) {
        Cell now = edge.front();
        edge.pop();
        for (int way = 0; way < 4; way++) {
            int row = now.row + down[way], col = now.col + across[way];
            if (row < 0 || col < 0 || row >= n || col >= n) continue; // fault
            if (maze[row][col] != '1' || far[row][col]) continue;
            far[row][col] = far[now.row][now.col] + 1;
            edge.push({row, col});
        }
    }
    cout << far[n - 1][m - 1];
}
