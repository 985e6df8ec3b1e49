//! How fast the commands and the search are. Linux only.

#[cfg(target_os = "linux")]
mod measure;

fn main() {
    #[cfg(target_os = "linux")]
    throughput::run();
}

#[cfg(target_os = "linux")]
mod throughput {
    use std::io::{self, Read};
    use std::ops::ControlFlow;
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    use hanoi::puzzle::{Puzzle, Rules, Variant};
    use hanoi::solver::Solver;
    use tempfile::TempDir;

    use crate::measure::{median, megabytes, report, write_records};

    const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

    pub fn run() {
        search();
        three_peg_distance();
        listing("27", "pairs", 1.15);
        listing("24", "text", 1.6);
        check();
        awkward_lists();
        stats();
    }

    fn time(script: &str) -> Duration {
        let began = Instant::now();
        assert!(
            Command::new("sh")
                .args(["-c", script])
                .status()
                .unwrap()
                .success(),
            "{script}"
        );
        began.elapsed()
    }

    /// Runs first, and smallest first, so that this process's peak memory is the latest search's.
    fn search() {
        for (variant, pegs, disks, goal, seconds, most_megabytes) in [
            (Variant::Classic, 6, 8, "", 0.2, 100.0),
            (Variant::Classic, 5, 9, "", 0.2, 100.0),
            (Variant::Classic, 4, 11, "", 0.2, 100.0),
            (Variant::Classic, 4, 11, "ABCDABCDABC", 3.0, 100.0),
            (Variant::Bicolor, 3, 6, "", 3.0, 100.0),
            (Variant::Classic, 6, 11, "", 10.0, 200.0),
            (Variant::Classic, 5, 12, "", 10.0, 200.0),
            (Variant::Classic, 4, 14, "", 5.0, 100.0),
        ] {
            let mut puzzle = Puzzle::standard(Rules::new(variant, pegs).unwrap(), disks).unwrap();
            if !goal.is_empty() {
                puzzle =
                    Puzzle::new(puzzle.rules(), puzzle.start(), goal.parse().unwrap()).unwrap();
            }
            let began = Instant::now();
            let mut solver = Solver::new(&puzzle);
            solver.search(|_| ControlFlow::Continue(()));
            let time = began.elapsed();
            let peak = megabytes(std::process::id(), "VmHWM");
            let minimum = solver.distance(&puzzle.start()).unwrap();
            report(
                &format!("search, {}, to {}", puzzle.rules(), puzzle.goal()),
                format!("{time:.2?}, peak so far {peak:.0} MB, minimum {minimum}"),
                &format!("{seconds} s, {most_megabytes} MB"),
                time.as_secs_f64() < seconds && peak < most_megabytes,
            );
        }
    }

    /// A review or a watched list asks this once for each move.
    fn three_peg_distance() {
        let puzzle = Puzzle::standard(Rules::CLASSIC, 64).unwrap();
        let solver = Solver::new(&puzzle);
        let positions: Vec<_> = (0..100_000)
            .map(|seed| puzzle.scrambled(seed).unwrap().start())
            .collect();
        let began = Instant::now();
        for position in &positions {
            std::hint::black_box(solver.distance(position).unwrap());
        }
        let each = began.elapsed() / positions.len() as u32;
        report(
            "a distance at 64 disks",
            format!("{each:.2?}"),
            "10 µs",
            each.as_micros() < 10,
        );
    }

    fn solve(disks: &str, format: &str) -> std::process::Child {
        Command::new(HANOI)
            .args(["solve", disks, "--format", format])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    }

    fn listing(disks: &str, format: &str, target: f64) {
        let mut child = solve(disks, format);
        let mut out = child.stdout.take().unwrap();
        let mut bytes = io::copy(&mut out.by_ref().take(500_000_000), &mut io::sink()).unwrap();
        let peak = megabytes(child.id(), "VmHWM");
        bytes += io::copy(&mut out, &mut io::sink()).unwrap();
        child.wait().unwrap();

        let ours = format!("'{HANOI}' solve {disks} --format {format} | cat >/dev/null");
        let dd = format!(
            "dd if=/dev/zero bs=64K count={bytes} iflag=count_bytes status=none | cat >/dev/null"
        );
        let (ours, dd): (Vec<Duration>, Vec<Duration>) =
            (0..15).map(|_| (time(&ours), time(&dd))).unzip();
        let (ours, dd) = (median(ours), median(dd));
        let ratio = ours.div_duration_f64(dd);
        let result = format!(
            "{} MB in {ours:.0?}, dd {dd:.0?}, {ratio:.2}x, {peak:.1} MB resident",
            bytes / 1_000_000
        );
        report(
            &format!("solve {disks} --format {format}"),
            result,
            &format!("{target}x, 8 MB"),
            ratio <= target && peak < 8.0,
        );
    }

    fn check() {
        let measure = |disks: &str, format: &str| {
            let (mut list, began) = (solve(disks, format), Instant::now());
            let mut check = Command::new(HANOI)
                .args(["check", disks, "--optimal"])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            io::copy(list.stdout.as_mut().unwrap(), check.stdin.as_mut().unwrap()).unwrap();
            let peak = megabytes(check.id(), "VmHWM");
            assert!(check.wait().unwrap().success() && list.wait().unwrap().success());
            (began.elapsed(), peak)
        };
        for format in ["pairs", "text"] {
            let ((short, short_peak), (long, peak)) =
                (measure("20", format), measure("24", format));
            let result = format!(
                "2^20 moves in {short:.2?} and {short_peak:.1} MB, 2^24 in {long:.2?} and \
                 {peak:.1} MB"
            );
            report(
                &format!("check, {format}"),
                result,
                "linear time, flat memory",
                long < 24 * short && peak < short_peak + 0.5,
            );
        }
    }

    fn awkward_lists() {
        let solve = format!("'{HANOI}' solve 20");
        let uneven = format!("{solve} | sed '1~2s/$/ /'");
        let endless = "yes 'Move disk 1 from A to B'".to_owned();
        for (name, list, code) in [
            ("a million moves", solve, 0),
            ("with a space after every other line", uneven, 0),
            ("an endless loop", endless, 1),
        ] {
            let script = format!("{list} | '{HANOI}' check 20 >/dev/null; test $? = {code}");
            let taken = median((0..7).map(|_| time(&script)).collect());
            report(
                &format!("check, {name}"),
                format!("{taken:.2?}"),
                "2 s",
                taken.as_secs() < 2,
            );
        }
    }

    fn stats() {
        let home = TempDir::new().unwrap();
        write_records(home.path(), 100_000);
        for format in ["table", "json"] {
            let mut peak: f64 = 0.0;
            let mut run = || {
                let began = Instant::now();
                let mut command = Command::new(HANOI);
                command
                    .args(["stats", "--format", format])
                    .env_clear()
                    .env("HOME", home.path());
                let mut child = command.stdout(Stdio::null()).spawn().unwrap();
                while child.try_wait().unwrap().is_none() {
                    peak = peak.max(megabytes(child.id(), "VmHWM"));
                    std::thread::sleep(Duration::from_millis(2));
                }
                began.elapsed()
            };
            let time = median((0..5).map(|_| run()).collect());
            report(
                &format!("stats --format {format}, 100,000 records"),
                format!("{time:.0?}, {peak:.1} MB"),
                "1 s, 30 MB",
                time.as_secs() < 1 && peak < 30.0,
            );
        }
    }
}
