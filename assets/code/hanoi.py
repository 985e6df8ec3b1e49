# Prints the moves for a tower. Run it with: python3 hanoi.py 3
import sys


def move(disk, source, target):
    print(f"disk {disk} from {source} to {target}")


def hanoi(n, source, target, spare):
    if n == 1:  # the base case
        move(1, source, target)
        return
    hanoi(n - 1, source, spare, target)
    move(n, source, target)
    hanoi(n - 1, spare, target, source)


disks = int(sys.argv[1]) if len(sys.argv) > 1 else 3
hanoi(disks, "A", "C", "B")
