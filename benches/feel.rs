//! How the game feels: the release binary in a pseudo-terminal. Linux only.

#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    feel::run();
}

#[cfg(target_os = "linux")]
mod feel {
    use std::fs;
    use std::path::Path;
    use std::time::{Duration, Instant};

    use rustix::process::Signal;
    use tempfile::TempDir;

    use crate::measure::{median, megabytes, report, write_records};
    use crate::support::pictures::KITTY;
    use crate::support::{HANOI, Terminal, command};

    const NCURSES_HANOI: &str = "/usr/libexec/ncurses-examples/hanoi";
    const FRAME_END: &str = "\x1b[?2026l";
    const SECOND: Duration = Duration::from_secs(1);

    pub fn run() {
        let home = TempDir::new().unwrap();
        start();
        answer(home.path(), "key to first byte, saving on");
        many_saved_games();
        next_puzzle();
        waiting(home.path());
        watching(home.path(), (80, 24), 4.0, 20.0);
        watching(home.path(), (160, 45), 8.0, 60.0);
        pixels_at_the_start(home.path());
        large_pixels(home.path());
        pixels_in_motion(home.path());
        top_speed(home.path());
        slow_link(home.path());
        retries();
        long_list(home.path());
    }

    /// `+` and `-` each deal a puzzle, and these keys go through all the grades.
    fn next_puzzle() {
        let home = TempDir::new().unwrap();
        let mut game = Terminal::hanoi(home.path(), &["5"]);
        let five = hanoi::puzzle::Puzzle::standard(hanoi::puzzle::Rules::CLASSIC, 5).unwrap();
        game.wait_for("quit");
        // This earns tower moves, and so the largest puzzles.
        for step in hanoi::solver::solve(&five).unwrap().steps() {
            game.send(&format!("{}{}", step.way().from(), step.way().to()));
        }
        game.wait_for("Perfect").send("q").finish();
        let log = "hanoi practice 1\n\
            {\"answered\":{\"drill\":\"best-move\",\"right\":true,\"level\":16}}\n";
        fs::write(home.path().join(".local/share/hanoi/practice.txt"), log).unwrap();
        let mut game = Terminal::hanoi(home.path(), &["practice", "--puzzles"]);
        game.wait_for("Rating 1400");
        let mut times: Vec<Duration> = Vec::new();
        for key in "+++++----------+++++"
            .repeat(15)
            .split_inclusive(['+', '-'])
        {
            game.output.clear();
            let began = Instant::now();
            game.send(key)
                .wait_until("a frame", |game| game.count(FRAME_END) > 0);
            times.push(game.arrived - began);
        }
        let slowest = *times.iter().max().unwrap();
        let result = format!("{:.0?}, and {slowest:.0?} at worst", median(times));
        report("the next puzzle", result, "100 ms", slowest < SECOND / 10);
        game.send("q").finish();
    }

    fn retries() {
        let home = TempDir::new().unwrap();
        let mut game = Terminal::hanoi(home.path(), &["20"]);
        game.wait_for("quit").send("12");
        for _ in 0..500 {
            game.send(&"2332".repeat(100));
            while game.read(Duration::ZERO, usize::MAX) != Some(0) {}
        }
        game.wait_for("Moves 100,001");
        for _ in 0..100 {
            game.send("v")
                .wait_for("Mistake")
                .send("\x1b[F ")
                .wait_for("Try again");
        }
        let peak = megabytes(game.pid(), "VmHWM");
        report(
            "100 retries on 100,000 moves",
            format!("{peak:.0} MB"),
            "50 MB",
            peak < 50.0,
        );
        game.send("q").finish();
    }

    /// Nearly every move is a mistake to mark, and the map is open.
    fn long_list(home: &Path) {
        let cpu = |moves: usize| {
            let path = home.join("list");
            fs::write(&path, "A B\nB A\n".repeat(moves / 2)).unwrap();
            // A seek costs more late in a stretch of 64 moves, so both start alike.
            let at = (moves / 128 * 64).to_string();
            let arguments = ["watch", "5", "--moves", path.to_str().unwrap(), "--at", &at];
            let mut game = Terminal::hanoi(home, &arguments);
            let cpu = game
                .wait_for("quit")
                .send("m")
                .wait_for("Map")
                .observe(5 * SECOND);
            game.send("q").finish();
            cpu
        };
        let (short, long) = (cpu(1000), cpu(1_000_000));
        let result = format!("{short:.1}% CPU for 1,000 moves, {long:.1}% for 1,000,000");
        report("watch --moves", result, "level", long < 1.5 * short);
    }

