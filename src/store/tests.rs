use std::fs;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::game::Place;
use crate::game::drill::Drill;
use crate::puzzle::{Puzzle, Rules};

const GAME_V1: &str = include_str!("../../tests/fixtures/game-v1.txt");
const RECORDS_V1: &str = include_str!("../../tests/fixtures/records-v1.txt");
const PRACTICE_V1: &str = include_str!("../../tests/fixtures/practice-v1.txt");

fn store_with(files: &[(&str, &str)]) -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let store = Store::new(Some(folder.path().to_owned()));
    (folder, store)
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn a_game() -> Game {
    Game::new(Puzzle::standard(Rules::CLASSIC, 2).unwrap())
}

fn a_record() -> Record {
    Record::of(&a_game(), Some(3), Duration::ZERO)
}

#[test]
fn version_1_files_open_whole() {
    for dress in [
        |text: &str| text.to_owned(),
        |text: &str| text.replace('\n', "\r"),
        |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")),
    ] {
        let [game, records, practice] = [GAME_V1, RECORDS_V1, PRACTICE_V1].map(dress);
        let (folder, mut store) = store_with(&[
            ("game.txt", &game),
            ("records.txt", &records),
            ("practice.txt", &practice),
        ]);

        let game = store.load_game().unwrap();
        assert_eq!(
            (game.position().to_string().as_str(), game.place()),
            (
                "ABBB",
                Place {
                    attempt: 2,
                    moves: 13
                }
            )
        );
        assert!(game.aids.coach && game.attempt().assisted && game.attempt().undone);
        store.save_game(&game);
        assert_eq!(text(&folder, "game.txt"), GAME_V1);

        let records = store.load_records();
        assert_eq!(records.len(), 4);
        assert!(
            records
                .iter()
                .all(|record| record.route().route.end() == record.puzzle.goal())
        );

        let progress = store.load_progress();
        assert!(progress.has_passed("rules") && progress.daily_result("2026-12-24").is_some());
        assert_eq!(
            (
                progress.missed_count(),
                progress.difficulty(Drill::FirstMove).level
            ),
            (2, 2)
        );
        assert_eq!(store.take_warnings(), [""; 0]);
    }
}

#[test]
fn a_saved_game_cut_at_any_byte_keeps_its_whole_moves_and_its_original() {
    let whole = store_with(&[("game.txt", GAME_V1)]).1.load_game().unwrap();
    for length in 0..GAME_V1.trim_end().len() {
        let cut = &GAME_V1[..length];
        let (folder, mut store) = store_with(&[("game.txt", cut)]);
        let game = store.load_game();
        assert!(
            store.take_warnings()[0].contains("game.txt.damaged-1"),
            "{cut}"
        );
        assert_eq!(text(&folder, "game.txt.damaged-1"), cut);

        let attempts = game.as_ref().map_or(&[][..], Game::attempts);
        assert!(attempts.len() >= cut.matches("\nclock").count(), "{cut}");
        for (kept, original) in attempts.iter().zip(whole.attempts()) {
            assert!(original.route.calls().starts_with(kept.route.calls()));
            assert!(kept.route.is_empty() || kept.assisted == original.assisted);
        }
        if cut.contains("1-3:AB AC") {
            assert_eq!(attempts, whole.attempts());
        }
        assert_eq!(
            (store.load_game(), store.take_warnings()),
            (game, vec![]),
            "the repair holds"
        );
    }
}

#[test]
fn records_cut_at_any_byte_lose_only_the_torn_one() {
    for length in 0..RECORDS_V1.len() {
        let cut = &RECORDS_V1[..length];
        let (folder, mut store) = store_with(&[("records.txt", cut)]);
        store.add_record(a_record());
        assert_eq!(
            store.load_records().len(),
            cut.matches('}').count() + 1,
            "{cut}"
        );
        let is_torn = !cut.is_empty()
            && !cut.trim_end().ends_with('}')
            && cut.trim_end() != "hanoi records 1";
        assert_eq!(store.take_warnings().len(), usize::from(is_torn), "{cut}");
        assert!(!is_torn || text(&folder, "records.txt.damaged-1").starts_with(cut));
    }
}

#[test]
fn a_record_run_into_the_header_is_set_aside_and_not_lost_silently() {
    let (_folder, mut store) = store_with(&[("records.txt", &RECORDS_V1.replacen('\n', " ", 1))]);
    assert_eq!(
        (store.load_records().len(), store.take_warnings().len()),
        (3, 1)
    );
}

#[test]
fn an_illegal_saved_move_ends_the_game_there() {
    for (good, bad, moves) in [
        ("1-2:CA", "1-3:CA", 3),
        ("1-2:CA", "0-255:CA", 3),
        ("1-2:CA", "2-1:CA", 3),
        ("AB AC BC", "AB AB", 1),
        ("AB AC BC", "AF", 0),
    ] {
        let (_folder, mut store) = store_with(&[("game.txt", &GAME_V1.replace(good, bad))]);
        assert_eq!(
            store.load_game().unwrap().place(),
            Place { attempt: 2, moves },
            "{bad}"
        );
        assert_eq!(store.take_warnings().len(), 1);
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let files = [
        ("game.txt", "hanoi game 2\n?"),
        ("records.txt", "hanoi records 2\n?"),
    ];
    let (folder, mut store) = store_with(&files);
    store.save_game(&a_game());
    assert_eq!(store.load_game(), None);
    store.add_record(a_record());
    assert_eq!(store.load_records().len(), 1);
    assert!(
        files
            .iter()
            .all(|(name, original)| text(&folder, name) == *original)
    );
    let warnings = store.take_warnings();
    assert!(
        warnings.len() == 2 && warnings.iter().all(|warning| warning.contains("newer")),
        "{warnings:?}"
    );
}

#[test]
fn a_failing_write_warns_once_and_keeps_the_last_save() {
    let (folder, mut store) = store_with(&[("game.txt", GAME_V1)]);
    fs::create_dir(folder.path().join("game.new")).unwrap();
    store.save_game(&a_game());
    store.save_game(&a_game());
    assert_eq!(store.take_warnings().len(), 1);
    assert_eq!(text(&folder, "game.txt"), GAME_V1);
}

#[test]
fn records_wait_in_memory_until_they_can_be_written() {
    let (folder, _) = store_with(&[("blocked", "")]);
    let path = folder.path().join("blocked/hanoi");
    let mut store = Store::new(Some(path.clone()));
    store.add_record(a_record());
    store.save_game(&a_game());
    assert_eq!(
        (store.load_records().len(), store.take_warnings().len()),
        (1, 1)
    );

    fs::remove_file(folder.path().join("blocked")).unwrap();
    store.add_record(a_record());
    assert_eq!(Store::new(Some(path)).load_records().len(), 2);
}

#[test]
fn games_running_at_once_keep_all_their_records() {
    let (folder, mut store) = store_with(&[]);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            let mut store = Store::new(Some(folder.path().to_owned()));
            scope.spawn(move || (0..25).for_each(|_| store.add_record(a_record())));
        }
    });
    assert_eq!(
        (store.load_records().len(), store.take_warnings()),
        (100, vec![])
    );
}
