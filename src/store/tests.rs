use std::fs;
use std::time::Duration;

use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::folder::Folder;
use super::*;
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::task::Demand;
use crate::game::records::record::Record;
use crate::game::{Bookmark, Game, Help};
use crate::notation::stored::read_puzzle;
use crate::puzzle::{Move, Peg, Puzzle, Rules};
use crate::settings::{Preset, Settings, ThemeName};
use crate::solver::Solver;

const ID: GameId = GameId::Play(77);
const GAME_V3: &str = include_str!("../../tests/fixtures/game-v3.txt");
const GAME_V1: &str = include_str!("../../tests/fixtures/game-v1.txt");
const GAME_V2: &str = include_str!("../../tests/fixtures/game-v2.txt");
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
    let mut game = Game::new(Puzzle::standard(Rules::CLASSIC, 2).unwrap());
    game.play(Move::between(Peg::A, Peg::B), 1, Duration::ZERO)
        .unwrap();
    game
}

fn change(store: &mut Store, id: GameId, outcome: Outcome) -> Result<(), Unsaved> {
    let before = store.load_saved_games().get(id).cloned();
    store.change_game(Change {
        id,
        before,
        outcome,
    });
    store.flush()
}

fn names(folder: &TempDir) -> Vec<String> {
    let entries = folder.path().read_dir().unwrap();
    let mut names: Vec<_> = entries
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn utf_16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn save_a_game(store: &mut Store) -> Result<(), Unsaved> {
    change(store, ID, Outcome::Playing(SavedGame::new(ID, &a_game())))
}

fn win_a_game(store: &mut Store) -> Result<(), Unsaved> {
    change(store, ID, Outcome::Won(Box::new(a_record()), None))
}

fn last_played(store: &mut Store) -> Option<Game> {
    store
        .load_saved_games()
        .last_played()
        .map(SavedGame::replay)
}

fn reopened(folder: &TempDir) -> Store {
    Store::new(Some(folder.path().to_owned()))
}

fn a_record() -> Record {
    Record::of(&a_game(), &Solver::new(a_game().puzzle()), Duration::ZERO)
}

#[test]
fn version_1_files_open_whole() {
    for dress in [
        |text: &str| text.as_bytes().to_vec(),
        |text: &str| text.replace('\n', "\r").into_bytes(),
        |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        utf_16,
    ] {
        let (folder, mut store) = store_with(&[]);
        for (name, text) in [
            ("game.txt", GAME_V1),
            ("records.txt", RECORDS_V1),
            ("practice.txt", PRACTICE_V1),
        ] {
            fs::write(folder.path().join(name), dress(text)).unwrap();
        }
        assert!(store.recent_wins().last_won.is_some());

        let saved_games = store.load_saved_games();
        let stands = |saved: &SavedGame| {
            let game = saved.replay();
            (
                game.position().to_string(),
                game.moves(),
                game.attempt().clock.elapsed(Duration::ZERO).as_millis(),
            )
        };
        let games: Vec<_> = saved_games.unfinished().map(stands).collect();
        assert_eq!(
            games,
            [
                ("ABBB".into(), 13, 12340),
                ("DDDBBB".into(), 12, 2500),
                ("AbcC".into(), 2, 900)
            ]
        );
        let game = saved_games.last_played().unwrap().replay();
        assert!(game.aids.coach && game.marks().is_assisted() && game.marks().took_back_moves());
        assert_eq!(game.attempt().route.len(), 14);
        save_a_game(&mut store).unwrap();
        assert!(text(&folder, "game.txt").starts_with("hanoi game 3\n"));
        assert_eq!(
            reopened(&folder).load_saved_games().games[1..],
            saved_games.games
        );

        let records = store.load_records();
        assert!(records.len() == 4 && records.iter().all(|record| record.times().is_none()));
        assert!(
            records
                .iter()
                .all(|record| record.route().route.end() == record.puzzle.goal())
        );

        let progress = store.load_progress();
        assert!(
            progress.has_passed("rules")
                && progress
                    .daily_result(jiff::civil::date(2026, 12, 24))
                    .is_some()
        );
        assert_eq!((progress.due().len(), progress.rating.value), (2, 650));
        win_a_game(&mut store).unwrap();
        assert!(text(&folder, "records.txt").starts_with("hanoi records 1\n"));
        assert_eq!(store.load_records()[..4], records);
        assert_eq!(
            (store.load_records().len(), store.take_warnings()),
            (5, vec![])
        );
    }
}

#[test]
fn the_games_of_versions_2_and_3_open_whole_and_are_written_as_version_3() {
    for fixture in [GAME_V2, GAME_V3] {
        let (folder, mut store) = store_with(&[("game.txt", fixture)]);
        let saved_games = store.load_saved_games();
        let retried = saved_games.games[0].replay();
        assert_eq!(
            (
                retried.position().to_string(),
                retried.attempts()[0].marks.help()
            ),
            ("CBBBBAC".into(), Some(Help::Solver))
        );
        assert!(saved_games.get(GameId::Daily(date(2026, 12, 25))).is_some());
        assert_eq!(
            (saved_games.unfinished().count(), saved_games.last_played()),
            (2, None)
        );
        win_a_game(&mut store).unwrap();
        assert_eq!(text(&folder, "game.txt"), GAME_V3);
        assert_eq!(store.take_warnings(), [""; 0]);
    }
}

#[test]
fn saved_games_cut_at_any_byte_keep_their_whole_moves_and_their_original() {
    for fixture in [GAME_V1, GAME_V2, GAME_V3] {
        let whole = store_with(&[("game.txt", fixture)]).1.load_saved_games();
        let lengths = "hanoi game 1\n".len() + 1..fixture.trim_end().len();
        for cut in lengths.map(|length| &fixture[..length]) {
            let (folder, mut store) = store_with(&[("game.txt", cut)]);
            let saved_games = store.load_saved_games();
            store.add_progress(ProgressEntry::Rush(1));
            store.flush().unwrap();
            let warnings = store.take_warnings();
            if !cut.trim_end().ends_with("\nend") && !cut.trim_end().ends_with("won") {
                assert!(warnings[1].contains("game.txt.damaged-1"), "{cut}");
                assert_eq!(text(&folder, "game.txt.damaged-1"), cut);
            }

            let games: Vec<Game> = saved_games.games.iter().map(SavedGame::replay).collect();
            let attempts = games.iter().flat_map(Game::attempts);
            assert!(attempts.count() >= cut.matches("\nclock").count(), "{cut}");
            for kept in games.iter().filter(|_| !cut.ends_with("^6")) {
                let original = whole.games.iter().find(|it| it.puzzle == *kept.puzzle());
                let original = original.unwrap().replay();
                for (kept, original) in kept.attempts().iter().zip(original.attempts()) {
                    assert!(
                        kept.route.first_difference(&original.route).is_none(),
                        "{cut}"
                    );
                    assert!(
                        kept.route.is_empty()
                            || kept.marks.is_assisted() == original.marks.is_assisted()
                    );
                }
            }
            let mut next_run = reopened(&folder);
            assert_eq!(
                (next_run.load_saved_games().games, next_run.take_warnings()),
                (saved_games.games, vec![]),
                "{cut}"
            );
        }
    }
}

#[test]
fn damage_to_one_game_spares_the_others_and_is_kept_when_that_game_goes_on() {
    for fixture in [GAME_V2, GAME_V3] {
        let damaged = fixture.replace("clock 61000", "?");
        let (folder, mut store) = store_with(&[("game.txt", &damaged)]);
        let saved_games = store.load_saved_games();
        let cyclic = read_puzzle("cyclic 3 AA CC").unwrap();
        assert_eq!(saved_games.latest_of(cyclic).unwrap().replay().moves(), 1);
        change(&mut store, GameId::Play(0), Outcome::Deleted).unwrap();
        assert_eq!(text(&folder, "game.txt.damaged-1"), damaged);
    }
}

#[test]
fn a_game_has_one_owner_until_that_leaves_it_or_ends() {
    for outcome in [Some(Outcome::Left(SavedGame::new(ID, &a_game()))), None] {
        let (folder, mut first) = store_with(&[]);
        save_a_game(&mut first).unwrap();
        let mut second = reopened(&folder);
        assert_eq!(second.load_saved_games().open_elsewhere, [ID]);
        assert_eq!(first.load_saved_games().open_elsewhere, []);
        win_a_game(&mut second).unwrap();
        assert_eq!(
            (second.take_refused(), second.load_records()),
            (vec![ID], vec![])
        );
        match outcome {
            Some(outcome) => change(&mut first, ID, outcome).unwrap(),
            None => drop(first),
        }
        assert_eq!(second.load_saved_games().open_elsewhere, []);
        win_a_game(&mut second).unwrap();
        assert_eq!(
            (second.take_refused(), second.load_records().len()),
            (vec![], 1)
        );
    }
}

#[test]
fn a_change_to_a_game_that_has_gone_on_meanwhile_is_refused() {
    let (folder, mut store) = store_with(&[]);
    save_a_game(&mut reopened(&folder)).unwrap();
    store.change_game(Change {
        id: ID,
        before: None,
        outcome: Outcome::Deleted,
    });
    store.flush().unwrap();
    assert_eq!(
        (store.take_refused(), last_played(&mut store)),
        (vec![ID], Some(a_game()))
    );
    assert_eq!(reopened(&folder).load_saved_games().open_elsewhere, []);
}

#[test]
fn one_window_at_a_time_has_practice() {
    let (folder, mut first) = store_with(&[]);
    let mut second = reopened(&folder);
    assert!(first.claim_practice() && first.claim_practice() && !second.claim_practice());
    first.release_practice();
    assert!(second.claim_practice() && !first.claim_practice());
}

#[test]
fn reading_never_writes_and_writing_clears_what_a_kill_has_left() {
    let records = format!("{RECORDS_V1}junk\n");
    let files = [
        (".hanoi-Ab12Cd", ""),
        ("game.txt", "hanoi game 2\n?"),
        ("lock-game-5", ""),
        ("records.txt", &records),
    ];
    let (folder, mut store) = store_with(&files);
    assert_eq!(
        (store.load_records().len(), store.take_warnings().len()),
        (4, 2)
    );
    assert_eq!(names(&folder), files.map(|file| file.0));
    assert!(files.iter().all(|file| text(&folder, file.0) == file.1));
    save_a_game(&mut store).unwrap();
    assert_eq!(
        names(&folder).join(" "),
        "game.txt game.txt.damaged-1 lock lock-game-77 records.txt records.txt.damaged-1"
    );
}

#[test]
fn a_win_is_stored_though_the_games_file_cannot_be_used() {
    for unusable in ["hanoi game 9\n?", "Dear diary\n"] {
        let (folder, mut store) = store_with(&[("game.txt", unusable)]);
        let unsaved = save_a_game(&mut store).unwrap_err().to_string();
        assert!(
            unsaved.starts_with("1 game not saved: game.txt is"),
            "{unsaved}"
        );
        win_a_game(&mut store).unwrap();
        assert_eq!(reopened(&folder).load_records().len(), 1);
        assert_eq!(text(&folder, "game.txt"), unusable);
    }
}

#[test]
fn a_huge_file_or_line_is_not_read() {
    for (header, megabytes, words) in [
        ("", 900, "too large"),
        ("", 100, "isn't a file of"),
        (PRACTICE_V1, 40, "damaged"),
    ] {
        let (folder, mut store) = store_with(&[("practice.txt", header)]);
        let file = fs::File::options()
            .write(true)
            .open(folder.path().join("practice.txt"));
        file.unwrap().set_len(megabytes << 20).unwrap();
        assert_eq!(
            store.load_progress().has_passed("rules"),
            !header.is_empty()
        );
        assert!(store.take_warnings()[0].contains(words));
    }
}

#[test]
fn a_win_is_recorded_once_wherever_the_process_is_killed() {
    let (folder, _) = store_with(&[]);
    // The same line is there already, and mustn't be taken for the new one.
    let line = RECORDS_V1.lines().last().unwrap();
    let noted = format!(
        "hanoi game 2\nlatest won\nrecord {} {line}\n",
        RECORDS_V1.len()
    );
    let appended = format!("{RECORDS_V1}{line}\n");
    let torn = &appended[..appended.len() - 9];
    for records in [RECORDS_V1, torn, &appended] {
        fs::write(folder.path().join("game.txt"), &noted).unwrap();
        fs::write(folder.path().join("records.txt"), records).unwrap();
        for _ in 0..2 {
            let mut store = reopened(&folder);
            assert_eq!(store.load_records().len(), 5, "{records}");
            store.add_progress(ProgressEntry::Rush(1));
            store.flush().unwrap();
        }
        assert_eq!(text(&folder, "records.txt"), appended);
        assert_eq!(text(&folder, "game.txt"), "hanoi game 3\nlatest won\n");
    }
}

#[test]
fn a_win_that_the_records_refuse_waits_with_the_games() {
    let (folder, mut store) = store_with(&[]);
    save_a_game(&mut store).unwrap();
    fs::create_dir(folder.path().join("records.txt")).unwrap();
    win_a_game(&mut store).unwrap();
    assert_eq!(
        (
            reopened(&folder).load_records().len(),
            last_played(&mut store)
        ),
        (1, None)
    );
    fs::remove_dir(folder.path().join("records.txt")).unwrap();
    save_a_game(&mut store).unwrap();
    assert_eq!(reopened(&folder).load_records().len(), 1);
    assert_eq!(text(&folder, "records.txt").lines().count(), 2);
}

#[test]
fn a_held_lock_delays_a_win_and_does_not_lose_it() {
    let (folder, mut store) = store_with(&[]);
    let lock = Folder(Some(folder.path().to_owned())).lock().unwrap();
    let unsaved = win_a_game(&mut store).unwrap_err();
    assert!(
        unsaved
            .to_string()
            .starts_with("1 win not saved: another program")
    );
    drop(lock);
    store.flush().unwrap();
    assert_eq!(reopened(&folder).load_records().len(), 1);
}

#[test]
fn retries_share_the_moves_before_them() {
    let mut game = a_game();
    for _ in 0..5000 {
        game.play(Move::between(Peg::B, Peg::C), 1, Duration::ZERO)
            .unwrap();
        game.play(Move::between(Peg::C, Peg::B), 1, Duration::ZERO)
            .unwrap();
    }
    for retry in 1..=100 {
        game.retry_from(10_001 - 2 * retry);
        game.play(Move::between(Peg::A, Peg::C), 1, Duration::ZERO)
            .unwrap();
    }
    let (folder, mut store) = store_with(&[]);
    change(&mut store, ID, Outcome::Left(SavedGame::new(ID, &game))).unwrap();
    assert!(text(&folder, "game.txt").len() < 60_000);
    assert_eq!(last_played(&mut reopened(&folder)), Some(game));
}

#[cfg(unix)]
#[test]
fn new_folders_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let (home, _) = store_with(&[]);
    save_a_game(&mut Store::new(Some(home.path().join("share/hanoi")))).unwrap();
    for folder in ["share", "share/hanoi"] {
        let mode = home
            .path()
            .join(folder)
            .metadata()
            .unwrap()
            .permissions()
            .mode();
        assert_eq!(mode & 0o777, 0o700);
    }
}

