// Prints the moves for a tower. Run it with: rustc hanoi.rs -o tower && ./tower 3

fn move_disk(disk: u32, source: char, target: char) {
    println!("disk {disk} from {source} to {target}");
}

fn hanoi(n: u32, source: char,
        target: char, spare: char) {
    if n == 1 { // the base case
        move_disk(1, source, target);
        return;
    }
    hanoi(n - 1, source, spare, target);
    move_disk(n, source, target);
    hanoi(n - 1, spare, target, source);
}

fn main() {
    let disks = std::env::args().nth(1).and_then(|text| text.parse().ok());
    hanoi(disks.unwrap_or(3), 'A', 'C', 'B');
}
