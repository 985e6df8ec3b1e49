//! Any window and any input, with the search and the store answering at any moment.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::app::board::sight::Disks;
use crate::notation::words::grouped;
use crate::puzzle::Disk;
use crate::view::theme::background::Background;

#[test]
fn no_size_panics() {
    let widths = [
        0, 1, 2, 9, 29, 30, 31, 33, 40, 47, 59, 60, 61, 65, 66, 67, 72, 79, 113,
    ];
    let heights = [0, 1, 9, 10, 11, 12, 13, 15, 19, 20, 21, 41];
    let mut sizes = vec![(509, 143), (509, 10), (30, 143)];
    for width in widths {
        sizes.extend(heights.map(|height| (width, height)));
    }
    for (_, mut rig) in screens::gallery() {
        // This leaves most boards in mid-flight.
        rig.keys("<right>u").wait(100);
        for &(width, height) in &sizes {
            let screen = rig.resize(width, height).screen();
            assert_eq!(screen.lines().count(), usize::from(height));
        }
    }
}

#[derive(Clone, Debug)]
enum Happening {
    Key(Key),
    Keys(&'static str),
    Mouse(Mouse, u16, u16),
    Resize(u16, u16),
    Wait(u64),
    BestMoves(usize),
    SearchEnds,
    StoreReplies,
}

/// Besides every key of the keymap: runs that chance would seldom type, and keys that matter most.
const RUNS: &str = "12 13 23 21 31 32 s n64 n<enter> n<down><right><enter> <enter> <esc>";

fn happenings() -> impl Strategy<Value = Vec<Happening>> {
    let keys = select(Settings::default().keymap.all_keys());
    let runs = select(RUNS.split_whitespace().collect::<Vec<_>>());
    let mice = select(vec![
        Mouse::Press,
        Mouse::Press,
        Mouse::Drag,
        Mouse::Release,
        Mouse::WheelDown,
    ]);
    let happening = prop_oneof![
            15 => keys.prop_map(Happening::Key),
    5 => runs.prop_map(Happening::Keys),
            4 => (mice, 0..90u16, 0..26u16).prop_map(|(mouse, x, y)| Happening::Mouse(mouse, x, y)),
            2 => (25..130u16, 8..50u16).prop_map(|(x, y)| Happening::Resize(x, y)),
            3 => (0..700u64).prop_map(Happening::Wait),
            2 => (1..40usize).prop_map(Happening::BestMoves),
            1 => Just(Happening::SearchEnds),
            4 => Just(Happening::StoreReplies),
        ];
    prop::collection::vec(happening, 120)
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let puzzle = |(variant, pegs, disks, has_odd_goal): (Variant, u8, u8, bool)| {
        let puzzle = standard(variant, pegs.min(variant.max_pegs()), disks);
        match puzzle.scrambled(1) {
            Ok(odd) if has_odd_goal => {
                Puzzle::new(puzzle.rules(), puzzle.start(), odd.start()).unwrap()
            }
            _ => puzzle,
        }
    };
    let disks = select(vec![1, 2, 3, 4, 5, 6, 7, 17, 32]);
    (select(Variant::ALL.to_vec()), 3..=6u8, disks, any::<bool>()).prop_map(puzzle)
}

impl Rig {
    fn undergo(&mut self, happening: &Happening) -> &mut Self {
        let is_known = self
            .app
            .board()
            .is_some_and(|board| self.solver().route(&board.position()).is_ok());
        let is_quick =
            |puzzle: Puzzle| puzzle.position_count().is_some_and(|count| count < 300_000);
        match *happening {
            Happening::Key(key) => self.input(Input::Key(key)),
            Happening::Keys(keys) => self.keys(keys),
            Happening::Mouse(mouse, x, y) => self.mouse(mouse, x, y),
            Happening::Resize(width, height) => self.resize(width, height),
            Happening::Wait(millis) => self.wait(millis),
            Happening::BestMoves(moves) if is_known => self.play_best(moves),
            Happening::SearchEnds if self.search.is_some_and(is_quick) => self.finish_search(),
            Happening::StoreReplies => self.catch_up(),
            Happening::BestMoves(_) | Happening::SearchEnds => self,
        }
    }