    impl Terminal {
        fn pid(&self) -> u32 {
            self.child.process_id().unwrap()
        }

        fn count(&self, text: &str) -> usize {
            self.output
                .windows(text.len())
                .filter(|window| *window == text.as_bytes())
                .count()
        }

        fn cpu_time(&self) -> Duration {
            let nanos = |thread: std::io::Result<fs::DirEntry>| -> u64 {
                let figures = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
                figures.split(' ').next().unwrap().parse().unwrap()
            };
            Duration::from_nanos(
                fs::read_dir(format!("/proc/{}/task", self.pid()))
                    .unwrap()
                    .map(nanos)
                    .sum(),
            )
        }

        /// Keeps only the output of the next `span`, and gives the share of a core used in it.
        fn observe(&mut self, span: Duration) -> f64 {
            self.output.clear();
            let (began, cpu) = (Instant::now(), self.cpu_time());
            while let Some(left) = span.checked_sub(began.elapsed()) {
                self.read(left, usize::MAX).unwrap();
            }
            100.0 * (self.cpu_time() - cpu).div_duration_f64(span)
        }
    }

    fn start() {
        let (empty, full) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        write_records(full.path(), 100_000);
        let time = |home: &TempDir, program: &str, last_words: &str| {
            let (command, began) = (command(home.path(), program, &[]), Instant::now());
            let mut game = Terminal::run(command, 80, 24);
            let time = game
                .wait_until("the first frame", |game| game.count(last_words) > 0)
                .arrived
                - began;
            game.signal(Signal::KILL).finish();
            time
        };
        let has_rival = Path::new(NCURSES_HANOI).exists();
        let (mut ours, mut with_records, mut theirs) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..300 {
            ours.push(time(&empty, HANOI, FRAME_END));
            with_records.push(time(&full, HANOI, FRAME_END));
            theirs.extend(has_rival.then(|| time(&empty, NCURSES_HANOI, "Next move")));
        }
        let (ours, with_records) = (median(ours), median(with_records));
        if has_rival {
            let theirs = median(theirs);
            let ratio = ours.div_duration_f64(theirs);
            report(
                "start to first frame",
                format!("{ours:.2?}, ncurses {theirs:.2?}, {ratio:.2}x"),
                "1.2x",
                ratio <= 1.2,
            );
        } else {
            println!("     start to first frame: {ours:.2?}; install ncurses-examples to compare");
        }
        let is_level = with_records < ours.mul_f64(1.05);
        report(
            "start with 100,000 records",
            format!("{with_records:.2?}"),
            "no slower, within 5%",
            is_level,
        );
    }

    fn answer(home: &Path, measure: &str) {
        let mut game = Terminal::hanoi(home, &["5"]);
        game.wait_for("quit");
        let time = |key: char| {
            // A running clock draws ten frames a second, and the key goes between two of them.
            while game.read(SECOND / 20, usize::MAX) != Some(0) {}
            let began = Instant::now();
            game.send(&key.to_string()).read(SECOND, usize::MAX);
            game.arrived - began
        };
        let time = median("131232132123".repeat(4).chars().map(time).collect());
        report(
            measure,
            format!("median {time:.2?}"),
            "1 ms",
            time < Duration::from_millis(1),
        );
        game.send("q").finish();
    }

