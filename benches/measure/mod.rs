//! What both benchmarks measure with. Memory and CPU time come from Linux's `/proc`.

use std::fs;
use std::time::Duration;

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// A line of `/proc/PID/status`, such as `VmRSS` (now) or `VmHWM` (peak), in megabytes.
pub fn megabytes(pid: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    // A process that has just ended has no memory left to report.
    let Some(line) = status.lines().find(|line| line.starts_with(field)) else {
        return 0.0;
    };
    line.split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        * 1024.0
        / 1e6
}

pub fn report(measure: &str, result: String, target: &str, is_met: bool) {
    println!(
        "{} {measure}: {result} (target: {target})",
        if is_met { "ok  " } else { "MISS" }
    );
}

/// Fills the data folder under `home` with finished games of many puzzles.
pub fn write_records(home: &std::path::Path, count: usize) {
    let folder = home.join(".local/share/hanoi");
    let line = |index: usize| {
        let peg = |digit: u32| ["A", "B", "C"][index / 3_usize.pow(digit) % 3];
        let start: String = (0..5).map(peg).collect();
        format!(
            "{{\"finished\":\"2026-12-21T10:00:00+01:00\",\
             \"puzzle\":\"classic 3 {start} CCCCC\",\"moves\":31,\"minimum\":31,\
             \"hundredths\":{index},\"assisted\":false,\"undone\":false,\"route\":\"{}\"}}\n",
            ["AC"; 31].join(" ")
        )
    };
    fs::create_dir_all(&folder).unwrap();
    fs::write(
        folder.join("records.txt"),
        format!(
            "hanoi records 1\n{}",
            (0..count).map(line).collect::<String>()
        ),
    )
    .unwrap();
}
