#include <stdio.h>
#define WIDEST 100 // fault

int main(void) {
    int n, ways[WIDEST];
    scanf("%d", &n);
    ways[0] = ways[1] = 1;
    for (int i = 2; i <= n; i++) ways[i] = (ways[i - 1] + ways[i - 2]) % 10007; // fault
    printf("%d\n", ways[n]);
    return 0;
}