#[test]
fn records_cut_at_any_byte_lose_only_the_torn_one() {
    for length in 0..RECORDS_V1.len() {
        let cut = &RECORDS_V1[..length];
        let (folder, mut store) = store_with(&[("records.txt", cut)]);
        win_a_game(&mut store).unwrap();
        assert_eq!(
            store.load_records().len(),
            cut.matches('}').count() + 1,
            "{cut}"
        );
        let is_torn = !cut.trim_end().ends_with('}') && length > "hanoi records 1\n".len();
        assert_eq!(store.take_warnings().len(), usize::from(is_torn), "{cut}");
        save_a_game(&mut store).unwrap();
        assert!(!is_torn || text(&folder, "records.txt.damaged-1").starts_with(cut));
    }
}

#[test]
fn a_record_run_into_the_header_is_not_lost() {
    let (_folder, mut store) = store_with(&[("records.txt", &RECORDS_V1.replacen('\n', " ", 1))]);
    assert_eq!(
        (store.load_records().len(), store.take_warnings().len()),
        (4, 0)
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
            last_played(&mut store).unwrap().bookmark(),
            Bookmark { attempt: 0, moves },
            "{bad}"
        );
        assert_eq!(store.take_warnings().len(), 1);
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let files = [
        ("game.txt", "hanoi game 4\n?"),
        ("records.txt", "hanoi records 2\n?"),
    ];
    let (folder, mut store) = store_with(&files);
    assert_eq!(last_played(&mut store), None);
    save_a_game(&mut store).unwrap_err();
    win_a_game(&mut store).unwrap_err();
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

/// Until the result is dropped, the games' file can be read but not replaced: its link leads to an
/// open file whose folder is gone.
#[cfg(target_os = "linux")]
fn fill_the_disk(folder: &TempDir) -> fs::File {
    use std::os::fd::AsRawFd;
    let (path, doomed) = (folder.path().join("game.txt"), TempDir::new().unwrap());
    fs::rename(&path, doomed.path().join("game.txt")).unwrap();
    let file = fs::File::open(doomed.path().join("game.txt")).unwrap();
    std::os::unix::fs::symlink(format!("/proc/self/fd/{}", file.as_raw_fd()), path).unwrap();
    file
}

#[cfg(target_os = "linux")]
#[test]
fn a_win_is_not_recorded_while_its_saved_game_cannot_be_removed() {
    let (folder, mut store) = store_with(&[("game.txt", GAME_V2)]);
    save_a_game(&mut store).unwrap();
    let _disk = fill_the_disk(&folder);
    win_a_game(&mut store).unwrap_err();
    assert_eq!(store.load_records().len(), 1);
    let mut next_run = reopened(&folder);
    assert_eq!(
        (next_run.load_records(), last_played(&mut next_run)),
        (vec![], Some(a_game()))
    );
}

fn win_the_daily(store: &mut Store, date: Date) -> Result<(), Unsaved> {
    let result = ProgressEntry::Daily {
        puzzle: None,
        date,
        result: "a line".to_owned(),
        grid: String::new(),
        perfect: Some(true),
    };
    change(
        store,
        GameId::Daily(date),
        Outcome::Won(Box::new(a_record()), Some(result)),
    )
}

#[cfg(target_os = "linux")]
#[test]
fn a_failing_write_says_so_each_time_and_keeps_the_last_save() {
    let (folder, mut store) = store_with(&[("game.txt", GAME_V1)]);
    let _disk = fill_the_disk(&folder);
    save_a_game(&mut store).unwrap_err();
    assert!(
        store
            .flush()
            .unwrap_err()
            .to_string()
            .starts_with("1 game not saved")
    );
    assert_eq!(text(&folder, "game.txt"), GAME_V1);
}

#[test]
fn records_wait_in_memory_until_they_can_be_written() {
    let (folder, _) = store_with(&[("blocked", "")]);
    let path = folder.path().join("blocked/hanoi");
    let mut store = Store::new(Some(path.clone()));
    win_a_game(&mut store).unwrap_err();
    save_a_game(&mut store).unwrap_err();
    assert_eq!(store.load_records().len(), 1);

    fs::remove_file(folder.path().join("blocked")).unwrap();
    win_a_game(&mut store).unwrap();
    assert_eq!(Store::new(Some(path)).load_records().len(), 2);
}

#[test]
fn games_running_at_once_keep_all_their_records() {
    let (folder, mut store) = store_with(&[]);
    std::thread::scope(|scope| {
        for id in (0..4).map(GameId::Play) {
            let mut store = Store::new(Some(folder.path().to_owned()));
            scope.spawn(move || {
                for _ in 0..25 {
                    let won = Outcome::Won(Box::new(a_record()), None);
                    let mut outcome = change(&mut store, id, won);
                    while let Err(unsaved) = outcome {
                        assert!(matches!(unsaved.cause, StoreError::Busy));
                        outcome = store.flush();
                    }
                }
            });
        }
    });
    assert_eq!(
        (store.load_records().len(), store.take_warnings()),
        (100, vec![])
    );
}

#[test]
fn a_scramble_that_is_in_the_records_already_is_a_repeat() {
    let line = concat!(
        r#"{"finished":"2026-12-21T10:00:00+01:00","puzzle":"classic 3 CB CC","moves":1,"#,
        r#""minimum":1,"hundredths":0,"assisted":false,"undone":false,"route":"BC"}"#,
        "\n"
    );
    let (_folder, mut store) =
        store_with(&[("records.txt", &format!("hanoi records 1\n{line}{line}"))]);
    let perfect: Vec<_> = store
        .load_records()
        .iter()
        .map(Record::is_perfect)
        .collect();
    assert_eq!(perfect, [true, false]);

    let first = store.load_records().remove(0);
    store.delete_record(&first);
    assert!(matches!(&store.load_records()[..], [second] if second.repeated));
}

#[test]
fn a_dailys_record_and_result_arrive_together_wherever_the_process_is_killed() {
    let date = jiff::civil::date(2026, 12, 26);
    let (folder, mut store) = store_with(&[]);
    // Neither journal can be written, which leaves the files as a kill after the commit does.
    for name in ["records.txt", "practice.txt"] {
        fs::create_dir(folder.path().join(name)).unwrap();
    }
    win_the_daily(&mut store, date).unwrap();
    for mended in [None, Some("records.txt"), Some("practice.txt"), None] {
        if let Some(name) = mended {
            fs::remove_dir(folder.path().join(name)).unwrap();
        }
        assert!(
            reopened(&folder)
                .load_progress()
                .daily_result(date)
                .unwrap()
                .is_perfect
        );
        assert_eq!(reopened(&folder).load_records().len(), 1);
    }
    save_a_game(&mut store).unwrap();
    assert_eq!(text(&folder, "practice.txt").lines().count(), 2);
    assert!(!text(&folder, "game.txt").contains("record"));
    assert!(reopened(&folder).has_history());
}

#[test]
fn an_old_daily_is_perfect_if_its_words_say_so() {
    for (score, is_perfect) in [("(+2)", false), ("(perfect)", true)] {
        let (_folder, mut store) =
            store_with(&[("practice.txt", &PRACTICE_V1.replace("(+2)", score))]);
        let progress = store.load_progress();
        assert_eq!(
            progress
                .daily_result(jiff::civil::date(2026, 12, 24))
                .unwrap()
                .is_perfect,
            is_perfect
        );
    }
}

#[cfg(unix)]
#[test]
fn every_file_is_written_through_its_link() {
    let (folder, mut store) = store_with(&[]);
    let elsewhere = folder.path().join("elsewhere");
    fs::create_dir(&elsewhere).unwrap();
    fs::write(elsewhere.join("records.txt"), format!("{RECORDS_V1}junk\n")).unwrap();
    let names = ["game.txt", "records.txt", "practice.txt"];
    for name in names {
        std::os::unix::fs::symlink(format!("elsewhere/{name}"), folder.path().join(name)).unwrap();
    }
    let records = store.load_records().len();
    store.add_progress(ProgressEntry::Rush(1));
    save_a_game(&mut store).unwrap();
    win_a_game(&mut store).unwrap();
    save_a_game(&mut store).unwrap();

    assert!(
        names
            .iter()
            .all(|name| folder.path().join(name).is_symlink())
    );
    let mut there = Store::new(Some(elsewhere));
    assert_eq!(last_played(&mut there), Some(a_game()));
    assert_eq!(there.load_records().len(), records + 1);
    assert_eq!(there.load_progress().best_rush, Some(1));
    assert!(there.take_warnings().is_empty());
}

#[test]
fn an_undated_log_keeps_its_standing_its_streak_and_its_missed_positions() {
    let log = include_str!("../../tests/fixtures/practice-v1-long.txt");
    let (_folder, mut store) = store_with(&[("practice.txt", log)]);
    let mut progress = store.load_progress();
    progress.today = Some(date(2026, 12, 26));
    assert!(progress.has_passed("finale") && store.take_warnings().is_empty());
    assert_eq!(
        (progress.rating.value, progress.streak(), progress.best_rush),
        (1000, 2, Some(12))
    );
    let due = Vec::from_iter(progress.due().iter().map(|task| task.puzzle));
    assert_eq!(due, [read_puzzle("cyclic 3 AB CC").unwrap()]);
}

#[test]
fn a_dated_log_and_the_choices_open_whole() {
    let (_folder, mut store) = store_with(&[
        (
            "practice.txt",
            include_str!("../../tests/fixtures/practice-v1-dated.txt"),
        ),
        (
            "choices.txt",
            include_str!("../../tests/fixtures/choices-v1.txt"),
        ),
    ]);
    let mut progress = store.load_progress();
    let day = date(2027, 1, 4);
    progress.today = Some(day);
    assert!(progress.due().is_empty());
    assert_eq!(
        (progress.steps_done("two-disks"), progress.streak()),
        (1, 1)
    );
    assert!(
        progress
            .stars(&read_puzzle("classic 3 ABB BAA").unwrap())
            .is_some()
    );
    assert!(
        progress
            .rules_met()
            .iter()
            .any(|rules| rules.restricts_moves())
    );
    let choices = store.load_choices();
    for (file, theme) in [
        ("", ThemeName::Mono),
        ("theme = 'default'", ThemeName::Default),
    ] {
        let mut settings = Settings::parse(file, None).unwrap();
        choices.iter().for_each(|&choice| settings.take(choice));
        assert_eq!(
            (settings.theme, settings.preset),
            (Some(theme), Preset::HomeRow)
        );
    }
    assert!(store.take_warnings().is_empty());
}

#[test]
fn deleting_a_record_keeps_every_other_line_and_what_another_window_has_added() {
    let (folder, mut store) = store_with(&[("records.txt", RECORDS_V1)]);
    let first = store.load_records().remove(0);
    win_a_game(&mut reopened(&folder)).unwrap();
    let before = text(&folder, "records.txt");
    let mut lines: Vec<&str> = before.lines().collect();
    lines.remove(1);
    for _ in 0..2 {
        store.delete_record(&first);
        assert_eq!(
            text(&folder, "records.txt").lines().collect::<Vec<_>>(),
            lines
        );
    }
    assert_eq!(store.recent_wins().last_won, Some(a_record().puzzle));

    let damaged = format!("{before}junk\n");
    fs::write(folder.path().join("records.txt"), &damaged).unwrap();
    store.delete_record(&first);
    assert_eq!(text(&folder, "records.txt.damaged-1"), damaged);
    assert_eq!(text(&folder, "records.txt").lines().count(), lines.len());
}

#[cfg(unix)]
#[test]
fn rewriting_a_file_keeps_its_mode_and_its_neighbours() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    for mode in [0o600, 0o664] {
        let (elsewhere, _) = store_with(&[("mine.txt", GAME_V2), ("game.new", "precious")]);
        let target = elsewhere.path().join("mine.txt");
        fs::set_permissions(&target, fs::Permissions::from_mode(mode)).unwrap();
        let (folder, mut store) = store_with(&[]);
        symlink(&target, folder.path().join("game.txt")).unwrap();
        save_a_game(&mut store).unwrap();
        assert_ne!(text(&elsewhere, "mine.txt"), GAME_V2);
        assert_eq!(
            target.metadata().unwrap().permissions().mode() & 0o777,
            mode
        );
        assert_eq!(text(&elsewhere, "game.new"), "precious");
        assert_eq!(elsewhere.path().read_dir().unwrap().count(), 2);
    }
}

