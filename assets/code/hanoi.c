// Prints the moves for a tower. Run it with: cc hanoi.c -o tower && ./tower 3
#include <stdio.h>
#include <stdlib.h>

void move(int disk, char source, char target) {
    printf("disk %d from %c to %c\n", disk, source, target);
}

void hanoi(int n, char source,
        char target, char spare) {
    if (n == 1) { // the base case
        move(1, source, target);
        return;
    }
    hanoi(n - 1, source, spare, target);
    move(n, source, target);
    hanoi(n - 1, spare, target, source);
}

int main(int count, char **arguments) {
    hanoi(count > 1 ? atoi(arguments[1]) : 3, 'A', 'C', 'B');
    return 0;
}