    fn assert_screen_is_true(&mut self) {
        let screen = self.screen();
        // Code has braces too, but only the name of a key follows one at once.
        let names_a_key = |rest: &str| rest.starts_with(char::is_alphabetic);
        assert!(!screen.split('{').skip(1).any(names_a_key), "{screen}");
        assert!(!screen.contains("Paused") || !self.is_playing(), "{screen}");
        let (Body::Board(view) | Body::Exercise(_, view)) = self.app.content().body else {
            let is_a_result = matches!(self.app.content().body, Body::Daily(_));
            return assert!(!screen.contains("Solved") || is_a_result, "{screen}");
        };
        let board = self.board();
        let puzzle = board.puzzle();
        assert!(!screen.contains("Solved") || board.is_solved(), "{screen}");
        if let Some(Disks::Shown(position)) = view.picture.map(|picture| picture.disks) {
            assert_eq!(disks_of(&puzzle.starting_at(position)), disks_of(&puzzle));
        }

        let game = board.game_so_far();
        let times = game.attempt().times.as_ref();
        assert!(times.is_none_or(|times| times.len() as u128 == game.moves() && times.is_sorted()));
        let played = game.played();
        assert_eq!(
            (played.len(), played.end()),
            (board.moves(), board.position())
        );
        let figure = |name: &str| screen.split_once(name)?.1.split_whitespace().next();
        if let Some(moves) = figure("Moves ").filter(|_| board.mode().review().is_none()) {
            assert_eq!(
                moves.replace(',', ""),
                board.moves().to_string(),
                "{screen}"
            );
        }
        if let (Some(standing), Some((_, minimum))) =
            (view.status.standing, view.status.minimum.figure())
        {
            assert_eq!(board.moves() + standing.left, minimum + standing.wasted);
            assert_eq!(standing.left == 0, board.is_solved());
            let wasted = [grouped(standing.wasted), standing.wasted.to_string()];
            assert!(figure("Wasted ").is_none_or(|shown| wasted.iter().any(|text| text == shown)));
        }
    }
}

fn disks_of(puzzle: &Puzzle) -> Vec<String> {
    let stacks = puzzle
        .rules()
        .pegs()
        .iter()
        .flat_map(|&peg| puzzle.start().stack(peg));
    let mut disks: Vec<_> = stacks.map(|disk: Disk| disk.to_string()).collect();
    disks.sort();
    disks
}

/// What Play's board is doing that the player must have asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Asked {
    Nothing,
    Waiting(Puzzle),
    Playing(Puzzle),
}

fn asked(rig: &Rig) -> Option<Asked> {
    let board = rig
        .app
        .board()
        .filter(|_| rig.app.content().tab == Tab::Play)?;
    Some(if board.mode().autoplay().is_some() {
        Asked::Playing(board.puzzle())
    } else if board.mode().is_waiting() {
        Asked::Waiting(board.puzzle())
    } else {
        Asked::Nothing
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        max_shrink_iters: 600,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_keeps_the_screen_true(
        puzzle in puzzles(),
        glyphs in select(vec![Glyphs::Ascii, Glyphs::Unicode]),
        happenings in happenings(),
    ) {
        let mut rig = Rig::play(puzzle);
        rig.theme = theme( Background::Unknown, Depth::True, glyphs);
        rig.slow_store = Some(Vec::new());
        for happening in &happenings {
            let before = asked(&rig);
            rig.undergo(happening).assert_screen_is_true();
            if let (Some(before), Some(Asked::Playing(puzzle))) = (before, asked(&rig)) {
                let was_asked = match happening {
                    Happening::Key(Key::Char('s')) | Happening::Keys("s") => true,
                    Happening::Mouse(Mouse::Press, ..) => true,
                    Happening::SearchEnds => before == Asked::Waiting(puzzle),
                    _ => false,
                };
                prop_assert!(was_asked || before == Asked::Playing(puzzle), "{:?}", happening);
            }
        }
        // Whatever is on Play's board at the end is what the saved games give back.
while asked(&rig).is_none() {
            rig.keys("<tab>");
        }
        rig.keys("q");
        let board = rig.board();
        if board.moves() > 0 && !board.is_solved() {
            let saved = rig.files.borrow().saved_games.latest_of(board.puzzle()).map(|saved| saved.replay().played());
            prop_assert_eq!(saved, Some(board.game_so_far().played()));
        }
        for record in &rig.records {
            let read = record.route();
            prop_assert!(read.is_whole);
            prop_assert_eq!(read.route.len(), record.moves);
            prop_assert_eq!(read.route.end(), record.puzzle.goal());
        }
    }
}