    /// Each game is 40 timed moves into a puzzle of 8 disks.
    fn many_saved_games() {
        let times: String = (0..40).map(|index| format!(" {}", index * 700)).collect();
        let moves = ["AB BA"; 20].join(" ");
        let game = |number: usize| {
            format!(
                "game {number}\naids\npuzzle classic 3 AAAAAAAA CCCCCCCC\nclock 28000\n\
                 moves {moves}\ntimes{times}\nat 1 40\nend\n"
            )
        };
        for (name, count) in [("1 saved game", 1), ("2,000 saved games", 2000)] {
            let home = TempDir::new().unwrap();
            let folder = home.path().join(".local/share/hanoi");
            let games: String = (0..count).map(game).collect();
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("game.txt"), format!("hanoi game 3\n{games}")).unwrap();
            let time = |_: usize| {
                let began = Instant::now();
                let mut game = Terminal::hanoi(home.path(), &[]);
                let start = game.wait_for("Moves 40").arrived - began;
                game.observe(SECOND / 50);
                let began = Instant::now();
                let list = game.send("n").wait_for("unfinished game").arrived - began;
                game.signal(Signal::KILL).finish();
                (start, list)
            };
            let (starts, lists): (Vec<Duration>, Vec<Duration>) = (0..50).map(time).unzip();
            let (start, list) = (median(starts), median(lists));
            report(
                &format!("with {name}"),
                format!("first frame {start:.2?}, the list {list:.2?}"),
                "each within one frame, 16 ms",
                start.max(list) < SECOND / 60,
            );
            answer(home.path(), &format!("key to first byte with {name}"));
        }
    }

    fn waiting(home: &Path) {
        let mut game = Terminal::hanoi(home, &["5"]);
        game.wait_for("quit").observe(SECOND);
        let (cpu, bytes, resident) = (
            game.observe(5 * SECOND),
            game.output.len(),
            megabytes(game.pid(), "VmRSS"),
        );
        let result = format!("{bytes} bytes, {cpu:.3}% CPU, {resident:.1} MB");
        report(
            "waiting",
            result,
            "no bytes, no CPU, 6 MB",
            bytes == 0 && cpu < 0.001 && resident < 6.0,
        );
        game.send("q").finish();
    }

    fn watching(home: &Path, (columns, rows): (u16, u16), most_cpu: f64, most_rate: f64) {
        let mut watch = command(home, HANOI, &["watch", "8", "--speed", "3"]);
        watch.env("COLORTERM", "truecolor");
        let mut game = Terminal::run(watch, columns, rows);
        game.wait_for("Moves 1");
        let cpu = game.observe(10 * SECOND);
        let (frames, rate, clears) = (
            game.count(FRAME_END) as f64 / 10.0,
            game.output.len() as f64 / 1e4,
            game.count("\x1b[2J"),
        );
        let result =
            format!("{frames:.1} frames a second, {cpu:.1}% CPU, {rate:.1} kB/s, {clears} clears");
        report(
            &format!("watch 8 --speed 3 in {columns}x{rows}"),
            result,
            &format!("60, {most_cpu}%, {most_rate} kB/s, none"),
            frames >= 59.0 && cpu < most_cpu && rate < most_rate && clears == 0,
        );
        game.send("q").finish();
    }

    fn kitty(home: &Path, arguments: &[&str], columns: u16, rows: u16) -> Terminal {
        let mut game = Terminal::run(command(home, HANOI, arguments), columns, rows);
        game.answers = Some(KITTY);
        game
    }

    fn is_in_pixels(game: &Terminal) -> bool {
        let latest = &game.output[game.output.len().saturating_sub(8000)..];
        latest.windows(4).any(|code| code == b"Ga=p")
    }

    fn pixels_at_the_start(home: &Path) {
        let (mut times, mut keys, mut bytes, mut peak) = (Vec::new(), Vec::new(), 0, 0.0);
        for _ in 0..15 {
            let began = Instant::now();
            let mut game = kitty(home, &["play", "8"], 160, 45);
            times.push(game.wait_until("pixels", is_in_pixels).arrived - began);
            (bytes, peak) = (game.output.len(), megabytes(game.pid(), "VmHWM"));
            game.signal(Signal::KILL).finish();

            let mut game = kitty(home, &["play", "8"], 160, 45);
            game.wait_until("an image", |game| game.count("\x1b_G") > 0)
                .observe(SECOND / 50);
            let began = Instant::now();
            let is_answered = |game: &Terminal| game.count("Holding") > 0;
            game.output.clear();
            keys.push(game.send("1").wait_until("the answer", is_answered).arrived - began);
            game.signal(Signal::KILL).finish();
        }
        let (time, key) = (median(times), median(keys));
        report(
            "pixels for play 8 in 160x45",
            format!(
                "{time:.0?}, {} kB, {peak:.1} MB; a key meanwhile {key:.2?}",
                bytes / 1000
            ),
            "250 ms, 800 kB, 30 MB",
            time < SECOND / 4 && bytes < 800_000 && peak < 30.0,
        );
    }

    fn large_pixels(home: &Path) {
        let retina = &*KITTY.replace("24;12t", "34;16t").leak();
        let show = |arguments: &[&str], answers: &'static str, columns: u16, rows: u16| {
            let began = Instant::now();
            let mut game = kitty(home, arguments, columns, rows);
            game.answers = Some(answers);
            let time = game.wait_until("pixels", is_in_pixels).arrived - began;
            let figures = (time, game.output.len(), megabytes(game.pid(), "VmHWM"));
            game.signal(Signal::KILL).finish();
            figures
        };
        let time = median(
            (0..7)
                .map(|_| show(&["play", "8"], retina, 200, 55).0)
                .collect(),
        );
        report(
            "pixels for play 8 in 200x55, cells of 16x34",
            format!("{time:.0?}"),
            "1 s",
            time < SECOND,
        );
        let (time, bytes, peak) = show(&["watch", "64"], KITTY, 120, 40);
        report(
            "pixels for watch 64 in 120x40",
            format!("{time:.0?}, {} kB, {peak:.1} MB", bytes / 1000),
            "3,000 kB, 40 MB",
            bytes < 3_000_000 && peak < 40.0,
        );
    }

    fn pixels_in_motion(home: &Path) {
        let mut game = kitty(home, &["watch", "8", "--speed", "3"], 80, 24);
        let cpu = game.wait_until("pixels", is_in_pixels).observe(10 * SECOND);
        let (frames, rate) = (
            game.count(FRAME_END) as f64 / 10.0,
            game.output.len() as f64 / 1e4,
        );
        report(
            "watch 8 --speed 3 in pixels",
            format!("{frames:.1} frames a second, {cpu:.1}% CPU, {rate:.1} kB/s"),
            "60, 25 kB/s",
            frames >= 59.0 && rate < 25.0,
        );
        game.send("q").finish();
    }

    fn top_speed(home: &Path) {
        let mut game = Terminal::run(
            command(home, HANOI, &["watch", "64", "--speed", "1e18"]),
            200,
            60,
        );
        game.wait_for("quit").observe(2 * SECOND);
        let before = megabytes(game.pid(), "VmRSS");
        let cpu = game.observe(10 * SECOND);
        let (frames, after) = (
            game.count(FRAME_END) as f64 / 10.0,
            megabytes(game.pid(), "VmRSS"),
        );
        let result = format!(
            "{frames:.1} frames a second, {cpu:.1}% CPU, {before:.1} MB then {after:.1} MB"
        );
        report(
            "64 disks at top speed in 200x60",
            result,
            "60, flat memory",
            frames >= 59.5 && after - before < 0.1,
        );
        game.send("q").finish();
    }

    /// Quits at several moments, as the wait depends on how full the link happens to be.
    fn slow_link(home: &Path) {
        let quit_after = |seconds: u32| {
            let mut game = Terminal::hanoi(home, &["watch", "64", "--speed", "1e15"]);
            let began = Instant::now();
            let trickle = |game: &mut Terminal| {
                std::thread::sleep(SECOND / 100);
                let due = (began.elapsed().as_secs_f64() * 1e4) as usize - game.output.len();
                game.read(Duration::ZERO, due.clamp(1, 110));
            };
            while began.elapsed() < seconds * SECOND {
                trickle(&mut game);
            }
            let (frames, asked) = (
                game.count(FRAME_END) as f64 / f64::from(seconds),
                Instant::now(),
            );
            game.send("q");
            while game.parser.screen().alternate_screen() {
                trickle(&mut game);
            }
            (asked.elapsed(), frames)
        };
        let runs = [1, 3, 6, 12].map(quit_after);
        let worst = runs.iter().map(|(wait, _)| *wait).max().unwrap();
        let result = format!(
            "{:.1} frames a second, q restores the screen in {worst:.2?} at worst",
            runs[3].1
        );
        report(
            "a 10 kB/s link",
            result,
            "frames skipped, q within 1 s",
            worst < SECOND,
        );
    }
}
