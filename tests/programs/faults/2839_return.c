#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    for (int large = n / 5; large >= 0; large--) {
        int left = n - 5 * large;
        if (left % 3 == 0) {
            printf("%d\n", large + left / 3); // fault
        }
    }
    printf("-1\n");
    return 0;
}
