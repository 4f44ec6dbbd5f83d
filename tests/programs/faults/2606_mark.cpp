#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<int> wires[101];
bool sick[101];

int main() {
    int n, m, count = 0;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        wires[a].push_back(b);
        wires[b].push_back(a);
    }
    queue<int> waiting;
    waiting.push(1); // fault
    while (!waiting.empty()) {
        int now = waiting.front();
        waiting.pop();
        for (int next : wires[now]) {
            if (sick[next]) continue;
            sick[next] = true;
            count++;
            waiting.push(next);
        }
    }
    cout << count;
}
