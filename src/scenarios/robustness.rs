use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn no_size_panics() {
    let widths = [
        0, 1, 2, 9, 29, 30, 31, 33, 40, 47, 59, 60, 61, 65, 66, 67, 72, 79, 113,
    ];
    let sizes = widths.into_iter().flat_map(|width| {
        [0, 1, 9, 10, 11, 12, 13, 15, 19, 20, 21, 41].map(|height| (width, height))
    });
    let sizes: Vec<(u16, u16)> = sizes.chain([(509, 143), (509, 10), (30, 143)]).collect();
    for (_, mut rig) in screens::gallery() {
        // This leaves most boards in mid-flight.
        rig.keys("<right>u").wait(100);
        for &(width, height) in &sizes {
            assert_eq!(
                rig.resize(width, height).screen().lines().count(),
                usize::from(height)
            );
        }
    }
}

#[derive(Clone, Debug)]
enum Deed {
    Keys(&'static str),
    Mouse(Mouse, u16, u16),
    Resize(u16, u16),
    Wait(u64),
    Best(usize),
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let keys = "1 2 3 4 6 a b c 12 13 23 21 31 32 u y r x + - s s g h o v t m l ? . , n n64 n<down><right><enter> <left> <right> <up> <down> \
                <enter> <enter> <esc> <esc> <tab> <shift-tab> <home> <end> <backspace>";
    let mice = vec![
        Mouse::Press,
        Mouse::Press,
        Mouse::Drag,
        Mouse::Release,
        Mouse::WheelDown,
    ];
    let deed = prop_oneof![
        20 => prop::sample::select(keys.split_whitespace().collect::<Vec<_>>()).prop_map(Deed::Keys),
        4 => (prop::sample::select(mice), 0..90u16, 0..26u16).prop_map(|(mouse, x, y)| Deed::Mouse(mouse, x, y)),
        2 => (25..130u16, 8..50u16).prop_map(|(width, height)| Deed::Resize(width, height)),
        3 => (0..700u64).prop_map(Deed::Wait),
        2 => (1..40usize).prop_map(Deed::Best),
    ];
    prop::collection::vec(deed, 120)
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let disks = prop::sample::select(vec![1, 2, 3, 4, 5, 9, 17, 32]);
    (
        prop::sample::select(Variant::ALL.to_vec()),
        3..=6u8,
        disks,
        any::<bool>(),
    )
        .prop_map(|(variant, pegs, disks, is_odd)| {
            let puzzle = standard(variant, pegs.min(variant.most_pegs()), disks);
            let odd = puzzle
                .scrambled(1)
                .and_then(|odd| Puzzle::new(puzzle.rules(), puzzle.start(), odd.start()));
            odd.ok().filter(|_| is_odd).unwrap_or(puzzle)
        })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, max_shrink_iters: 600, ..ProptestConfig::default() })]

    #[test]
    fn any_input_keeps_the_screen_true(puzzle in puzzles(), is_ascii in any::<bool>(), deeds in deeds()) {
        let mut rig = Rig::play(puzzle);
        rig.theme = Theme::new(ThemeName::Default, Depth::True, is_ascii);
        for deed in deeds {
            let is_known = rig.app.session().is_some_and(|session| session.solver.route(&session.game.position()).is_ok());
            match deed {
                Deed::Keys(keys) => rig.keys(keys),
                Deed::Mouse(mouse, x, y) => rig.mouse(mouse, x, y),
                Deed::Resize(width, height) => rig.resize(width, height),
                Deed::Wait(millis) => rig.wait(millis),
                Deed::Best(moves) if is_known => rig.play_best(moves),
                Deed::Best(_) => &mut rig,
            };
            let screen = rig.screen();
            let session = rig.app.session();
            prop_assert!(!screen.contains("Solved") || session.is_some_and(|session| session.game.is_solved()), "{}", screen);
            prop_assert!(!screen.contains("Paused") || session.is_some_and(|session| !session.is_playing()), "{}", screen);
            prop_assert!(!screen.contains('{'), "{}", screen);
        }
        for record in &rig.records {
            let crate::notation::stored::ReadRoute { route, is_whole } = record.route();
            prop_assert!(is_whole && route.len() == record.moves && route.end() == record.puzzle.goal());
        }
    }
}
