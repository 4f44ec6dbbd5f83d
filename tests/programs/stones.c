#include <stdio.h>

int main(void) {
    long long n;
    scanf("%lld", &n);
    puts(n % 7 == 0 || n % 7 == 2 ? "CY" : "SK");
    return 0;
}
