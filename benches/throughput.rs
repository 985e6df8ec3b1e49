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
        listing("27", "pairs", 1.15);
        listing("24", "text", 1.6);
        check();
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

    /// Runs first, so that this process's peak memory is the search's.
    fn search() {
        for (variant, pegs, disks) in [
            (Variant::Cyclic, 3, 13),
            (Variant::Bicolor, 3, 6),
            (Variant::Classic, 6, 8),
            (Variant::Classic, 4, 11),
        ] {
            let puzzle = Puzzle::standard(Rules::new(variant, pegs).unwrap(), disks).unwrap();
            let (mut solver, began) = (Solver::new(&puzzle), Instant::now());
            solver.search(|_| ControlFlow::Continue(()));
            let (time, peak) = (began.elapsed(), megabytes(std::process::id(), "VmHWM"));
            let result = format!(
                "{time:.2?}, peak so far {peak:.0} MB, minimum {}",
                solver.distance(&puzzle.start()).unwrap()
            );
            report(
                &format!("search, {}, {disks} disks", puzzle.rules()),
                result,
                "3 s, 100 MB",
                time.as_secs() < 3 && peak < 100.0,
            );
        }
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
