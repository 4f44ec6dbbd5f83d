#include <cstdio>

int n, numbers[11], signs[4], most = -1000000001, least = 1000000001;

void go(int at, int value) {
    if (at == n) {
        if (value > most) most = value;
        if (value < least) least = value;
        return;
    }
    for (int sign = 0; sign < 4; sign++) {
        if (signs[sign] == 0) continue;
        int next = numbers[at];
        signs[sign]--;
        go(at + 1, sign == 0 ? value + next : sign == 1 ? value - next : sign == 2 ? value * next : value / next); // fault
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &numbers[i]);
    for (int i = 0; i < 4; i++) scanf("%d", &signs[i]);
    go(1, numbers[0]);
    printf("%d\n%d\n", most, least);
}
