// Prints the moves for a tower. Run it with: java Hanoi.java 3
public class Hanoi {
    static void move(int disk, char source, char target) {
        System.out.println("disk " + disk + " from " + source + " to " + target);
    }

    static void hanoi(int n, char source,
            char target, char spare) {
        if (n == 1) { // the base case
            move(1, source, target);
            return;
        }
        hanoi(n - 1, source, spare, target);
        move(n, source, target);
        hanoi(n - 1, spare, target, source);
    }

    public static void main(String[] arguments) {
        int disks = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 3;
        hanoi(disks, 'A', 'C', 'B');
    }
}
