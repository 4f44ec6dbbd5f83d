#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    // [table]
    vector<bool> win(n + 1);
    for (int i = 1; i <= n; i++) {
        // [one]
        if (!win[i - 1]) win[i] = true; // @1 !win[i - 1]
        // @2-2 win[i] = false;
        // [exists]
        if (i >= 3 && !win[i - 3]) win[i] = true; // @2 i >= 3 && !win[i - 3]
        if (i >= 4 && !win[i - 4]) win[i] = true; // @3 i >= 4 && !win[i - 4]
    }
    cout << (win[n] ? "SK" : "CY");
}