#[test]
fn the_old_drills_give_the_first_rating_and_the_rules_that_were_met() {
    let log = include_str!("../../tests/fixtures/practice-v1-nine-drills.txt");
    let later = include_str!("../../tests/fixtures/practice-v1-levels.txt");
    let load = |log: &str| store_with(&[("practice.txt", log)]).1.load_progress();
    assert_eq!(load(log).rating.value, 1000);
    let progress = load(&format!("{log}{}", later.split_once('\n').unwrap().1));
    assert_eq!(progress.rating.value, 1100);
    assert!(
        progress
            .rules_met()
            .contains(&read_puzzle("bicolor 3 Ab Ba").unwrap().rules())
    );
    assert!(progress.was_helped(&Puzzle::standard(Rules::CLASSIC, 3).unwrap()));
}

#[test]
fn a_log_of_rated_puzzles_opens_whole() {
    let log = include_str!("../../tests/fixtures/practice-v1-rated.txt");
    let (_folder, mut store) = store_with(&[("practice.txt", log)]);
    let mut progress = store.load_progress();
    progress.today = Some(date(2026, 12, 30));
    assert_eq!((progress.rating.value, progress.rated_today()), (780, 2));
    assert_eq!(progress.due()[0].demand, Demand::Goal);
    let daily = progress.todays_result().unwrap().puzzle;
    assert_eq!(daily, read_puzzle("bicolor 3 AaCc CcCc"));
    assert!(store.take_warnings().is_empty());
}

#[test]
#[cfg(unix)]
fn a_sync_that_is_not_supported_is_no_failure_but_one_that_fails_is() {
    use rustix::io::Errno;
    let is_saved = |errno: Errno| super::folder::is_unsupported(&errno.into());
    let errors = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::IO, Errno::NOSPC];
    assert_eq!(errors.map(is_saved), [true, true, false, false]);
}
